//! A resumable walk over the ways to bind a method's free variables, in declaration order.
//!
//! A clause is tested as soon as its variables are bound, so one failure skips every binding that
//! shares the prefix.

use smallvec::SmallVec;

use crate::{Domain, Expr, Fault, Method, State, Value};

/// A method's clauses, grouped by how many free variables must be bound to test them.
#[derive(Clone, Debug)]
pub(crate) struct Stages(Vec<Vec<usize>>);

impl Stages {
    pub fn of(domain: &Domain, method: &Method) -> Self {
        let given = domain[method.task].parameters.len();
        let mut stages = vec![Vec::new(); method.free.len() + 1];
        // A clause never moves ahead of an earlier one: `n > 0 and total / n > 2` relies on it.
        let mut stage = 0;
        for (index, clause) in method.when.iter().enumerate() {
            clause.visit(&mut |expr| {
                if let Expr::Local(local) = expr {
                    stage = stage.max((*local as usize + 1).saturating_sub(given));
                }
            });
            stages[stage].push(index);
        }
        Self(stages)
    }
}

pub(crate) enum Verdict<'a> {
    Applies,
    Unmet(&'a Expr),
    /// A free variable's type has no objects.
    Unbindable,
}

#[derive(Clone, Debug)]
pub(crate) struct Bindings {
    /// The task's arguments, then the free variables bound so far.
    locals: SmallVec<[Value; 4]>,
    /// For each bound variable, the index of its object within its type.
    picks: SmallVec<[u32; 4]>,
    started: bool,
}

impl Bindings {
    pub fn new(args: &[Value]) -> Self {
        Self { locals: args.into(), picks: SmallVec::new(), started: false }
    }

    pub fn locals(&self) -> &[Value] {
        &self.locals
    }

    pub fn bound(&self) -> &[Value] {
        &self.locals[self.locals.len() - self.picks.len()..]
    }

    pub fn has_next(&self, domain: &Domain, method: &Method) -> bool {
        !self.started || self.last_advanceable(domain, method).is_some()
    }

    /// Tests the next binding. There must be one.
    pub fn next<'a>(
        &mut self,
        domain: &Domain,
        method: &'a Method,
        stages: &Stages,
        state: &State,
    ) -> Result<Verdict<'a>, Fault> {
        if let Some(variable) = self.last_advanceable(domain, method) {
            let pick = self.picks[variable] + 1;
            self.locals.truncate(self.locals.len() - self.picks.len() + variable);
            self.picks.truncate(variable);
            self.bind(domain, method, pick);
        }
        self.started = true;
        loop {
            for &index in &stages.0[self.picks.len()] {
                if !method.when[index].holds(state, &self.locals)? {
                    return Ok(Verdict::Unmet(&method.when[index]));
                }
            }
            match method.free.get(self.picks.len()) {
                None => return Ok(Verdict::Applies),
                Some(free) if domain.objects_of(free.kind).is_empty() => {
                    return Ok(Verdict::Unbindable);
                }
                Some(_) => self.bind(domain, method, 0),
            }
        }
    }

    fn bind(&mut self, domain: &Domain, method: &Method, pick: u32) {
        let objects = domain.objects_of(method.free[self.picks.len()].kind);
        self.locals.push(Value::Object(objects[pick as usize]));
        self.picks.push(pick);
    }

    fn last_advanceable(&self, domain: &Domain, method: &Method) -> Option<usize> {
        self.picks
            .iter()
            .zip(&method.free)
            .rposition(|(&pick, free)| pick as usize + 1 < domain.objects_of(free.kind).len())
    }
}
