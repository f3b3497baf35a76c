//! How a search chooses among the moves of a node, if not by plain UCT. The game decides that.
//!
//! | The game has | Policy | In |
//! |---|---|---|
//! | Neither | UCT | The search's own loop |
//! | [`priors`](Game::priors) | PUCT | [`priors`] |
//! | [`imagine`](Game::imagine) | Information-set MCTS, or PUCT if it has both | [`worlds`] |
//!
//! The search holds a [`Policy`] as a trait object. A program whose searches are all
//! [plain](crate::Search::plain) never makes one, and so carries none of this code.

mod choice;
mod priors;
mod worlds;

use std::{
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
};

pub(crate) use self::choice::{Choice, Fork};
use self::{priors::Priors, worlds::Worlds};
use crate::{Action, Candidate, Game, NodeId, Random, Score, Scorer, Tree};

/// What a search asks of its policy. The supertraits ensure that holding a policy does not stop a
/// search from being `Send`, `Sync` and unwind-safe if its game is.
pub(crate) trait Policy<G>: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The position to play the next iteration in, if that is not the real one.
    fn next_world(&mut self, root: &G, tree: &Tree, random: &mut Random) -> Option<G>;

    /// Where to go from a node. The tried moves that were compared are added to `candidates`.
    fn choose(
        &mut self,
        position: &G,
        fork: Fork,
        random: &mut Random,
        candidates: Option<&mut Vec<Candidate>>,
    ) -> Option<Choice>;

    /// The score of each of these moves of the root.
    fn scores(&self, root: Fork, actions: &[Action]) -> Vec<Score>;

    /// An imagined root from which the moves down to `node` are legal. `current` is the node that
    /// the search has reached. `None` unless the game has hidden information.
    fn world_leading_to(&self, root: &G, tree: &Tree, node: NodeId, current: NodeId) -> Option<G>;

    fn has_priors(&self) -> bool;

    fn imagines(&self) -> bool;

    /// How many bytes it keeps beside the tree.
    fn bytes(&self) -> u64;

    fn duplicate(&self) -> Box<dyn Policy<G>>;
}

impl<G> Clone for Box<dyn Policy<G>> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// The policy that a game asks for at the root of this tree. `None` for plain UCT.
pub(crate) fn of_game<G: Game>(root: &G, tree: &Tree, seed: u32) -> Option<Box<dyn Policy<G>>> {
    let world = root.imagine(tree[NodeId::ROOT].player, &mut Random::new(seed));
    let mut guide = Guide { worlds: world.is_some().then(Worlds::default), ..Guide::default() };
    guide.ask_for_priors(world.as_ref().unwrap_or(root), NodeId::ROOT);
    guide.has_priors = !guide.weights.is_empty();
    (guide.has_priors || guide.worlds.is_some()).then(|| Box::new(guide) as _)
}

/// Priors, imagined worlds, or both.
#[derive(Clone, Debug, Default)]
struct Guide {
    has_priors: bool,
    priors: Priors,
    worlds: Option<Worlds>,
    /// Room to list moves and their priors in.
    actions: Vec<Action>,
    weights: Vec<f64>,
}

impl Guide {
    fn list_moves(&mut self, position: &impl Game) {
        self.actions.clear();
        position.actions(&mut self.actions);
    }

    fn ask_for_priors(&mut self, position: &impl Game, node: NodeId) {
        self.list_moves(position);
        self.weights.clear();
        position.priors(&mut self.weights);
        self.priors.note(node, &self.actions, &self.weights);
    }
}

impl<G: Game> Policy<G> for Guide {
    fn next_world(&mut self, root: &G, tree: &Tree, random: &mut Random) -> Option<G> {
        let random = &mut self.worlds.as_mut()?.begin_another(tree, random);
        self.priors.forget();
        root.imagine(tree[NodeId::ROOT].player, random)
    }

    fn choose(
        &mut self,
        position: &G,
        fork: Fork,
        random: &mut Random,
        candidates: Option<&mut Vec<Candidate>>,
    ) -> Option<Choice> {
        if !self.has_priors {
            self.list_moves(position);
            return self.worlds.as_mut()?.choose(fork, &mut self.actions, random, candidates);
        }
        if !self.priors.knows(fork.node) {
            self.ask_for_priors(position, fork.node);
        }
        self.priors.choose(fork, candidates)
    }

    fn scores(&self, root: Fork, actions: &[Action]) -> Vec<Score> {
        if self.has_priors && self.priors.knows(root.node) {
            return self.priors.scores(root).map(|(.., score)| score).collect();
        }
        let score = |&action| {
            let child = root.tree.child(root.node, action);
            let offers =
                self.worlds.as_ref().zip(child).map_or(1, |(worlds, id)| worlds.offers(id));
            let (visits, total) =
                child.map_or((0, 0.0), |id| (root.tree[id].visits, root.tree[id].total));
            Scorer::new(root.exploration, offers).score(visits, total)
        };
        actions.iter().map(score).collect()
    }

    fn world_leading_to(&self, root: &G, tree: &Tree, node: NodeId, current: NodeId) -> Option<G> {
        let random = &mut self.worlds.as_ref()?.leading_to(tree, node, current);
        root.imagine(tree[NodeId::ROOT].player, random)
    }

    fn has_priors(&self) -> bool {
        self.has_priors
    }

    fn imagines(&self) -> bool {
        self.worlds.is_some()
    }

    fn bytes(&self) -> u64 {
        self.priors.bytes() + self.worlds.as_ref().map_or(0, Worlds::bytes)
    }

    fn duplicate(&self) -> Box<dyn Policy<G>> {
        Box::new(self.clone())
    }
}
