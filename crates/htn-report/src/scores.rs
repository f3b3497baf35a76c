//! The scores of a method that has a preference, at the step that chooses one of its bindings.

use planscope_htn::{Check, Event, MethodId, NodeId, Preference, Ranking, Scored, Search};
use planscope_words::say;

use crate::phrases::Phrases;

/// What a method's bindings scored.
pub struct Scores<'a> {
    pub method: MethodId,
    pub ranking: &'a Ranking,
    node: NodeId,
    search: &'a Search,
}

impl<'a> Scores<'a> {
    /// `None` unless the event chose a method that has a preference. The event must be the search's
    /// latest.
    pub fn of(search: &'a Search, event: &Event) -> Option<Self> {
        let &Event::Choose { node, method, .. } = event else { return None };
        Some(Self { method, ranking: search.ranking(node)?, node, search })
    }

    /// The binding that was chosen, and then those that are left to try.
    pub fn chosen_and_rest(&self) -> &'a [Scored] {
        &self.ranking.scored()[self.ranking.place()..]
    }

    /// The bindings whose scores a trace lists at this step: all of them when the best is chosen,
    /// and only the chosen one when the search comes back for another.
    pub(crate) fn for_trace(&self) -> &'a [Scored] {
        if self.ranking.place() == 0 { self.ranking.scored() } else { &self.chosen_and_rest()[..1] }
    }

    /// The score's expression for one binding, with the facts that it read.
    pub(crate) fn check(&self, scored: &Scored) -> Option<Check> {
        let (_, score) = self.search.problem().domain[self.method].preference()?;
        let locals = [&self.search.call(self.node).args[..], &scored.bound].concat();
        Some(score.check(self.search.state(), &locals))
    }

    /// Why this binding was chosen: "It has the lowest score: far(b) is 2, against 5 and 9."
    pub(crate) fn sentence(&self, phrases: &Phrases) -> Option<String> {
        let (preference, _) = phrases.domain[self.method].preference()?;
        let (words, (chosen, rest)) = (phrases.words, self.chosen_and_rest().split_first()?);
        let number = |scored: &Scored| words.number(&scored.score.to_string());
        Some(say!(
            words,
            "htn-preferred",
            rivals = rest.len(),
            least = preference == Preference::Least,
            measure = phrases.notation.quantity(&self.check(chosen)?.clause),
            score = number(chosen),
            others = words.list(rest.iter().map(number))
        ))
    }
}
