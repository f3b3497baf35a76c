//! Whether a figure speaks of its domains in plain words or in code.

use std::{collections::BTreeMap, rc::Rc};

use planscope_spec::{Error, Settings, Spec, address::names_a_file};
use planscope_words::{Phrasebook, Words};

use crate::{
    resources::{OwnGame, Resources},
    scenario::RunEntry,
};

/// How names are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Words,
    Code,
}

impl Naming {
    /// Reads the setting `naming`. `None` leaves the choice to the reader, and it is then taken
    /// from the words that the figure was given.
    pub(crate) fn fixed_by(settings: &mut Settings) -> Result<Option<Self>, Error> {
        let options = [("chosen", None), ("words", Some(Self::Words)), ("code", Some(Self::Code))];
        settings.choice("naming", &options)
    }

    /// How these words show names.
    pub fn of(words: &Words) -> Self {
        if words.is_plain() { Self::Words } else { Self::Code }
    }

    /// The words for one run. An author's own domain or game keeps its names in every language.
    pub(crate) fn words_for(
        self,
        entry: &RunEntry,
        spec: &Spec,
        resources: &Resources,
        words: &Words,
    ) -> Result<Rc<Words>, Error> {
        let is_authors = spec.source.is_some()
            || names_a_file(&spec.scenario)
            || resources.attached::<OwnGame>().is_some();
        let words = if is_authors { words.without_names() } else { Rc::new(words.clone()) };
        if self == Self::Code {
            return Ok(words.in_code());
        }
        let mut languages: BTreeMap<String, Phrasebook> = match &entry.phrases {
            Some(path) => resources.json(path)?,
            None => BTreeMap::new(),
        };
        Ok(words.in_plain_words(languages.remove(words.language()).unwrap_or_default()))
    }
}
