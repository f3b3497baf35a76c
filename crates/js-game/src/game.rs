//! One state of the game, with the rules that lead on from it.

use std::{
    cell::OnceCell,
    hash::{Hash, Hasher},
    rc::Rc,
};

use js_sys::{Array, Function};
use planscope_games::{Label, Look, Playable};
use planscope_mcts::{Action, Game, Player, Random, Rollout, Settings, Turn};
use wasm_bindgen::prelude::*;

use crate::{
    numbering::Numbering,
    rules::{Rules, text_of},
};

#[derive(Default)]
struct State {
    value: JsValue,
    turn: OnceCell<Turn>,
    actions: OnceCell<Array>,
    /// For an imagined state: the number of each of its moves.
    numbers: OnceCell<Vec<Action>>,
    /// For a real state that is being searched: how the states imagined from it number their moves.
    numbering: OnceCell<Rc<Numbering>>,
}

#[derive(Clone)]
pub struct JsGame {
    rules: Rc<Rules>,
    state: Rc<State>,
    /// How this state's moves are numbered. `None` unless the state is imagined, or follows from
    /// one that is.
    numbering: Option<Rc<Numbering>>,
}

fn state(value: JsValue) -> Rc<State> {
    Rc::new(State { value, ..State::default() })
}

fn weight_in(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|weight| weight.is_finite() && *weight >= 0.0)
}

impl JsGame {
    pub fn new(rules: Rc<Rules>, start: JsValue) -> Self {
        Self { rules, state: state(start), numbering: None }
    }

    /// [`Rules::ask`], about this state.
    fn ask<T>(
        &self,
        function: &Function,
        extra: &JsValue,
        read: impl FnOnce(JsValue) -> Option<T>,
        expected: &str,
    ) -> Option<T> {
        self.rules.ask(function, [&self.state.value, extra, &JsValue::UNDEFINED], read, expected)
    }

    fn number(&self, function: &Function, extra: &JsValue) -> f64 {
        let finite = |value: JsValue| value.as_f64().filter(|number| number.is_finite());
        self.ask(function, extra, finite, "reward and evaluate must return a finite number")
            .unwrap_or(0.0)
    }

    /// The odds of the outcome at this place in `actions(state)`.
    fn weight(&self, odds: &Function, place: u32) -> f64 {
        let expected = "odds must return a finite number, 0 or more";
        self.ask(odds, &self.moves().get(place), |odds| weight_in(&odds), expected).unwrap_or(0.0)
    }

    fn moves(&self) -> &Array {
        let read =
            |value: JsValue| value.dyn_into::<Array>().ok().filter(|moves| moves.length() > 0);
        let expected =
            "actions must return an array, with at least one move until turn says \"over\"";
        self.state.actions.get_or_init(|| {
            self.ask(&self.rules.actions, &JsValue::UNDEFINED, read, expected).unwrap_or_default()
        })
    }

    /// `None` for a real state, whose moves are numbered by their places.
    fn numbers(&self) -> Option<&[Action]> {
        let numbering = self.numbering.as_ref()?;
        Some(self.state.numbers.get_or_init(|| numbering.numbers(self.turn(), self.moves())))
    }

    /// Where a move is in `actions(state)`.
    fn place_of(&self, action: Action) -> u32 {
        let place = self.numbers().and_then(|all| all.iter().position(|&own| own == action));
        place.map_or(action.0, |place| place as u32)
    }
}

impl Game for JsGame {
    fn players(&self) -> u8 {
        self.rules.players
    }

    fn turn(&self) -> Turn {
        let read = |value: JsValue| match (value.as_f64(), value.as_string().as_deref()) {
            (Some(player), _) => (0..self.players())
                .find(|&index| f64::from(index).total_cmp(&player.abs()).is_eq() && player >= 0.0)
                .map(|index| Turn::Player(Player(index))),
            (_, Some("chance")) => Some(Turn::Chance),
            (_, Some("over")) => Some(Turn::Over),
            _ => None,
        };
        let expected = "turn must return a player, counted from 0, or \"chance\" or \"over\"";
        *self.state.turn.get_or_init(|| {
            self.ask(&self.rules.turn, &JsValue::UNDEFINED, read, expected).unwrap_or(Turn::Over)
        })
    }

    fn actions(&self, into: &mut Vec<Action>) {
        if self.turn() == Turn::Over {
            return;
        }
        match self.numbers() {
            Some(numbers) => into.extend(numbers),
            None => into.extend((0..self.moves().length()).map(Action)),
        }
    }

    fn apply(&mut self, action: Action) {
        let is_new = |next: &JsValue| !next.is_undefined();
        let expected =
            "apply must return the next state, and leave the one that it was given unchanged";
        let next = self.ask(
            &self.rules.apply,
            &self.moves().get(self.place_of(action)),
            |next| Some(next).filter(is_new),
            expected,
        );
        self.state = state(next.unwrap_or_default());
    }

    fn reward(&self, player: Player) -> f64 {
        self.number(&self.rules.reward, &player.0.into())
    }

    fn evaluate(&self, player: Player) -> f64 {
        self.rules.evaluate.as_ref().map_or(0.5, |evaluate| self.number(evaluate, &player.0.into()))
    }

    fn odds(&self, outcome: Action) -> f64 {
        let Some(odds) = &self.rules.odds else { return 1.0 };
        let place = self.place_of(outcome);
        let weight = self.weight(odds, place);
        // At least one outcome must be possible. Every draw asks for the odds of the first outcome,
        // so that is the only time when this needs checking.
        let is_impossible = |place: u32| self.weight(odds, place) <= 0.0;
        if place == 0 && weight <= 0.0 && (1..self.moves().length()).all(is_impossible) {
            self.rules.fail("odds must be above 0 for at least one outcome");
        }
        weight
    }

    fn priors(&self, into: &mut Vec<f64>) {
        let Some(priors) = &self.rules.priors else { return };
        let count = self.moves().length();
        let read = |answer: JsValue| -> Option<Vec<f64>> {
            // `Array::from` also accepts a typed array, which a neural network's output often is.
            let list = Array::from(&Some(answer).filter(JsValue::is_object)?);
            (list.length() == count).then(|| list.iter().map(|one| weight_in(&one)).collect())?
        };
        let expected = "priors must return a finite number, 0 or more, for each move in actions";
        into.extend(self.ask(priors, &JsValue::UNDEFINED, read, expected).unwrap_or_default());
    }

    fn heuristic_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        let Some(choose) = &self.rules.rollout_move else {
            return self.random_action(random, buffer);
        };
        // The game gets a copy, which it is free to sort.
        let moves = self.moves().slice(0, u32::MAX >> 1);
        let read = |chosen: JsValue| usize::try_from(self.moves().index_of(&chosen, 0)).ok();
        let expected = "rolloutMove must return one of the moves that it was given";
        let place = self.rules.with_random(random, |random| {
            self.rules.ask(choose, [&self.state.value, &moves, random], read, expected)
        })?;
        self.numbers().map_or(Some(Action(place as u32)), |numbers| numbers.get(place).copied())
    }

    fn imagine(&self, player: Player, random: &mut Random) -> Option<Self> {
        let imagine = self.rules.imagine.as_ref()?;
        let of_this_state = || Rc::new(Numbering::of_real_state(self.turn(), self.moves()));
        let numbering = Rc::clone(self.state.numbering.get_or_init(of_this_state));
        let read = |world: JsValue| Some(world).filter(|world| !world.is_undefined());
        let value = self.rules.with_random(random, |random| {
            let given = [&self.state.value, &player.0.into(), random];
            self.rules.ask(imagine, given, read, "imagine must return a whole state")
        })?;
        let world = Self {
            rules: Rc::clone(&self.rules),
            state: state(value),
            numbering: Some(Rc::clone(&numbering)),
        };
        if world.turn() != self.turn() || !numbering.has_exactly(world.numbers()?) {
            self.rules
                .fail("imagine must return a state in which the same player has the same moves");
            return None;
        }
        Some(world)
    }
}

impl Playable for JsGame {
    fn horizon(&self) -> u32 {
        0
    }

    fn usual_settings(&self) -> Settings {
        let has_policy = self.rules.rollout_move.is_some();
        let rollout = if has_policy { Rollout::Heuristic } else { Rollout::Uniform };
        Settings { rollout, ..Settings::default() }
    }

    fn look(&self) -> Look {
        let describe = |function| {
            self.ask(
                function,
                &JsValue::UNDEFINED,
                |text| text.as_string(),
                "describe must return a string",
            )
        };
        Look::Plain(self.rules.describe.as_ref().and_then(describe))
    }

    fn label(&self, action: Action) -> Label {
        let action = self.moves().get(self.place_of(action));
        let own = self.rules.label.as_ref().and_then(|label| {
            self.ask(label, &action, |text| text_of(&text).ok(), "label must return a string")
        });
        Label::Name(own.or_else(|| text_of(&action).ok()).unwrap_or_default())
    }
}

/// States cannot be compared, so each is equal only to itself, and an old tree is never reused.
impl PartialEq for JsGame {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Eq for JsGame {}

impl Hash for JsGame {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Rc::as_ptr(&self.state).hash(hasher);
    }
}
