//! How near each method has come to being part of a plan.

use std::rc::Rc;

use super::facts::Edit;
use crate::{Domain, Event, MethodId, Plan, Search, TaskRef};

/// How near a method came to being part of a plan, from the furthest to the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    TaskOpened,
    Skipped,
    Chosen,
    Used,
}

#[derive(Clone, Debug)]
struct Approach {
    nearness: Nearness,
    /// The starting state in which it came this near.
    edits: Rc<[Edit]>,
}

#[derive(Clone, Debug)]
pub(super) struct MethodUse {
    /// For each method, its nearest approach so far. `None` until its task is reached.
    nearest: Vec<Option<Approach>>,
}

impl MethodUse {
    pub fn new(domain: &Domain) -> Self {
        Self { nearest: vec![None; domain.methods.len()] }
    }

    pub fn note_event(&mut self, event: &Event, search: &Search, edits: &Rc<[Edit]>) {
        match *event {
            Event::Open { node } => {
                if let TaskRef::Compound(task) = search.call(node).task {
                    for &method in search.methods(task) {
                        self.note(method, Nearness::TaskOpened, edits);
                    }
                }
            }
            Event::Skip { method, .. } => self.note(method, Nearness::Skipped, edits),
            Event::Choose { method, .. } => self.note(method, Nearness::Chosen, edits),
            _ => {}
        }
    }

    pub fn note_plan(&mut self, plan: &Plan, edits: &Rc<[Edit]>) {
        for (method, _) in plan.nodes().filter_map(|node| node.method) {
            self.note(method, Nearness::Used, edits);
        }
    }

    /// Each method that no plan has used, with the state in which it came nearest.
    pub fn unused(&self) -> impl Iterator<Item = (MethodId, Option<&[Edit]>)> {
        (0..).map(MethodId).zip(&self.nearest).filter_map(|(method, nearest)| match nearest {
            Some(approach) if approach.nearness == Nearness::Used => None,
            Some(approach) => Some((method, Some(&*approach.edits))),
            None => Some((method, None)),
        })
    }

    fn note(&mut self, method: MethodId, nearness: Nearness, edits: &Rc<[Edit]>) {
        let nearest = &mut self.nearest[method.0 as usize];
        let is_better_than = |known: &Approach| {
            nearness > known.nearness
                || (nearness == known.nearness && edits.len() < known.edits.len())
        };
        if nearest.as_ref().is_none_or(is_better_than) {
            *nearest = Some(Approach { nearness, edits: Rc::clone(edits) });
        }
    }
}
