//! Exact results, passed up the tree as minimax would.
//!
//! Only a plain win, draw or loss (1, ½ or 0) is proven, in a game of one player or of two whose
//! rewards add up to 1. Nothing is proven through a chance turn.

use super::Search;
use crate::{Action, Game, NodeId, Proof};

const REWARDS: [(Proof, f64); 3] = [(Proof::Loss, 0.0), (Proof::Draw, 0.5), (Proof::Win, 1.0)];

fn for_opponent(proof: Proof) -> Proof {
    match proof {
        Proof::Loss => Proof::Win,
        Proof::Draw => Proof::Draw,
        Proof::Win => Proof::Loss,
    }
}

impl<G: Game> Search<G> {
    /// Takes in the exact result of one of the root's moves, which another kind of search has found.
    /// Call it between iterations. A move that is not legal is ignored.
    pub fn accept_proof(&mut self, action: Action, proof: Proof) {
        if !self.root_actions.contains(&action) {
            return;
        }
        let (tree, root) = (&mut self.tree, NodeId::ROOT);
        let child =
            tree.child(root, action).unwrap_or_else(|| tree.add(root, action, tree[root].player));
        tree[child].proof = Some(proof);
        tree[root].expanded = tree.children(root).count() == self.root_actions.len();
        self.prove_from_children(root);
    }

    /// Sets the rewards from the current node's proof. Returns false if it has none.
    pub(super) fn take_rewards_from_proof(&mut self) -> bool {
        let node = &self.tree[self.node];
        let Some(proof) = node.proof else { return false };
        let reward = REWARDS[proof as usize].1;
        self.rewards.fill(1.0 - reward);
        self.rewards[node.player.index()] = reward;
        true
    }

    /// Proves the current node, at which the game is over, if its rewards are a plain result.
    #[expect(clippy::float_cmp, reason = "only these exact rewards are results")]
    pub(super) fn prove_from_rewards(&mut self) {
        let node = &mut self.tree[self.node];
        let own = self.rewards[node.player.index()];
        if matches!(self.rewards[..], [_])
            || matches!(self.rewards[..], [first, second] if first + second == 1.0)
        {
            node.proof = REWARDS.iter().find(|(_, reward)| *reward == own).map(|(proof, _)| *proof);
        }
    }

    /// Proves the ancestors of the current node, for as long as each proof leads to another.
    pub(super) fn pass_proof_up(&mut self) {
        let mut id = self.node;
        while let Some(parent) = self.tree.parent(id).filter(|_| self.tree[id].proof.is_some()) {
            self.prove_from_children(parent);
            id = parent;
        }
    }

    /// Proves a node if one of its moves is a proven win, or if all its moves are proven.
    pub(super) fn prove_from_children(&mut self, id: NodeId) {
        let tree = &self.tree;
        let Some(best) = tree
            .children(id)
            .map(|child| &tree[child])
            .filter(|child| !child.outcome)
            .max_by_key(|child| child.proof)
        else {
            return;
        };
        let all_proven =
            tree[id].expanded && tree.children(id).all(|child| tree[child].proof.is_some());
        if best.proof == Some(Proof::Win) || all_proven {
            self.tree[id].proof = if best.player == tree[id].player {
                best.proof
            } else {
                best.proof.map(for_opponent)
            };
        }
    }
}
