//! Seeks to any step of a long run, by checkpoints and replay.
//!
//! One copy of the search, the scout, runs ahead in slices to find the end, and leaves checkpoints
//! behind. They thin out as they reach a memory cap. One more checkpoint stays just behind the
//! cursor, so that stepping back is cheap.

/// Tells a [`Timeline`] how to step one kind of search, which must be deterministic.
pub trait Replay {
    /// The search itself, which can be copied between steps.
    type Search: Clone;
    type Event;

    /// `None` once the search has ended.
    fn step(search: &mut Self::Search) -> Option<Self::Event>;

    /// Makes up to `steps` steps, without reporting their events. Returns how many it made.
    fn skip(search: &mut Self::Search, steps: u64) -> u64 {
        (0..steps).take_while(|_| Self::step(search).is_some()).count() as u64
    }

    /// Roughly the bytes that a copy takes, counting only its part of what copies share.
    fn weight(search: &Self::Search) -> u64;

    /// How many of the search's bytes its copies can share. The checkpoints may exceed their memory
    /// cap by this much, as the search would hold those bytes anyway.
    fn sharable(_search: &Self::Search) -> u64 {
        0
    }

    /// The last event, if the search has ended and that is known without making it again.
    fn last_event(_search: &Self::Search) -> Option<Self::Event> {
        None
    }
}

const MAX_CHECKPOINT_BYTES: u64 = 96 << 20;
const MAX_CHECKPOINTS: usize = 256;
/// How far behind the cursor the near checkpoint is put.
const NEAR: u64 = 128;

#[derive(Clone)]
struct Checkpoint<S> {
    step: u64,
    search: S,
}

/// A search that can be shown at any of its steps.
pub struct Timeline<R: Replay> {
    scout: Checkpoint<R::Search>,
    checkpoints: Vec<Checkpoint<R::Search>>,
    spacing: u64,
    near: Checkpoint<R::Search>,
    shown: Checkpoint<R::Search>,
    event: Option<R::Event>,
}

impl<R: Replay> Timeline<R> {
    /// A timeline at step 0, with nothing explored yet.
    pub fn new(search: R::Search) -> Self {
        let start = Checkpoint { step: 0, search };
        Self {
            scout: start.clone(),
            checkpoints: vec![start.clone()],
            spacing: 4096,
            near: start.clone(),
            shown: start,
            event: None,
        }
    }

    /// Lets `advance` move the scout on, and leaves a checkpoint if one is due. `advance` must
    /// return how many steps it made.
    pub fn explore(&mut self, advance: impl FnOnce(&mut R::Search) -> u64) {
        self.scout.step += advance(&mut self.scout.search);
        if self.scout.step < self.checkpoints[self.checkpoints.len() - 1].step + self.spacing {
            return;
        }
        let weight = R::weight(&self.scout.search);
        let held: u64 = self.checkpoints.iter().map(|kept| R::weight(&kept.search)).sum();
        if held + weight > MAX_CHECKPOINT_BYTES + R::sharable(&self.scout.search)
            || self.checkpoints.len() == MAX_CHECKPOINTS
        {
            let mut keep = [true, false].into_iter().cycle();
            self.checkpoints.retain(|_| keep.next() == Some(true));
            self.spacing = self.spacing.saturating_mul(2).min(self.scout.step);
        } else {
            self.checkpoints.push(self.scout.clone());
        }
    }

    /// The run as far as it has been explored.
    pub fn scout(&self) -> &R::Search {
        &self.scout.search
    }

    /// Changes every copy of the run, in a way that must not affect the steps already explored.
    pub fn amend(&mut self, change: impl Fn(&mut R::Search)) {
        let others = [&mut self.scout, &mut self.near, &mut self.shown];
        self.checkpoints.iter_mut().chain(others).for_each(|copy| change(&mut copy.search));
    }

    /// The steps that have been explored.
    pub fn last_step(&self) -> u64 {
        self.scout.step
    }

    /// The step on show.
    pub fn cursor(&self) -> u64 {
        self.shown.step
    }

    /// The run at the cursor.
    pub fn shown(&self) -> &R::Search {
        &self.shown.search
    }

    /// The step that led to the cursor.
    pub fn event(&self) -> Option<&R::Event> {
        self.event.as_ref()
    }

    /// A copy of the run after `step` steps.
    pub fn at(&self, step: u64) -> R::Search {
        self.copy_at(step).search
    }

    /// Shows this step, or the last that has been explored if that is earlier.
    pub fn seek(&mut self, cursor: u64) {
        let cursor = cursor.min(self.last_step());
        if cursor == self.cursor() {
            return;
        }
        if let Some(event) =
            R::last_event(&self.scout.search).filter(|_| cursor == self.last_step())
        {
            (self.shown, self.event) = (self.scout.clone(), Some(event));
            return;
        }
        let before = cursor.saturating_sub(1);
        if !(self.cursor()..self.cursor() + NEAR).contains(&before) || cursor == 0 {
            if !(self.near.step..self.near.step + 2 * NEAR).contains(&before) {
                self.near = self.copy_at(before.saturating_sub(NEAR));
            }
            self.shown = self.near.clone();
        }
        Self::skip_to(&mut self.shown, before);
        self.event = (cursor > 0).then(|| R::step(&mut self.shown.search)).flatten();
        self.shown.step = cursor;
    }

    fn skip_to(copy: &mut Checkpoint<R::Search>, step: u64) {
        copy.step += R::skip(&mut copy.search, step - copy.step);
    }

    fn copy_at(&self, step: u64) -> Checkpoint<R::Search> {
        let copies = self.checkpoints.iter().chain([&self.near, &self.shown, &self.scout]);
        let nearest = copies.filter(|copy| copy.step <= step).max_by_key(|copy| copy.step);
        let mut copy = nearest.unwrap_or(&self.checkpoints[0]).clone();
        Self::skip_to(&mut copy, step);
        copy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts to a million, and is heavy enough for only a few copies to fit.
    #[derive(Clone)]
    struct Counter(u64);

    impl Replay for Counter {
        type Search = Self;
        type Event = u64;

        fn step(counter: &mut Self) -> Option<u64> {
            (counter.0 < 1_000_000).then(|| {
                counter.0 += 1;
                counter.0
            })
        }

        fn weight(_: &Self) -> u64 {
            MAX_CHECKPOINT_BYTES / 8
        }
    }

    #[test]
    fn checkpoints_thin_out_and_every_seek_lands() {
        let mut timeline = Timeline::<Counter>::new(Counter(0));
        for _ in 0..1001 {
            timeline.explore(|counter| Counter::skip(counter, 1000));
        }
        assert!((4..=8).contains(&timeline.checkpoints.len()));
        for cursor in [999_999, 1_000_000, 5, 4, 0, 1, 500_000, 499_999, 499_700, 500_100, 0] {
            timeline.seek(cursor);
            assert_eq!(timeline.shown().0, cursor);
            assert_eq!(timeline.event().copied(), Some(cursor).filter(|&step| step > 0));
        }
    }
}
