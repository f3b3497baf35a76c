//! The choice of a method, as a question for predict mode.

use planscope_figure::Decision;
use planscope_htn::{Event, TaskRef};
use planscope_htn_report::Moment;
use planscope_words::say;

const MAX_OPTIONS: usize = 6;
const MAX_SKIPS: usize = 1000;

/// Asks which method will be chosen, if the step has just opened a task that has from two to
/// `MAX_OPTIONS` methods.
pub(crate) fn at(moment: &Moment) -> Option<Decision> {
    let (&Event::Open { node }, words) = (moment.event?, moment.phrases.words) else { return None };
    let TaskRef::Compound(task) = moment.search.call(node).task else { return None };
    let methods = Some(&moment.phrases.domain[task].methods)
        .filter(|methods| (2..=MAX_OPTIONS).contains(&methods.len()))?;
    let (mut ahead, mut event) = (moment.search.clone(), None);
    (0..MAX_SKIPS)
        .find(|_| !ahead.step(&mut event) || !matches!(event, Some(Event::Skip { .. })))?;
    let answer = match event? {
        Event::Choose { method, .. } => methods.iter().position(|&other| other == method)?,
        Event::Exhaust { .. } => methods.len(),
        _ => return None,
    };
    let options = methods
        .iter()
        .map(|&method| moment.phrases.method(method, &[]))
        .chain([say!(words, "predict-none")])
        .collect();
    Some(Decision {
        ask: say!(words, "predict-method", task = moment.name(node)),
        options,
        answer,
        ties: Vec::new(),
        step: ahead.steps(),
    })
}
