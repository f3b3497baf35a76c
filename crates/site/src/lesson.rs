//! A lesson file: front matter, then Markdown in sections. `docs/content.md` describes it.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Start,
    Htn,
    Mcts,
    Choose,
    /// The further lessons, which come after the course and have no step number.
    Further,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The name of its file without `.md`, which is also its folder in the site.
    #[serde(skip_deserializing)]
    pub name: String,
    /// `None` for a page outside the numbered steps.
    #[serde(skip_deserializing)]
    pub number: Option<u32>,
    pub title: String,
    /// A short title, for links and the list of contents.
    pub short: String,
    pub summary: String,
    pub part: Part,
    /// A further lesson's place among the others.
    #[serde(default)]
    pub place: u32,
    /// The sentence that a step ends with.
    #[serde(default)]
    pub remember: String,
    /// Names from `sources.json`, each with a line on why it is worth reading.
    #[serde(default)]
    pub sources: Vec<(String, String)>,
    #[serde(skip)]
    pub sections: Vec<Section>,
}

/// The Markdown before and after at most one figure.
#[derive(Default)]
pub struct Section {
    /// The title of a section that stays closed until the reader chooses to go deeper.
    pub deeper: Option<String>,
    pub before: String,
    pub figure: Option<String>,
    pub after: String,
}

impl Lesson {
    /// Whether it is a step or a further lesson, and so has a prediction, a quiz and an ending.
    pub fn has_quiz(&self) -> bool {
        self.number.is_some() || self.part == Part::Further
    }

    /// The spec of the lesson's first figure, as it is written.
    pub fn first_figure(&self) -> Option<&str> {
        self.sections.iter().find_map(|section| section.figure.as_deref())
    }

    pub fn read(name: &str, text: &str) -> Result<Self> {
        let parts = text
            .trim_start_matches('\u{feff}')
            .strip_prefix("+++")
            .and_then(|rest| rest.split_once("\n+++"));
        let (front, body) =
            parts.context("a lesson starts with front matter between two +++ lines")?;
        let number = name.split('-').next().and_then(|digits| digits.parse().ok());
        Ok(Self {
            name: name.into(),
            number,
            sections: sections(body)?,
            ..toml::from_str(front.trim_end())?
        })
    }
}

impl Section {
    /// The name of the challenge that it holds, with the section's heading.
    pub fn challenge(&self) -> Option<(&str, &str)> {
        let line_after = |start| self.before.lines().find_map(|line| line.strip_prefix(start));
        line_after("::challenge ").zip(line_after("## "))
    }
}

fn sections(body: &str) -> Result<Vec<Section>> {
    let (mut done, mut section) = (Vec::new(), Section::default());
    for line in body.lines() {
        let deeper = line.strip_prefix("::deeper ");
        if line.starts_with("## ") || deeper.is_some() {
            done.push(std::mem::take(&mut section));
        }
        if let Some(title) = deeper {
            section.deeper = Some(title.trim().into());
        } else if let Some(spec) = line.strip_prefix("::figure ") {
            ensure!(
                section.figure.is_none(),
                "a second figure needs a ## heading of its own: {line}"
            );
            section.figure = Some(spec.trim().into());
        } else {
            let prose =
                if section.figure.is_some() { &mut section.after } else { &mut section.before };
            prose.extend([line, "\n"]);
        }
    }
    done.push(section);
    Ok(done)
}
