//! What a toy's caption says. It is for a reader who knows no terms yet.

use planscope_agents::{Course, Event, Reason};
use planscope_words::{capitalised, key, say};

use super::Errand;

impl Errand {
    pub(super) fn caption(&self) -> String {
        let (snapshot, phrases) = (self.episode.snapshot(), self.episode.phrases());
        let (words, who, course) = (phrases.words, self.who(), snapshot.agent.course.as_ref());
        match (&snapshot.event, course) {
            (Some(Event::Disturbed(changes)), _) if !changes.is_empty() => {
                say!(words, "errand-disturbed", changes = phrases.changes(changes))
            }
            (Some(Event::Noticed(flaw)), _) => {
                let (task, needs) =
                    (phrases.notation.call(&flaw.call), phrases.needs(Some(&flaw.check)));
                say!(words, "errand-noticed", task = task, needs = needs)
            }
            (Some(Event::Kept | Event::Disturbed(_)), _) => say!(words, "errand-kept", who = who),
            (Some(Event::Planned { reason, .. }), Some(course)) => {
                let message = match reason {
                    Reason::Afresh => key!("errand-planned"),
                    Reason::TakeOver => key!("errand-better"),
                    _ => key!("errand-replanned"),
                };
                let plan = words.sequence(course.calls().map(|call| phrases.notation.call(call)));
                say!(words, message, who = who, plan = plan)
            }
            (Some(Event::Acted { call, .. }), Some(course)) => {
                self.doing(&phrases.notation.call(call), course)
            }
            (None, _) => say!(words, "episode-start"),
            _ => {
                let reasons =
                    words.list(self.thought.iter().flat_map(|(_, thought)| thought.reasons()));
                say!(words, "errand-stuck", who = who, reasons = reasons)
            }
        }
    }

    fn who(&self) -> String {
        let (scene, state) =
            (self.episode.scene.as_ref(), &self.episode.snapshot().agent.world.state);
        let label = scene.map(|scene| scene.scene.name_of_agent(&scene.world(state, None)));
        capitalised(&self.episode.words.name(label.unwrap_or_default()))
    }

    /// The caption for a tick of an action. If the reader's change to the world led to this plan,
    /// the caption of its first action names that change.
    fn doing(&self, task: &str, course: &Course) -> String {
        let (episode, phrases) = (&self.episode, self.episode.phrases());
        let number = course.cursor + usize::from(!episode.snapshot().finishes_an_action());
        let earlier = &episode.snapshots[..episode.cursor];
        let planned =
            earlier.iter().rfind(|snapshot| matches!(snapshot.event, Some(Event::Planned { .. })));
        let of_that_tick = earlier
            .iter()
            .rev()
            .filter(|snapshot| planned.is_some_and(|planned| planned.tick() == snapshot.tick()));
        let mut causes = of_that_tick.filter_map(|snapshot| match &snapshot.event {
            Some(Event::Disturbed(changes)) if number == 1 && !changes.is_empty() => {
                Some(phrases.changes(changes))
            }
            _ => None,
        });
        match causes.next() {
            Some(changes) => {
                say!(phrases.words, "errand-doing-instead", changes = changes, task = task)
            }
            None => say!(
                phrases.words,
                "errand-doing",
                who = self.who(),
                number = number,
                count = course.calls().count(),
                task = task
            ),
        }
    }
}
