//! The scores that selection compares.
//!
//! ```text
//! UCT     mean + c·√(ln parent visits / visits)
//! PUCT    mean + c·prior·√(parent visits) / (1 + visits)
//! ```

use std::sync::LazyLock;

use crate::Child;

/// The bonus is c × √(ln parent visits) × 1/√visits. Working out those two factors would take a
/// third of a search's time, and nearly every count is small, so the small ones are in a table.
static SMALL_FACTORS: LazyLock<Vec<Factors>> =
    LazyLock::new(|| (0..2048).map(Factors::of).collect());

#[derive(Clone, Copy, Debug)]
struct Factors {
    as_parent: f64,
    as_child: f64,
}

impl Factors {
    fn of(visits: u32) -> Self {
        let visits = f64::from(visits.max(1));
        // The standard library's logarithm differs in its last bit between native code and wasm.
        Self { as_parent: libm::log(visits).sqrt(), as_child: 1.0 / visits.sqrt() }
    }
}

/// The two parts of a child's score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// How well the move has done.
    pub mean: f64,
    /// How little it has been tried. Under UCT it is infinite if never.
    pub bonus: f64,
}

impl Score {
    /// The score that selection compares.
    #[inline]
    pub fn sum(self) -> f64 {
        self.mean + self.bonus
    }
}

/// Scores the children of one parent.
#[derive(Clone, Copy, Debug)]
pub struct Scorer {
    /// The bonus of a child with one visit.
    scale: f64,
    known: &'static [Factors],
}

impl Scorer {
    /// For a parent with this many visits. `exploration` is the c of the formula.
    #[inline]
    pub fn new(exploration: f64, parent_visits: u32) -> Self {
        let known = SMALL_FACTORS.as_slice();
        let factor = known
            .get(parent_visits as usize)
            .map_or_else(|| Factors::of(parent_visits).as_parent, |small| small.as_parent);
        Self { scale: exploration * factor, known }
    }

    /// The score of each of the root's moves.
    pub fn score_each(self, children: &[Child]) -> Vec<Score> {
        children.iter().map(|child| self.score(child.visits, child.total)).collect()
    }

    /// The score of a child whose rewards add up to `total`.
    #[inline]
    pub fn score(self, visits: u32, total: f64) -> Score {
        if visits == 0 {
            return Score { mean: 0.0, bonus: f64::INFINITY };
        }
        // The formula here repeats `Factors::of(visits).as_child` on purpose, and must agree with
        // it. Calling that would also take a logarithm, which a child has no use for.
        let factor = self
            .known
            .get(visits as usize)
            .map_or_else(|| 1.0 / f64::from(visits).sqrt(), |small| small.as_child);
        Score { mean: total / f64::from(visits), bonus: self.scale * factor }
    }
}

/// Scores the moves of one parent by PUCT.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PriorScorer {
    /// The bonus of an untried move with a prior of 1.
    scale: f64,
}

impl PriorScorer {
    /// Until a move has been tried, it is taken to be as good as a draw.
    const UNTRIED_MEAN: f64 = 0.5;

    pub fn new(exploration: f64, parent_visits: u32) -> Self {
        // Counting at least one visit lets the priors decide the very first choice.
        Self { scale: exploration * f64::from(parent_visits.max(1)).sqrt() }
    }

    #[inline]
    pub fn score(self, prior: f64, visits: u32, total: f64) -> Score {
        let mean = if visits == 0 { Self::UNTRIED_MEAN } else { total / f64::from(visits) };
        Score { mean, bonus: self.scale * prior / (1.0 + f64::from(visits)) }
    }
}
