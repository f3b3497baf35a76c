//! "Which move does selection take next?"
//!
//! With numbers drawn freely, the least visited move nearly always wins. So a question first
//! chooses what kind of move is to win, and then draws numbers until such a move does.

use planscope_mcts::{Random, Scorer, Settings};
use planscope_words::{Words, say};

use crate::{
    practice::{OPTIONS, random_index},
    quiz::{Answer, Question},
};

const NAMES: [&str; OPTIONS] = ["Attack", "Defend", "Heal"];
/// The best score leads by this much, so that rounding on a calculator cannot change the answer.
const MARGIN: f64 = 0.05;

/// Where a move's number stands among those of the three moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rank {
    Lowest,
    Middle,
    Highest,
}

/// The pairs of ranks, by visits and then by mean, that the winning move may have. No rank is in
/// more than two of the five, so none gives the answer away. Of the pairs that are left out, the
/// least visited move with the highest mean needs no arithmetic, and the rest cannot win.
const WINNERS: [(Rank, Rank); 5] = [
    (Rank::Lowest, Rank::Lowest),
    (Rank::Lowest, Rank::Middle),
    (Rank::Middle, Rank::Middle),
    (Rank::Middle, Rank::Highest),
    (Rank::Highest, Rank::Highest),
];

/// A node and its three moves.
struct Node {
    visits: [u32; OPTIONS],
    means_in_hundredths: [u32; OPTIONS],
}

pub(super) fn question(random: &mut Random, words: &Words) -> Question {
    let wanted = WINNERS[random_index(WINNERS.len(), random)];
    let (node, winner) = loop {
        let node = Node::draw(random);
        if let Some(winner) = node.clear_winner()
            && node.ranks(winner) == Some(wanted)
        {
            break (node, winner);
        }
    };
    let option = |(index, name): (usize, &&str)| Answer {
        id: (*name).into(),
        text: say!(
            words,
            "practice-move",
            name = words.name(name),
            visits = node.visits[index],
            mean = words.decimal(node.mean(index), 2)
        ),
        why: say!(
            words,
            "practice-score",
            name = words.name(name),
            score = words.decimal(node.score(index), 3)
        ),
        right: index == winner,
        claim: Some(format!("action = {name}")),
    };
    Question {
        id: String::new(),
        ask: say!(
            words,
            "practice-selection",
            visits = node.total_visits(),
            c = words.decimal(Settings::default().exploration, 3)
        ),
        code: None,
        figure: None,
        run: Some(node.spec()),
        options: NAMES.iter().enumerate().map(option).collect(),
    }
}

impl Node {
    /// From 2 to 20 visits, and means from 0.10 to 0.90 in steps of 0.05.
    fn draw(random: &mut Random) -> Self {
        Self {
            visits: NAMES.map(|_| 2 + random.below(19)),
            means_in_hundredths: NAMES.map(|_| 10 + 5 * random.below(17)),
        }
    }

    fn total_visits(&self) -> u32 {
        self.visits.iter().sum()
    }

    fn mean(&self, index: usize) -> f64 {
        f64::from(self.means_in_hundredths[index]) / 100.0
    }

    fn score(&self, index: usize) -> f64 {
        let scorer = Scorer::new(Settings::default().exploration, self.total_visits());
        let visits = self.visits[index];
        scorer.score(visits, self.mean(index) * f64::from(visits)).sum()
    }

    /// The move that leads both others by the margin, if there is one.
    fn clear_winner(&self) -> Option<usize> {
        (0..OPTIONS).find(|&index| {
            let mut others = (0..OPTIONS).filter(|&other| other != index);
            others.all(|other| self.score(index) >= self.score(other) + MARGIN)
        })
    }

    fn ranks(&self, index: usize) -> Option<(Rank, Rank)> {
        rank(self.visits, index).zip(rank(self.means_in_hundredths, index))
    }

    /// The spec that opens the UCB calculator on this node's numbers.
    fn spec(&self) -> String {
        let mut settings = vec![format!("scenario=ucb&parent-visits={}", self.total_visits())];
        for (index, name) in NAMES.iter().enumerate() {
            settings.push(format!("visits.{name}={}", self.visits[index]));
            settings.push(format!("mean.{name}={}", self.mean(index)));
        }
        settings.join("&")
    }
}

/// `None` if the number ties with another.
fn rank(numbers: [u32; OPTIONS], index: usize) -> Option<Rank> {
    let below = numbers.iter().filter(|&&other| other < numbers[index]).count();
    let above = numbers.iter().filter(|&&other| other > numbers[index]).count();
    match (below, above) {
        (0, 2) => Some(Rank::Lowest),
        (1, 1) => Some(Rank::Middle),
        (2, 0) => Some(Rank::Highest),
        _ => None,
    }
}
