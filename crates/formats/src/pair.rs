//! HDDL comes as two files. They are read as one text, so that an editor, a link and a draft each
//! hold a single source.

use crate::{Diagnostic, Document, Format, Hddl, Span, check_length, hddl};

#[derive(Clone, Debug)]
pub struct Pair {
    text: String,
    /// Where the second file starts.
    second: usize,
}

impl Pair {
    pub fn new(first: &str, second: &str) -> Self {
        Self { text: [first, second].join("\n"), second: first.len() + 1 }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reads both files as one problem. The domain may be either of the two.
    pub fn read(&self) -> Result<Document, Vec<Diagnostic>> {
        for (text, start) in
            [(&self.text[..self.second - 1], 0), (&self.text[self.second..], self.second as u32)]
        {
            check_length(text, start)?;
            // A text that starts with a control character or a decoding error is left to the HDDL
            // reader, which says more exactly what is wrong.
            let is_garbage =
                |letter: char| letter.is_control() || letter == char::REPLACEMENT_CHARACTER;
            if Format::of(text) == Format::Htn && !text.trim_start().starts_with(is_garbage) {
                return Err(vec![Hddl::NotHddl.at(Span { start, end: start })]);
            }
        }
        hddl::read(&self.text, true)
    }

    /// Returns the index of the file that a span starts in, that file's text, and the span within
    /// it.
    pub fn locate(&self, span: Span) -> (usize, &str, Span) {
        let second = self.second as u32;
        match span.start.checked_sub(second) {
            Some(start) => (1, &self.text[self.second..], Span { start, end: span.end - second }),
            None => {
                (0, &self.text[..self.second - 1], Span { end: span.end.min(second - 1), ..span })
            }
        }
    }
}

impl planscope_mistakes::TwoFiles for Pair {
    fn locate(&self, span: Span) -> (usize, &str, Span) {
        self.locate(span)
    }
}
