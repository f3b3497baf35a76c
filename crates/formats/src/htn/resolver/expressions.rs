//! Looks up the names in an expression and checks its types.

use planscope_htn::{BinaryOp, Effect, EffectOp, Expr, Function, Kind, Number, Place, Value};

use super::{Global, Resolver};
use crate::{
    Mistake, NameKind, Notation, Span,
    htn::syntax::{self, Expression, Name, Reference, Term},
    notation::operators::{Precedence, precedence},
};

impl Resolver<'_> {
    /// Conditions split at each `and`, so that a failure can name its clause.
    pub(super) fn clauses(&mut self, conditions: &[Expression]) -> Vec<Expr> {
        let mut clauses = Vec::new();
        for condition in conditions {
            match &condition.term {
                Term::And(parts) => clauses.extend(self.clauses(parts)),
                _ => clauses.extend(self.typed(condition, Kind::Bool)),
            }
        }
        clauses
    }

    pub(super) fn cost(&mut self, cost: &Expression) -> Option<Expr> {
        match self.typed(cost, Kind::Number)? {
            Expr::Value(Value::Number(number)) if number < Number::ZERO => {
                self.fail(Mistake::NegativeCost, cost.span)
            }
            expr => Some(expr),
        }
    }

    pub(super) fn effect(&mut self, effect: &syntax::Effect) -> Option<Effect> {
        let name = &effect.place.name;
        let (place, kind) = match self.reference(&effect.place)? {
            (Expr::Read(place), kind) if self.asked.binary_search(&place.variable).is_err() => {
                (place, kind)
            }
            _ => return self.fail(Mistake::NotAssignable(name.text.clone()), name.span),
        };
        if effect.op != EffectOp::Assign {
            self.conform(kind, Kind::Number, name.span)?;
        }
        Some(Effect { place, op: effect.op, value: self.typed(&effect.value, kind)?, scope: None })
    }

    pub(super) fn arguments(&mut self, reference: &Reference, kinds: &[Kind]) -> Option<Vec<Expr>> {
        self.arity(&reference.name, kinds.len(), reference.args.len())?;
        self.all(reference.args.iter().zip(kinds.iter().copied()))
    }

    pub(super) fn arity(&mut self, name: &Name, expected: usize, found: usize) -> Option<()> {
        if expected == found {
            Some(())
        } else {
            self.fail(Mistake::WrongArity { name: name.text.clone(), expected, found }, name.span)
        }
    }

    pub(super) fn typed(&mut self, expression: &Expression, expected: Kind) -> Option<Expr> {
        let (expr, found) = self.expression(expression)?;
        self.conform(found, expected, expression.span)?;
        Some(expr)
    }

    pub(super) fn conform(&mut self, found: Kind, expected: Kind, span: Span) -> Option<()> {
        if self.fits(found, expected) {
            return Some(());
        }
        let [expected, found] =
            [expected, found].map(|kind| Notation::new(&self.domain).kind(kind).to_owned());
        self.fail(Mistake::WrongType { expected, found }, span)
    }

    fn fits(&self, found: Kind, expected: Kind) -> bool {
        match (found, expected) {
            (Kind::Object(found), Kind::Object(expected)) => {
                self.lineage(found).any(|id| id == expected)
            }
            _ => found == expected,
        }
    }

    /// Checks every part, even after one has failed.
    fn all<'e>(
        &mut self,
        parts: impl Iterator<Item = (&'e Expression, Kind)>,
    ) -> Option<Vec<Expr>> {
        let checked: Vec<_> = parts.map(|(part, kind)| self.typed(part, kind)).collect();
        checked.into_iter().collect()
    }

    pub(super) fn expression(&mut self, expression: &Expression) -> Option<(Expr, Kind)> {
        let truth = |part| (part, Kind::Bool);
        Some(match &expression.term {
            Term::Bool(truth) => (Expr::Value(Value::Bool(*truth)), Kind::Bool),
            Term::Number(number) => (Expr::Value(Value::Number(*number)), Kind::Number),
            Term::Reference(reference) => match self.function_called_by(reference) {
                Some(function) => (self.call(function, reference)?, Kind::Number),
                None => self.reference(reference)?,
            },
            Term::Not(inner) => (Expr::Not(Box::new(self.typed(inner, Kind::Bool)?)), Kind::Bool),
            Term::Negate(inner) => (negated(self.typed(inner, Kind::Number)?), Kind::Number),
            Term::And(parts) => (Expr::And(self.all(parts.iter().map(truth))?), Kind::Bool),
            Term::Or(parts) => (Expr::Or(self.all(parts.iter().map(truth))?), Kind::Bool),
            Term::Binary(op, sides) => self.binary(*op, sides)?,
        })
    }

    fn binary(&mut self, op: BinaryOp, sides: &[Expression; 2]) -> Option<(Expr, Kind)> {
        let sides = if matches!(op, BinaryOp::Equal | BinaryOp::NotEqual) {
            let (left, right) = (self.expression(&sides[0]), self.expression(&sides[1]));
            let ((left, left_kind), (right, right_kind)) = (left?, right?);
            if !self.fits(left_kind, right_kind) {
                self.conform(right_kind, left_kind, sides[1].span)?;
            }
            Box::new([left, right])
        } else {
            self.all(sides.iter().map(|side| (side, Kind::Number)))?.try_into().ok()?
        };
        let kind = if precedence(op) == Precedence::Comparison { Kind::Bool } else { Kind::Number };
        Some((Expr::Binary(op, sides), kind))
    }

    /// The built-in function that a reference calls, if any. A file may use a name such as `min`
    /// for something else. That hides the function only if it is a variable with parameters, as
    /// nothing else is written like a call.
    fn function_called_by(&self, Reference { name, args }: &Reference) -> Option<Function> {
        let is_hidden = match self.globals.get(name.text.as_str()) {
            Some(&Global::Variable(id)) => !self.domain[id].parameters.is_empty(),
            other => matches!(other, Some(Global::Broken)),
        };
        Function::named(&name.text).filter(|_| !args.is_empty() && !is_hidden)
    }

    fn call(&mut self, function: Function, reference: &Reference) -> Option<Expr> {
        let count = if function == Function::Abs { 1 } else { reference.args.len().max(2) };
        Some(function.call(self.arguments(reference, &vec![Kind::Number; count])?))
    }

    fn reference(&mut self, reference: &Reference) -> Option<(Expr, Kind)> {
        let name = reference.name.text.as_str();
        let plain = match (self.locals.get(name), self.globals.get(name)) {
            (Some(&(index, kind)), _) => (Expr::Local(index), kind?),
            (None, Some(&Global::Object(object, id))) => {
                (Expr::Value(Value::Object(object)), Kind::Object(id))
            }
            (None, Some(&Global::Variable(variable))) => {
                let kinds: Vec<Kind> =
                    self.domain[variable].parameters.iter().copied().map(Kind::Object).collect();
                let args = self.arguments(reference, &kinds)?;
                return Some((Expr::Read(Place { variable, args }), self.domain[variable].kind));
            }
            (None, Some(Global::Broken)) => return None,
            (None, None) => return self.unknown(NameKind::Value, &reference.name),
        };
        self.arity(&reference.name, 0, reference.args.len())?;
        Some(plain)
    }
}

fn negated(expr: Expr) -> Expr {
    if let Expr::Value(Value::Number(number)) = expr
        && let Some(negative) = Number::ZERO.checked_sub(number)
    {
        return Expr::Value(Value::Number(negative));
    }
    Expr::Binary(BinaryOp::Subtract, Box::new([Expr::Value(Value::Number(Number::ZERO)), expr]))
}
