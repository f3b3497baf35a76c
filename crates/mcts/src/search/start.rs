//! Starting a search, afresh or with part of an earlier one's tree.

use super::{Next, Search};
use crate::{
    Action, Game, NodeId, Player, Random, Settings, Tree, Turn,
    policy::{Priors, Worlds},
};

impl<G: Game> Search<G> {
    /// A search of `root`, before its first step. Unless a player is to move there, that step ends
    /// it with [`Ending::NoMove`](crate::Ending::NoMove).
    ///
    /// The game's [`priors`](Game::priors) and [`imagine`](Game::imagine) decide the policy. With
    /// hidden information the solver is off, as a proof in one world says nothing of the others.
    pub fn new(root: G, mut settings: Settings) -> Self {
        let (mut root_actions, mut to_move) = (Vec::new(), Player::default());
        let (mut weights, mut world) = (Vec::new(), None);
        if let Turn::Player(player) = root.turn() {
            to_move = player;
            root.actions(&mut root_actions);
            tiny_sort::stable::sort(&mut root_actions);
            world = root.imagine(player, &mut Random::new(settings.seed));
            world.as_ref().unwrap_or(&root).priors(&mut weights);
        }
        settings.solver &= world.is_none();
        let mut search = Self {
            priors: (!weights.is_empty()).then(Priors::default),
            worlds: world.is_some().then(Worlds::default),
            position: world.unwrap_or_else(|| root.clone()),
            rewards: vec![0.0; root.players().into()],
            root,
            root_actions,
            tree: Tree::for_budget(to_move, settings.iterations),
            random: Random::new(settings.seed),
            settings,
            inherited: 0,
            iterations: 0,
            next: Next::BeginIteration,
            node: NodeId::ROOT,
            buffer: Vec::new(),
            weights,
        };
        search.ask_for_priors();
        search
    }

    /// A search of `observed` that keeps what this one learnt below `moves`. If those moves do not
    /// lead to exactly that position, the old tree describes another world and is dropped. So is
    /// one of imagined worlds, which the moves since may have ruled out.
    pub fn reuse(&self, moves: &[Action], observed: G, settings: Settings) -> Self
    where
        G: PartialEq,
    {
        let mut search = Self::new(observed, settings);
        if self.worlds.is_some() || search.worlds.is_some() {
            return search;
        }
        let mut expected = self.root.clone();
        let reached = moves.iter().try_fold(NodeId::ROOT, |node, &action| {
            self.tree.child(node, action).inspect(|_| expected.apply(action))
        });
        if let Some(node) =
            reached.filter(|_| expected == search.root && !search.root_actions.is_empty())
        {
            search.tree = self.tree.subtree(node, search.tree[NodeId::ROOT].player);
            search.inherited = search.tree[NodeId::ROOT].visits;
            search.prove_from_children(NodeId::ROOT);
        }
        search
    }
}
