//! UCT as a resumable state machine. It is the lessons' pseudocode:
//!
//! ```text
//! repeat until the budget is spent:
//!   descend by the highest score          select
//!   add one untried move                  expand
//!   play on at random                     simulate
//!   credit each node on the way back      backpropagate
//! return the most visited move            record
//! ```

mod solver;

use std::hint::select_unpredictable;

use crate::{
    Action, Candidate, Child, Ending, Event, Game, Node, NodeId, Observer, Player, Proof, Random,
    Record, Rollout, Scorer, Settings, Tree, Turn,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Begin,
    Descend,
    Simulate,
    Backpropagate,
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct Search<G> {
    root: G,
    root_actions: Vec<Action>,
    settings: Settings,
    tree: Tree,
    random: Random,
    inherited: u32,
    iterations: u32,

    phase: Phase,
    /// Where this iteration has got to, in the tree and in the game.
    node: NodeId,
    position: G,
    /// By player.
    rewards: Vec<f64>,
    buffer: Vec<Action>,
}

impl<G: Game> Search<G> {
    pub fn new(root: G, settings: Settings) -> Self {
        let (mut root_actions, mut to_move) = (Vec::new(), Player::default());
        if let Turn::Player(player) = root.turn() {
            to_move = player;
            root.actions(&mut root_actions);
            tiny_sort::stable::sort(&mut root_actions);
        }
        Self {
            position: root.clone(),
            rewards: vec![0.0; root.players().into()],
            root,
            root_actions,
            tree: Tree::for_budget(to_move, settings.iterations),
            random: Random::new(settings.seed),
            settings,
            inherited: 0,
            iterations: 0,
            phase: Phase::Begin,
            node: NodeId::ROOT,
            buffer: Vec::new(),
        }
    }

    /// A search of `observed` that keeps what this one learnt below `moves`. If those moves do not
    /// lead to exactly that position, the old tree describes another world and is dropped.
    pub fn reuse(&self, moves: &[Action], observed: G, settings: Settings) -> Self
    where
        G: PartialEq,
    {
        let mut next = Self::new(observed, settings);
        let mut expected = self.root.clone();
        let reached = moves.iter().try_fold(NodeId::ROOT, |node, &action| {
            self.tree.child(node, action).inspect(|_| expected.apply(action))
        });
        if let Some(node) =
            reached.filter(|_| expected == next.root && !next.root_actions.is_empty())
        {
            next.tree = self.tree.subtree(node, next.tree[NodeId::ROOT].player);
            next.inherited = next.tree[NodeId::ROOT].visits;
            next.prove_from_children(NodeId::ROOT);
        }
        next
    }

    /// Does one phase, or one level of selection, and reports it as one event. Returns false if
    /// the search had ended.
    #[inline]
    pub fn step(&mut self, observer: &mut impl Observer) -> bool {
        match self.phase {
            Phase::Begin => self.begin(observer),
            Phase::Descend => self.descend(observer),
            Phase::Simulate => self.simulate(observer),
            Phase::Backpropagate => self.backpropagate(observer),
            Phase::Ended(_) => return false,
        }
        true
    }

    /// Steps to the end.
    pub fn run(&mut self, observer: &mut impl Observer) -> Record {
        while self.step(observer) {}
        self.record()
    }

    /// Changes the budget. An iteration in progress still ends. That is how callers turn a deadline
    /// or a cancel button into something that can be replayed.
    pub fn limit_iterations(&mut self, iterations: u32) {
        self.settings.iterations = iterations;
    }

    fn begin(&mut self, observer: &mut impl Observer) {
        if let Some(ending) = self.reason_to_end() {
            self.phase = Phase::Ended(ending);
            return observer.on(|| Event::Finish);
        }
        self.position.clone_from(&self.root);
        (self.node, self.phase) = (NodeId::ROOT, Phase::Descend);
        if !self.tree[NodeId::ROOT].expanded {
            return observer.on(|| Event::Stay);
        }
        let least_visited =
            || self.tree.children(NodeId::ROOT).min_by_key(|&child| self.tree[child].visits);
        let even_visits = self.settings.even_visits;
        match (even_visits > 0)
            .then(least_visited)
            .flatten()
            .filter(|&child| self.tree[child].visits < even_visits)
        {
            Some(node) => {
                self.enter(node);
                observer.on(|| Event::Rotate { node });
            }
            None => self.select(observer),
        }
    }

    fn reason_to_end(&self) -> Option<Ending> {
        Some(match self.root_actions.len() {
            0 => Ending::NoMove,
            1 if !self.settings.search_only_move => Ending::OnlyMove,
            _ if self.tree[NodeId::ROOT].proof.is_some() => Ending::Solved,
            _ if self.iterations >= self.settings.iterations => Ending::BudgetSpent,
            _ if (self.tree.size() as u64 + 1) * Node::BYTES > self.settings.max_memory => {
                Ending::MemoryFull
            }
            _ => return None,
        })
    }

    fn descend(&mut self, observer: &mut impl Observer) {
        match self.position.turn() {
            _ if self.tree[self.node].proof.is_some() => self.simulate(observer),
            Turn::Player(_) if self.tree[self.node].expanded => self.select(observer),
            Turn::Player(player) => self.expand(player, observer),
            Turn::Chance if self.settings.chance_nodes => self.sample(observer),
            Turn::Chance | Turn::Over => self.simulate(observer),
        }
    }

    fn select(&mut self, observer: &mut impl Observer) {
        let (tree, parent) = (&self.tree, self.node);
        let scorer = Scorer::new(self.settings.exploration, tree[parent].visits);
        let candidates = || {
            let worth_trying =
                tree.children(parent).filter(|&node| tree[node].proof != Some(Proof::Loss));
            worth_trying.map(|node| Candidate {
                node,
                score: scorer.score(tree[node].visits, tree[node].total),
            })
        };
        // Which child wins is a coin toss to the processor, so a branch here would often be mispredicted.
        let (mut node, mut highest) = (parent, f64::NEG_INFINITY);
        for candidate in candidates() {
            let score = candidate.score.sum();
            node = select_unpredictable(score > highest, candidate.node, node);
            highest = if score > highest { score } else { highest };
        }
        if node == parent {
            return self.simulate(observer);
        }
        observer.on(|| Event::Select { node, candidates: candidates().collect() });
        self.enter(node);
    }

    fn sample(&mut self, observer: &mut impl Observer) {
        let Some(outcome) = self.position.sample(&mut self.random, &mut self.buffer) else {
            return self.simulate(observer);
        };
        if let Some(node) = self.tree.child(self.node, outcome) {
            self.enter(node);
            observer.on(|| Event::Sample { node });
        } else {
            let untried =
                self.buffer.len().saturating_sub(self.tree.children(self.node).count() + 1);
            self.add(outcome, self.tree[self.node].player, untried, observer);
            self.tree[self.node].outcome = true;
        }
    }

    fn expand(&mut self, player: Player, observer: &mut impl Observer) {
        self.buffer.clear();
        self.position.actions(&mut self.buffer);
        for child in self.tree.children(self.node) {
            self.buffer.retain(|&action| action != self.tree[child].action);
        }
        let Some(&action) = self.buffer.get(self.random.below(self.buffer.len() as u32) as usize)
        else {
            return self.simulate(observer);
        };
        let untried = self.buffer.len() - 1;
        self.tree[self.node].expanded = untried == 0;
        self.add(action, player, untried, observer);
    }

    fn add(
        &mut self,
        action: Action,
        player: Player,
        untried: usize,
        observer: &mut impl Observer,
    ) {
        let node = self.tree.add(self.node, action, player);
        self.enter(node);
        self.phase = Phase::Simulate;
        observer.on(|| Event::Expand { node, untried });
    }

    fn enter(&mut self, node: NodeId) {
        self.position.apply(self.tree[node].action);
        self.node = node;
    }

    fn simulate<O: Observer>(&mut self, observer: &mut O) {
        let (mut moves, mut cut) = (Vec::new(), false);
        if !self.recall_proof() {
            let mut played = 0;
            loop {
                let (position, random, buffer) =
                    (&self.position, &mut self.random, &mut self.buffer);
                let action = match (position.turn(), self.settings.rollout) {
                    (Turn::Over, _) => None,
                    _ if played == self.settings.rollout_limit => {
                        cut = true;
                        None
                    }
                    (Turn::Chance, _) => position.sample(random, buffer),
                    (Turn::Player(_), Rollout::Uniform) => position.random_action(random, buffer),
                    (Turn::Player(_), Rollout::Heuristic) => {
                        position.heuristic_action(random, buffer)
                    }
                };
                let Some(action) = action else { break };
                self.position.apply(action);
                played += 1;
                if O::WATCHING {
                    moves.push(action);
                }
            }
            for (player, reward) in (0..).map(Player).zip(&mut self.rewards) {
                *reward =
                    if cut { self.position.evaluate(player) } else { self.position.reward(player) };
            }
            if self.settings.solver && played == 0 && !cut {
                self.prove_from_rewards();
            }
        }
        self.phase = Phase::Backpropagate;
        observer.on(|| Event::Simulate {
            node: self.node,
            moves,
            cut,
            rewards: self.rewards.clone(),
        });
    }

    fn backpropagate(&mut self, observer: &mut impl Observer) {
        let mut next = Some(self.node);
        while let Some(id) = next {
            let node = &mut self.tree[id];
            node.visits += 1;
            node.total += self.rewards[node.player.index()];
            next = self.tree.parent(id);
        }
        if self.settings.solver {
            self.pass_proof_up();
        }
        self.iterations += 1;
        self.phase = Phase::Begin;
        observer.on(|| Event::Backpropagate { node: self.node, rewards: self.rewards.clone() });
    }

    /// The answer so far. It can be taken at any time.
    pub fn record(&self) -> Record {
        let child =
            |&action: &Action| match self.tree.child(NodeId::ROOT, action).map(|id| &self.tree[id])
            {
                Some(&Node { visits, total, proof, .. }) => Child { action, visits, total, proof },
                None => Child { action, visits: 0, total: 0.0, proof: None },
            };
        Record {
            settings: Settings { iterations: self.iterations, ..self.settings.clone() },
            inherited: self.inherited,
            children: self.root_actions.iter().map(child).collect(),
            ending: if let Phase::Ended(ending) = self.phase { Some(ending) } else { None },
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// How many have been completed.
    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    pub fn random(&self) -> &Random {
        &self.random
    }
}
