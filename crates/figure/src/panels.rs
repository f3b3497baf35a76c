//! The panels that a run offers, of which a scenario or a spec chooses some by name.

use planscope_words::Key;

use crate::{frame::Block, stage::Stage};

/// A run that has panels.
pub trait Panels {
    /// The same ones in the same order at every step. Make each with [`panel!`](crate::panel!).
    fn panels(&self) -> Vec<PanelOffer<'_>>;

    /// What the reader could change, if the run has failed.
    fn remedies(&self) -> Vec<Block> {
        Vec::new()
    }
}

/// A panel that is filled only if it is on show.
pub struct PanelOffer<'a> {
    pub name: &'static str,
    pub title: Key,
    pub role: PanelRole,
    pub blocks: Box<dyn Fn(Stage) -> Vec<Block> + 'a>,
}

/// Decides in which panel a failed run's remedies go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelRole {
    Plain,
    /// The panel shows the run's result. It is empty after a failure, so it has room for the
    /// remedies.
    Result,
    /// The panel explains a failure and includes the remedies, so no other panel needs them.
    Explanation,
}

/// `panel!("state", |stage| blocks)` offers a panel, whose title is the message `panel-state`.
#[macro_export]
macro_rules! panel {
    ($name:literal, $blocks:expr) => {
        $crate::PanelOffer::new($name, planscope_words::key!(concat!("panel-", $name)), $blocks)
    };
}

impl<'a> PanelOffer<'a> {
    /// [`panel!`](crate::panel!) calls this, with the title that goes with the name.
    pub fn new(name: &'static str, title: Key, blocks: impl Fn(Stage) -> Vec<Block> + 'a) -> Self {
        Self { name, title, role: PanelRole::Plain, blocks: Box::new(blocks) }
    }

    /// A panel is plain unless this says otherwise.
    pub fn with_role(self, role: PanelRole) -> Self {
        Self { role, ..self }
    }
}
