//! Reads planning problems from text, and says where and why a text is wrong.
//!
//! ```
//! let source = "action Wave\nplan Wave";
//! let document = planscope_formats::read(source).unwrap();
//! assert_eq!(document.problem.domain.actions[0].name, "Wave");
//!
//! let mistyped = "action Wave\nplan Wvae";
//! let mistakes = planscope_formats::read(mistyped).unwrap_err();
//! let place = mistakes[0].span.position(mistyped);
//! assert_eq!((place.line, place.column), (2, 6));
//! ```

mod document;
mod hddl;
pub mod htn;
pub mod ipc;
mod notation;
mod pair;

pub use document::{Document, Format, Root, Spans};
pub use hddl::{complete, is_problem};
pub use notation::Notation;
pub use pair::Pair;
pub use planscope_mistakes::{
    Diagnostic, Expected, Hddl, MAX_NESTING, Mistake, NameKind, Position, Span,
};

/// The longest text that a reader accepts, in bytes.
pub const MAX_SOURCE: usize = 16 << 20;
/// The longest plan that [`ipc::read`] accepts, in bytes. It can be far longer than its problem.
pub const MAX_PLAN: usize = 512 << 20;
/// The most bindings that a method with a preference may have. One step of the search scores them
/// all, and cannot be interrupted.
const MAX_SCORED: usize = 100_000;
/// The most mistakes that are reported. Later ones mostly follow from the first few, and each
/// unknown name costs a search for a similar one.
const MAX_MISTAKES: usize = 20;

/// Reads an `.htn` text, or one that holds an HDDL domain and problem. On failure there is at least
/// one error. They are in source order, except that one which explains the rest comes first.
pub fn read(source: &str) -> Result<Document, Vec<Diagnostic>> {
    read_with(source, true)
}

/// As [`read`], but an HDDL domain need not have a problem.
pub fn read_domain(source: &str) -> Result<Document, Vec<Diagnostic>> {
    read_with(source, false)
}

/// As [`read`], for a text that is known not to be HDDL. A program that calls only this does not
/// carry the HDDL reader.
pub fn read_htn(source: &str) -> Result<Document, Vec<Diagnostic>> {
    htn::read(source)
}

impl Format {
    /// Tells the two languages apart by how a text begins.
    pub fn of(source: &str) -> Self {
        if hddl::recognises(source) { Self::Hddl } else { Self::Htn }
    }
}

fn read_with(source: &str, needs_problem: bool) -> Result<Document, Vec<Diagnostic>> {
    check_length(source, 0)?;
    match Format::of(source) {
        Format::Htn => htn::read(source),
        Format::Hddl => hddl::read(source, needs_problem),
    }
}

fn check_length(source: &str, start: u32) -> Result<(), Vec<Diagnostic>> {
    if source.len() > MAX_SOURCE {
        Err(vec![Mistake::TooLong(MAX_SOURCE).at(Span { start, end: start })])
    } else {
        Ok(())
    }
}

/// Whether it is a byte order mark, or another invisible character that comes with pasted text.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{200e}' | '\u{200f}')
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}
