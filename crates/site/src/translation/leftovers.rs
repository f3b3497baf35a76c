//! Finds English that is left in a translation's figures.
//!
//! It takes two checks. A message may share with its English original only the words that the
//! language lists. And a figure may show only words that come from the language's messages, which
//! catches whatever has reached the screen without passing through them.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use anyhow::{Result, ensure};
use planscope_figure::{Block, Figure, Frame, Widget};
use planscope_figures::{Drawing, Shape, Spec, Words};

use crate::{content::Content, preview::WIDE};

/// A domain's keywords are code, and are typed in English in every language.
const KEYWORDS: &str = "action and ask costs enum expect given goal least method most needs not or ordered plan prefer sets state task test type unordered when";
/// Messages whose keys start like this quote code and settings, which stay in English. So one
/// counts as untranslated only if it has exactly the same words as its original.
const QUOTING: [&str; 6] = ["draft-blank", "error-", "expected-", "flaw-", "hddl-", "mistake-"];
/// The domain for scenarios that need an author's own. Its names are single letters, which are not
/// counted as words.
const WORDLESS_DOMAIN: &str = "state { a = 1 } task T { method m when a > 0 { A } method n when a > 5 { A } } action A plan T";
/// How many slices of work a figure is given. A longer run would show no new words.
const MAX_SLICES: usize = 30;
const FRAMES_PER_FIGURE: u64 = 8;

type WordSet = BTreeSet<String>;

pub fn check(english: &Content, other: &Content) -> Result<()> {
    let language = &other.language;
    let shared = other.translation.as_ref().map_or("", |translation| &translation.shared);
    let allowed = words_in(&format!("{shared} {KEYWORDS}"));
    let (originals, translated) = (
        messages(&english.read("messages/en.ftl")?),
        messages(&other.read(&format!("messages/{language}.ftl"))?),
    );
    let mut found = untranslated(&originals, &translated, &allowed);
    let prose = translated.into_iter().filter(|(key, _)| !quotes_code(key));
    let phrases = words_in(&super::phrases::text(other)?);
    let in_english = words_in(&super::phrases::text(english)?);
    let kept = phrases.intersection(&in_english).filter(|word| !allowed.contains(*word));
    found.extend(kept.map(|word| format!("“{word}” in scenarios/phrases")));
    let known: WordSet = prose.flat_map(|(_, words)| words).chain(phrases).chain(allowed).collect();
    for path in other.files_in("scenarios")? {
        let name = path.strip_prefix("scenarios/").and_then(|file| file.strip_suffix(".json"));
        if let Some(name) = name.filter(|name| !name.contains('/')) {
            found.extend(
                words_shown(other, name)?
                    .difference(&known)
                    .map(|word| format!("“{word}” in the figure {name}")),
            );
        }
    }
    ensure!(
        found.is_empty(),
        "English is left in {language}. Translate it, or list it as shared in translations/{language}.json:\n{}",
        found.join("\n")
    );
    Ok(())
}

fn quotes_code(key: &str) -> bool {
    QUOTING.iter().any(|start| key.starts_with(start))
}

fn untranslated(
    originals: &BTreeMap<String, WordSet>,
    translated: &BTreeMap<String, WordSet>,
    allowed: &WordSet,
) -> Vec<String> {
    let mut found = Vec::new();
    for (key, words) in translated {
        // A scenario's name has no English message, so the name itself is taken as the English.
        let original = originals.get(key).cloned().unwrap_or_else(|| words_in(key));
        if quotes_code(key) && *words != original {
            continue;
        }
        let kept = words.intersection(&original).filter(|word| !allowed.contains(*word));
        found.extend(kept.map(|word| format!("“{word}” in the message {key}")));
    }
    found
}

/// The words of two Latin letters or more, in lower case.
fn words_in(text: &str) -> WordSet {
    let is_latin = |letter: char| letter.is_alphanumeric() && letter < '\u{250}';
    let is_word = |run: &&str| run.chars().count() > 1 && run.chars().all(char::is_alphabetic);
    text.split(|letter| !is_latin(letter)).filter(is_word).map(str::to_lowercase).collect()
}

/// The words that a reader can see in each message of a Fluent file, and in each of its names.
fn messages(file: &str) -> BTreeMap<String, WordSet> {
    let (mut found, mut key) = (BTreeMap::<String, WordSet>::new(), "");
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        let (owner, text) = match line.split_once(" =") {
            Some((own, text)) if line.starts_with(char::is_alphabetic) => {
                key = own;
                (own, text)
            }
            Some((name, text)) if key == "names" => (name.trim(), text),
            _ => (key, line.trim_start().trim_start_matches(".plain =")),
        };
        // Variables, references and the keys of variants are inside brackets.
        let visible = text.split(['}', ']']).filter_map(|piece| piece.split(['{', '[']).next());
        found.entry(owner.into()).or_default().extend(visible.flat_map(words_in));
    }
    found
}

/// The words that a scenario shows in evenly spaced frames, both in plain words and in code.
fn words_shown(content: &Content, scenario: &str) -> Result<WordSet> {
    let takes_a_domain = scenario == "domain" || scenario.starts_with("playground");
    let spec = Spec {
        scenario: scenario.into(),
        source: takes_a_domain.then(|| WORDLESS_DOMAIN.into()),
        ..Spec::default()
    };
    let mut shown = words_of_frames(content, &spec, &content.words)?;
    if content.read(&format!("scenarios/{scenario}.json"))?.contains(r#""phrases""#) {
        shown.extend(words_of_frames(content, &spec, &content.words.in_code())?);
    }
    Ok(shown)
}

fn words_of_frames(content: &Content, spec: &Spec, words: &Rc<Words>) -> Result<WordSet> {
    let mut figure =
        content.library.with_files(|files| Figure::new(spec.clone(), files, Rc::clone(words)))?;
    (0..MAX_SLICES).take_while(|_| figure.work()).count();
    let last = figure.bounds().1;
    let cursors: BTreeSet<u64> =
        (0..FRAMES_PER_FIGURE).map(|index| last * index / (FRAMES_PER_FIGURE - 1)).collect();
    let mut shown = WordSet::new();
    for cursor in cursors {
        content.show(&mut figure, &content.spec(spec, &format!("step={cursor}"))?)?;
        shown.extend(texts(figure.frame(WIDE)).iter().flat_map(|text| words_in(text)));
    }
    Ok(shown)
}

fn texts(frame: Frame) -> Vec<String> {
    let mut texts = vec![frame.title];
    for control in frame.controls.into_iter().chain(frame.more) {
        texts.push(control.label);
        // A text field is not checked, as it holds a setting as a spec spells it, untranslated.
        if let Widget::Buttons(buttons) | Widget::Radios(buttons) | Widget::Menu(buttons) =
            control.widget
        {
            texts.extend(
                buttons
                    .into_iter()
                    .flat_map(|button| [button.label, button.name.unwrap_or_default()]),
            );
        }
    }
    for lane in frame.lanes {
        texts.extend(lane.label.into_iter().chain([lane.caption]).chain(labels(lane.drawing)));
        texts.extend(lane.outline.into_iter().map(|(_, line)| line));
    }
    for panel in frame.panels {
        texts.push(panel.title);
        texts.extend(panel.blocks.into_iter().flat_map(texts_of_block));
    }
    texts
}

fn texts_of_block(block: Block) -> Vec<String> {
    match block {
        Block::Heading(text) | Block::Line(text) | Block::Search { label: text, .. } => vec![text],
        Block::Table { head, rows } => {
            head.into_iter().chain(rows.into_iter().flatten().map(|cell| cell.text)).collect()
        }
        Block::Chips(cells) => cells.into_iter().map(|cell| cell.text).collect(),
        Block::Code { lines, .. } => lines,
        Block::Drawing { label, drawing } => labels(drawing).chain([label]).collect(),
    }
}

/// The texts in a drawing. A label that was cut short may end in half a word, so it is skipped here
/// and checked in the lane's text outline instead.
fn labels(drawing: Drawing) -> impl Iterator<Item = String> {
    drawing.marks.into_iter().flat_map(|mark| mark.shapes).filter_map(|shape| match shape {
        Shape::Text { text, .. } if !text.ends_with('…') => Some(text),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn a_message_or_name_left_in_english_is_found() {
        let english = messages("play = Play\nwon = { $who } has the total\n");
        let spanish = messages(
            "play = Play\nwon = { $who } tiene el total\nnames =\n    Aim = Aim\n    Cook = Cocinar\n",
        );
        assert_eq!(
            untranslated(&english, &spanish, &words_in("total")),
            ["“aim” in the message Aim", "“play” in the message play"]
        );
    }

    #[test]
    fn an_option_with_no_message_shows_in_english() {
        let web = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web"));
        let mut spanish = Content::open(web, "es").unwrap();
        assert!(!words_shown(&spanish, "cheapest").unwrap().contains("cheapest"));
        let lacking =
            spanish.read("messages/es.ftl").unwrap().replace("option-search-cheapest", "unused");
        spanish.words = Rc::new(Words::new("es", &lacking).unwrap());
        assert!(words_shown(&spanish, "cheapest").unwrap().contains("cheapest"));
    }
}
