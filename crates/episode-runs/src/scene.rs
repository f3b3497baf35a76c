//! A scene whose questions are about one domain's facts.

use std::rc::Rc;

use planscope_agents::Operator;
use planscope_figure::Setup;
use planscope_htn::{Call, Domain, Expr, Kind, Problem, State, TaskId, TaskRef, Value};
use planscope_scene::{Answer, OperatorEntry, Question, Scene, Sort, World};
use planscope_spec::{Error, address::names_a_file, offered};

use crate::snippets::{effects, expression, position};

pub struct DomainScene {
    pub scene: Scene,
    problem: Rc<Problem>,
    /// One for each of the scene's questions.
    expressions: Vec<Expr>,
    /// One for each of the domain's actions.
    pub operators: Vec<Operator>,
}

impl DomainScene {
    /// `None` if the run has no scene.
    pub fn load(setup: &Setup, problem: &Rc<Problem>) -> Result<Option<Self>, Error> {
        let Some(path) = &setup.entry.scene else {
            return Ok(None);
        };
        let (scene, domain) = (Scene::load(path, setup.resources)?, &problem.domain);
        for action in scene.actions() {
            position("action", action, domain.actions.iter().map(|action| &action.name))?;
        }
        for input in scene.inputs() {
            effects(&input.sets, domain)?;
        }
        let read = |Question { text, sort }: &Question| {
            let kind = match sort {
                Sort::Truth => Some(Kind::Bool),
                Sort::Count => Some(Kind::Number),
                Sort::Place => None,
            };
            expression(text, domain, kind)
        };
        let operators = domain.actions.iter().map(|action| {
            scene
                .operator(&action.name)
                .map_or(Ok(Operator::default()), |entry| operator(entry, domain))
        });
        Ok(Some(Self {
            expressions: scene.questions().iter().map(read).collect::<Result<_, _>>()?,
            operators: operators.collect::<Result<_, _>>()?,
            problem: Rc::clone(problem),
            scene,
        }))
    }

    /// As [`Self::load`], but fails if there is no scene. It is for the kinds of run that need one.
    pub fn require(setup: &Setup, problem: &Rc<Problem>) -> Result<Self, Error> {
        Self::load(setup, problem)?.ok_or_else(|| Self::lacking(setup))
    }

    /// The error for a run that needs a scene and has none. A shipped scenario lacks its scene only
    /// if the spec has replaced its domain, so the error then blames `source`.
    pub fn lacking(setup: &Setup) -> Error {
        if names_a_file(&setup.spec.scenario) {
            let reason = format!("a run of the kind `{}` needs a `scene`", setup.entry.kind);
            return Error::BadJson { file: setup.spec.scenario.clone(), reason };
        }
        Error::UnknownSetting { key: "source".into(), known: offered(&setup.settings.in_force) }
    }

    pub fn domain(&self) -> &Domain {
        &self.problem.domain
    }

    /// The scene's view of a state, in which this action is being done.
    pub fn world<'a>(&'a self, state: &'a State, doing: Option<&Call>) -> World<'a> {
        let answer = |index: usize| {
            Some(match self.expressions[index].value(state, &[]).ok()? {
                Value::Bool(truth) => Answer::Truth(truth),
                Value::Number(number) => Answer::Count(number.to_f64().ceil() as usize),
                Value::Object(object) => Answer::Place(self.domain()[object].clone()),
            })
        };
        World {
            answer: Box::new(answer),
            action: doing.map(|call| self.domain().name_of(call.task)),
        }
    }
}

fn operator(entry: &OperatorEntry, domain: &Domain) -> Result<Operator, Error> {
    let mishap = |(when, sets): &(String, String)| {
        Ok((expression(when, domain, Some(Kind::Bool))?, effects(sets, domain)?))
    };
    let task = |name: &String| {
        let plain = domain.tasks.iter().filter(|task| task.parameters.is_empty());
        position("compensation", name, plain.map(|task| &task.name))?;
        let index = position("compensation", name, domain.tasks.iter().map(|task| &task.name))?;
        Ok(Call { task: TaskRef::Compound(TaskId(index as u32)), args: Vec::new() })
    };
    Ok(Operator {
        ticks: entry.ticks,
        instant: false,
        mishap: entry.mishap.as_ref().map(mishap).transpose()?,
        compensation: entry.compensation.as_ref().map(task).transpose()?,
    })
}
