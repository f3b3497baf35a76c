//! Runs the `test` blocks of a domain, and writes new ones.

use std::{borrow::Cow, collections::BTreeMap, rc::Rc};

use planscope_figure::PLAYGROUND;
use planscope_formats::{Document, Notation, htn::Test};
use planscope_htn::{Call, Outcome, Problem, Search};
use planscope_htn_report::{
    HtnResult, as_given, describes_start, is_search_setting, objects_as_settings, prepare,
    setting_of,
};
use planscope_spec::{Settings, Spec, by_name};
use planscope_words::{Words, say};

use crate::overrides::starting_values;

/// How one test turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestResult {
    pub passed: bool,
    /// The expected plan and the actual one, in words. Each is a list of actions, or says why there
    /// is no such list.
    pub expected: String,
    pub actual: String,
    /// The starting values that it was given, as settings.
    given: BTreeMap<String, String>,
}

impl TestResult {
    /// Shows the run in the playground, once it has been given the domain's source.
    pub fn spec(&self) -> Spec {
        Spec { scenario: PLAYGROUND.into(), settings: self.given.clone(), ..Spec::default() }
    }
}

/// A test that is yet to be added to its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NewTest {
    /// Its starting values, such as `ammo = 0`. The list is empty if it starts as the file does.
    pub given: Vec<String>,
    expect: String,
}

impl NewTest {
    /// As it is written in a file.
    pub fn block(&self, name: &str) -> String {
        let given = if self.given.is_empty() {
            String::new()
        } else {
            format!("  given {}\n", self.given.join(", "))
        };
        format!("test \"{name}\" {{\n{given}  expect {}\n}}\n", self.expect)
    }
}

/// A plan's actions as they are written, or `None` if there is no plan.
type Answer = Option<Vec<String>>;

/// A test that needs more than `max_steps` does not pass.
pub fn run_test(document: &Document, test: &Test, max_steps: u64, words: &Words) -> TestResult {
    let (spec, problem) = (spec_of(test, document), problem_of(test, document));
    let expected = test.expected.as_ref().map(|calls| written(calls.iter().cloned(), &problem));
    let describe = |answer: &Answer| match answer.as_deref() {
        None => say!(words, "test-no-plan"),
        Some([]) => say!(words, "test-empty-plan"),
        Some(calls) => calls.join(", "),
    };
    let found = search(document, &spec, describes_start, max_steps, words);
    TestResult {
        passed: found.as_ref() == Ok(&expected),
        expected: describe(&expected),
        actual: found.map_or_else(|reason| reason, |answer| describe(&answer)),
        given: spec.settings,
    }
}

/// The test that the spec's run would pass, or why there can be none.
pub(crate) fn test_of_run(
    document: &Document,
    spec: &Spec,
    max_steps: u64,
    words: &Words,
) -> Result<NewTest, String> {
    let found = search(document, spec, describes_start, max_steps, words)?;
    let on_show = search(document, spec, is_search_setting, max_steps, words);
    if !spec.inputs.is_empty() || on_show.as_ref() != Ok(&found) {
        return Err(say!(words, "test-other-settings"));
    }
    let expect = match found.as_deref() {
        None => "no plan".into(),
        Some([]) => "{}".into(),
        Some(calls) => calls.join(", "),
    };
    Ok(NewTest { given: changes(spec, document), expect })
}

/// The document's problem, with any objects that the test supplies.
fn problem_of<'a>(test: &Test, Document { problem, .. }: &'a Document) -> Cow<'a, Problem> {
    let objects: Vec<_> = test.objects.iter().map(|(id, name)| (*id, name.as_str())).collect();
    let wider = (!objects.is_empty()).then(|| problem.with_objects(&objects)).flatten();
    wider.map_or(Cow::Borrowed(problem), Cow::Owned)
}

pub(crate) fn spec_of(test: &Test, document: &Document) -> Spec {
    let problem = problem_of(test, document);
    let notation = Notation::new(&problem.domain);
    let given = test.given.iter().map(|(fact, value)| setting_of(fact, *value, &notation));
    Spec { settings: by_name(given.chain(objects_as_settings(&problem))), ..Spec::default() }
}

/// The spec's objects, and its starting values that differ from the file's, each as a `given` writes it.
pub(crate) fn changes(spec: &Spec, document: &Document) -> Vec<String> {
    let usual = starting_values(document);
    let changed = spec.settings.iter().filter(|(key, value)| usual.get(*key) != Some(value));
    changed.filter_map(|(key, value)| as_given(key, value, "=")).collect()
}

/// Searches under those of the spec's settings that `applies` accepts. If the search neither finds
/// a plan nor shows that there is none, the error says why.
fn search(
    document: &Document,
    spec: &Spec,
    applies: fn(&str) -> bool,
    max_steps: u64,
    words: &Words,
) -> Result<Answer, String> {
    let (mut document, mut settings) = (document.clone(), spec.settings.clone());
    settings.retain(|key, _| applies(key));
    let options = prepare(&mut document, &mut Settings::new(&[&settings]))
        .map_err(|error| error.describe(words))?;
    let mut search = Search::new(Rc::new(document.problem), options);
    search.skip(max_steps);
    match search.result() {
        Some(Ok(Outcome::Plan(plan))) => Ok(Some(written(plan.calls(), search.problem()))),
        Some(Ok(Outcome::NoPlan)) => Ok(None),
        _ => Err(HtnResult::without_tree(&search, None, words).map_or_else(
            || say!(words, "test-too-long", steps = max_steps),
            |ended| ended.summary,
        )),
    }
}

fn written(calls: impl Iterator<Item = Call>, problem: &Problem) -> Vec<String> {
    calls.map(|call| Notation::new(&problem.domain).call(&call)).collect()
}
