//! What the stored formats have in common: a version number, which is checked first.

use serde::{Deserialize, de::DeserializeOwned};

use crate::error::Error;

/// Saved data that is damaged, or from a later release. It must not be overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

/// Reads a JSON file, version first, so that a version later than `latest` is reported as such and
/// not as malformed JSON. The version is optional here. To require it, make it a field of `T`.
pub fn read_versioned<T: DeserializeOwned>(
    file: &str,
    text: &str,
    latest: u32,
) -> Result<T, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }
    let text = text.trim_start_matches('\u{feff}');
    // Any other mistake is ignored here, as reading the whole file below describes it better.
    let stated = serde_json::from_str(text).ok().and_then(|found: Versioned| found.version);
    if let Some(version) = stated.filter(|version| !(1..=latest).contains(version)) {
        return Err(Error::FutureVersion(version.to_string()));
    }
    serde_json::from_str(text).map_err(|error| Error::bad_json(file, &error))
}
