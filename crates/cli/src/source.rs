//! Reads files, and shows what is wrong with them in place.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Context, Result};
use planscope_formats::{Diagnostic, Document, Hddl, MAX_SOURCE, Mistake, Pair, Span};
use planscope_spec::describe_mistake;
use planscope_words::Words;

#[derive(clap::Args)]
pub struct Files {
    /// An .htn file, or an HDDL domain.
    pub domain: PathBuf,
    /// The HDDL problem.
    pub problem: Option<PathBuf>,
}

pub struct Source {
    name: String,
    pub text: String,
}

/// The files that a command was given: either one file, or an HDDL domain and its problem.
pub struct Sources {
    files: Vec<Source>,
    pair: Option<Pair>,
}

/// Errors that are already laid out, with their excerpts.
#[derive(Debug)]
pub struct Report(String);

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
    pub fn open(&self) -> Result<Sources> {
        let paths = [&self.domain].into_iter().chain(&self.problem);
        let files: Vec<Source> =
            paths.map(|path| Source::open(path, MAX_SOURCE)).collect::<Result<_>>()?;
        let pair = files.get(1).map(|second| Pair::new(&files[0].text, &second.text));
        Ok(Sources { files, pair })
    }
}

impl Sources {
    pub fn domain_text(&self) -> &str {
        &self.files[0].text
    }

    pub fn read(&self, words: &Words) -> Result<Document> {
        self.read_with(planscope_formats::read, words)
    }

    /// Reads the files as one document. If there is only one file, `alone` is used to read it.
    pub fn read_with(
        &self,
        alone: fn(&str) -> Result<Document, Vec<Diagnostic>>,
        words: &Words,
    ) -> Result<Document> {
        let read = self.pair.as_ref().map_or_else(|| alone(&self.files[0].text), Pair::read);
        let refusal = |found: Diagnostic| {
            let (source, span) = self.locate(found.span);
            source.refusal(&Diagnostic { span, ..found }, words).0
        };
        read.map_err(|mistakes| {
            Report(mistakes.into_iter().map(refusal).collect::<Vec<_>>().join("\n\n")).into()
        })
    }

    pub fn locate(&self, span: Span) -> (&Source, Span) {
        let (index, _, span) = self.pair.as_ref().map_or((0, "", span), |pair| pair.locate(span));
        (&self.files[index], span)
    }
}

/// A file's text, with `\n` for every line ending. A file of more than `limit` bytes is not read to
/// its end. It gives `limit + 1` spaces instead, which the format's reader refuses as too long.
pub fn text_of(path: &Path, limit: usize) -> io::Result<String> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe has no length until it has been read, so the bytes that are read are counted too.
    if file.metadata()?.len() > limit as u64
        || file.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit
    {
        drop(bytes);
        return Ok(" ".repeat(limit + 1));
    }
    // Bytes that are not UTF-8 become U+FFFD, which the format's reader reports unless it is in a
    // comment.
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

impl Source {
    pub fn open(path: &Path, limit: usize) -> Result<Self> {
        let name = path.display().to_string();
        let text = text_of(path, limit).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, text })
    }

    pub fn refusal(&self, found: &Diagnostic, words: &Words) -> Report {
        let message = describe_mistake(&found.mistake, words);
        Report(match found.mistake {
            // There is no line worth showing.
            Mistake::TooLong(_) | Mistake::Undecodable | Mistake::Hddl(Hddl::NotHddl) => {
                format!("error: {}: {message}", self.name)
            }
            _ => self.excerpt(Level::ERROR, found.span, &message),
        })
    }

    pub fn excerpt(&self, level: Level, span: Span, message: &str) -> String {
        let snippet = Snippet::source(&self.text)
            .path(&self.name)
            .annotation(AnnotationKind::Primary.span(span.range()));
        Renderer::styled().render(&[level.primary_title(message).element(snippet)])
    }
}
