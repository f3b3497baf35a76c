//! A fenced block of the kind `checklist`: boxes to tick, which a reader can copy as Markdown.

use std::fmt::Write;

use anyhow::{Context, Result};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text as escape};
use planscope_words::say;

use super::Prose;

impl Prose<'_> {
    /// Each line is `ID | TEXT`.
    pub(super) fn checklist(&self, lines: &str) -> Result<String> {
        let (mut boxes, mut markdown) = (String::new(), String::new());
        for line in lines.lines() {
            let (id, text) =
                line.split_once(" | ").context("write a checklist's lines as ID | TEXT")?;
            write!(
                boxes,
                r#"<label><input type="checkbox" value="ticked={}"><span>{}</span></label>"#,
                attribute(id),
                self.inline(text)?
            )?;
            writeln!(markdown, "- [ ] {}", escape(text))?;
        }
        let copy = say!(self.content.words, "page-copy");
        Ok(format!(
            r#"<div class="sample checklist"><button type="button" class="copy" tabindex="0">{copy}</button><pre>{markdown}</pre><div class="asks">{boxes}</div></div>"#
        ))
    }
}
