//! The HTN planner, for `web/core/planning.js` to wrap.

use std::rc::Rc;

use js_sys::{Array, Function, JSON};
use planscope_formats::{Document, Notation, Pair};
use planscope_htn::{Answers, Fact, Outcome, Search, Value};
use planscope_htn_report::{HtnEvent, HtnResult, Moment, Phrases, without_game};
use planscope_spec::Error;
use wasm_bindgen::prelude::*;

use crate::{
    asking::{Game, value_to_js},
    crossing::{WORDS, exception, settings, to_js},
    packed_plan::pack,
};

/// How many steps a search takes between checks for an exception from the game's answers.
const STEPS_PER_LOOK: u64 = 256;

#[wasm_bindgen]
pub struct Planner {
    search: Search,
    game: Option<Game>,
}

pub fn read(source: &str, problem: Option<String>) -> Result<Document, JsValue> {
    let read = match problem.map(|problem| Pair::new(source, &problem)) {
        Some(pair) => pair.read().map_err(|mistakes| Error::bad_pair(&pair, mistakes)),
        None => planscope_formats::read(source)
            .map_err(|mistakes| Error::bad_domain(None, source, mistakes)),
    };
    read.map_err(|error| exception(&error))
}

/// The result of a search that has ended, with any plan in the form that [`pack`] gives. Making it
/// asks the game for no further answers.
pub fn result_of(search: &Search) -> Result<JsValue, JsValue> {
    let has_plan = matches!(search.result(), Some(Ok(Outcome::Plan(_))));
    // A diagnosis reads more facts than the search did, and by now the game's answers may have
    // changed. So it is made from a replay that uses only the answers already given.
    let diagnosis = if search.state().answers().is_some() && !has_plan {
        let mut replay = search.with_state(without_game(search));
        replay.skip(u64::MAX);
        replay.diagnosis()
    } else {
        search.diagnosis()
    };
    let result = WORDS.with(|words| HtnResult::without_plan(search, diagnosis.as_ref(), words));
    let result = JSON::parse(&serde_json::to_string(&result).map_err(JsError::from)?)?;
    if let Some(Ok(Outcome::Plan(plan))) = search.result() {
        let packed = WORDS.with(|words| pack(plan, &Phrases::new(&search.problem().domain, words)));
        js_sys::Reflect::set(&result, &"packedPlan".into(), &packed)?;
    }
    if let Some(answers) = search.state().answers() {
        let domain = &search.problem().domain;
        let entry = |(fact, value): (Fact, Value)| {
            Array::of2(&Notation::new(domain).fact(&fact).into(), &value_to_js(domain, value))
        };
        let entries: Array = answers.given().into_iter().map(entry).collect();
        js_sys::Reflect::set(
            &result,
            &"answers".into(),
            &js_sys::Object::from_entries(&entries)?.into(),
        )?;
    }
    Ok(result)
}

impl Planner {
    pub fn of(mut document: Document, options: JsValue) -> Result<Self, JsValue> {
        let options = planscope_htn_report::prepare(&mut document, &mut settings(options)?)
            .map_err(|error| exception(&error))?;
        Ok(Self { search: Search::new(Rc::new(document.problem), options), game: None })
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    fn rethrow(&self) -> Result<(), JsValue> {
        self.game.as_ref().map_or(Ok(()), Game::rethrow)
    }
}

#[wasm_bindgen]
impl Planner {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, problem: Option<String>, options: JsValue) -> Result<Self, JsValue> {
        Self::of(read(source, problem)?, options)
    }

    /// The same search from other starting values, which are lines of `fact=value`. Returns `None`
    /// if a line cannot be read. The caller then passes the values as settings, which is slower but
    /// explains any mistake.
    #[wasm_bindgen(js_name = startingWith)]
    pub fn starting_with(&self, lines: &str) -> Option<Self> {
        let problem = self.search.problem();
        let (notation, mut state) = (Notation::new(&problem.domain), problem.start.clone());
        for line in lines.split_terminator('\n') {
            let (fact, value) = line.split_once('=')?;
            let fact = notation.find_fact(fact)?;
            let value = notation.find_value(problem.domain[fact.variable].kind, value)?;
            state.set(fact, value);
        }
        Some(Self { search: self.search.with_state(state.at_version_zero()), game: None })
    }

    /// The names in the domain's `ask` block.
    pub fn asked(&self) -> Vec<String> {
        let problem = self.search.problem();
        problem.start.asked().iter().map(|&id| problem.domain[id].name.clone()).collect()
    }

    /// Makes the search call `ask` for the values in the domain's `ask` block. This must be called
    /// before the first step.
    pub fn consult(&mut self, ask: Function) {
        let (game, problem) = (Game::new(ask), Rc::clone(self.search.problem()));
        self.game = Some(game.clone());
        let mut state = self.search.state_after(0);
        state.answered_by(Some(Rc::new(Answers::new(move |fact| {
            game.answer(&problem.domain, fact)
        }))));
        self.search = self.search.with_state(state);
    }

    /// The next event, or `undefined` after the last.
    pub fn step(&mut self) -> Result<JsValue, JsValue> {
        let mut event = None;
        self.search.step(&mut event);
        let told =
            WORDS.with(|words| HtnEvent::of(&Moment::new(&self.search, event.as_ref(), words)));
        self.rethrow().and_then(|()| to_js(&told))
    }

    pub fn finish(&mut self) -> Result<JsValue, JsValue> {
        while self.search.skip(STEPS_PER_LOOK) == STEPS_PER_LOOK {
            self.rethrow()?;
        }
        self.rethrow().and_then(|()| result_of(&self.search))
    }
}
