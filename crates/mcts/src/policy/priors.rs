//! PUCT: the game says how promising each move looks, and the search looks there first.
//!
//! UCT tries every move once before it tries any twice. Here tried and untried moves compete by one
//! score, so a move with a small prior may wait a long time for its first visit.

use std::ops::Range;

use super::choice::{Choice, Fork};
use crate::{Action, Candidate, NodeId, Proof, Score, score::PriorScorer};

/// The priors of the nodes that the descent has passed. They are kept, as asking may be costly.
#[derive(Clone, Debug, Default)]
pub(crate) struct Priors {
    /// Each node's moves lie together, in order, and their priors add up to 1.
    moves: Vec<(Action, f32)>,
    /// By node: its part of `moves`, which is empty until the game has been asked.
    ranges: Vec<Range<u32>>,
}

impl Priors {
    pub fn knows(&self, node: NodeId) -> bool {
        !self.of(node).is_empty()
    }

    /// Keeps the game's answer. If that gives no move any weight, they all get the same.
    pub fn note(&mut self, node: NodeId, actions: &[Action], weights: &[f64]) {
        let weight = |index: usize| weights.get(index).map_or(0.0, |weight| weight.max(0.0));
        let sum: f64 = (0..actions.len()).map(weight).sum();
        let is_usable = sum > 0.0 && sum.is_finite();
        let prior =
            |index| if is_usable { weight(index) / sum } else { 1.0 / actions.len() as f64 };
        let start = self.moves.len();
        for (index, &action) in actions.iter().enumerate() {
            let place = start + self.moves[start..].partition_point(|other| other.0 < action);
            self.moves.insert(place, (action, prior(index) as f32));
        }
        self.ranges.resize(self.ranges.len().max(node.0 as usize + 1), 0..0);
        self.ranges[node.0 as usize] = start as u32..self.moves.len() as u32;
    }

    /// Drops all the priors. With hidden information a node stands for a different position in each
    /// iteration, so its priors have to be asked for again.
    pub fn forget(&mut self) {
        self.moves.clear();
        self.ranges.clear();
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.moves[..]) + size_of_val(&self.ranges[..])) as u64
    }

    fn of(&self, node: NodeId) -> &[(Action, f32)] {
        let range = self.ranges.get(node.0 as usize).cloned().unwrap_or_default();
        &self.moves[range.start as usize..range.end as usize]
    }

    /// Each move of a node in order, with its child if it has been tried, and its score.
    pub fn scores(
        &self,
        Fork { tree, node: parent, exploration }: Fork,
    ) -> impl Iterator<Item = (Action, Option<NodeId>, Score)> {
        let scorer = PriorScorer::new(exploration, tree[parent].visits);
        // The moves and the children are in the same order, so one pass pairs them up.
        let mut children = tree.children(parent).peekable();
        self.of(parent).iter().map(move |&(action, prior)| {
            while children.next_if(|&child| tree[child].action < action).is_some() {}
            let child = children.next_if(|&child| tree[child].action == action);
            let (visits, total) = child.map_or((0, 0.0), |id| (tree[id].visits, tree[id].total));
            (action, child, scorer.score(prior.into(), visits, total))
        })
    }

    /// The move with the highest score, tried or not. Ties go to the earlier move. The tried moves
    /// that were compared are added to `candidates`, if anyone is watching.
    pub fn choose(
        &self,
        fork: Fork,
        mut candidates: Option<&mut Vec<Candidate>>,
    ) -> Option<Choice> {
        let (mut best, mut highest, mut untried) = (None, f64::NEG_INFINITY, 0);
        for (action, child, score) in self.scores(fork) {
            match (child, &mut candidates) {
                (None, _) => untried += 1,
                (Some(node), _) if fork.tree[node].proof == Some(Proof::Loss) => continue,
                (Some(node), Some(candidates)) => candidates.push(Candidate { node, score }),
                (Some(_), None) => {}
            }
            if score.sum() > highest {
                (best, highest) = (Some((action, child)), score.sum());
            }
        }
        best.map(|(action, child)| {
            child.map_or_else(|| Choice::Untried { action, others: untried - 1 }, Choice::Tried)
        })
    }
}
