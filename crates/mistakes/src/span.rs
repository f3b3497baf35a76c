//! Places in a source text.

use std::ops::Range;

/// A stretch of a text, as byte offsets that lie on character boundaries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// A line and a column, counted from 1 as editors do. Columns count characters, not bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Span {
    /// From the start of this span to the end of a later one.
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// The span as a range of bytes, for slicing the text that it came from.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Where the span starts in `source`, the text that it came from.
    pub fn position(self, source: &str) -> Position {
        let before = source[..self.start as usize].trim_start_matches('\u{feff}');
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let last_line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        Position { line: breaks + 1, column: last_line.chars().count() + 1 }
    }
}

/// A source that was joined from two files. A mistake has to be shown in the file that it is in.
pub trait TwoFiles {
    /// Which of the two a span starts in (0 or 1), that file's text, and the span within it.
    fn locate(&self, span: Span) -> (usize, &str, Span);
}
