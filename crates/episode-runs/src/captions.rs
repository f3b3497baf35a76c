//! What each moment of an episode says, in its caption and over the agent's head.

use planscope_agents::{Course, Event, Progress, Reason};
use planscope_htn::Outcome;
use planscope_htn_report::Phrases;
use planscope_scene::Mood;
use planscope_words::say;

use crate::{
    recording::{Snapshot, name_of},
    speech::Speech,
    walking::Activity,
};

impl Snapshot {
    pub fn caption(&self, phrases: &Phrases) -> String {
        let (words, agent) = (phrases.words, &self.agent);
        let name = |call| phrases.notation.call(call);
        let Some(event) = &self.event else {
            return self
                .fault
                .map_or_else(|| say!(words, "episode-start"), |fault| phrases.fault(fault));
        };
        let notice = name_of(agent.policy().notice);
        match event {
            Event::Disturbed(changes) => say!(
                words,
                "episode-disturbed",
                count = changes.len(),
                changes = phrases.changes(changes)
            ),
            Event::Kept => say!(words, "episode-kept", notice = notice),
            Event::Noticed(flaw) => {
                let leaked = agent.belief != agent.world.state;
                say!(
                    words,
                    "episode-noticed",
                    notice = notice,
                    task = name(&flaw.call),
                    needs = phrases.needs(Some(&flaw.check)),
                    leaked = leaked
                )
            }
            Event::Planned { reason, search } => {
                let why = match reason {
                    Reason::Afresh => say!(words, "planned-afresh"),
                    Reason::Replan => say!(words, "planned-again"),
                    Reason::HandUp(task) => say!(words, "planned-hand-up", task = name(task)),
                    Reason::Compensate(task) => {
                        say!(words, "planned-compensation", task = name(task))
                    }
                    Reason::TakeOver => say!(words, "planned-takeover"),
                };
                let plan: Vec<String> =
                    agent.course.iter().flat_map(Course::calls).map(name).collect();
                match search.result() {
                    Some(Ok(Outcome::Limit(limit))) => {
                        say!(words, "episode-limit", why = why, limit = phrases.limit(*limit))
                    }
                    Some(Err(fault)) => phrases.fault(*fault),
                    _ if agent.course.is_none() => say!(words, "episode-no-plan", why = why),
                    _ => say!(
                        words,
                        "episode-planned",
                        why = why,
                        count = plan.len(),
                        plan = words.sequence(plan),
                        leak = agent.policy().leak
                    ),
                }
            }
            Event::Acted { call, progress, wasted } => {
                let task = name(call);
                match progress {
                    Progress::Working { done, of } => say!(
                        words,
                        "episode-working",
                        task = task,
                        done = *done,
                        of = *of,
                        wasted = *wasted
                    ),
                    Progress::Finished(changes) => say!(
                        words,
                        "episode-finished",
                        task = task,
                        count = changes.len(),
                        changes = phrases.changes(changes),
                        wasted = *wasted
                    ),
                    Progress::Failed(check) => say!(
                        words,
                        "episode-failed",
                        task = task,
                        needs = phrases.needs(Some(check))
                    ),
                    Progress::Mishap(changes) => say!(
                        words,
                        "episode-mishap",
                        task = task,
                        changes = phrases.changes(changes)
                    ),
                }
            }
            Event::Idled => say!(
                words,
                "episode-idle",
                planned = agent.course.is_some(),
                leaked = agent.belief != agent.world.state
            ),
        }
    }

    pub fn activity(&self) -> Activity<'_> {
        let agent = &self.agent;
        let mood = match &self.event {
            Some(Event::Acted { call, progress, .. }) => return Activity::acting(call, progress),
            Some(Event::Noticed(_)) => Mood::Surprised,
            Some(Event::Planned { .. }) => Mood::Thinking,
            Some(Event::Idled) if agent.course.is_none() => Mood::Stuck,
            _ => Mood::Calm,
        };
        let done = agent.course.as_ref().map_or(0, |course| course.ticks);
        let call = agent.next_action().filter(|_| done > 0);
        Activity {
            call,
            ticks: call.map(|call| (done, agent.world.duration(call))),
            is_tick: false,
            mood,
        }
    }

    pub fn speech(&self, phrases: &Phrases) -> Speech {
        let (words, name) = (phrases.words, |call| phrases.notation.call(call));
        let (text, class) = match &self.event {
            Some(Event::Acted { call, progress, wasted }) => {
                let has_failed = matches!(progress, Progress::Failed(_) | Progress::Mishap(_));
                let sign = if has_failed { "✕ " } else { "" };
                (format!("{sign}{}", name(call)), if *wasted { "wasted" } else { "" })
            }
            Some(Event::Noticed(_)) => (say!(words, "speech-noticed"), "wasted"),
            Some(Event::Planned { .. }) => (say!(words, "speech-planning"), "quiet"),
            Some(Event::Idled) => (say!(words, "speech-idle"), "quiet"),
            _ => (self.activity().call.map(name).unwrap_or_default(), ""),
        };
        Speech { text, class }
    }

    /// Which line of the tick loop's pseudocode this moment belongs to, counted from 0.
    pub fn line(&self) -> Option<usize> {
        Some(match self.event.as_ref()? {
            Event::Disturbed(_) => 0,
            Event::Kept => 1,
            Event::Noticed(_) => 2,
            Event::Planned { reason: Reason::TakeOver, .. } => 3,
            Event::Planned { reason: Reason::Afresh, .. } | Event::Idled => 4,
            Event::Acted { progress: Progress::Working { .. } | Progress::Finished(_), .. } => 5,
            Event::Acted { .. } => 6,
            Event::Planned { .. } => 7,
        })
    }
}
