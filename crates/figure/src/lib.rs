//! From a spec to a [`Frame`]: everything that a reader sees, decided without a browser.
//!
//! A [`Figure`] is a pure function of its spec, its room and its language. It knows no algorithm:
//! each is a [`Run`], whose [`Kind`] a program registers in the [`Resources`]. This crate does no
//! I/O and keeps no clock: callers supply the files, and decide how long to [`Figure::work`].
//!
//! The smallest run that steps:
//!
//! ```
//! use std::rc::Rc;
//!
//! use planscope_draw::Size;
//! use planscope_figure::{Facts, Figure, Kind, Lane, Resources, Run, Stage};
//! use planscope_spec::Spec;
//! use planscope_words::Words;
//!
//! struct Countdown {
//!     from: u64,
//!     step: u64,
//! }
//!
//! impl Run for Countdown {
//!     fn lane(&self, _: Stage) -> Lane {
//!         Lane { caption: (self.from - self.step).to_string(), ..Lane::default() }
//!     }
//!
//!     fn facts(&self) -> Facts {
//!         Facts::new()
//!     }
//!
//!     fn last_step(&self) -> u64 {
//!         self.from
//!     }
//!
//!     fn seek(&mut self, step: u64) {
//!         self.step = step;
//!     }
//! }
//!
//! const COUNTDOWN: Kind = Kind {
//!     name: "countdown",
//!     build: |setup| {
//!         let from = setup.settings.whole("from", 10, 1..=100)?.into();
//!         Ok(Box::new(Countdown { from, step: 0 }))
//!     },
//! };
//!
//! let mut resources = Resources::new(&[&COUNTDOWN]);
//! resources.insert("scenarios/launch.json", r#"{ "runs": [{ "kind": "countdown" }] }"#);
//!
//! let spec = Spec::read("scenario=launch&from=5&step=2")?;
//! let mut figure = Figure::new(spec, &resources, Rc::new(Words::english()))?;
//! assert_eq!(figure.frame(Size { width: 700.0, height: 300.0 }).lanes[0].caption, "3");
//! # Ok::<(), planscope_spec::Error>(())
//! ```

mod abilities;
mod controls;
mod figure;
mod frame;
mod layers;
mod locating;
mod naming;
mod panels;
mod predict;
mod resources;
mod run;
mod scenario;
mod stage;
mod timeline;
mod work;

pub use abilities::{Abilities, Export, OwnControls, Pace, Prediction, RunTrace, SourceLine};
pub use figure::{Figure, PLAYGROUND, Room};
pub use frame::{Block, Busy, Cell, Control, Frame, Inside, Lane, Panel, Transport, Widget};
pub use locating::describe_in_place;
pub use naming::Naming;
pub use panels::{PanelOffer, PanelRole, Panels};
pub use predict::Decision;
pub use resources::{AuthorsFiles, Engine, OwnGame, Resources};
pub use run::{Facts, Kind, Run, Setup};
pub use scenario::{ClaimEntry, ControlEntry, RunEntry, Scenario, TransportStyle};
pub use stage::Stage;
pub use timeline::{Replay, Timeline};
pub use work::{Stopped, Work, busy_with_trials, read_trials, stop_after_trials};
