//! Where and how a run is shown.

use planscope_draw::Size;
use planscope_spec::Settings;

/// The room that a drawing has, and the settings that say how to view it.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub size: Size,
    pub settings: &'a Settings,
}

impl Stage<'_> {
    /// The setting `view.NAME`.
    pub fn view(&self, name: &str) -> Option<&str> {
        self.settings.given(&format!("view.{name}"))
    }

    /// The same, if it is a whole number.
    pub fn view_number(&self, name: &str) -> Option<usize> {
        self.view(name)?.parse().ok()
    }

    /// Whether predict mode is on.
    pub fn is_predicting(&self) -> bool {
        self.view("predict") == Some("true")
    }

    /// Whether the drawing has as little width as it would on a phone.
    pub fn is_narrow(&self) -> bool {
        self.size.width < 560.0
    }
}
