//! Reads files as they are asked for, and builds figures from them.

use std::{cell::RefCell, rc::Rc};

use anyhow::{Context, Result, anyhow};
use planscope_figure::{AuthorsFiles, Figure, Resources, describe_in_place};
use planscope_figures::ENGINES;
use planscope_spec::{Error, Spec};
use planscope_words::Words;

type Reader = dyn Fn(&str) -> Result<String>;

/// The files that have been read so far, with every engine to run them on.
pub struct Library {
    pub words: Rc<Words>,
    read: Box<Reader>,
    resources: RefCell<Resources>,
}

impl Library {
    /// `read` is given a path under `web/`, or the address of an author's file.
    pub fn new(words: Rc<Words>, read: impl Fn(&str) -> Result<String> + 'static) -> Self {
        let resources = Resources::new(ENGINES);
        resources.attach(AuthorsFiles);
        Self { words, read: Box::new(read), resources: RefCell::new(resources) }
    }

    /// Adds a text that has no file of its own.
    pub(crate) fn insert(&self, address: &str, text: &str) {
        self.resources.borrow_mut().insert(address, text);
    }

    pub(crate) fn text(&self, path: &str) -> Result<Rc<str>> {
        self.with_files(|files| files.get(path).cloned())
    }

    /// Repeats `attempt`, reading each file that it turns out to need.
    pub fn with_files<T>(&self, attempt: impl FnMut(&Resources) -> Result<T, Error>) -> Result<T> {
        self.explained(self.supply(attempt)?)
    }

    /// Does the work of `with_files`. The outer error means that a file cannot be read, and the
    /// inner one is the attempt's own.
    fn supply<T>(
        &self,
        mut attempt: impl FnMut(&Resources) -> Result<T, Error>,
    ) -> Result<Result<T, Error>> {
        loop {
            let result = attempt(&self.resources.borrow());
            let Err(Error::Missing(path)) = result else { return Ok(result) };
            self.insert(&path, &(self.read)(&path).with_context(|| format!("cannot read {path}"))?);
        }
    }

    /// The same result, with any error put into words.
    pub fn explained<T>(&self, result: Result<T, Error>) -> Result<T> {
        result.map_err(|error| anyhow!(error.describe(&self.words)))
    }

    /// Builds the figure of a spec, and runs all its work to the end.
    pub fn figure(&self, spec: &Spec) -> Result<Figure> {
        let built =
            self.supply(|files| Figure::new(spec.clone(), files, Rc::clone(&self.words)))?;
        built.map(Figure::finished).map_err(|error| {
            anyhow!(describe_in_place(&error, spec, &self.resources.borrow(), &self.words))
        })
    }

    /// The figure of a spec with a patch applied.
    pub(crate) fn figure_after(&self, spec: &Spec, patch: &str) -> Result<Figure> {
        self.figure(&self.explained(spec.patched(patch))?)
    }

    /// The spec under which the playground shows a figure's domain, if it has one.
    pub(crate) fn in_playground(&self, figure: &Figure) -> Option<Spec> {
        planscope_workshop::in_playground(figure, &self.resources.borrow())
    }
}
