//! A game that an author has written, which stands in for the built-in ones.

use std::rc::Rc;

use planscope_figure::{OwnGame, Resources};
use planscope_games::Position;

/// Makes `start` the game of every search that is built from these resources.
pub fn attach_game(resources: &Resources, start: Rc<dyn Position>) {
    resources.attach(OwnGame(Box::new(start)));
}

/// The starting position of the author's game, if there is one.
pub fn attached_game(resources: &Resources) -> Option<Rc<dyn Position>> {
    resources.attached::<OwnGame>()?.0.downcast_ref().cloned()
}
