//! A quick test for facts that no action can ever add. A rule that needs one is dropped at once,
//! and so is everything that only that rule leads to.

use crate::{Expr, Fact, State, Value, VariableId, routes::stages::Stages};

/// With more effects than this on one variable, testing each fact is not worth the time.
const MAX_ADDERS: usize = 64;

/// For each state variable, the effects that may make its facts true.
pub(super) struct Adders(Vec<Vec<Adder>>);

struct Adder {
    args: Vec<Expr>,
    /// How many parameters its action has.
    parameters: usize,
    /// Those of the action's needs that never change, and that use only the effect's arguments.
    needs: Vec<Expr>,
}

impl Adders {
    pub fn of(stages: &Stages) -> Self {
        let mut adders: Vec<Vec<Adder>> = Vec::new();
        adders.resize_with(stages.domain.variables.len(), Vec::new);
        for action in &stages.domain.actions {
            let deletes = Expr::Value(Value::Bool(false));
            for effect in action.effects.iter().filter(|effect| effect.value != deletes) {
                let (args, parameters) = (effect.place.args.clone(), action.parameters.len());
                let is_decided = |need: &&Expr| {
                    let mut is_decided = stages.is_constant(need);
                    need.visit(&mut |part| {
                        is_decided &= !matches!(part, Expr::Local(_)) || args.contains(part);
                    });
                    is_decided
                };
                let known = &mut adders[effect.place.variable.0 as usize];
                if known.len() <= MAX_ADDERS {
                    let needs = action.needs.iter().filter(is_decided).cloned().collect();
                    known.push(Adder { args, parameters, needs });
                }
            }
        }
        Self(adders)
    }

    /// False only if it is certain that no action can add the fact.
    pub fn might_add(&self, fact: &Fact, start: &State) -> bool {
        let VariableId(variable) = fact.variable;
        let adders = &self.0[variable as usize];
        adders.len() > MAX_ADDERS || adders.iter().any(|adder| adder.might_add(fact, start))
    }
}

impl Adder {
    fn might_add(&self, fact: &Fact, start: &State) -> bool {
        let mut locals = vec![Value::Bool(false); self.parameters];
        for (arg, &object) in self.args.iter().zip(&fact.args) {
            match *arg {
                Expr::Local(local) if (local as usize) < self.parameters => {
                    locals[local as usize] = Value::Object(object);
                }
                Expr::Value(constant) if constant != Value::Object(object) => return false,
                Expr::Value(_) => {}
                _ => return true,
            }
        }
        !matches!(Expr::first_unmet(&self.needs, start, &locals), Ok(Some(_)))
    }
}
