//! What an executor holds, and what its policy has cost.

use planscope_agents::{Event, Notice, Progress, Tally};
use planscope_draw::Button;
use planscope_figure::{Block, Cell, Control, Widget};
use planscope_htn::{Fact, State};
use planscope_htn_report::Phrases;
use planscope_htn_runs::{chips, state_table};
use planscope_spec::patch;
use planscope_words::{Words, key, say};

use crate::recording::{Script, Snapshot, name_of, notices};

impl Snapshot {
    pub fn state_table(
        &self,
        simulated: Option<&State>,
        used: Vec<&Fact>,
        phrases: &Phrases,
    ) -> Block {
        let used = match &self.event {
            Some(
                Event::Disturbed(changes)
                | Event::Acted {
                    progress: Progress::Finished(changes) | Progress::Mishap(changes),
                    ..
                },
            ) => changes.iter().map(|change| &change.fact).collect(),
            Some(
                Event::Noticed(planscope_agents::Flaw { check, .. })
                | Event::Acted { progress: Progress::Failed(check), .. },
            ) => check.readings.iter().map(|(fact, _)| fact).collect(),
            Some(Event::Planned { .. }) => used,
            _ => Vec::new(),
        };
        let leaks = self.agent.policy().leak;
        let (first, other) = if leaks && self.thought.is_none() {
            (key!("column-game"), Some((key!("column-believed"), &self.agent.belief)))
        } else {
            (key!("column-real"), simulated.map(|state| (key!("column-simulated"), state)))
        };
        let columns: Vec<_> = [(first, &self.agent.world.state)].into_iter().chain(other).collect();
        state_table(phrases, &columns, &used)
    }

    /// The plan, with the execution cursor in it.
    pub fn course_chips(&self, phrases: &Phrases) -> Block {
        let cells = self.agent.course.iter().flat_map(|course| {
            course.calls().enumerate().take(40).map(|(index, call)| {
                let name = phrases.notation.call(call);
                match index.cmp(&course.cursor) {
                    std::cmp::Ordering::Less => Cell::new(format!("✓ {name}"), "action done"),
                    std::cmp::Ordering::Equal => Cell::new(format!("▸ {name}"), "action running"),
                    std::cmp::Ordering::Greater => Cell::new(name, "action"),
                }
            })
        });
        chips(phrases, cells.collect())
    }
}

impl Script {
    /// What the reader may do to the world, and a way to take it all back.
    pub fn input_control(&self, buttons: Vec<(String, Button)>, words: &Words) -> Control {
        let undo = Button::new(
            say!(words, "clear-inputs"),
            if self.inputs.is_empty() { "" } else { "input=&step=0" },
        );
        Control {
            label: String::new(),
            widget: Widget::Buttons(
                buttons.into_iter().map(|(_, button)| button).chain([undo]).collect(),
            ),
        }
    }
}

/// The agent's tally at the end of each tick, when the same script is played under each [`Notice`].
pub struct Comparison([(Notice, Vec<Tally>); 3]);

impl Comparison {
    pub fn of(script: &Script) -> Self {
        let tallies = |notice| {
            let mut script = script.clone();
            script.policy.notice = notice;
            script
                .play()
                .chunk_by(|a, b| a.tick() == b.tick())
                .map(|tick| tick[tick.len() - 1].agent.tally)
                .collect()
        };
        Self(notices(script.period).map(|notice| (notice, tallies(notice))))
    }

    /// The tally of each way of noticing at the end of a tick.
    pub fn at(&self, tick: u32) -> impl Iterator<Item = (Notice, Tally)> {
        self.0.iter().map(move |(notice, tallies)| {
            (*notice, tallies[(tick as usize).min(tallies.len() - 1)])
        })
    }

    pub fn table(&self, snapshot: &Snapshot, words: &Words) -> Block {
        let row = |(notice, tally): (Notice, Tally)| {
            let name = match notice {
                Notice::BeforeAction => say!(words, "option-notice-before-action"),
                Notice::Sensors => say!(words, "option-notice-sensors"),
                Notice::Every(_) => say!(words, "option-notice-periodic"),
            };
            let class = if notice == snapshot.agent.policy().notice { "changed" } else { "" };
            let label = Cell::new(name, class).command(patch("notice", name_of(notice)));
            let counts = [tally.wasted.into(), tally.replans.into(), tally.steps]
                .map(|count| Cell::new(words.count(count), class));
            [label].into_iter().chain(counts).collect()
        };
        let head = [
            key!("column-notice"),
            key!("column-wasted"),
            key!("column-replans"),
            key!("column-steps"),
        ]
        .map(|key| say!(words, key));
        Block::Table { head: head.into(), rows: self.at(snapshot.tick()).map(row).collect() }
    }
}
