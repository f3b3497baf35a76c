//! The playground's list of a domain's tests. It is made again on each edit, so it has limits.

use planscope_formats::htn;
use planscope_spec::Spec;
use planscope_words::{Words, say};

use crate::{
    review::Note,
    testing::{TestResult, changes, run_test, spec_of, test_of_run},
};

const MAX_TESTS: usize = 50;
const MAX_STEPS: u64 = 20_000;

/// The first tests of a text, with their results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TestList {
    /// Each result, with a note that has the test's name as its message and says where that name
    /// is.
    pub results: Vec<(Note, TestResult)>,
    /// How many tests the text has in all.
    pub total: usize,
}

/// What saving a run as a test comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    /// This `test` block is to go at the end of the text.
    Add(String),
    /// The text already has a test with the same starting state, at this place.
    Exists(Note),
}

impl TestList {
    /// Fails with the mistakes in the text.
    pub fn of(source: &str, words: &Words) -> Result<Self, Vec<Note>> {
        let (document, tests) = htn::read_with_tests(source).map_err(|mistakes| {
            mistakes.iter().map(|found| Note::of_mistake(source, found, words)).collect::<Vec<_>>()
        })?;
        let run = |test| (place_of(test, source), run_test(&document, test, MAX_STEPS, words));
        Ok(Self { results: tests.iter().take(MAX_TESTS).map(run).collect(), total: tests.len() })
    }
}

/// Makes a test of the spec's run, and names it after its starting values. If that cannot be done,
/// the error says why.
pub fn save_as_test(source: &str, spec: &Spec, words: &Words) -> Result<Saving, String> {
    let (document, tests) = htn::read_with_tests(source).map_err(|_| say!(words, "mend-first"))?;
    let new = test_of_run(&document, spec, MAX_STEPS, words)?;
    let starts_alike =
        |test: &&htn::Test| changes(&spec_of(test, &document), &document) == new.given;
    if let Some(twin) = tests.iter().find(starts_alike) {
        return Ok(Saving::Exists(place_of(twin, source)));
    }
    let mut name =
        if new.given.is_empty() { say!(words, "test-usual-start") } else { new.given.join(", ") };
    while tests.iter().any(|test| test.name == name) {
        name.push('+');
    }
    Ok(Saving::Add(new.block(&name)))
}

fn place_of(test: &htn::Test, source: &str) -> Note {
    Note::at(source, test.span, "info", test.name.clone())
}
