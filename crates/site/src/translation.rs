//! Checks that a language has everything that English has, with the same ids, runs and claims.

mod leftovers;
mod phrases;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use crate::{content::Content, lesson::Lesson, prose::Prediction};

/// The keys in a scenario's JSON whose values a reader sees.
const LABELS: [&str; 3] = ["title", "hint", "label"];
/// The keys whose values a translator changes in a quiz, a challenge or the glossary.
const TEXTS: [&str; 9] =
    ["ask", "code", "text", "why", "brief", "hints", "label", "definition", "names"];
/// The names of moves that come from Rust code, and so are in no scenario file.
const MOVES: [&str; 5] = ["Attack", "Defend", "Heal", "hit", "miss"];

/// What the build needs to know about a language. No page downloads it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Translation {
    /// Words that this language spells as English does, in lower case and with spaces between them.
    shared: String,
    /// The translation of each comment in the code samples that the lessons show.
    pub comments: BTreeMap<String, String>,
}

impl Translation {
    pub fn read(web: &Path, language: &str) -> Result<Self> {
        let path = format!("translations/{language}.json");
        let text = fs::read_to_string(web.join(&path)).with_context(|| path.clone())?;
        serde_json::from_str(&text).context(path)
    }
}

/// The names and labels in the scenarios, which a language's `names` message has to cover.
pub fn names(content: &Content) -> Result<BTreeSet<String>> {
    let mut names: BTreeSet<String> = MOVES.map(Into::into).into();
    // An HDDL example opens only in the playground, where names stay as they are written.
    let has_names =
        |file: &String| ![".hddl", ".svg", "/phrases/"].iter().any(|part| file.contains(part));
    for file in content.files_in("scenarios")?.into_iter().filter(has_names) {
        let text = content.read(&file)?;
        match planscope_formats::htn::read(&text) {
            Ok(document) => {
                let domain = document.problem.domain;
                names.extend(
                    domain
                        .variables
                        .into_iter()
                        .map(|variable| variable.name)
                        .chain(domain.objects),
                );
                names.extend(
                    domain
                        .tasks
                        .into_iter()
                        .map(|task| task.name)
                        .chain(domain.methods.into_iter().map(|method| method.name)),
                );
                names.extend(domain.actions.into_iter().map(|action| action.name));
                names.extend(text.lines().filter_map(|line| Some(line.split_once("# ")?.1.into())));
            }
            Err(_) => labels(&serde_json::from_str(&text).context(file)?, &mut names),
        }
    }
    names.retain(|name| name.chars().any(char::is_alphabetic));
    Ok(names)
}

fn labels(value: &Value, found: &mut BTreeSet<String>) {
    let text = |value: &Value| value.as_str().map(String::from);
    for (key, inner) in value.as_object().into_iter().flatten() {
        let items = inner.as_array().into_iter().flatten();
        match key.as_str() {
            "presets" | "goals" => found.extend(items.filter_map(|item| text(&item[0]))),
            "tree" => found.extend(items.filter_map(|line| {
                Some(line.as_str()?.trim().strip_prefix(['?', '→'])?.trim().into())
            })),
            key if LABELS.contains(&key) => found.extend(text(inner)),
            _ => items.for_each(|item| labels(item, found)),
        }
    }
}

fn without_texts(value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(key, inner)| {
                (
                    key.clone(),
                    if TEXTS.contains(&key.as_str()) { Value::Null } else { without_texts(inner) },
                )
            })
            .collect(),
        // Of a label and its patch, only the patch must be the same in every language.
        Value::Array(pair)
            if pair.len() == 2 && pair[1].as_str().is_some_and(|patch| patch.contains('=')) =>
        {
            pair[1].clone()
        }
        Value::Array(items) => items.iter().map(without_texts).collect(),
        other => other.clone(),
    }
}

/// The address of a Markdown link, given the text that follows its `](`.
fn address(rest: &str) -> Option<&str> {
    rest.strip_prefix('<')
        .map_or_else(|| rest.split([' ', ')']).next(), |inner| inner.split('>').next())
}

/// What a translation of a lesson must keep: its figures, links, predictions and sources. They are
/// sorted, as a translation may put them in another order.
fn untranslated_parts(markdown: &str) -> Result<Vec<String>> {
    let lesson = Lesson::read("", markdown)?;
    let figures = markdown.lines().filter(|line| {
        ["::figure", "::challenge", "::code", "::tabs", "::end", "::village"]
            .iter()
            .any(|start| line.starts_with(start))
    });
    let addresses = markdown.split("](").skip(1).filter_map(address);
    let mut found: Vec<String> = figures.chain(addresses).map(Into::into).collect();
    let lines: Vec<&str> = markdown.lines().collect();
    for start in (0..lines.len()).filter(|&index| lines[index].starts_with("::think ")) {
        let Prediction { id, patch, guesses, .. } = Prediction::read(&lines[start..])?;
        let key: Vec<_> =
            guesses.iter().map(|guess| (guess.is_right, guess.target, guess.claim)).collect();
        found.push(format!("{id} {patch} {key:?}"));
    }
    let deeper: Vec<bool> =
        lesson.sections.iter().map(|section| section.deeper.is_some()).collect();
    found.push(format!("{deeper:?} {}", lesson.remember.is_empty()));
    found.extend(lesson.sources.into_iter().map(|(name, _)| name));
    found.sort_unstable();
    Ok(found)
}

/// The keys of the messages that have a form for plain words.
fn plain_forms(messages: &str) -> BTreeSet<String> {
    let key_before = |(end, _): (usize, &str)| {
        let first_line =
            messages[..end].lines().rfind(|line| line.starts_with(char::is_alphabetic))?;
        Some(first_line.split_once(" =")?.0.into())
    };
    messages.match_indices(".plain =").filter_map(key_before).collect()
}

pub fn check(english: &Content, other: &Content) -> Result<()> {
    let language = &other.language;
    let messages = english.read("messages/en.ftl")?;
    let keys = messages
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| Some(line.split_once(" =")?.0));
    let mut missing: Vec<String> =
        keys.filter(|key| !other.words.has(key)).map(Into::into).collect();
    missing.extend(names(english)?.into_iter().filter(|name| !other.words.has_name(name)));
    ensure!(missing.is_empty(), "messages/{language}.ftl lacks: {}", missing.join(" | "));
    let lacking: Vec<_> = plain_forms(&messages)
        .difference(&plain_forms(&other.read(&format!("messages/{language}.ftl"))?))
        .cloned()
        .collect();
    ensure!(lacking.is_empty(), "messages/{language}.ftl lacks the .plain form of: {lacking:?}");
    phrases::check(english)?;
    phrases::check(other)?;
    let mut mismatched = Vec::new();
    let folders =
        ["lessons/en", "quizzes/en", "challenges/en"].map(|folder| english.files_in(folder));
    for path in folders
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .concat()
        .into_iter()
        .chain(["glossary/en.json".into()])
    {
        let translated = path.replacen("/en", &format!("/{language}"), 1);
        let (own, theirs) = (english.read(&path)?, other.read(&translated)?);
        let matches = match serde_json::from_str(&own) {
            Ok(json) => {
                without_texts(&json)
                    == without_texts(
                        &serde_json::from_str(&theirs).with_context(|| translated.clone())?,
                    )
            }
            Err(_) => untranslated_parts(&own)? == untranslated_parts(&theirs)?,
        };
        if own == theirs || !matches {
            mismatched.push(translated);
        }
    }
    ensure!(
        mismatched.is_empty(),
        "these are not translated, or differ from the English in more than their words: {mismatched:#?}"
    );
    leftovers::check(english, other)
}
