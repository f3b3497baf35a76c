//! A brains file: a behaviour tree and GOAP's goals, over a domain's own state and actions.

use std::rc::Rc;

use planscope_agents::{Behaviour, Goal};
use planscope_htn::{ActionId, Domain, Expr, Kind, Subtask, TaskRef};
use planscope_spec::{Error, list};
use serde::Deserialize;

use crate::snippets::{expression, position};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BrainsFile {
    /// The condition that the behaviour tree, GOAP and HTN are each timed on making true.
    objective: String,
    /// GOAP's goals. Each is a name, the condition under which it is pursued, and the condition
    /// that meets it.
    goals: Vec<(String, String, String)>,
    /// One node a line, indented by two spaces a level: `? name`, `→ name`, `if …` or `do …`.
    tree: Vec<String>,
}

pub struct Brains {
    pub objective: Expr,
    pub goals: Rc<[Goal]>,
    pub tree: Rc<[Behaviour]>,
    pub lines: Vec<String>,
}

fn action(text: &str, domain: &Domain) -> Result<Subtask, Error> {
    let (name, args) = text.trim_end_matches(')').split_once('(').unwrap_or((text, ""));
    let id = ActionId(
        position("action", name, domain.actions.iter().map(|action| &action.name))? as u32
    );
    let given = list(args).into_iter().chain(std::iter::repeat(""));
    let args = domain[id]
        .parameters
        .iter()
        .zip(given)
        .map(|(parameter, arg)| expression(arg, domain, Some(parameter.kind)));
    Ok(Subtask {
        task: TaskRef::Action(id),
        args: args.collect::<Result<_, _>>()?,
        before: Vec::new(),
    })
}

impl BrainsFile {
    pub fn read(self, domain: &Domain) -> Result<Brains, Error> {
        self.tree.first().ok_or_else(|| Error::not_among("tree", "", &["?", "→"]))?;
        let condition = |text: &str| expression(text, domain, Some(Kind::Bool));
        let goal = |(name, when, wants): &(String, String, String)| {
            let clauses = match condition(wants)? {
                Expr::And(clauses) => clauses,
                clause => vec![clause],
            };
            Ok(Goal { name: name.clone(), when: condition(when)?, clauses })
        };
        let indent = |index: usize| self.tree[index].len() - self.tree[index].trim_start().len();
        let node = |(index, line): (usize, &String)| {
            let below =
                (index + 1..self.tree.len()).take_while(|&other| indent(other) > indent(index));
            let children = below.filter(|&other| indent(other) == indent(index) + 2).collect();
            Ok(match line.trim().split_once(' ').unwrap_or_default() {
                ("?", _) => Behaviour::Selector(children),
                ("→", _) => Behaviour::Sequence(children),
                ("if", text) => Behaviour::Condition(condition(text)?),
                ("do", text) => Behaviour::Action(action(text, domain)?),
                (kind, _) => return Err(Error::not_among("tree", kind, &["?", "→", "if", "do"])),
            })
        };
        Ok(Brains {
            objective: condition(&self.objective)?,
            goals: self.goals.iter().map(goal).collect::<Result<_, Error>>()?,
            tree: self.tree.iter().enumerate().map(node).collect::<Result<_, Error>>()?,
            lines: self.tree,
        })
    }
}
