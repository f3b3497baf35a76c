//! The functions of a game's object, and the first thing that went wrong in calling them.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Function, Reflect, TypeError};
use planscope_mcts::Random;
use wasm_bindgen::prelude::*;

const MAX_PLAYERS: f64 = 16.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    pub(crate) fn text_of(value: &JsValue) -> Result<String, JsValue>;
}

pub struct Rules {
    object: JsValue,
    pub(crate) players: u8,
    pub(crate) turn: Function,
    pub(crate) actions: Function,
    pub(crate) apply: Function,
    pub(crate) reward: Function,
    pub(crate) evaluate: Option<Function>,
    pub(crate) odds: Option<Function>,
    pub(crate) label: Option<Function>,
    pub(crate) describe: Option<Function>,
    pub(crate) priors: Option<Function>,
    pub(crate) rollout_move: Option<Function>,
    pub(crate) imagine: Option<Function>,
    /// The `random()` function that the game is given. It draws from `random`, into which
    /// `with_random` copies the search's generator.
    draw: Closure<dyn Fn() -> f64>,
    random: Rc<RefCell<Random>>,
    failure: RefCell<Option<JsValue>>,
}

fn wrong(message: &str) -> JsValue {
    TypeError::new(message).into()
}

impl Rules {
    /// Checks the object, and returns its rules with its first state.
    pub(crate) fn with_start(object: &JsValue) -> Result<(Self, JsValue), JsValue> {
        if !object.is_object() {
            return Err(wrong(
                "a game is a name, or an object with start, turn, actions, apply and reward",
            ));
        }
        let field = |name: &str| Reflect::get(object, &name.into());
        let required = |name: &str| -> Result<Function, JsValue> {
            field(name)?
                .dyn_into::<Function>()
                .map_err(|_| wrong(&format!("the game needs a function called {name}")))
        };
        let optional = |name: &str| -> Result<Option<Function>, JsValue> {
            let value = field(name)?;
            if value.is_undefined() || value.is_null() {
                return Ok(None);
            }
            let function = value.dyn_into::<Function>();
            function.map(Some).map_err(|_| wrong(&format!("the game's {name} must be a function")))
        };
        let players = field("players")?;
        let players = if players.is_undefined() { Some(2.0) } else { players.as_f64() };
        let players =
            players.filter(|count| count.fract() == 0.0 && (1.0..=MAX_PLAYERS).contains(count));
        let start = Some(field("start")?)
            .filter(|start| !start.is_undefined())
            .ok_or_else(|| wrong("the game needs a start state"))?;
        // An older game may keep data of its own under these names, from before they meant anything
        // here. So anything but a function is ignored, rather than refused.
        let if_function = |name: &str| field(name).map(|value| value.dyn_into::<Function>().ok());
        let random = Rc::new(RefCell::new(Random::new(0)));
        let rules = Self {
            object: object.clone(),
            players: players.ok_or_else(|| wrong("players must be a whole number from 1 to 16"))?
                as u8,
            turn: required("turn")?,
            actions: required("actions")?,
            apply: required("apply")?,
            reward: required("reward")?,
            evaluate: optional("evaluate")?,
            odds: optional("odds")?,
            label: optional("label")?,
            describe: optional("describe")?,
            priors: if_function("priors")?,
            rollout_move: if_function("rolloutMove")?,
            imagine: if_function("imagine")?,
            draw: Closure::new({
                let random = Rc::clone(&random);
                move || random.borrow_mut().unit()
            }),
            random,
            failure: RefCell::default(),
        };
        Ok((rules, start))
    }

    /// Calls one of the game's functions. `read` converts the answer, or returns `None` if it makes
    /// no sense, and `expected` is then the error's message. Once anything has failed, no more
    /// calls are made.
    pub(crate) fn ask<T>(
        &self,
        function: &Function,
        [state, second, third]: [&JsValue; 3],
        read: impl FnOnce(JsValue) -> Option<T>,
        expected: &str,
    ) -> Option<T> {
        if self.failure.borrow().is_some() {
            return None;
        }
        let answer = function
            .call3(&self.object, state, second, third)
            .and_then(|value| read(value).ok_or_else(|| wrong(expected)));
        answer.map_err(|failure| self.failure.replace(Some(failure))).ok()
    }

    /// Lets `ask` hand the game a `random()` that draws from the search's own generator.
    pub(crate) fn with_random<T>(&self, random: &mut Random, ask: impl FnOnce(&JsValue) -> T) -> T {
        self.random.replace(random.clone());
        let answer = ask(self.draw.as_ref());
        random.clone_from(&self.random.borrow());
        answer
    }

    /// Notes a wrong answer, unless there has been a failure already.
    pub(crate) fn fail(&self, expected: &str) {
        self.failure.borrow_mut().get_or_insert_with(|| wrong(expected));
    }

    /// The first exception or wrong answer. Any result since then is worthless.
    pub fn failure(&self) -> Option<JsValue> {
        self.failure.borrow().clone()
    }

    pub fn failure_text(&self) -> Option<String> {
        self.failure().map(|failure| text_of(&failure).unwrap_or_default())
    }
}
