//! What an action changes, and what it costs.

use std::rc::Rc;

use planscope_htn::{Action, BinaryOp, Effect, EffectOp, Expr, Kind, Number, Scope, Value};

use super::{Read, Reader, conditions::Locals, forms::Form, world::is_total_cost};
use crate::{Expected, Hddl, MAX_NESTING, Mistake};

/// How many facts one `forall` may write.
const MAX_WRITES: usize = 1_000_000;
/// How many facts all the effects of one action may write. One step of the search writes them all,
/// and cannot be interrupted.
const MAX_WRITES_IN_ALL: usize = 3_000_000;
/// Stands in for the cost of an action that states none. What that means depends on the other
/// actions, so it is replaced once they have all been read.
pub(super) const UNSTATED: Expr = Expr::Value(Value::Bool(false));

/// What an action's `:effect` comes to.
#[derive(Default)]
struct EffectsAndCosts {
    effects: Vec<Effect>,
    costs: Vec<Expr>,
    writes: usize,
    /// Inside a `when`: how many tests its condition takes.
    tests_of_when: usize,
}

impl Reader {
    pub(super) fn set_effects(
        &self,
        form: Option<&Form>,
        locals: &mut Locals,
        action: &mut Action,
    ) -> Read<()> {
        let mut gathered = EffectsAndCosts::default();
        if let Some(form) = form {
            self.add_effects(form, None, locals, &mut gathered)?;
        }
        let add = |sum, cost| Expr::Binary(BinaryOp::Add, Box::new([sum, cost]));
        action.cost = gathered.costs.into_iter().reduce(add).unwrap_or(UNSTATED);
        action.effects = gathered.effects;
        Ok(())
    }

    /// An action that states no cost is free if the domain has costs at all, and otherwise costs 1.
    pub(super) fn fill_in_costs(&mut self) {
        let actions = &mut self.domain.actions;
        let has_costs = self.declares_costs || actions.iter().any(|action| action.cost != UNSTATED);
        for action in actions.iter_mut().filter(|action| action.cost == UNSTATED) {
            action.cost =
                Expr::Value(Value::Number(if has_costs { Number::ZERO } else { Number::ONE }));
        }
    }

    fn add_effects(
        &self,
        form: &Form,
        scope: Option<&Rc<Scope>>,
        locals: &mut Locals,
        gathered: &mut EffectsAndCosts,
    ) -> Read<()> {
        let (mut parts, any) = (form.parts(Expected::Symbol("("))?, Expected::Symbol("("));
        let Ok(head) = parts.next(any) else { return Ok(()) };
        let outer = || scope.map(|scope| Scope::clone(scope)).unwrap_or_default();
        let (atom, truth) = match head.text().to_ascii_lowercase().as_str() {
            "and" => {
                return parts
                    .rest()
                    .iter()
                    .try_for_each(|part| self.add_effects(part, scope, locals, gathered));
            }
            // PDDL forbids these inside a `when`. Refusing them also means that a scope is never
            // copied once it has a condition.
            "forall" | "when" if scope.is_some_and(|scope| !scope.when.is_empty()) => {
                return Err(Hddl::InsideWhen(head.shown()).at(head.span));
            }
            "forall" => {
                let ([variables, body], mut inner) = (parts.exactly(any)?, outer());
                let read = |binders: &[_], locals: &mut Locals| {
                    inner.each.extend_from_slice(binders);
                    if inner.instances() > MAX_WRITES {
                        return Err(Hddl::TooManyInstances(MAX_WRITES).at(variables.span));
                    }
                    self.add_effects(body, Some(&Rc::new(inner)), locals, gathered)
                };
                return self.quantified(variables, locals, read).map(drop);
            }
            "when" => {
                let ([condition, body], mut inner) = (parts.exactly(any)?, outer());
                let tests_before = locals.tests;
                self.add_clauses(condition, locals, &mut inner.when)?;
                gathered.tests_of_when = locals.tests - tests_before;
                locals.tests = tests_before;
                self.add_effects(body, Some(&Rc::new(inner)), locals, gathered)?;
                gathered.tests_of_when = 0;
                return Ok(());
            }
            "increase" if self.variables.get("increase").is_none() => {
                let [function, amount] = parts.exactly(any)?;
                if !is_total_cost(function) || scope.is_some() {
                    return Err(Hddl::OtherIncrease.at(head.span));
                }
                if gathered.costs.len() == MAX_NESTING as usize {
                    return Err(Mistake::TooDeep.at(head.span));
                }
                gathered.costs.push(self.cost(amount, locals)?);
                return Ok(());
            }
            "not" => (&parts.exactly::<1>(any)?[0], false),
            _ => (form, true),
        };
        let instances = scope.map_or(1, |scope| scope.instances());
        gathered.writes += instances;
        if gathered.writes > MAX_WRITES_IN_ALL {
            return Err(Hddl::TooManyInstances(MAX_WRITES_IN_ALL).at(form.span));
        }
        // Each effect under a `when` tests that condition for itself.
        locals.count_tests(gathered.tests_of_when, form)?;
        gathered.effects.push(Effect {
            place: self.place(atom, Kind::Bool, locals)?,
            op: EffectOp::Assign,
            value: Expr::Value(Value::Bool(truth)),
            scope: scope.cloned(),
        });
        Ok(())
    }

    fn cost(&self, amount: &Form, locals: &Locals) -> Read<Expr> {
        if amount.is_list() {
            return Ok(Expr::Read(self.place(amount, Kind::Number, locals)?));
        }
        match amount.as_number()? {
            cost if cost < Number::ZERO => Err(Mistake::NegativeCost.at(amount.span)),
            cost => Ok(Expr::Value(Value::Number(cost))),
        }
    }
}
