//! An agent's decisions, for `web/core/agent.js` to wrap. The JavaScript calls the game's operators
//! itself, so a tick on which nothing has to be decided never enters wasm.

mod facts;
mod objects;
mod options;

use std::{cell::RefCell, rc::Rc};

use js_sys::{Array, Function};
use planscope_agents::{Agent, Notice, Policy, Reason, Response, Status, Trouble};
use planscope_formats::Notation;
use planscope_htn::{Call, Fact, Problem, State, TaskRef};
use planscope_htn_report::{Phrases, link_to_search};
use planscope_spec::Error;
use wasm_bindgen::prelude::*;

use crate::{
    asking::{Game, value_to_js},
    compiled::Compiled,
    crossing::{WORDS, exception, named_exception},
    planner::{Planner, result_of},
};

/// [`Mind::decide`] returns this if the current action continues, and [`NOTHING`] if there is none.
const CARRY_ON: i32 = -1;
const NOTHING: i32 = -2;

/// The part of a JavaScript agent that makes its decisions. The game may call back in to read facts
/// while it is being asked for one, so no method takes `&mut self`.
#[wasm_bindgen]
pub struct Mind {
    agent: RefCell<Agent>,
    /// A copy of the agent's problem and state, for the game to read while `agent` is mutably
    /// borrowed and is asking it for a value.
    frozen: RefCell<Option<(Rc<Problem>, State)>>,
    /// The facts with arguments that JavaScript has looked up. It refers to a fact by a position:
    /// the variable's id if the fact has no arguments, and otherwise `variable_count` plus its
    /// index here. The list is cleared when the objects change.
    facts: RefCell<Vec<Fact>>,
    variable_count: usize,
    game: Option<Game>,
    source: Rc<str>,
}

fn not_among<'a>(key: &str, value: &str, known: impl Iterator<Item = &'a String>) -> JsValue {
    exception(&Error::not_among(key, value, &known.map(String::as_str).collect::<Vec<_>>()))
}

#[wasm_bindgen]
impl Mind {
    /// `planner` supplies the agent's objects and the options of its searches. `period` is how many
    /// ticks pass between checks of the plan, or 0 to check only before each action, or -1 to use
    /// sensors. `response` is the index of a variant of [`Response`].
    #[wasm_bindgen(constructor)]
    pub fn new(
        compiled: &Compiled,
        planner: &Planner,
        period: i32,
        response: u8,
        ask: Option<Function>,
    ) -> Self {
        let notice = match period {
            0 => Notice::BeforeAction,
            ..0 => Notice::Sensors,
            _ => Notice::Every(period.unsigned_abs()),
        };
        let response = match response {
            0 => Response::Replan,
            1 => Response::HandUp,
            _ => Response::Compensate,
        };
        let (search, game) = (planner.search(), ask.map(Game::new));
        let policy = Policy { notice, response, leak: false, options: search.options().clone() };
        let mut agent = Agent::new(Rc::clone(search.problem()), policy);
        agent.set_recall(compiled.recall());
        if let Some(game) = game.clone() {
            agent.set_answers(move |domain, fact| game.answer(domain, fact));
        }
        let source = Rc::clone(compiled.source());
        Self {
            agent: agent.into(),
            frozen: RefCell::default(),
            facts: RefCell::default(),
            variable_count: search.problem().domain.variables.len(),
            game,
            source,
        }
    }

    pub fn replan(&self) {
        self.agent.borrow_mut().replan();
    }

    /// Returns the id of the action that starts now, or else [`CARRY_ON`] or [`NOTHING`].
    pub fn decide(&self, now: u32) -> Result<i32, JsValue> {
        self.think(|agent| agent.decide(now, drop))?;
        Ok(match self.agent.borrow().underway().map(|own| (own.is_starting, own.call.task)) {
            Some((true, TaskRef::Action(id))) => id.0.cast_signed(),
            Some(_) => CARRY_ON,
            None => NOTHING,
        })
    }

    /// The arguments of the action under way.
    pub fn args(&self) -> Array {
        let agent = self.agent.borrow();
        let args = agent
            .underway()
            .into_iter()
            .flat_map(|own| own.call.args.iter().map(|&arg| value_to_js(&own.problem.domain, arg)));
        args.collect()
    }

    pub fn report(&self, has_succeeded: bool) -> Result<(), JsValue> {
        self.think(|agent| {
            agent.report(if has_succeeded { Status::Success } else { Status::Failure })
        })
    }

    pub fn plan(&self) -> Vec<String> {
        let agent = self.agent.borrow();
        agent.plan().map(|call: &Call| Notation::new(&agent.problem().domain).call(call)).collect()
    }

    pub fn searches(&self) -> u32 {
        self.agent.borrow().searches()
    }

    pub fn decision(&self) -> Result<JsValue, JsValue> {
        self.agent.borrow().decision().map_or(Ok(JsValue::NULL), |made| result_of(&made.search))
    }

    /// The query of the link to its last decision. `options` are the settings of its searches.
    pub fn link(&self, options: JsValue) -> Result<Option<String>, JsValue> {
        let (agent, settings) = (self.agent.borrow(), serde_wasm_bindgen::from_value(options)?);
        let Some(made) = agent.decision() else { return Ok(None) };
        let has_other_tasks = matches!(made.reason, Reason::HandUp(_) | Reason::Compensate(_));
        let link = link_to_search(&made.search, &self.source, settings, has_other_tasks);
        link.map(Some).map_err(|error| exception(&error))
    }
}

impl Mind {
    fn problem(&self) -> Rc<Problem> {
        match &*self.frozen.borrow() {
            Some((problem, _)) => Rc::clone(problem),
            None => Rc::clone(self.agent.borrow().problem()),
        }
    }

    /// Does some work in which the agent may ask the game.
    fn think(&self, work: impl FnOnce(&mut Agent) -> Result<(), Trouble>) -> Result<(), JsValue> {
        let mut agent = self.agent.borrow_mut();
        let outcome = match &self.game {
            None => work(&mut agent),
            Some(game) => {
                self.frozen.replace(Some((Rc::clone(agent.problem()), agent.state().clone())));
                let outcome = work(&mut agent);
                self.frozen.take();
                game.rethrow()?;
                outcome
            }
        };
        let Err(Trouble::Arithmetic(fault)) = outcome else { return Ok(()) };
        let (domain, search) = (&agent.problem().domain, agent.decision().map(|made| &made.search));
        let reason = WORDS.with(|words| Phrases::new(domain, words).fault(fault));
        let place = search.and_then(|search| Some((search, search.place_of_fault()?)));
        Err(named_exception(&match place {
            Some((_, (_, Some(method)))) => {
                format!("In the method {}: {reason}", domain[method].name)
            }
            Some((search, (node, None))) => {
                format!("In {}: {reason}", domain.name_of(search.call(node).task))
            }
            None => reason,
        }))
    }
}
