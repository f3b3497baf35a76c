//! Plain phrases for the names in one domain. `docs/phrases.md` describes the file.

use std::collections::BTreeMap;

use serde::Deserialize;

/// One language's part of a domain's phrases. It may be empty, or have only some of them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Phrasebook {
    /// For tasks, methods, actions, objects and variables.
    pub names: BTreeMap<String, String>,
    /// What to say of a fact or a comparison when it is true, and when it is false.
    pub conditions: BTreeMap<String, (String, String)>,
    /// For a variable that is neither true nor false: a clause with `{value}` in it.
    pub values: BTreeMap<String, String>,
}

/// Splits `Open(door, key)` into `Open`, and `door` and `key`. Text of any other shape is returned
/// whole, with no arguments.
pub(crate) fn name_and_arguments(code: &str) -> (&str, Vec<&str>) {
    let is_simple =
        |(name, arguments): &(&str, &str)| !name.contains(' ') && !arguments.contains(['(', ')']);
    match code.strip_suffix(')').and_then(|rest| rest.split_once('(')).filter(is_simple) {
        Some((name, arguments)) => (name, arguments.split(", ").collect()),
        None => (code, Vec::new()),
    }
}

/// Puts the arguments in place of `{1}`, `{2}` and so on. One that is not known yet becomes "…".
pub(crate) fn filled(phrase: &str, arguments: &[String]) -> String {
    let mut pieces = phrase.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let numbered = piece
            .split_once('}')
            .and_then(|(number, rest)| Some((number.parse::<usize>().ok()?.checked_sub(1)?, rest)));
        match numbered {
            Some((index, rest)) => {
                text.extend([arguments.get(index).map_or("…", String::as_str), rest]);
            }
            None => text.extend(["{", piece]),
        }
    }
    text
}

/// For a name with no phrase: `DrawKnife` is "Draw knife", and `has_HP` is "has HP".
pub(crate) fn spaced_out(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut text = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| letters[before]);
        let is_lower_next = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        let starts_word = letter.is_uppercase()
            && before.is_some_and(|before| {
                before.is_lowercase() || before.is_alphanumeric() && is_lower_next
            });
        if starts_word {
            text.push(' ');
        }
        text.push(match letter {
            '_' => ' ',
            _ if starts_word && is_lower_next => letter.to_ascii_lowercase(),
            _ => letter,
        });
    }
    if text.trim().is_empty() { name.into() } else { text.trim().into() }
}

/// With its first letter as a capital, to start a label or a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_split_into_words_and_keep_their_initials() {
        let names = ["DrawKnife", "has_HP", "callHQNow", "GoTo2", "_", "做饭"];
        let words = ["Draw knife", "has HP", "call HQ now", "Go to2", "_", "做饭"];
        assert_eq!(names.map(spaced_out), words);
    }

    #[test]
    fn arguments_go_in_their_places_and_other_braces_stay() {
        let arguments = ["the {2}".to_owned(), "home".to_owned()];
        assert_eq!(filled("{2}: {1}, {3} {value} {0}", &arguments), "home: the {2}, … {value} {0}");
    }
}
