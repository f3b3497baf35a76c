//! The descent for a game that has priors or hidden information. [`crate::policy`] makes the choices.

use super::{Next, Search};
use crate::{
    Event, Game, Node, NodeId, Observer, Player, Score, Scorer,
    policy::{Choice, Fork},
};

impl<G: Game> Search<G> {
    /// Whether the move at the current node is chosen by a policy other than plain UCT.
    #[inline]
    pub(super) fn has_other_policy(&self) -> bool {
        // Visits cannot be evened out until every move at the root has had its first. A policy
        // might leave some untried, so until then the root is expanded as in plain UCT.
        let is_evening_out = || {
            self.settings.even_visits > 0
                && self.node == NodeId::ROOT
                && !self.tree[NodeId::ROOT].expanded
        };
        self.policy.is_some() && !is_evening_out()
    }

    /// Puts an imagined world in place of the real position, if the game has hidden information.
    #[inline]
    pub(super) fn imagine_a_world(&mut self) {
        if let Some(policy) = &mut self.policy
            && let Some(world) = policy.next_world(&self.root, &self.tree, &mut self.random)
        {
            self.position = world;
        }
    }

    /// Goes down one level, which may be to a new node.
    #[inline(never)]
    pub(super) fn descend_by_other_policy<O: Observer>(
        &mut self,
        player: Player,
        observer: &mut O,
    ) -> Next {
        let fork =
            Fork { tree: &self.tree, node: self.node, exploration: self.settings.exploration };
        let mut candidates = Vec::new();
        let choice = self.policy.as_mut().and_then(|policy| {
            policy.choose(
                &self.position,
                fork,
                &mut self.random,
                O::WATCHING.then_some(&mut candidates),
            )
        });
        match choice {
            Some(Choice::Tried(node)) => {
                observer.on(|| Event::Select { node, candidates });
                self.move_to(node);
                Next::Descend
            }
            Some(Choice::Untried { action, others }) => {
                self.add_move(action, player, others, observer)
            }
            None => self.play_on(observer),
        }
    }

    pub(super) fn imagines(&self) -> bool {
        self.policy.as_ref().is_some_and(|policy| policy.imagines())
    }

    /// The bytes that its nodes take, with what its policy keeps about them.
    #[inline]
    pub fn bytes(&self) -> u64 {
        self.tree.size() as u64 * Node::BYTES
            + self.policy.as_ref().map_or(0, |policy| policy.bytes())
    }

    /// Whether the game has [priors](Game::priors), so that the search scores by PUCT.
    pub fn has_priors(&self) -> bool {
        self.policy.as_ref().is_some_and(|policy| policy.has_priors())
    }

    /// The score that each of the root's moves has now, in the order of [`Search::record`].
    pub fn scores(&self) -> Vec<Score> {
        let root =
            Fork { tree: &self.tree, node: NodeId::ROOT, exploration: self.settings.exploration };
        match &self.policy {
            Some(policy) => policy.scores(root, &self.root_actions),
            None => Scorer::new(root.exploration, self.tree[root.node].visits)
                .score_each(&self.record().children),
        }
    }

    /// For a game with [hidden information](Game::imagine): the root as the search imagined it in an
    /// iteration that reached `node`. The moves down to that node may be illegal in the real one.
    pub fn world_leading_to(&self, node: NodeId) -> Option<G> {
        self.policy.as_ref()?.world_leading_to(&self.root, &self.tree, node, self.node)
    }
}
