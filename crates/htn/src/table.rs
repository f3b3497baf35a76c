//! The values of one state variable.

use std::{collections::BTreeMap, rc::Rc};

use smallvec::SmallVec;

use crate::{Domain, ObjectId, Value, Variable};

/// The arguments of one fact.
pub(crate) type Args = SmallVec<[ObjectId; 4]>;

/// A variable has no cells if its objects' ids span more than this, because listing a table's facts
/// visits every cell.
const MAX_CELLS: u32 = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub default: Value,
    values: Values,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Values {
    /// The only fact of a variable that has no parameters.
    One(Value),
    /// Copies of a table share these until one of them changes.
    Many(Rc<Many>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Many {
    /// If the variable has one parameter with few objects, its values are here. They are in order
    /// of object, starting at the id `first`, so that reading one needs no search.
    cells: Vec<Value>,
    first: u32,
    /// Every other fact that differs from the default. The map is ordered, so that hash order
    /// cannot affect a trace.
    others: BTreeMap<Args, Value>,
}

impl Table {
    pub fn new(domain: &Domain, variable: &Variable) -> Self {
        let (default, mut many) = (variable.default, Many::default());
        match variable.parameters[..] {
            [] => return Self { default, values: Values::One(default) },
            [only] => {
                if let [first, .., last] = domain[only].objects[..]
                    && last.0 - first.0 < MAX_CELLS
                {
                    (many.first, many.cells) =
                        (first.0, vec![default; (last.0 - first.0 + 1) as usize]);
                }
            }
            _ => {}
        }
        Self { default, values: Values::Many(Rc::new(many)) }
    }

    pub fn without_cells(variable: &Variable) -> Self {
        Self { default: variable.default, values: Values::Many(Rc::default()) }
    }

    /// A fact's value, if it is stored in a cell or is the variable's only fact. Neither needs a
    /// search.
    #[inline]
    pub fn in_cell(&self, args: &[ObjectId]) -> Option<Value> {
        match &self.values {
            Values::One(value) => Some(*value),
            Values::Many(many) => many.cells.get(many.cell(args)).copied(),
        }
    }

    pub fn get(&self, args: &[ObjectId]) -> Value {
        self.in_cell(args)
            .or_else(|| self.many()?.others.get(args).copied())
            .unwrap_or(self.default)
    }

    /// Sets a fact, and returns the value that it had.
    #[inline]
    pub fn replace(&mut self, args: &[ObjectId], to: Value) -> Value {
        let many = match &mut self.values {
            Values::One(value) => return std::mem::replace(value, to),
            Values::Many(many) => Rc::make_mut(many),
        };
        let cell = many.cell(args);
        match many.cells.get_mut(cell) {
            Some(value) => Some(std::mem::replace(value, to)),
            None if to == self.default => many.others.remove(args),
            None => many.others.insert(Args::from_slice(args), to),
        }
        .unwrap_or(self.default)
    }

    /// The facts that differ from the default and whose arguments begin with `start`.
    pub fn starting_with<'a>(
        &'a self,
        start: &'a [ObjectId],
    ) -> impl Iterator<Item = (Args, Value)> {
        let many = self.many();
        let args = move |cell: u32| {
            many.map(|many| ObjectId(many.first + cell)).into_iter().collect::<Args>()
        };
        let cells = (0..).zip(self.cells()).filter(|(_, value)| **value != self.default);
        let cells = cells
            .map(move |(cell, &value)| (args(cell), value))
            .filter(|(args, _)| args.starts_with(start));
        let others =
            many.map(|many| many.others.range(Args::from_slice(start)..)).unwrap_or_default();
        let others = others.take_while(|(args, _)| args.starts_with(start));
        cells.chain(others.map(|(args, &value)| (Args::from_slice(args), value)))
    }

    /// How many facts differ from the default.
    pub fn count(&self) -> usize {
        let in_cells = self.cells().iter().filter(|&&value| value != self.default).count();
        in_cells + self.many().map_or(0, |many| many.others.len())
    }

    /// Whether the two tables share their storage, and so have the same values. False proves
    /// nothing.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        matches!((&self.values, &other.values), (Values::Many(a), Values::Many(b)) if Rc::ptr_eq(a, b))
    }

    /// Roughly its size, with what it shares divided among the tables that share it.
    pub fn own_bytes(&self) -> usize {
        let Values::Many(many) = &self.values else { return size_of::<Self>() };
        size_of::<Self>()
            + (size_of_val(&many.cells[..]) + many.others.len() * 64) / Rc::strong_count(many)
    }

    fn cells(&self) -> &[Value] {
        match &self.values {
            Values::One(value) => std::slice::from_ref(value),
            Values::Many(many) => &many.cells,
        }
    }

    fn many(&self) -> Option<&Many> {
        if let Values::Many(many) = &self.values { Some(many) } else { None }
    }
}

impl Many {
    #[inline]
    fn cell(&self, args: &[ObjectId]) -> usize {
        args.first().map_or(0, |object| object.0.wrapping_sub(self.first) as usize)
    }
}
