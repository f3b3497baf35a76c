//! Worlds that the challenge does not list, so that an answer cannot be written to fit them.
//!
//! They are drawn with a fixed seed: the same answer always gets the same verdict.

use std::collections::BTreeMap;

use planscope_mcts::Random;
use planscope_spec::{Error, Literal, Spec, patch};
use planscope_words::{Words, say};
use serde::Deserialize;

use crate::challenge::{Verdict, judge::Judge};

const SEED: u32 = 1;
/// The most unseen worlds that a challenge may ask for, as the page waits while they are all run.
const MAX_WORLDS: usize = 1000;
/// How many draws are allowed for each world that is wanted. A draw may repeat an earlier one, so
/// this is generous enough to find every world when only a few exist.
const DRAWS_PER_WORLD: usize = 20;

/// Worlds that are drawn at random, and not shown unless they fail.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct UnseenWorlds {
    /// The most worlds to run.
    #[cfg_attr(feature = "schema", schemars(range(max = MAX_WORLDS)))]
    count: usize,
    /// Settings, each with the values to draw it from.
    vary: BTreeMap<String, Values>,
    expect: Expectation,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a list of values, or `from` and `to`")]
enum Values {
    OneOf(Vec<Literal>),
    /// Whole numbers, with both ends included.
    Range {
        from: u16,
        to: u16,
    },
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
enum Expectation {
    /// The same claim holds in every world.
    Claim(String),
    /// The answer has the solution's outcome. Where that is a plan, these facts agree too.
    LikeSolution(Vec<String>),
}

impl UnseenWorlds {
    pub fn flaw(&self) -> Option<&'static str> {
        (self.count > MAX_WORLDS).then_some("the `count` of unseen worlds can be at most 1000")
    }

    /// One verdict for all the unseen worlds. If any of them fails, it describes the first that
    /// does.
    pub fn verdict(
        &self,
        judge: &Judge,
        with_answer: &Spec,
        with_solution: &Spec,
        listed: &[Spec],
    ) -> Result<Verdict, Error> {
        let words = judge.runner.words;
        let drawn = self.draw(with_answer, listed)?;
        let label = say!(words, "challenge-unseen", count = drawn.len());
        for patch in &drawn {
            let claim = self.expect.claim(judge, &with_solution.patched(patch)?)?;
            let verdict = judge.verdict(&label, &with_answer.patched(patch)?, &claim)?;
            if !verdict.passed {
                let caption = say!(
                    words,
                    "challenge-unseen-failed",
                    world = describe(&Spec::read(patch)?, words),
                    reason = &verdict.caption
                );
                return Ok(Verdict { caption, ..verdict });
            }
        }
        let caption = say!(words, "challenge-unseen-passed");
        Ok(Verdict { label, passed: true, caption, spec: String::new() })
    }

    /// A patch for each world. No two are alike, and none is a listed world.
    fn draw(&self, with_answer: &Spec, listed: &[Spec]) -> Result<Vec<String>, Error> {
        let mut random = Random::new(SEED);
        let mut worlds = Vec::new();
        for _ in 0..self.count.saturating_mul(DRAWS_PER_WORLD) {
            let settings =
                self.vary.iter().map(|(key, values)| patch(key, &values.draw(&mut random)));
            let world = settings.collect::<Vec<_>>().join("&");
            if !worlds.contains(&world) && !listed.contains(&with_answer.patched(&world)?) {
                worlds.push(world);
            }
            if worlds.len() == self.count {
                break;
            }
        }
        Ok(worlds)
    }
}

impl Values {
    fn draw(&self, random: &mut Random) -> String {
        match self {
            Self::OneOf(values) => {
                let drawn = values.get(random.below(values.len() as u32) as usize);
                drawn.cloned().unwrap_or_default().0
            }
            Self::Range { from, to } => {
                let width = u32::from(to.saturating_sub(*from)) + 1;
                (u32::from(*from) + random.below(width)).to_string()
            }
        }
    }
}

impl Expectation {
    /// The claim that the answer has to meet in one world. `solution` is the spec that runs the
    /// solution in that world.
    fn claim(&self, judge: &Judge, solution: &Spec) -> Result<String, Error> {
        let compared = match self {
            Self::Claim(claim) => return Ok(claim.clone()),
            Self::LikeSolution(compared) => compared,
        };
        let facts = judge.runner.run(solution)?.facts();
        let value_of = |fact: &str| facts.get(fact).map_or("", String::as_str);
        let mut parts = vec![format!("outcome = {}", value_of("outcome"))];
        if value_of("outcome") == "plan" {
            parts.extend(compared.iter().map(|fact| format!("{fact} = {}", value_of(fact))));
        }
        Ok(parts.join("; "))
    }
}

/// A world's settings in words, such as "ammo is 0 and health is 12".
fn describe(world: &Spec, words: &Words) -> String {
    let settings = world.settings.iter().map(|(key, value)| match key.as_str() {
        "moves" => {
            let moves = words.sequence(value.chars().map(String::from));
            say!(words, "challenge-world-moves", moves = moves)
        }
        "rollout-limit" => {
            say!(words, "challenge-world-rollouts", count = value.parse().unwrap_or(0_u32))
        }
        _ => say!(words, "reading", fact = key.trim_start_matches("state."), value = value),
    });
    let inputs = world.inputs.iter().map(|input| {
        say!(words, "challenge-world-input", tick = input.tick, change = words.name(&input.sets))
    });
    words.list(settings.chain(inputs))
}
