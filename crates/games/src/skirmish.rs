//! Two fighters take turns to attack, defend or heal. Attacks hit by chance.

use planscope_mcts::{Action, Game, Player, Random, Turn};

use crate::reward::reward_for;

const ATTACK: Action = Action(0);
const DEFEND: Action = Action(1);
const HEAL: Action = Action(2);
const HIT: Action = Action(0);
const MISS: Action = Action(1);

const HIT_ODDS: f64 = 0.7;
const GUARDED_HIT_ODDS: f64 = 0.3;
const DAMAGE: u8 = 2;
/// The damage of an attack that is made straight after defending.
const COUNTER_DAMAGE: u8 = 3;
const HEALING: u8 = 4;
/// With both still standing after this many turns, it is a draw.
pub(crate) const TURNS: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fighter {
    pub health: u8,
    pub potions: u8,
    pub guarding: bool,
}

impl Fighter {
    pub const FULL_HEALTH: u8 = 6;
}

impl Default for Fighter {
    fn default() -> Self {
        Self { health: Self::FULL_HEALTH, potions: 1, guarding: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Skirmish {
    pub fighters: [Fighter; 2],
    pub to_move: Player,
    /// An attack has been chosen, and the dice are next.
    pub swinging: bool,
    turns: u8,
}

impl Skirmish {
    pub fn between(fighters: [Fighter; 2]) -> Self {
        Self { fighters, ..Self::default() }
    }

    pub(crate) fn fighter(&self, player: Player) -> Fighter {
        self.fighters[player.index()]
    }

    fn can_heal(&self) -> bool {
        let own = self.fighter(self.to_move);
        own.potions > 0 && own.health < Fighter::FULL_HEALTH
    }

    fn winner(&self) -> Option<Player> {
        [Player(0), Player(1)]
            .into_iter()
            .find(|player| self.fighter(player.opponent()).health == 0)
    }
}

impl Game for Skirmish {
    fn turn(&self) -> Turn {
        match self.winner() {
            None if self.swinging => Turn::Chance,
            None if self.turns < TURNS => Turn::Player(self.to_move),
            _ => Turn::Over,
        }
    }

    fn actions(&self, into: &mut Vec<Action>) {
        match self.turn() {
            Turn::Player(_) => {
                into.extend([ATTACK, DEFEND].into_iter().chain(self.can_heal().then_some(HEAL)));
            }
            Turn::Chance => into.extend([HIT, MISS]),
            Turn::Over => {}
        }
    }

    fn apply(&mut self, action: Action) {
        let (mut own, mut foe) =
            (self.fighter(self.to_move), self.fighter(self.to_move.opponent()));
        match (self.swinging, action) {
            (false, ATTACK) => return self.swinging = true,
            (false, HEAL) => {
                (own.health, own.potions) =
                    (Fighter::FULL_HEALTH.min(own.health + HEALING), own.potions - 1);
            }
            (true, HIT) => {
                foe.health =
                    foe.health.saturating_sub(if own.guarding { COUNTER_DAMAGE } else { DAMAGE });
            }
            _ => {}
        }
        own.guarding = !self.swinging && action == DEFEND;
        self.fighters[self.to_move.index()] = own;
        self.to_move = self.to_move.opponent();
        self.fighters[self.to_move.index()] = foe;
        (self.swinging, self.turns) = (false, self.turns + 1);
    }

    fn reward(&self, player: Player) -> f64 {
        reward_for(self.winner(), player)
    }

    /// A player's share of all the health, counting half of what potions can restore.
    fn evaluate(&self, player: Player) -> f64 {
        let strength = |player| {
            f64::from(self.fighter(player).health)
                + f64::from(self.fighter(player).potions) * f64::from(HEALING) / 2.0
        };
        strength(player) / (strength(player) + strength(player.opponent()))
    }

    fn odds(&self, outcome: Action) -> f64 {
        let hit = if self.fighter(self.to_move.opponent()).guarding {
            GUARDED_HIT_ODDS
        } else {
            HIT_ODDS
        };
        if outcome == HIT { hit } else { 1.0 - hit }
    }

    /// Heals when one hit from death. Otherwise it mostly attacks.
    fn heuristic_action(&self, random: &mut Random, _: &mut Vec<Action>) -> Option<Action> {
        Some(match self.fighter(self.to_move).health {
            ..=DAMAGE if self.can_heal() => HEAL,
            _ if random.below(4) == 0 => DEFEND,
            _ => ATTACK,
        })
    }
}
