//! Challenges: the reader's answer is graded by running it, so any answer that works passes.
//! `docs/formats.md` describes the file.
//!
//! Grading asks three questions. Has the answer left the `fixed` parts of the domain alone? Does it
//! work in each listed world? And does it work in `unseen` worlds, which it cannot have been
//! written to fit? The `judge` runs one world. A failure gets an `explanation` in words, and the
//! `evidence` for it: the frame of the run in which to see it.

mod evidence;
mod explanation;
mod fixed;
mod judge;
mod lines;
mod running;
mod unseen;

use std::{collections::BTreeMap, rc::Rc};

use planscope_figure::{AuthorsFiles, Resources};
use planscope_htn_runs::read_document;
use planscope_spec::{
    Cursor, Error, Spec,
    address::{is_address, spec_beside},
    read_versioned,
};
use planscope_words::{Words, say};
use serde::Deserialize;

use crate::challenge::{
    fixed::FixedParts, judge::Judge, lines::Lines, running::Runner, unseen::UnseenWorlds,
};

const LATEST_VERSION: u32 = 1;
/// A runaway answer must not freeze the page.
const STEP_LIMIT: &str = "max-steps=2000";

/// A challenge, with the files that it names read in.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "schema",
    schemars(description = "An exercise that is graded by running the reader's answer.")
)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// The address of this format's JSON Schema, for an editor.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The format's version, which is 1.
    #[serde(rename = "version")]
    _version: Option<u32>,
    /// The reader's work is saved under this name.
    #[cfg_attr(feature = "schema", schemars(required))]
    id: Option<String>,
    /// Plain text, with backticks for code.
    pub brief: String,
    /// They are shown one at a time.
    #[serde(default)]
    pub hints: Vec<String>,
    /// What every world has in common.
    #[serde(default = "usual_spec")]
    spec: String,
    /// A domain to edit. With none, the answer is one of each of `choices`.
    #[serde(default)]
    domain: Lines,
    #[serde(default)]
    pub choices: Vec<Choice>,
    /// An answer that works: a domain, or a patch for each choice.
    solution: Lines,
    /// Answers that grading has to turn down.
    #[serde(default)]
    wrong: Vec<WrongAnswer>,
    #[cfg_attr(feature = "schema", schemars(length(min = 1)))]
    worlds: Vec<ListedWorld>,
    unseen: Option<UnseenWorlds>,
}

fn usual_spec() -> String {
    "scenario=playground&step=end".into()
}

/// A setting for the reader to choose, in a challenge that has no domain to edit.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub label: String,
    /// Labels, each with a patch. The first is where the reader starts.
    pub options: Vec<(String, String)>,
}

/// A situation in which an answer is run.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct ListedWorld {
    /// What should happen in it.
    label: String,
    /// How it differs from the others, such as `state.ammo=0`.
    #[serde(default)]
    patch: String,
    /// What has to hold, such as `plan = Reload`.
    claim: String,
}

/// A change that spoils the solution.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct WrongAnswer {
    /// For the messages of a check. No reader sees it.
    name: String,
    /// Pieces of the solution's text, each with what takes its place.
    replace: BTreeMap<String, String>,
}

/// How an answer did in one world, or in all the unseen ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub label: String,
    pub passed: bool,
    /// What did happen, and after a failure what was wanted too.
    pub caption: String,
    /// Opens the run. Empty if the verdict is not about one run.
    pub spec: String,
}

impl Challenge {
    /// Fails with [`Error::Missing`] if the file, or one that it names, has not been fetched.
    pub fn read(path: &str, resources: &Resources) -> Result<Self, Error> {
        let mut challenge: Self = read_versioned(path, resources.get(path)?, LATEST_VERSION)?;
        // The stricter checks apply only while `AuthorsFiles` is attached. Any other caller gets
        // the file as it is, even under a name that looks like an author's address.
        let is_checked = resources.attached::<AuthorsFiles>().is_some();
        let is_authors = is_checked && is_address(path);
        if let Some(reason) = challenge.flaw(is_authors).filter(|_| is_checked) {
            return Err(Error::BadJson { file: path.into(), reason: reason.into() });
        }
        let patches = challenge.worlds.iter_mut().map(|world| &mut world.patch);
        for spec in patches.chain([&mut challenge.spec]) {
            *spec = spec_beside(path, spec);
        }
        for (lines, field) in
            [(&mut challenge.domain, "domain"), (&mut challenge.solution, "solution")]
        {
            let file = lines.fetch(path, resources)?.unwrap_or_else(|| format!("{path} ({field})"));
            // The author's domains are read now. A mistake that was found only during grading would
            // look like the reader's.
            if challenge.choices.is_empty() && is_authors {
                read_document(resources, Some(&file), &lines.text().into())?;
            }
        }
        Ok(challenge)
    }

    fn flaw(&self, is_authors: bool) -> Option<&'static str> {
        if is_authors && self.id.is_none() {
            Some("missing field `id`")
        } else if self.domain.is_empty() == self.choices.is_empty() {
            Some("it needs either a `domain` or `choices`")
        } else if self.worlds.is_empty() {
            Some("it needs at least one of `worlds`")
        } else {
            self.unseen.as_ref()?.flaw()
        }
    }

    /// The name under which a reader's work is saved. Every author's challenge has one.
    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or_default()
    }

    /// The answer that a reader starts with: the given domain, or else the patch of each choice's
    /// first option, one to a line.
    pub fn start(&self) -> String {
        if self.choices.is_empty() {
            return self.domain.text();
        }
        let firsts = self.choices.iter().filter_map(|choice| Some(&*choice.options.first()?.1));
        firsts.collect::<Vec<_>>().join("\n")
    }

    /// The solution, as an answer. `None` if it uses a patch that is not on offer.
    pub fn solution(&self) -> Option<String> {
        Some(self.solution.text()).filter(|solution| self.is_on_offer(solution))
    }

    /// The name and text of each answer that must fail. The text is `None` if a piece to replace
    /// is not in the solution exactly once, or if the answer uses a patch that is not on offer.
    pub fn wrong_answers(&self) -> Vec<(&str, Option<String>)> {
        let replace_once = |text: String, (old, new): (&String, &String)| {
            (text.matches(old).count() == 1).then(|| text.replace(old, new))
        };
        let text_of = |wrong: &WrongAnswer| {
            let text = wrong.replace.iter().try_fold(self.solution.text(), replace_once);
            text.filter(|answer| self.is_on_offer(answer))
        };
        self.wrong.iter().map(|wrong| (wrong.name.as_str(), text_of(wrong))).collect()
    }

    /// A verdict for each listed world, then one for all the unseen worlds. An answer that changes
    /// a fixed part is not run, and gets a single verdict that says so. Fails if the answer cannot
    /// be read.
    pub fn grade(
        &self,
        answer: &str,
        resources: &Resources,
        words: &Rc<Words>,
    ) -> Result<Vec<Verdict>, Error> {
        let solution = self.solution.text();
        let mut shared = Spec::read(&self.spec)?;
        shared.cursor.get_or_insert(Cursor::End);
        let mut added_actions = Vec::new();
        if !self.domain.is_empty() {
            let read = |source: &str| read_document(resources, None, &source.into());
            let fixed = FixedParts::of(&read(&self.start())?.problem, &read(&solution)?.problem);
            let answered = &read(answer)?.problem;
            let changes = fixed.describe_changes(answered, words);
            if !changes.is_empty() {
                return Ok(vec![Verdict {
                    label: say!(words, "challenge-fixed"),
                    passed: false,
                    caption: changes.join(" "),
                    spec: String::new(),
                }]);
            }
            added_actions = fixed.added_actions(answered);
            shared = fixed.with_starting_state(shared).patched(STEP_LIMIT)?;
        }

        let judge = Judge { runner: Runner { resources, words }, added_actions };
        let with_answer = self.spec_with(answer, &shared)?;
        let (mut verdicts, mut listed) = (Vec::new(), Vec::new());
        for ListedWorld { label, patch, claim } in &self.worlds {
            let spec = with_answer.patched(patch)?;
            verdicts.push(judge.verdict(label, &spec, claim)?);
            listed.push(spec);
        }
        if let Some(unseen) = &self.unseen {
            let with_solution = self.spec_with(&solution, &shared)?;
            verdicts.push(unseen.verdict(&judge, &with_answer, &with_solution, &listed)?);
        }
        Ok(verdicts)
    }

    fn spec_with(&self, answer: &str, shared: &Spec) -> Result<Spec, Error> {
        if self.domain.is_empty() {
            answer.lines().try_fold(shared.clone(), |spec, patch| spec.patched(patch))
        } else {
            Ok(Spec { source: Some(answer.into()), ..shared.clone() })
        }
    }

    /// Whether a reader could have given this answer on the page. A handed-in file may hold any
    /// patches, but the page offers only the options of each choice.
    pub fn is_on_offer(&self, answer: &str) -> bool {
        let offers = |(choice, patch): (&Choice, &str)| {
            choice.options.iter().any(|(_, offered)| offered == patch)
        };
        let patches = || answer.split('\n');
        self.choices.is_empty()
            || (patches().count() == self.choices.len()
                && self.choices.iter().zip(patches()).all(offers))
    }
}
