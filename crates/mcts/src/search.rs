//! The MCTS search (UCT). It is the pseudocode of step 11, and the functions below follow it in
//! order. The last column has the textbook's name for each phase, which its [`Event`] uses too.
//!
//! ```text
//! repeat until the budget is spent:       begin_iteration
//!   descend by the highest score          descend_by_highest_score    selection
//!   add one untried move                  add_untried_move            expansion
//!   play on at random                     play_on                     simulation
//!   credit each node on the way back      credit_each_node            backpropagation
//! return the move by the final rule       record, then Record::best
//! ```
//!
//! The search has to pause after every decision, so it is a state machine and not a nest of loops.
//! [`Search::step`] runs one line, which reports one event and returns the line that is [`Next`].
//!
//! The loop consults four parts. None is needed to follow it:
//!
//! - [`chance`] descends through a throw of the dice.
//! - [`even_visits`] has the root's moves take turns at first.
//! - [`other_policies`] descends in a game that has priors or hidden information.
//! - [`solver`] proves wins, draws and losses, so that they need no more sampling.

mod chance;
mod even_visits;
mod other_policies;
mod solver;
mod start;

use std::hint::select_unpredictable;

use crate::{
    Action, Candidate, Child, Ending, Event, Game, Node, NodeId, Observer, Player, Proof, Random,
    Record, Rollout, Scorer, Settings, Tree, Turn, policy::Policy,
};

/// A search for the best move in one position, which can be paused after any step.
///
/// A clone goes on independently. The same position and settings always give the same events, on
/// every target.
#[derive(Clone, Debug)]
pub struct Search<G> {
    /// The position to choose a move in.
    root: G,
    /// Its legal moves, in order.
    root_actions: Vec<Action>,
    settings: Settings,
    tree: Tree,
    random: Random,
    /// How many visits the root brought from an earlier search.
    inherited: u32,
    /// How many iterations are complete.
    iterations: u32,
    /// `None` for plain UCT.
    policy: Option<Box<dyn Policy<G>>>,
    /// The function that chose `policy`. A search that reuses this one's tree chooses its own
    /// policy with it.
    find_policy: FindPolicy<G>,

    next: Next,
    /// How far down the tree this iteration has got.
    node: NodeId,
    /// The game at `node`, and then as the rollout leaves it.
    position: G,
    /// What the rollout was worth to each player.
    rewards: Vec<f64>,
    /// Room to list moves in, kept so that no step has to allocate it.
    buffer: Vec<Action>,
}

/// Chooses a search's policy, given the root position, the tree and the seed.
type FindPolicy<G> = fn(&G, &Tree, u32) -> Option<Box<dyn Policy<G>>>;

/// The line of the pseudocode that the next step will run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    BeginIteration,
    Descend,
    PlayOn,
    CreditEachNode,
    /// The search has ended, for this reason.
    Nothing(Ending),
}

impl<G: Game> Search<G> {
    /// Steps to the end, and returns the result.
    pub fn run(&mut self, observer: &mut impl Observer) -> Record {
        while self.step(observer) {}
        self.record()
    }

    /// Does one phase, or one level of the descent, and reports it as one event. If the search had
    /// already ended, it reports nothing and returns false.
    #[inline]
    pub fn step(&mut self, observer: &mut impl Observer) -> bool {
        self.next = match self.next {
            Next::BeginIteration => self.begin_iteration(observer),
            Next::Descend => self.descend(observer),
            Next::PlayOn => self.play_on(observer),
            Next::CreditEachNode => self.credit_each_node(observer),
            Next::Nothing(_) => return false,
        };
        true
    }

    /// "Repeat until the budget is spent." Each iteration starts from a fresh copy of the root.
    fn begin_iteration(&mut self, observer: &mut impl Observer) -> Next {
        if let Some(ending) = self.reason_to_end() {
            observer.on(|| Event::Finish);
            return Next::Nothing(ending);
        }
        self.position.clone_from(&self.root);
        self.node = NodeId::ROOT;
        self.imagine_a_world();
        if !self.tree[NodeId::ROOT].expanded && !self.has_other_policy() {
            observer.on(|| Event::Stay);
            return Next::Descend;
        }
        self.even_out_visits(observer).unwrap_or_else(|| self.descend(observer))
    }

    fn reason_to_end(&self) -> Option<Ending> {
        Some(match self.root_actions.len() {
            0 => Ending::NoMove,
            1 if !self.settings.search_only_move => Ending::OnlyMove,
            _ if self.tree[NodeId::ROOT].proof.is_some() => Ending::Solved,
            _ if self.iterations >= self.settings.iterations => Ending::BudgetSpent,
            _ if self.bytes() + Node::BYTES > self.settings.max_memory => Ending::MemoryFull,
            _ => return None,
        })
    }

    /// The descent goes on for as long as every move at the current node has been tried.
    fn descend(&mut self, observer: &mut impl Observer) -> Next {
        let node = &self.tree[self.node];
        match self.position.turn() {
            _ if node.proof.is_some() => self.play_on(observer),
            Turn::Player(player) if self.has_other_policy() => {
                self.descend_by_other_policy(player, observer)
            }
            Turn::Player(_) if node.expanded => self.descend_by_highest_score(observer),
            Turn::Player(player) => self.add_untried_move(player, observer),
            Turn::Chance if self.settings.chance_nodes => self.descend_by_chance(observer),
            Turn::Chance | Turn::Over => self.play_on(observer),
        }
    }

    /// "Descend by the highest score", by one level. Ties go to the earlier move.
    fn descend_by_highest_score(&mut self, observer: &mut impl Observer) -> Next {
        let (tree, parent) = (&self.tree, self.node);
        let scorer = Scorer::new(self.settings.exploration, tree[parent].visits);
        let with_score =
            |node| Candidate { node, score: scorer.score(tree[node].visits, tree[node].total) };
        let is_worth_trying = |&node: &NodeId| tree[node].proof != Some(Proof::Loss);
        let candidates = || tree.children(parent).filter(is_worth_trying).map(with_score);

        let (mut best, mut highest) = (parent, f64::NEG_INFINITY);
        for Candidate { node, score } in candidates() {
            // This is an `if` that compiles to no jump. The processor could not predict which child
            // is best, and its wrong guesses would be slow.
            best = select_unpredictable(score.sum() > highest, node, best);
            highest = if score.sum() > highest { score.sum() } else { highest };
        }
        if best == parent {
            return self.play_on(observer);
        }
        observer.on(|| Event::Select { node: best, candidates: candidates().collect() });
        self.move_to(best);
        Next::Descend
    }

    /// "Add one untried move", chosen at random.
    fn add_untried_move(&mut self, player: Player, observer: &mut impl Observer) -> Next {
        let untried = &mut self.buffer;
        untried.clear();
        self.position.actions(untried);
        for child in self.tree.children(self.node) {
            untried.retain(|&action| action != self.tree[child].action);
        }
        let Some(&action) = untried.get(self.random.below(untried.len() as u32) as usize) else {
            return self.play_on(observer);
        };
        let others = untried.len() - 1;
        self.add_move(action, player, others, observer)
    }

    /// Gives the current node a child, and goes down to it. `untried` is how many of the node's
    /// moves are still untried after this one.
    fn add_move(
        &mut self,
        action: Action,
        player: Player,
        untried: usize,
        observer: &mut impl Observer,
    ) -> Next {
        self.tree[self.node].expanded = untried == 0;
        let node = self.tree.add(self.node, action, player);
        self.move_to(node);
        observer.on(|| Event::Expand { node, untried });
        Next::PlayOn
    }

    /// Goes down to a child of the current node, in the tree and in the game.
    fn move_to(&mut self, child: NodeId) {
        self.position.apply(self.tree[child].action);
        self.node = child;
    }

    /// "Play on at random", unless the result is already proven.
    fn play_on<O: Observer>(&mut self, observer: &mut O) -> Next {
        let mut moves = Vec::new();
        let cut = !self.take_rewards_from_proof() && self.roll_out::<O>(&mut moves);
        let node = self.node;
        observer.on(|| Event::Simulate { node, moves, cut, rewards: self.rewards.clone() });
        Next::CreditEachNode
    }

    /// Plays to the end of the game, listing the `moves` if anyone watches, and sets the rewards.
    /// Returns true if the limit on moves cut it short, so that the rewards are only an evaluation.
    fn roll_out<O: Observer>(&mut self, moves: &mut Vec<Action>) -> bool {
        let (position, random, buffer) = (&mut self.position, &mut self.random, &mut self.buffer);
        let mut played = 0;
        let is_cut = loop {
            let action = match (position.turn(), self.settings.rollout) {
                (Turn::Over, _) => None,
                _ if played == self.settings.rollout_limit => break true,
                (Turn::Chance, _) => position.sample(random, buffer),
                (Turn::Player(_), Rollout::Uniform) => position.random_action(random, buffer),
                (Turn::Player(_), Rollout::Heuristic) => position.heuristic_action(random, buffer),
            };
            let Some(action) = action else { break false };
            position.apply(action);
            played += 1;
            if O::WATCHING {
                moves.push(action);
            }
        };
        for (player, reward) in (0..).map(Player).zip(&mut self.rewards) {
            *reward = if is_cut { position.evaluate(player) } else { position.reward(player) };
        }
        if self.settings.solver && played == 0 && !is_cut {
            self.prove_from_rewards();
        }
        is_cut
    }

    /// "Credit each node on the way back", with the reward of the player who moved into it.
    fn credit_each_node(&mut self, observer: &mut impl Observer) -> Next {
        let mut on_path = Some(self.node);
        while let Some(id) = on_path {
            let node = &mut self.tree[id];
            node.visits += 1;
            node.total += self.rewards[node.player.index()];
            on_path = self.tree.parent(id);
        }
        if self.settings.solver {
            self.pass_proof_up();
        }
        self.iterations += 1;
        observer.on(|| Event::Backpropagate { node: self.node, rewards: self.rewards.clone() });
        Next::BeginIteration
    }

    /// What is known of each move so far, from which [`Record::best`] returns the move by the final
    /// rule. It can be taken at any time.
    pub fn record(&self) -> Record {
        let child = |&action: &Action| {
            let tried = self.tree.child(NodeId::ROOT, action).map(|id| &self.tree[id]);
            let (visits, total, proof) =
                tried.map_or((0, 0.0, None), |own| (own.visits, own.total, own.proof));
            Child { action, visits, total, proof }
        };
        Record {
            settings: Settings { iterations: self.iterations, ..self.settings.clone() },
            inherited: self.inherited,
            children: self.root_actions.iter().map(child).collect(),
            ending: if let Next::Nothing(ending) = self.next { Some(ending) } else { None },
        }
    }

    /// Changes the budget. An iteration in progress still runs to its end. That is how callers turn
    /// a deadline or a cancel button into something that can be replayed.
    pub fn limit_iterations(&mut self, iterations: u32) {
        self.settings.iterations = iterations;
    }

    /// The tree as it stands after the latest step.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// How many iterations are complete. Those of a reused tree are not counted.
    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    /// The generator that every random choice of the search comes from.
    pub fn random(&self) -> &Random {
        &self.random
    }
}
