//! Reads the name of a job from each line of input, runs it once, and prints the seconds it took.

mod peer;

use std::{hint::black_box, io, rc::Rc, time::Instant};

use planscope_games::{ConnectFour, GameName};
use planscope_htn::{Options, Outcome, Search};
use planscope_mcts::{Game, Node, Player, Random, Settings, Turn};

const ITERATIONS: u32 = 10_000;
/// On rewards from 0 to 1.
const EXPLORATION: f64 = 1.414;

fn rollout(mut game: ConnectFour, random: &mut Random) -> f64 {
    while game.turn() != Turn::Over {
        let Some(action) = game.random_action(random, &mut Vec::new()) else { break };
        game.apply(action);
    }
    game.reward(Player(0))
}

/// Returns the nodes in its tree.
fn search(iterations: u32, seed: u32) -> usize {
    let mut search = GameName::ConnectFour.start().search(Settings {
        iterations,
        seed,
        exploration: EXPLORATION,
        ..Settings::default()
    });
    black_box(search.run());
    search.tree().size()
}

fn timed<T>(job: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(job());
    start.elapsed().as_secs_f64()
}

/// `job` is the length that the plan must have, and the domain's path. Reading it is timed too.
fn plan(job: &str) -> Option<f64> {
    let (length, path) = job.strip_prefix("plan ")?.split_once(' ')?;
    let (source, mut found) = (std::fs::read_to_string(path).ok()?, None);
    let seconds = timed(|| {
        let problem = Rc::new(planscope_formats::read(&source).ok()?.problem);
        if let Ok(Outcome::Plan(plan)) = Search::new(problem, Options::default()).run(&mut ()) {
            found = Some(plan.actions.len());
        }
        Some(())
    });
    (found? == length.parse::<usize>().ok()?).then_some(seconds)
}

fn main() -> io::Result<()> {
    for (seed, line) in (1..).zip(io::stdin().lines()) {
        let answer = match line?.as_str() {
            "planscope" => timed(|| search(ITERATIONS, seed)),
            "treant" => timed(|| peer::search(seed)),
            "rollouts" => {
                let random = &mut Random::new(seed);
                timed(|| {
                    (0..ITERATIONS).map(|_| rollout(ConnectFour::default(), random)).sum::<f64>()
                })
            }
            "bytes" => {
                (search(ITERATIONS, seed) as u64 * Node::BYTES) as f64 / f64::from(ITERATIONS)
            }
            job => plan(job).ok_or_else(|| io::Error::other(job))?,
        };
        println!("{answer}");
    }
    Ok(())
}
