//! Facts, and changes to them.

use crate::{Value, VariableId, fingerprint::Fingerprint, table::Args};

/// A state variable with its arguments filled in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    /// The state variable.
    pub variable: VariableId,
    /// One object for each of its parameters.
    pub args: Args,
}

impl Fact {
    /// The only fact of a variable that has no parameters.
    pub fn of(variable: VariableId) -> Self {
        Self { variable, args: Args::new() }
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let named = Fingerprint::default().word(self.variable.0.into());
        self.args.iter().fold(named, |so_far, arg| so_far.word(arg.0.into()))
    }
}

/// A fact taking a new value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The fact that changed.
    pub fact: Fact,
    /// Its value before.
    pub from: Value,
    /// Its value after, which is different.
    pub to: Value,
}
