//! Tasks with their arguments filled in, and what an action does to a state.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    Action, BinaryOp, Change, Effect, EffectOp, Expr, Fact, Fault, Network, Number, State, Subtask,
    TaskRef, Value,
};

/// A task or an action, with values for its parameters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// What to do.
    pub task: TaskRef,
    /// One for each parameter.
    pub args: Vec<Value>,
}

impl Network {
    /// The network that does these tasks one after another.
    pub fn in_order(tasks: &[Call]) -> Self {
        let subtask = |(next, call): (u32, &Call)| Subtask {
            task: call.task,
            args: call.args.iter().copied().map(Expr::Value).collect(),
            before: Some(next).filter(|&next| (next as usize) < tasks.len()).into_iter().collect(),
        };
        Self { subtasks: (1..).zip(tasks).map(subtask).collect() }
    }
}

impl Action {
    /// What the action costs with these arguments, in the state just before it.
    pub fn cost_in(&self, state: &State, args: &[Value]) -> Result<Number, Fault> {
        match self.cost.value(state, args)? {
            Value::Number(cost) if cost >= Number::ZERO => Ok(cost),
            _ => Err(Fault::NegativeCost),
        }
    }

    /// Applies the action's effects as [`Effect::apply_all`] does. Its needs are not tested.
    pub fn apply(
        &self,
        state: &mut State,
        args: &[Value],
        trail: &mut impl Extend<Change>,
    ) -> Result<(), Fault> {
        Effect::apply_all(&self.effects, state, args, trail)
    }
}

impl Effect {
    /// Applies the effects, and appends what they changed to `trail`. After a fault, nothing has
    /// changed.
    ///
    /// Every effect reads the state as it was before any of them. A fact that is both deleted and
    /// added holds afterwards.
    pub fn apply_all(
        effects: &[Self],
        state: &mut State,
        args: &[Value],
        trail: &mut impl Extend<Change>,
    ) -> Result<(), Fault> {
        let mut writes = Writes::default();
        effects.iter().try_for_each(|effect| writes.gather(effect, state, args))?;
        trail.extend(writes.apply_to(state));
        Ok(())
    }
}

/// The value that an action will leave in each fact, in the order that the facts are first written.
///
/// Working these out is separate from applying them, so that every effect reads the old state, and
/// so that an effect whose arithmetic fails leaves the state as it was.
#[derive(Default)]
pub(crate) struct Writes {
    values: SmallVec<[(Fact, Value); Writes::FEW]>,
    /// The index in `values` of each fact after the first [`Self::FEW`]. One `forall` can write
    /// thousands of facts, which would be too slow to scan.
    places: FxHashMap<Fact, usize>,
}

impl Writes {
    const FEW: usize = 6;

    /// Works out what one more effect will write, without changing the state.
    #[inline]
    pub fn gather(&mut self, effect: &Effect, state: &State, args: &[Value]) -> Result<(), Fault> {
        match &effect.scope {
            None => self.add(effect, state, args),
            Some(scope) => {
                scope.for_each(state, args, &mut |locals| self.add(effect, state, locals))
            }
        }
    }

    /// How many facts will be written, beyond the few that an ordinary action writes.
    pub fn beyond_few(&self) -> usize {
        self.places.len()
    }

    /// The changes that [`Self::apply_to`] will make to this state.
    pub fn changes_to(&self, state: &State) -> Vec<Change> {
        let change =
            |(fact, to): &(Fact, _)| Change { fact: fact.clone(), from: state.get(fact), to: *to };
        self.values.iter().map(change).filter(|change| change.from != change.to).collect()
    }

    /// Changes the state as the iterator is consumed.
    pub fn apply_to(&mut self, state: &mut State) -> impl Iterator<Item = Change> {
        self.values.drain(..).filter_map(|(fact, value)| state.set(fact, value))
    }

    fn add(&mut self, effect: &Effect, state: &State, locals: &[Value]) -> Result<(), Fault> {
        let fact = effect.place.fact(state, locals)?;
        let operand = effect.value.value(state, locals)?;
        let among_few =
            self.values.iter().take(Self::FEW).position(|(written, _)| *written == fact);
        let earlier = among_few.or_else(|| self.places.get(&fact).copied());
        let written = earlier.map(|index| self.values[index].1);
        let so_far = || written.unwrap_or_else(|| state.get(&fact));
        let value = match effect.op {
            EffectOp::Assign if written == Some(Value::Bool(true)) => return Ok(()),
            EffectOp::Assign => operand,
            EffectOp::Increase => BinaryOp::Add.apply(so_far(), operand)?,
            EffectOp::Decrease => BinaryOp::Subtract.apply(so_far(), operand)?,
        };
        if let Some(index) = earlier {
            self.values[index].1 = value;
            return Ok(());
        }
        if self.values.len() >= Self::FEW {
            self.places.insert(fact.clone(), self.values.len());
        }
        self.values.push((fact, value));
        Ok(())
    }
}
