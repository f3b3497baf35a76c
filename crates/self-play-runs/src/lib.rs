//! Figures of a search that takes advice: from a prior that the reader sets, and from a network that
//! learns by playing itself.

mod heat;
mod prior;
mod training;

pub use prior::PRIOR;
pub use training::TRAINING;
