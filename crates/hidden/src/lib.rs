//! Hidden information: a small card game, three ways to search it, and a figure in which the reader
//! plays against each.
//!
//! ```
//! use planscope_hidden::{COIN, Deliberation, Method, Queen};
//!
//! // Both players have only taken coins, and the second has the last turn. A coin would draw, and a
//! // gamble is one guess among four cards.
//! let game = [COIN; 5].into_iter().try_fold(Queen::dealt(1), Queen::after).unwrap();
//! let choice = |method| Deliberation::finished(&game, method, 1).choice();
//! assert_eq!(choice(Method::InformationSet), Some(COIN));
//! assert_ne!(choice(Method::Averaging), Some(COIN));
//! ```

mod deliberation;
mod queen;
mod run;

pub use deliberation::{Deliberation, Method};
pub use queen::{COIN, GAMBLE, Queen};
pub use run::QUEEN;
