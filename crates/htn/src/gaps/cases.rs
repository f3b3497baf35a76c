//! The *cases* of one verdict, and which of them are worth listing. A case is a minimal state:
//! leaving out any one of its edits gives another verdict.
//!
//! If a purchase needs 4 coins, then 0 coins and 3 coins are both minimal, but they are one gap.
//! Whether two cases are one is decided only when they are listed, because a later search may find
//! a plan between them.

use rustc_hash::FxHashMap;

use super::facts::{Edit, VariedFacts};
use crate::{Value, fingerprint::Fingerprint};

const MAX_LISTED: usize = 12;
const MAX_KEPT: usize = 512;
/// States with more edits than this seldom have the same [shape](shape_of) as a case, so they are
/// not kept as separators.
const MAX_EDITS_TO_SEPARATE: usize = 6;
/// A number with more than three decimal places is harder to read.
const READABLE_MILLIONTHS: i64 = 1_000;

#[derive(Clone, Debug)]
struct Case {
    edits: Vec<Edit>,
    shape: Fingerprint,
    comparisons: Fingerprint,
    rank: Rank,
}

/// How simple a case is. The lowest rank is the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    edits: usize,
    unreadable_numbers: usize,
    /// How far the numbers are from the problem's own, in millionths.
    distance: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cases {
    /// In order of rank, simplest first.
    kept: Vec<Case>,
    /// States with other verdicts, by [shape](shape_of). If the numbers of one lie between those of
    /// two cases, the two are listed separately.
    separators: FxHashMap<Fingerprint, Vec<Vec<Edit>>>,
}

impl Cases {
    /// Whether `edits` include all the edits of a case that is already known.
    pub fn has_part_of(&self, edits: &[Edit]) -> bool {
        self.kept.iter().any(|case| is_part_of(&case.edits, edits))
    }

    pub fn note_other_verdict(&mut self, edits: &[Edit]) {
        if edits.len() <= MAX_EDITS_TO_SEPARATE && edits.iter().any(is_number) {
            let separators = self.separators.entry(shape_of(edits)).or_default();
            if separators.len() < MAX_KEPT {
                separators.push(edits.to_vec());
            }
        }
    }

    /// Adds a state from which no edit can be left out.
    pub fn add(&mut self, edits: Vec<Edit>, comparisons: Fingerprint, facts: &VariedFacts) {
        if !self.has_part_of(&edits) {
            let (shape, rank) = (shape_of(&edits), rank_of(&edits, facts));
            let place = self.kept.partition_point(|case| case.rank <= rank);
            self.kept.insert(place, Case { edits, shape, comparisons, rank });
            self.kept.truncate(MAX_KEPT);
        }
    }

    pub fn simplest(&self, facts: &VariedFacts) -> Vec<&[Edit]> {
        let mut listed: Vec<&Case> = Vec::new();
        for case in &self.kept {
            let repeats = |simpler: &&Case| {
                is_part_of(&simpler.edits, &case.edits)
                    || is_in_same_region(simpler, case)
                    || self.is_in_same_range(simpler, case, facts)
            };
            if listed.len() < MAX_LISTED && !listed.iter().any(repeats) {
                listed.push(case);
            }
        }
        listed.into_iter().map(|case| &case.edits[..]).collect()
    }

    /// Whether two cases differ only in numbers, with no other verdict known between them.
    fn is_in_same_range(&self, first: &Case, second: &Case, facts: &VariedFacts) -> bool {
        if first.shape != second.shape {
            return false;
        }
        let is_between = |index: usize, value: Value| {
            let (one, other) = (first.edits[index].to, second.edits[index].to);
            (one.min(other)..=one.max(other)).contains(&value)
        };
        // Both cases are minimal, so putting a number back to the problem's own value gives another
        // verdict. That value therefore separates them too, if it lies between them.
        let own_value_is_between = (first.edits.iter().enumerate())
            .any(|(index, edit)| is_between(index, facts.own_values()[edit.fact]));
        let mut separators = self.separators.get(&first.shape).into_iter().flatten();
        !own_value_is_between
            && !separators.any(|edits| {
                edits.iter().enumerate().all(|(index, edit)| is_between(index, edit.to))
            })
    }
}

/// Whether two cases lie in one gap that involves several numbers. A gap such as `a + b == 10` is a
/// slanting line, so states with plans lie between any two of its points. What shows the cases to
/// be one gap is that every comparison came out the same.
fn is_in_same_region(simpler: &Case, case: &Case) -> bool {
    let edits_same_fact = |edit: &Edit| case.edits.iter().any(|other| other.fact == edit.fact);
    let is_shared = |edit: &Edit| is_number(edit) || simpler.edits.contains(edit);
    simpler.comparisons == case.comparisons
        && case.edits.iter().filter(|edit| is_number(edit)).count() > 1
        && simpler.edits.iter().all(edits_same_fact)
        && case.edits.iter().all(is_shared)
}

fn is_number(edit: &Edit) -> bool {
    edit.to.number().is_some()
}

fn is_part_of(part: &[Edit], whole: &[Edit]) -> bool {
    part.iter().all(|edit| whole.contains(edit))
}

/// A digest of which facts are edited, and of their values except for the numbers.
fn shape_of(edits: &[Edit]) -> Fingerprint {
    edits.iter().fold(Fingerprint::default(), |shape, edit| {
        let shape = shape.word(edit.fact as u64);
        if is_number(edit) { shape } else { shape.value(edit.to) }
    })
}

fn rank_of(edits: &[Edit], facts: &VariedFacts) -> Rank {
    let mut rank = Rank { edits: edits.len(), unreadable_numbers: 0, distance: 0 };
    for edit in edits {
        if let (Value::Number(own), Value::Number(to)) = (facts.own_values()[edit.fact], edit.to) {
            rank.unreadable_numbers += usize::from(to.millionths() % READABLE_MILLIONTHS != 0);
            rank.distance =
                rank.distance.saturating_add(to.millionths().abs_diff(own.millionths()));
        }
    }
    rank
}
