//! What goes into an HTN search and what comes out, for people and for other programs.
//!
//! [`prepare`] turns settings into the search's options. A [`Moment`] puts one event into a
//! sentence. [`HtnEvent`] and [`HtnResult`] give events and results as data. Nothing here lays out
//! or draws.

mod captions;
mod export;
mod gap_search;
mod link;
mod phrases;
mod scores;
mod settings;
mod spelling;
mod trace;
mod warnings;
mod wrappers;

pub use captions::Moment;
pub use export::{LOCAL_PLAYGROUND, csharp, csharp_linking_to, link_for_export};
pub use gap_search::{GapSearch, Start};
pub use link::{link_to_search, without_game};
pub use phrases::Phrases;
pub use scores::Scores;
pub use settings::{
    MAX_LISTED_FACTS, TASKS, as_given, configure, describes_start, has_fact_settings, is_large,
    is_search_setting, objects_as_settings, prepare, read_options, setting_of,
};
pub use trace::{HtnEvent, HtnEventKind, HtnNode, HtnOutcome, HtnResult, HtnTrace, TraceRoom};
pub use warnings::warnings;
