//! Conditions and effects that range over the objects of a type.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::{Domain, Expr, Fault, ObjectId, Problem, State, TypeId, Value};

/// A type with its objects at hand, so that an expression can be evaluated without its domain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sort {
    pub id: TypeId,
    pub objects: Rc<[ObjectId]>,
}

impl Sort {
    pub fn of(domain: &Domain, id: TypeId) -> Self {
        Self { id, objects: domain[id].objects.as_slice().into() }
    }

    pub(crate) fn contains(&self, value: Value) -> bool {
        value.object().is_some_and(|object| self.objects.binary_search(&object).is_ok())
    }
}

/// A variable that stands for each object of a type in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binder {
    pub name: String,
    /// The [`Expr::Local`] that reads it.
    pub local: u32,
    pub sort: Sort,
}

/// `all` is "for all"; otherwise "there exists".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quantifier {
    pub all: bool,
    pub binder: Binder,
    pub body: Expr,
}

/// What makes one effect stand for none or many: HDDL's `forall` and `when`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    pub each: Vec<Binder>,
    pub when: Vec<Expr>,
}

pub(crate) type Locals = SmallVec<[Value; 6]>;

impl Binder {
    fn bind(&self, object: ObjectId, locals: &mut Locals) {
        let (local, value) = (self.local as usize, Value::Object(object));
        locals.resize(locals.len().max(local + 1), value);
        locals[local] = value;
    }
}

impl Quantifier {
    /// The locals of the first counterexample to "for all", or the first example of "there exists".
    pub(crate) fn decisive(
        &self,
        state: &State,
        locals: &[Value],
    ) -> Result<Option<Locals>, Fault> {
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
    pub fn instances(&self) -> usize {
        self.each.iter().map(|binder| binder.sort.objects.len()).fold(1, usize::saturating_mul)
    }

    /// Calls `visitor` with the locals of each instance whose conditions hold.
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

impl Problem {
    /// The most combinations of objects that one condition or effect visits, and so one step.
    pub fn widest_quantifier(&self) -> usize {
        let effects = self.domain.actions.iter().flat_map(|action| &action.effects);
        let scopes = effects.filter_map(|effect| effect.scope.as_deref()).map(Scope::instances);
        self.clauses().map(Expr::instances).chain(scopes).max().unwrap_or(1)
    }
}
