//! Challenges: the reader's answer is graded by running it on several worlds, so any answer that
//! works passes. `docs/content.md` describes the file.

use std::rc::Rc;

use serde::Deserialize;

use crate::{Error, Figure, Files, Spec, Words, holds};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub brief: String,
    pub hints: Vec<String>,
    /// What every world has in common.
    spec: String,
    /// The lines of a domain to edit. With none, the answer is one of each of `choices`.
    #[serde(default)]
    domain: Vec<String>,
    #[serde(default)]
    pub choices: Vec<Choice>,
    /// For the build to prove that there is one: a domain's lines, or a patch for each choice.
    solution: Vec<String>,
    worlds: Vec<World>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub label: String,
    /// Labels, each with a patch. The first is where the reader starts.
    pub options: Vec<(String, String)>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct World {
    /// What should happen in it.
    label: String,
    patch: String,
    claim: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub label: String,
    pub passed: bool,
    /// What did happen.
    pub caption: String,
    pub spec: String,
}

impl Challenge {
    pub fn read(path: &str, files: &Files) -> Result<Self, Error> {
        files.json(path)
    }

    /// An answer is a domain, or else a patch on each line.
    pub fn start(&self) -> String {
        let firsts =
            self.choices.iter().filter_map(|choice| Some(choice.options.first()?.1.clone()));
        self.domain.iter().cloned().chain(firsts).collect::<Vec<_>>().join("\n")
    }

    /// `None` if it uses a patch that is not on offer.
    pub fn solution(&self) -> Option<String> {
        let is_offered = |(choice, patch): (&Choice, &String)| {
            choice.options.iter().any(|option| option.1 == *patch)
        };
        self.choices.iter().zip(&self.solution).all(is_offered).then(|| self.solution.join("\n"))
    }

    pub fn grade(
        &self,
        answer: &str,
        files: &Files,
        words: &Rc<Words>,
    ) -> Result<Vec<Verdict>, Error> {
        let mut base = Spec::read(&self.spec)?;
        if self.domain.is_empty() {
            base = answer.lines().try_fold(base, |spec, patch| spec.patched(patch))?;
        } else {
            // A runaway answer must not freeze the page.
            base = Spec { source: Some(answer.into()), ..base.patched("max-steps=2000")? };
        }
        let judge = |World { label, patch, claim }: &World| {
            let spec = base.patched(patch)?;
            let facts = Figure::new(spec.clone(), files, Rc::clone(words))?.finished().facts();
            let caption = facts.get("caption").cloned().unwrap_or_default();
            Ok(Verdict {
                label: label.clone(),
                passed: holds(claim, &facts) == Ok(true),
                caption,
                spec: spec.to_string(),
            })
        };
        self.worlds.iter().map(judge).collect()
    }
}
