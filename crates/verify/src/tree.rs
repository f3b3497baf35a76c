//! Looks up a plan's names and ids, and checks that they form one tree.

use std::{collections::HashMap, ops::Range};

use planscope_formats::{
    Notation, Span,
    ipc::{Line, Listing},
};
use planscope_htn::{Call, Domain, Kind, MethodId, ObjectId, Task, TaskRef, Value};

use crate::{Flaw, Invalid};

/// Other planners wrap a problem's tasks in a single task of this name.
const TOP: &str = "__top";

pub struct Node {
    pub id: u64,
    pub span: Span,
    pub call: Call,
    pub method: Option<MethodId>,
    pub children: Vec<usize>,
    /// The positions in the plan from this task's first action to just past its last. `None` if it
    /// has no actions.
    pub actions: Option<Range<usize>>,
    /// Tasks that have no actions share this number if they are decomposed in the same way.
    pub shape: usize,
}

pub struct Tree {
    pub nodes: Vec<Node>,
    pub roots: Vec<usize>,
    pub root_span: Span,
    /// The nodes that are actions, in order of execution.
    pub actions: Vec<usize>,
}

/// Finds a name as it was declared, or failing that, in any letter case.
struct Lookup<T>(HashMap<String, T>);

impl<T: Copy> Lookup<T> {
    fn new<'a>(named: impl Iterator<Item = (&'a str, T)>) -> Self {
        let mut table = HashMap::new();
        for (name, meaning) in named {
            table.entry(name.to_lowercase()).or_insert(meaning);
            table.insert(name.into(), meaning);
        }
        Self(table)
    }

    fn get(&self, name: &str) -> Option<T> {
        self.0.get(name).or_else(|| self.0.get(&name.to_lowercase())).copied()
    }
}

struct Names<'a> {
    domain: &'a Domain,
    tasks: Lookup<TaskRef>,
    objects: Lookup<ObjectId>,
    methods: Lookup<MethodId>,
    methods_by_task: Vec<Lookup<MethodId>>,
}

impl Names<'_> {
    fn value(&self, word: &str, kind: Kind) -> Result<Value, Flaw> {
        let value = match kind {
            Kind::Bool => word.parse().ok().map(Value::Bool),
            Kind::Number => word.parse().ok().map(Value::Number),
            Kind::Object(id) => self
                .objects
                .get(word)
                .filter(|&found| self.domain[id].contains(found))
                .map(Value::Object),
        };
        let expected = || Notation::new(self.domain).kind(kind).into();
        value.ok_or_else(|| Flaw::WrongArgument { found: word.into(), expected: expected() })
    }

    fn method(&self, line: &Line, task: TaskRef) -> Result<Option<MethodId>, Flaw> {
        let (task, name) = match (task, line.method) {
            (TaskRef::Action(_), None) => return Ok(None),
            (TaskRef::Action(_), Some(_)) => return Err(Flaw::DecomposedAction(line.name.into())),
            (TaskRef::Compound(_), None) => return Err(Flaw::UndecomposedTask(line.name.into())),
            (TaskRef::Compound(task), Some(name)) => (task, name),
        };
        let found = self.methods.get(name).ok_or_else(|| Flaw::UnknownMethod(name.into()))?;
        let domain = self.domain;
        // Two tasks may have methods of the same name, so `found` may be the wrong task's.
        let own = || self.methods_by_task[task.0 as usize].get(name);
        let other = || Flaw::MethodOfOtherTask {
            method: name.into(),
            task: domain[domain[found].task].name.clone(),
        };
        if domain[found].task == task { Ok(Some(found)) } else { own().map(Some).ok_or_else(other) }
    }

    fn node(&self, line: &Line) -> Result<Node, Flaw> {
        let task = self.tasks.get(line.name).ok_or_else(|| Flaw::UnknownTask(line.name.into()))?;
        let parameters = self.domain.parameters_of(task);
        if parameters.len() != line.args.len() {
            return Err(Flaw::WrongArity { task: line.name.into(), expected: parameters.len() });
        }
        let pairs = line.args.iter().zip(parameters);
        let args = pairs.map(|(word, parameter)| self.value(word, parameter.kind));
        let call = Call { task, args: args.collect::<Result<_, _>>()? };
        let method = self.method(line, task)?;
        Ok(Node {
            id: line.id,
            span: line.span,
            call,
            method,
            children: Vec::new(),
            actions: None,
            shape: 0,
        })
    }
}

impl Tree {
    pub fn of(domain: &Domain, listing: &Listing) -> Result<Self, Invalid> {
        let methods_of = |task: &Task| {
            Lookup::new(task.methods.iter().map(|&id| (domain[id].name.as_str(), id)))
        };
        let names = Names {
            methods_by_task: domain.tasks.iter().map(methods_of).collect(),
            domain,
            tasks: Lookup::new(domain.task_refs().map(|task| (domain.name_of(task), task))),
            objects: Lookup::new(
                domain.objects.iter().map(String::as_str).zip((0..).map(ObjectId)),
            ),
            methods: Lookup::new(
                domain.methods.iter().map(|method| method.name.as_str()).zip((0..).map(MethodId)),
            ),
        };
        let is_top = |line: &&Line| {
            line.name == TOP && listing.root == [line.id] && names.tasks.get(TOP).is_none()
        };
        let top = listing.lines.iter().find(is_top);
        let (root, root_span) =
            top.map_or((&listing.root, listing.root_span), |top| (&top.children, top.span));
        let is_below_top = |line: &&Line| top.is_none_or(|top| top.span != line.span);
        let lines: Vec<&Line> = listing.lines.iter().filter(is_below_top).collect();

        let (mut nodes, mut indices) = (Vec::new(), HashMap::new());
        for line in &lines {
            if indices.insert(line.id, nodes.len()).is_some() {
                return Err(Flaw::DuplicateId(line.id).at(line.span));
            }
            nodes.push(names.node(line).map_err(|flaw| flaw.at(line.span))?);
        }
        let mut is_used = vec![false; nodes.len()];
        let mut claim = |ids: &[u64], span| -> Result<Vec<usize>, Invalid> {
            let claim_one = |id: &u64| {
                let index = *indices.get(id).ok_or(Flaw::UnknownId(*id).at(span))?;
                if std::mem::replace(&mut is_used[index], true) {
                    Err(Flaw::UsedTwice(*id).at(span))
                } else {
                    Ok(index)
                }
            };
            ids.iter().map(claim_one).collect()
        };
        let roots = claim(root, root_span)?;
        let (mut reached, mut next) = (roots.clone(), 0);
        while let Some(&index) = reached.get(next) {
            nodes[index].children = claim(&lines[index].children, lines[index].span)?;
            reached.extend(&nodes[index].children);
            next += 1;
        }
        if let Some(orphan) = is_used.iter().position(|used| !used).map(|index| &nodes[index]) {
            return Err(Flaw::Orphan(orphan.id).at(orphan.span));
        }

        let actions: Vec<usize> =
            (0..nodes.len()).filter(|&index| nodes[index].method.is_none()).collect();
        for (position, &index) in actions.iter().enumerate() {
            nodes[index].actions = Some(position..position + 1);
        }
        let mut shapes = HashMap::new();
        for &index in reached.iter().rev() {
            let family = nodes[index].children.iter().chain([&index]);
            let below = family.filter_map(|&member| nodes[member].actions.clone());
            nodes[index].actions = below.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
            if let Node { call, method, children, actions: None, .. } = &nodes[index] {
                let parts: Vec<usize> = children.iter().map(|&child| nodes[child].shape).collect();
                let (key, next) = ((call.clone(), *method, parts), shapes.len());
                nodes[index].shape = *shapes.entry(key).or_insert(next);
            }
        }
        Ok(Self { nodes, roots, root_span, actions })
    }
}
