//! Reads a domain, and shows what is wrong with it in place.

use std::{
    fmt,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Context, Result};
use planscope_figures::{Words, describe_mistake};
use planscope_formats::{Document, MAX_SOURCE, Mistake, Span};

#[derive(clap::Args)]
pub struct Files {
    /// An .htn file.
    pub domain: PathBuf,
}

pub struct Source {
    name: String,
    text: String,
}

/// Errors that are already laid out, with their excerpts.
#[derive(Debug)]
struct Report(String);

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Report {}

pub fn render(error: &anyhow::Error) -> String {
    if error.is::<Report>() { error.to_string() } else { format!("error: {error:#}") }
}

impl Files {
    pub fn read(&self, words: &Words) -> Result<(Source, Document)> {
        let source = Source::open(&self.domain)
            .with_context(|| format!("cannot read {}", self.domain.display()))?;
        let document = planscope_formats::htn::read(&source.text).map_err(|mistakes| {
            let excerpts = mistakes.iter().map(|found| {
                let message = describe_mistake(&found.mistake, words);
                match found.mistake {
                    // There is no line worth showing.
                    Mistake::TooLong | Mistake::Undecodable => {
                        format!("error: {}: {message}", source.name)
                    }
                    _ => source.excerpt(Level::ERROR, found.span, &message),
                }
            });
            Report(excerpts.collect::<Vec<_>>().join("\n\n"))
        })?;
        Ok((source, document))
    }
}

impl Source {
    fn open(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_SOURCE as u64 + 1).read_to_end(&mut bytes)?;
        // The reader names bytes that are not UTF-8, unless they are only in a comment.
        let text = String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let text = if bytes.len() > MAX_SOURCE { " ".repeat(bytes.len()) } else { text };
        Ok(Self { name: path.display().to_string(), text })
    }

    pub fn excerpt(&self, level: Level, span: Span, message: &str) -> String {
        let snippet = Snippet::source(&self.text)
            .path(&self.name)
            .annotation(AnnotationKind::Primary.span(span.range()));
        Renderer::styled().render(&[level.primary_title(message).element(snippet)])
    }
}
