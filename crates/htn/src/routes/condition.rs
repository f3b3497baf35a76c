//! Conditions and states once every object has been filled in, so that a fact is just a number.

/// A fact that some action can change, together with whether it is true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
    pub fn new(fact: u32, holds: bool) -> Self {
        Self(fact * 2 + u32::from(holds))
    }

    pub fn fact(self) -> u32 {
        self.0 / 2
    }

    pub fn holds(self) -> bool {
        self.0 % 2 == 1
    }

    /// Its position in a table that has two entries for each fact.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Holds if all of its parts do. With no parts, it always holds.
#[derive(Clone, Debug, Default)]
pub(super) struct Condition {
    pub literals: Vec<Literal>,
    /// Each of these is a list of alternatives, of which at least one must hold.
    pub choices: Vec<Vec<Condition>>,
}

impl Condition {
    pub fn holds_in(&self, state: &UnpackedState) -> bool {
        let is_met = |choice: &Vec<Self>| choice.iter().any(|own| own.holds_in(state));
        self.literals.iter().all(|&literal| state.has(literal)) && self.choices.iter().all(is_met)
    }

    /// How many facts it mentions.
    pub fn size(&self) -> usize {
        self.literals.len() + self.choices.iter().flatten().map(Self::size).sum::<usize>()
    }
}

/// One state, unpacked so that testing a fact is one array lookup. Elsewhere, a state is stored as
/// a list of the facts that hold.
#[derive(Debug)]
pub(super) struct UnpackedState {
    facts: Vec<u32>,
    holds: Vec<bool>,
}

impl UnpackedState {
    /// A state with room for this many facts, none of which holds.
    pub fn new(facts: usize) -> Self {
        Self { facts: Vec::new(), holds: vec![false; facts] }
    }

    pub fn unpack(&mut self, facts: &[u32]) {
        self.facts.drain(..).for_each(|fact| self.holds[fact as usize] = false);
        self.facts.extend(facts);
        for &fact in facts {
            self.holds[fact as usize] = true;
        }
    }

    /// The facts that hold, in rising order.
    pub fn facts(&self) -> &[u32] {
        &self.facts
    }

    pub fn has(&self, literal: Literal) -> bool {
        self.holds[literal.fact() as usize] == literal.holds()
    }
}
