//! MCTS events and results as data. Moves count from 1, as they are typed.

use planscope_mcts::{Action, Child, Ending, Event, Proof};
use planscope_words::plain;
use serde::Serialize;

use crate::{
    captions::Moment,
    options::{FINAL_RULES, ROLLOUTS, name_in},
};

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct MctsEvent {
    pub kind: MctsEventKind,
    /// Nodes are numbered from the root, 0, in the order that they join the tree.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<u32>,
    /// The move that leads to the node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<u32>,
    /// For `select`: every child that was compared.
    pub candidates: Vec<MctsCandidate>,
    /// For `simulate` and `evaluate`: the rollout.
    pub moves: Vec<u32>,
    /// By player.
    pub rewards: Vec<f64>,
    /// For people. Its wording may change between releases.
    pub caption: String,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum MctsEventKind {
    Stay,
    Select,
    Rotate,
    Sample,
    Expand,
    Simulate,
    /// A rollout that was cut short.
    Evaluate,
    Backpropagate,
    #[default]
    Finish,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct MctsCandidate {
    pub node: u32,
    pub mean: f64,
    pub bonus: f64,
}

/// With the game and its moves, this reproduces the search.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct MctsResult {
    /// The move to play. Absent if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<u32>,
    /// The budget that was spent.
    pub iterations: u32,
    pub children: Vec<MctsChild>,
    pub ending: &'static str,
    pub seed: u32,
    pub exploration: f64,
    pub final_rule: &'static str,
    pub rollout: &'static str,
    pub rollout_limit: u32,
    pub chance_nodes: bool,
    pub solver: bool,
    /// For people. Its wording may change between releases.
    pub summary: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct MctsChild {
    pub action: u32,
    pub name: String,
    pub visits: u32,
    pub mean: f64,
    /// `win`, `draw` or `loss`, if the solver proved it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<&'static str>,
}

/// The name that results, facts and messages use for a proof.
pub fn name_of_proof(proof: Proof) -> &'static str {
    match proof {
        Proof::Loss => "loss",
        Proof::Draw => "draw",
        Proof::Win => "win",
    }
}

fn number(action: Action) -> u32 {
    action.0 + 1
}

/// One search, as a trace lists it.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename = "mcts")]
pub struct MctsTrace {
    pub steps: u64,
    pub events: Vec<MctsEvent>,
    pub result: MctsResult,
}

impl MctsEvent {
    /// `None` before the first step.
    pub fn of(moment: &Moment) -> Option<Self> {
        use MctsEventKind as Kind;
        let (node, tree) = (moment.node(), moment.tree());
        let parent = node.and_then(|node| tree.parent(node));
        let told = Self {
            node: node.map(|node| node.0),
            parent: parent.map(|parent| parent.0),
            action: parent.and(node).map(|node| number(tree[node].action)),
            caption: plain(&moment.caption()),
            ..Self::default()
        };
        Some(match moment.event? {
            Event::Stay => Self { kind: Kind::Stay, ..told },
            Event::Select { candidates, .. } => {
                let scored = candidates.iter().map(|one| MctsCandidate {
                    node: one.node.0,
                    mean: one.score.mean,
                    bonus: one.score.bonus,
                });
                Self { kind: Kind::Select, candidates: scored.collect(), ..told }
            }
            Event::Rotate { .. } => Self { kind: Kind::Rotate, ..told },
            Event::Sample { .. } => Self { kind: Kind::Sample, ..told },
            Event::Expand { .. } => Self { kind: Kind::Expand, ..told },
            Event::Simulate { moves, cut, rewards, .. } => Self {
                kind: if *cut { Kind::Evaluate } else { Kind::Simulate },
                moves: moves.iter().copied().map(number).collect(),
                rewards: rewards.clone(),
                ..told
            },
            Event::Backpropagate { rewards, .. } => {
                Self { kind: Kind::Backpropagate, rewards: rewards.clone(), ..told }
            }
            Event::Finish => told,
        })
    }
}

impl MctsResult {
    /// The result of the search as it stands, whether or not it has ended.
    pub fn of(moment: &Moment) -> Self {
        let (record, settings) = (&moment.record, &moment.record.settings);
        let child = |child: &Child| MctsChild {
            action: number(child.action),
            name: moment.root_move(child.action),
            visits: child.visits,
            mean: child.mean(),
            proof: child.proof.map(name_of_proof),
        };
        Self {
            action: record.best().map(|best| number(best.action)),
            iterations: settings.iterations,
            children: record.children.iter().map(child).collect(),
            ending: match record.ending {
                None => "searching",
                Some(Ending::BudgetSpent) => "budget-spent",
                Some(Ending::OnlyMove) => "only-move",
                Some(Ending::NoMove) => "no-move",
                Some(Ending::Solved) => "solved",
                Some(Ending::MemoryFull) => "memory-full",
            },
            seed: settings.seed,
            exploration: settings.exploration,
            final_rule: name_in(&FINAL_RULES, &settings.final_rule),
            rollout: name_in(&ROLLOUTS, &settings.rollout),
            rollout_limit: settings.rollout_limit,
            chance_nodes: settings.chance_nodes,
            solver: settings.solver,
            summary: plain(&moment.ending()),
        }
    }
}
