//! How many of the games through each node were won, drawn and lost.
//!
//! A node keeps only a total, in which two draws look like a win and a loss. But each of its games
//! either went on to a child or was played out from the node itself, and that happens just once,
//! unless the game is over there. So taking the children's totals away leaves one known result.

use planscope_games::Fault;
use planscope_mcts::{NodeId, Settings, Tree};
use planscope_mcts_report::{Situation, WhichGame};

/// Larger trees are not counted, as counting visits every node at every step of the figure.
const MAX_NODES: usize = 200_000;
/// No built-in game lasts this many moves, so a rollout limit this high cuts no game short.
const LONGEST_GAME: u32 = 100;

/// The results of a node's games, for the player who moved into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

pub(crate) struct Results<'a> {
    tree: &'a Tree,
    /// How many of each node's games were drawn, by the node's id.
    draws: Vec<u32>,
}

/// Whether each of a search's rewards is a plain win, draw or loss that can be told from its tree.
/// `pays_its_rate` is for a bandit whose rewards are fixed.
pub(crate) fn can_be_counted(
    situation: &Situation,
    settings: &Settings,
    pays_its_rate: bool,
) -> bool {
    let has_plain_rewards = match situation.game {
        WhichGame::TicTacToe | WhichGame::ConnectFour => true,
        WhichGame::Skirmish => settings.chance_nodes,
        WhichGame::Bandit => !pays_its_rate,
        WhichGame::Own => false,
    };
    has_plain_rewards
        && matches!(
            situation.fault,
            None | Some(Fault::NoDice | Fault::EvenOdds | Fault::MissingRule)
        )
        && plays_every_game_out(settings)
}

/// Whether every reward comes from a finished game, rather than from an evaluation or a proof.
pub(crate) fn plays_every_game_out(settings: &Settings) -> bool {
    settings.rollout_limit >= LONGEST_GAME && !settings.solver
}

impl<'a> Results<'a> {
    /// `None` if the tree is too large. A player who is alone never draws.
    pub fn of(tree: &'a Tree, players: u8) -> Option<Self> {
        let size = Some(tree.size()).filter(|size| *size <= MAX_NODES)?;
        // For each node: the games that went on to its children, and its reward from those.
        let (mut passed_on, mut draws) = (vec![(0, 0.0); size], vec![0; size]);
        // A child always has a greater id than its parent, so going backwards does the children
        // first.
        for index in (1..size).rev().filter(|_| players > 1) {
            let id = NodeId(index as u32);
            let (node, parent) = (&tree[id], tree.parent(id)?);
            let (own_games, own_total) =
                (node.visits - passed_on[index].0, node.total - passed_on[index].1);
            if half_wins(own_total) == own_games {
                draws[index] += own_games;
            }
            let is_same_player = tree[parent].player == node.player;
            let above = parent.0 as usize;
            passed_on[above].0 += node.visits;
            passed_on[above].1 +=
                if is_same_player { node.total } else { f64::from(node.visits) - node.total };
            draws[above] += draws[index];
        }
        Some(Self { tree, draws })
    }

    /// The results of a node's games. The node must not be the root.
    pub fn tally(&self, id: NodeId) -> Tally {
        let (node, drawn) = (&self.tree[id], self.draws[id.0 as usize]);
        let won = half_wins(node.total).saturating_sub(drawn) / 2;
        Tally { won, drawn, lost: node.visits.saturating_sub(won + drawn) }
    }
}

fn half_wins(total: f64) -> u32 {
    (total * 2.0).round() as u32
}

#[test]
fn the_counts_agree_with_the_games_that_were_played() {
    use planscope_mcts::Event;
    use planscope_mcts_report::read_settings;

    let cases = [
        "moves=5137",
        "game=tic-tac-toe",
        "game=connect-four&moves=4453",
        "game=bandit",
        "game=skirmish",
        "game=skirmish&rollout=heuristic&health=2",
        "game=skirmish&fault=no-dice",
        "game=skirmish&fault=even-odds",
        "game=skirmish&fault=missing-rule",
    ];
    let mut draws = 0;
    for case in cases {
        let spec = planscope_spec::Spec::read(&format!("{case}&iterations=700")).unwrap();
        let given = &mut planscope_spec::Settings::new(&[&spec.settings]);
        let (situation, settings) =
            (Situation::read(given, None).unwrap(), read_settings(given).unwrap());
        assert!(can_be_counted(&situation, &settings, false), "{case}");
        let mut search = situation.simulated(&situation.position).search(settings);
        let mut expected = vec![Tally::default(); 1500];
        while let Some(event) = search.step() {
            let Event::Backpropagate { node, rewards } = event else { continue };
            for id in search.tree().path(node) {
                let tally = &mut expected[id.0 as usize];
                *[&mut tally.lost, &mut tally.drawn, &mut tally.won]
                    [half_wins(rewards[search.tree()[id].player.index()]) as usize] += 1;
            }
        }
        let results = Results::of(search.tree(), situation.position.players()).unwrap();
        for (id, tally) in (0..search.tree().size() as u32).zip(&expected).skip(1) {
            assert_eq!(results.tally(NodeId(id)), *tally, "{case}, node {id}");
        }
        draws += expected[0].drawn;
    }
    assert!(draws > 100);
}
