//! What a step ends with: a sentence to remember, and its sources.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::{content::Content, lesson::Lesson, prose::Prose};

const SOURCES: &str = "sources.json";

/// An entry of `sources.json`, which every language shares.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Source {
    title: String,
    by: String,
    year: u32,
    address: String,
}

#[derive(Serialize)]
pub struct Ending {
    /// As HTML.
    remember: String,
    /// Each with the lesson's line about it, as HTML.
    sources: Vec<(Source, String)>,
}

impl Ending {
    /// `folder` is the relative path from the page to the folder of its language.
    pub fn of(content: &Content, lesson: &Lesson, folder: &str) -> Result<Self> {
        let known: BTreeMap<String, Source> =
            serde_json::from_str(&content.read(SOURCES)?).context(SOURCES)?;
        let prose = Prose { content, figure: None, folder };
        let cite = |(name, why): &(String, String)| {
            let source = known.get(name).with_context(|| format!("{SOURCES} lacks {name}"))?;
            Ok((source.clone(), prose.inline(why)?))
        };
        Ok(Self {
            remember: prose.inline(&lesson.remember)?,
            sources: lesson.sources.iter().map(cite).collect::<Result<_>>()?,
        })
    }
}
