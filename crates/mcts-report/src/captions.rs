//! One sentence for each phase of a search: what happened, and because of which numbers.

use std::rc::Rc;

use planscope_games::{Position, Searcher};
use planscope_mcts::{
    Action, Candidate, Child, Ending, Event, FinalRule, NodeId, Proof, Record, Tree, Turn,
};
use planscope_words::{Words, key, say};

use crate::names::Names;

/// The four parts of an iteration.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Selection,
    Expansion,
    Simulation,
    Backpropagation,
}

/// A search, just after an event.
pub struct Moment<'a> {
    pub search: &'a dyn Searcher,
    /// `None` before the first step.
    pub event: Option<&'a Event>,
    /// The position at the root, as the search's simulator has it.
    pub root: Rc<dyn Position>,
    pub record: Record,
    pub words: &'a Words,
}

impl<'a> Moment<'a> {
    /// `event` must be the latest that the search has reported.
    pub fn new(
        search: &'a dyn Searcher,
        event: Option<&'a Event>,
        root: Rc<dyn Position>,
        words: &'a Words,
    ) -> Self {
        Self { search, event, root, record: search.record(), words }
    }

    /// The tree as it stands after the event.
    pub fn tree(&self) -> &'a Tree {
        self.search.tree()
    }

    /// Names the game's moves and players.
    pub fn names(&self) -> Names<'a> {
        Names(self.words)
    }

    /// The node that the event is about.
    pub fn node(&self) -> Option<NodeId> {
        match *self.event? {
            Event::Stay => Some(NodeId::ROOT),
            Event::Select { node, .. }
            | Event::Rotate { node }
            | Event::Sample { node }
            | Event::Expand { node, .. }
            | Event::Simulate { node, .. }
            | Event::Backpropagate { node, .. } => Some(node),
            Event::Finish => None,
        }
    }

    /// The phase that the event belongs to. `None` before the first step and after the last.
    pub fn phase(&self) -> Option<Phase> {
        match self.event? {
            Event::Stay | Event::Select { .. } | Event::Rotate { .. } | Event::Sample { .. } => {
                Some(Phase::Selection)
            }
            Event::Expand { .. } => Some(Phase::Expansion),
            Event::Simulate { .. } => Some(Phase::Simulation),
            Event::Backpropagate { .. } => Some(Phase::Backpropagation),
            Event::Finish => None,
        }
    }

    /// The root from which the moves down to a node can be made. In a game with hidden information,
    /// that is one of the worlds that the search has imagined.
    pub fn root_above(&self, node: NodeId) -> Rc<dyn Position> {
        self.search.world_leading_to(node).unwrap_or_else(|| Rc::clone(&self.root))
    }

    /// The position that a node stands for.
    pub fn position(&self, node: NodeId) -> Rc<dyn Position> {
        let before = self.position_before(node);
        if node == NodeId::ROOT { before } else { before.after(self.tree()[node].action) }
    }

    /// The position that a node's move is made from. For the root, it is the root's own.
    pub fn position_before(&self, node: NodeId) -> Rc<dyn Position> {
        let path = self.tree().path(self.tree().parent(node).unwrap_or(node));
        let after = |position: Rc<dyn Position>, &step| position.after(self.tree()[step].action);
        path[1..].iter().fold(self.root_above(node), after)
    }

    /// The move that leads to a node.
    pub fn name(&self, node: NodeId) -> String {
        if node == NodeId::ROOT {
            return say!(self.words, "the-root");
        }
        self.names().action(self.position_before(node).as_ref(), self.tree()[node].action)
    }

    /// The name of a move from the root.
    pub fn root_move(&self, action: Action) -> String {
        self.names().action(self.root.as_ref(), action)
    }

    /// The name of the player who made a node's move, and whose rewards it holds.
    pub fn owner(&self, node: NodeId) -> String {
        self.names().player(self.root.as_ref(), self.tree()[node].player)
    }

    /// The expected line of play, starting at the root: the move that the final rule picks, and
    /// then the most visited child at each level.
    pub fn main_line(&self) -> Vec<NodeId> {
        let tree = self.tree();
        let first = self.record.best().and_then(|best| tree.child(NodeId::ROOT, best.action));
        let most_visited =
            |&node: &NodeId| tree.children(node).max_by_key(|&child| tree[child].visits);
        [NodeId::ROOT].into_iter().chain(std::iter::successors(first, most_visited)).collect()
    }

    /// What the event did and why, in a sentence that may hold emphasis.
    pub fn caption(&self) -> String {
        let words = self.words;
        let Some(event) = self.event else {
            let (standing, moves) =
                (self.names().standing(self.root.as_ref()), self.record.children.len());
            return say!(
                words,
                "mcts-start",
                standing = standing,
                moves = moves,
                inherited = self.record.inherited
            );
        };
        match *event {
            Event::Stay => {
                let untried =
                    self.record.children.len() - self.tree().children(NodeId::ROOT).count();
                say!(words, "mcts-stay", untried = untried)
            }
            Event::Select { node, ref candidates } => self.selected(node, candidates),
            Event::Rotate { node } => say!(
                words,
                "mcts-rotate",
                name = self.name(node),
                visits = self.record.settings.even_visits
            ),
            Event::Sample { node } => say!(words, "mcts-sample", name = self.name(node)),
            Event::Expand { node, .. } if self.tree()[node].outcome => {
                say!(words, "mcts-expand-outcome", name = self.name(node))
            }
            Event::Expand { node, untried } => {
                say!(words, "mcts-expand", name = self.name(node), untried = untried)
            }
            Event::Simulate { node, ref moves, cut, ref rewards } => {
                self.simulated(node, moves, cut, rewards)
            }
            Event::Backpropagate { node, ref rewards } => {
                let (own, nodes) = (&self.tree()[node], self.tree().path(node).len());
                let (reward, mean) = (
                    self.words.reward(rewards[own.player.index()]),
                    self.words.decimal(own.mean(), 2),
                );
                say!(
                    words,
                    "mcts-back-up",
                    nodes = nodes,
                    name = self.name(node),
                    reward = reward,
                    owner = self.owner(node),
                    mean = mean,
                    visits = own.visits
                )
            }
            Event::Finish => self.ending(),
        }
    }

    fn selected(&self, node: NodeId, candidates: &[Candidate]) -> String {
        let tree = self.tree();
        let score = candidates
            .iter()
            .find(|candidate| candidate.node == node)
            .map_or(0.0, |chosen| chosen.score.sum());
        let (name, visits, score) =
            (self.name(node), tree[node].visits, self.words.decimal(score, 3));
        match candidates
            .iter()
            .map(|candidate| candidate.node)
            .max_by(|&a, &b| tree[a].mean().total_cmp(&tree[b].mean()))
        {
            _ if self.search.has_priors() => say!(
                self.words,
                "mcts-by-prior",
                owner = self.owner(node),
                name = name,
                score = score,
                mean = self.words.decimal(tree[node].mean(), 2)
            ),
            Some(leader) if tree[leader].mean() > tree[node].mean() => {
                say!(
                    self.words,
                    "mcts-explore",
                    owner = self.owner(node),
                    name = name,
                    score = score,
                    leader = self.name(leader),
                    visits = visits
                )
            }
            _ => say!(
                self.words,
                "mcts-exploit",
                owner = self.owner(node),
                name = name,
                score = score,
                mean = self.words.decimal(tree[node].mean(), 2),
                visits = visits
            ),
        }
    }

    fn simulated(&self, node: NodeId, moves: &[Action], cut: bool, rewards: &[f64]) -> String {
        // A throw of the dice is not a move.
        let (end, chosen) =
            moves.iter().fold((self.position(node), 0_u32), |(position, chosen), &action| {
                (position.after(action), chosen + u32::from(position.turn() != Turn::Chance))
            });
        let key = match (cut, moves.len(), end.turn()) {
            (true, ..) => key!("mcts-cut"),
            (_, 0, Turn::Player(_)) => key!("mcts-proven"),
            _ if end.players() == 1 => key!("mcts-try"),
            (_, 0, _) => key!("mcts-over"),
            _ => key!("mcts-rollout"),
        };
        let (standing, reward) = (
            self.names().standing(end.as_ref()),
            self.words.reward(rewards[self.tree()[node].player.index()]),
        );
        say!(
            self.words,
            key,
            name = self.name(node),
            moves = if cut { moves.len() as u32 } else { chosen },
            standing = standing,
            reward = reward,
            owner = self.owner(node)
        )
    }

    /// How the root's moves stand, for a step that spans many iterations.
    pub fn standings(&self) -> String {
        let mut children = self.record.children.clone();
        tiny_sort::stable::sort_by(&mut children, |a, b| b.mean().total_cmp(&a.mean()));
        let entry = |child: &Child| {
            say!(
                self.words,
                "mcts-standing",
                name = self.root_move(child.action),
                mean = self.words.decimal(child.mean(), 2),
                visits = child.visits
            )
        };
        let leaders = self.words.list(children.iter().take(3).map(entry));
        say!(self.words, "mcts-standings", iterations = self.search.iterations(), leaders = leaders)
    }

    /// Which move the search would make now, and why.
    pub fn ending(&self) -> String {
        let (record, words) = (&self.record, self.words);
        let Some(best) = record.best() else {
            return say!(
                words,
                "mcts-no-move",
                standing = self.names().standing(self.root.as_ref())
            );
        };
        let (name, iterations) = (self.root_move(best.action), record.settings.iterations);
        let by_visits = record.settings.final_rule == FinalRule::MostVisits;
        let answer = match (record.ending, best.proof) {
            (Some(Ending::OnlyMove), _) => return say!(words, "mcts-only-move", name = name),
            (_, Some(Proof::Win)) | (Some(Ending::Solved), Some(_)) => {
                return say!(
                    words,
                    "mcts-solved",
                    name = name,
                    iterations = iterations,
                    proof = self.proof(best.proof)
                );
            }
            _ => say!(
                words,
                "mcts-answer",
                name = name,
                iterations = iterations,
                rule = by_visits,
                visits = best.visits,
                mean = self.words.decimal(best.mean(), 2)
            ),
        };
        match record.best_by(if by_visits { FinalRule::BestMean } else { FinalRule::MostVisits }) {
            _ if record.ending == Some(Ending::MemoryFull) => say!(
                words,
                "mcts-memory",
                answer = answer,
                megabytes = record.settings.max_memory >> 20
            ),
            _ if by_visits
                && record.children.iter().filter(|child| child.visits == best.visits).count()
                    > 1 =>
            {
                say!(words, "mcts-tie", answer = answer)
            }
            Some(other) if other.action != best.action => {
                say!(
                    words,
                    "mcts-rules-differ",
                    answer = answer,
                    rule = by_visits,
                    other = self.root_move(other.action)
                )
            }
            _ => answer,
        }
    }

    /// A node in words, such as "cell 5: 13 visits, mean 0.69 for X".
    pub fn describe(&self, id: NodeId) -> String {
        let node = &self.tree()[id];
        say!(
            self.words,
            "mcts-node",
            name = self.name(id),
            visits = node.visits,
            mean = self.words.decimal(node.mean(), 2),
            owner = self.owner(id)
        )
    }

    /// What the solver has proved of a move, or nothing.
    pub fn proof(&self, proof: Option<Proof>) -> String {
        match proof {
            Some(Proof::Loss) => say!(self.words, "proof-loss"),
            Some(Proof::Draw) => say!(self.words, "proof-draw"),
            Some(Proof::Win) => say!(self.words, "proof-win"),
            None => String::new(),
        }
    }
}
