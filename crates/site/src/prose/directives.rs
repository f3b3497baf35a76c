//! The lines of a lesson that start with `::`.

use anyhow::{Context, Result, bail, ensure};
use html_escape::encode_double_quoted_attribute as attribute;
use planscope_words::say;

use super::{Prediction, Prose};
use crate::{code, listings};

impl Prose<'_> {
    /// The Markdown with each `::` directive replaced by what it produces.
    pub(super) fn expand(&self, markdown: &str) -> Result<String> {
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
                    .and_then(|text| self.content.with_translated_comments(&text))
                    .with_context(|| rest.to_owned())?;
                let (language, copy) = (
                    file.rsplit('.').next().unwrap_or_default(),
                    say!(self.content.words, "page-copy"),
                );
                Ok(format!(
                    "<div class=\"sample\"><button type=\"button\" class=\"copy\" tabindex=\"0\">{copy}</button>\n\n```{language}\n{text}\n```\n\n</div>"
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
            Some(("village", _)) => Ok(format!(
                "<div class=\"village\"><planscope-village-place><planscope-village><noscript>{}</noscript></planscope-village></planscope-village-place></div>\n",
                say!(self.content.words, "page-village-needs-script")
            )),
            Some(("tabs", _)) => Ok("<div class=\"asks tabs\">\n".into()),
            Some(("tab", title)) => tab(markdown, title),
            Some(("end", _)) => Ok("</div>\n".into()),
            Some(("glossary", _)) => listings::glossary(self.content),
            Some(("missed", _)) => listings::missed(self.content, self.folder),
            Some(("ask", rest)) => self.question(rest),
            Some((kind @ ("when" | "else-when"), rest)) => {
                let (answers, text) =
                    rest.split_once(" | ").context("write ::when ANSWERS | TEXT")?;
                let condition = self.condition(markdown, answers, kind != "when")?;
                let chained = if kind == "when" { "" } else { " data-else" };
                Ok(format!(
                    "<div aria-live=\"polite\"><div class=\"reply\" data-when=\"{}\"{chained} hidden><p class=\"condition\" hidden>{condition}</p>\n\n{text}\n\n</div></div>\n",
                    attribute(answers)
                ))
            }
            Some((name, _)) => bail!("there is no ::{name}"),
        };
        let (lines, mut expanded, mut next) = (markdown.lines().collect::<Vec<_>>(), Vec::new(), 0);
        while let Some(first) = lines.get(next) {
            if first.starts_with("::think ") {
                let prediction = Prediction::read(&lines[next..])?;
                expanded.push(self.prediction(&prediction)?);
                next += prediction.guesses.len();
            } else {
                expanded.push(line(first)?);
            }
            next += 1;
        }
        Ok(expanded.join("\n"))
    }

    /// Says in words which answers a `::when` reply is for. A printed page needs this, as it shows
    /// every reply.
    fn condition(&self, markdown: &str, answers: &str, otherwise: bool) -> Result<String> {
        let words = &self.content.words;
        let questions: Vec<Vec<&str>> = markdown
            .lines()
            .filter_map(|line| Some(line.strip_prefix("::ask ")?.split(" | ").collect()))
            .collect();
        let answers: Vec<&str> = answers.split_whitespace().collect();
        let in_words = |answer: &&str| {
            let (id, choice) = answer.split_once('=')?;
            let index = questions.iter().position(|question| question[0] == id)?;
            // After the id and the question, answers count from 1.
            let text =
                *questions[index].get(2..)?.get(choice.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some(match answers.len() {
                1 => say!(words, "reply-answer", answer = text),
                _ => say!(words, "reply-answer-to", answer = text, number = index + 1),
            })
        };
        let told: Option<Vec<String>> = answers.iter().map(in_words).collect();
        let told = told.with_context(|| {
            format!("{answers:?}: no such ::ask or answer on this side of the figure")
        })?;
        let answers = told.join(&say!(words, "list-comma"));
        Ok(attribute(&say!(words, "reply-if", otherwise = otherwise, answers = answers)).into())
    }

    /// Renders an `::ask` line, which is `ID | QUESTION | ANSWER | ANSWER…`. A `::when` line refers
    /// to the answers as `ID=1`, `ID=2` and so on.
    fn question(&self, line: &str) -> Result<String> {
        let [id, question, answers @ ..] = &line.split(" | ").collect::<Vec<_>>()[..] else {
            bail!("write ::ask ID | QUESTION | ANSWERS")
        };
        let (id, question) = (attribute(id), self.inline(question)?);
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
}

/// The HTML that starts one of a section's tabs. They are radio buttons, so they work with no
/// script. In a browser that lacks `:has()`, the article flow shows the chosen tab by its
/// `data-when`, as it does a `::when` reply.
fn tab(markdown: &str, title: &str) -> Result<String> {
    let mut titles = markdown.lines().filter_map(|line| line.strip_prefix("::tab "));
    let number = titles.position(|own| own == title).unwrap_or(0) + 1;
    ensure!(titles.all(|later| later != title), "two tabs have the title “{title}”");
    let (checked, hidden) = if number == 1 { (" checked", "") } else { ("", " hidden") };
    let title = attribute(title);
    Ok(format!(
        "<div><label><input type=\"radio\" name=\"tab\" value=\"tab={number}\"{checked}>{title}</label></div><div class=\"tab\" data-when=\"tab={number}\"{hidden}>\n"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tabs_are_numbered_in_order_and_need_different_titles() {
        assert!(tab("::tab Rust\n::tab C#", "C#").unwrap().contains("tab=2"));
        assert!(tab("::tab Rust\n::tab Rust", "Rust").is_err());
    }
}
