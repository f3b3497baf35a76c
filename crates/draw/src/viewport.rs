//! The part of a wide drawing that is in view.

const MAX_ZOOM: f64 = 1e6;

/// The part of a wide drawing that is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub zoom: f64,
    /// The left edge, as a share of the whole.
    pub pan: f64,
}

impl Viewport {
    /// Brings both numbers into range.
    pub fn new(zoom: f64, pan: f64) -> Self {
        // Unlike `clamp`, `min` and `max` also turn NaN into a number.
        let zoom = MAX_ZOOM.min(1.0_f64.max(zoom));
        Self { zoom, pan: pan.max(0.0).min(1.0 - 1.0 / zoom) }
    }

    /// The point at `anchor`, a share of the view's width, stays where it is.
    pub fn zoomed(self, factor: f64, anchor: f64) -> Self {
        let zoom = Self::new(self.zoom * factor, 0.0).zoom;
        Self::new(zoom, self.pan + anchor / self.zoom - anchor / zoom)
    }

    /// Pans the view by a share of its own width.
    pub fn moved(self, share: f64) -> Self {
        Self::new(self.zoom, self.pan + share / self.zoom)
    }

    /// The patch that shows this part.
    pub fn command(self) -> String {
        format!("view.zoom={}&view.pan={}", self.zoom, self.pan)
    }
}
