//! What goes into a tree search and what comes out, for people and for other programs.
//!
//! A [`Situation`] is the game and position that some settings describe, and a [`Deliberation`] searches
//! it. A [`Moment`] puts one event into a sentence, and [`MctsEvent`] and [`MctsResult`] into data.
//! Nothing here lays out or draws.

mod captions;
mod deliberation;
mod names;
mod options;
mod preset;
mod trace;

pub use captions::{Moment, Phase};
pub use deliberation::{Deliberation, ITERATIONS_PER_SLICE, advance};
pub use names::Names;
pub use options::{
    MAX_ITERATIONS, Situation, WhichGame, moves_patch, read_game, read_settings, read_settings_with,
};
pub use preset::{Preset, STRONGEST, read_preset};
pub use trace::{
    MctsCandidate, MctsChild, MctsEvent, MctsEventKind, MctsResult, MctsTrace, name_of_proof,
};
