//! A debugger's moves: step over, step out, and run to a breakpoint.

use planscope_figure::Stage;
use planscope_htn::{Event, Search};
use planscope_spec::list;
use planscope_words::{Key, key};

/// The most steps that one press of a button may take, so that it cannot freeze the page.
const MAX_STRIDE: u64 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stride {
    Over,
    Out,
    Continue,
}

/// Each of the debugger's moves, with its value in a `run=` command and its button's label.
pub(super) const STRIDES: [(Stride, &str, Key); 3] = [
    (Stride::Over, "over", key!("debug-over")),
    (Stride::Out, "out", key!("debug-out")),
    (Stride::Continue, "continue", key!("debug-continue")),
];

/// Whether to stop at this event. The setting `view.break` lists tasks and actions by name, and
/// methods as `Task.method`. With `view.failures`, every failure is a breakpoint too.
fn is_breakpoint(event: &Event, search: &Search, stage: Stage) -> bool {
    let (domain, names) = (&search.problem().domain, list(stage.view("break").unwrap_or_default()));
    match event {
        _ if event.is_failure() && stage.view("failures") == Some("true") => true,
        Event::Skip { method, .. } | Event::Choose { method, .. } => {
            let method = &domain[*method];
            names
                .iter()
                .any(|name| name.split_once('.') == Some((&domain[method.task].name, &method.name)))
        }
        Event::Open { node } | Event::Apply { node, .. } | Event::Block { node, .. } => {
            names.contains(&domain.name_of(search.call(*node).task))
        }
        _ => false,
    }
}

/// The step that one of the debugger's moves leads to from `search`, whose latest event is
/// `current`.
pub(super) fn destination(
    stride: Stride,
    mut search: Search,
    current: Option<&Event>,
    stage: Stage,
) -> u64 {
    let from = current.and_then(Event::node).map(|node| (node, search.node(node).depth));
    let (limit, mut event) = (search.steps() + MAX_STRIDE, None);
    while search.steps() < limit && search.step(&mut event) {
        let Some(event) = &event else { break };
        let at = event.node().map(|node| (node, search.node(node).depth));
        let arrived = match (stride, from.zip(at)) {
            (Stride::Continue, _) => false,
            (Stride::Over, Some(((node, depth), (other, level)))) => {
                level < depth || level == depth && (other != node || event.is_failure())
            }
            (Stride::Out, Some(((_, depth), (_, level)))) => level < depth,
            (_, None) => true,
        };
        if arrived || is_breakpoint(event, &search, stage) {
            break;
        }
    }
    search.steps()
}
