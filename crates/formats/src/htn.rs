//! The `.htn` language, which `docs/language.md` describes.
//!
//! The parser stops at the first syntax error, since what follows one is guesswork. The resolver
//! then reports every wrong name and type.

mod lexer;
pub(crate) mod operators;
mod parser;
mod resolver;
mod syntax;

use crate::{Diagnostic, Document, MAX_SOURCE, Mistake, Span};

/// Reads a whole problem. The errors are in source order, and there is at least one.
pub fn read(source: &str) -> Result<Document, Vec<Diagnostic>> {
    if source.len() > MAX_SOURCE {
        return Err(vec![Mistake::TooLong.at(Span::default())]);
    }
    let file = parser::parse(source).map_err(|error| vec![error])?;
    resolver::resolve(&file)
}
