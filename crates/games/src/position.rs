//! Any game, and any search of one, behind a trait object.

use std::{any::Any, rc::Rc};

use planscope_mcts::{
    Action, Event, Node, NodeId, Player, Random, Record, Score, Scorer, Search, Settings, Tree,
    Turn,
};

use crate::{Bounds, Fault, Label, Look, Playable, boxed::Boxed, exact, faults::Faulty};

pub trait Position: Any {
    fn players(&self) -> u8;
    fn turn(&self) -> Turn;
    fn actions(&self) -> Vec<Action>;
    /// `action` must be legal.
    fn after(&self, action: Action) -> Rc<dyn Position>;
    fn reward(&self, player: Player) -> f64;
    /// At a chance turn: the probability of an outcome.
    fn probability(&self, outcome: Action) -> f64;
    /// At a chance turn: an outcome drawn by its odds.
    fn sample(&self, random: &mut Random) -> Option<Action>;
    fn look(&self) -> Look;
    fn label(&self, action: Action) -> Label;
    /// The worth of each legal move to its player, by exhaustive search.
    fn solve(&self) -> Vec<(Action, Bounds)>;
    /// How many sequences of exactly `depth` moves can be played.
    fn sequences(&self, depth: u32) -> u64;
    /// This position as a faulty simulator sees it. A second fault is ignored.
    fn with_fault(&self, fault: Fault) -> Rc<dyn Position>;
    fn search(&self, settings: Settings) -> Box<dyn Searcher>;

    /// The settings that its searches have unless others are asked for.
    fn usual_settings(&self) -> Settings {
        Settings::default()
    }

    /// A guess at the reward, for a game that is not over.
    fn evaluate(&self, _player: Player) -> f64 {
        0.5
    }
}

/// The methods of [`Search`].
pub trait Searcher {
    fn step(&mut self) -> Option<Event>;
    /// Steps without reporting events, until `steps` are made or `iterations` are complete in all.
    /// Returns how many steps it made.
    fn skip(&mut self, steps: u64, iterations: u32) -> u64;
    fn limit_iterations(&mut self, iterations: u32);
    fn reuse(
        &self,
        moves: &[Action],
        observed: &dyn Position,
        settings: Settings,
    ) -> Box<dyn Searcher>;
    fn record(&self) -> Record;
    fn tree(&self) -> &Tree;
    fn iterations(&self) -> u32;
    fn random(&self) -> &Random;
    fn duplicate(&self) -> Box<dyn Searcher>;

    fn run(&mut self) -> Record {
        self.skip(u64::MAX, u32::MAX);
        self.record()
    }

    fn has_priors(&self) -> bool {
        false
    }

    fn scores(&self) -> Vec<Score> {
        let record = self.record();
        Scorer::new(record.settings.exploration, self.tree()[NodeId::ROOT].visits)
            .score_each(&record.children)
    }

    fn world_leading_to(&self, _node: NodeId) -> Option<Rc<dyn Position>> {
        None
    }

    fn bytes(&self) -> u64 {
        self.tree().size() as u64 * Node::BYTES
    }
}

impl Clone for Box<dyn Searcher> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// Any game as a position. Its searches use its priors and its `imagine`, if it has them.
pub fn position(game: impl Playable) -> Rc<dyn Position> {
    boxed(Boxed::new(game), false, Some(&WITH_ANY_POLICY))
}

/// As [`position`], for a game that has neither priors nor `imagine`. A program that uses only this
/// function leaves out the code for those, and so is smaller.
pub fn plain_position(game: impl Playable) -> Rc<dyn Position> {
    boxed(Boxed::new(game), false, None)
}

static WITH_ANY_POLICY: Method<Boxed> = Method {
    search: |game, settings| Box::new(Search::new(game.clone(), settings)),
    usual_settings: Boxed::usual_settings,
};

/// Not generic, so that the search is instantiated in this crate.
fn boxed(game: Boxed, is_faulty: bool, method: Option<&'static Method<Boxed>>) -> Rc<dyn Position> {
    Rc::new(Erased { game, is_faulty, method })
}

/// A position whose search is compiled for this game alone, so that it makes no indirect calls.
pub(crate) fn specialised(game: impl Playable) -> Rc<dyn Position> {
    Rc::new(Erased { game, is_faulty: false, method: None })
}

/// A position that is searched by `method` in place of plain UCT, as is every position after it.
pub(crate) fn searched_by<G: Playable>(game: G, method: &'static Method<G>) -> Rc<dyn Position> {
    Rc::new(Erased { game, is_faulty: false, method: Some(method) })
}

/// A way to search one game, in place of plain UCT.
pub(crate) struct Method<G> {
    pub search: fn(&G, Settings) -> Box<dyn Searcher>,
    pub usual_settings: fn(&G) -> Settings,
}

struct Erased<G: 'static> {
    game: G,
    is_faulty: bool,
    method: Option<&'static Method<G>>,
}

impl<G: Playable> Position for Erased<G> {
    fn players(&self) -> u8 {
        self.game.players()
    }

    fn turn(&self) -> Turn {
        self.game.turn()
    }

    fn actions(&self) -> Vec<Action> {
        exact::actions_of(&self.game)
    }

    fn after(&self, action: Action) -> Rc<dyn Position> {
        Rc::new(Self { game: exact::after(&self.game, action), ..*self })
    }

    fn reward(&self, player: Player) -> f64 {
        self.game.reward(player)
    }

    fn probability(&self, outcome: Action) -> f64 {
        self.game.odds(outcome)
            / self.actions().into_iter().map(|other| self.game.odds(other)).sum::<f64>()
    }

    fn sample(&self, random: &mut Random) -> Option<Action> {
        self.game.sample(random, &mut Vec::new())
    }

    fn look(&self) -> Look {
        self.game.look()
    }

    fn label(&self, action: Action) -> Label {
        self.game.label(action)
    }

    fn solve(&self) -> Vec<(Action, Bounds)> {
        exact::solve(&Boxed::new(self.game.clone()))
    }

    fn sequences(&self, depth: u32) -> u64 {
        exact::sequences(&self.game, depth, &mut Vec::new())
    }

    fn with_fault(&self, fault: Fault) -> Rc<dyn Position> {
        let game = Boxed::new(self.game.clone());
        // The faulty game is boxed, so it can keep the method only if that is one for boxed games.
        let method = (self as &dyn Any).downcast_ref::<Erased<Boxed>>().and_then(|own| own.method);
        boxed(
            if self.is_faulty { game } else { Boxed::new(Faulty::new(game, fault)) },
            true,
            method,
        )
    }

    fn search(&self, settings: Settings) -> Box<dyn Searcher> {
        match self.method {
            Some(method) => (method.search)(&self.game, settings),
            None => Box::new(Search::plain(self.game.clone(), settings)),
        }
    }

    fn usual_settings(&self) -> Settings {
        self.method.map_or_else(Settings::default, |method| (method.usual_settings)(&self.game))
    }

    fn evaluate(&self, player: Player) -> f64 {
        self.game.evaluate(player)
    }
}

impl<G: Playable> Searcher for Search<G> {
    fn step(&mut self) -> Option<Event> {
        let mut event = None;
        self.step(&mut event);
        event
    }

    fn skip(&mut self, steps: u64, iterations: u32) -> u64 {
        let mut made = 0;
        while made < steps && self.iterations() < iterations && self.step(&mut ()) {
            made += 1;
        }
        made
    }

    fn limit_iterations(&mut self, iterations: u32) {
        self.limit_iterations(iterations);
    }

    fn reuse(
        &self,
        moves: &[Action],
        observed: &dyn Position,
        settings: Settings,
    ) -> Box<dyn Searcher> {
        match (observed as &dyn Any).downcast_ref::<Erased<G>>() {
            Some(same_game) => Box::new(self.reuse(moves, same_game.game.clone(), settings)),
            None => observed.search(settings),
        }
    }

    fn record(&self) -> Record {
        self.record()
    }

    fn tree(&self) -> &Tree {
        self.tree()
    }

    fn iterations(&self) -> u32 {
        self.iterations()
    }

    fn random(&self) -> &Random {
        self.random()
    }

    fn duplicate(&self) -> Box<dyn Searcher> {
        Box::new(self.clone())
    }

    fn has_priors(&self) -> bool {
        self.has_priors()
    }

    fn scores(&self) -> Vec<Score> {
        self.scores()
    }

    fn world_leading_to(&self, node: NodeId) -> Option<Rc<dyn Position>> {
        self.world_leading_to(node).map(specialised)
    }

    fn bytes(&self) -> u64 {
        self.bytes()
    }
}
