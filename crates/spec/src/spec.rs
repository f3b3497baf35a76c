//! Everything that decides what a figure shows, and its form as a URL query.
//!
//! Every interaction is a patch in that same form, such as `state.ammo=0&step=end`, so controls,
//! links, prose and tests all speak one language.

use std::{collections::BTreeMap, fmt, rc::Rc};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate, inflate};

use crate::{error::Error, settings::tidy_key};

/// The version of the query form. A query without one is version 1.
const VERSION: u32 = 1;
/// The most text that a link may carry, in bytes, once inflated.
pub const MAX_LINK: usize = 1 << 20;
/// The most inputs that a spec may have. There is a limit because a run copies its agent for each.
const MAX_INPUTS: usize = 1000;

/// Everything that decides what a figure shows. It displays as a URL query.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spec {
    pub scenario: String,
    /// An author's own domain, in place of the scenario's.
    pub source: Option<Rc<str>>,
    /// Keys that start with `view.` change how the runs are shown, not what they do.
    pub settings: BTreeMap<String, String>,
    /// In order of their ticks.
    pub inputs: Vec<Input>,
    /// `None` is the scenario's own opening frame.
    pub cursor: Option<Cursor>,
}

/// Something that the reader does to the world, just before a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub tick: u32,
    /// Effects, as an action's `sets` would list them.
    pub sets: String,
}

/// Which frame of its runs a figure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// After this many steps.
    At(u64),
    /// The last frame, however long the run turns out to be.
    End,
}

impl Cursor {
    /// Reads a number of steps, or `end`.
    pub fn read(text: &str) -> Result<Self, Error> {
        match text.trim() {
            "end" => Ok(Self::End),
            number => number.parse().map(Self::At).map_err(|_| Error::BadStep(text.into())),
        }
    }
}

impl Spec {
    /// Reads a whole query. An unknown key is not an error here: the figure reports it later, if no
    /// run reads it.
    pub fn read(query: &str) -> Result<Self, Error> {
        Self::default().patched(query)
    }

    /// This spec with a patch applied. An empty value restores a key's default, and a patch that
    /// names a scenario replaces the whole spec.
    pub fn patched(&self, query: &str) -> Result<Self, Error> {
        if query.len() > 2 * MAX_LINK {
            return Err(Error::LinkTooLong);
        }
        let pairs: Vec<_> = form_urlencoded::parse(query.trim().as_bytes()).collect();
        let afresh = pairs.iter().any(|(key, _)| key == "scenario");
        let mut spec = if afresh { Self::default() } else { self.clone() };
        for (key, value) in &pairs {
            spec.set(key, value)?;
        }
        Ok(spec)
    }

    /// Applies one pair of a patch.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        // `past` records how the game's earlier moves were searched for, so it is stale once
        // `moves` changes. A patch that continues the game sets it again afterwards.
        if key == "moves" {
            self.settings.remove("past");
        }
        match (key, value) {
            ("v", _) if value.parse() == Ok(VERSION) => {}
            ("v", _) => return Err(Error::FutureVersion(value.into())),
            ("scenario", _) => self.scenario = value.trim().into(),
            ("source", "") => self.source = None,
            ("source", _) => self.source = Some(unpack(value)?.into()),
            // HTML puts an attribute's name in lower case, which would change a fact's name. So
            // facts can also be given in a value, as in `state="ammo=0, hasKey=true"`.
            ("state", _) => {
                for item in crate::settings::list(value) {
                    let (fact, value) =
                        item.split_once('=').ok_or_else(|| Error::BadState(item.into()))?;
                    self.set(&format!("state.{}", fact.trim()), value.trim())?;
                }
            }
            ("step", "") => self.cursor = None,
            ("step", _) => self.cursor = Some(Cursor::read(value)?),
            ("input", "") => self.inputs.clear(),
            ("input", _) => {
                let input = value
                    .split_once(':')
                    .and_then(|(tick, sets)| {
                        Some(Input { tick: tick.trim().parse().ok()?, sets: sets.into() })
                    })
                    .ok_or_else(|| Error::BadInput(value.into()))?;
                // An input at an earlier tick changes what follows, so later inputs are dropped.
                self.inputs.retain(|earlier| earlier.tick <= input.tick);
                if self.inputs.len() == MAX_INPUTS {
                    return Err(Error::LinkTooLong);
                }
                self.inputs.push(input);
            }
            (_, "") => _ = self.settings.remove(&tidy_key(key)),
            _ => _ = self.settings.insert(tidy_key(key), value.into()),
        }
        Ok(())
    }

    /// Whether both describe the same runs, whatever frame or view of them.
    pub fn same_runs(&self, other: &Self) -> bool {
        let is_of_run = |(key, _): &(&String, &String)| !key.starts_with("view.");
        (&self.scenario, &self.source, &self.inputs)
            == (&other.scenario, &other.source, &other.inputs)
            && self.settings.iter().filter(is_of_run).eq(other.settings.iter().filter(is_of_run))
    }

    /// This spec without the settings that applied only to its last run, such as a selection, a
    /// zoom, or where the run was stopped.
    pub fn for_another_run(mut self) -> Self {
        self.settings.retain(|key, _| !lapses_with_run(key));
        self
    }

    /// The query for a link that must open in later releases too.
    pub fn link(&self) -> Result<String, Error> {
        if self.source.as_ref().is_some_and(|source| source.len() > MAX_LINK) {
            return Err(Error::LinkTooLong);
        }
        Ok(format!("v={VERSION}&{self}"))
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("scenario", &self.scenario).extend_pairs(&self.settings);
        for Input { tick, sets } in &self.inputs {
            query.append_pair("input", &format!("{tick}:{sets}"));
        }
        if let Some(cursor) = self.cursor {
            query.append_pair(
                "step",
                &match cursor {
                    Cursor::At(step) => step.to_string(),
                    Cursor::End => "end".into(),
                },
            );
        }
        if let Some(source) = &self.source {
            // Zlib has a checksum, so a link that was cut short is not mistaken for a shorter
            // domain.
            let packed = deflate::compress_to_vec_zlib(source.as_bytes(), 9);
            query.append_pair("source", &URL_SAFE_NO_PAD.encode(packed));
        }
        f.write_str(&query.finish())
    }
}

/// Whether a setting is about the frame on show, and so means nothing at another.
pub fn lapses_with_frame(key: &str) -> bool {
    ["view.verdict", "view.node", "view.row", "view.replayed"].contains(&key)
}

/// Whether a setting applies only to the current run, and so must not carry over to the next.
pub fn lapses_with_run(key: &str) -> bool {
    lapses_with_frame(key)
        || key.starts_with("stopped.")
        || ["view.fold", "view.zoom", "view.pan", "view.gap", "spent"].contains(&key)
}

/// A link's query without what chat programs and sentences add: tracking keys, and the punctuation
/// that followed it.
pub fn tidy_link(query: &str) -> String {
    let is_tracking = |pair: &&str| {
        ["utm_", "fbclid=", "gclid=", "ref="].iter().any(|start| pair.starts_with(start))
    };
    let pairs: Vec<&str> = query.split('&').filter(|pair| !is_tracking(pair)).collect();
    let own = pairs.join("&");
    let own = own.split("?utm_").next().unwrap_or_default();
    own.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'']).into()
}

/// Whether a patch does something to an agent's world, or takes that back.
pub fn disturbs_world(patch: &str) -> bool {
    form_urlencoded::parse(patch.as_bytes()).next().is_some_and(|(key, _)| key == "input")
}

/// The patch that sets one key.
pub fn patch(key: &str, value: &str) -> String {
    form_urlencoded::Serializer::new(String::new()).append_pair(key, value).finish()
}

fn unpack(text: &str) -> Result<String, Error> {
    let packed = URL_SAFE_NO_PAD.decode(text).map_err(|_| Error::BrokenLink)?;
    let bytes = inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_LINK).map_err(|error| {
        if error.status == inflate::TINFLStatus::HasMoreOutput {
            Error::LinkTooLong
        } else {
            Error::BrokenLink
        }
    })?;
    String::from_utf8(bytes).map_err(|_| Error::BrokenLink)
}

/// The patch that shows the frame after so many steps.
pub fn step_patch(cursor: u64) -> String {
    format!("step={cursor}")
}
