//! `planscope test FILE…`: finds out what each file is, and checks it once.

use std::{collections::BTreeSet, rc::Rc};

use anyhow::{Context, Result, anyhow, bail, ensure};
use percent_encoding::percent_decode_str;
use planscope_course::{Answers, Challenge, Quiz};
use planscope_formats::{MAX_SOURCE, Mistake};
use planscope_spec::{
    Error, Spec,
    address::{HERE, beside, is_address},
    describe_mistake,
};
use planscope_words::{Phrasebook, Words};

use crate::{
    check::Check,
    domain, exercises,
    grading::Exercises,
    library::Library,
    page::{self, Used},
    report::Report,
    scenario, shipped,
};

/// Where `cargo xtask serve` has the site.
pub const USUAL_SITE: &str = "http://127.0.0.1:8080/";

/// Checks each of the files. Links to traces open in the copy of the site at `site`. `read` gives
/// the text of a file.
pub fn test(
    files: &[String],
    site: &str,
    read: impl Fn(&str) -> Result<String> + 'static,
) -> Report {
    // Readers see names in plain words. Using those here makes a scenario load its phrases too.
    let words = Words::english().in_plain_words(Phrasebook::default());
    let library = Library::new(Rc::clone(&words), move |path| {
        if is_address(path) {
            // An address may have a query or a fragment, which are no part of the file's name.
            let name = path.split(['?', '#']).next().unwrap_or(path);
            as_text(&read(&percent_decode_str(name).decode_utf8_lossy())?, &words)
        } else {
            shipped::text(path).map(Into::into).context("Planscope comes with no such file")
        }
    });
    let mut command = Command {
        library,
        report: Report::new(site),
        done: BTreeSet::new(),
        exercises: Exercises::default(),
        handed_in: Vec::new(),
    };
    for file in files {
        let address =
            file.replace('\\', "/").replace('%', "%25").replace('#', "%23").replace('?', "%3F");
        command.check(&Used::File(beside(HERE, &address)));
    }
    command.grade();
    command.report
}

fn as_text(text: &str, words: &Words) -> Result<String> {
    let refusal = |mistake| anyhow!(describe_mistake(&mistake, words));
    ensure!(text.len() <= MAX_SOURCE, refusal(Mistake::TooLong(MAX_SOURCE)));
    ensure!(!text.contains('\0'), refusal(Mistake::Undecodable));
    Ok(text.trim_start_matches('\u{feff}').into())
}

struct Command {
    library: Library,
    report: Report,
    /// The addresses already checked. A file is checked once, however often the command line and
    /// the pages name it.
    done: BTreeSet<String>,
    exercises: Exercises,
    /// Students' answers, with their addresses. They are graded last, once all the exercises are
    /// known.
    handed_in: Vec<(String, Answers)>,
}

impl Command {
    fn check(&mut self, used: &Used) {
        let (Used::File(address) | Used::Scenario(Spec { scenario: address, .. })) = used;
        if !self.done.insert(address.clone()) {
            return;
        }
        let checked = match used {
            Used::File(_) => self.file(address),
            Used::Scenario(spec) => scenario::checks(spec, &self.library).map(Some),
        };
        match checked {
            Ok(Some(checks)) => self.report.add(address, &checks),
            Ok(None) => {}
            Err(error) if error.to_string().contains(address) => self.report.refuse(&error),
            Err(error) => self.report.refuse(&error.context(address.clone())),
        }
    }

    /// Works out what sort of file this is, and checks it. `None` for a student's answers, which
    /// are graded later.
    fn file(&mut self, address: &str) -> Result<Option<Vec<Check>>> {
        let text = self.library.text(address)?;
        match text.trim_start().chars().next() {
            Some('{') => self.json(address, &text),
            Some('<') => {
                let (checks, used) = page::checks(address, &text, &self.library);
                for file in &used {
                    self.check(file);
                }
                Ok(Some(checks))
            }
            _ => domain::tests(address, &self.library).map(Some),
        }
    }

    fn json(&mut self, address: &str, text: &str) -> Result<Option<Vec<Check>>> {
        let library = &self.library;
        // Bytes that are not UTF-8 are allowed in a domain, where they may be in a comment. In a
        // JSON file a reader would see them, so they are refused.
        ensure!(
            !text.contains(char::REPLACEMENT_CHARACTER),
            describe_mistake(&Mistake::Undecodable, &library.words)
        );
        let json: serde_json::Value = library.explained(
            serde_json::from_str(text).map_err(|error| Error::bad_json(address, &error)),
        )?;
        let has = |field: &str| json.get(field).is_some();
        if has("questions") {
            let quiz = library.explained(Quiz::read(address, text))?;
            let checks = exercises::quiz(&quiz, library);
            if !self.exercises.add_quiz(quiz) {
                self.note_twin(address);
            }
            Ok(Some(checks))
        } else if has("brief") || has("worlds") {
            let challenge = library.with_files(|files| Challenge::read(address, files))?;
            let checks = exercises::challenge(&challenge, library);
            if !self.exercises.add_challenge(challenge) {
                self.note_twin(address);
            }
            Ok(Some(checks))
        } else if has("runs") && !has("spec") {
            scenario::checks(&Spec { scenario: address.into(), ..Spec::default() }, library)
                .map(Some)
        } else if has("quizzes") {
            self.handed_in.push((address.into(), library.explained(Answers::read(address, text))?));
            Ok(None)
        } else {
            bail!(
                "{address} is not a scenario, a quiz, a challenge or a student's answers. \
                 Phrases and scenes are checked with the scenario that names them."
            )
        }
    }

    /// Notes that an exercise has the same id as an earlier one. That is not a failure, as a
    /// translation rightly has the id of its original.
    fn note_twin(&mut self, address: &str) {
        self.report.say(&format!(
            "Note: {address} has the id of an earlier file, so the two share their saved answers."
        ));
    }

    fn grade(&mut self) {
        for (address, answers) in &self.handed_in {
            let lacking = self.exercises.lacking(answers).join(", ");
            if self.exercises.is_empty() {
                self.report.refuse(&anyhow!(
                    "{address} has answers to: {lacking}. To grade them, also name the page, \
                     or the files of the quizzes and challenges."
                ));
                continue;
            }
            self.report.add(address, &self.exercises.grade(answers, &self.library));
            if !lacking.is_empty() {
                self.report.say(&format!("  Not graded, as their files were not named: {lacking}"));
            }
        }
    }
}
