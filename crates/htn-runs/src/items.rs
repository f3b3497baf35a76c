//! A decomposition as it is drawn: tasks, methods and actions, each with what became of it.

use planscope_draw::{Button, Drawing, Path, measure};
use planscope_htn::{Event, NodeId, Scored, Search, TaskRef};
use planscope_htn_report::Moment;
use planscope_spec::patch;
use planscope_words::{Words, plain, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Task,
    Method,
    Action,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Status {
    /// The run has not come to it yet, but room is kept for it in the drawing.
    Unseen,
    #[default]
    Waiting,
    Open,
    Done,
    Skipped,
    Failed,
    /// It was part of the plan, until a rollback.
    Undone,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Item {
    pub key: String,
    /// The parent's index in the list of items. Parents come before their children.
    pub parent: Option<usize>,
    pub role: Role,
    /// The name as the domain spells it, without arguments. It is empty in a tree that is too large
    /// to show whole.
    pub name: String,
    pub label: String,
    pub status: Status,
    pub note: String,
    /// The width of the longest note that the item has at any step, so that the layout never
    /// shifts.
    pub note_width: f64,
    /// The width of the longest word in any of those notes.
    pub word_width: f64,
    /// Whether the note is a score. A tree makes room for a score even if the item is not a leaf.
    pub is_scored: bool,
    /// What became of it, as a sentence.
    pub why: Option<String>,
    /// Its node in the search, while it has one.
    pub node: Option<NodeId>,
    /// Its number in the plan. This is set only if the domain has unordered subtasks, as the
    /// actions may then not run from left to right.
    pub order: Option<usize>,
    pub current: bool,
    /// Whether it helps to explain the item that the reader has selected.
    pub related: bool,
}

impl Role {
    pub fn of(task: TaskRef) -> Self {
        if matches!(task, TaskRef::Action(_)) { Self::Action } else { Self::Task }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Task => "task",
            Self::Method => "method",
            Self::Action => "action",
        }
    }
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unseen => "unseen",
            Self::Waiting => "waiting",
            Self::Open => "open",
            Self::Done => "done",
            Self::Skipped => "skipped",
            Self::Failed => "failed",
            Self::Undone => "undone",
        }
    }

    /// The status of a task that is part of the search as it stands.
    pub fn of_node(search: &Search, node: NodeId) -> Self {
        match search.node(node) {
            view if view.finished => Self::Done,
            view if view.method.is_some() => Self::Open,
            _ => Self::Waiting,
        }
    }
}

impl Item {
    /// The label, with a sign for the status, so that colour is never the only signal.
    pub fn text(&self) -> String {
        let sign = match (self.role, self.status) {
            (Role::Method, Status::Done) => "✓ ",
            (_, Status::Skipped | Status::Failed) => "✕ ",
            (Role::Method, Status::Undone) => "↺ ",
            _ => "",
        };
        format!("{sign}{}", self.label)
    }

    /// The width of the item's box. It leaves room for a sign, and has a limit for very long names.
    pub fn width(&self, font: f64) -> f64 {
        measure::width(&self.label, font).min(260.0) + font * 1.3 + font
    }

    pub fn draw(
        &self,
        drawing: &mut Drawing,
        at: (f64, f64),
        (width, height): (f64, f64),
        font: f64,
    ) {
        let radius = match self.role {
            Role::Task => height / 5.0,
            Role::Method => height / 2.0,
            Role::Action => 2.0,
        };
        let lit = [(self.current, " current"), (self.related, " related")]
            .map(|(on, class)| if on { class } else { "" });
        let class = format!("node {} {}{}", self.role.name(), self.status.name(), lit.concat());
        let mark = drawing.mark(&self.key, class, at);
        mark.path("halo", Path::centred(width + 7.0, height + 7.0, radius + 3.0));
        mark.path("body", Path::centred(width, height, radius));
        if self.status == Status::Unseen {
            return;
        }
        let size = if font < measure::LABEL { "name small" } else { "name" };
        mark.text(size, (0.0, 0.0), measure::fit(&self.text(), font, width - font));
        if let Some(order) = self.order {
            let corner = (-width / 2.0, -height / 2.0 + 2.0);
            mark.path("badge", Path::new().circle(corner, 8.0)).text(
                "small badge-text",
                corner,
                order.to_string(),
            );
        }
        mark.button = Some(Button::new(&self.label, patch("view.node", &self.key)));
    }

    /// Makes room for a note that the item has at some step.
    pub fn reserve(&mut self, note: &str) {
        let width = |text: &str| measure::width(text, measure::SMALL);
        self.note_width = self.note_width.max(width(note));
        self.word_width =
            note.split([' ', ',']).map(width).fold(self.word_width, f64::max).min(150.0);
    }

    /// The note as lines that fit in `room`. One that is too long loses its last clauses, and is
    /// cut in mid-word only if that is not enough.
    pub fn note_lines(&self, room: f64, two_lines: bool) -> Vec<String> {
        let lay_out = |text: &str| {
            if two_lines {
                measure::wrap(text, measure::SMALL, room)
            } else {
                vec![measure::fit(text, measure::SMALL, room)]
            }
        };
        let outside_brackets = |&(end, _): &(usize, &str)| {
            self.note[..end].matches('(').count() == self.note[..end].matches(')').count()
        };
        let more = if self.status == Status::Done { " …" } else { "" };
        let shorter = self
            .note
            .rmatch_indices(", ")
            .filter(outside_brackets)
            .map(|(end, _)| format!("{}{more}", &self.note[..end]));
        let mut layouts =
            [self.note.clone()].into_iter().chain(shorter).map(|text| (lay_out(&text), text));
        layouts
            .find(|(lines, text)| lines.join(" ") == *text)
            .map_or_else(|| lay_out(&self.note), |(lines, _)| lines)
    }

    pub fn note_class(&self) -> String {
        format!("note {} {}", self.role.name(), self.status.name())
    }

    pub fn edge_class(&self) -> String {
        format!("edge {}{}", self.status.name(), if self.related { " related" } else { "" })
    }
}

/// The status that the event gives to the task or method that it is about, and a note to put beside
/// it.
pub(crate) fn status_after(moment: &Moment) -> Option<(Status, String)> {
    let (phrases, words) = (&moment.phrases, moment.phrases.words);
    if let Some(scores) = moment.scores() {
        return Some((Status::Done, score_note(scores.chosen_and_rest().first()?, words)));
    }
    let (status, note) = match moment.event? {
        Event::Open { .. } => (Status::Open, String::new()),
        Event::Skip { unmet, .. } => (Status::Skipped, phrases.needs(unmet.as_ref())),
        Event::Choose { method, .. } if !phrases.domain[*method].network.is_totally_ordered() => {
            (Status::Done, say!(words, "note-unordered"))
        }
        Event::Choose { met, .. } => (Status::Done, phrases.readings(met)),
        Event::Apply { changes, .. } if changes.is_empty() => (Status::Done, String::new()),
        Event::Apply { changes, .. } => {
            // In plain words, changes are long, so the note has only the first. The caption has the
            // rest.
            let shown = if words.is_plain() { &changes[..1] } else { changes };
            (Status::Done, say!(words, "note-changes", changes = phrases.changes(shown)))
        }
        Event::Block { unmet, .. } => (Status::Failed, phrases.needs(Some(unmet))),
        Event::Exhaust { .. } => (Status::Failed, say!(words, "note-exhausted")),
        Event::Prune { reason, .. } => (Status::Failed, phrases.prune(*reason, true)),
        Event::RollBack { .. } => (Status::Undone, say!(words, "note-rolled-back")),
        _ => return None,
    };
    Some((status, plain(&note)))
}

pub(crate) fn score_note(scored: &Scored, words: &Words) -> String {
    say!(words, "note-score", score = words.number(&scored.score.to_string()))
}

pub(crate) fn depths(items: &[Item]) -> Vec<usize> {
    items.iter().fold(Vec::new(), |mut depths, item| {
        depths.push(item.parent.map_or(0, |parent| depths[parent] + 1));
        depths
    })
}

/// Only the tasks and actions of the plan, each task with its method as a note.
pub(crate) fn condensed(items: &[Item]) -> Vec<Item> {
    let (mut kept, mut places) = (Vec::<Item>::new(), Vec::<Option<usize>>::new());
    for item in items {
        let parent = item.parent.and_then(|parent| places[parent]);
        places.push(match (item.role, parent) {
            (Role::Method, Some(task)) if item.status == Status::Done => {
                kept[task].note = item.text();
                kept[task].reserve(&item.text());
                parent
            }
            _ if item.node.is_none() => None,
            _ => {
                kept.push(Item { parent, ..item.clone() });
                Some(kept.len() - 1)
            }
        });
    }
    kept
}
