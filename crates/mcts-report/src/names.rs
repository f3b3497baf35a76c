//! What moves and players are called.

use planscope_games::{Label, Look, Position};
use planscope_mcts::{Action, Player, Turn};
use planscope_words::{Words, key, say};

/// Names moves and players in one language.
#[derive(Clone, Copy)]
pub struct Names<'a>(pub &'a Words);

impl Names<'_> {
    /// The name of a move from `position`, such as "cell 5".
    pub fn action(self, position: &dyn Position, action: Action) -> String {
        match position.label(action) {
            Label::Cell(number) => say!(self.0, "move-cell", number = number),
            Label::Column(number) => say!(self.0, "move-column", number = number),
            Label::Name(name) => self.0.name_of_move(&name),
        }
    }

    /// The short name of a move, such as "5". It is the same in every language.
    pub fn short(position: &dyn Position, action: Action) -> String {
        match position.label(action) {
            Label::Cell(number) | Label::Column(number) => number.to_string(),
            Label::Name(name) => name,
        }
    }

    /// The name of a player, which is their mark or colour if the game has those.
    pub fn player(self, position: &dyn Position, player: Player) -> String {
        let key = match position.look() {
            Look::Grid(grid) if grid.gravity => key!("player-disc"),
            Look::Grid(_) => key!("player-mark"),
            Look::Skirmish(_) => key!("player-fighter"),
            Look::Plain(_) if position.players() == 1 => key!("player-alone"),
            Look::Plain(_) => key!("player-number"),
        };
        say!(self.0, key, number = player.index() + 1)
    }

    /// "X to move", or how the game ended.
    pub fn standing(self, position: &dyn Position) -> String {
        let rewards = || {
            (0..position.players()).map(|player| (Player(player), position.reward(Player(player))))
        };
        match position.turn() {
            Turn::Player(player) => {
                say!(
                    self.0,
                    "standing-to-move",
                    player = self.player(position, player),
                    alone = position.players() == 1
                )
            }
            Turn::Chance => say!(self.0, "standing-chance"),
            Turn::Over => match rewards()
                .find(|&(_, best)| rewards().filter(|&(_, other)| other >= best).count() == 1)
            {
                Some((winner, _)) if position.players() > 1 => {
                    say!(self.0, "standing-won", player = self.player(position, winner))
                }
                _ => say!(self.0, "standing-drawn", alone = position.players() == 1),
            },
        }
    }
}
