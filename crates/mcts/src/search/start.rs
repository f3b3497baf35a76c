//! Starting a search, afresh or with part of an earlier one's tree.

use super::{FindPolicy, Next, Search};
use crate::{Action, Game, NodeId, Player, Random, Settings, Tree, Turn, policy};

impl<G: Game> Search<G> {
    /// A search of `root`, before its first step. Unless a player is to move there, that step ends
    /// it with [`Ending::NoMove`](crate::Ending::NoMove).
    ///
    /// The game's [`priors`](Game::priors) and [`imagine`](Game::imagine) decide the policy. With
    /// hidden information the solver is off, as a proof in one world says nothing of the others.
    pub fn new(root: G, settings: Settings) -> Self {
        Self::start(root, settings, policy::of_game)
    }

    /// As [`Search::new`], but always plain UCT: the game is never asked for `priors` or `imagine`.
    /// A program that starts all its searches like this is some kilobytes smaller.
    pub fn plain(root: G, settings: Settings) -> Self {
        Self::start(root, settings, |_, _, _| None)
    }

    fn start(root: G, mut settings: Settings, find_policy: FindPolicy<G>) -> Self {
        let (mut root_actions, mut to_move) = (Vec::new(), Player::default());
        if let Turn::Player(player) = root.turn() {
            to_move = player;
            root.actions(&mut root_actions);
            tiny_sort::stable::sort(&mut root_actions);
        }
        let tree = Tree::for_budget(to_move, settings.iterations);
        let policy =
            if root_actions.is_empty() { None } else { find_policy(&root, &tree, settings.seed) };
        settings.solver &= !policy.as_ref().is_some_and(|policy| policy.imagines());
        Self {
            position: root.clone(),
            rewards: vec![0.0; root.players().into()],
            root,
            root_actions,
            tree,
            random: Random::new(settings.seed),
            settings,
            inherited: 0,
            iterations: 0,
            policy,
            find_policy,
            next: Next::BeginIteration,
            node: NodeId::ROOT,
            buffer: Vec::new(),
        }
    }

    /// A search of `observed` that keeps what this one learnt below `moves`. If those moves do not
    /// lead to exactly that position, the old tree describes another world and is dropped. With
    /// hidden information it is always dropped, as the moves since may have ruled out the worlds
    /// that it imagined.
    pub fn reuse(&self, moves: &[Action], observed: G, settings: Settings) -> Self
    where
        G: PartialEq,
    {
        let mut search = Self::start(observed, settings, self.find_policy);
        if self.imagines() || search.imagines() {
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
