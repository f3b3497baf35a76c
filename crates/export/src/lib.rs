//! Writes a problem as one C# file with no dependencies, in syntax that Unity accepts: the typed
//! state, the domain, an interface for its operators, the search and a tick loop.

mod answers;
mod code;
mod index;
mod names;
mod state;
mod tasks;
#[cfg(test)]
mod tests;

use planscope_htn::{Expr, Problem, Strategy};

use self::{
    code::Code,
    names::{Names, TypeIndex},
};

/// The most facts that a domain may have. The exported search reads them all for each task.
pub const MAX_FACTS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsupported {
    /// Subtasks that are not totally ordered. It holds the name of their method, or `None` if they
    /// are the problem's own tasks.
    UnorderedSubtasks(Option<String>),
    TooManyFacts,
    /// Quantifiers, conditional effects and tests of type, which only HDDL has.
    Hddl,
}

/// The parts of the file that are the same for every domain.
const RUNTIME: [&str; 5] = [
    include_str!("runtime/agent.cs"),
    include_str!("runtime/jobs.cs"),
    include_str!("runtime/planner.cs"),
    include_str!("runtime/objects.cs"),
    include_str!("runtime/link.cs"),
];

/// What an exported agent needs in order to link to its decisions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The address of a playground.
    pub playground: String,
    /// The query that opens the domain there.
    pub query: String,
}

/// Writes a problem as C#. `title`, such as a file's name, becomes the namespace. The exported
/// `Agent.Why`, which links to a decision in the playground, needs [`csharp_with_link`].
pub fn csharp(problem: &Problem, search: Strategy, title: &str) -> Result<String, Unsupported> {
    csharp_with_link(problem, search, title, None)
}

/// As [`csharp`]. Given a `link`, the exported `Agent.Why` can link to the agent's last decision.
pub fn csharp_with_link(
    problem: &Problem,
    search: Strategy,
    title: &str,
    link: Option<&Link>,
) -> Result<String, Unsupported> {
    let domain = &problem.domain;
    let networks = domain.methods.iter().map(|method| (&method.network, Some(&method.name)));
    if let Some((_, method)) = networks
        .chain([(&problem.network, None)])
        .find(|(network, _)| !network.is_totally_ordered())
    {
        return Err(Unsupported::UnorderedSubtasks(method.cloned()));
    }
    let mut effects = domain.actions.iter().flat_map(|action| &action.effects);
    let mut needs_hddl = effects.any(|effect| effect.scope.is_some());
    for clause in problem.clauses() {
        clause.visit(&mut |expr| needs_hddl |= matches!(expr, Expr::Is(..) | Expr::Quantified(_)));
    }
    if needs_hddl {
        return Err(Unsupported::Hddl);
    }
    if domain.facts().nth(MAX_FACTS).is_some() {
        return Err(Unsupported::TooManyFacts);
    }
    let (namespace, types) = (namespace(title), TypeIndex::of(domain));
    let (names, mut code) = (Names::new(&namespace, problem, &types), Code::default());
    code.line(format!(
        "// An HTN planner and its domain, exported from Planscope. Its search is {}.",
        search.name()
    ));
    code.line("// Implement IOperators, make an Agent with it, and call Tick on every frame.");
    code.gap();
    for namespace in ["System", "System.Collections.Generic", "System.Globalization", "System.Linq"]
    {
        code.line(format!("using {namespace};"));
    }
    code.gap();
    code.block(format!("namespace {namespace}"), "", |code| {
        state::enums(code, names);
        state::class(code, names);
        answers::interface(code, names);
        tasks::operators(code, names);
        tasks::domain(code, names, search);
        tasks::methods(code, names);
        index::class(code, names, link);
        for part in RUNTIME {
            code.gap();
            part.lines().for_each(|line| code.line(line));
        }
    });
    Ok(code.text)
}

/// The C# namespace for a title: "night-guard" gives `NightGuardHtn`.
pub fn namespace(title: &str) -> String {
    let capitalised = |word: &str| {
        word.chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(word.chars().skip(1))
            .collect::<String>()
    };
    let words: String = title
        .split(|letter: char| !letter.is_alphabetic() && !letter.is_ascii_digit())
        .map(capitalised)
        .collect();
    let words = words.trim_start_matches(|letter: char| letter.is_ascii_digit());
    names::identifier(&format!("{words}Htn"))
}
