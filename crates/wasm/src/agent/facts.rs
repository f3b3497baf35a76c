//! An agent's facts, which JavaScript knows by their positions.

use js_sys::Array;
use planscope_formats::Notation;
use planscope_htn::{Fact, Kind, Number, Problem, Value, VariableId};
use wasm_bindgen::prelude::*;

use super::{Mind, not_among};
use crate::{
    asking::{value_from_js, value_to_js},
    crossing::named_exception,
};

#[wasm_bindgen]
impl Mind {
    /// Returns a fact's position, the `typeof` of its values, whether the game answers for it, and
    /// the name of its variable.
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

    /// Checks a value and gives it to a fact. Returns whether that changed the fact.
    pub fn set(&self, position: usize, value: &JsValue) -> Result<bool, JsValue> {
        let fact = self.fact_at(position);
        let value = value_from_js(&self.problem().domain, &fact, value)?;
        let mut agent = self.agent.borrow_mut();
        let is_new = agent.state().get(&fact) != value;
        agent.set(fact, value);
        Ok(is_new)
    }

    /// A quicker [`Self::set`], for a number or a boolean that the caller has already checked.
    #[wasm_bindgen(js_name = setPlain)]
    pub fn set_plain(&self, position: usize, value: f64) {
        let (fact, mut agent) = (self.fact_at(position), self.agent.borrow_mut());
        let value = match agent.problem().domain[fact.variable].kind {
            Kind::Bool => Value::Bool(value != 0.0),
            _ => Value::Number(Number::from_game(value).unwrap_or_default()),
        };
        agent.set(fact, value);
    }
}

impl Mind {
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
