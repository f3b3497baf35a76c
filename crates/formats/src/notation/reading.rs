//! The reverse of writing: finds the type, value, fact or call that a text names in a [`Notation`].
//! Spaces around names, brackets and commas do not matter.

use planscope_htn::{Call, Fact, Kind, TypeId, Value, VariableId};

use super::Notation;

/// The name and the arguments of a text such as `dist(here, well)`.
fn parts(text: &str) -> (&str, Vec<&str>) {
    match text.trim_end().strip_suffix(')').and_then(|text| text.split_once('(')) {
        Some((name, args)) if args.trim().is_empty() => (name.trim(), Vec::new()),
        Some((name, args)) => (name.trim(), args.split(',').collect()),
        None => (text.trim(), Vec::new()),
    }
}

impl Notation<'_> {
    /// The type that has this name.
    pub fn find_type(&self, name: &str) -> Option<TypeId> {
        Some(TypeId(self.domain.types.iter().position(|own| own.name == name)? as u32))
    }

    /// The variable that has this name.
    pub fn find_variable(&self, name: &str) -> Option<VariableId> {
        Some(VariableId(self.domain.variables.iter().position(|own| own.name == name)? as u32))
    }

    /// The value of this kind that is written `true`, `1.5` or `wall`.
    pub fn find_value(&self, kind: Kind, text: &str) -> Option<Value> {
        let text = text.trim();
        match kind {
            Kind::Bool => text.parse().ok().map(Value::Bool),
            Kind::Number => text.parse().ok().map(Value::Number),
            Kind::Object(_) => {
                let mut objects = self.domain.objects_of(kind).iter().copied();
                objects.find(|&object| self.domain[object] == text).map(Value::Object)
            }
        }
    }

    /// The fact that is written `ammo` or `locked(door)`.
    pub fn find_fact(&self, text: &str) -> Option<Fact> {
        let (name, args) = parts(text);
        let variable = self.find_variable(name)?;
        let kinds = self.domain[variable].parameters.iter().map(|&id| Kind::Object(id));
        let args = self.find_values(kinds, &args)?.into_iter().filter_map(Value::object).collect();
        Some(Fact { variable, args })
    }

    /// The task or action that is written `Reload` or `Open(door)`.
    pub fn find_call(&self, text: &str) -> Option<Call> {
        let (name, args) = parts(text);
        let task = self.domain.task_refs().find(|&task| self.domain.name_of(task) == name)?;
        let kinds = self.domain.parameters_of(task).iter().map(|parameter| parameter.kind);
        Some(Call { task, args: self.find_values(kinds, &args)? })
    }

    fn find_values(
        &self,
        kinds: impl ExactSizeIterator<Item = Kind>,
        texts: &[&str],
    ) -> Option<Vec<Value>> {
        let is_complete = kinds.len() == texts.len();
        let values = kinds.zip(texts).map(|(kind, text)| self.find_value(kind, text));
        is_complete.then(|| values.collect())?
    }
}
