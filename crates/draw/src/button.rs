//! Something that a reader can press.

/// A label, and the command that pressing it gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    /// A patch to the figure's spec. If it is empty, the button is disabled.
    pub command: String,
    /// Whether a toggle button is down. `None` for an ordinary button.
    pub pressed: Option<bool>,
    /// An accessible name, where the label alone would not say enough.
    pub name: Option<String>,
}

impl Button {
    /// An empty command makes it disabled.
    pub fn new(label: impl Into<String>, command: impl Into<String>) -> Self {
        Self { label: label.into(), command: command.into(), ..Self::default() }
    }

    /// Makes it a toggle button, which is down if `pressed`.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Gives it an accessible name that says more than its label.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }
}
