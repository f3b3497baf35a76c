//! Estimates how many actions each symbol would take from a state.
//!
//! It pretends that actions never undo anything, and that they may come in any order. A fact then
//! costs as much as the cheapest action that brings it about, and an action or a rule costs the sum
//! of what it needs. This is the additive heuristic (Bonet and Geffner, 2001), with tasks treated
//! as facts that their methods bring about (Höller, Bercher, Behnke and Biundo, 2018). Whatever is
//! out of reach in this easier problem is out of reach in the real one too.

use std::{cmp::Reverse, collections::BinaryHeap, ops::Range};

use super::{
    Work,
    condition::{Condition, Literal, UnpackedState},
    grammar::{Grammar, Rule, Symbol, SymbolId},
};

pub(super) const OUT_OF_REACH: u32 = u32::MAX;
/// Sums stop growing here, so that they are never taken to be out of reach.
const FAR: u32 = u32::MAX / 4;

/// The easier problem. Actions and rules alike become *steps*, which need some *things* and bring
/// about others. The things are numbered: first each fact being false and being true, and then the
/// symbols.
pub(super) struct Relaxation {
    facts: usize,
    /// For each step, where the things that it brings about are in `results`.
    steps: Vec<Range<u32>>,
    results: Vec<u32>,
    /// For each thing, the steps that need it.
    needed_by: Vec<Vec<u32>>,
    /// For each step, how many things it needs and what it costs by itself.
    initial: Vec<Waiting>,
    without_needs: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Waiting {
    needs_left: u32,
    cost: u32,
}

/// The cost of everything from one state.
#[derive(Default)]
pub(super) struct Distances {
    facts: usize,
    costs: Vec<u32>,
    waiting: Vec<Waiting>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Relaxation {
    /// The relaxation of a grammar. It leaves out the rules and actions that the root cannot lead
    /// to.
    pub fn of(grammar: &Grammar) -> Self {
        let mut relaxation = Self {
            facts: grammar.facts,
            steps: Vec::new(),
            results: Vec::new(),
            needed_by: vec![Vec::new(); 2 * grammar.facts + grammar.symbols.len()],
            initial: Vec::new(),
            without_needs: Vec::new(),
        };
        let thing = |symbol: SymbolId| 2 * grammar.facts + symbol as usize;
        let (mut pending, mut is_reached) =
            (vec![grammar.root], vec![false; grammar.symbols.len()]);
        while let Some(id) = pending.pop() {
            if std::mem::replace(&mut is_reached[id as usize], true) {
                continue;
            }
            if let Symbol::Action(action) = grammar.symbol(id) {
                let effects = action.effects.iter().map(|(_, literal)| literal.index());
                relaxation.add_step(1, needs_of(&action.needs), effects.chain([thing(id)]));
            }
            for rule in grammar.symbol(id).rules().iter().map(|&rule| grammar.rule(rule)) {
                let parts = rule.first.into_iter().chain(rule.rest);
                pending.extend(parts.clone());
                let needs = needs_of(&rule.condition).chain(parts.map(thing));
                relaxation.add_step(0, needs, [thing(id)].into_iter());
            }
        }
        relaxation
    }

    /// Whether it is too large for a processor's caches. Few estimates then fit in a second.
    pub fn is_large(&self) -> bool {
        self.steps.len() > 20_000
    }

    fn add_step(
        &mut self,
        cost: u32,
        needs: impl Iterator<Item = usize>,
        results: impl Iterator<Item = usize>,
    ) {
        let (step, start) = (self.steps.len() as u32, self.results.len() as u32);
        let needs_left = needs.map(|need| self.needed_by[need].push(step)).count() as u32;
        self.results.extend(results.map(|thing| thing as u32));
        self.steps.push(start..self.results.len() as u32);
        self.initial.push(Waiting { needs_left, cost });
        if needs_left == 0 {
            self.without_needs.push(step);
        }
    }
}

/// The things that a condition needs. Its `choices` are ignored, which can only lower an estimate.
fn needs_of(condition: &Condition) -> impl Iterator<Item = usize> {
    condition.literals.iter().map(|literal| literal.index())
}

impl Distances {
    /// Works out every cost from this state, cheapest first, and returns how much work that was.
    pub fn measure(&mut self, relaxation: &Relaxation, state: &UnpackedState) -> Work {
        self.facts = relaxation.facts;
        self.costs.clear();
        self.costs.resize(relaxation.needed_by.len(), OUT_OF_REACH);
        self.waiting.clone_from(&relaxation.initial);
        let mut work = (self.costs.len() + self.waiting.len()) / 16;
        let literal_now = |fact| Literal::new(fact, state.has(Literal::new(fact, true))).index();
        let literals = || (0..relaxation.facts as u32).map(literal_now);
        literals().for_each(|literal| self.costs[literal] = 0);
        relaxation.without_needs.iter().for_each(|&step| self.take_step(step, relaxation));
        for literal in literals() {
            work += self.settle(literal, relaxation);
        }
        while let Some(Reverse((cost, thing))) = self.queue.pop() {
            if cost == self.costs[thing as usize] {
                work += 8 + self.settle(thing as usize, relaxation);
            }
        }
        work as Work * if relaxation.is_large() { 4 } else { 1 }
    }

    /// The cost of a symbol. `None` means that there is nothing to do, which costs 0.
    pub fn of(&self, symbol: Option<SymbolId>) -> u32 {
        symbol.map_or(0, |symbol| self.costs[2 * self.facts + symbol as usize])
    }

    fn allows(&self, rule: &Rule) -> bool {
        let conditions = needs_of(&rule.condition).map(|literal| self.costs[literal]);
        conditions.chain([self.of(rule.first), self.of(rule.rest)]).all(|own| own != OUT_OF_REACH)
    }

    /// Passes a thing's final cost on to the steps that need it, and returns how many there are.
    fn settle(&mut self, thing: usize, relaxation: &Relaxation) -> usize {
        let cost = self.costs[thing];
        for &step in &relaxation.needed_by[thing] {
            let waiting = &mut self.waiting[step as usize];
            waiting.cost = (waiting.cost + cost).min(FAR);
            waiting.needs_left -= 1;
            if waiting.needs_left == 0 {
                self.take_step(step, relaxation);
            }
        }
        1 + relaxation.needed_by[thing].len()
    }

    fn take_step(&mut self, step: u32, relaxation: &Relaxation) {
        let cost = self.waiting[step as usize].cost;
        for result in relaxation.steps[step as usize].clone() {
            let thing = relaxation.results[result as usize];
            if cost < self.costs[thing as usize] {
                self.costs[thing as usize] = cost;
                self.queue.push(Reverse((cost, thing)));
            }
        }
    }
}

/// Drops the rules that are out of reach from the start, and returns how much work that was.
pub(super) fn drop_unusable_rules(grammar: &mut Grammar) -> Work {
    let (mut start, mut distances) = (UnpackedState::new(grammar.facts), Distances::default());
    start.unpack(&grammar.start);
    let work = distances.measure(&Relaxation::of(grammar), &start);
    for symbol in &mut grammar.symbols {
        if let Symbol::Task(rules) = symbol {
            rules.retain(|&rule| distances.allows(&grammar.rules[rule as usize]));
        }
    }
    // Building the relaxation, here and again for the explorers, takes a few times as much work as
    // measuring does.
    work * 4
}
