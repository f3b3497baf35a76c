//! Types and their parents, and what is doubtful about how they are declared or used.

use std::cell::{Cell, RefCell};

use planscope_htn::{Expr, Type, TypeId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Definition, Read, Reader,
    conditions::Locals,
    forms::{Form, typed_groups},
};
use crate::{Diagnostic, Hddl, Mistake, NameKind, Span};

/// The type of whatever is declared without one.
pub(super) const OBJECT: TypeId = TypeId(0);
/// A limit on the types and objects that are visited in checking the types of arguments. Beyond it,
/// any two types that have not been compared are assumed to overlap.
const MAX_COMPARING_WORK: usize = 10_000_000;

#[derive(Default)]
pub(super) struct Hierarchy {
    /// For each type, its parents.
    pub parents: Vec<Vec<TypeId>>,
    children: Vec<Vec<TypeId>>,
    /// Usually every type descends from `object`. A domain that gives `object` a parent has made it
    /// an ordinary type, which has only the subtypes that are declared.
    pub object_is_root: bool,
    overlaps: RefCell<FxHashMap<(TypeId, TypeId), bool>>,
    work: Cell<usize>,
}

impl Reader {
    /// Naming a type as a parent declares it, and declaring it again gives it another parent.
    pub(super) fn declare_types(&mut self, domain: Definition) {
        self.add_type("object");
        let mut links: Vec<(TypeId, TypeId, Span)> = Vec::new();
        self.each(domain.contents(":types"), |reader, items| {
            for (names, parent) in typed_groups(items)? {
                let parent = parent.map(|parent| reader.add_type(parent.text()));
                for name in names {
                    let id = reader.add_type(name.as_name()?.text());
                    let link = parent.filter(|&parent| (id, parent) != (OBJECT, OBJECT));
                    links.extend(link.map(|parent| (id, parent, name.span)));
                }
            }
            Ok(())
        });
        let (count, hierarchy) = (self.domain.types.len(), &mut self.hierarchy);
        hierarchy.object_is_root = links.iter().all(|&(id, ..)| id != OBJECT);
        hierarchy.parents = vec![Vec::from_iter(hierarchy.object_is_root.then_some(OBJECT)); count];
        hierarchy.children = vec![Vec::new(); count];
        for &(id, parent, _) in &links {
            hierarchy.parents[id.0 as usize].push(parent);
            hierarchy.children[parent.0 as usize].push(id);
        }
        if let Some(span) = link_in_circle(&links, count) {
            self.doubt(Hddl::Unsupported(Hddl::CIRCULAR_TYPES.into()).at(span));
        }
    }

    fn add_type(&mut self, name: &str) -> TypeId {
        self.types.get(name).unwrap_or_else(|| {
            let id = TypeId(self.domain.types.len() as u32);
            self.types.insert(name, id);
            self.domain.types.push(Type { name: name.into(), objects: Vec::new() });
            id
        })
    }

    pub(super) fn type_named(&self, name: Option<&Form>) -> Read<TypeId> {
        name.map_or(Ok(OBJECT), |name| self.types.find(name, NameKind::Type))
    }

    pub(super) fn not_of_type(&self, name: &Form, kind: TypeId) -> Diagnostic {
        Hddl::NotOfType { name: name.shown(), kind: self.domain[kind].name.clone() }.at(name.span)
    }

    /// Warns of an argument that can never be of the `wanted` type, as when two have been swapped.
    pub(super) fn check_type(&self, form: &Form, term: &Expr, wanted: TypeId, locals: &Locals) {
        let name = |id: TypeId| self.domain[id].name.clone();
        match (term, locals.names.get(form.text())) {
            (Expr::Value(Value::Object(object)), _) if !self.domain[wanted].contains(*object) => {
                self.doubt(self.not_of_type(form, wanted));
            }
            (Expr::Local(_), Some((_, own))) if !self.can_overlap(own, wanted) => {
                let (expected, found) = (name(wanted), name(own));
                self.doubt(Mistake::WrongType { expected, found }.at(form.span));
            }
            _ => {}
        }
    }

    /// Whether two types have a subtype or an object in common.
    fn can_overlap(&self, a: TypeId, b: TypeId) -> bool {
        let hierarchy = &self.hierarchy;
        if a == b || hierarchy.object_is_root && (a == OBJECT || b == OBJECT) {
            return true;
        }
        *hierarchy.overlaps.borrow_mut().entry((a, b)).or_insert_with(|| {
            if hierarchy.work.get() > MAX_COMPARING_WORK {
                return true;
            }
            let objects = &self.domain[a].objects;
            hierarchy.work.update(|work| work + objects.len());
            !hierarchy.with_subtypes(a).is_disjoint(&hierarchy.with_subtypes(b))
                || objects.iter().any(|&object| self.domain[b].contains(object))
        })
    }
}

impl Hierarchy {
    fn with_subtypes(&self, id: TypeId) -> FxHashSet<TypeId> {
        let (mut found, mut pending) = (FxHashSet::default(), vec![id]);
        while let Some(id) = pending.pop() {
            self.work.update(|work| work + 1);
            if found.insert(id) {
                pending.extend(&self.children[id.0 as usize]);
            }
        }
        found
    }
}

/// Where a type is given a parent that leads back to it, if any is.
fn link_in_circle(links: &[(TypeId, TypeId, Span)], types: usize) -> Option<Span> {
    #[derive(Clone, Copy, PartialEq)]
    enum Mark {
        Unseen,
        OnPath,
        Done,
    }
    let (mut marks, mut untried) = (vec![Mark::Unseen; types], vec![Vec::new(); types]);
    for &(id, parent, span) in links {
        untried[id.0 as usize].push((parent.0 as usize, span));
    }
    for first in 0..types {
        let mut path = vec![first];
        while let Some(&id) = path.last() {
            marks[id] = Mark::OnPath;
            match untried[id].pop() {
                Some((parent, span)) if marks[parent] == Mark::OnPath => return Some(span),
                Some((parent, _)) => path.extend((marks[parent] == Mark::Unseen).then_some(parent)),
                None => {
                    marks[id] = Mark::Done;
                    path.pop();
                }
            }
        }
    }
    None
}
