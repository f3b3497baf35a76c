//! The UCT score: mean + c·√(ln parent visits / visits).

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// How well the move has done.
    pub mean: f64,
    /// How little it has been tried. Infinite if never.
    pub bonus: f64,
}

impl Score {
    #[inline]
    pub fn sum(self) -> f64 {
        self.mean + self.bonus
    }
}

/// Scores the children of one parent.
#[derive(Clone, Copy, Debug)]
pub struct Scorer {
    exploration: f64,
    log_visits: f64,
}

impl Scorer {
    #[inline]
    pub fn new(exploration: f64, parent_visits: u32) -> Self {
        // The standard library's logarithm differs in its last bit between native code and wasm.
        Self { exploration, log_visits: libm::log(parent_visits.max(1).into()) }
    }

    #[inline]
    pub fn score(self, visits: u32, total: f64) -> Score {
        if visits == 0 {
            return Score { mean: 0.0, bonus: f64::INFINITY };
        }
        let visits = f64::from(visits);
        Score { mean: total / visits, bonus: self.exploration * (self.log_visits / visits).sqrt() }
    }
}
