//! The contents of a planner's panels: its plan, its task stack, a task's methods and the
//! pseudocode.

use planscope_figure::{Block, Cell};
use planscope_formats::Span;
use planscope_htn::{Event, Limit, NodeId, Outcome};
use planscope_htn_report::{Moment, Phrases};
use planscope_spec::patch;
use planscope_words::say;

use crate::{
    items::{Item, Role, Status},
    keys,
    loaded::LoadedProblem,
};

const MAX_CHIPS: usize = 24;

/// Chips, or a line that says there are none.
pub fn chips(phrases: &Phrases, cells: Vec<Cell>) -> Block {
    if cells.is_empty() { Block::Line(say!(phrases.words, "nothing")) } else { Block::Chips(cells) }
}

/// The latest actions of the plan so far, each of which can be selected.
pub fn plan_chips(moment: &Moment) -> Block {
    let plan = moment.search.plan_so_far();
    let hidden = plan.len().saturating_sub(MAX_CHIPS);
    let earlier = (hidden > 0)
        .then(|| Cell::new(say!(moment.phrases.words, "list-more", count = hidden), "more"));
    let chip = |&node: &NodeId| {
        Cell::new(moment.name(node), "action done")
            .command(patch("view.node", &keys::of_node(node)))
    };
    chips(&moment.phrases, earlier.into_iter().chain(plan[hidden..].iter().map(chip)).collect())
}

/// The next tasks on the stack.
pub fn stack_chips(moment: &Moment) -> Block {
    let mut stack = moment.search.task_stack();
    let chip = |node| Cell::new(moment.name(node), Role::of(moment.search.call(node).task).name());
    let mut cells: Vec<Cell> = stack.by_ref().take(MAX_CHIPS).map(chip).collect();
    cells.extend(stack.next().map(|_| Cell::new("…", "more")));
    chips(&moment.phrases, cells)
}

/// The methods of the task that is being decomposed. If the step is about an action, that is the
/// task above the action.
pub(crate) fn method_chips(moment: &Moment, items: &[Item]) -> Block {
    let mut upward = std::iter::successors(items.iter().position(|item| item.current), |&index| {
        items[index].parent
    });
    let task = upward.find(|&index| items[index].role == Role::Task);
    let class = |item: &Item| match item.status {
        Status::Unseen => "",
        Status::Waiting | Status::Open => "method",
        Status::Done => "method done",
        Status::Skipped | Status::Failed | Status::Undone => "method failed",
    };
    let methods = items
        .iter()
        .filter(|item| task.is_some() && item.parent == task && !class(item).is_empty());
    chips(
        &moment.phrases,
        methods
            .map(|item| Cell::new(item.text(), class(item)).command(patch("view.node", &item.key)))
            .collect(),
    )
}

pub(crate) fn algorithm(moment: &Moment) -> Block {
    let line_of = |event: &Event| {
        Some(match event {
            Event::Open { .. } => 3,
            Event::Block { .. } => 1,
            Event::Apply { .. } => 2,
            Event::Skip { .. } => 4,
            Event::Choose { .. } => 5,
            Event::Exhaust { .. } => 6,
            Event::RollBack { .. }
            | Event::Reorder { .. }
            | Event::Prune { .. }
            | Event::Deepen { .. }
            | Event::Interleave
            | Event::Restart { .. }
            | Event::MissGoal { .. } => 7,
            Event::Commit { .. } => 0,
            Event::Improve { .. } => 8,
            Event::Finish => match moment.search.result()? {
                Ok(Outcome::Plan(_)) => 8,
                // These end the search from outside its loop.
                Ok(Outcome::Limit(Limit::Steps(_) | Limit::Memory(_))) | Err(_) => return None,
                Ok(Outcome::NoPlan | Outcome::Limit(_)) => 9,
            },
        })
    };
    Block::code(&say!(moment.phrases.words, "htn-algorithm"), moment.event.map_or(Some(0), line_of))
}

/// Where the method or task that the event is about is declared. If arithmetic has failed, it is
/// the method or task in which that happened.
pub(crate) fn declaration(moment: &Moment, loaded: &LoadedProblem) -> Option<Span> {
    let event = moment.event?;
    let (node, method) =
        moment.search.place_of_fault().or_else(|| Some((event.node()?, event.method())))?;
    Some(match method {
        Some(method) => loaded.spans.methods[method.0 as usize],
        None => loaded.spans.of_task(moment.search.call(node).task),
    })
}
