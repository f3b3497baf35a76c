//! The real world, and the operators that carry actions out in it.

use std::rc::Rc;

use planscope_htn::{
    Action, Call, Change, Check, Domain, Effect, Expr, Fault, State, TaskRef, Value,
};

/// How an action runs. The planner knows none of this.
#[derive(Clone, Debug, Default)]
pub struct Operator {
    /// How many ticks the action takes. 0 counts as 1.
    pub ticks: u32,
    /// Whether the executor goes on to the plan's next action within the same tick.
    pub instant: bool,
    /// A condition under which the action fails although its needs are met, and the effects of that
    /// failure. Neither can use the action's parameters.
    pub mishap: Option<(Expr, Vec<Effect>)>,
    /// The task that makes up for its failure.
    pub compensation: Option<Call>,
}

/// What is really the case, and how actions really run.
#[derive(Clone, Debug)]
pub struct World {
    /// The real state, which only running an action or a disturbance changes.
    pub state: State,
    /// Indexed like the domain's actions.
    pub operators: Rc<[Operator]>,
}

/// An action, and what stands in its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The action that cannot run.
    pub call: Call,
    /// The first of its needs that is unmet.
    pub check: Check,
}

/// What one tick of an action came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It has run for `done` ticks out `of` all that it takes, and has changed nothing yet.
    Working { done: u32, of: u32 },
    /// It succeeded, and made these changes.
    Finished(Vec<Change>),
    /// It reached its last tick, and one of its needs was unmet.
    Failed(Check),
    /// It failed for a reason that the planner does not model, and made these changes.
    Mishap(Vec<Change>),
}

pub(crate) fn action<'a>(domain: &'a Domain, call: &Call) -> Result<&'a Action, Fault> {
    if let TaskRef::Action(id) = call.task { Ok(&domain[id]) } else { Err(Fault::WrongKind) }
}

/// Applies effects to a state, as one action would, and returns what they changed.
pub fn apply(effects: &[Effect], state: &mut State, args: &[Value]) -> Result<Vec<Change>, Fault> {
    let mut changes = Vec::new();
    Effect::apply_all(effects, state, args, &mut changes)?;
    Ok(changes)
}

/// Tries actions in turn on a copy of the state, and returns the first that cannot run. A call that
/// is not an action is a [`Fault::WrongKind`].
pub fn first_flaw<'a>(
    domain: &Domain,
    state: &State,
    calls: impl IntoIterator<Item = &'a Call>,
) -> Result<Option<Flaw>, Fault> {
    let mut copy = state.clone();
    for call in calls {
        let action = action(domain, call)?;
        if let Some(need) = Expr::first_unmet(&action.needs, &copy, &call.args)? {
            return Ok(Some(Flaw { call: call.clone(), check: need.check(&copy, &call.args) }));
        }
        apply(&action.effects, &mut copy, &call.args)?;
    }
    Ok(None)
}

impl World {
    /// How an action runs. `None` for a compound task, or an action that was given no operator.
    pub fn operator(&self, call: &Call) -> Option<&Operator> {
        if let TaskRef::Action(id) = call.task { self.operators.get(id.0 as usize) } else { None }
    }

    /// How many ticks an action takes, which is at least 1.
    pub fn duration(&self, call: &Call) -> u32 {
        self.operator(call).map_or(1, |operator| operator.ticks.max(1))
    }

    /// Runs one tick of an action, counting from 1. Its needs are tested, and its effects applied,
    /// only on its last.
    pub fn run(&mut self, domain: &Domain, call: &Call, tick: u32) -> Result<Progress, Fault> {
        if tick < self.duration(call) {
            return Ok(Progress::Working { done: tick, of: self.duration(call) });
        }
        if let Some(flaw) = first_flaw(domain, &self.state, [call])? {
            return Ok(Progress::Failed(flaw.check));
        }
        let mishap = self.operator(call).and_then(|operator| operator.mishap.clone());
        let state = &mut self.state;
        Ok(match mishap {
            Some((when, effects)) if when.holds(state, &[])? => {
                Progress::Mishap(apply(&effects, state, &[])?)
            }
            _ => Progress::Finished(apply(&action(domain, call)?.effects, state, &call.args)?),
        })
    }
}
