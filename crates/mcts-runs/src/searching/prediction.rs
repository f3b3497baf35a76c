//! The next selection, as a question for predict mode.

use planscope_figure::{Block, Cell, Decision};
use planscope_mcts::{Candidate, Event, NodeId};
use planscope_words::{key, rounded, say};

use crate::searching::Searching;

/// A choice among several moves that the search is about to make.
pub(super) struct Selection {
    taken: NodeId,
    candidates: Vec<Candidate>,
}

impl Searching {
    pub(super) fn next_selection(&self) -> Option<Selection> {
        let mut ahead = self.thinking.timeline.shown().clone();
        match ahead.step() {
            Some(Event::Select { node, candidates }) if self.grain == 0 && candidates.len() > 1 => {
                Some(Selection { taken: node, candidates })
            }
            _ => None,
        }
    }

    pub(super) fn question(&self, Selection { taken, candidates }: &Selection) -> Option<Decision> {
        let moment = self.moment();
        let answer = candidates.iter().position(|candidate| candidate.node == *taken)?;
        // Scores that look equal in the figure have to count as equal.
        let shown_score = |index: usize| rounded(candidates[index].score.sum(), 3);
        Some(Decision {
            ask: say!(self.words, "predict-move", owner = moment.owner(*taken)),
            options: candidates.iter().map(|candidate| moment.name(candidate.node)).collect(),
            answer,
            ties: (0..candidates.len())
                .filter(|&index| shown_score(index) == shown_score(answer))
                .collect(),
            step: self.cursor + 1,
        })
    }

    /// The visits and means that the scores are worked out from. They get a table because a narrow
    /// tree has no room to show the means.
    pub(super) fn clues(&self, Selection { taken, candidates }: &Selection) -> Vec<Block> {
        let (moment, words) = (self.moment(), &self.words);
        let tree = moment.tree();
        let row = |candidate: &Candidate| {
            let visits = words.count(tree[candidate.node].visits.into());
            [moment.name(candidate.node), visits, words.decimal(candidate.score.mean, 3)]
                .map(|text| Cell::new(text, ""))
                .into()
        };
        let hidden = say!(
            words,
            "predict-hidden",
            visits = tree[tree.parent(*taken).unwrap_or(NodeId::ROOT)].visits,
            exploration = words.number(&moment.record.settings.exploration.to_string())
        );
        let head = [key!("column-move"), key!("column-visits"), key!("column-mean")]
            .map(|key| say!(words, key));
        vec![
            Block::Table { head: head.into(), rows: candidates.iter().map(row).collect() },
            Block::Line(hidden),
        ]
    }
}
