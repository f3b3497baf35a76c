//! The whole of a short run as one tree, so that it can be laid out once and then revealed.
//!
//! A task that is attempted twice under the same method is one entry. An entry records each change
//! of its status, with the step. What is still part of the plan is read from the search itself.

use planscope_htn::{Call, Event, MethodId, NodeId, Obstacle, Search, TaskRef, Value};
use planscope_htn_report::Moment;
use planscope_words::{Words, say};

use crate::items::{self, Item, Role, Status};

const MAX_ENTRIES: usize = 200;
pub(crate) const MAX_STEPS: u64 = 1000;

#[derive(PartialEq)]
enum Identity {
    /// A task or an action, with its position among its siblings.
    Task(usize, Call),
    /// A method, with its bindings once it has been tried.
    Method(MethodId, Option<Vec<Value>>),
}

struct StatusChange {
    step: u64,
    status: Status,
    note: String,
    why: String,
}

struct Entry {
    identity: Identity,
    label: String,
    born: u64,
    changes: Vec<StatusChange>,
    children: Vec<usize>,
}

pub(crate) struct History {
    /// Entry 0 holds the tasks to plan, and is not drawn.
    entries: Vec<Entry>,
    /// The entry that each step is about, or 0.
    subjects: Vec<usize>,
    pub captions: Vec<String>,
    pub landmarks: Vec<(u64, &'static str)>,
}

impl History {
    /// Runs a search to its end and records it. `None` if the run is too large to draw whole.
    pub fn record(mut search: Search, words: &Words) -> Option<Self> {
        let top = Entry {
            identity: Identity::Method(MethodId(0), None),
            label: String::new(),
            born: 0,
            changes: Vec::new(),
            children: Vec::new(),
        };
        let mut history = Self {
            entries: vec![top],
            subjects: vec![0],
            captions: Vec::new(),
            landmarks: Vec::new(),
        };
        // By node id: the task's entry, and the entry of the method that it last tried.
        let mut places = Vec::new();
        history.add_subtasks(&Moment::new(&search, None, words), None, 0, &mut places);
        let (mut event, mut obstacle) = (None, None);
        while history.entries.len() <= MAX_ENTRIES && search.step(&mut event) {
            let moment = Moment::new(&search, event.as_ref(), words);
            history.note(&moment, &mut places, &mut obstacle);
        }
        (history.entries.len() <= MAX_ENTRIES).then_some(history)
    }

    fn note(
        &mut self,
        moment: &Moment,
        places: &mut Vec<(usize, usize)>,
        obstacle: &mut Option<Obstacle>,
    ) {
        let (Some(event), step) = (moment.event, moment.search.steps()) else { return };
        let (task, tried) = event.node().map_or((0, 0), |node| places[node.index()]);
        let subject = match event {
            Event::Skip { node, method, bound, .. } | Event::Choose { node, method, bound, .. } => {
                let entry = self.tried(task, *method, bound, moment);
                places[node.index()].1 = entry;
                self.add_subtasks(moment, Some(*node), entry, places);
                self.add_runners_up(task, moment);
                entry
            }
            Event::Open { node } => {
                self.add_methods(task, moment.search.call(*node).task, moment);
                task
            }
            Event::RollBack { .. } => tried,
            _ => task,
        };
        let caption = moment.caption();
        if let Some((status, note)) = items::status_after(moment) {
            let why = match (event, &obstacle) {
                (Event::RollBack { method, .. }, Some(cause)) => {
                    let phrases = &moment.phrases;
                    say!(
                        phrases.words,
                        "why-rolled-back",
                        method = phrases.method(*method, &[]),
                        obstacle = phrases.obstacle(cause)
                    )
                }
                _ => caption.clone(),
            };
            self.entries[subject].changes.push(StatusChange { step, status, note, why });
        }
        if event.is_failure() {
            *obstacle = Obstacle::of(event, moment.search);
            self.landmarks.push((step, "failure"));
        } else if matches!(event, Event::Improve { .. }) {
            *obstacle = None;
            self.landmarks.push((step, "success"));
        }
        self.subjects.push(subject);
        self.captions.push(caption);
    }

    fn find(&self, parent: usize, identity: &Identity) -> Option<usize> {
        self.entries[parent]
            .children
            .iter()
            .copied()
            .find(|&child| self.entries[child].identity == *identity)
    }

    fn add(
        &mut self,
        parent: usize,
        position: usize,
        identity: Identity,
        label: String,
        born: u64,
    ) -> usize {
        let id = self.entries.len();
        self.entries.push(Entry {
            identity,
            label,
            born,
            changes: Vec::new(),
            children: Vec::new(),
        });
        self.entries[parent].children.insert(position, id);
        id
    }

    fn add_subtasks(
        &mut self,
        moment: &Moment,
        of: Option<NodeId>,
        parent: usize,
        places: &mut Vec<(usize, usize)>,
    ) {
        for (position, node) in
            moment.search.subtasks(of).into_iter().take(MAX_ENTRIES + 1).enumerate()
        {
            let identity = Identity::Task(position, moment.search.call(node));
            let entry = self.find(parent, &identity).unwrap_or_else(|| {
                self.add(
                    parent,
                    self.entries[parent].children.len(),
                    identity,
                    moment.name(node),
                    moment.search.steps(),
                )
            });
            places.resize(places.len().max(node.index() + 1), (0, 0));
            places[node.index()] = (entry, 0);
        }
    }

    fn add_methods(&mut self, entry: usize, task: TaskRef, moment: &Moment) {
        let (TaskRef::Compound(task), true) = (task, self.entries[entry].children.is_empty())
        else {
            return;
        };
        for (position, &method) in
            moment.phrases.domain[task].methods.iter().take(MAX_ENTRIES).enumerate()
        {
            let label = moment.phrases.numbered(method, &[]);
            self.add(entry, position, Identity::Method(method, None), label, moment.search.steps());
        }
    }

    /// Adds an entry for each binding that a method with a preference has scored but has yet to
    /// try.
    fn add_runners_up(&mut self, task: usize, moment: &Moment) {
        let Some(scores) = moment.scores().filter(|scores| scores.ranking.place() == 0) else {
            return;
        };
        let caption = moment.caption();
        for scored in scores.chosen_and_rest().iter().skip(1).take(MAX_ENTRIES) {
            let entry = self.tried(task, scores.method, &scored.bound, moment);
            let note = items::score_note(scored, moment.phrases.words);
            let (step, status) = (moment.search.steps(), Status::Waiting);
            self.entries[entry].changes.push(StatusChange {
                step,
                status,
                note,
                why: caption.clone(),
            });
        }
    }

    /// Finds or adds the entry for a method with these bindings. The first binding to be tried
    /// takes over the method's untried entry, and each later one gets a new entry after it.
    fn tried(&mut self, task: usize, method: MethodId, bound: &[Value], moment: &Moment) -> usize {
        let identity = Identity::Method(method, Some(bound.to_vec()));
        let label = moment.phrases.numbered(method, bound);
        if let Some(entry) =
            self.find(task, &identity).or_else(|| self.find(task, &Identity::Method(method, None)))
        {
            (self.entries[entry].identity, self.entries[entry].label) = (identity, label);
            return entry;
        }
        let is_twin = |&child: &usize| matches!(self.entries[child].identity, Identity::Method(other, _) if other == method);
        let position =
            self.entries[task].children.iter().rposition(is_twin).map_or(0, |twin| twin + 1);
        self.add(task, position, identity, label, moment.search.steps())
    }

    /// The tree after `cursor` steps. `search` says which entries are still part of the plan.
    pub fn items(&self, cursor: u64, search: &Search) -> Vec<Item> {
        let mut standing = vec![None; self.entries.len()];
        self.find_standing(0, None, search, &mut standing);
        let mut items: Vec<Item> = Vec::new();
        let mut pending: Vec<(usize, Option<usize>)> =
            self.entries[0].children.iter().rev().map(|&id| (id, None)).collect();
        while let Some((id, parent)) = pending.pop() {
            let entry = &self.entries[id];
            pending.extend(entry.children.iter().rev().map(|&child| (child, Some(items.len()))));
            let domain = &search.problem().domain;
            let (role, name) = match &entry.identity {
                Identity::Task(_, call) => (Role::of(call.task), domain.name_of(call.task)),
                Identity::Method(method, _) => (Role::Method, domain[*method].name.as_str()),
            };
            let mut past = entry.changes.iter().filter(|change| change.step <= cursor);
            let (status, change) = match standing[id].map(|node| Status::of_node(search, node)) {
                _ if entry.born > cursor => (Status::Unseen, None),
                Some(live @ (Status::Done | Status::Open)) => {
                    let made_it = past.rfind(|change| change.step <= search.steps());
                    (if role == Role::Method { Status::Done } else { live }, made_it)
                }
                Some(_) => match past.next_back() {
                    Some(change) if change.status != Status::Done => (change.status, Some(change)),
                    _ => (Status::Waiting, None),
                },
                None => match past.next_back() {
                    Some(change) if !matches!(change.status, Status::Done | Status::Open) => {
                        (change.status, Some(change))
                    }
                    None if role == Role::Method => (Status::Waiting, None),
                    _ => (Status::Undone, None),
                },
            };
            let mut item = Item {
                key: format!("i{id}"),
                parent,
                role,
                name: name.into(),
                label: entry.label.clone(),
                status,
                note: change.map(|change| change.note.clone()).unwrap_or_default(),
                is_scored: matches!(entry.identity, Identity::Method(id, _) if domain[id].preference().is_some()),
                why: change.map(|change| change.why.clone()),
                node: standing[id].filter(|_| role != Role::Method),
                current: self.subjects.get(cursor as usize) == Some(&id),
                ..Item::default()
            };
            for change in &entry.changes {
                item.reserve(&change.note);
            }
            items.push(item);
        }
        items
    }

    /// Fills in `standing` with the node of each entry that is part of `search`. A method's entry
    /// gets the node of its task.
    fn find_standing(
        &self,
        parent: usize,
        of: Option<NodeId>,
        search: &Search,
        standing: &mut [Option<NodeId>],
    ) {
        for (position, node) in search.subtasks(of).into_iter().enumerate() {
            let Some(task) = self.find(parent, &Identity::Task(position, search.call(node))) else {
                continue;
            };
            standing[task] = Some(node);
            let in_use = search.node(node).method;
            if let Some(method) = in_use.and_then(|(id, bound)| {
                self.find(task, &Identity::Method(id, Some(bound.to_vec())))
            }) {
                standing[method] = Some(node);
                self.find_standing(method, Some(node), search, standing);
            }
        }
    }
}
