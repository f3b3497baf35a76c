//! A Connect Four position that keeps track of threats: the cells that would complete a line of four.

use planscope_mcts::{Game, Player, Turn};

use crate::{
    ConnectFour,
    bitboard::{BOARD, playable, threats},
};

/// "Own" is the player who is to move. A move is given as the cell that its disc lands in.
#[derive(Clone, Copy)]
pub struct Board {
    own: u64,
    all: u64,
    own_threats: u64,
    other_threats: u64,
    to_move: Player,
    /// Whether the latest move made a line of four.
    is_lost: bool,
}

#[inline]
fn first_of(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

impl Board {
    pub fn of(game: &ConnectFour) -> Self {
        let all = game.discs(Player(0)) | game.discs(Player(1));
        let to_move = Player((all.count_ones() % 2) as u8);
        let own = game.discs(to_move);
        let is_lost = game.turn() == Turn::Over && game.reward(to_move) < 0.5;
        Self {
            own,
            all,
            own_threats: threats(own),
            other_threats: threats(own ^ all),
            to_move,
            is_lost,
        }
    }

    #[inline]
    pub fn after(&self, cell: u64) -> Self {
        Self {
            own: self.own ^ self.all,
            all: self.all | cell,
            own_threats: self.other_threats,
            other_threats: threats(self.own | cell),
            to_move: self.to_move.opponent(),
            is_lost: self.own_threats & cell != 0,
        }
    }

    #[inline]
    pub fn turn(&self) -> Turn {
        if self.is_lost || self.all == BOARD { Turn::Over } else { Turn::Player(self.to_move) }
    }

    #[inline]
    pub fn winner(&self) -> Option<Player> {
        self.is_lost.then(|| self.to_move.opponent())
    }

    #[inline]
    pub fn discs(&self) -> u32 {
        self.all.count_ones()
    }

    /// A number of 49 bits that no other position has.
    #[inline]
    pub fn key(&self) -> u64 {
        self.own + self.all
    }

    #[inline]
    pub fn legal_moves(&self) -> u64 {
        playable(self.all)
    }

    #[inline]
    pub fn winning_moves(&self) -> u64 {
        self.legal_moves() & self.own_threats
    }

    /// The moves after which the other player cannot win at once.
    #[inline]
    pub fn safe_moves(&self) -> u64 {
        let under_a_threat = self.other_threats >> 1;
        match self.legal_moves() & self.other_threats {
            0 => self.legal_moves() & !under_a_threat,
            block if block.is_power_of_two() => block & !under_a_threat,
            _ => 0,
        }
    }

    /// A winning move, or else the safe ones. If every move loses at once, any one will do.
    #[inline]
    pub fn sensible_moves(&self) -> u64 {
        match (self.winning_moves(), self.safe_moves()) {
            (0, 0) => first_of(self.legal_moves()),
            (0, safe) => safe,
            (winning, _) => first_of(winning),
        }
    }

    /// The cells under the mover's own threats. A disc there lets the other player block.
    #[inline]
    pub fn wasteful_moves(&self) -> u64 {
        self.own_threats >> 1
    }

    /// How many more threats the mover would have after this move.
    #[inline]
    pub fn threats_made_by(&self, cell: u64) -> u32 {
        (threats(self.own | cell) & !self.all & !self.own_threats).count_ones()
    }
}
