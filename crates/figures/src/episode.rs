//! Figures of an agent acting in a world, tick by tick.

mod acting;
mod brains;
mod captions;
mod contest;
mod panels;
mod picture;
mod recording;
mod rival;
mod scene;

pub(crate) use self::{acting::build, rival::build as build_rival};
