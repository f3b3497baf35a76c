//! Recent searches, so that an agent need not repeat one that it or its fellows have just run.

use std::{cell::RefCell, rc::Rc};

use planscope_htn::{Options, Problem, Search, State};

use crate::Course;

/// How many searches can be kept. A state's digest chooses its place, and a new search replaces
/// whatever was there.
const PLACES: usize = 64;
/// A longer search is not kept, so that what is kept stays small.
const MAX_STEPS: u64 = 1000;

/// A search that has ended, and the plan that it found.
pub(crate) type Found = (Rc<Search>, Option<Course>);

/// A kept search, if there is one, with the state that it began from.
type Place = Option<(State, Found)>;

/// A cache of recent searches. The same problem, options and state always give the same search, and
/// a crowd is often in the same few states, so agents that share a cache plan far less. Clones
/// share one cache.
#[derive(Clone, Debug)]
pub struct Recall(Rc<RefCell<Vec<Place>>>);

impl Default for Recall {
    fn default() -> Self {
        Self(Rc::new(RefCell::new(vec![None; PLACES])))
    }
}

impl Recall {
    pub(crate) fn find(
        &self,
        problem: &Rc<Problem>,
        options: &Options,
        state: &State,
    ) -> Option<Found> {
        let places = self.0.borrow();
        let (start, found) = places[place_of(state)?].as_ref()?;
        let is_same = start == state
            && Rc::ptr_eq(found.0.problem(), problem)
            && found.0.options() == options;
        is_same.then(|| found.clone())
    }

    pub(crate) fn keep(&self, state: &State, found: &Found) {
        if let Some(place) = place_of(state).filter(|_| found.0.steps() <= MAX_STEPS) {
            self.0.borrow_mut()[place] = Some((state.clone(), found.clone()));
        }
    }
}

/// Where a search from this state is kept. `None` if the game answers for some of the state's
/// facts: it may answer differently the next time, so the search cannot be reused.
fn place_of(state: &State) -> Option<usize> {
    state.answers().is_none().then(|| state.digest() as usize % PLACES)
}
