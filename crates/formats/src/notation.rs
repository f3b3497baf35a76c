//! Writes parts of a model as the `.htn` language would, for captions, tables and messages.

pub(crate) mod operators;
mod reading;

use planscope_htn::{
    BinaryOp, Binder, Call, Domain, Effect, EffectOp, Expr, Fact, Kind, MethodId, Parameter, Place,
    Scope, TaskRef, Value,
};

use self::operators::{Precedence, precedence, symbol};

/// Writes the parts of one domain as text.
///
/// To write an expression that has locals, it must have been made with a name for each of them, or
/// it panics.
#[derive(Clone, Debug)]
pub struct Notation<'a> {
    domain: &'a Domain,
    /// Names for [`Expr::Local`].
    locals: Vec<&'a str>,
}

impl<'a> Notation<'a> {
    /// For values, facts, calls and checked clauses, which have no locals.
    pub fn new(domain: &'a Domain) -> Self {
        Self { domain, locals: Vec::new() }
    }

    /// For the expressions of a task or an action, whose locals are its parameters.
    pub fn in_task(domain: &'a Domain, task: TaskRef) -> Self {
        Self::with_locals(domain, domain.parameters_of(task))
    }

    /// For the expressions of a method, whose locals are its task's parameters and its own
    /// variables.
    pub fn in_method(domain: &'a Domain, method: MethodId) -> Self {
        let method = &domain[method];
        Self::with_locals(domain, domain[method.task].parameters.iter().chain(&method.free))
    }

    /// For expressions whose locals are these, in order.
    pub fn with_locals(
        domain: &'a Domain,
        locals: impl IntoIterator<Item = &'a Parameter>,
    ) -> Self {
        Self { domain, locals: locals.into_iter().map(|local| local.name.as_str()).collect() }
    }

    /// For expressions whose locals are to be written as these texts, such as their values.
    pub fn with_names(domain: &'a Domain, names: &'a [String]) -> Self {
        Self { domain, locals: names.iter().map(String::as_str).collect() }
    }

    /// The domain whose names it writes.
    pub fn domain(&self) -> &'a Domain {
        self.domain
    }

    /// A copy that also has a name for a quantifier's variable.
    fn within(&self, binder: &'a Binder) -> Self {
        let (mut inner, local) = (self.clone(), binder.local as usize);
        inner.locals.resize(inner.locals.len().max(local + 1), "");
        inner.locals[local] = &binder.name;
        inner
    }

    /// `bool`, `number` or the name of a type.
    pub fn kind(&self, kind: Kind) -> &'a str {
        match kind {
            Kind::Bool => "bool",
            Kind::Number => "number",
            Kind::Object(id) => &self.domain[id].name,
        }
    }

    /// `true`, `1.5` or the name of an object.
    pub fn value(&self, value: Value) -> String {
        match value {
            Value::Bool(truth) => truth.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Object(object) => self.domain[object].clone(),
        }
    }

    /// Such as `ammo` or `locked(door)`.
    pub fn fact(&self, fact: &Fact) -> String {
        applied(
            &self.domain[fact.variable].name,
            fact.args.iter().map(|&arg| self.domain[arg].clone()),
        )
    }

    /// Such as `Reload` or `Open(door)`.
    pub fn call(&self, call: &Call) -> String {
        self.with_values(self.domain.name_of(call.task), &call.args)
    }

    /// A name with these values in brackets after it. With none, there are no brackets.
    pub fn with_values(&self, name: &str, args: &[Value]) -> String {
        applied(name, args.iter().map(|&arg| self.value(arg)))
    }

    /// As [`Self::with_values`], for expressions.
    pub fn with_args(&self, name: &str, args: &[Expr]) -> String {
        applied(name, args.iter().map(|arg| self.expr(arg)))
    }

    /// As [`Self::with_values`], for the names of parameters.
    pub fn with_parameters(&self, name: &str, parameters: &[Parameter]) -> String {
        applied(name, parameters.iter().map(|parameter| parameter.name.clone()))
    }

    /// Such as `ammo -= 1`, with its `forall` and `when` if it has them.
    pub fn effect(&self, effect: &Effect) -> String {
        let op = match effect.op {
            EffectOp::Assign => "=",
            EffectOp::Increase => "+=",
            EffectOp::Decrease => "-=",
        };
        let Scope { each, when } = effect
            .scope
            .as_deref()
            .unwrap_or(const { &Scope { each: Vec::new(), when: Vec::new() } });
        let inner = each.iter().fold(self.clone(), |outer: Notation, binder| outer.within(binder));
        let mut text = format!("{} {op} {}", inner.place(&effect.place), inner.expr(&effect.value));
        if !when.is_empty() {
            text = format!("{text} when {}", inner.clauses(when));
        }
        each.iter().rev().fold(text, |body, binder| format!("forall {}: {body}", binder.name))
    }

    /// Clauses that must all hold, joined by `and`.
    pub fn clauses(&self, clauses: &[Expr]) -> String {
        match clauses {
            [only] => self.expr(only),
            _ => self.joined(clauses, " and ", Precedence::Not),
        }
    }

    /// An expression, with brackets wherever precedence needs them.
    pub fn expr(&self, expr: &Expr) -> String {
        self.operand(expr, Precedence::Or)
    }

    fn place(&self, place: &Place) -> String {
        self.with_args(&self.domain[place.variable].name, &place.args)
    }

    fn joined(&self, parts: &[Expr], word: &str, least: Precedence) -> String {
        parts.iter().map(|part| self.operand(part, least)).collect::<Vec<_>>().join(word)
    }

    /// In brackets if it binds less tightly than `least`.
    fn operand(&self, expr: &Expr, least: Precedence) -> String {
        let (own, text) = match expr {
            Expr::Value(value) => return self.value(*value),
            Expr::Local(index) => return self.locals[*index as usize].into(),
            Expr::Read(place) => return self.place(place),
            Expr::Not(inner) => {
                (Precedence::Not, format!("not {}", self.operand(inner, Precedence::Atom)))
            }
            Expr::And(parts) => (Precedence::And, self.joined(parts, " and ", Precedence::Not)),
            Expr::Or(parts) => (Precedence::Or, self.joined(parts, " or ", Precedence::And)),
            Expr::Binary(op, sides) => (precedence(*op), self.binary(*op, sides)),
            Expr::Is(inner, sort) => (
                Precedence::Comparison,
                format!("{} is {}", self.expr(inner), self.domain[sort.id].name),
            ),
            Expr::Quantified(each) => {
                let (word, inner) = (
                    if each.all { "forall" } else { "exists" },
                    Notation::within(self, &each.binder),
                );
                (Precedence::Or, format!("{word} {}: {}", each.binder.name, inner.expr(&each.body)))
            }
        };
        if own < least { format!("({text})") } else { text }
    }

    fn binary(&self, op: BinaryOp, [left, right]: &[Expr; 2]) -> String {
        let own = precedence(op);
        let left =
            self.operand(left, if own == Precedence::Comparison { own.tighter() } else { own });
        format!("{left} {} {}", symbol(op), self.operand(right, own.tighter()))
    }
}

fn applied(name: &str, args: impl Iterator<Item = String>) -> String {
    let args: Vec<String> = args.collect();
    if args.is_empty() { name.to_owned() } else { format!("{name}({})", args.join(", ")) }
}
