//! Figures of an agent acting in a world, tick by tick.

mod acting;
mod captions;
mod panels;
mod picture;
mod recording;
mod scene;

pub(crate) use self::acting::build;
