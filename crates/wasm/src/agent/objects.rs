//! The objects that a game adds to an agent's world, and removes again.

use std::rc::Rc;

use planscope_formats::{Mistake, Notation, htn};
use planscope_htn::{Problem, TypeId};
use planscope_spec::describe_mistake;
use wasm_bindgen::prelude::*;

use super::{Mind, not_among};
use crate::crossing::{WORDS, named_exception};

#[wasm_bindgen]
impl Mind {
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

    /// Fails unless `name` is an object that the game has added, as only those can be removed.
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
}

impl Mind {
    fn set_objects(&self, problem: &Problem, objects: &[(TypeId, &str)]) -> Result<(), JsValue> {
        let wider = htn::with_objects(problem, objects).map_err(|(index, mistake)| {
            let reason = match mistake {
                Mistake::Unexpected { .. } => {
                    "a name has letters, digits and underscores, and does not start with a digit"
                        .into()
                }
                _ => WORDS.with(|words| describe_mistake(&mistake, words)),
            };
            named_exception(&format!("“{}” cannot be added: {reason}.", objects[index].1))
        })?;
        self.agent.borrow_mut().set_objects(Rc::new(wider));
        self.facts.borrow_mut().clear();
        Ok(())
    }
}
