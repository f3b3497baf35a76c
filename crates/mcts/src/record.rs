//! The result of a search, and what is needed to run it again.

use std::cmp::Ordering;

use crate::{Action, FinalRule, Proof, Settings};

/// With the root position, this reproduces the search.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// `iterations` is the budget that was spent, whatever was allowed.
    pub settings: Settings,
    /// Visits that the root brought from an earlier search.
    pub inherited: u32,
    /// Every legal root move, in order.
    pub children: Vec<Child>,
    /// `None` while the search is still going.
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Child {
    pub action: Action,
    pub visits: u32,
    pub total: f64,
    pub proof: Option<Proof>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    BudgetSpent,
    OnlyMove,
    /// The game is over, or it is not a player's turn.
    NoMove,
    Solved,
    MemoryFull,
}

impl Child {
    /// 0 before the first visit.
    pub fn mean(&self) -> f64 {
        self.total / f64::from(self.visits.max(1))
    }

    fn compare(&self, other: &Self, rule: FinalRule) -> Ordering {
        let standing = |child: &Self| (child.proof.unwrap_or(Proof::Draw), child.visits > 0);
        let (visits, mean) = (self.visits.cmp(&other.visits), self.mean().total_cmp(&other.mean()));
        standing(self).cmp(&standing(other)).then(match rule {
            FinalRule::MostVisits => visits.then(mean),
            FinalRule::BestMean => mean.then(visits),
        })
    }
}

impl Record {
    /// The move to play, by the search's own final rule.
    pub fn best(&self) -> Option<&Child> {
        self.best_by(self.settings.final_rule)
    }

    /// A proven win comes first and a proven loss last. Ties go to the earlier move.
    pub fn best_by(&self, rule: FinalRule) -> Option<&Child> {
        self.children.iter().rev().max_by(|a, b| a.compare(b, rule))
    }

    /// Root parallelism: adds in a search of the same position under another seed.
    pub fn merge(&mut self, other: &Self) {
        self.settings.iterations =
            self.settings.iterations.saturating_add(other.settings.iterations);
        for (own, theirs) in self.children.iter_mut().zip(&other.children) {
            own.visits = own.visits.saturating_add(theirs.visits);
            own.total += theirs.total;
            own.proof = own.proof.or(theirs.proof);
        }
    }
}
