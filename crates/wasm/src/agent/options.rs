//! The options of an agent that name parts of its domain: operators, sensors and compensations.

use js_sys::Array;
use planscope_formats::Notation;
use planscope_htn::{ActionId, TaskRef, VariableId};
use wasm_bindgen::prelude::*;

use super::{Mind, not_among};
use crate::crossing::named_exception;

#[wasm_bindgen]
impl Mind {
    /// For each action: its name, how many arguments it has, and whether any method or the domain's
    /// `plan` line uses it.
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
        // A variable in the `ask` block cannot be a sensor. The agent does not keep the game's
        // answers, so it could not notice when one changes.
        let variables = (0..).map(VariableId).zip(&problem.domain.variables);
        let kept: Vec<_> = variables.filter(|(id, _)| !problem.start.is_asked(*id)).collect();
        let find = |name: String| {
            let found = kept.iter().find(|(_, own)| own.name == name).map(|(id, _)| *id);
            found.ok_or_else(|| not_among("A sensor", &name, kept.iter().map(|(_, own)| &own.name)))
        };
        let sensors = names.into_iter().map(find).collect::<Result<_, _>>()?;
        self.agent.borrow_mut().set_sensors(sensors);
        Ok(())
    }

    #[wasm_bindgen(js_name = setCompensation)]
    pub fn set_compensation(&self, action: &str, task: &str) -> Result<(), JsValue> {
        let problem = self.problem();
        let domain = &problem.domain;
        let actions = || domain.actions.iter().map(|own| &own.name);
        let Some(position) = actions().position(|name| name == action) else {
            return Err(not_among("A key of compensations", action, actions()));
        };
        // Supplied objects come and go, so a compensation may name only declared ones.
        let declared =
            problem.with_objects(&[]).and_then(|own| Notation::new(&own.domain).find_call(task));
        let call = declared.ok_or_else(|| {
            named_exception(&format!("compensations.{action} cannot be “{task}”. It must be a task or an action, with a constant of the domain for each argument."))
        })?;
        self.agent.borrow_mut().set_compensation(ActionId(position as u32), call);
        Ok(())
    }
}
