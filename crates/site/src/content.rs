//! The files under `web/`, in one language, and the figures that they describe.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Context, Result, anyhow};
use planscope_checks::Library;
use planscope_figure::Figure;
use planscope_figures::{Error, Facts, Quiz, Spec, Words};

use planscope_words::Phrasebook;

use crate::{lesson::Lesson, translation::Translation};

pub struct Content {
    web: PathBuf,
    pub language: String,
    /// This language's messages, set to show names in plain words, which is a new reader's default.
    pub words: Rc<Words>,
    pub terms: Vec<crate::listings::Term>,
    /// `None` for English.
    pub translation: Option<Translation>,
    pub library: Library,
    /// If only one page is being built, its folder in the site.
    only: Option<String>,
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
        let glossary = format!("glossary/{language}.json");
        let terms =
            serde_json::from_str(&fs::read_to_string(web.join(&glossary))?).context(glossary)?;
        let (words, folder) = (words.in_plain_words(Phrasebook::default()), web.to_owned());
        let read = move |path: &str| Ok(fs::read_to_string(folder.join(path))?);
        Ok(Self {
            web: web.into(),
            language: language.into(),
            library: Library::new(Rc::clone(&words), read),
            words,
            terms,
            only: None,
            translation: (language != "en")
                .then(|| Translation::read(web, language))
                .transpose()?,
        })
    }

    pub fn read(&self, path: &str) -> Result<String> {
        fs::read_to_string(self.web.join(path)).with_context(|| path.to_owned())
    }

    /// Whether claims are to be checked by running them. A translation has the same claims as the
    /// English, so it skips them, as does a build of only one page.
    pub fn runs_claims(&self) -> bool {
        self.translation.is_none() && self.only.is_none()
    }

    pub fn for_only(self, page: Option<&str>) -> Self {
        Self { only: page.map(Into::into), ..self }
    }

    /// Whether the page in this folder of the site is to be written.
    pub fn wants(&self, folder: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only == folder)
    }

    /// A code sample, with its `//` comments in this language.
    pub fn with_translated_comments(&self, code: &str) -> Result<String> {
        let Some(translation) = &self.translation else { return Ok(code.into()) };
        let line = |line: &str| {
            let Some((before, comment)) = line.split_once("// ") else {
                return Ok(line.to_owned());
            };
            let own = translation.comments.get(comment).with_context(|| {
                format!("translations/{}.json lacks the comment “{comment}”", self.language)
            })?;
            Ok(format!("{before}// {own}"))
        };
        Ok(code.lines().map(line).collect::<Result<Vec<_>>>()?.join("\n"))
    }

    /// The files in a folder and its subfolders, as paths relative to `web/`.
    pub fn files_in(&self, folder: &str) -> Result<Vec<String>> {
        let entries = walkdir::WalkDir::new(self.web.join(folder))
            .sort_by_file_name()
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?;
        let path = |entry: &walkdir::DirEntry| {
            Ok(entry.path().strip_prefix(&self.web)?.to_string_lossy().replace('\\', "/"))
        };
        entries.iter().filter(|entry| entry.file_type().is_file()).map(path).collect()
    }

    pub fn lesson_names(&self) -> Result<Vec<String>> {
        stems(&self.web.join("lessons").join(&self.language), ".md")
    }

    /// Every page. The steps are in order, and so are the further lessons, which come last.
    pub fn lessons(&self) -> Result<Vec<Lesson>> {
        let names = self.lesson_names()?;
        let mut lessons = names.iter().map(|name| self.lesson(name)).collect::<Result<Vec<_>>>()?;
        lessons.sort_by_key(|lesson| lesson.place);
        Ok(lessons)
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
        self.library.explained(result)
    }

    pub fn spec(&self, base: &Spec, patch: &str) -> Result<Spec> {
        self.explained(base.patched(patch)).with_context(|| patch.to_owned())
    }

    /// The figure for a spec, with all its work done.
    pub fn figure(&self, spec: &Spec) -> Result<Figure> {
        self.library.figure(spec).with_context(|| spec.to_string())
    }

    pub fn show(&self, figure: &mut Figure, spec: &Spec) -> Result<()> {
        self.library.with_files(|files| figure.show(spec.clone(), files))
    }
}

/// Fails unless the claim turns out as `expected`.
pub fn verify(claim: &str, facts: &Facts, expected: bool) -> Result<()> {
    planscope_checks::compare(claim, facts, expected).map_err(anyhow::Error::msg)
}
