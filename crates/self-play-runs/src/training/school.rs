//! Trains and examines one generation after another, a little at a time.

use planscope_self_play::{Exam, GAMES_PER_GENERATION, Marks, Network, Trainer};

/// A slice of work is this many games, or `QUESTIONS_PER_SLICE` questions of the exam. Either takes
/// about a millisecond in a browser.
const GAMES_PER_SLICE: u32 = 2;
const QUESTIONS_PER_SLICE: usize = 24;

/// A network, with the shares of all positions in which it picks a best move.
pub struct Generation {
    pub network: Network,
    pub alone: f64,
    pub searching: f64,
}

pub struct School {
    seed: u32,
    trainer: Trainer,
    exam: Exam,
    generations: Vec<Generation>,
    /// How many games the next generation still has to play, before it sits the exam.
    games_left: u32,
    questions_asked: usize,
    marks: Marks,
    /// How many questions plain UCT got right. It sits the exam along with the first generation.
    marks_of_plain_search: usize,
}

impl School {
    pub fn new(seed: u32) -> Self {
        Self {
            seed,
            trainer: Trainer::new(seed),
            exam: Exam::default(),
            generations: Vec::new(),
            games_left: 0,
            questions_asked: 0,
            marks: Marks::default(),
            marks_of_plain_search: 0,
        }
    }

    /// Whether this school can be kept for a run that ends at `last_generation`. One that has gone
    /// further cannot: the Train button would then show old results at once, instead of training.
    pub fn is_on_the_way_to(&self, seed: u32, last_generation: usize) -> bool {
        self.seed == seed && self.generations.len() <= last_generation + 1
    }

    pub fn generations(&self) -> &[Generation] {
        &self.generations
    }

    /// The network that is learning now.
    pub fn pupil(&self) -> &Network {
        self.trainer.network()
    }

    /// The share of the exam that plain UCT got right. It is final once there is a generation.
    pub fn share_of_plain_search(&self) -> f64 {
        self.share(self.marks_of_plain_search)
    }

    fn share(&self, right: usize) -> f64 {
        right as f64 / self.exam.size() as f64
    }

    pub fn work(&mut self) {
        if self.games_left > 0 {
            for _ in 0..GAMES_PER_SLICE.min(self.games_left) {
                self.trainer.play_and_learn();
                self.games_left -= 1;
            }
            return;
        }
        for question in (self.questions_asked..self.exam.size()).take(QUESTIONS_PER_SLICE) {
            self.exam.ask_network(question, self.trainer.network(), &mut self.marks);
            if self.generations.is_empty() {
                self.marks_of_plain_search += usize::from(self.exam.ask_plain_search(question));
            }
            self.questions_asked += 1;
        }
        if self.questions_asked == self.exam.size() {
            let Marks { alone, searching } = std::mem::take(&mut self.marks);
            self.generations.push(Generation {
                network: self.trainer.network().clone(),
                alone: self.share(alone),
                searching: self.share(searching),
            });
            (self.games_left, self.questions_asked) = (GAMES_PER_GENERATION, 0);
        }
    }
}
