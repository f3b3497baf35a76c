//! Finds the objects that a variable can stand for by matching one clause against the state.

use std::{cell::OnceCell, rc::Rc};

use rustc_hash::FxHashMap;

use crate::{
    Domain, Method, ObjectId, State, TypeId, Value, VariableId,
    foresight::{Effects, Literal, Relation, Term},
    table::Args,
};

/// What one argument of a clause is, at the moment that a variable is being bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Role {
    /// An object, or a variable that is already bound.
    Known,
    /// The variable that is being bound.
    Wanted,
    /// A variable that will be bound later.
    Open,
}

/// Maps the objects in a clause's known arguments to the objects that the wanted variable can be.
/// It is only ever looked up, so hash order cannot affect a trace.
type Index = FxHashMap<Args, Rc<[ObjectId]>>;

/// One clause, used as a query that lists the objects for a variable.
#[derive(Debug)]
pub(super) struct Source {
    pub clause: usize,
    /// The state variable to match, or `None` if the clause is an equality.
    variable: Option<VariableId>,
    roles: Vec<Role>,
    known: Vec<Term>,
    wanted: TypeId,
    /// Only facts that never change have an index. It is built when first used.
    index: Option<Rc<OnceCell<Index>>>,
}

/// Makes the [`Source`]s of one search, and lets those that ask the same query share an index.
pub(crate) struct Sources<'a> {
    pub domain: &'a Domain,
    state: &'a State,
    effects: &'a Effects,
    indexes: FxHashMap<(VariableId, Vec<Role>, TypeId), Rc<OnceCell<Index>>>,
}

fn role(term: Term, wanted: u32, known: &[bool]) -> Role {
    match term {
        Term::Local(local) if local == wanted => Role::Wanted,
        Term::Local(local) if !known[local as usize] => Role::Open,
        _ => Role::Known,
    }
}

impl<'a> Sources<'a> {
    pub fn new(domain: &'a Domain, state: &'a State, effects: &'a Effects) -> Self {
        Self { domain, state, effects, indexes: FxHashMap::default() }
    }

    /// About how many objects the literal allows for `local`. `None` if the literal cannot be used
    /// to list them.
    pub(super) fn estimate(
        &self,
        method: &Method,
        literal: &Literal,
        local: u32,
        known: &[bool],
    ) -> Option<u64> {
        let is_known = |term: Term| role(term, local, known) == Role::Known;
        match literal.relation {
            Relation::Same if literal.truth => {
                literal.terms.iter().copied().any(is_known).then_some(0)
            }
            // The facts that a game answers for are not in the state, so they cannot be listed.
            Relation::Fact(id)
                if literal.truth
                    && self.domain[id].default == Value::Bool(false)
                    && !self.state.is_asked(id) =>
            {
                let places = literal.terms.iter().zip(&self.domain[id].parameters);
                let spread = places
                    .filter(|(term, _)| is_known(**term))
                    .map(|(_, &own)| self.domain[own].objects.len());
                let facts = spread
                    .fold(self.state.count(id), |facts, objects| facts.div_ceil(objects.max(1)));
                Some(facts.min(self.domain.objects_of(self.domain.local(method, local).kind).len())
                    as u64)
            }
            _ => None,
        }
    }

    pub(super) fn source(
        &mut self,
        method: &Method,
        clause: usize,
        literal: &Literal,
        local: u32,
        known: &[bool],
    ) -> Source {
        let roles: Vec<Role> = literal.terms.iter().map(|&term| role(term, local, known)).collect();
        let wanted = self.domain.local(method, local).kind.type_id().unwrap_or(TypeId(0));
        let variable = if let Relation::Fact(id) = literal.relation { Some(id) } else { None };
        let is_fixed = [false, true]
            .iter()
            .all(|&truth| self.effects.is_beyond_any_action(&Literal { truth, ..literal.clone() }));
        // If only the last argument is unknown, the matching facts are already next to each other
        // in the state, so they need no index.
        let are_adjacent = roles.iter().rev().skip(1).all(|&role| role == Role::Known);
        let index = variable
            .filter(|_| is_fixed && !are_adjacent)
            .map(|id| Rc::clone(self.indexes.entry((id, roles.clone(), wanted)).or_default()));
        let known = with_role(&literal.terms, &roles, Role::Known).collect();
        Source { clause, variable, roles, known, wanted, index }
    }
}

fn with_role<T: Copy>(items: &[T], roles: &[Role], kind: Role) -> impl Iterator<Item = T> {
    items.iter().zip(roles).filter(move |(_, role)| **role == kind).map(|(item, _)| *item)
}

impl Source {
    /// The objects that the clause allows, in declaration order. `None` if there are none.
    pub fn candidates(
        &self,
        domain: &Domain,
        state: &State,
        locals: &[Value],
    ) -> Option<Rc<[ObjectId]>> {
        let object = |term: &Term| match *term {
            Term::Local(local) => locals[local as usize].object(),
            Term::Object(object) => Some(object),
            Term::Any(_) => None,
        };
        let known: Args = self.known.iter().map(object).collect::<Option<_>>()?;
        let Some(variable) = self.variable else { return self.of_type(domain, known.into_vec()) };
        if let Some(index) = &self.index {
            return index
                .get_or_init(|| self.build_index(domain, state, variable))
                .get(&known)
                .cloned();
        }
        let leading = self.roles.iter().take_while(|&&role| role == Role::Known).count();
        let matching = state
            .starting_with(variable, &known[..leading])
            .filter(|args| with_role(args, &self.roles, Role::Known).eq(known.iter().copied()));
        self.of_type(domain, matching.filter_map(|args| self.wanted_in(&args)).collect())
    }

    fn wanted_in(&self, args: &[ObjectId]) -> Option<ObjectId> {
        with_role(args, &self.roles, Role::Wanted).next()
    }

    fn of_type(&self, domain: &Domain, mut objects: Vec<ObjectId>) -> Option<Rc<[ObjectId]>> {
        tiny_sort::stable::sort(&mut objects);
        objects.dedup();
        objects.retain(|&object| domain[self.wanted].contains(object));
        (!objects.is_empty()).then(|| objects.into())
    }

    fn build_index(&self, domain: &Domain, state: &State, variable: VariableId) -> Index {
        let mut found: FxHashMap<Args, Vec<ObjectId>> = FxHashMap::default();
        for args in state.starting_with(variable, &[]) {
            let key = with_role(&args, &self.roles, Role::Known).collect();
            found.entry(key).or_default().extend(self.wanted_in(&args));
        }
        found
            .into_iter()
            .filter_map(|(key, objects)| Some((key, self.of_type(domain, objects)?)))
            .collect()
    }
}
