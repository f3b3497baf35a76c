//! The files under `web/`, in one language, and the figures that they describe.

use std::{
    cell::RefCell,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Context, Result, anyhow, bail};
use planscope_figures::{Error, Facts, Figure, Files, Quiz, Spec, Words, holds};

use crate::lesson::Lesson;

pub struct Content {
    web: PathBuf,
    pub language: String,
    pub words: Rc<Words>,
    files: RefCell<Files>,
}

/// The names in a folder, in order and without their extension.
pub fn stems(folder: &Path, extension: &str) -> Result<Vec<String>> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let name =
        |entry: fs::DirEntry| Some(entry.file_name().to_str()?.strip_suffix(extension)?.to_owned());
    let mut names: Vec<String> = entries.flatten().filter_map(name).collect();
    names.sort();
    Ok(names)
}

impl Content {
    pub fn open(web: &Path, language: &str) -> Result<Self> {
        let path = web.join(format!("messages/{language}.ftl"));
        let messages = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        let words = Words::new(language, &messages)
            .map_err(|count| anyhow!("{}: {count} bad messages", path.display()))?;
        Ok(Self {
            web: web.into(),
            language: language.into(),
            words: Rc::new(words),
            files: RefCell::default(),
        })
    }

    pub fn read(&self, path: &str) -> Result<String> {
        fs::read_to_string(self.web.join(path)).with_context(|| path.to_owned())
    }

    pub fn lesson_names(&self) -> Result<Vec<String>> {
        stems(&self.web.join("lessons").join(&self.language), ".md")
    }

    pub fn lesson(&self, name: &str) -> Result<Lesson> {
        let path = format!("lessons/{}/{name}.md", self.language);
        Lesson::read(name, &self.read(&path)?).context(path)
    }

    pub fn quiz(&self, name: &str) -> Result<Quiz> {
        let path = format!("quizzes/{}/{name}.json", self.language);
        self.explained(Quiz::read(&path, &self.read(&path)?))
    }

    pub fn explained<T>(&self, result: Result<T, Error>) -> Result<T> {
        result.map_err(|error| anyhow!(error.describe(&self.words)))
    }

    pub fn spec(&self, base: &Spec, patch: &str) -> Result<Spec> {
        self.explained(base.patched(patch)).with_context(|| patch.to_owned())
    }

    /// With all its work done.
    pub fn figure(&self, spec: Spec) -> Result<Figure> {
        let query = spec.to_string();
        let build = move |files: &Files| Figure::new(spec.clone(), files, Rc::clone(&self.words));
        let figure = self.files.borrow_mut().supply(|path| self.read(path).ok(), build);
        Ok(self.explained(figure).context(query)?.finished())
    }

    pub fn show(&self, figure: &mut Figure, spec: Spec) -> Result<()> {
        self.explained(figure.show(spec, &self.files.borrow()))
    }
}

/// Fails unless the claim turns out as `expected`.
pub fn verify(claim: &str, facts: &Facts, expected: bool) -> Result<()> {
    let listed = || {
        facts
            .iter()
            .map(|(name, value)| format!("\n  {name} = {value}"))
            .collect::<Vec<_>>()
            .concat()
    };
    match holds(claim, facts) {
        Ok(found) if found == expected => Ok(()),
        Ok(found) => bail!("the claim “{claim}” is {found}. The run has:{}", listed()),
        Err(part) => bail!("“{part}” is not a claim about this run, which has:{}", listed()),
    }
}
