//! Connect Four on bitboards. Action `n` is column `n + 1`.

use planscope_mcts::{Action, Game, Player, Random, Turn};

use crate::{
    Grid, Label, Look, Playable,
    bitboard::{
        BOARD, COLUMNS, DIRECTIONS, ROWS, STRIDE, cells_of_column, column_of, fours, playable,
        threats,
    },
    reward::{reward_for, reward_for_lead},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    /// The discs of the player who moved last.
    latest: u64,
    all: u64,
    to_move: Player,
    won: bool,
}

impl ConnectFour {
    /// The columns from the centre out, which is a good order to try them in.
    pub const CENTRE_FIRST: [u32; COLUMNS as usize] = [3, 2, 4, 1, 5, 0, 6];

    #[inline]
    fn landing(&self, column: u32) -> u64 {
        playable(self.all) & cells_of_column(column)
    }

    pub(crate) fn discs(&self, player: Player) -> u64 {
        if player == self.to_move { self.all ^ self.latest } else { self.latest }
    }

    #[inline]
    fn drop_disc(&mut self, action: Action, directions: &[u32]) {
        self.all |= self.landing(action.0);
        self.latest ^= self.all;
        self.won =
            directions.iter().fold(0, |found, &shift| found | fours(self.latest, shift)) != 0;
        self.to_move = self.to_move.opponent();
    }

    fn centre_discs(&self, player: Player) -> f64 {
        (self.discs(player) & cells_of_column(3)).count_ones().into()
    }

    fn prospects(&self, player: Player) -> f64 {
        self.centre_discs(player)
            + 3.0 * f64::from((threats(self.discs(player)) & !self.all).count_ones())
    }
}

impl Game for ConnectFour {
    #[inline]
    fn turn(&self) -> Turn {
        if self.won || self.all == BOARD { Turn::Over } else { Turn::Player(self.to_move) }
    }

    #[inline]
    fn actions(&self, into: &mut Vec<Action>) {
        if !self.won {
            into.extend((0..COLUMNS).filter(|&column| self.landing(column) != 0).map(Action));
        }
    }

    #[inline]
    fn apply(&mut self, action: Action) {
        self.drop_disc(action, &DIRECTIONS);
    }

    #[inline]
    fn reward(&self, player: Player) -> f64 {
        reward_for(self.won.then(|| self.to_move.opponent()), player)
    }

    fn evaluate(&self, player: Player) -> f64 {
        reward_for_lead(self.prospects(player) - self.prospects(player.opponent()), 6.0)
    }

    /// Drawing again after a full column is quicker than listing the open ones.
    #[inline]
    fn random_action(&self, random: &mut Random, _: &mut Vec<Action>) -> Option<Action> {
        if self.all == BOARD {
            return None;
        }
        std::iter::repeat_with(|| random.below(COLUMNS))
            .find(|&column| self.landing(column) != 0)
            .map(Action)
    }

    /// Wins if it can, and otherwise blocks if it must.
    fn heuristic_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        let urgent = [self.all ^ self.latest, self.latest]
            .into_iter()
            .map(|discs| threats(discs) & playable(self.all))
            .find(|&cells| cells != 0);
        urgent.map(|cells| Action(column_of(cells))).or_else(|| self.random_action(random, buffer))
    }
}

impl Playable for ConnectFour {
    fn horizon(&self) -> u32 {
        4
    }

    fn look(&self) -> Look {
        let bits = || {
            (0..ROWS)
                .rev()
                .flat_map(|row| (0..COLUMNS).map(move |column| 1u64 << (column * STRIDE + row)))
        };
        let owner = |bit: u64| {
            [Player(0), Player(1)].into_iter().find(|&player| self.discs(player) & bit != 0)
        };
        let line = |shift: u32| {
            (0..4).fold(0, |cells, step| cells | fours(self.latest, shift) << (step * shift))
        };
        let lines = if self.won {
            DIRECTIONS.into_iter().fold(0, |cells, shift| cells | line(shift))
        } else {
            0
        };
        let winning =
            bits().enumerate().filter(|(_, bit)| lines & bit != 0).map(|(cell, _)| cell).collect();
        Look::Grid(Grid {
            columns: COLUMNS as usize,
            cells: bits().map(owner).collect(),
            gravity: true,
            winning,
        })
    }

    fn label(&self, action: Action) -> Label {
        Label::Column(action.0 + 1)
    }

    /// This evaluation's flaw is that it counts only discs in the centre column, and no threats.
    fn biased_evaluation(&self, player: Player) -> f64 {
        reward_for_lead(self.centre_discs(player) - self.centre_discs(player.opponent()), 1.0)
    }

    /// The rule that is missing is that a diagonal wins.
    fn apply_with_missing_rule(&mut self, action: Action) {
        self.drop_disc(action, &DIRECTIONS[..2]);
    }
}
