//! Turns clauses and effects into numbered facts. A part that no action can change is evaluated at
//! once, in the starting state.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::adders::Adders;
use crate::{
    Effect, EffectOp, Expr, Fact, Kind, Place, State, Value,
    routes::{
        condition::{Condition, Literal},
        stages::Stages,
    },
};

pub(super) struct Facts {
    stages: Rc<Stages>,
    start: State,
    /// The number of each fact. The map is only ever looked up, so hash order cannot affect a
    /// trace.
    numbers: FxHashMap<Fact, u32>,
    adders: Adders,
    /// For each fact's number, whether the fact might ever hold.
    might_hold: Vec<bool>,
    /// The numbers of the facts that hold at the start.
    pub holding: Vec<u32>,
    /// Whether there was something that a grammar cannot express, such as a number that changes.
    /// Everything that has been grounded is then worthless.
    pub has_met_unsupported: bool,
    visited: usize,
    mentions: usize,
}

impl Facts {
    pub fn new(stages: Rc<Stages>, start: State) -> Self {
        Self {
            adders: Adders::of(&stages),
            might_hold: Vec::new(),
            stages,
            start,
            numbers: FxHashMap::default(),
            holding: Vec::new(),
            has_met_unsupported: false,
            visited: 0,
            mentions: 0,
        }
    }

    /// How many facts have a number.
    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    /// How many expressions were visited, and how many facts mentioned, since this was last asked.
    pub fn take_counts(&mut self) -> (usize, usize) {
        (std::mem::take(&mut self.visited), std::mem::take(&mut self.mentions))
    }

    /// The value of an expression that no action can change.
    pub fn constant(&mut self, expr: &Expr, locals: &[Value]) -> Option<Value> {
        let value = expr.value(&self.start, locals).ok().filter(|_| self.stages.is_constant(expr));
        self.has_met_unsupported |= value.is_none();
        value
    }

    /// The condition that all the clauses hold. `None` if they never can.
    pub fn condition(&mut self, clauses: &[Expr], locals: &[Value]) -> Option<Condition> {
        let mut condition = Condition::default();
        clauses.iter().try_for_each(|clause| self.require(clause, true, locals, &mut condition))?;
        Some(condition)
    }

    pub fn effects(&mut self, effects: &[Effect], args: &[Value]) -> Vec<(Condition, Literal)> {
        let mut grounded = Vec::new();
        for effect in effects {
            let (EffectOp::Assign, Expr::Value(Value::Bool(holds))) = (effect.op, &effect.value)
            else {
                self.has_met_unsupported = true;
                continue;
            };
            let (each, when) = match &effect.scope {
                Some(scope) => (&scope.each[..], &scope.when[..]),
                None => (&[][..], &[][..]),
            };
            let mut instances = vec![args.to_vec()];
            for binder in each {
                instances = instances.iter().flat_map(|outer| binder.each(outer)).collect();
            }
            for locals in instances {
                let condition = self.condition(when, &locals);
                grounded.extend(condition.zip(self.literal(&effect.place, *holds, &locals)));
            }
        }
        grounded
    }

    /// Adds to `condition` that `expr` has the value `wanted`. Returns `None` if it never can.
    fn require(
        &mut self,
        expr: &Expr,
        wanted: bool,
        locals: &[Value],
        condition: &mut Condition,
    ) -> Option<()> {
        self.visited += 1;
        let (parts, needs_all): (Vec<(&Expr, Vec<Value>)>, bool) = match expr {
            Expr::Not(inner) => return self.require(inner, !wanted, locals, condition),
            Expr::Read(place) if self.stages.can_change(place.variable) => {
                let literal = self.literal(place, wanted, locals)?;
                if !self.might_hold[literal.fact() as usize] {
                    return (!wanted).then_some(());
                }
                condition.literals.push(literal);
                return Some(());
            }
            Expr::And(parts) | Expr::Or(parts) => {
                let parts = parts.iter().map(|part| (part, locals.to_vec()));
                (parts.collect(), matches!(expr, Expr::And(_)) == wanted)
            }
            Expr::Quantified(each) => {
                let instances = each.binder.each(locals).map(|locals| (&each.body, locals));
                (instances.collect(), each.all == wanted)
            }
            _ => return (self.constant(expr, locals)? == Value::Bool(wanted)).then_some(()),
        };
        if needs_all {
            let mut parts = parts.iter();
            return parts.try_for_each(|(part, own)| self.require(part, wanted, own, condition));
        }
        let mut alternatives = Vec::new();
        for (part, locals) in parts {
            let mut alternative = Condition::default();
            match self.require(part, wanted, &locals, &mut alternative) {
                Some(()) if alternative.size() == 0 => return Some(()),
                Some(()) => alternatives.push(alternative),
                None => {}
            }
        }
        if alternatives.len() > 1 {
            condition.choices.push(alternatives);
        } else {
            let only = alternatives.pop()?;
            condition.literals.extend(only.literals);
            condition.choices.extend(only.choices);
        }
        Some(())
    }

    fn literal(&mut self, place: &Place, holds: bool, locals: &[Value]) -> Option<Literal> {
        let stages = &self.stages;
        let is_supported = stages.domain[place.variable].kind == Kind::Bool
            && place.args.iter().all(|arg| stages.is_constant(arg));
        let fact = place.fact(&self.start, locals).ok().filter(|_| is_supported);
        self.has_met_unsupported |= fact.is_none();
        (self.visited, self.mentions) = (self.visited + 1, self.mentions + 1);
        let next = self.numbers.len() as u32;
        let number = *self.numbers.entry(fact?).or_insert_with_key(|fact| {
            let holds_at_start = self.start.get(fact) == Value::Bool(true);
            self.holding.extend(holds_at_start.then_some(next));
            self.might_hold.push(holds_at_start || self.adders.might_add(fact, &self.start));
            next
        });
        Some(Literal::new(number, holds))
    }
}
