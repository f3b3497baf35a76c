//! What this run offers besides its drawing: panels, controls and so on.

use std::rc::Rc;

use planscope_boards::rollout_time;
use planscope_draw::Button;
use planscope_figure::{
    Block, Control, Decision, Export, OwnControls, Pace, PanelOffer, Panels, Prediction, Run,
    RunTrace, Stage, Widget, panel,
};
use planscope_games::write_moves;
use planscope_mcts::{Event, NodeId};
use planscope_mcts_report::{MctsEvent, MctsResult, MctsTrace, Moment, Phase};
use planscope_spec::{MAX_TRACE_EVENTS, step_patch};
use planscope_words::{Key, key, say};

use super::Searching;
use crate::{panels, tree::CLIMB_TIME, whole};

impl Panels for Searching {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![
            panel!("scores", |stage| self.scores(stage)),
            panel!("algorithm", |_| vec![panels::algorithm(&self.moment())]),
            panel!("moves", |stage| vec![panels::moves(
                &self.moment(),
                &self.exact,
                self.has_drawing,
                self.selected(stage)
            )]),
            panel!("visits", |stage| vec![panels::chart(
                &self.moment(),
                &self.thinking.samples,
                false,
                stage.size
            )]),
            panel!("means", |stage| vec![panels::chart(
                &self.moment(),
                &self.thinking.samples,
                true,
                stage.size
            )]),
            panel!("node", |stage| {
                let moment = self.moment();
                let node = self.selected(stage).or(moment.node()).unwrap_or(NodeId::ROOT);
                vec![panels::node_table(&moment, node)]
            }),
            panel!("holds", |_| vec![panels::holdings(&self.moment(), self.thinking.budget())]),
            panel!("record", |stage| {
                let moves: Vec<String> = self.situation.moves.chunks(1).map(write_moves).collect();
                panels::debug_record(&self.moment(), self.situation.game, &moves.join(", "), stage)
            }),
        ]
    }
}

impl OwnControls for Searching {
    fn control(&self, key: &str, stage: Stage) -> Option<Vec<Control>> {
        Some(match key {
            "phases" => vec![self.phases()],
            "game-buttons" => vec![self.game_buttons(true)],
            "take-back" => vec![self.game_buttons(false)],
            "navigation" if stage.view("tree") == Some("whole") => {
                vec![whole::navigation(&self.moment(), self.selected(stage), stage)]
            }
            "navigation" => Vec::new(),
            _ => return None,
        })
    }

    fn resolve(&self, key: &str, value: &str, stage: Stage) -> Option<String> {
        self.change_from_now_on(key, value, stage)
    }
}

impl Prediction for Searching {
    fn decision(&self) -> Option<Decision> {
        self.question(&self.next_selection()?)
    }
}

impl Pace for Searching {
    fn position(&self) -> Option<String> {
        let begun = self.moment().phase().is_some_and(|phase| phase != Phase::Backpropagation);
        let is_a_game = self.counts_games && self.situation.position.players() > 1;
        Some(say!(
            self.words,
            if is_a_game { key!("position-game") } else { key!("position-round") },
            round = self.iterations() + usize::from(begun),
            last = self.thinking.ends.len()
        ))
    }

    fn strides(&self) -> Vec<Button> {
        let button = |(count, label, name): (usize, Key, Key)| {
            let end = self.thinking.ends.get(self.iterations() + count - 1);
            let command = end.map_or("step=end".into(), |&step| step_patch(step.into()));
            Button::new(
                say!(self.words, label),
                if self.cursor < self.last_step() { command } else { String::new() },
            )
            .named(say!(self.words, name))
        };
        let strides = [
            (1, key!("stride-round"), key!("stride-round-name")),
            (100, key!("stride-hundred"), key!("stride-hundred-name")),
        ];
        strides.into_iter().filter(|_| self.grain == 0).map(button).collect()
    }

    fn pause(&self) -> u32 {
        match self.thinking.timeline.event() {
            _ if self.grain > 0 => 600,
            Some(Event::Simulate { moves, .. }) => 1100 + rollout_time(moves.len()),
            Some(Event::Backpropagate { .. }) => 1100 + 2 * CLIMB_TIME,
            _ => 1100,
        }
    }
}

impl Export for Searching {
    fn trace(&self) -> Box<dyn RunTrace> {
        let (timeline, root) =
            (&self.thinking.timeline, self.situation.simulated(&self.situation.position));
        let mut search = timeline.at(0);
        let next = || {
            search.step().and_then(|event| {
                MctsEvent::of(&Moment::new(
                    search.as_ref(),
                    Some(&event),
                    Rc::clone(&root),
                    &self.words,
                ))
            })
        };
        let events = std::iter::from_fn(next).take(MAX_TRACE_EVENTS).collect();
        let ended = timeline.scout().as_ref();
        let result = MctsResult::of(&Moment {
            record: self.thinking.record(ended),
            ..Moment::new(ended, None, root, &self.words)
        });
        Box::new(MctsTrace { steps: timeline.last_step(), events, result })
    }
}

impl Searching {
    /// The panel of scores. They would give away an open prediction, so it then shows only the
    /// numbers that they are worked out from.
    fn scores(&self, stage: Stage) -> Vec<Block> {
        let is_asking = stage.is_predicting() && stage.view("verdict").is_none();
        match is_asking.then(|| self.next_selection()).flatten() {
            Some(selection) => self.clues(&selection),
            None => vec![panels::scores(&self.moment(), stage.size)],
        }
    }

    /// The first step of a phase in the iteration on show.
    fn phase_step(&self, phase: Phase) -> Option<u64> {
        let (timeline, ends) = (&self.thinking.timeline, &self.thinking.ends);
        let index = ends
            .partition_point(|&end| u64::from(end) < timeline.cursor())
            .min(ends.len().checked_sub(1)?);
        let (start, end) = (
            index.checked_sub(1).map_or(0, |earlier| u64::from(ends[earlier])),
            u64::from(ends[index]),
        );
        // An iteration ends with simulation and backpropagation. Just before, it may have expanded.
        Some(match phase {
            Phase::Selection => start + 1,
            Phase::Expansion => end.saturating_sub(2).max(start + 1),
            Phase::Simulation => end - 1,
            Phase::Backpropagation => end,
        })
    }

    fn phases(&self) -> Control {
        let current = self.moment().phase();
        let button = |(phase, name): (Phase, Key)| {
            let command = self.phase_step(phase).filter(|_| self.grain == 0).map(step_patch);
            Button::new(say!(self.words, name), command.unwrap_or_default())
                .pressed(current == Some(phase))
        };
        let phases = [
            (Phase::Selection, key!("phase-select")),
            (Phase::Expansion, key!("phase-expand")),
            (Phase::Simulation, key!("phase-simulate")),
            (Phase::Backpropagation, key!("phase-back-up")),
        ];
        Control { label: String::new(), widget: Widget::Buttons(phases.map(button).into()) }
    }
}
