//! What the playground needs to work on a reader's own domain: drafts, a review of the text, its tests, the
//! gap finder's figure, and ways in and out.

mod drafts;
mod export;
mod gaps;
mod opening;
mod overrides;
mod review;
mod saved_trace;
mod test_list;
mod testing;

pub use drafts::{Draft, Drafts};
pub use export::{export, export_linking_to};
pub use gaps::GAPS;
pub use opening::in_playground;
pub use overrides::with_edited_source;
pub use review::{Note, Review, breakpoints};
pub use saved_trace::SavedTrace;
pub use test_list::{Saving, TestList, save_as_test};
pub use testing::{TestResult, run_test};
