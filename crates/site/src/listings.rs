//! Lists that the build writes into a page: the glossary, and the questions that a reader may have
//! got wrong.

use std::fmt::Write;

use anyhow::Result;
use html_escape::encode_safe as escape;
use planscope_course::Key;
use planscope_figures::Spec;
use planscope_words::{key, say};
use serde::Deserialize;

use crate::{content::Content, lesson::Section};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    /// Its name, then other ways in which the lessons write it.
    pub names: Vec<String>,
    pub definition: String,
    /// The start of the name of the lesson that teaches it.
    step: String,
}

impl Term {
    pub fn is_called(&self, text: &str) -> bool {
        self.names.iter().any(|name| name.to_lowercase() == text.to_lowercase())
    }
}

/// The glossary as Markdown, with a link from each term to the lesson that teaches it.
pub fn glossary(content: &Content) -> Result<String> {
    let entry = |Term { names, definition, step }: &Term| {
        let lesson = match step.parse::<u32>() {
            Ok(number) => say!(content.words, "step-number", number = number),
            Err(_) => content.lesson(step)?.short,
        };
        Ok(format!(
            "<p class=\"entry\"><dfn>{}</dfn></p>\n\n{definition} [{lesson}](step:{step})\n\n",
            escape(names.first().map_or("", String::as_str)),
        ))
    };
    content.terms.iter().map(entry).collect()
}

/// A list of every lesson that has a quiz, with its questions hidden, and then a list of the
/// challenges. In the browser, the article flow reveals the questions that the reader got wrong,
/// and ticks the challenges that they have solved.
pub fn missed(content: &Content, folder: &str) -> Result<String> {
    let (mut html, mut challenges) = (String::from("<ol class=\"record\">"), String::new());
    for lesson in content.lessons()? {
        let name = &lesson.name;
        for (id, title) in lesson.sections.iter().filter_map(Section::challenge) {
            write!(
                challenges,
                r#"<li data-step="challenge {id}"><a href="{folder}{name}/#{id}">{}</a></li>"#,
                escape(title)
            )?;
        }
        if !lesson.has_quiz() {
            continue;
        }
        let quiz = content.quiz(name)?;
        write!(
            html,
            r#"<li data-step="{name}"><a href="{folder}{name}/">{}</a> <span class="tally"></span><ul>"#,
            escape(&lesson.short)
        )?;
        for question in &quiz.questions {
            let Some(key) = question.options.iter().find(|option| option.right) else { continue };
            let link = question
                .run
                .as_ref()
                .map(|run| content.explained(content.spec(&Spec::default(), run)?.link()))
                .transpose()?;
            let (fragment, label) = link.map_or((String::new(), key!("missed-step")), |link| {
                (format!("#figure=1&{link}"), key!("quiz-see-run"))
            });
            let [ask, why] =
                [&question.ask, &key.why].map(|text| escape(&text.replace('`', "")).into_owned());
            let (id, right, label) =
                (escape(&question.id), escape(&key.id), say!(content.words, label));
            let within = match quiz.key(question) {
                Some(Key::Number(number)) => format!(r#" data-within="{}""#, number.within),
                _ => String::new(),
            };
            write!(
                html,
                r#"<li data-question="{id}" data-right="{right}"{within} hidden><strong>{ask}</strong> {why} <a href="{folder}{name}/{}">{label}</a></li>"#,
                escape(&fragment)
            )?;
        }
        html.push_str("</ul></li>");
    }
    let (heading, clear) =
        (say!(content.words, "page-challenges"), say!(content.words, "progress-clear"));
    write!(html, "</ol>\n\n<h2>{heading}</h2><ul class=\"record\">{challenges}</ul>")?;
    Ok(format!(
        "{html}\n\n<p><button type=\"button\" class=\"clear-progress\">{clear}</button></p>\n"
    ))
}
