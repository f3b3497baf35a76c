//! The values that a game gives on request, such as the length of a path.

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    fmt,
};

use crate::{Fact, Value};

type Ask = dyn Fn(&Fact) -> Option<Value>;

/// A way to ask the game for a fact's value, and the answers that it has given so far.
///
/// Each fact is asked for at most once, so a search sees one consistent world, and can be run again
/// without the game.
pub struct Answers {
    ask: Box<Ask>,
    given: RefCell<BTreeMap<Fact, Value>>,
    unanswered: OnceCell<Fact>,
    /// Always [`Self::recall_or_ask`]. It is called through this pointer so that the linker can
    /// leave its code out of a program that never makes an `Answers`.
    pub(crate) look_up: fn(&Self, Fact) -> Option<Value>,
}

impl Answers {
    /// `ask` returns `None` if the game fails to answer. After that, `ask` is not called again.
    pub fn new(ask: impl Fn(&Fact) -> Option<Value> + 'static) -> Self {
        Self {
            ask: Box::new(ask),
            given: RefCell::default(),
            unanswered: OnceCell::new(),
            look_up: Self::recall_or_ask,
        }
    }

    /// Every answer so far, in the order that their facts are declared.
    pub fn given(&self) -> Vec<(Fact, Value)> {
        self.given.borrow().iter().map(|(fact, value)| (fact.clone(), *value)).collect()
    }

    /// The fact that the game failed to answer for, if any. From then on, unanswered facts were
    /// read from the state instead, so whatever was worked out with these answers must be thrown
    /// away.
    pub fn unanswered(&self) -> Option<&Fact> {
        self.unanswered.get()
    }

    fn recall_or_ask(&self, fact: Fact) -> Option<Value> {
        let known = self.given.borrow().get(&fact).copied();
        if known.is_some() || self.unanswered().is_some() {
            return known;
        }
        let answer = (self.ask)(&fact);
        match answer {
            Some(value) => _ = self.given.borrow_mut().insert(fact, value),
            None => _ = self.unanswered.set(fact),
        }
        answer
    }
}

impl fmt::Debug for Answers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answers").field("given", &self.given).finish_non_exhaustive()
    }
}
