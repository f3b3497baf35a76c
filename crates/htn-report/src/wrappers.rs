//! Words for the tasks that the HDDL reader wraps round a problem's own, to bind their variables.
//! Nobody wrote those tasks, so they are described by what they do and never by their names.

use planscope_formats::Notation;
use planscope_htn::{Domain, Method, Subtask, TaskRef, Value};
use planscope_words::{Words, say};

/// The name of a wrapper's one method. No name in a file can begin with a colon.
const METHOD: &str = ":parameters";
/// The name of the wrapper round all of the problem's tasks.
const WHOLE_PROBLEM: &str = ":htn";

pub(crate) struct Wrapper<'a> {
    domain: &'a Domain,
    method: &'a Method,
}

impl<'a> Wrapper<'a> {
    /// `None` if the task is one of the domain's own.
    pub fn of(domain: &'a Domain, task: TaskRef) -> Option<Self> {
        let TaskRef::Compound(id) = task else { return None };
        let method = &domain[*domain[id].methods.first()?];
        (method.name == METHOD).then_some(Self { domain, method })
    }

    /// The text to show in place of the wrapper's name: the task inside it, or a phrase for all of
    /// the problem's tasks.
    pub fn title(&self, args: &[Value], words: &Words) -> String {
        if self.domain[self.method.task].name == WHOLE_PROBLEM {
            return say!(words, "wrapper-whole");
        }
        words.list(self.tasks_inside(args, words))
    }

    pub fn first_task(&self) -> Option<TaskRef> {
        Some(self.method.network.subtasks.first()?.task)
    }

    /// The variables that it binds, as a list: "?a and ?b".
    pub fn variables(&self, words: &Words) -> String {
        words.list(self.method.free.iter().map(|variable| variable.name.clone()))
    }

    /// The text to show in place of its method's name: "?a = rex, ?b = kit", or "?a = …" before the
    /// variable is bound.
    pub fn choice(&self, bound: &[Value], words: &Words) -> String {
        let notation = Notation::new(self.domain);
        let values = bound.iter().map(|&value| notation.value(value));
        let pairs = self.method.free.iter().zip(values.chain(std::iter::repeat("…".into())));
        let choice =
            words.list(pairs.map(|(variable, value)| format!("{} = {value}", variable.name)));
        if choice.is_empty() { say!(words, "wrapper-constraints") } else { choice }
    }

    /// The tasks that it wraps, as the problem writes them. `args` are the wrapper's own.
    pub fn tasks_inside(&self, args: &[Value], words: &Words) -> Vec<String> {
        let notation = Notation::new(self.domain);
        let written = self.written(args.iter().map(|&value| notation.value(value)).collect());
        written.iter().map(|call| words.title(call)).collect()
    }

    fn written(&self, mut names: Vec<String>) -> Vec<String> {
        names.extend(self.method.free.iter().map(|variable| variable.name.clone()));
        let notation = Notation::with_names(self.domain, &names);
        let written = |Subtask { task, args, .. }: &Subtask| match Self::of(self.domain, *task) {
            Some(inner) => inner.written(args.iter().map(|arg| notation.expr(arg)).collect()),
            None => vec![notation.with_args(self.domain.name_of(*task), args)],
        };
        self.method.network.subtasks.iter().flat_map(written).collect()
    }
}
