//! "What does the planner return?"
//!
//! Most starting states of a domain lead to the same plan. So a question first chooses its options
//! and its key among the different results, and only then a starting state that gives that key.

use std::{collections::BTreeMap, rc::Rc};

use planscope_figure::Resources;
use planscope_formats::{Document, Notation};
use planscope_htn::{Outcome, Search};
use planscope_htn_report::{HtnResult, prepare};
use planscope_htn_runs::read_document;
use planscope_mcts::Random;
use planscope_spec::{Error, Settings, Spec, patch};
use planscope_words::{Words, say};
use serde::Deserialize;

use crate::{
    practice::{OPTIONS, listing, random_index},
    quiz::{Answer, Question},
};

/// One entry of `web/practice.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scenario<'a> {
    /// The name of a shipped scenario, whose domain has the same name.
    #[serde(rename = "scenario")]
    name: &'a str,
    /// Facts, each with the values that it may start with.
    #[serde(borrow)]
    varied: Vec<(&'a str, Vec<&'a str>)>,
}

pub(super) fn scenarios() -> Result<Vec<Scenario<'static>>, Error> {
    serde_json::from_str(include_str!("../../../../web/practice.json"))
        .map_err(|error| Error::bad_json("practice.json", &error))
}

/// A value for each varied fact.
type Start = Vec<(&'static str, &'static str)>;
/// A plan's actions, or `None` if there is no plan.
type Planned = Option<String>;

pub(super) fn question(
    scenario: &Scenario<'static>,
    random: &mut Random,
    resources: &Resources,
    words: &Rc<Words>,
) -> Result<Question, Error> {
    let file = format!("{}.htn", scenario.name);
    let source = resources.get(&format!("scenarios/{file}"))?;
    let document = read_document(resources, Some(&file), source)?;

    let mut starts_by_result: BTreeMap<Planned, Vec<Start>> = BTreeMap::new();
    for start in scenario.every_start() {
        let result = planned(&search(&document, &scenario.spec(&start)?)?);
        starts_by_result.entry(result).or_default().push(start);
    }
    let mut results: Vec<_> = starts_by_result.into_iter().collect();
    let offered: Vec<_> = (0..OPTIONS.min(results.len()))
        .map(|_| results.swap_remove(random_index(results.len(), random)))
        .collect();
    let (key, starts) = &offered[random_index(offered.len(), random)];
    let start = &starts[random_index(starts.len(), random)];

    let spec = scenario.spec(start)?;
    let ended = search(&document, &spec)?;
    let caption = HtnResult::without_tree(&ended, ended.diagnosis().as_ref(), words)
        .map(|result| result.summary);
    let option = |(index, (result, starts)): (usize, &(Planned, Vec<Start>))| Answer {
        id: index.to_string(),
        text: match result {
            Some(actions) => words.name(actions),
            None => say!(words, "practice-no-plan"),
        },
        why: if result == key {
            caption.clone().unwrap_or_default()
        } else {
            say!(words, "practice-other-state", state = fewest_changes(start, starts, words))
        },
        right: result == key,
        claim: Some(match result {
            Some(actions) => format!("plan = {actions}"),
            None => "outcome = no-plan".into(),
        }),
    };
    Ok(Question {
        id: String::new(),
        ask: say!(words, "practice-plan"),
        code: Some(listing::of(source, ended.problem(), words)),
        figure: None,
        run: Some(spec.to_string()),
        options: offered.iter().enumerate().map(option).collect(),
    })
}

impl Scenario<'static> {
    /// Every combination of the varied facts' values.
    fn every_start(&self) -> Vec<Start> {
        let mut starts = vec![Start::new()];
        for &(fact, ref values) in &self.varied {
            let mut longer = Vec::new();
            for start in &starts {
                longer.extend(values.iter().map(|&value| [&start[..], &[(fact, value)]].concat()));
            }
            starts = longer;
        }
        starts
    }

    fn spec(&self, start: &Start) -> Result<Spec, Error> {
        let opening = Spec::read(&format!("scenario={}&step=end", self.name))?;
        start.iter().try_fold(opening, |spec, (fact, value)| {
            spec.patched(&patch(&format!("state.{fact}"), value))
        })
    }
}

/// The search from the spec's starting state, run to its end.
fn search(document: &Document, spec: &Spec) -> Result<Search, Error> {
    let mut document = document.clone();
    let options = prepare(&mut document, &mut Settings::new(&[&spec.settings]))?;
    let mut search = Search::new(Rc::new(document.problem), options);
    search.skip(u64::MAX);
    Ok(search)
}

fn planned(ended: &Search) -> Planned {
    let Ok(Outcome::Plan(plan)) = ended.result()? else { return None };
    let notation = Notation::new(&ended.problem().domain);
    Some(plan.calls().map(|call| notation.call(&call)).collect::<Vec<_>>().join(", "))
}

/// The shortest way to turn `start` into one of `others`, such as "`ammo = 3`".
fn fewest_changes(start: &Start, others: &[Start], words: &Words) -> String {
    let changes_to = |other: &Start| -> Start {
        other.iter().filter(|setting| !start.contains(setting)).copied().collect()
    };
    let fewest = others.iter().map(changes_to).min_by_key(Vec::len).unwrap_or_default();
    let as_code = |(fact, value)| listing::translated(&format!("`{fact} = {value}`"), words);
    words.list(fewest.into_iter().map(as_code))
}
