//! Linear forms over the starting numbers, such as `coins - 2 × price - 3`.
//!
//! They use floating point, because solving one needs division. Adding, subtracting, multiplying
//! and dividing floats give the same results on every target, and a rounding error can only suggest
//! a slightly different value to try.

use smallvec::{SmallVec, smallvec};

use crate::{Number, Value};

/// A sum that is less than this fraction of its parts is taken to be zero with a rounding error.
const ROUNDING_ERROR: f64 = 1e-14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Term {
    /// An index into the varied facts.
    pub fact: usize,
    /// Never zero.
    pub factor: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Linear {
    pub constant: f64,
    /// In the order of their facts.
    pub terms: SmallVec<[Term; 2]>,
}

impl Linear {
    pub fn constant(constant: f64) -> Self {
        Self { constant, terms: SmallVec::new() }
    }

    /// The form that is just the starting value of one fact.
    pub fn fact(fact: usize) -> Self {
        Self { constant: 0.0, terms: smallvec![Term { fact, factor: 1.0 }] }
    }

    pub fn is_constant(&self) -> bool {
        self.terms.is_empty()
    }

    /// Whether no part is infinite or NaN. Long chains of products can overflow floating point.
    pub fn is_finite(&self) -> bool {
        self.constant.is_finite() && self.terms.iter().all(|term| term.factor.is_finite())
    }

    /// Its value when the varied facts start with the values in `start`.
    pub fn value_at(&self, start: &[Value]) -> f64 {
        let add = |sum, term: &Term| sum + term.factor * as_float(start[term.fact]);
        self.terms.iter().fold(self.constant, add)
    }

    pub fn times(&self, factor: f64) -> Self {
        Self::constant(0.0).plus_multiple(self, factor)
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.plus_multiple(other, -1.0)
    }

    /// `self + other × factor`
    pub fn plus_multiple(&self, other: &Self, factor: f64) -> Self {
        let mut terms = self.terms.clone();
        for term in &other.terms {
            let added = term.factor * factor;
            match terms.binary_search_by_key(&term.fact, |known| known.fact) {
                Ok(index) => terms[index].factor = sum(terms[index].factor, added),
                Err(index) => terms.insert(index, Term { fact: term.fact, factor: added }),
            }
        }
        terms.retain(|term| term.factor != 0.0);
        Self { constant: sum(self.constant, other.constant * factor), terms }
    }

    /// Whether the two are the same, but for rounding.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_same_term = |(ours, theirs): (&Term, &Term)| {
            ours.fact == theirs.fact && sum(ours.factor, -theirs.factor) == 0.0
        };
        sum(self.constant, -other.constant) == 0.0
            && self.terms.len() == other.terms.len()
            && self.terms.iter().zip(&other.terms).all(is_same_term)
    }

    /// The value that the fact in `term` must have for the whole form to be zero.
    pub fn solved_for(&self, term: Term) -> Self {
        let mut rest = self.clone();
        rest.terms.retain(|other| other.fact != term.fact);
        rest.times(-1.0 / term.factor)
    }
}

/// Zero for a value that is not a number.
pub(super) fn as_float(value: Value) -> f64 {
    value.number().map_or(0.0, Number::to_f64)
}

pub(super) fn is_whole(value: f64) -> bool {
    Number::nearest_to(value).is_none_or(Number::is_whole)
}

fn sum(left: f64, right: f64) -> f64 {
    let sum = left + right;
    if sum.abs() < left.abs() * ROUNDING_ERROR { 0.0 } else { sum }
}
