//! The skirmish, and the domain that advises on it.

use std::rc::Rc;

use planscope_agents::Adviser;
use planscope_figure::Setup;
use planscope_games::{Look, Skirmish};
use planscope_htn::{Problem, TaskId};
use planscope_htn_runs::LoadedProblem;
use planscope_mcts_report::Situation;
use planscope_spec::Error;

/// Reads the domain, the task that the setting `decide` names, an adviser whose tactics are that
/// task's methods, and the fight that the settings describe.
pub(crate) fn read(
    setup: &mut Setup,
) -> Result<(LoadedProblem, TaskId, Rc<Adviser>, Skirmish), Error> {
    let loaded = LoadedProblem::load(setup)?;
    let tasks = (0..).map(TaskId).zip(&loaded.problem.domain.tasks);
    let (ids, names): (Vec<TaskId>, Vec<&str>) = tasks
        .filter(|(_, task)| task.parameters.is_empty())
        .map(|(id, task)| (id, task.name.as_str()))
        .unzip();
    ids.first().ok_or(Error::NoDomain)?;
    let task = ids[setup.settings.pick("decide", &names, 0)?];
    let situation = Situation::read(setup.settings, None)?;
    let Look::Skirmish(fight) = situation.position.look() else {
        return Err(Error::not_among("game", situation.game.name(), &["skirmish"]));
    };
    let adviser = Adviser::new(Problem::clone(&loaded.problem), task);
    Ok((loaded, task, adviser, fight))
}
