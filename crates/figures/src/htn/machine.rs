//! The HTN search, as a timeline steps and copies it.

use planscope_htn::{Event, Search};

use crate::timeline::Machine;

impl Machine for Search {
    type Event = Event;

    fn step(&mut self) -> Option<Event> {
        let mut event = None;
        self.step(&mut event);
        event
    }

    fn skip(&mut self, steps: u64) -> u64 {
        (0..steps).take_while(|_| self.step(&mut ())).count() as u64
    }

    fn weight(&self) -> u64 {
        self.share()
    }

    fn sharable(&self) -> u64 {
        self.memory()
    }

    fn last_event(&self) -> Option<Event> {
        self.result().map(|_| Event::Finish)
    }
}
