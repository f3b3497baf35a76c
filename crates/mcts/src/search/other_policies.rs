//! The descent for a game that has priors or hidden information. [`crate::policy`] makes the choices.

use super::{Next, Search};
use crate::{
    Candidate, Event, Game, Node, NodeId, Observer, Player, Score, Scorer,
    policy::{Choice, Priors, Worlds},
};

impl<G: Game> Search<G> {
    /// Whether the moves of the current node are left to one of those policies.
    #[inline]
    pub(super) fn has_other_policy(&self) -> bool {
        let has_one = self.priors.is_some() || self.worlds.is_some();
        // Visits cannot be evened out until every move at the root has had its first.
        has_one
            && !(self.settings.even_visits > 0
                && self.node == NodeId::ROOT
                && !self.tree[NodeId::ROOT].expanded)
    }

    /// Puts an imagined world in place of the real position, if the game has hidden information.
    #[inline(never)]
    pub(super) fn imagine_a_world(&mut self) {
        let Some(worlds) = &mut self.worlds else { return };
        let random = &mut worlds.begin_another(&self.tree, &mut self.random);
        if let Some(world) = self.root.imagine(self.tree[NodeId::ROOT].player, random) {
            self.position = world;
        }
        if let Some(priors) = &mut self.priors {
            priors.forget();
        }
    }

    /// Goes down one level, which may be to a new node.
    #[inline(never)]
    pub(super) fn descend_by_other_policy<O: Observer>(
        &mut self,
        player: Player,
        observer: &mut O,
    ) -> Next {
        let mut candidates = Vec::new();
        match self.choose(O::WATCHING.then_some(&mut candidates)) {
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

    #[inline(never)]
    fn choose(&mut self, candidates: Option<&mut Vec<Candidate>>) -> Option<Choice> {
        let exploration = self.settings.exploration;
        self.ask_for_priors();
        if let Some(priors) = &self.priors {
            return priors.choose(&self.tree, self.node, exploration, candidates);
        }
        self.buffer.clear();
        self.position.actions(&mut self.buffer);
        let (here, legal) = ((&self.tree, self.node), &mut self.buffer);
        self.worlds.as_mut()?.choose(here, legal, exploration, &mut self.random, candidates)
    }

    /// Notes the priors of the current node, if the game has any and they are not yet known.
    pub(super) fn ask_for_priors(&mut self) {
        let Some(priors) = self.priors.as_mut().filter(|priors| !priors.knows(self.node)) else {
            return;
        };
        self.buffer.clear();
        self.weights.clear();
        self.position.actions(&mut self.buffer);
        self.position.priors(&mut self.weights);
        priors.note(self.node, &self.buffer, &self.weights);
    }

    /// The bytes that its nodes take, with what its policy keeps about them.
    #[inline]
    pub fn bytes(&self) -> u64 {
        self.tree.size() as u64 * Node::BYTES
            + self.priors.as_ref().map_or(0, Priors::bytes)
            + self.worlds.as_ref().map_or(0, Worlds::bytes)
    }

    /// Whether the game has [priors](Game::priors), so that the search scores by PUCT.
    pub fn has_priors(&self) -> bool {
        self.priors.is_some()
    }

    /// The score that each of the root's moves has now, in the order of [`Search::record`].
    pub fn scores(&self) -> Vec<Score> {
        let (tree, exploration) = (&self.tree, self.settings.exploration);
        if let Some(priors) = self.priors.as_ref().filter(|priors| priors.knows(NodeId::ROOT)) {
            return priors
                .scores(tree, NodeId::ROOT, exploration)
                .map(|(.., score)| score)
                .collect();
        }
        let score = |&action| {
            let child = tree.child(NodeId::ROOT, action);
            let offers = self.worlds.as_ref().zip(child).map(|(worlds, id)| worlds.offers(id));
            let (visits, total) = child.map_or((0, 0.0), |id| (tree[id].visits, tree[id].total));
            Scorer::new(exploration, offers.unwrap_or(tree[NodeId::ROOT].visits))
                .score(visits, total)
        };
        self.root_actions.iter().map(score).collect()
    }

    /// For a game with [hidden information](Game::imagine): the root as the search imagined it in an
    /// iteration that reached `node`. The moves down to that node may be illegal in the real one.
    pub fn world_leading_to(&self, node: NodeId) -> Option<G> {
        let random = &mut self.worlds.as_ref()?.leading_to(&self.tree, node, self.node);
        self.root.imagine(self.tree[NodeId::ROOT].player, random)
    }
}
