//! Everything that decides what a figure shows, and every way in which that can be wrong.
//!
//! A [`Spec`] is a URL query. A run reads its part of one through [`Settings`], which turns text
//! into types once, and notes each key as it is read.
//!
//! ```
//! let spec = planscope_spec::Spec::read("scenario=attack&state.ammo=3")?.patched("state.ammo=0")?;
//! assert_eq!(spec.to_string(), "scenario=attack&state.ammo=0");
//! # Ok::<(), planscope_spec::Error>(())
//! ```

pub mod address;
mod error;
mod literal;
mod mistakes;
mod settings;
mod snippet;
mod spec;
mod stored;
mod trace;

pub use error::{Error, Located, QuizFlaw};
pub use literal::Literal;
pub use mistakes::describe_mistake;
pub use settings::{PAGE_MEMORY, Setting, SettingKind, Settings, by_name, list, offered};
pub use spec::{
    Cursor, Input, MAX_LINK, Spec, disturbs_world, lapses_with_frame, lapses_with_run, patch,
    step_patch, tidy_link,
};
pub use stored::{Unreadable, read_versioned};
pub use trace::{MAX_TRACE_EVENTS, TRACE_VERSION, Trace};
