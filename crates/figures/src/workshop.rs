//! What the playground needs besides a figure.

mod drafts;
mod export;
mod review;

pub use self::{
    drafts::{Draft, Drafts},
    export::{csharp, export},
    review::{Note, Review, breakpoints},
};
