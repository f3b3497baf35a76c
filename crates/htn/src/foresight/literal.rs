//! The conditions that looking ahead can reason about: one relation among variables and objects.

use smallvec::SmallVec;

use crate::{BinaryOp, Domain, Expr, ObjectId, Place, Sort, TypeId, Value, VariableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    Local(u32),
    Object(ObjectId),
    /// An unknown object, of this type if one is given. It stands for an argument of a possible
    /// effect that cannot be known in advance.
    Any(Option<TypeId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Relation {
    Fact(VariableId),
    Same,
    Member(TypeId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Literal {
    pub relation: Relation,
    pub truth: bool,
    pub terms: SmallVec<[Term; 4]>,
}

impl Term {
    pub fn of(expr: &Expr) -> Option<Self> {
        match expr {
            Expr::Local(local) => Some(Self::Local(*local)),
            Expr::Value(Value::Object(object)) => Some(Self::Object(*object)),
            _ => None,
        }
    }

    pub fn expr(self) -> Option<Expr> {
        match self {
            Self::Local(local) => Some(Expr::Local(local)),
            Self::Object(object) => Some(Expr::Value(Value::Object(object))),
            Self::Any(_) => None,
        }
    }

    /// Restates a term of a subtask in terms of the method that passes it `args`. Returns `None` if
    /// the argument is anything but a local or an object.
    pub fn passed(self, args: &[Expr]) -> Option<Self> {
        if let Self::Local(local) = self { Self::of(args.get(local as usize)?) } else { Some(self) }
    }
}

impl Literal {
    pub fn of(clause: &Expr) -> Option<Self> {
        let (relation, truth, args) = match clause {
            Expr::Not(inner) => {
                return Self::of(inner).map(|inner| Self { truth: !inner.truth, ..inner });
            }
            Expr::Read(place) => (Relation::Fact(place.variable), true, &place.args[..]),
            Expr::Binary(BinaryOp::Equal, sides) => (Relation::Same, true, &sides[..]),
            Expr::Binary(BinaryOp::NotEqual, sides) => (Relation::Same, false, &sides[..]),
            Expr::Is(inner, sort) => {
                (Relation::Member(sort.id), true, std::slice::from_ref(&**inner))
            }
            _ => return None,
        };
        Some(Self { relation, truth, terms: args.iter().map(Term::of).collect::<Option<_>>()? })
    }

    pub fn expr(&self, domain: &Domain) -> Option<Expr> {
        let mut args: Vec<Expr> =
            self.terms.iter().map(|term| term.expr()).collect::<Option<_>>()?;
        let holding = match self.relation {
            Relation::Fact(variable) => Expr::Read(Place { variable, args }),
            Relation::Member(id) => Expr::Is(Box::new(args.pop()?), Sort::of(domain, id)),
            Relation::Same => {
                let op = if self.truth { BinaryOp::Equal } else { BinaryOp::NotEqual };
                return Some(Expr::Binary(op, Box::new(args.try_into().ok()?)));
            }
        };
        Some(if self.truth { holding } else { Expr::Not(Box::new(holding)) })
    }

    pub fn map(&self, term: impl FnMut(Term) -> Option<Term>) -> Option<Self> {
        let terms = self.terms.iter().copied().map(term).collect::<Option<_>>()?;
        Some(Self { terms, ..*self })
    }
}
