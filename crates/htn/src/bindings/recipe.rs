//! The order in which a method's free variables are bound, where each finds its objects, and when
//! each clause is tested.

use super::source::{Source, Sources};
use crate::{
    BinaryOp, Domain, Expr, Method, TaskRef,
    foresight::{Foreseen, Literal, Term},
};

/// The work of choosing an order is the square of the number of variables, times the number of
/// clauses. If it would be more than this, the variables are bound in declaration order.
const MAX_ORDERING_WORK: usize = 1_000_000;

/// The binding of one free variable.
#[derive(Debug)]
pub(super) struct Level {
    /// Its position among the method's free variables.
    pub variable: usize,
    /// Where to find its objects. With `None`, every object of its type is tried.
    pub source: Option<Source>,
}

/// How to bind and test one method. Its own clauses are numbered first, and then the `foreseen`
/// ones, which looking ahead has found that its subtasks need.
#[derive(Debug)]
pub(crate) struct Recipe {
    pub(super) levels: Vec<Level>,
    /// `stages[n]` has the clauses to test once `n` variables are bound.
    pub(super) stages: Vec<Vec<usize>>,
    pub foreseen: Vec<Foreseen>,
}

impl Recipe {
    /// A recipe that binds the variables in declaration order, and tries every object of each one's
    /// type.
    pub fn enumerating(domain: &Domain, method: &Method) -> Self {
        let levels = (0..method.free.len()).map(|variable| Level { variable, source: None });
        Self::staged(domain, method, levels.collect(), Vec::new(), |_| true)
    }

    /// A recipe that binds the most constrained variable first. Where it can, it tries only the
    /// objects for which some clause matches the state.
    pub fn matching(method: &Method, foreseen: Vec<Foreseen>, sources: &mut Sources) -> Self {
        let domain = sources.domain;
        let clauses = method.condition().iter().chain(foreseen.iter().map(|need| &need.clause));
        let literals: Vec<(usize, Literal)> = clauses
            .enumerate()
            .filter_map(|(index, clause)| Some((index, Literal::of(clause)?)))
            .collect();
        let (given, free) = (domain[method.task].parameters.len(), method.free.len());
        if free.saturating_mul(free).saturating_mul(literals.len().max(1)) > MAX_ORDERING_WORK {
            return Self::enumerating(domain, method);
        }
        let mut known: Vec<bool> = (0..given + free).map(|local| local < given).collect();
        let mut levels = Vec::new();
        loop {
            let rated = |variable: usize| {
                let local = (given + variable) as u32;
                let about =
                    || literals.iter().filter(|(_, own)| own.terms.contains(&Term::Local(local)));
                let narrowest = about()
                    .filter_map(|(clause, own)| {
                        Some((sources.estimate(method, own, local, &known)?, *clause, own))
                    })
                    .min_by_key(|found| found.0);
                let objects = domain.objects_of(method.free[variable].kind).len() as u64;
                // A variable that no clause mentions cannot fail, so it is bound last.
                let rank = (about().next().is_none(), narrowest.map_or(objects, |found| found.0));
                (rank, variable, narrowest)
            };
            let open = (0..free).filter(|variable| !known[given + variable]);
            let Some((_, variable, narrowest)) = open.map(rated).min_by_key(|rated| rated.0) else {
                return Self::staged(domain, method, levels, foreseen, can_fault);
            };
            let local = (given + variable) as u32;
            let source = narrowest
                .map(|(_, clause, own)| sources.source(method, clause, own, local, &known));
            levels.push(Level { variable, source });
            known[given + variable] = true;
        }
    }

    /// Tests each clause as soon as its variables are bound. A clause for which `keeps_its_order`
    /// holds also waits for every clause before it, as `n > 0 and total / n > 2` requires.
    fn staged(
        domain: &Domain,
        method: &Method,
        levels: Vec<Level>,
        foreseen: Vec<Foreseen>,
        keeps_its_order: fn(&Expr) -> bool,
    ) -> Self {
        let given = domain[method.task].parameters.len();
        let mut stage_of = vec![0; given + levels.len()];
        for (stage, level) in (1..).zip(&levels) {
            stage_of[given + level.variable] = stage;
        }
        let (mut stages, mut latest) = (vec![Vec::new(); levels.len() + 1], 0);
        let clauses = method.condition().iter().chain(foreseen.iter().map(|need| &need.clause));
        for (index, clause) in clauses.enumerate() {
            let mut stage = if keeps_its_order(clause) { latest } else { 0 };
            clause.visit(&mut |expr| {
                if let Expr::Local(local) = expr {
                    stage = stage.max(stage_of.get(*local as usize).copied().unwrap_or(0));
                }
            });
            latest = latest.max(stage);
            stages[stage].push(index);
        }
        Self { levels, stages, foreseen }
    }

    /// The clause with this number. If looking ahead added it, also the subtask that needs it.
    pub(crate) fn clause<'a>(
        &'a self,
        method: &'a Method,
        index: usize,
    ) -> (&'a Expr, Option<TaskRef>) {
        match index.checked_sub(method.condition().len()) {
            None => (&method.when[index], None),
            Some(index) => (&self.foreseen[index].clause, Some(self.foreseen[index].needed_by)),
        }
    }
}

fn can_fault(clause: &Expr) -> bool {
    use BinaryOp::{Add, Divide, Multiply, Subtract};
    let mut found = false;
    clause.visit(&mut |expr| {
        found |= matches!(expr, Expr::Binary(Add | Subtract | Multiply | Divide, _));
    });
    found
}
