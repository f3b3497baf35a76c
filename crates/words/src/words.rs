//! One language's messages. Every sentence on screen comes from a Fluent file through here.

use std::{cell::Cell, collections::BTreeMap, rc::Rc};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::{
    arg::Arg,
    key,
    keys::Key,
    numerals::{Numerals, rounded},
    phrasebook::Phrasebook,
    say,
};

/// Stands for a message's `**`, so that asterisks in a reader's own text stay asterisks.
const EMPHASIS: char = '\u{e000}';

/// The attribute of a message that holds its form for plain words.
const PLAIN: &str = "plain";

/// The messages of one language, and how it writes names and numbers.
#[derive(Clone)]
pub struct Words {
    language: Rc<str>,
    bundle: Rc<FluentBundle<FluentResource>>,
    /// Translations of the names and labels in the shipped scenarios.
    names: Rc<BTreeMap<String, String>>,
    /// `None` while names are shown as code.
    phrasebook: Option<Rc<Phrasebook>>,
    /// Whether [`Words::verbatim`] is running. Every copy shares the flag, so that one call also
    /// covers the copies that a figure's runs hold.
    verbatim: Rc<Cell<bool>>,
    numerals: Numerals,
}

impl Words {
    /// Fails with the number of entries that are not valid Fluent.
    pub fn new(language: &str, messages: &str) -> Result<Self, usize> {
        let messages = messages.replace("**", EMPHASIS.encode_utf8(&mut [0; 4]));
        let resource = FluentResource::try_new(messages).map_err(|(_, errors)| errors.len())?;
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        let numerals = Numerals::of(language);
        bundle.set_formatter(Some(numerals.formatter()));
        bundle.add_resource(resource).map_err(|errors| errors.len())?;
        let mut words = Self {
            language: language.into(),
            bundle: Rc::new(bundle),
            names: Rc::default(),
            phrasebook: None,
            verbatim: Rc::default(),
            numerals,
        };
        let pair = |line: &str| {
            line.split_once(" = ").map(|(name, own)| (name.trim().into(), own.trim().into()))
        };
        let names = words.optional("names").unwrap_or_default();
        Rc::make_mut(&mut words.names).extend(names.lines().filter_map(pair));
        Ok(words)
    }

    /// The same language with no translations of names, for an author's own domain or game.
    pub fn without_names(&self) -> Rc<Self> {
        Rc::new(Self { names: Rc::default(), ..self.clone() })
    }

    /// The same language, in plain words. Names that have no phrase are split into words.
    pub fn in_plain_words(&self, phrasebook: Phrasebook) -> Rc<Self> {
        Rc::new(Self { phrasebook: Some(Rc::new(phrasebook)), ..self.clone() })
    }

    /// The same language, with names as a domain's file has them.
    pub fn in_code(&self) -> Rc<Self> {
        Rc::new(Self { phrasebook: None, ..self.clone() })
    }

    /// Whether it speaks of a domain in plain words.
    pub fn is_plain(&self) -> bool {
        self.phrasebook().is_some()
    }

    pub(crate) fn phrasebook(&self) -> Option<&Phrasebook> {
        self.phrasebook.as_deref().filter(|_| !self.verbatim.get())
    }

    /// Its code, such as `en`.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Runs `read` with names untranslated and in code, as specs and claims spell them.
    pub fn verbatim<T>(&self, read: impl FnOnce() -> T) -> T {
        let before = self.verbatim.replace(true);
        let result = read();
        self.verbatim.set(before);
        result
    }

    /// Whether a scenario's name or label has a translation.
    pub fn has_name(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    /// Translates a label if there is a translation for all of it, and otherwise each name in it.
    pub fn name(&self, text: &str) -> String {
        if self.names.is_empty() || self.verbatim.get() {
            return text.into();
        }
        let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let translated = |piece: &str| {
            let word = piece.trim_end_matches(is_gap);
            format!("{}{}", self.names.get(word).map_or(word, String::as_str), &piece[word.len()..])
        };
        self.names
            .get(text)
            .cloned()
            .unwrap_or_else(|| text.split_inclusive(is_gap).map(translated).collect())
    }

    /// For programs that have no page to fetch messages from.
    ///
    /// # Panics
    /// If the English file is not valid Fluent, which every test would show.
    pub fn english() -> Self {
        Self::new("en", include_str!("../../../web/messages/en.ftl")).expect("valid messages")
    }

    /// Whether there is a message with this key.
    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// The message with a key that comes from a scenario or a spec, if there is one.
    pub fn optional(&self, key: &str) -> Option<String> {
        self.has(key).then(|| self.format(key, &[]))
    }

    /// Prefer [`say!`], which checks the key while compiling.
    ///
    /// # Panics
    /// In a debug build, if the message or one of its arguments is missing.
    pub fn format(&self, key: &str, args: &[(&str, Arg)]) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| {
            let plain = message.get_attribute(PLAIN).filter(|_| self.is_plain());
            plain.map(|attribute| attribute.value()).or(message.value())
        });
        debug_assert!(pattern.is_some(), "no message {key}");
        let Some(pattern) = pattern else { return key.into() };
        let mut values = FluentArgs::new();
        for (name, arg) in args {
            match arg {
                Arg::Text(text) => values.set(*name, text.as_str()),
                Arg::Count(count) => values.set(*name, *count),
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }

    /// A whole number, with this language's separators.
    pub fn count(&self, count: u64) -> String {
        self.numerals.count(count)
    }

    /// A number as a setting spells it, such as `1.414` or `14140`, as this language writes it.
    pub fn number(&self, spelt: &str) -> String {
        spelt.parse().map_or_else(
            |_| self.numerals.with_decimal_mark(spelt).replace('-', "−"),
            |count| self.count(count),
        )
    }

    /// A reward or score, to so many places unless it is large.
    pub fn decimal(&self, number: f64, places: usize) -> String {
        self.number(&rounded(number, places))
    }

    /// A reward, without decimals that say nothing.
    pub fn reward(&self, reward: f64) -> String {
        let text = rounded(reward, 2);
        self.number(if text.contains('.') {
            text.trim_end_matches('0').trim_end_matches('.')
        } else {
            &text
        })
    }

    /// A count in short form, such as "12k", for where there is little room.
    pub fn brief(&self, count: u32) -> String {
        self.numerals.with_decimal_mark(&match count {
            ..1000 => count.to_string(),
            1000..10_000 => format!("{}.{}k", count / 1000, count % 1000 / 100),
            10_000..1_000_000 => format!("{}k", count / 1000),
            _ => format!("{}M", count / 1_000_000),
        })
    }

    /// A share from 0 to 1, as a whole percentage.
    pub fn percent(&self, share: f64) -> String {
        self.numerals.percent(share)
    }

    /// A list such as "a, b and c". A long one ends with a count of the rest.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        self.join(items, key!("list-and"))
    }

    /// A list of things that follow each other, such as "a, b, then c".
    pub fn sequence(&self, items: impl IntoIterator<Item = String>) -> String {
        self.join(items, key!("list-then"))
    }

    fn join(&self, items: impl IntoIterator<Item = String>, joint: Key) -> String {
        const SHOWN: usize = 6;
        let mut others = items.into_iter();
        let mut items: Vec<String> = others.by_ref().take(SHOWN).collect();
        // Use the iterator's length if it is known. Counting would put every item into words, and a
        // plan may have a million actions.
        let unseen = match others.size_hint() {
            (least, Some(most)) if least == most => least,
            _ => others.count(),
        };
        if unseen > 0 {
            let rest = items.split_off(SHOWN - 1).len() + unseen;
            items.push(say!(self, "list-more", count = rest));
        }
        match items.pop() {
            Some(last) if !items.is_empty() => {
                say!(self, joint, first = items.join(&say!(self, "list-comma")), last = last)
            }
            only => only.unwrap_or_default(),
        }
    }
}

/// The runs of a message, each with whether it is emphasised.
pub fn spans(text: &str) -> impl Iterator<Item = (bool, &str)> {
    [false, true].into_iter().cycle().zip(text.split(EMPHASIS))
}

/// A message without its emphasis.
pub fn plain(text: &str) -> String {
    text.replace(EMPHASIS, "")
}
