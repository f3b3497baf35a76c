//! Works out the value of an expression in a state.

use smallvec::SmallVec;

use crate::{
    BinaryOp, Binder, Expr, Fact, Function, Number, ObjectId, Place, Quantifier, Scope, State,
    Value,
};

/// How many of the facts that one clause reads are reported.
const MAX_READINGS: usize = 64;

/// Arithmetic that has no answer. It stops a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A result is too large for a [`Number`].
    Overflow,
    /// The right side of a division is 0.
    DivisionByZero,
    /// An action's cost is below 0, or is not a number.
    NegativeCost,
    /// A value is not of the kind that its use needs. The readers rule this out, so only a model
    /// that was built by other means can have it.
    WrongKind,
}

/// A clause as it was tested: its locals filled in, and the facts that it read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The clause, with values in place of its locals.
    pub clause: Expr,
    /// The first 64 facts that it mentions outside any quantifier, with their values.
    pub readings: Vec<(Fact, Value)>,
}

impl Place {
    /// The fact that this stands for, once its arguments have been worked out.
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
        if let Some(function) = self.function() {
            return self.call(function, state, locals);
        }
        match &self.args[..] {
            [] => Ok(state.read(self.variable, &[])),
            [only] => Ok(state.read(self.variable, &[only.object(state, locals)?])),
            _ => self.read_relation(state, locals),
        }
    }

    #[inline(never)]
    fn call(&self, function: Function, state: &State, locals: &[Value]) -> Result<Value, Fault> {
        if let Function::Prefer(_) = function {
            return Ok(Value::Bool(true));
        }
        let mut args = SmallVec::<[Number; 4]>::new();
        for arg in &self.args {
            args.push(arg.number(state, locals)?);
        }
        function.of(&args).map(Value::Number).ok_or(Fault::Overflow)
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
    /// What the expression comes to. `locals` must have a value for each [`Expr::Local`] that no
    /// quantifier binds.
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

    pub(crate) fn number(&self, state: &State, locals: &[Value]) -> Result<Number, Fault> {
        self.value(state, locals)?.number().ok_or(Fault::WrongKind)
    }

    /// The rest of [`Self::value`]. It is separate so that the commonest cases can be inlined.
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
            Self::Is(inner, sort) => {
                let object = inner.value(state, locals)?.object();
                Value::Bool(object.is_some_and(|own| sort.objects.binary_search(&own).is_ok()))
            }
            Self::Quantified(each) => {
                Value::Bool(each.deciding_instance(state, locals)?.is_none() == each.all)
            }
        })
    }

    /// Whether its [value](Self::value) is true.
    #[inline]
    pub fn holds(&self, state: &State, locals: &[Value]) -> Result<bool, Fault> {
        let (mut clause, mut wanted) = (self, true);
        while let Self::Not(inner) = clause {
            (clause, wanted) = (inner, !wanted);
        }
        // A fast path: most clauses read a boolean fact of one object, which is one array lookup.
        if let Self::Read(Place { variable, args }) = clause
            && let [Self::Local(local)] = args[..]
            && let Value::Object(object) = locals[local as usize]
            && let Some(truth) = state.flag_in_cell(*variable, object)
        {
            return Ok(truth == wanted);
        }
        Ok(matches!(clause.value(state, locals)?, Value::Bool(true)) == wanted)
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

    /// The clause with its values, to show why it holds or fails. If one object decides a
    /// quantifier, the result is the quantifier's body for that object.
    pub fn check(&self, state: &State, locals: &[Value]) -> Check {
        if let Self::Quantified(each) = self
            && let Ok(Some(locals)) = each.deciding_instance(state, locals)
        {
            return each.body.check(state, &locals);
        }
        let mut check = Check { clause: self.clone(), readings: Vec::new() };
        check.clause.fill(locals, &mut Vec::new());
        check.clause.read(state, &mut check.readings);
        check
    }

    /// The [`Self::check`] of each clause.
    pub(crate) fn check_all<'a>(
        clauses: impl IntoIterator<Item = &'a Self>,
        state: &State,
        locals: &[Value],
    ) -> Vec<Check> {
        clauses.into_iter().map(|clause| clause.check(state, locals)).collect()
    }

    /// Notes the facts that an expression reads outside its quantifiers. Its locals must be filled.
    fn read(&self, state: &State, readings: &mut Vec<(Fact, Value)>) {
        if let Self::Read(place) = self
            && place.function().is_none()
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

    /// Puts values in place of the locals, except for those that a quantifier binds.
    fn fill(&mut self, locals: &[Value], quantified: &mut Vec<u32>) {
        let outside = quantified.len();
        match self {
            Self::Local(index) if !quantified.contains(index) => {
                return *self = Self::Value(locals[*index as usize]);
            }
            Self::Quantified(each) => quantified.push(each.binder.local),
            _ => {}
        }
        for part in self.parts_mut() {
            part.fill(locals, quantified);
        }
        quantified.truncate(outside);
    }
}

type Locals = SmallVec<[Value; 6]>;

impl Binder {
    fn bind(&self, object: ObjectId, locals: &mut Locals) {
        let (local, value) = (self.local as usize, Value::Object(object));
        locals.resize(locals.len().max(local + 1), value);
        locals[local] = value;
    }

    /// A copy of the locals for each object that this variable stands for.
    pub(crate) fn each(&self, outer: &[Value]) -> impl Iterator<Item = Vec<Value>> {
        self.sort.objects.iter().map(move |&object| {
            let mut locals = Locals::from_slice(outer);
            self.bind(object, &mut locals);
            locals.into_vec()
        })
    }
}

impl Quantifier {
    /// The locals of the first counterexample to "for all", or the first example of "there exists".
    fn deciding_instance(&self, state: &State, locals: &[Value]) -> Result<Option<Locals>, Fault> {
        let mut locals = Locals::from_slice(locals);
        for &object in self.binder.sort.objects.iter() {
            self.binder.bind(object, &mut locals);
            if self.body.holds(state, &locals)? != self.all {
                return Ok(Some(locals));
            }
        }
        Ok(None)
    }
}

impl Scope {
    /// Calls `visitor` with the locals for each combination of objects in which `when` holds.
    pub(crate) fn for_each(
        &self,
        state: &State,
        args: &[Value],
        visitor: &mut impl FnMut(&[Value]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut locals = Locals::from_slice(args);
        for mut instance in 0..self.instances() {
            for binder in self.each.iter().rev() {
                let objects = &binder.sort.objects;
                binder.bind(objects[instance % objects.len()], &mut locals);
                instance /= objects.len();
            }
            if Expr::first_unmet(&self.when, state, &locals)?.is_none() {
                visitor(&locals)?;
            }
        }
        Ok(())
    }
}
