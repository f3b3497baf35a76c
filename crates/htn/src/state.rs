//! World state. It is sparse: a fact that has its variable's default need not be stored.

use std::{any::Any, rc::Rc};

use crate::{
    Answers, Change, Domain, Fact, ObjectId, TypeId, Value, VariableId,
    fingerprint::Fingerprint,
    table::{Args, Table},
};

/// A value for every fact of one domain.
///
/// A clone is cheap. Two states are equal if their facts are, whatever their versions. Using a
/// state with a variable that its domain lacks panics.
#[derive(Clone, Debug)]
pub struct State {
    /// One for each variable.
    tables: Vec<Table>,
    /// A digest of all the values. It is kept up to date as they change.
    fingerprint: Fingerprint,
    version: u64,
    /// This and `route_finding` describe the problem rather than the state. They are here because
    /// callers build a `Domain` and a `Problem` from their fields, so a new field would break them.
    pub(crate) left_to_game: Option<Rc<LeftToGame>>,
    /// If route finding is allowed, the value that starts a route finder. Its type is private to
    /// `routes`.
    pub(crate) route_finding: Option<&'static dyn Any>,
    answers: Option<Rc<Answers>>,
}

/// What a domain leaves for its game to fill in.
#[derive(Clone, Debug)]
pub(crate) struct LeftToGame {
    /// The parent of each type. An object that is supplied belongs to its type's ancestors too.
    pub parents: Vec<Option<TypeId>>,
    /// The variables whose values the game gives on request, in order.
    pub asked: Vec<VariableId>,
    /// The type of each object that has been supplied. They are the last of the domain's objects.
    pub supplied: Vec<TypeId>,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.tables == other.tables
    }
}

impl State {
    /// The state in which every variable has its default.
    pub fn new(domain: &Domain) -> Self {
        Self::leaving_to_game(domain, None)
    }

    /// As [`Self::new`], for a domain to which a game may supply objects. `parents` has the parent
    /// of each type, and `asked` the variables that the game may [answer](Self::answered_by) for,
    /// in order of their ids.
    pub fn for_game(domain: &Domain, parents: Vec<Option<TypeId>>, asked: Vec<VariableId>) -> Self {
        let left_to_game = LeftToGame { parents, asked, supplied: Vec::new() };
        Self::leaving_to_game(domain, Some(Rc::new(left_to_game)))
    }

    pub(crate) fn leaving_to_game(domain: &Domain, left_to_game: Option<Rc<LeftToGame>>) -> Self {
        let fingerprint = Fingerprint::default();
        let mut state = Self {
            tables: Vec::new(),
            fingerprint,
            version: 0,
            left_to_game,
            route_finding: None,
            answers: None,
        };
        for (id, variable) in (0..).map(VariableId).zip(&domain.variables) {
            // `read` asks the game only about a fact that has no cell in its table, so an asked
            // variable must have no cells.
            let table = if state.is_asked(id) {
                Table::without_cells(variable)
            } else {
                Table::new(domain, variable)
            };
            state.tables.push(table);
        }
        state
    }

    /// The variables that a game answers for, in order.
    pub fn asked(&self) -> &[VariableId] {
        self.left_to_game.as_ref().map_or(&[], |left_to_game| &left_to_game.asked)
    }

    /// Whether a game answers for this variable.
    pub fn is_asked(&self, variable: VariableId) -> bool {
        self.asked().binary_search(&variable).is_ok()
    }

    /// From now on, reading a fact of an [asked](Self::asked) variable gives one of these answers.
    /// With `None`, as at first, it gives the value that is stored, like any other fact.
    pub fn answered_by(&mut self, answers: Option<Rc<Answers>>) {
        self.answers = answers;
    }

    /// Where its asked variables get their values from, if a game is attached.
    pub fn answers(&self) -> Option<&Answers> {
        self.answers.as_deref()
    }

    /// The fact's value, which is its variable's default until it is set.
    #[inline]
    pub fn get(&self, fact: &Fact) -> Value {
        self.read(fact.variable, &fact.args)
    }

    #[inline]
    pub(crate) fn read(&self, variable: VariableId, args: &[ObjectId]) -> Value {
        match self.tables[variable.0 as usize].in_cell(args) {
            Some(value) => value,
            None => self.read_beyond_cells(variable, args),
        }
    }

    /// The truth of a fact that has one argument, if its table has a cell for it.
    #[inline]
    pub(crate) fn flag_in_cell(&self, variable: VariableId, object: ObjectId) -> Option<bool> {
        let value = self.tables.get(variable.0 as usize)?.in_cell(&[object])?;
        Some(matches!(value, Value::Bool(true)))
    }

    #[inline(never)]
    fn read_beyond_cells(&self, variable: VariableId, args: &[ObjectId]) -> Value {
        let answers = self.answers.as_ref().filter(|_| self.is_asked(variable));
        answers
            .and_then(|answers| {
                (answers.look_up)(answers, Fact { variable, args: Args::from_slice(args) })
            })
            .unwrap_or_else(|| self.tables[variable.0 as usize].get(args))
    }

    /// Gives a fact a value. Returns the change, or `None` if the fact already had that value.
    pub fn set(&mut self, fact: Fact, to: Value) -> Option<Change> {
        let from = self.replace(&fact, to);
        (from != to).then(|| {
            self.version += 1;
            Change { fact, from, to }
        })
    }

    /// Takes back a change, which must be the latest that has not been taken back.
    pub fn undo(&mut self, change: &Change) {
        self.replace(&change.fact, change.from);
        self.version -= 1;
    }

    /// How many changes led here. It tells a stale copy of a world from a current one.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The same facts, with the count of changes set back to 0.
    pub fn at_version_zero(self) -> Self {
        Self { version: 0, ..self }
    }

    /// The same state with route finding off. That suits short trials, which need to know whether
    /// there is a plan, but do not need a short one.
    pub(crate) fn without_route_finding(self) -> Self {
        Self { route_finding: None, ..self }
    }

    /// The facts that differ from their default, in declaration order.
    pub fn facts(&self) -> impl Iterator<Item = (Fact, Value)> {
        (0..).map(VariableId).zip(&self.tables).flat_map(|(variable, table)| {
            table.starting_with(&[]).map(move |(args, value)| (Fact { variable, args }, value))
        })
    }

    /// How many of a variable's facts differ from its default.
    pub fn count(&self, variable: VariableId) -> usize {
        self.tables[variable.0 as usize].count()
    }

    /// The facts whose values are not the same in `other`, a state of the same domain.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Fact> {
        let pairs = (0..).map(VariableId).zip(self.tables.iter().zip(&other.tables));
        pairs.filter(|(_, (a, b))| !a.is_copy_of(b)).flat_map(|(variable, (a, b))| {
            let changed = a.starting_with(&[]).filter(|(args, value)| b.get(args) != *value);
            let dropped = b.starting_with(&[]).filter(|(args, _)| a.get(args) == a.default);
            changed.chain(dropped).map(move |(args, _)| Fact { variable, args })
        })
    }

    /// The arguments of a variable's facts that differ from its default and begin with `start`.
    pub(crate) fn starting_with<'a>(
        &'a self,
        variable: VariableId,
        start: &'a [ObjectId],
    ) -> impl Iterator<Item = Args> {
        self.tables[variable.0 as usize].starting_with(start).map(|(args, _)| args)
    }

    /// Roughly its size, with that of each table divided among the states that share it.
    pub(crate) fn own_bytes(&self) -> usize {
        self.tables.iter().map(Table::own_bytes).sum()
    }

    /// A hash of its stored values, which costs nothing to get.
    pub fn digest(&self) -> u32 {
        self.fingerprint.low_bits()
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    fn replace(&mut self, fact: &Fact, to: Value) -> Value {
        let from = self.tables[fact.variable.0 as usize].replace(&fact.args, to);
        if from != to {
            let named = fact.fingerprint();
            self.fingerprint -= named.value(from);
            self.fingerprint += named.value(to);
        }
        from
    }
}
