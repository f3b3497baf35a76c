//! Markdown to HTML, with the links that point at a figure. Rendering checks their claims.

use anyhow::{Context, Result, bail, ensure};
use html_escape::encode_double_quoted_attribute as attribute;
use planscope_figures::{Spec, say};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};

use crate::{
    code,
    content::{Content, verify},
    listings,
};

/// The marks that a term can light. `marks.css` has a rule for each.
const MARKS: [&str; 7] = ["task", "method", "action", "state", "branch", "mean", "bonus"];

pub struct Prose<'a> {
    pub content: &'a Content,
    /// The figure beside it.
    pub figure: Option<&'a Spec>,
    /// The way from this page to the folder of its language.
    pub folder: &'a str,
}

/// A page of the docs. Its links lead to other such pages, which the site lacks, so they are dropped.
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
                    code::highlight(&text.collect::<String>(), &language)?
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

    /// A glossary term that is in bold, or that lights a mark, gains its definition.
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

    /// Carries out the lines that start with `::`.
    fn expand(&self, markdown: &str) -> Result<String> {
        let line = |line: &str| match line
            .strip_prefix("::")
            .map(|rest| rest.split_once(' ').unwrap_or((rest, "")))
        {
            None => Ok(line.to_owned()),
            Some(("check", rest)) => {
                let (patch, claim) =
                    rest.split_once(" | ").context("write ::check PATCH | CLAIM")?;
                self.checked(patch, claim).map(|_| String::new())
            }
            Some(("code", rest)) => {
                let (file, region) = rest
                    .split_once('#')
                    .map_or((rest, None), |(file, region)| (file, Some(region)));
                let text = code::excerpt(&self.content.read(file)?, region)
                    .with_context(|| rest.to_owned())?;
                let (language, copy) = (
                    file.rsplit('.').next().unwrap_or_default(),
                    say!(self.content.words, "page-copy"),
                );
                Ok(format!(
                    "<div class=\"sample\"><button type=\"button\" class=\"copy\">{copy}</button>\n\n```{language}\n{text}\n```\n\n</div>"
                ))
            }
            Some(("challenge", name)) => {
                crate::check::challenge(self.content, name)
                    .with_context(|| format!("challenge {name}"))?;
                Ok(format!(
                    "<div><planscope-challenge name=\"{}\"></planscope-challenge></div>\n",
                    attribute(name)
                ))
            }
            Some(("practice", _)) => {
                Ok("<div><planscope-quiz quiz=\"practice\"></planscope-quiz></div>\n".into())
            }
            Some(("glossary", _)) => Ok(listings::glossary(self.content)),
            Some(("missed", _)) => listings::missed(self.content, self.folder),
            Some(("ask", rest)) => self.question(rest),
            Some((kind @ ("when" | "else-when"), rest)) => {
                let (answers, text) =
                    rest.split_once(" | ").context("write ::when ANSWERS | TEXT")?;
                let is_asked = |answer: &&str| {
                    answer
                        .split_once('=')
                        .is_some_and(|(id, _)| markdown.contains(&format!("::ask {id} |")))
                };
                ensure!(
                    answers.split_whitespace().all(|answer| is_asked(&answer)),
                    "{answers}: no such ::ask on this side of the figure"
                );
                let chained = if kind == "when" { "" } else { " data-else" };
                Ok(format!(
                    "<div aria-live=\"polite\"><div class=\"reply\" data-when=\"{}\"{chained} hidden>\n\n{text}\n\n</div></div>\n",
                    attribute(answers)
                ))
            }
            Some((name, _)) => bail!("there is no ::{name}"),
        };
        Ok(markdown.lines().map(line).collect::<Result<Vec<_>>>()?.join("\n"))
    }

    /// `ID | QUESTION | ANSWER | ANSWER…`. The answers are `ID=1`, `ID=2` and so on.
    fn question(&self, line: &str) -> Result<String> {
        let [id, question, answers @ ..] = &line.split(" | ").collect::<Vec<_>>()[..] else {
            bail!("write ::ask ID | QUESTION | ANSWERS")
        };
        let (id, question) =
            (attribute(id), self.render(question)?.replace("<p>", "").replace("</p>\n", ""));
        let radio = |(number, text): (u32, &&str)| {
            format!(
                r#"<label><input type="radio" name="{id}" value="{id}={number}">{}</label>"#,
                attribute(text)
            )
        };
        Ok(format!(
            "<fieldset class=\"asks\"><legend>{question}</legend>{}</fieldset>\n",
            (1..).zip(answers).map(radio).collect::<Vec<_>>().concat()
        ))
    }

    /// A patch starts from the figure as the page opens it, so a claim holds whatever came before.
    fn checked(&self, patch: &str, claim: &str) -> Result<Spec> {
        let spec = self.content.spec(self.figure.unwrap_or(&Spec::default()), patch)?;
        if !self.content.is_original() {
            return Ok(spec);
        }
        let facts = self.content.figure(spec.clone())?.facts();
        if !claim.is_empty() {
            verify(claim, &facts, true).with_context(|| spec.to_string())?;
        }
        Ok(spec)
    }

    /// The opening and closing tags.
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
