//! Types, objects and the starting state.

use std::collections::{BTreeMap, BTreeSet};

use planscope_htn::{Expr, Fact, Kind, ObjectId, State, Type, TypeId, Value, Variable, VariableId};

use super::{Global, Resolver};
use crate::{
    Hddl, MAX_NESTING, Mistake, NameKind,
    htn::syntax::{self, Entry, Expression, Name},
};

impl<'a> Resolver<'a> {
    pub(super) fn declare_types(&mut self, types: &'a [syntax::Type]) {
        self.types.extend([("bool", Kind::Bool), ("number", Kind::Number)]);
        for (id, declared) in (0..).map(TypeId).zip(types) {
            // The parent must be declared first, so the hierarchy has no cycle.
            let mut parent = declared.parent.as_ref().and_then(|name| {
                let is_known = self.types.contains_key(name.text.as_str());
                if !is_known && self.mistakes.is_empty() && is_circular(declared, types) {
                    return self.fail(
                        Mistake::Hddl(Hddl::Unsupported(Hddl::CIRCULAR_TYPES.into())),
                        name.span,
                    );
                }
                self.enumerable(name)
            });
            if parent.is_some_and(|parent| self.lineage(parent).count() > MAX_NESTING as usize) {
                parent = self.fail(Mistake::TooDeep, declared.name.span);
            }
            self.parents.push(parent);
            self.domain.types.push(Type { name: declared.name.text.clone(), objects: Vec::new() });
            if self.types.insert(&declared.name.text, Kind::Object(id)).is_some() {
                self.duplicate(&declared.name);
            }
            let lineage: Vec<TypeId> = self.lineage(id).collect();
            for name in &declared.objects {
                let object = ObjectId(self.domain.objects.len() as u32);
                self.domain.objects.push(name.text.clone());
                self.declare_global(name, Global::Object(object, id));
                for &owner in &lineage {
                    self.domain[owner].objects.push(object);
                }
            }
        }
    }

    /// A type and its ancestors.
    pub(super) fn lineage(&self, id: TypeId) -> impl Iterator<Item = TypeId> {
        std::iter::successors(Some(id), |id| self.parents[id.0 as usize])
    }

    /// Looks up a type whose values can be listed, which rules out `bool` and `number`.
    pub(super) fn enumerable(&mut self, name: &Name) -> Option<TypeId> {
        match self.kind(name)? {
            Kind::Object(id) => Some(id),
            _ => self.fail(Mistake::NotEnumerable(name.text.clone()), name.span),
        }
    }

    pub(super) fn declare_state(&mut self, entries: &'a [Entry]) -> State {
        let sets_a_fact = |entry: &&Entry| {
            let is_object = |arg: &Name| {
                self.globals.contains_key(arg.text.as_str())
                    && !self.types.contains_key(arg.text.as_str())
            };
            entry.args.iter().any(is_object)
        };
        let (facts, declarations): (Vec<_>, Vec<_>) = entries.iter().partition(sets_a_fact);
        // If a name is already declared and an argument is not a type, the entry is taken for a
        // fact with a misspelt object, rather than for a second declaration.
        let mut misspelt = Vec::new();
        for entry in declarations {
            let names_no_type =
                entry.args.iter().any(|arg| !self.types.contains_key(arg.text.as_str()));
            if names_no_type && self.globals.contains_key(entry.name.text.as_str()) {
                misspelt.push(entry);
            } else {
                let variable = self.variable(entry);
                self.asked.extend(variable.filter(|_| entry.is_asked));
                self.declare_global(&entry.name, variable.map_or(Global::Broken, Global::Variable));
            }
        }
        let mut state = State::for_game(&self.domain, self.parents.clone(), self.asked.clone());
        let mut seen = BTreeSet::new();
        for entry in facts.into_iter().chain(misspelt) {
            let Some((fact, value)) = self.fact(entry) else { continue };
            if !seen.insert(fact.clone()) {
                let name = crate::Notation::new(&self.domain).fact(&fact);
                self.report(Mistake::Duplicate(name), entry.name.span);
            }
            state.set(fact, value);
        }
        state.at_version_zero()
    }

    fn declare_global(&mut self, name: &'a Name, global: Global) {
        if self.globals.contains_key(name.text.as_str()) {
            self.duplicate(name);
        } else {
            self.globals.insert(&name.text, global);
        }
    }

    fn variable(&mut self, entry: &Entry) -> Option<VariableId> {
        let parameters =
            entry.args.iter().map(|arg| self.enumerable(arg)).collect::<Option<_>>()?;
        let kind = match &entry.kind {
            Some(name) => self.kind(name)?,
            None => self.expression(&entry.value)?.1,
        };
        let default = self.constant(&entry.value, kind)?;
        let name = entry.name.text.clone();
        self.domain.variables.push(Variable { name, parameters, kind, default });
        self.spans.variables.push(entry.name.span);
        Some(VariableId(self.domain.variables.len() as u32 - 1))
    }

    pub(super) fn fact(&mut self, entry: &Entry) -> Option<(Fact, Value)> {
        let variable = match self.globals.get(entry.name.text.as_str()) {
            Some(Global::Variable(id)) => *id,
            Some(Global::Broken) => return None,
            _ => return self.fail(Mistake::Undeclared(entry.name.text.clone()), entry.name.span),
        };
        let Variable { parameters, kind, .. } = self.domain[variable].clone();
        self.arity(&entry.name, parameters.len(), entry.args.len())?;
        let mut fact = Fact::of(variable);
        for (arg, expected) in entry.args.iter().zip(parameters) {
            let Some(&Global::Object(object, found)) = self.globals.get(arg.text.as_str()) else {
                return self.unknown(NameKind::Value, arg);
            };
            self.conform(Kind::Object(found), Kind::Object(expected), arg.span)?;
            fact.args.push(object);
        }
        Some((fact, self.constant(&entry.value, kind)?))
    }

    pub(super) fn constant(&mut self, expression: &Expression, kind: Kind) -> Option<Value> {
        match self.typed(expression, kind)? {
            Expr::Value(value) => Some(value),
            _ => self.fail(Mistake::NotConstant, expression.span),
        }
    }
}

/// Whether following a type's parents leads back to it.
fn is_circular(declared: &syntax::Type, types: &[syntax::Type]) -> bool {
    let mut parents = BTreeMap::new();
    for own in types {
        parents.insert(&own.name.text, own.parent.as_ref());
    }
    let ancestors =
        std::iter::successors(declared.parent.as_ref(), |name| *parents.get(&name.text)?);
    ancestors.take(types.len()).any(|name| name.text == declared.name.text)
}
