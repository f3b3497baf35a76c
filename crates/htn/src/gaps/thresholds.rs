//! The thresholds of each starting number: the values at which a comparison changes its answer.
//!
//! A comparison of several numbers is solved for the one that is declared last. So `a + b == 10`
//! gives `b` the threshold `10 - a`, and values can be chosen one fact at a time, in order.
//!
//! Where two thresholds of `b` cross, the range between them opens or closes. That crossing is
//! therefore a threshold of `a`: with `a - b == 2` as well, `10 - a` meets `a - 2` at `a = 6`. This
//! is Fourier–Motzkin elimination.

use std::{collections::BTreeSet, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    facts::VariedFacts,
    linear::{Linear, as_float, is_whole},
    numbers::{NumberKind, numbers_to_try},
    quantity::Quantity,
};
use crate::{ActionId, MethodId, Number, Value, VariableId};

/// The most thresholds that one comparison may give one fact. Without a limit, a recursive counter
/// would add one at every level.
const MAX_PER_SITE: usize = 16;
const MAX_CROSSINGS_PER_FACT: usize = 32;
const MAX_PER_FACT: usize = 256;
/// A comparison of more numbers than this has too many crossings to work out.
const MAX_LINKED_FACTS: usize = 4;

/// The part of a problem that an expression belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    Plan,
    Goal,
    Method(MethodId),
    Foresight(MethodId),
    Action(ActionId),
}

/// Where a comparison is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Site {
    owner: Owner,
    position: usize,
}

impl Site {
    pub fn first_in(owner: Owner) -> Self {
        Self { owner, position: 0 }
    }

    pub fn next(self) -> Self {
        Self { position: self.position + 1, ..self }
    }
}

#[derive(Clone, Debug, Default)]
struct OfFact {
    /// Each is a formula of earlier facts only.
    thresholds: Vec<Linear>,
    /// Whether a later fact's threshold is a fraction of this fact, and so is whole only for some
    /// of this fact's values.
    is_divided: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Thresholds {
    facts: Rc<VariedFacts>,
    by_fact: Vec<OfFact>,
    /// How many thresholds each site has given each fact. Those that come from two thresholds
    /// crossing are counted under `None`.
    counts: FxHashMap<(Option<Site>, usize), usize>,
    fractional: BTreeSet<VariableId>,
    signed: BTreeSet<VariableId>,
    version: usize,
    is_complete: bool,
}

impl Thresholds {
    pub fn new(facts: Rc<VariedFacts>) -> Self {
        let (mut fractional, mut signed) = (BTreeSet::new(), BTreeSet::new());
        for (fact, own) in facts.all().iter().zip(facts.own_values()) {
            let Value::Number(own) = *own else { continue };
            fractional.extend((!own.is_whole()).then_some(fact.variable));
            signed.extend((own < Number::ZERO).then_some(fact.variable));
        }
        let (by_fact, counts) = (vec![OfFact::default(); facts.all().len()], FxHashMap::default());
        Self { facts, by_fact, counts, fractional, signed, version: 0, is_complete: true }
    }

    /// A counter that rises whenever the values to try may have changed.
    pub fn version(&self) -> usize {
        self.version
    }

    /// Whether every threshold that was met is exact, and has been kept.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The earlier facts on which the values of this one depend.
    pub fn dependencies(&self, fact: usize) -> impl Iterator<Item = usize> {
        self.by_fact[fact].thresholds.iter().flat_map(|form| &form.terms).map(|term| term.fact)
    }

    /// The values to try for a number, when the earlier facts have their values in `start`.
    pub fn values(&self, fact: usize, start: &[Value]) -> Vec<Value> {
        let (known, variable) = (&self.by_fact[fact], self.facts.all()[fact].variable);
        let kind = NumberKind {
            is_fractional: self.fractional.contains(&variable),
            is_signed: self.signed.contains(&variable),
            is_divided: known.is_divided,
        };
        let mut thresholds = BTreeSet::new();
        let values = known.thresholds.iter().map(|form| form.value_at(start));
        thresholds.extend(values.filter_map(Number::nearest_to));
        let mut numbers = numbers_to_try(&thresholds, kind);
        numbers.extend(self.facts.own_values()[fact].number());
        numbers.into_iter().map(Value::Number).collect()
    }

    pub fn allow_fractions(&mut self, variable: VariableId) {
        self.version += usize::from(self.fractional.insert(variable));
    }

    /// Learns whether each fact can be negative or fractional, from what it is compared with.
    /// `difference` is one side of the comparison less the other.
    pub fn note_comparison(&mut self, difference: &Quantity, has_negative_side: bool) {
        let (form, facts) = (&difference.numerator, Rc::clone(&self.facts));
        let variables = || form.terms.iter().map(|term| facts.all()[term.fact].variable);
        if has_negative_side || variables().any(|variable| self.signed.contains(&variable)) {
            for variable in variables() {
                self.version += usize::from(self.signed.insert(variable));
            }
        }
        let has_fraction = !is_whole(form.constant)
            || variables().any(|variable| self.fractional.contains(&variable));
        // In `hp / max_hp < 0.25` the fraction is a share of hp, which itself may well be whole.
        if has_fraction && !difference.is_share && !difference.is_approximate {
            for (term, variable) in form.terms.iter().zip(variables()) {
                // A number that is scaled up is taken to be a count. In `arrows * 2 + nerve > 3`,
                // `arrows` stays whole even if `nerve` is fractional.
                if form.terms.len() == 1 || term.factor.abs() < 1.5 {
                    self.allow_fractions(variable);
                }
            }
        }
    }

    /// Notes where `quantity` is zero, as seen in a search whose varied facts began as `start`.
    pub fn note_zero_of(&mut self, quantity: &Quantity, site: Site, start: &[Value]) {
        let form = &quantity.numerator;
        if !quantity.is_approximate && form.terms.len() <= MAX_LINKED_FACTS {
            return self.add_zero_of(form, Some(site));
        }
        // The formula is inexact or has too many numbers to solve. So each number gets a constant
        // threshold: where the formula would be zero if only that number changed.
        self.is_complete = false;
        let value = form.value_at(start);
        for term in &form.terms {
            let threshold = as_float(start[term.fact]) - value / term.factor;
            self.add(term.fact, &Linear::constant(threshold), Some(site));
        }
    }

    fn add_zero_of(&mut self, form: &Linear, site: Option<Site>) {
        if let Some(&last) = form.terms.last() {
            self.add(last.fact, &form.solved_for(last), site);
        }
    }

    /// Adds a threshold to a fact, and then the points where it crosses the fact's other
    /// thresholds. Those belong to earlier facts, so the recursion is no deeper than the number of
    /// facts.
    fn add(&mut self, fact: usize, threshold: &Linear, site: Option<Site>) {
        let known = &self.by_fact[fact].thresholds;
        if !threshold.is_finite() || known.iter().any(|other| other.is_same_as(threshold)) {
            return;
        }
        let count = self.counts.entry((site, fact)).or_default();
        let allowed = if site.is_some() { MAX_PER_SITE } else { MAX_CROSSINGS_PER_FACT };
        if *count == allowed || known.len() == MAX_PER_FACT {
            self.is_complete = false;
            return;
        }
        *count += 1;
        self.version += 1;

        // Two more crossings matter. Where the threshold equals the fact's value in the problem, it
        // is met without changing this fact. Where it falls below zero, a count can no longer meet
        // it.
        let landmarks = [as_float(self.facts.own_values()[fact]), 0.0].map(Linear::constant);
        let crossings: Vec<Linear> =
            landmarks.iter().chain(known).map(|other| threshold.minus(other)).collect();
        self.by_fact[fact].thresholds.push(threshold.clone());
        for term in &threshold.terms {
            self.by_fact[term.fact].is_divided |= !is_whole(term.factor);
        }
        for crossing in &crossings {
            self.add_zero_of(crossing, None);
        }
    }
}
