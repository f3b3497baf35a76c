//! World state. It is sparse: only facts that differ from their variable's default are stored.

use std::{collections::BTreeMap, rc::Rc};

use smallvec::SmallVec;

use crate::{Domain, ObjectId, Value, VariableId, fingerprint::Fingerprint};

pub(crate) type Args = SmallVec<[ObjectId; 4]>;

/// A state variable with its arguments filled in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    pub variable: VariableId,
    pub args: Args,
}

impl Fact {
    /// The variable with no arguments.
    pub fn of(variable: VariableId) -> Self {
        Self { variable, args: Args::new() }
    }

    fn print(&self, value: Value) -> Fingerprint {
        let named = Fingerprint::default().word(self.variable.0.into());
        self.args.iter().fold(named, |print, arg| print.word(arg.0.into())).value(value)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub fact: Fact,
    pub from: Value,
    pub to: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Table {
    default: Value,
    /// Ordered, so that no hash order can reach a trace. Copies of a state share it until it changes.
    others: Rc<BTreeMap<Args, Value>>,
}

#[derive(Clone, Debug)]
pub struct State {
    tables: Vec<Table>,
    print: Fingerprint,
    version: u64,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.tables == other.tables
    }
}

impl State {
    /// The state in which every variable has its default.
    pub fn new(domain: &Domain) -> Self {
        let table =
            |variable: &crate::Variable| Table { default: variable.default, others: Rc::default() };
        Self {
            tables: domain.variables.iter().map(table).collect(),
            print: Fingerprint::default(),
            version: 0,
        }
    }

    pub fn get(&self, fact: &Fact) -> Value {
        let table = &self.tables[fact.variable.0 as usize];
        table.others.get(&fact.args).copied().unwrap_or(table.default)
    }

    /// Returns the change, unless the fact already had this value.
    pub fn set(&mut self, fact: Fact, to: Value) -> Option<Change> {
        let from = self.replace(&fact, to);
        (from != to).then(|| {
            self.version += 1;
            Change { fact, from, to }
        })
    }

    /// Takes back the most recent change.
    pub fn undo(&mut self, change: &Change) {
        self.replace(&change.fact, change.from);
        self.version -= 1;
    }

    /// How many changes led here. It tells a stale copy of a world from a current one.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The same facts, as a state that changes are counted from.
    pub fn at_version_zero(self) -> Self {
        Self { version: 0, ..self }
    }

    /// The facts that differ from their default, in declaration order.
    pub fn facts(&self) -> impl Iterator<Item = (Fact, Value)> {
        (0..).map(VariableId).zip(&self.tables).flat_map(|(variable, table)| {
            table
                .others
                .iter()
                .map(move |(args, &value)| (Fact { variable, args: args.clone() }, value))
        })
    }

    /// How many of a variable's facts differ from its default.
    pub fn count(&self, variable: VariableId) -> usize {
        self.tables[variable.0 as usize].others.len()
    }

    /// The facts whose values are not the same in `other`, a state of the same domain.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Fact> {
        let pairs = (0..).map(VariableId).zip(self.tables.iter().zip(&other.tables));
        pairs.filter(|(_, (a, b))| !Rc::ptr_eq(&a.others, &b.others)).flat_map(
            |(variable, (a, b))| {
                let changed =
                    a.others.iter().filter(|(args, value)| b.others.get(*args) != Some(value));
                let dropped = b.others.iter().filter(|(args, _)| !a.others.contains_key(*args));
                changed.chain(dropped).map(move |(args, _)| Fact { variable, args: args.clone() })
            },
        )
    }

    /// The arguments of a variable's facts that differ from its default and begin with `first`.
    pub(crate) fn starting_with(
        &self,
        variable: VariableId,
        first: &[ObjectId],
    ) -> impl Iterator<Item = &Args> {
        let from = self.tables[variable.0 as usize].others.range(Args::from_slice(first)..);
        from.map(|(args, _)| args).take_while(move |args| args.starts_with(first))
    }

    /// About its bytes, with those of each table divided among the states that share it.
    pub(crate) fn share(&self) -> usize {
        let share = |table: &Table| 32 + table.others.len() * 64 / Rc::strong_count(&table.others);
        self.tables.iter().map(share).sum()
    }

    pub(crate) fn print(&self) -> Fingerprint {
        self.print
    }

    fn replace(&mut self, fact: &Fact, to: Value) -> Value {
        let table = &mut self.tables[fact.variable.0 as usize];
        let others = Rc::make_mut(&mut table.others);
        let from = if to == table.default {
            others.remove(&fact.args)
        } else {
            others.insert(fact.args.clone(), to)
        }
        .unwrap_or(table.default);
        if from != to {
            self.print -= fact.print(from);
            self.print += fact.print(to);
        }
        from
    }
}
