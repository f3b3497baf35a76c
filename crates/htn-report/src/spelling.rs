//! A domain's notation in the reader's language: as code, or in plain words.

use planscope_formats::Notation;
use planscope_htn::{BinaryOp, Call, Expr, Fact, Value};
use planscope_words::{Words, say};

use crate::wrappers::Wrapper;

pub struct Spelling<'a> {
    /// Writes names untranslated, as the domain and its settings spell them.
    pub own: Notation<'a>,
    pub words: &'a Words,
}

impl Spelling<'_> {
    pub fn value(&self, value: Value) -> String {
        match value {
            _ if !self.words.is_plain() => self.words.name(&self.own.value(value)),
            Value::Bool(truth) => say!(self.words, "plain-truth", truth = truth),
            Value::Number(number) => self.words.number(&number.to_string()),
            Value::Object(_) => self.words.noun(&self.own.value(value)),
        }
    }

    pub fn fact(&self, fact: &Fact) -> String {
        self.words.noun(&self.own.fact(fact))
    }

    pub fn call(&self, call: &Call) -> String {
        match Wrapper::of(self.own.domain(), call.task) {
            Some(wrapper) => wrapper.title(&call.args, self.words),
            None => self.words.title(&self.own.call(call)),
        }
    }

    pub fn expr(&self, expr: &Expr) -> String {
        if self.words.is_plain() {
            self.statement(expr, true, &[])
        } else {
            self.words.name(&self.own.expr(expr))
        }
    }

    pub fn clauses(&self, clauses: &[Expr]) -> String {
        if self.words.is_plain() {
            self.words.list(clauses.iter().map(|clause| self.expr(clause)))
        } else {
            self.words.name(&self.own.clauses(clauses))
        }
    }

    pub fn with_values(&self, name: &str, args: &[Value]) -> String {
        self.words.title(&self.own.with_values(name, args))
    }

    /// "ammo is 0", or in plain words "the shop is closed".
    pub fn reading(&self, fact: &Fact, value: Value) -> String {
        let (code, said) = (self.own.fact(fact), self.value(value));
        match value {
            Value::Bool(truth) if self.words.is_plain() => self.flag(&code, truth),
            _ => self.words.having_value(&code, &said).unwrap_or_else(|| {
                say!(self.words, "reading", fact = self.fact(fact), value = said)
            }),
        }
    }

    /// Says in plain words that a condition is true, or that it is false. If the domain has no
    /// phrase for it, the `readings` of its facts help to make one.
    pub fn statement(&self, condition: &Expr, truth: bool, readings: &[(Fact, Value)]) -> String {
        let code = self.own.expr(condition);
        if let Some(phrase) = self.words.condition(&code, truth) {
            return phrase;
        }
        match condition {
            Expr::Not(inner) => self.statement(inner, !truth, readings),
            Expr::Read(_) => self.flag(&code, truth),
            // A comparison that holds is stated without the values that it read.
            Expr::Binary(sign, sides) if truth => {
                self.comparison(sides, relation(*sign, true), &[])
            }
            Expr::Binary(sign, sides) => self.comparison(sides, relation(*sign, false), readings),
            _ => say!(self.words, "plain-flag", fact = self.words.name(&code), truth = truth),
        }
    }

    fn flag(&self, code: &str, truth: bool) -> String {
        self.words.condition(code, truth).unwrap_or_else(|| {
            say!(self.words, "plain-flag", fact = self.words.noun(code), truth = truth)
        })
    }

    /// Writes an expression that is not a condition. A constant or a single fact can be put in
    /// plain words, and anything else stays as code.
    pub fn quantity(&self, expr: &Expr) -> String {
        match expr {
            Expr::Value(value) => self.value(*value),
            Expr::Read(place) if place.function().is_none() => {
                self.words.noun(&self.own.expr(expr))
            }
            _ => self.words.name(&self.own.expr(expr)),
        }
    }

    /// A comparison in plain words, with the value of its left side if `readings` has that: "ammo
    /// is 0, which is not more than 0".
    fn comparison(&self, sides: &[Expr; 2], relation: &str, readings: &[(Fact, Value)]) -> String {
        let [left, right] = sides.each_ref().map(|side| self.quantity(side));
        let is_left = |(fact, _): &&(Fact, Value)| self.own.fact(fact) == self.own.expr(&sides[0]);
        let value = readings.iter().find(is_left).map(|(_, value)| self.value(*value));
        let related = say!(self.words, "plain-relation", relation = relation, right = &right);
        match value.filter(|value| relation != "equal" || *value != right) {
            Some(value) => {
                say!(self.words, "plain-measured", left = left, value = value, related = related)
            }
            None => say!(self.words, "plain-compared", left = left, related = related),
        }
    }
}

/// How the two sides of a comparison stand, as `plain-relation` names it.
fn relation(sign: BinaryOp, truth: bool) -> &'static str {
    let [when_false, when_true] = match sign {
        BinaryOp::Equal => ["unequal", "equal"],
        BinaryOp::NotEqual => ["equal", "unequal"],
        BinaryOp::Less => ["not-less", "less"],
        BinaryOp::GreaterOrEqual => ["less", "at-least"],
        BinaryOp::Greater => ["not-more", "more"],
        // This is `LessOrEqual`, as the arithmetic operators are never conditions.
        _ => ["more", "at-most"],
    };
    if truth { when_true } else { when_false }
}
