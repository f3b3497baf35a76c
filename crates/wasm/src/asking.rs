//! Asks a game in JavaScript for the values in its domain's `ask` block.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Array, Function};
use planscope_formats::Notation;
use planscope_htn::{Domain, Fact, Kind, Number, Value};
use wasm_bindgen::prelude::*;

/// A value as JavaScript has it: a boolean, a number or an object's name.
pub fn value_to_js(domain: &Domain, value: Value) -> JsValue {
    match value {
        Value::Bool(truth) => truth.into(),
        Value::Number(number) => number.to_f64().into(),
        Value::Object(object) => domain[object].as_str().into(),
    }
}

/// The reverse of [`value_to_js`]. A value of the wrong kind is a `TypeError` that names the fact.
pub fn value_from_js(domain: &Domain, fact: &Fact, given: &JsValue) -> Result<Value, JsValue> {
    let (kind, notation) = (domain[fact.variable].kind, Notation::new(domain));
    let value = match kind {
        Kind::Bool => given.as_bool().map(Value::Bool),
        Kind::Number => given.as_f64().and_then(Number::from_game).map(Value::Number),
        Kind::Object(_) => given.as_string().and_then(|name| notation.find_value(kind, &name)),
    };
    value.ok_or_else(|| {
        let wanted = match kind {
            Kind::Bool => "true or false".into(),
            Kind::Number => "a number".into(),
            Kind::Object(_) => format!("the name of a {}", notation.kind(kind)),
        };
        wrong_value(&notation.fact(fact), &wanted, given)
    })
}

#[wasm_bindgen(raw_module = "./errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = wrongValue)]
    fn wrong_value(fact: &str, wanted: &str, given: &JsValue) -> JsValue;
}

/// The function through which the game answers, and the last exception from asking it, if any.
#[derive(Clone)]
pub struct Game {
    /// Takes a variable's name and an array of its arguments.
    ask: Function,
    exception: Rc<RefCell<Option<JsValue>>>,
}

impl Game {
    pub fn new(ask: Function) -> Self {
        Self { ask, exception: Rc::default() }
    }

    /// Asks the game for a fact's value. An exception gives `None`, and is kept for
    /// [`Self::rethrow`], as throwing it through the search would leave a step half done.
    pub fn answer(&self, domain: &Domain, fact: &Fact) -> Option<Value> {
        let args: Array = fact.args.iter().map(|&arg| JsValue::from(&domain[arg])).collect();
        let given =
            self.ask.call2(&JsValue::NULL, &JsValue::from(&domain[fact.variable].name), &args);
        let answer = given.and_then(|given| value_from_js(domain, fact, &given));
        answer.map_err(|exception| self.exception.replace(Some(exception))).ok()
    }

    /// Fails with the exception that has been kept, and forgets it.
    pub fn rethrow(&self) -> Result<(), JsValue> {
        self.exception.take().map_or(Ok(()), Err)
    }
}
