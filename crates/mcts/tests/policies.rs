//! Games that have priors or hidden information.

use planscope_mcts::{
    Action, Ending, Event, Game, NodeId, Player, Proof, Random, Record, Search, Settings, Turn,
};

/// One choice among moves that each pay a fixed reward.
#[derive(Clone)]
struct Menu {
    rewards: [f64; 3],
    priors: Vec<f64>,
    chosen: Option<usize>,
}

impl Game for Menu {
    fn players(&self) -> u8 {
        1
    }

    fn turn(&self) -> Turn {
        self.chosen.map_or(Turn::Player(Player(0)), |_| Turn::Over)
    }

    /// The moves are listed backwards, to test that each prior stays with its move when they are
    /// sorted.
    fn actions(&self, into: &mut Vec<Action>) {
        into.extend([2, 1, 0].map(Action));
    }

    fn apply(&mut self, action: Action) {
        self.chosen = Some(action.0 as usize);
    }

    fn reward(&self, _: Player) -> f64 {
        self.rewards[self.chosen.unwrap()]
    }

    fn priors(&self, into: &mut Vec<f64>) {
        into.extend(self.priors.iter().rev());
    }
}

fn menu(priors: &[f64], settings: Settings) -> Search<Menu> {
    Search::new(Menu { rewards: [0.4, 0.5, 0.7], priors: priors.into(), chosen: None }, settings)
}

fn budget(iterations: u32) -> Settings {
    Settings { iterations, ..Settings::default() }
}

fn visits(record: &Record) -> Vec<u32> {
    record.children.iter().map(|child| child.visits).collect()
}

#[test]
fn the_score_is_the_mean_and_a_bonus_in_proportion_to_the_prior() {
    let mut search = menu(&[8.0, 1.0, 1.0], Settings { exploration: 2.0, ..budget(4) });
    assert_eq!(visits(&search.run(&mut ())), [4, 0, 0]);
    // 0.4 + 2 × 0.8 × √4 / (1 + 4), and for an untried move 0.5 + 2 × 0.1 × √4 / 1.
    let sums: Vec<_> = search.scores().iter().map(|score| format!("{:.3}", score.sum())).collect();
    assert_eq!(sums, ["1.040", "0.900", "0.900"]);
}

#[test]
fn a_wrong_prior_is_followed_at_first_and_overruled_in_the_end() {
    let best = |iterations| menu(&[0.9, 0.05, 0.05], budget(iterations)).run(&mut ());
    assert_eq!(best(10).best().unwrap().action, Action(0));
    assert_eq!(best(300).best().unwrap().action, Action(2));
}

#[test]
fn priors_that_say_nothing_count_as_equal() {
    let equal = menu(&[1.0; 3], budget(50)).run(&mut ());
    for priors in [[0.0; 3], [-1.0; 3], [f64::NAN; 3], [f64::INFINITY; 3], [7.0; 3]] {
        assert_eq!(menu(&priors, budget(50)).run(&mut ()), equal, "{priors:?}");
    }
}

#[test]
fn visits_are_evened_out_before_the_priors_have_their_say() {
    let settings = Settings { even_visits: 3, ..budget(9) };
    assert_eq!(visits(&menu(&[1.0, 0.0, 0.0], settings).run(&mut ())), [3, 3, 3]);
}

#[test]
fn a_proof_from_elsewhere_rules_a_move_out_or_ends_the_search() {
    let mut search = menu(&[0.1, 0.1, 0.8], budget(20));
    search.accept_proof(Action(2), Proof::Loss);
    assert_eq!(visits(&search.clone().run(&mut ()))[2], 0);
    search.accept_proof(Action(0), Proof::Win);
    let record = search.run(&mut ());
    assert_eq!((record.ending, record.best().unwrap().action), (Some(Ending::Solved), Action(0)));
}

const SETTLE: Action = Action(0);
const GAMBLE: Action = Action(1);
/// Each of the four guesses is this, plus its number.
const GUESS: u32 = 10;
/// A move that is legal in only one world, plus the number of that world.
const ONLY_HERE: u32 = 20;

/// Settle for 0.5, or guess which of four cups hides the coin and win 1.
#[derive(Clone, Debug, PartialEq)]
struct Cups {
    coin: u32,
    is_hidden: bool,
    priors: bool,
    moves: Vec<Action>,
}

impl Game for Cups {
    fn players(&self) -> u8 {
        1
    }

    fn turn(&self) -> Turn {
        if matches!(self.moves[..], [] | [GAMBLE | SETTLE]) {
            Turn::Player(Player(0))
        } else {
            Turn::Over
        }
    }

    fn actions(&self, into: &mut Vec<Action>) {
        match self.moves[..] {
            [] => into.extend([SETTLE, GAMBLE]),
            [SETTLE] => into.push(Action(ONLY_HERE + self.coin)),
            _ => into.extend((GUESS..GUESS + 4).map(Action)),
        }
    }

    fn apply(&mut self, action: Action) {
        let mut legal = Vec::new();
        self.actions(&mut legal);
        assert!(legal.contains(&action), "{action:?} in {self:?}");
        self.moves.push(action);
    }

    fn reward(&self, _: Player) -> f64 {
        if self.moves[0] == SETTLE { 0.5 } else { f64::from(self.moves[1].0 == GUESS + self.coin) }
    }

    fn priors(&self, into: &mut Vec<f64>) {
        into.extend(self.priors.then_some([1.0; 4]).into_iter().flatten());
    }

    fn imagine(&self, _: Player, random: &mut Random) -> Option<Self> {
        self.is_hidden.then(|| Self { coin: random.below(4), ..self.clone() })
    }
}

fn cups(coin: u32) -> Cups {
    Cups { coin, is_hidden: true, priors: false, moves: Vec::new() }
}

#[test]
fn without_imagine_it_peeks_and_expects_to_win() {
    let record = Search::new(Cups { is_hidden: false, ..cups(2) }, budget(3000)).run(&mut ());
    assert_eq!(record.best().unwrap().action, GAMBLE);
    assert!(record.best().unwrap().mean() > 0.95);
}

#[test]
fn with_imagine_it_knows_that_it_will_have_to_guess() {
    for (seed, priors) in (0..20).flat_map(|seed| [(seed, false), (seed, true)]) {
        let settings = Settings { seed, solver: true, ..budget(3000) };
        let record = Search::new(Cups { priors, ..cups(2) }, settings).run(&mut ());
        assert_eq!(record.best().unwrap().action, SETTLE);
        assert!(record.children[1].mean() < 0.4, "{record:?}");
    }
}

#[test]
fn what_is_really_hidden_makes_no_difference_to_a_single_event() {
    let events = |coin| {
        let mut events: Vec<Event> = Vec::new();
        Search::new(cups(coin), budget(200)).run(&mut events);
        events
    };
    assert!((1..4).all(|coin| events(coin) == events(0)));
}

#[test]
fn every_node_has_a_world_in_which_its_moves_are_legal() {
    let mut search = Search::new(cups(0), budget(60));
    while search.step(&mut ()) {
        let tree = search.tree();
        for node in (0..tree.size() as u32).map(NodeId) {
            let mut world = search.world_leading_to(node).unwrap();
            tree.path(node)[1..].iter().for_each(|&step| world.apply(tree[step].action));
        }
    }
    assert_eq!(search.tree().size(), 1 + 2 + 4 + 4);
}

#[test]
fn a_tree_of_imagined_worlds_is_not_reused() {
    let mut search = Search::new(cups(0), budget(100));
    search.run(&mut ());
    let next = Cups { moves: vec![GAMBLE], ..cups(0) };
    assert_eq!(search.reuse(&[GAMBLE], next, budget(0)).record().inherited, 0);
}
