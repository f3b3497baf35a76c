//! Tells a timeline how to step through an HTN search, and how much memory a copy of it takes.

use planscope_figure::Replay;
use planscope_htn::{Event, Search};

pub(crate) struct HtnReplay;

impl Replay for HtnReplay {
    type Search = Search;
    type Event = Event;

    fn step(search: &mut Search) -> Option<Event> {
        let mut event = None;
        search.step(&mut event);
        event
    }

    fn skip(search: &mut Search, steps: u64) -> u64 {
        search.skip(steps)
    }

    fn weight(search: &Search) -> u64 {
        search.share()
    }

    fn sharable(search: &Search) -> u64 {
        search.memory()
    }

    fn last_event(search: &Search) -> Option<Event> {
        search.result().map(|_| Event::Finish)
    }
}
