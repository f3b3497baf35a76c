//! A run's problem, read from its source and then changed by its settings.

use std::rc::Rc;

use planscope_figure::{Block, Setup};
use planscope_formats::{Document, Format, Root, Span, Spans};
use planscope_htn::{Options, Problem};
use planscope_htn_report::{configure, has_fact_settings, read_options};
use planscope_spec::{Error, Settings};
use planscope_words::Words;

use crate::reading::{HddlSupport, read_document};

const SOURCE_LINES: usize = 7;

/// A problem with its settings applied, and the text that it was read from.
#[derive(Clone)]
pub struct LoadedProblem {
    pub problem: Rc<Problem>,
    pub source: Rc<str>,
    pub spans: Rc<Spans>,
    pub format: Format,
    /// `None` unless the format is HDDL.
    pub(crate) hddl: Option<&'static HddlSupport>,
    pub root: Rc<Root>,
}

impl LoadedProblem {
    /// Reads the spec's own domain, or else the scenario's, and applies the settings to it.
    pub fn load(setup: &mut Setup) -> Result<Self, Error> {
        let (file, source) = match (&setup.spec.source, &setup.entry.domain) {
            (Some(source), _) => (None, source),
            (None, Some(file)) => (Some(file.as_str()), setup.resources.get(file)?),
            (None, None) => return Err(Error::NoDomain),
        };
        let mut document = Document::clone(&*read_document(setup.resources, file, source)?);
        configure(&mut document, setup.settings)?;
        let Document { problem, spans, format, root, .. } = document;
        Ok(Self {
            problem: Rc::new(problem),
            source: Rc::clone(source),
            spans: Rc::new(spans),
            hddl: (format == Format::Hddl)
                .then(|| HddlSupport::among(setup.resources))
                .transpose()?,
            format,
            root: Rc::new(root),
        })
    }

    /// Reads the search's options from the settings.
    pub fn options(&self, settings: &mut Settings) -> Result<Options, Error> {
        read_options(self.format, settings)
    }

    /// The source's lines around the declaration at `span`, or its first lines if there is no span.
    pub fn excerpt(&self, span: Option<Span>, words: &Words) -> Block {
        let line = span.map(|span| span.position(&self.source).line - 1);
        let first = line.map_or(0, |line| line.saturating_sub(1));
        let lines = self
            .source
            .lines()
            .skip(first)
            .take(SOURCE_LINES)
            .map(|line| line.chars().take(200).collect::<String>())
            .map(|line| match line.split_once("# ") {
                Some((code, comment)) => format!("{}# {}", words.name(code), words.name(comment)),
                None => words.name(&line),
            });
        Block::Code { lines: lines.collect(), current: line.map(|line| line - first) }
    }

    /// Whether its facts are few enough for each to have a setting.
    pub fn has_fact_settings(&self) -> bool {
        has_fact_settings(self.format, &self.problem.domain)
    }
}
