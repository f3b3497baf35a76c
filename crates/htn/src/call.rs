//! Tasks with their arguments filled in, and what an action does to a state.

use smallvec::SmallVec;

use crate::{
    Action, BinaryOp, Change, Effect, EffectOp, Fact, Fault, Number, State, TaskRef, Value,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub task: TaskRef,
    pub args: Vec<Value>,
}

impl Action {
    pub fn cost_in(&self, state: &State, args: &[Value]) -> Result<Number, Fault> {
        match self.cost.value(state, args)? {
            Value::Number(cost) if cost >= Number::ZERO => Ok(cost),
            _ => Err(Fault::NegativeCost),
        }
    }

    pub fn apply(
        &self,
        state: &mut State,
        args: &[Value],
        trail: &mut Vec<Change>,
    ) -> Result<(), Fault> {
        Effect::apply_all(&self.effects, state, args, trail)
    }
}

impl Effect {
    /// Applies the effects, and appends what they changed to `trail`.
    ///
    /// Every effect reads the state as it was before the action. A fact that is both deleted and
    /// added holds afterwards.
    pub fn apply_all(
        effects: &[Self],
        state: &mut State,
        args: &[Value],
        trail: &mut Vec<Change>,
    ) -> Result<(), Fault> {
        let mut writes: SmallVec<[(Fact, Value); 4]> = SmallVec::new();
        for effect in effects {
            let fact = effect.place.fact(state, args)?;
            let operand = effect.value.value(state, args)?;
            let earlier = writes.iter().position(|(written, _)| *written == fact);
            let written = earlier.map(|index| writes[index].1);
            let so_far = || written.unwrap_or_else(|| state.get(&fact));
            let value = match effect.op {
                EffectOp::Assign if written == Some(Value::Bool(true)) => continue,
                EffectOp::Assign => operand,
                EffectOp::Increase => BinaryOp::Add.apply(so_far(), operand)?,
                EffectOp::Decrease => BinaryOp::Subtract.apply(so_far(), operand)?,
            };
            match earlier {
                Some(index) => writes[index].1 = value,
                None => writes.push((fact, value)),
            }
        }
        trail.extend(writes.into_iter().filter_map(|(fact, value)| state.set(fact, value)));
        Ok(())
    }
}
