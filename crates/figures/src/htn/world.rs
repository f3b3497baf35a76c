//! A run's domain, and the settings that change it and its search.

use std::rc::Rc;

use planscope_formats::{Notation, Spans};
use planscope_htn::{Kind, Options, Problem, Strategy, Value};

use crate::{
    Error, Settings,
    run::Setup,
    settings::{KnobKind, list},
};

/// What a page may spend on one search.
const PAGE_MEMORY: u64 = 512 << 20;
/// Facts past this many have a setting only if a spec names them.
const MAX_FACT_KNOBS: usize = 200;
const MAX_FACTS_SEARCHED: usize = 100_000;

#[derive(Clone)]
pub(crate) struct World {
    pub problem: Rc<Problem>,
    pub source: Rc<str>,
    pub spans: Spans,
}

impl World {
    pub fn load(setup: &mut Setup) -> Result<Self, Error> {
        let (file, source) = match (&setup.spec.source, &setup.entry.domain) {
            (Some(source), _) => (None, source),
            (None, Some(file)) => {
                (Some(file.as_str()), setup.files.get(&format!("scenarios/{file}"))?)
            }
            (None, None) => return Err(Error::NoDomain),
        };
        let mut document = planscope_formats::htn::read(source)
            .map_err(|mistakes| Error::bad_domain(file, source, mistakes))?;
        configure(&mut document.problem, setup.settings)?;
        Ok(Self {
            problem: Rc::new(document.problem),
            source: Rc::clone(source),
            spans: document.spans,
        })
    }
}

/// For a search with no figure around it: applies the settings, all of which must be its own.
pub fn prepare(problem: &mut Problem, settings: &mut Settings) -> Result<Options, Error> {
    configure(problem, settings)?;
    let options = read_options(settings)?;
    settings.refuse_unread().map(|()| options)
}

/// Applies the `state.` and `order.` settings.
fn configure(problem: &mut Problem, settings: &mut Settings) -> Result<(), Error> {
    set_state(problem, settings)?;
    order_methods(problem, settings)
}

fn set_state(problem: &mut Problem, settings: &mut Settings) -> Result<(), Error> {
    let (domain, mut state) = (&problem.domain, problem.start.clone());
    let notation = Notation::new(domain);
    let mut wanted = settings.under("state.").len();
    for (index, fact) in domain.facts().take(MAX_FACTS_SEARCHED).enumerate() {
        if index >= MAX_FACT_KNOBS && wanted == 0 {
            break;
        }
        let key = format!("state.{}", notation.fact(&fact));
        match settings.given(&key) {
            Some(_) => wanted -= 1,
            None if index >= MAX_FACT_KNOBS => continue,
            None => {}
        }
        let value = match (domain[fact.variable].kind, state.get(&fact)) {
            (Kind::Number, Value::Number(own)) => {
                let read = |text: &str| {
                    text.parse()
                        .map_err(|_| Error::NotANumber { key: key.clone(), value: text.into() })
                };
                let number = settings.given(&key).map_or(Ok(own), read)?;
                settings.note(&key, &number, KnobKind::Number);
                Value::Number(number)
            }
            (kind, Value::Object(own)) => {
                let objects = domain.objects_of(kind);
                let names: Vec<&str> =
                    objects.iter().map(|&object| domain[object].as_str()).collect();
                let default = objects.iter().position(|&object| object == own).unwrap_or(0);
                Value::Object(objects[settings.pick(&key, &names, default)?])
            }
            (_, own) => Value::Bool(settings.switch(&key, own == Value::Bool(true))?),
        };
        state.set(fact, value);
    }
    problem.start = state.at_version_zero();
    Ok(())
}

fn order_methods(problem: &mut Problem, settings: &mut Settings) -> Result<(), Error> {
    let domain = &mut problem.domain;
    for (index, task) in domain.tasks.iter_mut().enumerate() {
        let key = format!("order.{}", task.name);
        if settings.given(&key).is_none() && (index >= MAX_FACT_KNOBS || task.methods.len() < 2) {
            continue;
        }
        let name = |id: &planscope_htn::MethodId| domain.methods[id.0 as usize].name.as_str();
        let names: Vec<&str> = task.methods.iter().map(name).collect();
        if let Some(given) = settings.given(&key) {
            let mut order = Vec::new();
            for wanted in list(given) {
                let found = task.methods.iter().find(|id| name(id) == wanted);
                let &method = found.ok_or_else(|| Error::not_among(&key, wanted, &names))?;
                if !order.contains(&method) {
                    order.push(method);
                }
            }
            task.methods = order;
        }
        let order: Vec<&str> = task.methods.iter().map(name).collect();
        settings.note(
            &key,
            &order.join(","),
            KnobKind::Order(names.into_iter().map(Into::into).collect()),
        );
    }
    Ok(())
}

pub fn read_options(settings: &mut Settings) -> Result<Options, Error> {
    let names = Strategy::ALL.map(Strategy::name);
    let default = Strategy::ALL.iter().position(|&strategy| strategy == Strategy::default());
    Ok(Options {
        strategy: Strategy::ALL[settings.pick("search", &names, default.unwrap_or(0))?],
        rollback: settings.switch("rollback", true)?,
        interleave: settings.switch("interleave", true)?,
        remember: settings.switch("remember", false)?,
        max_depth: settings.limit("max-depth")?,
        max_steps: settings.limit("max-steps")?.map(Into::into),
        max_nesting: settings.whole("max-nesting", Options::default().max_nesting, 1..=10_000)?,
        max_memory: PAGE_MEMORY,
    })
}
