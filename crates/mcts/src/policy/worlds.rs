//! Information-set MCTS: each iteration plays in a newly imagined world, and all of them share one tree.
//!
//! A node stands for a list of moves, and so for every world in which they can be made. As a move may
//! be legal in only some of those, its bonus counts the times that it was on offer, where UCT counts
//! the visits of its parent.

use super::choice::{Choice, Fork};
use crate::{Action, Candidate, NodeId, Random, Scorer, Tree};

/// What the search keeps about the worlds that it has imagined.
#[derive(Clone, Debug, Default)]
pub(crate) struct Worlds {
    /// The seed of the latest world.
    latest: u32,
    /// A note for each node, by its id. Nodes that joined the tree in the latest world may not have
    /// one yet.
    notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug)]
struct Note {
    /// The seed of the world in which the node joined the tree, and so in which its moves are legal.
    world: u32,
    /// How many times its move was legal when the descent came to its parent.
    offers: u32,
}

impl Worlds {
    /// Returns the generator to imagine the next world with. Each world has its own seed, so that
    /// it can be imagined again later.
    pub fn begin_another(&mut self, tree: &Tree, random: &mut Random) -> Random {
        self.notes.resize(tree.size(), Note { world: self.latest, offers: 1 });
        self.latest = random.below(u32::MAX);
        Random::new(self.latest)
    }

    /// The generator of a world in which the moves down to `node` are legal. That is the latest world
    /// for the nodes on the way to `current`.
    pub fn leading_to(&self, tree: &Tree, node: NodeId, current: NodeId) -> Random {
        let earlier =
            self.notes.get(node.0 as usize).filter(|_| !tree.path(current).contains(&node));
        Random::new(earlier.map_or(self.latest, |earlier| earlier.world))
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.notes[..]) as u64
    }

    /// Of the moves that are `legal` in this world: an untried one at random, or else the one with the
    /// highest score. The tried ones are added to `candidates`, if anyone is watching.
    pub fn choose(
        &mut self,
        Fork { tree, node: parent, exploration }: Fork,
        legal: &mut Vec<Action>,
        random: &mut Random,
        mut candidates: Option<&mut Vec<Candidate>>,
    ) -> Option<Choice> {
        let (mut best, mut highest) = (None, f64::NEG_INFINITY);
        for node in tree.children(parent) {
            let Some(index) = legal.iter().position(|&action| action == tree[node].action) else {
                continue;
            };
            legal.remove(index);
            let offers = &mut self.notes[node.0 as usize].offers;
            let score =
                Scorer::new(exploration, *offers).score(tree[node].visits, tree[node].total);
            *offers += 1;
            if let Some(candidates) = &mut candidates {
                candidates.push(Candidate { node, score });
            }
            if score.sum() > highest {
                (best, highest) = (Some(node), score.sum());
            }
        }
        let untried = legal.get(random.below(legal.len() as u32) as usize);
        untried
            .map(|&action| Choice::Untried { action, others: legal.len() - 1 })
            .or(best.map(Choice::Tried))
    }

    /// How many times a node's move has been on offer. Its bonus uses this where UCT uses the
    /// parent's visits.
    pub fn offers(&self, node: NodeId) -> u32 {
        self.notes.get(node.0 as usize).map_or(1, |note| note.offers)
    }
}
