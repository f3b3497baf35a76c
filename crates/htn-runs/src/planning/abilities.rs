//! What this run offers besides its drawing: panels, controls and so on.

use planscope_draw::Button;
use planscope_figure::{
    Block, Control, Decision, Export, OwnControls, Pace, PanelOffer, PanelRole, Panels, Prediction,
    Replay, Run, RunTrace, SourceLine, Stage, Widget, panel,
};
use planscope_htn::Outcome;
use planscope_htn_report::{HtnEvent, HtnResult, HtnTrace, Moment, Phrases, TraceRoom};
use planscope_spec::{patch, step_patch};
use planscope_words::say;

use super::Planning;
use crate::{
    debugger::{STRIDES, Stride, destination},
    decision, panels,
    replay::HtnReplay,
    state,
};

impl Panels for Planning {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![
            panel!("state", |stage| {
                let typed = stage.view("facts").unwrap_or_default();
                state::state_panel(&self.moment(), &self.loaded.problem.start, typed)
            }),
            panel!("plan", |_| self.plan_panel()).with_role(PanelRole::Result),
            panel!("methods", |stage| vec![self.method_chips(stage)]),
            panel!("algorithm", |_| vec![panels::algorithm(&self.moment())]),
            panel!("source", |_| vec![self.loaded.excerpt(self.declaration(), &self.words)]),
            panel!("why", |stage| self.why(stage)).with_role(PanelRole::Explanation),
            panel!("work", |_| vec![self.work_table()]),
        ]
    }

    fn remedies(&self) -> Vec<Block> {
        let phrases = Phrases::new(&self.loaded.problem.domain, &self.words);
        self.at_end().map(|end| end.repairs(&phrases)).unwrap_or_default()
    }
}

impl OwnControls for Planning {
    fn control(&self, key: &str, stage: Stage) -> Option<Vec<Control>> {
        let button = |(stride, name, label)| {
            let command = if self.timeline.cursor() < self.last_step() || stride == Stride::Continue
            {
                patch("run", name)
            } else {
                String::new()
            };
            Button::new(say!(self.words, label), command)
        };
        let stops = stage.view("failures") == Some("true");
        let buttons = match key {
            "debugger" => STRIDES.map(button).into(),
            "view.failures" => vec![
                Button::new(
                    say!(self.words, "setting-view-failures"),
                    patch(key, &(!stops).to_string()),
                )
                .pressed(stops),
            ],
            _ => return None,
        };
        Some(vec![Control { label: String::new(), widget: Widget::Buttons(buttons) }])
    }

    fn resolve(&self, key: &str, value: &str, stage: Stage) -> Option<String> {
        let (stride, ..) =
            STRIDES.into_iter().find(|(_, name, _)| key == "run" && *name == value)?;
        // From the last frame, the search is run again from its start.
        let (from, event) = match self.at_end() {
            Some(_) => (self.timeline.at(0), None),
            None => (self.timeline.shown().clone(), self.timeline.event()),
        };
        Some(step_patch(destination(stride, from, event, stage)))
    }
}

impl Prediction for Planning {
    fn decision(&self) -> Option<Decision> {
        decision::at(&self.moment())
    }
}

impl SourceLine for Planning {
    fn line(&self) -> Option<usize> {
        Some(self.declaration()?.position(&self.loaded.source).line)
    }
}

impl Pace for Planning {
    fn landmarks(&self) -> Vec<(u64, &'static str)> {
        self.history().map(|history| history.landmarks.clone()).unwrap_or_default()
    }
}

impl Export for Planning {
    fn plan_text(&self) -> Option<Result<String, String>> {
        let ended = self.timeline.scout();
        if let (Some(hddl), Ok(Outcome::Plan(plan))) = (self.loaded.hddl, ended.result()?) {
            return Some(Ok((hddl.write_plan)(
                &self.loaded.problem.domain,
                &self.loaded.root,
                plan,
            )));
        }
        let HtnResult { actions, summary, .. } = HtnResult::without_tree(ended, None, &self.words)?;
        Some(if actions.is_empty() { Err(summary) } else { Ok(actions.join("\n") + "\n") })
    }

    fn trace(&self) -> Box<dyn RunTrace> {
        let (mut search, mut room) = (self.timeline.at(0), TraceRoom::default());
        let next = || {
            HtnReplay::step(&mut search)
                .filter(|event| room.admits(event))
                .and_then(|event| HtnEvent::of(&Moment::new(&search, Some(&event), &self.words)))
        };
        let events = std::iter::from_fn(next).collect();
        let diagnosis = self.hindsight.as_ref().and_then(|end| end.diagnosis.as_ref());
        Box::new(HtnTrace {
            steps: self.last_step(),
            events,
            result: HtnResult::of(self.timeline.scout(), diagnosis, &self.words),
        })
    }
}

impl Planning {
    fn plan_panel(&self) -> Vec<Block> {
        let (moment, heading) = (self.moment(), say!(self.words, "task-stack"));
        vec![panels::plan_chips(&moment), Block::Heading(heading), panels::stack_chips(&moment)]
    }

    fn work_table(&self) -> Block {
        let (search, words) = (self.moment().search, &self.words);
        Block::pairs([
            (say!(words, "work-steps"), words.count(self.timeline.cursor())),
            (say!(words, "work-total"), words.count(self.timeline.last_step())),
            (say!(words, "work-actions"), words.count(search.plan_so_far().len() as u64)),
            (say!(words, "work-cost"), search.cost_so_far().to_string()),
        ])
    }

    fn why(&self, stage: Stage) -> Vec<Block> {
        if let Some(sentences) = self.items(stage).1 {
            return sentences.into_iter().map(Block::Line).collect();
        }
        let phrases = Phrases::new(&self.loaded.problem.domain, &self.words);
        let failure = self.at_end().and_then(|end| end.failure(&phrases));
        failure.unwrap_or_else(|| vec![Block::Line(say!(self.words, "why-hint"))])
    }
}
