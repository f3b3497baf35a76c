//! Conditions and values as data, so the planner can say which clause failed and on what values.

use std::{
    hash::{Hash, Hasher},
    rc::Rc,
};

use crate::{ObjectId, TypeId, Value, VariableId};

/// A condition, or a value that depends on the state and on the locals of a method or action.
///
/// Walking an expression recurses. That is safe because the readers limit how deep one nests.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    /// A constant.
    Value(Value),
    /// A parameter or free variable, by position.
    Local(u32),
    /// The value of a fact, or the result of a [function](Place::function).
    Read(Place),
    /// Holds if the expression inside does not.
    Not(Box<Expr>),
    /// Holds if every part does. Parts after the first that fails are not worked out.
    And(Vec<Expr>),
    /// Holds if any part does. Parts after the first that holds are not worked out.
    Or(Vec<Expr>),
    /// A comparison or arithmetic, with its left and right sides.
    Binary(BinaryOp, Box<[Expr; 2]>),
    /// Whether an object is of a type.
    Is(Box<Expr>, Sort),
    /// "For all" or "there exists".
    Quantified(Box<Quantifier>),
}

/// A state variable whose arguments are still expressions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The variable to read or write.
    pub variable: VariableId,
    /// One for each of its parameters. Each must give an object.
    pub args: Vec<Expr>,
}

/// An operator with two sides. All but the first two need numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    /// `==`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    LessOrEqual,
    /// `>`
    Greater,
    /// `>=`
    GreaterOrEqual,
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`, rounding toward zero.
    Multiply,
    /// `/`, rounding toward zero.
    Divide,
}

/// A type together with its objects, so that an expression can be evaluated without its domain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sort {
    /// The type.
    pub id: TypeId,
    /// Its objects, in order of their ids.
    pub objects: Rc<[ObjectId]>,
}

impl Hash for Sort {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

/// A variable that stands for each object of a type in turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Binder {
    /// As it was written.
    pub name: String,
    /// The [`Expr::Local`] that reads it.
    pub local: u32,
    /// The objects that it stands for.
    pub sort: Sort,
}

/// A condition on the objects of a type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quantifier {
    /// True for "for all", and false for "there exists".
    pub all: bool,
    /// The variable that stands for each object.
    pub binder: Binder,
    /// The condition to test for each.
    pub body: Expr,
}

/// What makes one effect happen many times or not at all: HDDL's `forall` and `when`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// The effect happens once for each combination of these variables' objects.
    pub each: Vec<Binder>,
    /// It happens only for the combinations in which all these clauses hold.
    pub when: Vec<Expr>,
}

impl Scope {
    /// How many combinations of objects it ranges over, before `when` is tested.
    pub fn instances(&self) -> usize {
        self.each.iter().map(|binder| binder.sort.objects.len()).fold(1, usize::saturating_mul)
    }
}

impl Expr {
    /// Calls `visitor` on this expression and every one inside it.
    pub fn visit(&self, visitor: &mut dyn FnMut(&Self)) {
        visitor(self);
        for part in self.parts() {
            part.visit(visitor);
        }
    }

    /// The most combinations of objects that any one chain of nested quantifiers in it ranges over.
    pub(crate) fn instances(&self) -> usize {
        let inside = self.parts().iter().map(Self::instances).max().unwrap_or(1);
        inside.saturating_mul(self.repetitions())
    }

    /// The most facts and comparisons that working it out may test, counting each once for every
    /// combination of objects that the quantifiers around it range over.
    pub(crate) fn width(&self) -> usize {
        match self {
            Self::Not(_) | Self::And(_) | Self::Or(_) | Self::Quantified(_) => {
                total_width(self.parts()).max(1).saturating_mul(self.repetitions())
            }
            _ => 1,
        }
    }

    /// How often its parts may be worked out.
    fn repetitions(&self) -> usize {
        if let Self::Quantified(each) = self { each.binder.sort.objects.len() } else { 1 }
    }

    pub(crate) fn parts_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Value(_) | Self::Local(_) => &mut [],
            Self::Read(Place { args: parts, .. }) | Self::And(parts) | Self::Or(parts) => parts,
            Self::Not(inner) | Self::Is(inner, _) => std::slice::from_mut(inner),
            Self::Quantified(each) => std::slice::from_mut(&mut each.body),
            Self::Binary(_, sides) => &mut **sides,
        }
    }

    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::Value(_) | Self::Local(_) => &[],
            Self::Read(Place { args: parts, .. }) | Self::And(parts) | Self::Or(parts) => parts,
            Self::Not(inner) | Self::Is(inner, _) => std::slice::from_ref(inner),
            Self::Quantified(each) => std::slice::from_ref(&each.body),
            Self::Binary(_, sides) => &**sides,
        }
    }
}

/// The sum of the [widths](Expr::width) of some clauses.
pub(crate) fn total_width(clauses: &[Expr]) -> usize {
    clauses.iter().map(Expr::width).fold(0, usize::saturating_add)
}
