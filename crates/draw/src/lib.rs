//! Drawings as plain data, laid out without a browser.
//!
//! A [`Drawing`] is a list of keyed [`Mark`]s. A page turns them into live SVG, and
//! [`Drawing::to_svg`] into text. Nothing here knows what is being drawn.

mod art;
mod button;
pub mod chart;
mod drawing;
pub mod measure;
mod svg;
mod theme;
pub mod tidy;
mod viewport;

pub use art::Art;
pub use button::Button;
pub use drawing::{Drawing, Mark, Path, Px, Shape, Size};
pub use theme::{theme_declarations, themed_colour, without_light_dark};
pub use viewport::Viewport;
