//! Recursive descent over tokens. This file has the helpers that all the grammar's rules share.

mod declarations;
mod expressions;

use super::{
    lexer::{Lexeme, Lexer, Respellings, Token},
    syntax::{Effect, Expression, File, Name},
};
use crate::{Diagnostic, Expected, MAX_NESTING, Mistake, Span};

type Parsed<T> = Result<T, Diagnostic>;

const RESERVED: [&str; 7] = ["and", "or", "not", "true", "false", "needs", "sets"];

pub fn parse(source: &str, respellings: &Respellings) -> Parsed<File> {
    Parser::new(Lexer::new(source).respelling(respellings))?.file()
}

pub fn parse_expression(source: &str) -> Parsed<Expression> {
    let mut parser = Parser::new(Lexer::new(source))?;
    let expression = parser.condition()?;
    parser.end().map(|()| expression)
}

/// Reads a text that is one name and nothing else.
pub fn parse_name(source: &str) -> Parsed<Name> {
    let is_whole = |name: &Name| name.text == source;
    let name = Parser::new(Lexer::new(source)).and_then(|mut parser| parser.name());
    name.ok().filter(is_whole).ok_or_else(|| {
        Mistake::Unexpected { expected: Expected::Name, found: Some(source.into()) }
            .at(Span::default())
    })
}

pub fn parse_effects(source: &str) -> Parsed<Vec<Effect>> {
    let (mut parser, mut effects) = (Parser::new(Lexer::new(source))?, Vec::new());
    parser.unbracketed(Parser::effect, &mut effects)?;
    parser.end().map(|()| effects)
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    token: Token,
    previous: Span,
    depth: u32,
}

impl<'a> Parser<'a> {
    fn new(mut lexer: Lexer<'a>) -> Parsed<Self> {
        let token = lexer.token()?;
        Ok(Self { lexer, token, previous: Span::default(), depth: 0 })
    }

    fn end(&self) -> Parsed<()> {
        if self.token.lexeme == Lexeme::End {
            Ok(())
        } else {
            Err(self.unexpected(Expected::Symbol(",")))
        }
    }

    fn advance(&mut self) -> Parsed<()> {
        self.previous = self.token.span;
        self.token = self.lexer.token()?;
        Ok(())
    }

    /// The current keyword or symbol.
    fn spelling(&self) -> &str {
        match &self.token.lexeme {
            Lexeme::Word(word) => word,
            Lexeme::Symbol(symbol) => symbol,
            Lexeme::Number(_) | Lexeme::Quoted(_) | Lexeme::End => "",
        }
    }

    fn at(&self, spelling: &str) -> bool {
        self.spelling() == spelling
    }

    fn at_name(&self) -> bool {
        matches!(&self.token.lexeme, Lexeme::Word(word) if !RESERVED.contains(&word.as_str()))
    }

    fn followed_by(&self, wanted: impl Fn(&Lexeme) -> bool) -> bool {
        self.lexer.clone().token().is_ok_and(|next| wanted(&next.lexeme))
    }

    /// Whether an `=` comes before the next closing brace.
    fn assigns_before_brace(&self) -> bool {
        let mut lexer = self.lexer.clone();
        let mut ahead = std::iter::from_fn(|| Some(lexer.token().ok()?.lexeme));
        ahead.find(|next| matches!(next, Lexeme::End | Lexeme::Symbol("=" | "}")))
            == Some(Lexeme::Symbol("="))
    }

    fn eat(&mut self, spelling: &str) -> Parsed<bool> {
        let found = self.at(spelling);
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    fn expect(&mut self, symbol: &'static str) -> Parsed<()> {
        if self.eat(symbol)? { Ok(()) } else { Err(self.unexpected(Expected::Symbol(symbol))) }
    }

    fn unexpected(&self, expected: Expected) -> Diagnostic {
        let span = self.token.span;
        let found = match self.token.lexeme {
            Lexeme::End => None,
            Lexeme::Number(_)
                if self.lexer.text(self.previous) == "," && self.previous.end == span.start =>
            {
                return Mistake::DecimalComma.at(self.previous);
            }
            _ => Some(self.lexer.text(span).to_owned()),
        };
        Mistake::Unexpected { expected, found }.at(span)
    }

    fn name(&mut self) -> Parsed<Name> {
        if !self.at_name() {
            return Err(self.unexpected(Expected::Name));
        }
        let name = Name { text: self.spelling().to_owned(), span: self.token.span };
        self.advance()?;
        Ok(name)
    }

    fn after<T>(
        &mut self,
        spelling: &str,
        rule: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        self.eat(spelling)?.then(|| rule(self)).transpose()
    }

    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_NESTING {
            return Err(Mistake::TooDeep.at(self.token.span));
        }
        self.depth += 1;
        let parsed = rule(self);
        self.depth -= 1;
        parsed
    }

    /// Reads an opening bracket, and calls `rule` until it closes. A comma may follow each item.
    fn enclosed(
        &mut self,
        [open, close]: [&'static str; 2],
        mut rule: impl FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        let opening = self.token.span;
        self.expect(open)?;
        while !self.eat(close)? {
            if self.token.lexeme == Lexeme::End {
                return Err(Mistake::Unclosed(open).at(opening));
            }
            rule(self)?;
            self.eat(",")?;
        }
        Ok(())
    }

    /// Items separated by commas or line breaks.
    fn list<T>(
        &mut self,
        brackets: [&'static str; 2],
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        self.enclosed(brackets, |parser| {
            items.push(item(parser)?);
            let separated = parser.at(",") || parser.at(brackets[1]) || parser.token.starts_line;
            if separated || parser.token.lexeme == Lexeme::End {
                Ok(())
            } else {
                Err(parser.unexpected(Expected::MoreOr(brackets[1])))
            }
        })?;
        Ok(items)
    }

    fn braced<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.list(["{", "}"], item)
    }

    /// A list in round brackets, which may be left out when it is empty.
    fn arguments<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        if self.at("(") && !self.token.starts_line {
            self.list(["(", ")"], item)
        } else {
            Ok(Vec::new())
        }
    }
}
