//! Turns a search that ran in a game into a state or a link that repeats it without the game.

use std::{collections::BTreeMap, rc::Rc};

use planscope_formats::Notation;
use planscope_htn::{Answers, Search, State};
use planscope_spec::{Error, Spec};

use crate::settings::{TASKS, objects_as_settings, setting_of};

/// The state that a search began from, with the game's answers stored in it like any other facts.
pub fn without_game(search: &Search) -> State {
    let mut state = search.state_after(0);
    state.answered_by(None);
    for (fact, value) in search.state().answers().into_iter().flat_map(Answers::given) {
        state.set(fact, value);
    }
    state.at_version_zero()
}

/// The query of a playground link that repeats a search.
///
/// The search's problem must have the starting state that `source` declares. `settings` are those
/// that chose its options, and `has_other_tasks` says that it planned something other than the
/// tasks in `source`.
pub fn link_to_search(
    search: &Search,
    source: &Rc<str>,
    mut settings: BTreeMap<String, String>,
    has_other_tasks: bool,
) -> Result<String, Error> {
    let (problem, state) = (search.problem(), without_game(search));
    let notation = Notation::new(&problem.domain);
    settings.extend(objects_as_settings(problem));
    let changed = state.differences(&problem.start);
    settings.extend(changed.map(|fact| setting_of(&fact, state.get(&fact), &notation)));
    if has_other_tasks {
        let tasks = search.subtasks(None).into_iter().map(|node| notation.call(&search.call(node)));
        settings.insert(TASKS.into(), tasks.collect::<Vec<_>>().join(","));
    }
    Spec { settings, ..playground_with(source) }.link()
}

/// The playground, open at this domain.
pub(crate) fn playground_with(source: &Rc<str>) -> Spec {
    Spec { scenario: "playground".into(), source: Some(Rc::clone(source)), ..Spec::default() }
}
