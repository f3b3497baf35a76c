//! Expressions, by precedence climbing.

use super::{Parsed, Parser};
use crate::{
    Expected, MAX_NESTING, Mistake, Span,
    htn::{
        lexer::Lexeme,
        syntax::{Expression, Reference, Term},
    },
    notation::operators::{Precedence, precedence, written},
};

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expression> {
        self.binding(Precedence::Or)
    }

    pub(super) fn reference(&mut self) -> Parsed<Reference> {
        Ok(Reference {
            name: self.name()?,
            args: self.arguments(|parser| parser.nested(Self::expression))?,
        })
    }

    /// An expression whose operators bind at least as tightly as `least`.
    fn binding(&mut self, least: Precedence) -> Parsed<Expression> {
        let start = self.token.span;
        let mut left = self.operand()?;
        let mut compared = false;
        loop {
            let term = if least <= Precedence::Or && self.at("or") {
                Term::Or(self.chain(left, "or", Precedence::And)?)
            } else if least <= Precedence::And && self.at("and") {
                Term::And(self.chain(left, "and", Precedence::Not)?)
            } else if let Some(op) = written(self.spelling()).filter(|&op| precedence(op) >= least)
            {
                if precedence(op) == Precedence::Comparison
                    && std::mem::replace(&mut compared, true)
                {
                    return Err(Mistake::ChainedComparison.at(self.token.span));
                }
                self.advance()?;
                Term::Binary(op, Box::new([left, self.binding(precedence(op).tighter())?]))
            } else {
                return Ok(left);
            };
            left = self.finish(term, start)?;
        }
    }

    fn chain(
        &mut self,
        first: Expression,
        word: &str,
        least: Precedence,
    ) -> Parsed<Vec<Expression>> {
        let mut parts = vec![first];
        while self.eat(word)? {
            parts.push(self.binding(least)?);
        }
        Ok(parts)
    }

    fn operand(&mut self) -> Parsed<Expression> {
        let start = self.token.span;
        let term = if self.eat("(")? {
            let inner = self.nested(Self::expression)?;
            self.expect(")")?;
            return Ok(inner);
        } else if self.eat("not")? {
            Term::Not(Box::new(self.nested(|parser| parser.binding(Precedence::Not))?))
        } else if self.eat("-")? {
            Term::Negate(Box::new(self.nested(Self::operand)?))
        } else if self.at_name() {
            Term::Reference(self.reference()?)
        } else {
            let literal = match self.token.lexeme {
                Lexeme::Number(number) => Term::Number(number),
                _ if self.at("true") || self.at("false") => Term::Bool(self.at("true")),
                _ => return Err(self.unexpected(Expected::Value)),
            };
            self.advance()?;
            literal
        };
        self.finish(term, start)
    }

    /// Gives a term its span and its height. A long sum makes a deep tree without any brackets, so
    /// the limit on nesting is checked on the tree's height as well.
    fn finish(&self, term: Term, start: Span) -> Parsed<Expression> {
        let parts: &[Expression] = match &term {
            Term::Bool(_) | Term::Number(_) => &[],
            Term::Not(inner) | Term::Negate(inner) => std::slice::from_ref(inner),
            Term::Reference(Reference { args: parts, .. }) | Term::And(parts) | Term::Or(parts) => {
                parts
            }
            Term::Binary(_, sides) => &**sides,
        };
        let height = parts.iter().map(|part| part.height + 1).max().unwrap_or(0);
        if height > MAX_NESTING {
            return Err(Mistake::TooDeep.at(self.previous));
        }
        Ok(Expression { term, span: start.to(self.previous), height })
    }
}
