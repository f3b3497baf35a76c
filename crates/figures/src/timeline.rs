//! Seeks to any step of a long run, by checkpoints and replay.
//!
//! A scout runs ahead in slices to find the end, and leaves checkpoints behind. They thin out as
//! they reach a memory cap. One more stays just behind the cursor, so stepping back is cheap.

/// A deterministic run that can be copied between steps.
pub(crate) trait Machine: Clone {
    type Event;

    /// `None` once the run has ended.
    fn step(&mut self) -> Option<Self::Event>;

    /// Steps unobserved. Returns how many steps there were.
    fn skip(&mut self, steps: u64) -> u64 {
        (0..steps).take_while(|_| self.step().is_some()).count() as u64
    }

    /// Roughly the bytes that this copy takes, counting only its part of what copies share.
    fn weight(&self) -> u64;

    /// The bytes of the run itself that copies may share, and so hold at no cost.
    fn sharable(&self) -> u64 {
        0
    }

    /// The last event, if the run has ended and that is known without making it again.
    fn last_event(&self) -> Option<Self::Event> {
        None
    }
}

const MAX_CHECKPOINT_BYTES: u64 = 96 << 20;
const MAX_CHECKPOINTS: usize = 256;
/// How far behind the cursor the near checkpoint is put.
const NEAR: u64 = 128;

#[derive(Clone)]
struct Checkpoint<M> {
    step: u64,
    machine: M,
}

impl<M: Machine> Checkpoint<M> {
    fn skip_to(&mut self, step: u64) {
        self.step += self.machine.skip(step - self.step);
    }
}

pub(crate) struct Timeline<M: Machine> {
    scout: Checkpoint<M>,
    checkpoints: Vec<Checkpoint<M>>,
    spacing: u64,
    near: Checkpoint<M>,
    shown: Checkpoint<M>,
    event: Option<M::Event>,
}

impl<M: Machine> Timeline<M> {
    pub fn new(machine: M) -> Self {
        let start = Checkpoint { step: 0, machine };
        Self {
            scout: start.clone(),
            checkpoints: vec![start.clone()],
            spacing: 4096,
            near: start.clone(),
            shown: start,
            event: None,
        }
    }

    /// Lets `advance` move the scout on. It returns how many steps it made.
    pub fn explore(&mut self, advance: impl FnOnce(&mut M) -> u64) {
        self.scout.step += advance(&mut self.scout.machine);
        if self.scout.step < self.checkpoints[self.checkpoints.len() - 1].step + self.spacing {
            return;
        }
        let weight = self.scout.machine.weight();
        let held: u64 = self.checkpoints.iter().map(|kept| kept.machine.weight()).sum();
        if held + weight > MAX_CHECKPOINT_BYTES + self.scout.machine.sharable()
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
    pub fn scout(&self) -> &M {
        &self.scout.machine
    }

    /// Changes every copy of the run, in a way that must not affect the steps already explored.
    pub fn amend(&mut self, change: impl Fn(&mut M)) {
        let others = [&mut self.scout, &mut self.near, &mut self.shown];
        self.checkpoints.iter_mut().chain(others).for_each(|copy| change(&mut copy.machine));
    }

    pub fn len(&self) -> u64 {
        self.scout.step
    }

    pub fn cursor(&self) -> u64 {
        self.shown.step
    }

    /// The run at the cursor.
    pub fn shown(&self) -> &M {
        &self.shown.machine
    }

    /// The step that led to the cursor.
    pub fn event(&self) -> Option<&M::Event> {
        self.event.as_ref()
    }

    /// A copy of the run after `step` steps.
    pub fn at(&self, step: u64) -> M {
        self.copy_at(step).machine
    }

    pub fn seek(&mut self, cursor: u64) {
        let cursor = cursor.min(self.len());
        if cursor == self.cursor() {
            return;
        }
        if let Some(event) = self.scout.machine.last_event().filter(|_| cursor == self.len()) {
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
        self.shown.skip_to(before);
        self.event = (cursor > 0).then(|| self.shown.machine.step()).flatten();
        self.shown.step = cursor;
    }

    fn copy_at(&self, step: u64) -> Checkpoint<M> {
        let copies = self.checkpoints.iter().chain([&self.near, &self.shown, &self.scout]);
        let nearest = copies.filter(|copy| copy.step <= step).max_by_key(|copy| copy.step);
        let mut copy = nearest.unwrap_or(&self.checkpoints[0]).clone();
        copy.skip_to(step);
        copy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts to a million, and is heavy enough for only a few copies to fit.
    #[derive(Clone)]
    struct Counter(u64);

    impl Machine for Counter {
        type Event = u64;

        fn step(&mut self) -> Option<u64> {
            (self.0 < 1_000_000).then(|| {
                self.0 += 1;
                self.0
            })
        }

        fn weight(&self) -> u64 {
            MAX_CHECKPOINT_BYTES / 8
        }
    }

    #[test]
    fn checkpoints_thin_out_and_every_seek_lands() {
        let mut timeline = Timeline::new(Counter(0));
        for _ in 0..1001 {
            timeline.explore(|counter| counter.skip(1000));
        }
        assert!((4..=8).contains(&timeline.checkpoints.len()));
        for cursor in [999_999, 1_000_000, 5, 4, 0, 1, 500_000, 499_999, 499_700, 500_100, 0] {
            timeline.seek(cursor);
            assert_eq!(timeline.shown().0, cursor);
            assert_eq!(timeline.event().copied(), Some(cursor).filter(|&step| step > 0));
        }
    }
}
