//! The values of one state variable.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use crate::{Domain, ObjectId, Value, Variable};

/// The arguments of one fact.
pub(crate) type Args = SmallVec<[ObjectId; 4]>;

/// Listing a table's facts visits every cell, so a type with more objects than this has none.
const MAX_CELLS: u32 = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub default: Value,
    /// If the variable has no parameter, or one with few objects, its values are here. They are in
    /// order of object, starting at the id `first`, so that reading one needs no search.
    cells: Vec<Value>,
    first: u32,
    /// Every other fact that differs from the default. Ordered, so that no hash order can reach a
    /// trace.
    others: BTreeMap<Args, Value>,
    has_arguments: bool,
}

impl Table {
    pub fn new(domain: &Domain, variable: &Variable) -> Self {
        let (first, count) = match variable.parameters[..] {
            [] => (0, 1),
            [only] => match domain[only].objects[..] {
                [first, .., last] if last.0 - first.0 < MAX_CELLS => {
                    (first.0, last.0 - first.0 + 1)
                }
                _ => (0, 0),
            },
            _ => (0, 0),
        };
        Self {
            cells: vec![variable.default; count as usize],
            first,
            ..Self::without_cells(variable)
        }
    }

    pub fn without_cells(variable: &Variable) -> Self {
        let (default, has_arguments) = (variable.default, !variable.parameters.is_empty());
        Self { default, cells: Vec::new(), first: 0, others: BTreeMap::new(), has_arguments }
    }

    #[inline]
    pub fn in_cell(&self, args: &[ObjectId]) -> Option<Value> {
        self.cells.get(self.cell(args)).copied()
    }

    pub fn get(&self, args: &[ObjectId]) -> Value {
        self.in_cell(args).or_else(|| self.others.get(args).copied()).unwrap_or(self.default)
    }

    /// Sets a fact, and returns the value that it had.
    #[inline]
    pub fn replace(&mut self, args: &[ObjectId], to: Value) -> Value {
        let cell = self.cell(args);
        match self.cells.get_mut(cell) {
            Some(value) => Some(std::mem::replace(value, to)),
            None if to == self.default => self.others.remove(args),
            None => self.others.insert(Args::from_slice(args), to),
        }
        .unwrap_or(self.default)
    }

    /// The facts that differ from the default and whose arguments begin with `start`.
    pub fn starting_with<'a>(
        &'a self,
        start: &'a [ObjectId],
    ) -> impl Iterator<Item = (Args, Value)> {
        let args =
            |cell: u32| Args::from_elem(ObjectId(self.first + cell), self.has_arguments.into());
        let cells = (0..).zip(&self.cells).filter(|(_, value)| **value != self.default);
        let cells = cells
            .map(move |(cell, &value)| (args(cell), value))
            .filter(|(args, _)| args.starts_with(start));
        let others = self
            .others
            .range(Args::from_slice(start)..)
            .take_while(|(args, _)| args.starts_with(start));
        cells.chain(others.map(|(args, &value)| (Args::from_slice(args), value)))
    }

    /// How many facts differ from the default.
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&value| value != self.default).count() + self.others.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + self.others.len() * 64
    }

    #[inline]
    fn cell(&self, args: &[ObjectId]) -> usize {
        args.first().map_or(0, |object| object.0.wrapping_sub(self.first) as usize)
    }
}
