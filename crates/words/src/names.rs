//! What a domain's own names are called: as code, or in plain words.

use std::collections::BTreeMap;

use crate::{
    phrasebook::{capitalised, filled, name_and_arguments, spaced_out},
    words::Words,
};

impl Words {
    /// What a task, method or action is called, given its name and any arguments as code.
    pub fn title(&self, code: &str) -> String {
        if self.is_plain() { capitalised(&self.noun(code)) } else { self.name(code) }
    }

    /// What a method is called. Its phrase may depend on its task.
    pub fn title_of_method(&self, task: &str, code: &str) -> String {
        let own = self
            .phrasebook()
            .and_then(|book| self.look_up(&book.names, &format!("{task}.{code}"), String::as_str));
        own.unwrap_or_else(|| self.title(code))
    }

    /// What a game's move is called. It has a phrase only if it is one of a domain's methods.
    pub fn name_of_move(&self, name: &str) -> String {
        let phrase = self.phrasebook().and_then(|book| book.names.get(name));
        phrase.cloned().unwrap_or_else(|| self.name(name))
    }

    /// What a fact or an object is called. A fact that is true or false goes by its phrase for true.
    pub fn noun(&self, code: &str) -> String {
        let Some(book) = self.phrasebook() else { return self.name(code) };
        let phrase = self.look_up(&book.names, code, String::as_str);
        phrase.or_else(|| self.condition(code, true)).unwrap_or_else(|| {
            let (name, arguments) = name_and_arguments(code);
            let name = spaced_out(&self.name(name));
            if arguments.is_empty() {
                name
            } else {
                format!("{name} ({})", self.nouns(&arguments).join(", "))
            }
        })
    }

    /// The domain's own way to say that a fact or a comparison is true, or that it is false.
    pub fn condition(&self, code: &str, is_true: bool) -> Option<String> {
        let conditions = &self.phrasebook()?.conditions;
        self.look_up(conditions, code, if is_true { |both| &both.0 } else { |both| &both.1 })
    }

    /// The domain's own way to say that a fact has this value, which is in words already.
    pub fn having_value(&self, fact: &str, value: &str) -> Option<String> {
        let clause = self.look_up(&self.phrasebook()?.values, fact, String::as_str)?;
        Some(clause.replace("{value}", value))
    }

    /// The phrase for `code`, with its arguments filled in. An entry for exactly these arguments is
    /// preferred to one for the bare name.
    fn look_up<T>(
        &self,
        table: &BTreeMap<String, T>,
        code: &str,
        phrase_in: fn(&T) -> &str,
    ) -> Option<String> {
        let (name, arguments) = name_and_arguments(code);
        let entry = table.get(code).or_else(|| table.get(name))?;
        Some(filled(phrase_in(entry), &self.nouns(&arguments)))
    }

    fn nouns(&self, arguments: &[&str]) -> Vec<String> {
        arguments.iter().map(|argument| self.noun(argument)).collect()
    }
}
