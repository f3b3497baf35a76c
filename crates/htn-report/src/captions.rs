//! One sentence for each step of a decomposition: what happened, and because of which values.

use planscope_htn::{Change, Check, Diagnosis, Event, NodeId, Search, Strategy, TaskRef};
use planscope_words::{Words, key, say};

use crate::{phrases::Phrases, scores::Scores, wrappers::Wrapper};

/// A search, just after an event.
pub struct Moment<'a> {
    pub search: &'a Search,
    /// `None` before the first step.
    pub event: Option<&'a Event>,
    pub diagnosis: Option<&'a Diagnosis>,
    pub phrases: Phrases<'a>,
}

impl<'a> Moment<'a> {
    /// A moment with no diagnosis. `event` must be the latest that the search has reported.
    pub fn new(search: &'a Search, event: Option<&'a Event>, words: &'a Words) -> Self {
        Self {
            search,
            event,
            diagnosis: None,
            phrases: Phrases::new(&search.problem().domain, words),
        }
    }

    /// A task or action of the search, with its arguments.
    pub fn name(&self, node: NodeId) -> String {
        self.phrases.notation.call(&self.search.call(node))
    }

    /// As [`Self::name`], but a [`Wrapper`] keeps the name that the HDDL reader gave it.
    pub(crate) fn name_in_trace(&self, node: NodeId) -> String {
        self.phrases.words.title(&self.phrases.notation.own.call(&self.search.call(node)))
    }

    /// If the event chose a method that has a preference, what its bindings scored.
    pub fn scores(&self) -> Option<Scores<'a>> {
        Scores::of(self.search, self.event?)
    }

    /// What the event did and why, in a sentence that may hold emphasis.
    pub fn caption(&self) -> String {
        let (phrases, words) = (&self.phrases, self.phrases.words);
        let Some(event) = self.event else { return self.opening() };
        let task = event.node().map(|node| self.name(node)).unwrap_or_default();
        if let Some(caption) =
            self.about_wrapper(event, &task).or_else(|| self.about_route(event, &task))
        {
            return caption;
        }
        match event {
            Event::Open { node } => {
                let methods = match self.search.call(*node).task {
                    TaskRef::Compound(id) => phrases.domain[id].methods.len(),
                    TaskRef::Action(_) => 0,
                };
                say!(words, "htn-open", task = task, methods = methods)
            }
            Event::Skip { method, bound, unmet, needed_by, .. } => {
                let (method, needs) =
                    (phrases.method(*method, bound), phrases.needs(unmet.as_ref()));
                match needed_by {
                    Some(subtask) => say!(
                        words,
                        "htn-skip-foreseen",
                        method = method,
                        subtask = phrases.task(*subtask),
                        needs = needs
                    ),
                    None => say!(words, "htn-skip", method = method, needs = needs),
                }
            }
            Event::Choose { method, bound, met, foreseen, subtasks, .. } => {
                let reason = phrases.reason_to_choose(met, foreseen);
                let (count, subtasks) =
                    (subtasks.len(), phrases.calls(subtasks.iter().map(|(_, call)| call)));
                let ordered = phrases.domain[*method].network.is_totally_ordered();
                let method = phrases.method(*method, bound);
                let chosen = say!(
                    words,
                    "htn-choose",
                    method = method,
                    reason = reason,
                    task = task,
                    count = count,
                    subtasks = subtasks,
                    ordered = ordered
                );
                match self.scores().and_then(|scores| scores.sentence(phrases)) {
                    Some(preferred) => format!("{chosen} {preferred}"),
                    None => chosen,
                }
            }
            Event::Apply { met, changes, .. } => self.applied(task, met, changes),
            Event::Block { unmet, .. } => {
                say!(words, "htn-block", task = task, needs = phrases.needs(Some(unmet)))
            }
            Event::Exhaust { node } => match self.search.node(*node).parent {
                Some(parent) => say!(words, "htn-exhaust", task = task, parent = self.name(parent)),
                None => say!(words, "htn-exhaust-root", task = task),
            },
            Event::Prune { reason, .. } => {
                say!(words, "htn-prune", task = task, reason = phrases.prune(*reason, false))
            }
            Event::RollBack { method, reopened, .. } => {
                say!(
                    words,
                    "htn-roll-back",
                    task = task,
                    method = phrases.method(*method, &[]),
                    reopened = *reopened
                )
            }
            Event::Reorder { first, .. } => {
                say!(words, "htn-reorder", first = self.name(*first), instead = task)
            }
            Event::Commit { .. } => say!(words, "htn-commit", task = task),
            Event::MissGoal { unmet, foreseen } => {
                say!(
                    words,
                    if *foreseen { key!("htn-lose-goal") } else { key!("htn-miss-goal") },
                    needs = phrases.needs(Some(unmet))
                )
            }
            Event::Improve { cost } => say!(words, "htn-improve", cost = cost.to_string()),
            Event::Deepen { nesting } => say!(words, "htn-deepen", nesting = *nesting),
            Event::Interleave => say!(words, "htn-interleave"),
            Event::Restart { order } => say!(words, "htn-restart", order = order.name()),
            Event::Finish => self.ending().unwrap_or_default(),
        }
    }

    /// The caption for a step that binds the variables of an HDDL problem's own tasks, if it is
    /// one.
    fn about_wrapper(&self, event: &Event, task: &str) -> Option<String> {
        let (phrases, words) = (&self.phrases, self.phrases.words);
        let wrapper = Wrapper::of(phrases.domain, self.search.call(event.node()?).task)?;
        let variables = wrapper.variables(words);
        Some(match event {
            Event::Open { .. } if variables.is_empty() => say!(words, "wrapper-test"),
            Event::Open { .. } => say!(words, "wrapper-open", task = task, variables = variables),
            Event::Choose { bound, subtasks, .. } => {
                let tasks = phrases.calls(subtasks.iter().map(|(_, call)| call));
                say!(words, "wrapper-choose", choice = wrapper.choice(bound, words), tasks = tasks)
            }
            Event::Exhaust { .. } => say!(words, "wrapper-exhaust", task = task),
            Event::RollBack { .. } => say!(words, "wrapper-roll-back", task = task),
            _ => return None,
        })
    }

    /// The caption for a step that differs because the route finder is at work, if it is one.
    fn about_route(&self, event: &Event, task: &str) -> Option<String> {
        let (search, words) = (self.search, self.phrases.words);
        Some(match event {
            Event::Restart { .. } if search.is_following_route() => say!(words, "route-start"),
            Event::Open { .. } if search.is_following_route() => {
                say!(words, "route-open", task = task)
            }
            Event::Improve { .. } if search.options().strategy != Strategy::Cheapest => {
                say!(words, "route-wanders", count = search.plan_so_far().len())
            }
            _ => return None,
        })
    }

    fn opening(&self) -> String {
        let written = |node| {
            let call = self.search.call(node);
            match Wrapper::of(self.phrases.domain, call.task) {
                Some(wrapper) => wrapper.tasks_inside(&call.args, self.phrases.words),
                None => vec![self.name(node)],
            }
        };
        let tasks: Vec<String> = self.search.subtasks(None).into_iter().flat_map(written).collect();
        let start = || {
            say!(
                self.phrases.words,
                "htn-start",
                count = tasks.len(),
                tasks = self.phrases.words.list(tasks.iter().cloned())
            )
        };
        self.ending().unwrap_or_else(start)
    }

    fn ending(&self) -> Option<String> {
        self.phrases.ending(self.search, self.diagnosis)
    }

    /// The caption for applying an action. If an earlier action changed a fact that this one needs,
    /// the caption says that instead of listing this one's changes.
    fn applied(&self, task: String, met: &[Check], changes: &[Change]) -> String {
        let (phrases, earlier) = (&self.phrases, self.search.plan_so_far().len().saturating_sub(1));
        let enabled = met
            .iter()
            .flat_map(|check| check.readings.iter().map(move |reading| (check, reading)))
            .find_map(|(check, (fact, value))| {
                Some((check, fact, *value, self.search.last_to_change(fact, earlier)?))
            });
        match enabled {
            Some((check, fact, value, by)) => say!(
                phrases.words,
                "htn-apply-enabled",
                task = task,
                clause = phrases.notation.expr(&check.clause),
                by = self.name(by),
                fact = phrases.notation.fact(fact),
                value = phrases.notation.value(value),
            ),
            None if changes.is_empty() => say!(phrases.words, "htn-apply-idle", task = task),
            None => {
                say!(phrases.words, "htn-apply", task = task, changes = phrases.changes(changes))
            }
        }
    }
}
