//! An agent's decisions, for `web/core/agent.js` to wrap. That calls the operators itself, so a
//! tick on which nothing has to be decided does not come here at all.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Array, Function};
use planscope_agents::{Agent, Notice, Policy, Reason, Response, Status, Trouble};
use planscope_formats::{Notation, htn};
use planscope_htn::{
    ActionId, Call, Fact, Kind, Number, Problem, State, TaskRef, TypeId, Value, VariableId,
};
use planscope_htn_report::{Phrases, link_to_search};
use planscope_spec::{Error, describe_mistake};
use wasm_bindgen::prelude::*;

use crate::{
    asking::{Game, value_from_js, value_to_js},
    compiled::Compiled,
    crossing::{WORDS, exception, named_exception},
    planner::{Planner, result_of},
};

/// What [`Mind::decide`] returns, unless an action starts.
const CARRY_ON: i32 = -1;
const NOTHING: i32 = -2;

/// The game may read facts while it is being asked for one, so no method takes `&mut self`.
#[wasm_bindgen]
pub struct Mind {
    agent: RefCell<Agent>,
    /// The agent's problem and state, while it is busy and may be asking the game.
    frozen: RefCell<Option<(Rc<Problem>, State)>>,
    /// JavaScript knows a fact by its position. Those without arguments have their variable's, and
    /// these follow, until the objects change.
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
    /// `planner` has its objects and the options of its searches. `period` is 0 for "before each
    /// action" and -1 for sensors. `response` counts in the order of [`Response`].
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

    /// For each action: its name, how many arguments it has, and whether any method or the plan names it.
    pub fn actions(&self) -> Array {
        let problem = self.problem();
        let networks =
            problem.domain.methods.iter().map(|method| &method.network).chain([&problem.network]);
        let mut is_used = vec![false; problem.domain.actions.len()];
        for subtask in networks.flat_map(|network| &network.subtasks) {
            if let TaskRef::Action(id) = subtask.task {
                is_used[id.0 as usize] = true;
            }
        }
        let actions = problem.domain.actions.iter().zip(is_used);
        actions
            .map(|(own, is_used)| {
                Array::of3(&(&own.name).into(), &own.parameters.len().into(), &is_used.into())
            })
            .collect()
    }

    #[wasm_bindgen(js_name = setSensors)]
    pub fn set_sensors(&self, names: Vec<String>) -> Result<(), JsValue> {
        let problem = self.problem();
        let known = || problem.domain.variables.iter().map(|variable| &variable.name);
        let find = |name: String| {
            Notation::new(&problem.domain)
                .find_variable(&name)
                .ok_or_else(|| not_among("A sensor", &name, known()))
        };
        let sensors = names.into_iter().map(find).collect::<Result<_, _>>()?;
        self.agent.borrow_mut().set_sensors(sensors);
        Ok(())
    }

    #[wasm_bindgen(js_name = setCompensation)]
    pub fn set_compensation(&self, action: &str, task: &str) -> Result<(), JsValue> {
        let problem = self.problem();
        let (domain, key) = (&problem.domain, format!("compensations.{action}"));
        let actions = || domain.actions.iter().map(|own| &own.name);
        let Some(position) = actions().position(|name| name == action) else {
            return Err(not_among("A key of compensations", action, actions()));
        };
        // Supplied objects come and go, so a compensation may name only declared ones.
        let declared =
            problem.with_objects(&[]).and_then(|own| Notation::new(&own.domain).find_call(task));
        let tasks = domain.tasks.iter().map(|own| &own.name).chain(actions());
        let call = declared.ok_or_else(|| not_among(&key, task, tasks))?;
        self.agent.borrow_mut().set_compensation(ActionId(position as u32), call);
        Ok(())
    }

    /// A fact's position, the `typeof` of its values, and whether the game answers for it.
    pub fn locate(&self, text: &str) -> Result<Array, JsValue> {
        let problem = self.problem();
        let fact = Notation::new(&problem.domain)
            .find_fact(text)
            .ok_or_else(|| unknown_fact(&problem, text))?;
        let kind = match problem.domain[fact.variable].kind {
            Kind::Bool => "boolean",
            Kind::Number => "number",
            Kind::Object(_) => "string",
        };
        let (is_asked, variable) =
            (problem.start.is_asked(fact.variable), &problem.domain[fact.variable].name);
        Ok(Array::of4(
            &self.position_of(fact).into(),
            &kind.into(),
            &is_asked.into(),
            &variable.into(),
        ))
    }

    #[wasm_bindgen(js_name = variableCount)]
    pub fn variable_count(&self) -> usize {
        self.variable_count
    }

    pub fn get(&self, position: usize) -> JsValue {
        let fact = self.fact_at(position);
        let value = match &*self.frozen.borrow() {
            Some((_, state)) => state.get(&fact),
            None => self.agent.borrow().state().get(&fact),
        };
        value_to_js(&self.problem().domain, value)
    }

    /// Checks the value, and returns whether it is new.
    pub fn set(&self, position: usize, value: &JsValue) -> Result<bool, JsValue> {
        let fact = self.fact_at(position);
        let value = value_from_js(&self.problem().domain, &fact, value)?;
        let mut agent = self.agent.borrow_mut();
        let is_new = agent.state().get(&fact) != value;
        agent.set(fact, value);
        Ok(is_new)
    }

    /// Quicker, for a number or a boolean that is known to fit its fact.
    #[wasm_bindgen(js_name = setPlain)]
    pub fn set_plain(&self, position: usize, value: f64) {
        let (fact, mut agent) = (self.fact_at(position), self.agent.borrow_mut());
        let value = match agent.problem().domain[fact.variable].kind {
            Kind::Bool => Value::Bool(value != 0.0),
            _ => Value::Number(Number::from_game(value).unwrap_or_default()),
        };
        agent.set(fact, value);
    }

    #[expect(clippy::needless_pass_by_value, reason = "strings cannot be borrowed from JavaScript")]
    pub fn add(&self, kind: &str, names: Vec<String>) -> Result<(), JsValue> {
        let problem = self.problem();
        let types = problem.domain.types.iter().map(|own| &own.name);
        let id = Notation::new(&problem.domain)
            .find_type(kind)
            .ok_or_else(|| not_among("An object’s type", kind, types))?;
        let mut objects = problem.supplied_objects();
        objects.extend(names.iter().map(|name| (id, name.as_str())));
        self.set_objects(&problem, &objects)
    }

    /// Fails unless it is an object that can be removed.
    #[wasm_bindgen(js_name = checkSupplied)]
    pub fn check_supplied(&self, name: &str) -> Result<(), JsValue> {
        if self.problem().supplied_objects().iter().any(|(_, own)| *own == name) {
            return Ok(());
        }
        Err(named_exception(&format!(
            "“{name}” cannot be removed, as it is not an object that has been added."
        )))
    }

    #[expect(clippy::needless_pass_by_value, reason = "strings cannot be borrowed from JavaScript")]
    pub fn remove(&self, names: Vec<String>) -> Result<(), JsValue> {
        let problem = self.problem();
        let mut objects = problem.supplied_objects();
        objects.retain(|(_, name)| names.iter().all(|gone| gone != name));
        self.set_objects(&problem, &objects)
    }

    pub fn replan(&self) {
        self.agent.borrow_mut().replan();
    }

    /// Returns the position of the action that starts, or else [`CARRY_ON`] or [`NOTHING`].
    pub fn decide(&self, now: u32) -> Result<i32, JsValue> {
        self.think(|agent| agent.decide(now, drop))?;
        Ok(match self.agent.borrow().underway().map(|own| (own.is_starting, own.call.task)) {
            Some((true, TaskRef::Action(id))) => id.0.cast_signed(),
            Some(_) => CARRY_ON,
            None => NOTHING,
        })
    }

    /// Those of the action under way.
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

    /// Two spellings of one fact get the same position.
    fn position_of(&self, fact: Fact) -> usize {
        if fact.args.is_empty() {
            return fact.variable.0 as usize;
        }
        let mut facts = self.facts.borrow_mut();
        let known = facts.iter().position(|own| *own == fact);
        facts.extend(known.is_none().then_some(fact));
        self.variable_count + known.unwrap_or(facts.len() - 1)
    }

    fn fact_at(&self, position: usize) -> Fact {
        match position.checked_sub(self.variable_count) {
            Some(index) => self.facts.borrow()[index].clone(),
            None => Fact::of(VariableId(position as u32)),
        }
    }

    fn set_objects(&self, problem: &Problem, objects: &[(TypeId, &str)]) -> Result<(), JsValue> {
        let wider = htn::with_objects(problem, objects).map_err(|(index, mistake)| {
            let reason = WORDS.with(|words| describe_mistake(&mistake, words));
            named_exception(&format!("“{}” cannot be added: {reason}.", objects[index].1))
        })?;
        self.agent.borrow_mut().set_objects(Rc::new(wider));
        self.facts.borrow_mut().clear();
        Ok(())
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

fn unknown_fact(problem: &Problem, text: &str) -> JsValue {
    let (domain, notation) = (&problem.domain, Notation::new(&problem.domain));
    let name = text.split('(').next().unwrap_or_default().trim();
    let Some(variable) = notation.find_variable(name) else {
        return not_among("A fact", text, domain.variables.iter().map(|own| &own.name));
    };
    let types: Vec<&str> =
        domain[variable].parameters.iter().map(|&id| domain[id].name.as_str()).collect();
    named_exception(&match &types[..] {
        [] => format!("There is no fact “{text}”: {name} takes no arguments."),
        _ => format!(
            "There is no fact “{text}”. It is written {name}({}), with objects that have been declared or added.",
            types.join(", ")
        ),
    })
}
