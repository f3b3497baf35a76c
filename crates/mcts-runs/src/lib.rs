//! Figures of Monte Carlo tree search: the search itself, sweeps of it over seeds and budgets, its
//! scoring as a calculator, and a count of the futures that it has to choose among.

mod bars;
mod calculator;
mod census;
mod focus;
mod own_game;
mod panels;
mod past;
mod play;
mod presets;
mod results;
mod searching;
mod sweep;
mod tally;
mod telling;
mod thinking;
mod tree;
mod whole;

pub use bars::{Bar, score_bars};
pub use calculator::CALCULATOR;
pub use census::CENSUS;
pub use own_game::{attach_game, attached_game};
pub use presets::{PresetEngine, STRONGEST};
pub use searching::{FIGHTS, OPPONENT, SEARCH, Searching};
pub use sweep::SWEEP;
