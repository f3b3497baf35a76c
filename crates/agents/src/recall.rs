//! Recent searches, so that an agent need not repeat one that it or its fellows have just run.

use std::{cell::RefCell, rc::Rc};

use planscope_htn::{Options, Problem, Search, State};

use crate::Course;

/// A state can go in only one of these places, and takes over from whatever was there.
const PLACES: usize = 64;
/// A longer search is not kept, so that what is kept stays small.
const MAX_STEPS: u64 = 1000;

/// A search that has ended, and the plan that it found.
pub(crate) type Found = (Rc<Search>, Option<Course>);

/// With the state that it began from.
type Place = Option<(State, Found)>;

/// The same problem, options and state always give the same search. A crowd is often in the same few
/// states, so agents that share one of these plan far less. A clone shares what it holds.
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

/// `None` if a game answers for some of its facts, as it may answer differently the next time.
fn place_of(state: &State) -> Option<usize> {
    state.answers().is_none().then(|| state.digest() as usize % PLACES)
}
