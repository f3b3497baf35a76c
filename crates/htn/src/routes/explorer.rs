//! Decides which item of a chart to work on next.

use std::{cmp::Reverse, collections::BinaryHeap, rc::Rc};

use super::{
    Work,
    chart::{Chart, ItemId, StateId, VisitId},
    distance::{Distances, OUT_OF_REACH, Relaxation},
    grammar::Grammar,
};

const WORK_PER_QUEUED_ITEM: Work = 10;

/// What an explorer works on first. None of these is best on every problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Priority {
    /// The fewest actions so far. It finds a shortest route, but only in a small problem.
    Shortest,
    /// The fewest actions so far and still to come, by the [estimate](super::distance). The
    /// estimate is weighted by `halves / 2`. A greater weight finds a route sooner, and a smaller
    /// one finds a shorter route.
    Nearest { halves: u64 },
    /// The most of the problem's own tasks done, and then the fewest tasks begun and unfinished.
    /// This is like passes of growing depth, but repeats no work, and needs no estimate.
    Shallowest,
    /// The task that was begun or resumed last, and within it the fewest actions. Like depth-first
    /// search, it returns to earlier tasks only when it has to, which suits long plans. Within one
    /// task that loops, it still tries the fewest actions first.
    Latest,
}

impl Priority {
    /// Those that a route finder begins with.
    pub const FIRST: [Self; 4] =
        [Self::Shortest, Self::Nearest { halves: 4 }, Self::Shallowest, Self::Latest];

    /// The priority with which to look for a shorter route, after this one has found a route.
    fn successor(self) -> Option<Self> {
        match self {
            Self::Nearest { halves: halves @ 2.. } => Some(Self::Nearest { halves: halves / 2 }),
            _ => None,
        }
    }
}

pub(super) enum Progress {
    Searching,
    /// This item is a plan.
    Found(ItemId),
    TriedEverything,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// The lowest goes first. What the two numbers are depends on the [`Priority`].
    rank: Reverse<(u64, u64)>,
    /// Rises with each item that is queued. Among items of one rank, the latest goes first.
    arrival: u64,
    item: ItemId,
}

pub(super) struct Explorer {
    pub priority: Priority,
    pub chart: Chart,
    pub work_so_far: Work,
    queue: BinaryHeap<Queued>,
    queued: u64,
    /// The item that was expanded last, from which the chart's fresh items came.
    parent: Option<Queued>,
    /// Whether `parent` led to just one item. With nothing to choose between, a new estimate is not
    /// worth its cost, so the item inherits its parent's.
    has_only_child: bool,
    expansions: u64,
    relaxation: Rc<Relaxation>,
    /// The distances from the state that `measured` names.
    distances: Distances,
    measured: Option<StateId>,
    /// The latest result of [`Self::distance_after`], with its visit. It is cleared when
    /// `distances` changes.
    after_visit: Option<(VisitId, u64)>,
}

impl Explorer {
    pub fn new(priority: Priority, grammar: &Rc<Grammar>, relaxation: &Rc<Relaxation>) -> Self {
        Self {
            priority,
            chart: Chart::new(Rc::clone(grammar)),
            work_so_far: 0,
            queue: BinaryHeap::new(),
            queued: 0,
            parent: None,
            has_only_child: false,
            expansions: 0,
            relaxation: Rc::clone(relaxation),
            distances: Distances::default(),
            measured: None,
            after_visit: None,
        }
    }

    /// Looks for a plan with fewer actions than `limit`, until the chart has counted this much
    /// work.
    pub fn explore(&mut self, work: Work, limit: usize) -> Progress {
        while self.chart.work < work {
            self.chart.work += WORK_PER_QUEUED_ITEM;
            if let Some(item) = self.chart.fresh.pop() {
                self.enqueue(item);
                continue;
            }
            let Some(next @ Queued { item, .. }) = self.queue.pop() else {
                return Progress::TriedEverything;
            };
            if self.chart.is_expanded(item) || self.chart.actions_so_far(item) as usize >= limit {
                continue;
            }
            if self.chart.is_plan(item) {
                return Progress::Found(item);
            }
            self.chart.expand(item);
            (self.parent, self.has_only_child) = (Some(next), self.chart.fresh.len() == 1);
            self.expansions += 1;
        }
        Progress::Searching
    }

    /// The factor by which its work is multiplied when the explorers take turns. Those that seldom
    /// succeed in a large problem have a higher one, and so get less of the time.
    pub fn handicap(&self) -> Work {
        match self.priority {
            Priority::Shortest => 4,
            Priority::Nearest { .. } if self.relaxation.is_large() => 2,
            _ => 1,
        }
    }

    /// The explorer that takes its place once it has found a route.
    pub fn successor(&self) -> Option<Self> {
        let fresh = Self::new(self.priority.successor()?, self.chart.grammar(), &self.relaxation);
        Some(Self { work_so_far: self.work_so_far, ..fresh })
    }

    pub fn bytes(&self) -> u64 {
        self.chart.bytes + self.queue.len() as u64 * 64
    }

    fn enqueue(&mut self, item: ItemId) {
        let actions = u64::from(self.chart.actions_so_far(item));
        let rank = match self.priority {
            Priority::Shortest => (actions, 0),
            Priority::Nearest { halves } => {
                let inherited = self.parent.filter(|_| self.has_only_child).map(|own| own.rank.0.1);
                let Some(left) = inherited.or_else(|| self.estimate(item)) else { return };
                (2 * actions + halves * left, left)
            }
            Priority::Shallowest => {
                let (tasks_left, depth) = self.chart.standing(item);
                (tasks_left.into(), depth.into())
            }
            Priority::Latest => {
                let same_stretch = self.parent.filter(|_| !self.chart.begins_or_resumes(item));
                (same_stretch.map_or(u64::MAX - self.expansions, |own| own.rank.0.0), actions)
            }
        };
        self.queued += 1;
        self.queue.push(Queued { rank: Reverse(rank), arrival: self.queued, item });
    }

    /// An estimate of how many actions are still to come after an item. `None` if its visit can
    /// never end.
    fn estimate(&mut self, id: ItemId) -> Option<u64> {
        let item = *self.chart.item(id);
        if self.measured != Some(item.state) {
            let work = self.distances.measure(&self.relaxation, self.chart.unpack(item.state));
            self.chart.work += work;
            (self.measured, self.after_visit) = (Some(item.state), None);
        }
        let own = Some(self.distances.of(item.to_do)).filter(|&own| own != OUT_OF_REACH)?;
        Some(u64::from(own) + self.distance_after(item.visit))
    }

    /// The estimated actions from the end of a visit to the end of the plan, along the path by
    /// which the visit was first reached. If that path is out of reach, the item goes to the back
    /// of the queue. It is not dropped, as other rules may wait for the same visit.
    fn distance_after(&mut self, visit: VisitId) -> u64 {
        if let Some((_, known)) = self.after_visit.filter(|known| known.0 == visit) {
            return known;
        }
        let (mut sum, mut depth) = (0, 0);
        for symbol in self.chart.to_do_after(visit) {
            (sum, depth) = (sum + u64::from(self.distances.of(symbol)), depth + 1);
        }
        self.chart.work += depth;
        self.after_visit = Some((visit, sum));
        sum
    }
}
