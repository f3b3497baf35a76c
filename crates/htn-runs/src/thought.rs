//! A finished search, cut down for an agent's thought bubble: what the agent decided, and what it
//! had to rule out.

use planscope_figure::{Lane, Stage};
use planscope_htn::{NodeId, Search};
use planscope_words::Words;

use crate::{
    history::History,
    items::{Item, Role, Status},
    lane,
};

/// A new thought appears piece by piece. This is the delay between pieces, in milliseconds.
const UNFOLDING: u32 = 35;

/// The pieces of a search that a newcomer needs. Methods that were never tried are left out. If the
/// domain has more than one task, the top task's methods are left out too, as they only say how far
/// the job has got.
pub struct Thought(Vec<Item>);

impl Thought {
    /// The thought for a finished search. It is empty if the search was too large to draw.
    pub fn of(search: &Search, words: &Words) -> Self {
        let history = History::record(search.restarted(), words);
        let items =
            history.map(|history| history.items(search.steps(), search)).unwrap_or_default();
        let latest_attempt = items
            .iter()
            .filter_map(|item| item.parent)
            .filter(|&parent| items[parent].parent == Some(0))
            .max()
            .filter(|_| search.problem().domain.tasks.len() > 1);
        // `places` has, for each item, the index in `kept` of the parent that its children get.
        // With `None`, its children are left out.
        let (mut kept, mut places) = (Vec::<Item>::new(), Vec::<Option<usize>>::new());
        for (index, item) in items.iter().enumerate() {
            let parent = item.parent.and_then(|parent| places[parent]);
            let is_untried = item.role == Role::Method && item.status == Status::Waiting;
            if item.parent == Some(0) && latest_attempt.is_some() {
                places.push(parent.filter(|_| Some(index) == latest_attempt));
            } else if is_untried || item.parent.is_some() && parent.is_none() {
                places.push(None);
            } else {
                places.push(Some(kept.len()));
                kept.push(piece(item, parent, &kept));
            }
        }
        Self(kept)
    }

    /// Why each method that was ruled out would not do.
    pub fn reasons(&self) -> impl Iterator<Item = String> {
        self.0.iter().filter(|item| !item.note.is_empty()).map(|item| item.note.clone())
    }

    /// Draws the thought, given the actions that are still to come and the one to highlight.
    /// Nothing in the drawing can be selected.
    pub fn lane(
        &self,
        to_come: &[NodeId],
        running: Option<NodeId>,
        stage: Stage,
        words: &Words,
    ) -> Lane {
        let mut items = self.0.clone();
        for item in items.iter_mut().filter(|item| item.node.is_some()) {
            item.current = item.node == running;
            if !item.current && item.node.is_some_and(|node| to_come.contains(&node)) {
                item.status = Status::Waiting;
            }
        }
        let mut lane =
            Lane { targets: Vec::new(), ..lane::of(&items, String::new(), stage, words) };
        for (order, mark) in (0..).zip(&mut lane.drawing.marks) {
            (mark.button, mark.delay) = (None, order * UNFOLDING);
        }
        lane
    }
}

/// An item as a thought shows it, with a note only if it was ruled out. Its key is made of the
/// names on the path to it, so that it keeps its place from one thought to the next.
fn piece(item: &Item, parent: Option<usize>, earlier: &[Item]) -> Item {
    let above = parent.map_or("", |parent| &earlier[parent].key);
    let twins =
        earlier.iter().filter(|other| other.parent == parent && other.name == item.name).count();
    let is_ruled_out = item.status == Status::Skipped
        || item.role == Role::Action && item.status == Status::Failed;
    let note = if is_ruled_out { item.note.clone() } else { String::new() };
    let key = format!("{above} {}{twins}", item.name);
    let mut piece =
        Item { key, parent, note_width: 0.0, word_width: 0.0, current: false, ..item.clone() };
    piece.reserve(&note);
    Item { note, ..piece }
}
