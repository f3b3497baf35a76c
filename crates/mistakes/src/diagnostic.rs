//! What can be wrong with a domain or a plan.

use crate::span::Span;

/// How deep expressions and groups of subtasks may nest.
pub const MAX_NESTING: u32 = 256;

/// A mistake, and where in its text it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub span: Span,
    pub mistake: Mistake,
}

/// What is wrong with a text. Where a variant names a type, it does so as the language does:
/// `bool`, `number` or a declared name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The text is longer than this many bytes.
    TooLong(usize),
    TooDeep,
    TooManyOrderings(usize),
    /// Bytes that were not text in the encoding that they were read with.
    Undecodable,
    StrayCharacter(char),
    /// A habit from another language, such as `&&` for `and`.
    Misspelt {
        found: &'static str,
        instead: &'static str,
    },
    DecimalComma,
    BadNumber(NumberError),
    /// `found` is `None` at the end of the text.
    Unexpected {
        expected: Expected,
        found: Option<String>,
    },
    Unclosed(&'static str),
    ChainedComparison,
    Unknown {
        kind: NameKind,
        name: String,
        suggestion: Option<String>,
    },
    Duplicate(String),
    WrongType {
        expected: String,
        found: String,
    },
    WrongArity {
        name: String,
        expected: usize,
        found: usize,
    },
    /// A fact is set before its variable has been given parameter types and a default.
    Undeclared(String),
    NotConstant,
    NotAssignable(String),
    NotEnumerable(String),
    NegativeCost,
    MissingPlan,
    Hddl(Hddl),
}

/// What only HDDL and its plans can get wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hddl {
    /// A keyword of PDDL, or of an extension to HDDL, that is not read. It may also be the name of
    /// a whole format, such as [`Hddl::SHOP`].
    Unsupported(String),
    Unopened,
    /// The definition ends before this section, which should be inside it.
    ClosedEarly(String),
    /// One of two files is not HDDL.
    NotHddl,
    MissingDomain,
    MissingProblem,
    SecondDefinition {
        is_domain: bool,
    },
    OtherDomain {
        wanted: String,
        given: String,
    },
    MissingField(&'static str),
    /// A task or method has this field, which only an action may have.
    OnlyActions(String),
    MethodOfAction(String),
    CircularOrdering,
    NotOfType {
        name: String,
        kind: String,
    },
    TooManyInstances(usize),
    InsideWhen(String),
    FunctionOutsideCost(String),
    OtherIncrease,
    OtherMetric,
    /// A line of a plan stops short of its task or method.
    IncompleteLine,
}

/// What a reader was looking for when it found something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Declaration,
    Method,
    ActionPart,
    Name,
    Value,
    Assignment,
    Symbol(&'static str),
    /// A comma, or this closing symbol.
    MoreOr(&'static str),
    DomainOrProblem,
    Section,
    Keyword,
    Variable,
    Ordering,
    Id,
}

/// What an unknown name should have been the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Type,
    Value,
    Task,
    Object,
    Predicate,
    Variable,
    /// The label of a subtask, in an `:ordering`.
    Label,
}

/// Why a text is not one of a domain's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Malformed,
    TooPrecise,
    TooLarge,
}

impl Hddl {
    /// In [`Self::Unsupported`]: the language of the SHOP planners.
    pub const SHOP: &str = "SHOP";
    /// In [`Self::Unsupported`]: the language of the SIADEX planner.
    pub const HPDL: &str = "HPDL";
    /// In [`Self::Unsupported`]: PDDL that has no tasks.
    pub const PLAIN_PDDL: &str = "plain PDDL";
    /// In [`Self::Unsupported`]: types that descend from themselves, in either language.
    pub const CIRCULAR_TYPES: &str = "circular types";

    /// The same mistake, at a place in its text.
    pub fn at(self, span: Span) -> Diagnostic {
        Mistake::Hddl(self).at(span)
    }
}

impl Mistake {
    /// The same mistake, at a place in its text.
    pub fn at(self, span: Span) -> Diagnostic {
        Diagnostic { span, mistake: self }
    }

    /// An unknown name, with the known one that it most resembles.
    pub fn unknown<'a>(
        kind: NameKind,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        // Comparing is quadratic in the length, and nobody mistypes a longer name by hand.
        const LONGEST: usize = 200;
        // With more known names than this, looking for a suggestion would delay the message.
        const MOST: usize = 50_000;
        let typed = name.to_lowercase();
        let known = Some(known.into_iter()).filter(|known| known.size_hint().0 <= MOST);
        let suggestion = known
            .into_iter()
            .flatten()
            .filter(|other| name.len().max(other.len()) <= LONGEST)
            .map(|other| (strsim::jaro_winkler(&typed, &other.to_lowercase()), other))
            .filter(|(likeness, _)| *likeness >= 0.8)
            .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))
            .map(|(_, other)| other.to_owned());
        Self::Unknown { kind, name: name.to_owned(), suggestion }
    }
}
