//! A search of a grammar that works on each task only once in each state.
//!
//! Starting a task in a state is a *visit*. A rule that needs the same visit later does not repeat
//! it: it waits for the states in which the task ends, and goes on from each. So a task that begins
//! with itself just waits for itself, and recursion cannot run away. Earley's parser does the same
//! with positions in a text, and "chart" is its word for the record.
//!
//! The chart does not decide what to work on next. That is the [explorer's](super::explorer) job.

use std::{borrow::Cow, collections::hash_map::Entry, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    Work,
    condition::UnpackedState,
    grammar::{Grammar, RuleId, SymbolId},
    rule_index::RuleIndex,
};

pub(super) type ItemId = u32;
pub(super) type StateId = u32;
pub(super) type VisitId = u32;

/// The visit to the grammar's root, which nothing waits for.
const ROOT: VisitId = 0;
const WORK_PER_ITEM: Work = 40;

/// A point that one visit has reached: a state, and what is left to do from there.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub visit: VisitId,
    /// What the visit still has to do. With `None`, it has ended.
    pub to_do: Option<SymbolId>,
    pub state: StateId,
    /// How many actions led here from the start of the visit.
    actions: u32,
    /// `None` at the start of the visit.
    history: Option<History>,
    is_expanded: bool,
}

/// How an item came about.
#[derive(Clone, Copy)]
struct History {
    /// The item whose symbol was replaced, and by which rule.
    by: Waiter,
    /// If the rule had to visit its subtask, the item at which that visit ended.
    ending: Option<ItemId>,
}

#[derive(Clone, Copy)]
struct Waiter {
    item: ItemId,
    rule: RuleId,
}

#[derive(Default)]
struct Visit {
    /// The rules that wait for this visit to end. The first of them caused the visit.
    waiters: Vec<Waiter>,
    endings: Vec<ItemId>,
    /// How many actions came before it, on the path by which it was first reached.
    actions_before: u32,
    /// Its [standing](Chart::standing) on that path.
    standing: (SymbolId, u32),
}

/// The record of every visit, item and state so far. The maps are only ever looked up, so hash
/// order cannot affect a trace.
pub(super) struct Chart {
    grammar: Rc<Grammar>,
    items: Vec<Item>,
    item_ids: FxHashMap<(VisitId, Option<SymbolId>, StateId), ItemId>,
    visits: Vec<Visit>,
    visit_ids: FxHashMap<(SymbolId, StateId), VisitId>,
    states: Vec<Rc<[u32]>>,
    state_ids: FxHashMap<Rc<[u32]>, StateId>,
    indexes: FxHashMap<SymbolId, RuleIndex>,
    unpacked: UnpackedState,
    unpacked_id: StateId,
    /// The items that have been added or improved. The explorer takes them from here.
    pub fresh: Vec<ItemId>,
    pub work: Work,
    pub bytes: u64,
}

impl Chart {
    pub fn new(grammar: Rc<Grammar>) -> Self {
        let mut chart = Self {
            items: Vec::new(),
            item_ids: FxHashMap::default(),
            visits: vec![Visit::default()],
            visit_ids: FxHashMap::default(),
            states: Vec::new(),
            state_ids: FxHashMap::default(),
            indexes: FxHashMap::default(),
            unpacked: UnpackedState::new(grammar.facts),
            unpacked_id: 0,
            fresh: Vec::new(),
            work: 0,
            bytes: 0,
            grammar,
        };
        chart.unpacked.unpack(&chart.grammar.start);
        let start = chart.state_id(chart.grammar.start.clone());
        chart.add(ROOT, Some(chart.grammar.root), start, 0, None);
        chart
    }

    pub fn grammar(&self) -> &Rc<Grammar> {
        &self.grammar
    }

    pub fn item(&self, id: ItemId) -> &Item {
        &self.items[id as usize]
    }

    pub fn is_expanded(&self, id: ItemId) -> bool {
        self.item(id).is_expanded
    }

    /// Whether the item starts a visit, or takes one up again after waiting for another.
    pub fn begins_or_resumes(&self, id: ItemId) -> bool {
        self.item(id).history.is_none_or(|history| history.ending.is_some())
    }

    /// Whether the item has done all of the problem's own tasks, and met its goal.
    pub fn is_plan(&self, id: ItemId) -> bool {
        self.item(id).visit == ROOT && self.item(id).to_do.is_none()
    }

    /// How many actions led to the item from the start of the problem.
    pub fn actions_so_far(&self, id: ItemId) -> u32 {
        let item = self.item(id);
        self.visits[item.visit as usize].actions_before.saturating_add(item.actions)
    }

    /// How far through the problem an item is, as two numbers. The first is the symbol for what is
    /// left of the problem's own tasks, whose id falls as they are done. The second is how many
    /// visits deep the item is below those tasks.
    pub fn standing(&self, id: ItemId) -> (SymbolId, u32) {
        match *self.item(id) {
            Item { visit: ROOT, to_do, .. } => (to_do.unwrap_or(0), 0),
            Item { visit, .. } => self.visits[visit as usize].standing,
        }
    }

    /// What each enclosing visit has left to do once this one has ended, innermost first. It
    /// follows the path by which the visit was first reached.
    pub fn to_do_after(&self, mut visit: VisitId) -> impl Iterator<Item = Option<SymbolId>> {
        std::iter::from_fn(move || {
            let waiter = self.visits[visit as usize].waiters.first()?;
            visit = self.item(waiter.item).visit;
            Some(self.grammar.rule(waiter.rule).rest)
        })
    }

    pub fn unpack(&mut self, state: StateId) -> &UnpackedState {
        if self.unpacked_id != state {
            self.unpacked_id = state;
            self.unpacked.unpack(&self.states[state as usize]);
            self.work += self.unpacked.facts().len() as Work / 4;
        }
        &self.unpacked
    }

    /// Adds every item that follows directly from this one.
    pub fn expand(&mut self, id: ItemId) {
        self.items[id as usize].is_expanded = true;
        let (item, grammar) = (*self.item(id), Rc::clone(&self.grammar));
        let Some(symbol) = item.to_do else { return self.end_visit(id) };
        self.unpack(item.state);
        for &rule_id in self.candidates(symbol, &grammar).iter() {
            self.work += 2;
            let (rule, by) = (grammar.rule(rule_id), Waiter { item: id, rule: rule_id });
            if !rule.condition.holds_in(&self.unpacked) {
                continue;
            }
            let history = Some(History { by, ending: None });
            match (grammar.first_action(rule), rule.first, rule.rest) {
                (Some(action), _, rest) if action.needs.holds_in(&self.unpacked) => {
                    let state = self.state_id(action.result(&self.unpacked));
                    self.add(item.visit, rest, state, item.actions.saturating_add(1), history);
                }
                (Some(_), ..) => {}
                (None, Some(subtask), Some(_)) => self.wait_for(subtask, by),
                // Nothing follows a method's last subtask, so it needs no visit of its own. This
                // visit goes on with it, as in a tail call.
                (None, last, _) => self.add(item.visit, last, item.state, item.actions, history),
            }
        }
    }

    /// The rules that led to an item, in the order of their use. `None` if there are too many.
    pub fn rules_of(&self, id: ItemId, most: u64) -> Option<Vec<RuleId>> {
        enum Part {
            Item(ItemId),
            Rule(RuleId),
        }
        let (mut rules, mut pending) = (Vec::new(), vec![Part::Item(id)]);
        while let Some(part) = pending.pop() {
            match part {
                Part::Rule(_) if rules.len() as u64 == most => return None,
                Part::Rule(rule) => rules.push(rule),
                Part::Item(id) => {
                    if let Some(History { by, ending }) = self.item(id).history {
                        pending.extend(ending.map(Part::Item));
                        pending.extend([Part::Rule(by.rule), Part::Item(by.item)]);
                    }
                }
            }
        }
        Some(rules)
    }

    /// The rules of a symbol that might apply in the state that was last [opened](Self::open).
    fn candidates<'a>(&mut self, symbol: SymbolId, grammar: &'a Grammar) -> Cow<'a, [RuleId]> {
        let (rules, facts) = (grammar.symbol(symbol).rules(), self.unpacked.facts());
        if !RuleIndex::is_worthwhile(rules.len(), facts.len()) {
            return rules.into();
        }
        let index = self.indexes.entry(symbol).or_insert_with(|| {
            self.work += WORK_PER_ITEM * rules.len() as Work;
            self.bytes += 16 * rules.len() as u64;
            RuleIndex::of(rules, grammar)
        });
        self.work += 8 * facts.len() as Work;
        index.candidates(facts).into()
    }

    fn wait_for(&mut self, subtask: SymbolId, waiter: Waiter) {
        let (state, next) = (self.item(waiter.item).state, self.visits.len() as VisitId);
        let visit = *self.visit_ids.entry((subtask, state)).or_insert(next);
        if visit == next {
            let actions_before = self.actions_so_far(waiter.item);
            let (tasks_left, depth) = self.standing(waiter.item);
            let standing = (tasks_left, depth + 1);
            self.visits.push(Visit { actions_before, standing, ..Visit::default() });
            self.bytes += 192;
            self.add(visit, Some(subtask), state, 0, None);
        }
        (self.work, self.bytes) = (self.work + WORK_PER_ITEM, self.bytes + 16);
        self.visits[visit as usize].waiters.push(waiter);
        for index in 0..self.visits[visit as usize].endings.len() {
            self.go_on(waiter, self.visits[visit as usize].endings[index]);
        }
    }

    fn end_visit(&mut self, ending: ItemId) {
        let visit = self.item(ending).visit as usize;
        self.visits[visit].endings.push(ending);
        for index in 0..self.visits[visit].waiters.len() {
            self.go_on(self.visits[visit].waiters[index], ending);
        }
    }

    /// Takes up the rest of a rule, from a state in which its subtask has ended.
    fn go_on(&mut self, by: Waiter, ending: ItemId) {
        let (before, end) = (*self.item(by.item), *self.item(ending));
        let (rest, history) =
            (self.grammar.rule(by.rule).rest, History { by, ending: Some(ending) });
        let actions = before.actions.saturating_add(end.actions);
        self.add(before.visit, rest, end.state, actions, Some(history));
    }

    fn add(
        &mut self,
        visit: VisitId,
        to_do: Option<SymbolId>,
        state: StateId,
        actions: u32,
        history: Option<History>,
    ) {
        self.work += WORK_PER_ITEM;
        let item = Item { visit, to_do, state, actions, history, is_expanded: false };
        match self.item_ids.entry((visit, to_do, state)) {
            Entry::Vacant(place) => {
                self.fresh.push(*place.insert(self.items.len() as ItemId));
                self.items.push(item);
                self.bytes += 128;
            }
            Entry::Occupied(place) => {
                // A shorter path replaces the known one only until the item is expanded. After
                // that, other items depend on its history.
                let known = &mut self.items[*place.get() as usize];
                if !known.is_expanded && actions < known.actions {
                    *known = item;
                    self.fresh.push(*place.get());
                }
            }
        }
    }

    fn state_id(&mut self, facts: Vec<u32>) -> StateId {
        self.work += WORK_PER_ITEM + facts.len() as Work / 4;
        if let Some(&known) = self.state_ids.get(&facts[..]) {
            return known;
        }
        let (id, facts) = (self.states.len() as StateId, Rc::<[u32]>::from(facts));
        self.bytes += 112 + 4 * facts.len() as u64;
        self.states.push(Rc::clone(&facts));
        self.state_ids.insert(facts, id);
        id
    }
}
