//! Three ways to choose a move without being told where the queens are. All use the one tree search.

use planscope_mcts::{Action, Node, NodeId, Random, Search, Settings};

use crate::queen::{Cards, GAMBLE, Queen, card_of, cards_in_row, guess};

/// A deliberation is split into this many stretches of `ITERATIONS_PER_STRETCH` iterations. Each
/// stretch is one step of the figure's timeline.
pub const STRETCHES: usize = 12;
pub const ITERATIONS_PER_STRETCH: u32 = 1000;

/// How a searcher deals with the cards that are face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// It searches the true position, cards and all.
    Peeking,
    /// For each stretch it imagines a world, and searches that as if it were true. Then it averages.
    Averaging,
    /// It imagines a world for each iteration, and keeps one tree for all of them.
    InformationSet,
}

/// What a searcher has made of one place where the queen of this turn's row might be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Supposition {
    /// The games that it has imagined with the queen there.
    pub games: u32,
    /// The card that it means to turn over in them.
    pub guess: Option<u8>,
}

/// What a searcher thinks, after some stretches.
#[derive(Clone, Debug, Default)]
pub struct Thoughts {
    /// The reward that it expects from each move.
    pub expected: Vec<(Action, f64)>,
    pub choice: Option<Action>,
    /// One for each place where the queen might be.
    pub suppositions: Vec<Supposition>,
    /// If it keeps one tree: the mean reward there of turning over each card.
    pub tallies: Vec<f64>,
}

/// One decision in the making.
pub struct Deliberation {
    game: Queen,
    method: Method,
    search: Search<Queen>,
    /// When averaging, this draws each imagined world and the seed of its search.
    random: Random,
    /// What it thought before the first stretch, and after each one since.
    thoughts: Vec<Thoughts>,
}

fn settings(seed: u32) -> Settings {
    Settings { seed, iterations: ITERATIONS_PER_STRETCH * STRETCHES as u32, ..Settings::default() }
}

impl Deliberation {
    /// A deliberation before its first stretch. A player must be to move.
    pub fn new(game: &Queen, method: Method, seed: u32) -> Self {
        let cards = if method == Method::Peeking { Cards::Exposed } else { Cards::FaceDown };
        let suppositions = vec![Supposition::default(); cards_in_row(game.turns_over()).into()];
        Self {
            game: *game,
            method,
            search: Search::new(game.with_cards(cards), settings(seed)),
            random: Random::new(seed),
            thoughts: vec![Thoughts { suppositions, ..Thoughts::default() }],
        }
    }

    /// A deliberation that has been run to the end of its last stretch.
    pub fn finished(game: &Queen, method: Method, seed: u32) -> Self {
        let mut deliberation = Self::new(game, method, seed);
        while !deliberation.is_finished() {
            deliberation.think();
        }
        deliberation
    }

    /// The move that it would make now.
    pub fn choice(&self) -> Option<Action> {
        self.latest().choice
    }

    /// The reward that it now expects from a move.
    pub fn expected(&self, action: Action) -> Option<f64> {
        self.latest().expected.iter().find(|(own, _)| *own == action).map(|(_, reward)| *reward)
    }

    /// The moves that it has settled on. After a gamble, a single tree already knows which card to
    /// turn over. The averaged searches disagree about that, so their guess is left to another
    /// deliberation.
    pub(crate) fn plan(&self) -> Vec<Action> {
        let knows_its_guess = self.choice() == Some(GAMBLE) && self.method != Method::Averaging;
        let card = self.intended_guess().filter(|_| knows_its_guess);
        self.choice().into_iter().chain(card.map(guess)).collect()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.thoughts.len() > STRETCHES
    }

    pub(crate) fn thoughts(&self) -> &[Thoughts] {
        &self.thoughts
    }

    fn latest(&self) -> &Thoughts {
        &self.thoughts[self.thoughts.len() - 1]
    }

    /// Goes on for one stretch.
    pub(crate) fn think(&mut self) {
        let mut thoughts = self.latest().clone();
        let mut world = self.game;
        if self.method == Method::Averaging {
            world = self.game.reshuffled(&mut self.random).with_cards(Cards::Exposed);
            self.search = Search::new(world, settings(self.random.below(u32::MAX)));
        }
        let turn = self.game.turns_over();
        for _ in 0..ITERATIONS_PER_STRETCH {
            let goal = self.search.iterations() + 1;
            while self.search.iterations() < goal && self.search.step(&mut ()) {}
            let played_in = self.search.world_leading_to(NodeId::ROOT).unwrap_or(world);
            thoughts.suppositions[usize::from(played_in.queen_of(turn))].games += 1;
        }
        let record = self.search.record();
        let means = record.children.iter().map(|child| (child.action, child.mean()));
        if self.method == Method::Averaging {
            let (worlds, mut before) = (self.thoughts.len() as f64, thoughts.expected.iter());
            let averaged = |(action, mean): (_, f64)| {
                let so_far = before.next().map_or(0.0, |(_, reward)| *reward);
                (action, so_far + (mean - so_far) / worlds)
            };
            thoughts.expected = means.map(averaged).collect();
            let best = thoughts.expected.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1));
            thoughts.choice = best.map(|(action, _)| *action);
            thoughts.suppositions[usize::from(world.queen_of(turn))].guess = self.intended_guess();
        } else {
            thoughts.expected = means.collect();
            thoughts.choice = record.best().map(|best| best.action);
            thoughts.tallies = self.guesses().map(Node::mean).collect();
            // There is one tree, so there is one guess, whichever world it is in.
            for supposition in thoughts.suppositions.iter_mut().filter(|own| own.games > 0) {
                supposition.guess = self.intended_guess();
            }
        }
        self.thoughts.push(thoughts);
    }

    /// The card that the latest search has turned over most often in this turn.
    fn intended_guess(&self) -> Option<u8> {
        card_of(self.guesses().max_by_key(|node| node.visits)?.action)
    }

    /// The nodes of the latest search that turn over a card in this turn.
    fn guesses(&self) -> impl Iterator<Item = &Node> {
        let tree = self.search.tree();
        let guessing = if self.game.is_guessing() {
            Some(NodeId::ROOT)
        } else {
            tree.child(NodeId::ROOT, GAMBLE)
        };
        guessing.into_iter().flat_map(|node| tree.children(node)).map(|child| &tree[child])
    }
}
