//! A text that a challenge either spells out or keeps in a file of its own.

use planscope_figure::Resources;
use planscope_spec::{Error, address::beside};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a list of lines, or the address of a file")]
pub(super) enum Lines {
    /// The text, a line at a time.
    Written(Vec<String>),
    /// The address of a file, relative to the challenge.
    InFile(String),
}

impl Default for Lines {
    fn default() -> Self {
        Self::Written(Vec::new())
    }
}

impl Lines {
    /// Puts a file's lines in the place of its name. Returns its address, if there is a file.
    pub fn fetch(
        &mut self,
        challenge: &str,
        resources: &Resources,
    ) -> Result<Option<String>, Error> {
        let Self::InFile(name) = self else { return Ok(None) };
        let address = beside(challenge, name);
        *self = Self::Written(resources.get(&address)?.lines().map(Into::into).collect());
        Ok(Some(address))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Written(lines) if lines.is_empty())
    }

    /// Empty until a file has been fetched.
    pub fn text(&self) -> String {
        match self {
            Self::Written(lines) => lines.join("\n"),
            Self::InFile(_) => String::new(),
        }
    }
}
