//! Markdown to HTML, with the links that point at a figure. Rendering checks their claims.

mod checklist;
mod directives;
mod prediction;

use anyhow::{Context, Result, bail, ensure};
use html_escape::encode_double_quoted_attribute as attribute;
use planscope_figures::Spec;
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};

pub use self::prediction::Prediction;
use crate::{
    code,
    content::{Content, verify},
};

/// The kinds of mark in a figure that a `mark:` link can highlight. `figure.css` has a rule for
/// each.
const MARKS: [&str; 7] = ["task", "method", "action", "state", "branch", "mean", "bonus"];

pub struct Prose<'a> {
    pub content: &'a Content,
    /// The spec of the figure in the same section, if there is one.
    pub figure: Option<&'a Spec>,
    /// The relative path from this page to the folder of its language.
    pub folder: &'a str,
}

/// Renders a page of the docs. The site lacks the other pages, so links to them become plain text.
pub fn reference(content: &Content, markdown: &str) -> Result<String> {
    Prose { content, figure: None, folder: "" }.render(markdown)
}

impl Prose<'_> {
    pub fn render(&self, markdown: &str) -> Result<String> {
        let markdown = self.expand(markdown)?;
        let options =
            Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION;
        let (mut parser, mut events, mut closing) =
            (Parser::new_ext(&markdown, options), Vec::new(), "");
        while let Some(event) = parser.next() {
            let html = match event {
                Event::Start(Tag::Link { dest_url, title, .. }) => {
                    let opening;
                    (opening, closing) = self.link(&dest_url, &title)?;
                    opening
                }
                Event::End(TagEnd::Link) => closing.into(),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                    let text = parser.by_ref().map_while(|event| {
                        if let Event::Text(text) = event { Some(text.to_string()) } else { None }
                    });
                    match (&*language, text.collect::<String>()) {
                        ("checklist", text) => self.checklist(&text)?,
                        (language, text) => code::highlight(&text, language)?,
                    }
                }
                Event::InlineMath(latex) => code::mathml(&latex, false)?,
                Event::DisplayMath(latex) => code::mathml(&latex, true)?,
                Event::Text(text) if text.contains("**") => {
                    bail!("this bold does not close: {text}")
                }
                Event::Text(text) if text.contains("](") => {
                    bail!("a link with spaces in its address needs <…> around it: {text}")
                }
                other => {
                    events.push(other);
                    continue;
                }
            };
            events.push(Event::InlineHtml(CowStr::from(html)));
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, self.with_definitions(events).into_iter());
        Ok(html
            .replace("<table>", r#"<div class="table" tabindex="0"><table>"#)
            .replace("</table>", "</table></div>"))
    }

    /// Renders Markdown for use inside another element, and so without `<p>` tags.
    pub fn inline(&self, markdown: &str) -> Result<String> {
        Ok(self.render(markdown)?.replace("<p>", "").replace("</p>\n", ""))
    }

    /// Adds a tooltip with its definition to each glossary term that is in bold or in a `mark:`
    /// link.
    fn with_definitions<'a>(&self, mut events: Vec<Event<'a>>) -> Vec<Event<'a>> {
        for index in 1..events.len() {
            let is_mark =
                matches!(&events[index - 1], Event::InlineHtml(tag) if tag.contains("data-mark"));
            let (Event::Text(text), true) =
                (&events[index], is_mark || events[index - 1] == Event::Start(Tag::Strong))
            else {
                continue;
            };
            if let Some(term) = self.content.terms.iter().find(|term| term.is_called(text)) {
                let (stop, definition) =
                    (if is_mark { "" } else { r#" tabindex="0""# }, attribute(&term.definition));
                let html = format!(
                    r#"<span class="defined"{stop}>{}<span role="tooltip">{definition}</span></span>"#,
                    attribute(text)
                );
                events[index] = Event::InlineHtml(html.into());
            }
        }
        events
    }

    /// Applies a patch to the figure's opening spec, checks the claim about the result, and returns
    /// that spec. Starting from the opening spec means that the claim holds whatever the reader did
    /// before.
    fn checked(&self, patch: &str, claim: &str) -> Result<Spec> {
        let spec = self.content.spec(self.figure.unwrap_or(&Spec::default()), patch)?;
        if !self.content.runs_claims() {
            return Ok(spec);
        }
        let facts = self.content.figure(&spec)?.facts();
        if !claim.is_empty() {
            verify(claim, &facts, true).with_context(|| spec.to_string())?;
        }
        Ok(spec)
    }

    /// The opening and closing tags for a link. A `set:` link's title is its claim.
    fn link(&self, address: &str, title: &str) -> Result<(String, &'static str)> {
        let (scheme, rest) = address.split_once(':').unwrap_or_default();
        ensure!(
            self.figure.is_some() || !["set", "mark"].contains(&scheme),
            "{address} has no figure in its section"
        );
        let anchor = |href: &str| (format!(r#"<a href="{}">"#, attribute(href)), "</a>");
        Ok(match scheme {
            "set" => {
                // Unlike a button, a span wraps with the sentence around it.
                let spec = self.checked(rest, title)?.to_string();
                (
                    format!(
                        r#"<span class="try" role="button" tabindex="0" data-spec="{}">"#,
                        attribute(&spec)
                    ),
                    "</span>",
                )
            }
            "mark" => {
                ensure!(MARKS.contains(&rest), "{address}: the marks are {MARKS:?}");
                (format!(r#"<span class="term" tabindex="0" data-mark="{rest}">"#), "</span>")
            }
            "step" => {
                let name =
                    self.content.lesson_names()?.into_iter().find(|name| name.starts_with(rest));
                anchor(&format!(
                    "{}{}/",
                    self.folder,
                    name.with_context(|| format!("no lesson is called {rest}…"))?
                ))
            }
            "page" if ["playground", "print"].contains(&rest) => {
                (format!(r#"<a data-load href="{}{rest}/">"#, self.folder), "</a>")
            }
            "file" => {
                self.content.read(rest)?;
                (
                    format!(r#"<a download href="{}../embed/{}">"#, self.folder, attribute(rest)),
                    "</a>",
                )
            }
            "https" => anchor(address),
            _ if self.folder.is_empty() => (String::new(), ""),
            _ => bail!("{address}: a link starts with set:, mark:, step:, page:, file: or https:"),
        })
    }
}
