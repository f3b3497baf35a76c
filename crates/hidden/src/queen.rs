//! Find the Queen, for two players.
//!
//! Each player has three turns, with a row of two, then three, then four cards face down. One card in
//! each row is the queen. On a turn, the player either takes one coin, or gambles and turns over one
//! card, which pays three coins if it is the queen. Whoever ends with more coins wins.

use planscope_games::{Label, Look, Playable, actions_of, position};
use planscope_mcts::{Action, Game, Player, Random, Turn};

/// The turns of both players together. They alternate, and the first player starts.
pub const TURNS: usize = 6;
/// What the queen pays.
pub const PRIZE: u8 = 3;

/// Takes one coin, and ends the turn.
pub const COIN: Action = Action(0);
/// Gives up the coin, for a guess at the queen.
pub const GAMBLE: Action = Action(1);
/// The move that turns over a row's first card. The other cards follow it.
const FIRST_CARD: u32 = 2;
/// What a card turns out to be. This is a turn of chance, so that a tree has a branch for each.
const FOUND: Action = Action(0);
const MISSED: Action = Action(1);

/// What a search of the game is able to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cards {
    /// The queens lie where `queens` says, and `imagine` returns nothing, so a search can see them.
    Exposed,
    /// The queens lie where `queens` says, but a search sees only the deals that it imagines.
    FaceDown,
    /// Where a queen is stays undecided until a card is turned. To a player this is the same game,
    /// but it hides nothing, so exhaustive search can solve it.
    Undealt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Choosing,
    Guessing,
    Turning(u8),
}

/// A position, with the cards that nobody has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Queen {
    cards: Cards,
    /// By turn: where the queen of that row is.
    queens: [u8; TURNS],
    coins: [u8; 2],
    /// How many turns are over.
    turns: usize,
    stage: Stage,
}

/// How many cards the row of a turn has.
pub fn cards_in_row(turn: usize) -> u8 {
    2 + turn as u8 / 2
}

/// The move that turns over a card, counted from 0.
pub fn guess(card: u8) -> Action {
    Action(FIRST_CARD + u32::from(card))
}

/// The card that a move turns over, if it does.
pub fn card_of(action: Action) -> Option<u8> {
    action.0.checked_sub(FIRST_CARD).map(|card| card as u8)
}

impl Queen {
    /// The start of the game with this number.
    pub fn dealt(deal: u32) -> Self {
        // The seed is inverted. The searches' seeds are small numbers too, and one that equalled
        // the deal's would imagine the true cards.
        let random = &mut Random::new(!deal);
        let start = Self {
            cards: Cards::FaceDown,
            queens: [0; TURNS],
            coins: [0; 2],
            turns: 0,
            stage: Stage::Choosing,
        };
        start.reshuffled(random)
    }

    /// After a player's move, with any card turned over. `None` if the move is not legal.
    pub fn after(mut self, action: Action) -> Option<Self> {
        actions_of(&self).contains(&action).then(|| {
            self.apply(action);
            if self.turn() == Turn::Chance {
                self.apply(actions_of(&self)[0]);
            }
            self
        })
    }

    /// What each move is worth to a player who cannot see the cards, if both then play their best.
    pub fn exact_values(self) -> Vec<(Action, f64)> {
        let undealt = position(Self { cards: Cards::Undealt, queens: [0; TURNS], ..self });
        undealt.solve().into_iter().map(|(action, worth)| (action, worth.at_least)).collect()
    }

    pub(crate) fn with_cards(self, cards: Cards) -> Self {
        Self { cards, ..self }
    }

    /// The rows that are still to be played, dealt again.
    pub(crate) fn reshuffled(mut self, random: &mut Random) -> Self {
        for turn in self.turns..TURNS {
            self.queens[turn] = random.below(cards_in_row(turn).into()) as u8;
        }
        self
    }

    pub(crate) fn turns_over(&self) -> usize {
        self.turns
    }

    pub(crate) fn queen_of(&self, turn: usize) -> u8 {
        self.queens[turn]
    }

    pub(crate) fn coins_of(&self, player: Player) -> u8 {
        self.coins[player.index()]
    }

    pub(crate) fn is_guessing(&self) -> bool {
        self.stage == Stage::Guessing
    }

    fn end_turn(&mut self, coins: u8) {
        self.coins[self.turns % 2] += coins;
        (self.turns, self.stage) = (self.turns + 1, Stage::Choosing);
    }
}

impl Game for Queen {
    fn turn(&self) -> Turn {
        match self.stage {
            _ if self.turns == TURNS => Turn::Over,
            Stage::Turning(_) => Turn::Chance,
            Stage::Choosing | Stage::Guessing => Turn::Player(Player(self.turns as u8 % 2)),
        }
    }

    fn actions(&self, into: &mut Vec<Action>) {
        match self.stage {
            _ if self.turns == TURNS => {}
            Stage::Choosing => into.extend([COIN, GAMBLE]),
            Stage::Guessing => into.extend((0..cards_in_row(self.turns)).map(guess)),
            Stage::Turning(_) if self.cards == Cards::Undealt => into.extend([FOUND, MISSED]),
            Stage::Turning(card) => {
                into.push(if card == self.queens[self.turns] { FOUND } else { MISSED });
            }
        }
    }

    fn apply(&mut self, action: Action) {
        match self.stage {
            Stage::Choosing if action == COIN => self.end_turn(1),
            Stage::Choosing => self.stage = Stage::Guessing,
            Stage::Guessing => self.stage = Stage::Turning(card_of(action).unwrap_or(0)),
            Stage::Turning(_) => self.end_turn(if action == FOUND { PRIZE } else { 0 }),
        }
    }

    fn reward(&self, player: Player) -> f64 {
        let lead = i32::from(self.coins_of(player)) - i32::from(self.coins_of(player.opponent()));
        f64::from(1 + lead.signum()) / 2.0
    }

    fn odds(&self, outcome: Action) -> f64 {
        if outcome == FOUND { 1.0 } else { f64::from(cards_in_row(self.turns) - 1) }
    }

    fn imagine(&self, _: Player, random: &mut Random) -> Option<Self> {
        (self.cards == Cards::FaceDown).then(|| self.reshuffled(random))
    }
}

impl Playable for Queen {
    fn horizon(&self) -> u32 {
        3 * TURNS as u32
    }

    fn look(&self) -> Look {
        Look::Plain(None)
    }

    fn label(&self, action: Action) -> Label {
        Label::Name((action.0 + 1).to_string())
    }
}
