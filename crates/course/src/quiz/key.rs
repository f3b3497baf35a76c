//! The questions whose answer the reader makes up: a list of actions in order, or a number.

use planscope_spec::QuizFlaw;
use serde::Deserialize;

use super::{Answer, repeats, shuffled};

/// What such an answer is marked against. The site's build compares it with the question's run.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Order(OrderKey),
    Number(NumberKey),
}

/// The actions that the reader has to put in order.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct OrderKey {
    /// The fact of the run that lists them.
    fact: Option<String>,
    /// In the right order.
    pub actions: Vec<Action>,
    /// Also on offer, but no part of the answer.
    #[serde(default)]
    pub spare: Vec<Action>,
    why: String,
}

/// One of the things to put in order.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Action {
    /// Its name in the run.
    pub id: String,
    pub text: String,
}

/// The number that the reader has to come close to.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NumberKey {
    /// The fact of the run that has this value.
    fact: Option<String>,
    pub value: f64,
    /// How far from the value an answer may be.
    #[serde(default)]
    pub within: f64,
    why: String,
}

/// Whether an answer is close enough. One that is just on the edge counts, however it was rounded.
pub fn is_within(answer: f64, value: f64, within: f64) -> bool {
    (answer - value).abs() <= within + 1e-9
}

impl Key {
    /// Whether a saved answer is right. `None` if it is no answer to this question.
    pub fn accepts(&self, saved: &str) -> Option<bool> {
        match self {
            Self::Order(key) => Some(key.chosen(saved)? == key.actions),
            Self::Number(key) => Some(is_within(saved.parse().ok()?, key.value, key.within)),
        }
    }

    /// The two hidden options of the key's question: one for a right answer, and one for a wrong
    /// one. The right one's id is the key in its saved form, and its claim is that the run agrees
    /// with the key.
    pub(super) fn verdicts(&self) -> Vec<Answer> {
        let (id, fact, value, why) = match self {
            Self::Order(OrderKey { fact, actions, why, .. }) => {
                let ids: Vec<&str> = actions.iter().map(|action| action.id.as_str()).collect();
                (OrderKey::saved(actions), fact, ids.join(", "), why)
            }
            Self::Number(NumberKey { fact, value, why, .. }) => {
                (value.to_string(), fact, value.to_string(), why)
            }
        };
        let verdict =
            |id, right, claim| Answer { id, text: String::new(), why: why.clone(), right, claim };
        let claim = fact.as_ref().map(|fact| format!("{fact} = {value}"));
        vec![verdict(id, true, claim), verdict("wrong".into(), false, None)]
    }

    pub(super) fn flaw(&self) -> Option<QuizFlaw> {
        let Self::Order(key) = self else { return None };
        if key.actions.len() < 2 {
            return Some(QuizFlaw::TooFewOptions);
        }
        repeats(key.all().map(|action| &action.id)).map(|_| QuizFlaw::RepeatedId)
    }
}

impl OrderKey {
    fn all(&self) -> impl Iterator<Item = &Action> {
        self.actions.iter().chain(&self.spare)
    }

    /// All the actions, shuffled, and never with those of the answer already in order.
    pub fn offered(&self, seed: u32) -> Vec<Action> {
        let mut offered = shuffled(&self.all().cloned().collect::<Vec<_>>(), seed);
        if offered.iter().filter(|action| self.actions.contains(action)).eq(&self.actions) {
            offered.reverse();
        }
        offered
    }

    /// An answer, as progress keeps it: a JSON list of ids.
    pub fn saved(chosen: &[Action]) -> String {
        let ids: Vec<&str> = chosen.iter().map(|action| action.id.as_str()).collect();
        serde_json::to_string(&ids).unwrap_or_default()
    }

    /// The actions of a saved answer. `None` if any of them is not on offer.
    pub fn chosen(&self, saved: &str) -> Option<Vec<Action>> {
        let ids: Vec<String> = serde_json::from_str(saved).ok()?;
        ids.iter().map(|id| self.all().find(|action| action.id == *id).cloned()).collect()
    }
}

impl NumberKey {
    /// Reads a number as people type it: with a decimal point or comma, with its thousands set
    /// apart, or in the wide digits of a Chinese keyboard. Text such as `1,250` has two readings,
    /// and gets the one that is closer to the right answer.
    pub fn read(&self, typed: &str) -> Option<f64> {
        let typed: String = typed.chars().filter(|c| !c.is_whitespace()).map(narrow).collect();
        let miss = |number: &f64| (number - self.value).abs();
        let readings = [read_with(&typed, '.', ','), read_with(&typed, ',', '.')];
        readings.into_iter().flatten().min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }
}

fn narrow(character: char) -> char {
    match character {
        '。' => '.',
        '−' => '-',
        '＋'..='９' => {
            char::from_u32(character as u32 + '0' as u32 - '０' as u32).unwrap_or(character)
        }
        other => other,
    }
}

fn read_with(typed: &str, decimal_mark: char, thousands_mark: char) -> Option<f64> {
    let (whole, fraction) = typed.split_once(decimal_mark).unwrap_or((typed, ""));
    if let Some((first, rest)) = whole.split_once(thousands_mark) {
        let is_in_threes = rest.split(thousands_mark).all(|group| group.len() == 3);
        first.parse::<i16>().ok().filter(|&first| first != 0 && is_in_threes)?;
    }
    let number: f64 = format!("{}.{fraction}", whole.replace(thousands_mark, "")).parse().ok()?;
    number.is_finite().then_some(number)
}
