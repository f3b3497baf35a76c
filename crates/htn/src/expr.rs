//! Conditions and values as data, so the planner can say which clause failed and on what values.

use crate::{Fact, Number, ObjectId, Quantifier, Sort, State, Value, VariableId};

/// How many of the facts that one clause reads are reported.
const MAX_READINGS: usize = 64;

/// Readers cap nesting, so walking an expression may recurse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Value(Value),
    /// A parameter or free variable, by position.
    Local(u32),
    Read(Place),
    Not(Box<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    Binary(BinaryOp, Box<[Expr; 2]>),
    /// Whether an object is of a type.
    Is(Box<Expr>, Sort),
    Quantified(Box<Quantifier>),
}

/// A state variable whose arguments are still expressions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub variable: VariableId,
    pub args: Vec<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// Arithmetic that has no answer. It stops a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Overflow,
    DivisionByZero,
    NegativeCost,
    /// Only a model built without a reader can have this.
    WrongKind,
}

/// A clause as it was tested: its locals filled in, and the facts that it read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub clause: Expr,
    pub readings: Vec<(Fact, Value)>,
}

impl Place {
    #[inline]
    pub fn fact(&self, state: &State, locals: &[Value]) -> Result<Fact, Fault> {
        let mut fact = Fact::of(self.variable);
        for arg in &self.args {
            fact.args.push(arg.object(state, locals)?);
        }
        Ok(fact)
    }

    #[inline]
    fn read(&self, state: &State, locals: &[Value]) -> Result<Value, Fault> {
        match &self.args[..] {
            [] => Ok(state.read(self.variable, &[])),
            [only] => Ok(state.read(self.variable, &[only.object(state, locals)?])),
            _ => self.read_relation(state, locals),
        }
    }

    #[inline(never)]
    fn read_relation(&self, state: &State, locals: &[Value]) -> Result<Value, Fault> {
        Ok(state.get(&self.fact(state, locals)?))
    }
}

impl BinaryOp {
    pub(crate) fn apply(self, left: Value, right: Value) -> Result<Value, Fault> {
        let (a, b) = match (self, left, right) {
            (Self::Equal, ..) => return Ok(Value::Bool(left == right)),
            (Self::NotEqual, ..) => return Ok(Value::Bool(left != right)),
            (_, Value::Number(a), Value::Number(b)) => (a, b),
            _ => return Err(Fault::WrongKind),
        };
        let number = match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide if b == Number::ZERO => return Err(Fault::DivisionByZero),
            Self::Divide => a.checked_div(b),
            Self::Less => return Ok(Value::Bool(a < b)),
            Self::LessOrEqual => return Ok(Value::Bool(a <= b)),
            Self::Greater => return Ok(Value::Bool(a > b)),
            _ => return Ok(Value::Bool(a >= b)),
        };
        number.map(Value::Number).ok_or(Fault::Overflow)
    }
}

impl Expr {
    /// Most expressions are leaves, and those are worth no call.
    #[inline]
    pub fn value(&self, state: &State, locals: &[Value]) -> Result<Value, Fault> {
        match self {
            Self::Value(value) => Ok(*value),
            Self::Local(index) => Ok(locals[*index as usize]),
            _ => self.computed(state, locals),
        }
    }

    #[inline]
    fn object(&self, state: &State, locals: &[Value]) -> Result<ObjectId, Fault> {
        self.value(state, locals)?.object().ok_or(Fault::WrongKind)
    }

    #[inline(never)]
    fn computed(&self, state: &State, locals: &[Value]) -> Result<Value, Fault> {
        Ok(match self {
            Self::Value(_) | Self::Local(_) => self.value(state, locals)?,
            Self::Read(place) => place.read(state, locals)?,
            Self::Not(inner) => Value::Bool(!inner.holds(state, locals)?),
            Self::And(parts) => Value::Bool(Self::first_unmet(parts, state, locals)?.is_none()),
            Self::Or(parts) => {
                for part in parts {
                    if part.holds(state, locals)? {
                        return Ok(Value::Bool(true));
                    }
                }
                Value::Bool(false)
            }
            Self::Binary(op, sides) => {
                op.apply(sides[0].value(state, locals)?, sides[1].value(state, locals)?)?
            }
            Self::Is(inner, sort) => Value::Bool(sort.contains(inner.value(state, locals)?)),
            Self::Quantified(each) => {
                Value::Bool(each.decisive(state, locals)?.is_none() == each.all)
            }
        })
    }

    pub fn holds(&self, state: &State, locals: &[Value]) -> Result<bool, Fault> {
        let value = match self {
            Self::Not(inner) => return Ok(!inner.holds(state, locals)?),
            Self::Read(place) => place.read(state, locals)?,
            _ => self.value(state, locals)?,
        };
        Ok(matches!(value, Value::Bool(true)))
    }

    /// The first of `clauses` that does not hold.
    pub fn first_unmet<'a>(
        clauses: &'a [Self],
        state: &State,
        locals: &[Value],
    ) -> Result<Option<&'a Self>, Fault> {
        for clause in clauses {
            if !clause.holds(state, locals)? {
                return Ok(Some(clause));
            }
        }
        Ok(None)
    }

    /// A quantifier that one object decides is told by that object.
    pub fn check(&self, state: &State, locals: &[Value]) -> Check {
        if let Self::Quantified(each) = self
            && let Ok(Some(locals)) = each.decisive(state, locals)
        {
            return each.body.check(state, &locals);
        }
        let mut check = Check { clause: self.clone(), readings: Vec::new() };
        check.clause.fill(locals, &mut Vec::new());
        check.clause.read(state, &mut check.readings);
        check
    }

    /// Calls `visitor` on this expression and every one inside it.
    pub fn visit(&self, visitor: &mut dyn FnMut(&Self)) {
        visitor(self);
        for part in self.parts() {
            part.visit(visitor);
        }
    }

    /// How many combinations of objects its quantifiers range over, at their deepest.
    pub(crate) fn instances(&self) -> usize {
        let inside = self.parts().iter().map(Self::instances).max().unwrap_or(1);
        let own =
            if let Self::Quantified(each) = self { each.binder.sort.objects.len() } else { 1 };
        inside.saturating_mul(own)
    }

    fn parts(&self) -> &[Self] {
        match self {
            Self::Value(_) | Self::Local(_) => &[],
            Self::Read(Place { args: parts, .. }) | Self::And(parts) | Self::Or(parts) => parts,
            Self::Not(inner) | Self::Is(inner, _) => std::slice::from_ref(inner),
            Self::Quantified(each) => std::slice::from_ref(&each.body),
            Self::Binary(_, sides) => &**sides,
        }
    }

    /// Notes the facts that a filled expression reads outside its quantifiers.
    fn read(&self, state: &State, readings: &mut Vec<(Fact, Value)>) {
        if let Self::Read(place) = self
            && readings.len() < MAX_READINGS
            && let Ok(fact) = place.fact(state, &[])
            && readings.iter().all(|(seen, _)| *seen != fact)
        {
            let value = state.get(&fact);
            readings.push((fact, value));
        }
        if !matches!(self, Self::Quantified(_)) {
            self.parts().iter().for_each(|part| part.read(state, readings));
        }
    }

    /// Puts values in place of the locals, but for those that a quantifier binds.
    fn fill(&mut self, locals: &[Value], quantified: &mut Vec<u32>) {
        let outside = quantified.len();
        let parts: &mut [Self] = match self {
            Self::Local(index) if !quantified.contains(index) => {
                return *self = Self::Value(locals[*index as usize]);
            }
            Self::Value(_) | Self::Local(_) => return,
            Self::Read(Place { args: parts, .. }) | Self::And(parts) | Self::Or(parts) => parts,
            Self::Not(inner) | Self::Is(inner, _) => std::slice::from_mut(inner),
            Self::Quantified(each) => {
                quantified.push(each.binder.local);
                std::slice::from_mut(&mut each.body)
            }
            Self::Binary(_, sides) => &mut **sides,
        };
        for part in parts {
            part.fill(locals, quantified);
        }
        quantified.truncate(outside);
    }
}
