//! The search on games that are drawn as small graphs.

use planscope_mcts::{
    Action, Child, Event, FinalRule, Game, Player, Record, Scorer, Search, Settings, Turn,
};

/// Each state has the player to move and its successors, or no successors and its winner.
#[derive(Clone)]
struct Graph(&'static [(u8, &'static [u32])], u32);

impl Game for Graph {
    fn turn(&self) -> Turn {
        let (player, onwards) = self.0[self.1 as usize];
        if onwards.is_empty() { Turn::Over } else { Turn::Player(Player(player)) }
    }

    fn actions(&self, into: &mut Vec<Action>) {
        into.extend(self.0[self.1 as usize].1.iter().copied().map(Action));
    }

    fn apply(&mut self, action: Action) {
        self.1 = action.0;
    }

    fn reward(&self, player: Player) -> f64 {
        f64::from(u8::from(self.0[self.1 as usize].0 == player.0))
    }
}

#[test]
fn scores_are_those_of_the_lessons() {
    let scorer = Scorer::new(1.414, 20);
    assert_eq!(format!("{:.3}", scorer.score(10, 7.0).sum()), "1.474");
    assert_eq!(format!("{:.3}", scorer.score(2, 1.1).sum()), "2.281");
    assert!(scorer.score(0, 0.0).sum().is_infinite());
}

#[test]
fn it_takes_a_win_that_needs_an_extra_turn() {
    // States 1 and 2 offer the same endings, but only in state 2 is the choice still ours.
    let game = Graph(&[(0, &[1, 2]), (1, &[3, 4]), (0, &[3, 4]), (0, &[]), (1, &[])], 0);
    for (seed, solver) in (0..100).flat_map(|seed| [(seed, false), (seed, true)]) {
        let record = Search::new(game.clone(), Settings { seed, solver, ..Settings::default() })
            .run(&mut ());
        assert_eq!(record.best().unwrap().action, Action(2));
    }
}

#[test]
fn states_that_lead_to_each_other_end_at_the_rollout_limit() {
    let settings = Settings { iterations: 20, search_only_move: true, ..Settings::default() };
    let mut events = Vec::new();
    Search::new(Graph(&[(0, &[1]), (1, &[0])], 0), settings).run(&mut events);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Simulate { moves, cut: true, .. } if moves.len() == 1000)).count(), 20);
}

fn record(children: &[(u32, f64)]) -> Record {
    let children = (0..).zip(children).map(|(action, &(visits, total))| Child {
        action: Action(action),
        visits,
        total,
        proof: None,
    });
    Record {
        settings: Settings::default(),
        inherited: 0,
        children: children.collect(),
        ending: None,
    }
}

#[test]
fn the_two_final_rules_can_differ() {
    let record = record(&[(1, 1.0), (1000, 990.0), (0, 0.0)]);
    assert_eq!(record.best_by(FinalRule::BestMean).unwrap().action, Action(0));
    assert_eq!(record.best_by(FinalRule::MostVisits).unwrap().action, Action(1));
}

#[test]
fn merging_adds_up_visits_and_totals() {
    let mut merged = record(&[(6, 3.0), (4, 2.0)]);
    merged.merge(&record(&[(1, 0.0), (9, 8.0)]));
    assert_eq!(merged.children, record(&[(7, 3.0), (13, 10.0)]).children);
}
