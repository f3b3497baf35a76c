//! The signals that a figure's views follow.

use leptos::prelude::*;
use planscope_figure::{Frame, Room};

use super::playback::Speed;

/// What the views draw.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub frame: RwSignal<Frame>,
    /// `None` until the drawings' box has been measured.
    pub room: RwSignal<Option<Room>>,
    /// Why the last command was refused.
    pub refusal: RwSignal<Option<String>>,
    pub playing: RwSignal<bool>,
    pub speed: RwSignal<Speed>,
    /// The index of the panel in view, where panels are behind tabs.
    pub tab: RwSignal<usize>,
    /// What the menu has offered to be copied.
    pub offered: RwSignal<Option<String>>,
    /// Where the menu can open this figure's domain.
    pub playground_link: RwSignal<Option<String>>,
    /// Whether the figure has left its first frame. Until then nothing is animated, as motion is
    /// there to show what changed.
    pub stepped: RwSignal<bool>,
    pub presenting: RwSignal<bool>,
    /// The scenario that was asked for last, which may still be loading.
    pub scenario: RwSignal<String>,
    pub is_as_opened: RwSignal<bool>,
    /// Whether the domain has been edited since this run, and now has errors. Such a run must not
    /// be shared or exported.
    pub is_outdated: RwSignal<bool>,
}
