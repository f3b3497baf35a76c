//! A resumable walk over the ways to bind a method's free variables, following its [`Recipe`].
//!
//! A clause is tested as soon as its variables are bound, so one failure skips every binding that
//! starts with the same objects. A method with a preference makes the whole walk first, to score
//! its bindings, and then tries them in the order of its [`Ranking`].

mod ranking;
mod recipe;
mod source;

use std::rc::Rc;

use smallvec::SmallVec;

pub use self::ranking::{Ranking, Scored};
pub(crate) use self::{recipe::Recipe, source::Sources};
use crate::{
    Binder, Check, Domain, Expr, Fault, Method, ObjectId, Preference, Quantifier, Sort, State,
    TaskRef, Value, fingerprint::Fingerprint,
};

/// A method that is being tried, with all that is needed to test its condition.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub domain: &'a Domain,
    pub method: &'a Method,
    pub recipe: &'a Recipe,
    pub state: &'a State,
}

pub(crate) enum Applicability {
    Applies,
    /// The clause with this number in the recipe does not hold, or no fact matches it. With `None`,
    /// a free variable's type has no objects.
    Unmet(Option<usize>),
}

/// The object that one free variable stands for now, and those that it has still to try.
#[derive(Clone, Debug)]
struct Pick {
    /// The objects to choose from. `None` means all those of the variable's type.
    among: Option<Rc<[ObjectId]>>,
    index: u32,
    /// How many are still to be tried.
    left: u32,
}

/// How far the walk over one method's bindings has got.
#[derive(Clone, Debug)]
pub(crate) struct Bindings {
    /// The task's arguments, then the free variables. The value of an unbound one is meaningless.
    locals: SmallVec<[Value; 4]>,
    /// One for each variable that is bound, in the recipe's order.
    picks: SmallVec<[Pick; 1]>,
    /// Decides which object each variable starts at. With 0, each starts at its first.
    seed: u32,
    started: bool,
    /// `Some` only for a method with a preference, once its condition has held for some binding.
    ranking: Option<Ranking>,
}

impl Bindings {
    pub fn new(args: &[Value], seed: u32) -> Self {
        Self {
            locals: SmallVec::from_slice(args),
            picks: SmallVec::new(),
            seed,
            started: false,
            ranking: None,
        }
    }

    /// Starts again, for another method of the same task.
    pub fn reset(&mut self, args: &[Value]) {
        *self = Self::new(args, self.seed);
    }

    pub fn locals(&self) -> &[Value] {
        &self.locals
    }

    pub fn ranking(&self) -> Option<&Ranking> {
        self.ranking.as_ref()
    }

    /// The values of the free variables in declaration order, up to the first that is not bound.
    pub fn bound(&self, Candidate { method, recipe, .. }: Candidate) -> Vec<Value> {
        let is_ranked = self.ranking().is_some_and(Ranking::has_begun);
        let unbound = if is_ranked { &[] } else { &recipe.levels[self.picks.len()..] };
        let free = method.free.len();
        let count = unbound.iter().map(|level| level.variable).min().unwrap_or(free);
        self.locals[self.locals.len() - free..][..count].to_vec()
    }

    pub fn has_next(&self) -> bool {
        self.can_walk_on() || self.ranking().is_some_and(Ranking::has_next)
    }

    fn can_walk_on(&self) -> bool {
        !self.started || self.picks.iter().any(|pick| pick.left > 0)
    }

    /// Whether the variable that was bound last has another object to try.
    #[inline]
    pub fn has_next_object(&self) -> bool {
        self.picks.last().is_some_and(|pick| pick.left > 0)
    }

    /// Advances the variable that was bound last past up to `most` objects that fail the first
    /// clause to be tested, and returns how many it passed. [`Self::test_next`] would have reported
    /// each of them as unmet.
    #[inline(never)]
    pub fn pass_over_failing(&mut self, candidate: Candidate, most: u64) -> u64 {
        let Candidate { domain, method, recipe, state } = candidate;
        let (bound, locals) = (self.picks.len(), &mut self.locals[..]);
        let (variable, pick) = (recipe.levels[bound - 1].variable, &mut self.picks[bound - 1]);
        let Some(&first) = recipe.stages[bound].first() else { return 0 };
        let (clause, local) =
            (recipe.clause(method, first).0, locals.len() - method.free.len() + variable);
        let objects =
            pick.among.as_deref().unwrap_or_else(|| domain.objects_of(method.free[variable].kind));
        let ahead = &objects[pick.index as usize + 1..];
        let ahead = &ahead[..most.min(pick.left.into()).min(ahead.len() as u64) as usize];
        let fails = |&&object: &&ObjectId| {
            locals[local] = Value::Object(object);
            clause.holds(state, locals) == Ok(false)
        };
        let count = ahead.iter().take_while(fails).count() as u32;
        (pick.index, pick.left) = (pick.index + count, pick.left - count);
        locals[local] = Value::Object(objects[pick.index as usize]);
        count.into()
    }

    /// Tests the next binding. There must be one.
    #[inline]
    pub fn test_next(&mut self, candidate: Candidate) -> Result<Applicability, Fault> {
        match candidate.method.preference() {
            None => self.walk_on(candidate),
            Some((preference, score)) => self.take_preferred(candidate, preference, score),
        }
    }

    /// Scores the bindings that apply, and stops at each that does not, so that it can be reported.
    /// Once all have been seen, each call takes the best binding that has not been tried.
    fn take_preferred(
        &mut self,
        candidate: Candidate,
        preference: Preference,
        score: &Expr,
    ) -> Result<Applicability, Fault> {
        let given = candidate.domain[candidate.method.task].parameters.len();
        while self.can_walk_on() {
            if let unmet @ Applicability::Unmet(_) = self.walk_on(candidate)? {
                return Ok(unmet);
            }
            let score = score.number(candidate.state, &self.locals)?;
            self.ranking.get_or_insert_default().add(&self.locals[given..], score);
        }
        let best = self.ranking.get_or_insert_default().take_next(preference);
        self.locals[given..].copy_from_slice(best);
        Ok(Applicability::Applies)
    }

    fn walk_on(&mut self, candidate: Candidate) -> Result<Applicability, Fault> {
        let Candidate { domain, method, recipe, state } = candidate;
        if !self.started {
            self.started = true;
            self.locals.resize(self.locals.len() + method.free.len(), Value::Bool(false));
        }
        while let Some(pick) = self.picks.last_mut() {
            if pick.left > 0 {
                (pick.index, pick.left) = (pick.index + 1, pick.left - 1);
                self.bind(candidate);
                break;
            }
            self.picks.pop();
        }
        loop {
            for &index in &recipe.stages[self.picks.len()] {
                if !recipe.clause(method, index).0.holds(state, &self.locals)? {
                    return Ok(Applicability::Unmet(Some(index)));
                }
            }
            let Some(level) = recipe.levels.get(self.picks.len()) else {
                return Ok(Applicability::Applies);
            };
            let among = match &level.source {
                Some(source) => match source.candidates(domain, state, &self.locals) {
                    None => return Ok(Applicability::Unmet(Some(source.clause))),
                    found => found,
                },
                None => None,
            };
            let of_its_type = || domain.objects_of(method.free[level.variable].kind);
            let count = among.as_deref().unwrap_or_else(of_its_type).len() as u32;
            if count == 0 {
                return Ok(Applicability::Unmet(None));
            }
            let (seed, depth) = (u64::from(self.seed), self.picks.len() as u64);
            let index = if seed == 0 { 0 } else { Fingerprint::pseudo_random(seed, depth) % count };
            self.picks.push(Pick { among, index, left: count - 1 });
            self.bind(candidate);
        }
    }

    /// The clause at `index` in the recipe, as it was tested. If looking ahead added the clause,
    /// this also gives the subtask that needs it. An unbound variable in the clause is wrapped in
    /// "there exists".
    pub fn check(&self, candidate: Candidate, index: usize) -> (Check, Option<TaskRef>) {
        let Candidate { method, recipe, state, .. } = candidate;
        let (clause, needed_by) = recipe.clause(method, index);
        let (mut clause, given) = (clause.clone(), self.locals.len() - method.free.len());
        for level in recipe.levels[self.picks.len()..].iter().rev() {
            let (free, local) = (&method.free[level.variable], (given + level.variable) as u32);
            let mut mentioned = false;
            clause.visit(&mut |expr| mentioned |= *expr == Expr::Local(local));
            if let Some(id) = free.kind.type_id().filter(|_| mentioned) {
                // No object matched. With an empty list, `check` does not try them all again.
                let sort = Sort { id, objects: Rc::new([]) };
                let binder = Binder { name: free.name.clone(), local, sort };
                clause =
                    Expr::Quantified(Box::new(Quantifier { all: false, binder, body: clause }));
            }
        }
        (clause.check(state, &self.locals), needed_by)
    }

    /// Stores the object of the latest pick in its variable's local.
    #[inline]
    fn bind(&mut self, Candidate { domain, method, recipe, .. }: Candidate) {
        let (locals, picks) = (&mut self.locals[..], &mut self.picks[..]);
        let (variable, pick) =
            (recipe.levels[picks.len() - 1].variable, &mut picks[picks.len() - 1]);
        let objects =
            pick.among.as_deref().unwrap_or_else(|| domain.objects_of(method.free[variable].kind));
        if pick.index as usize == objects.len() {
            pick.index = 0;
        }
        locals[locals.len() - method.free.len() + variable] =
            Value::Object(objects[pick.index as usize]);
    }
}
