//! A file as it was written, before any name is looked up.

use planscope_htn::{BinaryOp, EffectOp, Number, Preference};

use crate::Span;

#[derive(Debug, Default)]
pub struct File {
    pub types: Vec<Type>,
    pub state: Vec<Entry>,
    pub tasks: Vec<Task>,
    pub actions: Vec<Action>,
    pub plan: Option<Group>,
    pub goal: Vec<Expression>,
    pub tests: Vec<Test>,
    pub end: Span,
}

#[derive(Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Debug)]
pub struct Type {
    pub name: Name,
    pub parent: Option<Name>,
    pub objects: Vec<Name>,
}

/// An entry of a `state` or `ask` block, or of a test's `given`. If its arguments are objects, it
/// sets one fact. If they are types, or there are none, then in a block it declares a variable.
#[derive(Debug)]
pub struct Entry {
    pub name: Name,
    pub args: Vec<Name>,
    pub kind: Option<Name>,
    pub value: Expression,
    /// Whether it is in an `ask` block.
    pub is_asked: bool,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: Name,
    pub kind: Name,
}

#[derive(Debug)]
pub struct Task {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub methods: Vec<Method>,
}

#[derive(Debug)]
pub struct Method {
    pub name: Name,
    pub free: Vec<Parameter>,
    pub when: Vec<Expression>,
    pub preference: Option<(Preference, Expression)>,
    pub body: Group,
}

#[derive(Debug)]
pub struct Group {
    pub ordered: bool,
    pub members: Vec<Member>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Member {
    Call(Reference),
    Group(Group),
}

#[derive(Debug)]
pub struct Action {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub cost: Option<Expression>,
    pub needs: Vec<Expression>,
    pub effects: Vec<Effect>,
}

#[derive(Debug)]
pub struct Test {
    pub name: Name,
    /// Each type to which it supplies objects, with those objects.
    pub objects: Vec<(Name, Vec<Name>)>,
    pub given: Vec<Entry>,
    /// `None` for `expect no plan`.
    pub expected: Option<Vec<Reference>>,
}

#[derive(Debug)]
pub struct Effect {
    pub place: Reference,
    pub op: EffectOp,
    pub value: Expression,
}

#[derive(Debug)]
pub struct Reference {
    pub name: Name,
    pub args: Vec<Expression>,
}

#[derive(Debug)]
pub struct Expression {
    pub term: Term,
    pub span: Span,
    /// How deeply it nests: the number of operators and argument lists on its longest branch.
    pub height: u32,
}

#[derive(Debug)]
pub enum Term {
    Bool(bool),
    Number(Number),
    Reference(Reference),
    Not(Box<Expression>),
    Negate(Box<Expression>),
    And(Vec<Expression>),
    Or(Vec<Expression>),
    Binary(BinaryOp, Box<[Expression; 2]>),
}
