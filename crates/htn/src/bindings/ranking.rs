//! The bindings of a method that has a preference, in the order of their scores.

use std::rc::Rc;

use crate::{Number, Preference, Value};

/// One way to bind a method's free variables, under which its condition holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scored {
    /// One object for each free variable.
    pub bound: Vec<Value>,
    /// The value of the method's preference with those objects.
    pub score: Number,
}

/// Every binding of a method that applies, with its score. They are tried best first.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    /// Copies of a search share this.
    scored: Rc<Vec<Scored>>,
    tried: usize,
}

impl Ranking {
    /// The bindings, best first. Equal scores are in the order that their objects were declared.
    pub fn scored(&self) -> &[Scored] {
        &self.scored
    }

    /// The position of the binding that is in use.
    pub fn place(&self) -> usize {
        self.tried.saturating_sub(1)
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.tried > 0
    }

    pub(super) fn add(&mut self, bound: &[Value], score: Number) {
        Rc::make_mut(&mut self.scored).push(Scored { bound: bound.to_vec(), score });
    }

    pub(super) fn has_next(&self) -> bool {
        self.tried < self.scored.len()
    }

    /// The best binding that has not been tried. There must be one, and no more may be added.
    pub(super) fn take_next(&mut self, preference: Preference) -> &[Value] {
        if !self.has_begun() {
            // Looking ahead may have found the bindings out of declaration order, so ties have to
            // be sorted too.
            let scored: &mut Vec<Scored> = Rc::make_mut(&mut self.scored);
            tiny_sort::stable::sort_by(scored, |a, b| {
                let by_score = match preference {
                    Preference::Least => a.score.cmp(&b.score),
                    Preference::Most => b.score.cmp(&a.score),
                };
                by_score.then_with(|| a.bound.cmp(&b.bound))
            });
        }
        self.tried += 1;
        &self.scored[self.place()].bound
    }
}
