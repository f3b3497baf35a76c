//! The `.htn` language, which `docs/language.md` describes.
//!
//! The parser stops at the first syntax error, since what follows one is guesswork. The resolver
//! then reports every wrong name and type.

mod accents;
mod lexer;
mod parser;
mod resolver;
mod syntax;

use planscope_htn::{Domain, Effect, Expr, Kind, Problem, TypeId};

pub use self::resolver::test_blocks::Test;
use self::{lexer::Respellings, syntax::File};
use crate::{Diagnostic, Document, Mistake};

/// Reads a whole problem. The errors are in source order, and there is at least one. The names in
/// its tests are not looked up, so a test that is out of date does not keep a domain from running.
pub fn read(source: &str) -> Result<Document, Vec<Diagnostic>> {
    read_with(source, resolver::resolve)
}

/// As [`read`], with the file's tests too.
pub fn read_with_tests(source: &str) -> Result<(Document, Vec<Test>), Vec<Diagnostic>> {
    read_with(source, |file| {
        let document = resolver::resolve(file)?;
        let tests = resolver::test_blocks::resolve(&file.tests, &document.problem)?;
        Ok((document, tests))
    })
}

fn read_with<T>(
    source: &str,
    resolve: fn(&File) -> Result<T, Vec<Diagnostic>>,
) -> Result<T, Vec<Diagnostic>> {
    crate::check_length(source, 0)?;
    let respelt = |respellings: &Respellings| {
        resolve(&parser::parse(source, respellings).map_err(|error| vec![error])?)
    };
    // Two encodings of one accented name are merged only if the text fails without that. A text
    // that reads as it stands may be using them as two different names.
    respelt(&Respellings::new()).or_else(|mistakes| {
        let respellings = accents::respellings(source);
        if respellings.is_empty() { Err(mistakes) } else { respelt(&respellings) }
    })
}

/// Reads an expression over a domain's variables and objects, of any kind unless one is given.
pub fn read_expression(
    source: &str,
    domain: &Domain,
    kind: Option<Kind>,
) -> Result<Expr, Diagnostic> {
    resolver::snippets::expression(&parser::parse_expression(source)?, domain, kind)
}

/// Reads effects, as an action's `sets` would list them.
pub fn read_effects(source: &str, domain: &Domain) -> Result<Vec<Effect>, Diagnostic> {
    resolver::snippets::effects(&parser::parse_effects(source)?, domain)
}

/// As [`Problem::with_objects`], but it first checks that each object has a name which a file could
/// declare. A mistake comes with the position of the object at fault.
pub fn with_objects(
    problem: &Problem,
    objects: &[(TypeId, &str)],
) -> Result<Problem, (usize, Mistake)> {
    for (index, (_, name)) in objects.iter().enumerate() {
        parser::parse_name(name).map_err(|found| (index, found.mistake))?;
    }
    resolver::objects::supply(problem, objects)
}
