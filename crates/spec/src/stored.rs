//! What the formats that outlive a visit have in common.

use serde::{Deserialize, de::DeserializeOwned};

use crate::error::Error;

/// Saved data that is damaged, or from a later release. It must not be overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable;

/// Reads the version before the rest, so that a format later than `latest` is called that and not
/// a mistake. A format that must state its version has that as a field of `T` too.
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
    // Any other mistake is better described by the reading of the whole.
    let stated = serde_json::from_str(text).ok().and_then(|found: Versioned| found.version);
    if let Some(version) = stated.filter(|version| !(1..=latest).contains(version)) {
        return Err(Error::FutureVersion(version.to_string()));
    }
    serde_json::from_str(text).map_err(|error| Error::bad_json(file, &error))
}
