//! "What do you think?": a `::think` line, and the `::right` and `::wrong` lines that follow it.

use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use html_escape::encode_double_quoted_attribute as attribute;
use planscope_figures::Spec;
use planscope_words::say;

use super::Prose;
use crate::{content::verify, preview};

/// One answer that the reader can give.
pub struct Guess<'a> {
    pub is_right: bool,
    /// The name of the mark that gives this answer when it is touched.
    pub target: Option<&'a str>,
    text: &'a str,
    pub claim: &'a str,
    why: &'a str,
}

pub struct Prediction<'a> {
    pub id: &'a str,
    /// A patch to the figure's opening spec. It gives the start of the run that settles the
    /// question.
    pub patch: &'a str,
    question: &'a str,
    pub guesses: Vec<Guess<'a>>,
}

impl<'a> Guess<'a> {
    /// Reads a `::right` or `::wrong` line. `None` for any other line.
    fn read(line: &'a str) -> Option<Result<Self>> {
        let (is_right, rest) = match line.split_once(' ')? {
            ("::right", rest) => (true, rest),
            ("::wrong", rest) => (false, rest),
            _ => return None,
        };
        let touched = rest.strip_prefix('@').and_then(|rest| rest.split_once(' '));
        let (target, rest) = touched.map_or((None, rest), |(name, rest)| (Some(name), rest));
        Some(match rest.split(" | ").collect::<Vec<_>>()[..] {
            [text, claim, why] => Ok(Self { is_right, target, text, claim, why }),
            _ => Err(anyhow::anyhow!("write ::right ANSWER | CLAIM | WHY, and not: {line}")),
        })
    }
}

impl<'a> Prediction<'a> {
    /// `lines` start with the `::think` line, and may go on past the last guess.
    pub fn read(lines: &[&'a str]) -> Result<Self> {
        let [id, patch, question] =
            lines[0].trim_start_matches("::think ").split(" | ").collect::<Vec<_>>()[..]
        else {
            bail!("write ::think ID | PATCH | QUESTION, and not: {}", lines[0])
        };
        let guesses: Vec<Guess> =
            lines[1..].iter().map_while(|line| Guess::read(line)).collect::<Result<_>>()?;
        let right = guesses.iter().filter(|guess| guess.is_right).count();
        ensure!(
            right == 1 && guesses.len() > 1,
            "::think {id} needs one ::right line, and a ::wrong one"
        );
        Ok(Self { id, patch, question, guesses })
    }
}

impl Prose<'_> {
    /// The right answer's claim must hold at the end of the run, and no other answer's.
    fn check_key(&self, prediction: &Prediction, opening: &Spec, end: &Spec) -> Result<()> {
        let facts = self.content.figure(end)?.facts();
        let mut figure = self.content.figure(opening)?;
        let frames = preview::rooms(&figure.frame(preview::WIDE)).map(|room| figure.frame(room));
        for guess in &prediction.guesses {
            verify(guess.claim, &facts, guess.is_right).with_context(|| guess.text.to_owned())?;
            let Some(name) = guess.target else { continue };
            let is_touchable =
                frames.iter().all(|frame| frame.lanes.iter().any(|lane| lane.can_touch(name)));
            ensure!(is_touchable, "the figure opens with no mark called {name} to touch");
        }
        Ok(())
    }

    pub(super) fn prediction(&self, prediction: &Prediction) -> Result<String> {
        let (words, id) = (&self.content.words, attribute(prediction.id));
        let opening = self.figure.context("::think has no figure in its section")?;
        let start = self.content.spec(opening, prediction.patch)?;
        let end = self.content.spec(&start, "step=end")?;
        if self.content.runs_claims() {
            self.check_key(prediction, opening, &end).with_context(|| format!("::think {id}"))?;
        }
        let right =
            prediction.guesses.iter().find(|guess| guess.is_right).map_or("", |guess| guess.text);
        let (mut buttons, mut replies) = (String::new(), String::new());
        for (number, guess) in (1..).zip(&prediction.guesses) {
            let target = guess
                .target
                .map(|name| format!(r#" data-target="{}""#, attribute(name)))
                .unwrap_or_default();
            // The radio button holds the answer, so that it is kept with the reader's place.
            write!(
                buttons,
                r#"<input type="radio" hidden name="{id}" value="{id}={number}"><button type="button" class="guess"{target}>{}</button>"#,
                self.inline(guess.text)?
            )?;
            let (class, verdict) = if guess.is_right {
                ("right", say!(words, "think-right"))
            } else {
                ("wrong", say!(words, "think-wrong", answer = right))
            };
            write!(
                replies,
                r#"<p class="verdict {class}" data-when="{id}={number}" hidden><strong>{}</strong> {}</p>"#,
                self.inline(&verdict)?,
                self.inline(guess.why)?
            )?;
        }
        Ok(format!(
            r#"<div class="think" role="group" aria-labelledby="think-{id}" data-start="{}" data-end="{}"><p class="eyebrow">{}</p><p id="think-{id}">{}</p><div class="asks">{buttons}</div><div aria-live="polite"><p class="watching">{} <button type="button" class="skip">{}</button></p>{replies}</div></div>
"#,
            attribute(&start.to_string()),
            attribute(&end.to_string()),
            say!(words, "think-heading"),
            self.inline(prediction.question)?,
            say!(words, "think-watching"),
            say!(words, "think-skip"),
        ))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::content::Content;

    fn rendered(guesses: &str) -> Result<String> {
        let content =
            Content::open(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web")), "en")?;
        let figure = Spec::read("scenario=dinner&step=1").unwrap();
        let prose = Prose { content: &content, figure: Some(&figure), folder: "../" };
        prose.render(&format!(
            "::think shut | state.shop_open=false | And now?\n{guesses}\n\nMore prose."
        ))
    }

    fn refusal(guesses: &str) -> String {
        format!("{:#}", rendered(guesses).unwrap_err())
    }

    #[test]
    fn a_true_key_is_accepted() {
        let html = rendered("::wrong @shop_first Dinner | outcome = plan | No.\n::right None | outcome = no-plan | Yes.").unwrap();
        assert!(
            html.contains(r#"data-end="scenario=dinner&amp;state.shop_open=false&amp;step=end""#)
        );
        assert!(html.ends_with("<p>More prose.</p>\n"));
    }

    #[test]
    fn a_key_that_the_run_does_not_bear_out_fails_the_build() {
        let false_key =
            refusal("::right Dinner | outcome = plan | Yes.\n::wrong None | cost = 9 | No.");
        assert!(false_key.contains("expected: outcome = plan"), "{false_key}");
        let two_keys =
            refusal("::right None | outcome = no-plan | Yes.\n::wrong Free | cost = 0 | No.");
        assert!(two_keys.contains("“cost = 0” is given as wrong"), "{two_keys}");
    }

    #[test]
    fn an_answer_cannot_be_a_mark_that_is_not_there() {
        let unseen = refusal(
            "::right None | outcome = no-plan | Yes.\n::wrong @Cook Dinner | outcome = plan | No.",
        );
        assert!(unseen.contains("no mark called Cook"), "{unseen}");
    }
}
