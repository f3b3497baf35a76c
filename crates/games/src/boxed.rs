//! Any game behind one type. The search is compiled afresh for each type of game, at some 20 KB of
//! wasm each time. So only Connect Four, whose speed matters most, has a copy of its own.

use std::{
    any::Any,
    hash::{Hash, Hasher},
};

use planscope_mcts::{Action, Game, Player, Random, Settings, Turn};

use crate::{Label, Look, Playable};

pub(crate) struct Boxed(Box<dyn Rules>);

/// Declares each method three times: in the trait object, for every game, and for [`Boxed`].
macro_rules! forwarded {
    ($($owner:ident {
        $(fn $read:ident(&self $(, $given:ident: $kind:ty)*) $(-> $result:ty)?;)*
        mut $change:ident
        $(own { $($by_hand:item)* })?
    })*) => {
        trait Rules: Any {
            fn duplicate(&self) -> Box<dyn Rules>;
            fn imagine(&self, player: Player, random: &mut Random) -> Option<Box<dyn Rules>>;
            fn equals(&self, other: &dyn Any) -> bool;
            fn hash_into(&self, hasher: &mut dyn Hasher);
            $(
                $(fn $read(&self $(, $given: $kind)*) $(-> $result)?;)*
                fn $change(&mut self, action: Action);
            )*
        }

        impl<G: Playable> Rules for G {
            fn duplicate(&self) -> Box<dyn Rules> {
                Box::new(self.clone())
            }

            fn imagine(&self, player: Player, random: &mut Random) -> Option<Box<dyn Rules>> {
                Some(Box::new(Game::imagine(self, player, random)?))
            }

            fn equals(&self, other: &dyn Any) -> bool {
                other.downcast_ref() == Some(self)
            }

            fn hash_into(&self, mut hasher: &mut dyn Hasher) {
                self.hash(&mut hasher);
            }

            $(
                $(fn $read(&self $(, $given: $kind)*) $(-> $result)? {
                    $owner::$read(self $(, $given)*)
                })*

                fn $change(&mut self, action: Action) {
                    $owner::$change(self, action);
                }
            )*
        }

        $(impl $owner for Boxed {
            $(fn $read(&self $(, $given: $kind)*) $(-> $result)? {
                self.0.$read($($given),*)
            })*

            fn $change(&mut self, action: Action) {
                self.0.$change(action);
            }

            $($($by_hand)*)?
        })*
    };
}

forwarded! {
    Game {
        fn players(&self) -> u8;
        fn turn(&self) -> Turn;
        fn actions(&self, into: &mut Vec<Action>);
        fn reward(&self, player: Player) -> f64;
        fn evaluate(&self, player: Player) -> f64;
        fn odds(&self, outcome: Action) -> f64;
        fn random_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action>;
        fn heuristic_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action>;
        fn sample(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action>;
        fn priors(&self, into: &mut Vec<f64>);
        mut apply
        own {
            fn imagine(&self, player: Player, random: &mut Random) -> Option<Self> {
                self.0.imagine(player, random).map(Self)
            }
        }
    }
    Playable {
        fn horizon(&self) -> u32;
        fn look(&self) -> Look;
        fn label(&self, action: Action) -> Label;
        fn usual_settings(&self) -> Settings;
        fn biased_evaluation(&self, player: Player) -> f64;
        mut apply_with_missing_rule
    }
}

impl Boxed {
    pub fn new(game: impl Playable) -> Self {
        let already = (&game as &dyn Any).downcast_ref().cloned();
        already.unwrap_or_else(|| Self(Box::new(game)))
    }
}

impl Clone for Boxed {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl PartialEq for Boxed {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Eq for Boxed {}

impl Hash for Boxed {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash_into(hasher);
    }
}
