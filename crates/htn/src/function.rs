//! The functions that every domain has.
//!
//! Callers match on every variant of [`Expr`] and build a `Method` from its fields, so adding a
//! variant or a field would break them. A call of a function is therefore an [`Expr::Read`] of a
//! variable with a reserved id, which is higher than any that a domain uses.

use crate::{Expr, Number, Place, VariableId};

/// A function of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Function {
    /// The least of its arguments.
    Min,
    /// The greatest of its arguments.
    Max,
    /// Its one argument, without its sign.
    Abs,
    /// As the last clause of a method, it says to try the method's bindings in order of its one
    /// argument, which is their score. The clause itself always holds.
    Prefer(Preference),
}

/// Which scores a method tries first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// The lowest.
    Least,
    /// The highest.
    Most,
}

impl Function {
    /// Every function. Their reserved variable ids count down from `u32::MAX` in this order.
    pub(crate) const ALL: [Self; 5] = [
        Self::Min,
        Self::Max,
        Self::Abs,
        Self::Prefer(Preference::Least),
        Self::Prefer(Preference::Most),
    ];

    /// As the `.htn` language spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Max => "max",
            Self::Abs => "abs",
            Self::Prefer(Preference::Least) => "prefer least",
            Self::Prefer(Preference::Most) => "prefer most",
        }
    }

    /// The function that has this [name](Self::name), if any does.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|function| function.name() == name)
    }

    /// The expression that calls it.
    pub fn call(self, args: Vec<Expr>) -> Expr {
        let position = Self::ALL.iter().position(|&other| other == self).unwrap_or(0);
        Expr::Read(Place { variable: VariableId(u32::MAX - position as u32), args })
    }

    /// The position in [`Self::ALL`] of the function with this id. For the id of an ordinary
    /// variable, the result is out of range.
    pub(crate) fn position(id: VariableId) -> usize {
        (u32::MAX - id.0) as usize
    }

    /// Its result for these arguments. `None` on overflow, or if it does not give a number.
    pub fn of(self, args: &[Number]) -> Option<Number> {
        match (self, args) {
            (Self::Min, _) => args.iter().copied().min(),
            (Self::Max, _) => args.iter().copied().max(),
            (Self::Abs, &[only]) => Some(only.max(Number::ZERO.checked_sub(only)?)),
            _ => None,
        }
    }
}

impl Place {
    /// The function that this calls. `None` if it stands for a fact.
    #[inline]
    pub fn function(&self) -> Option<Function> {
        Function::ALL.get(Function::position(self.variable)).copied()
    }
}
