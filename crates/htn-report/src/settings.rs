//! The settings that change a domain and its search.

use planscope_formats::{Document, Format, Notation, Span, htn};
use planscope_htn::{Call, Domain, Fact, Kind, Network, Options, Problem, Strategy, TypeId, Value};
use planscope_spec::{Error, SettingKind, Settings, list};

/// The prefix of a key that supplies objects to a type, as in `objects.Bush`.
const OBJECTS: &str = "objects.";
/// The key that replaces the tasks to plan.
pub const TASKS: &str = "tasks";

/// Facts past this many have a setting only if a spec names them. The same limit applies to the
/// tasks that have an `order.` setting.
const MAX_FACT_SETTINGS: usize = 200;

/// A world with more facts than this is large, and is not listed whole.
pub const MAX_LISTED_FACTS: usize = 60;

/// Whether the domain has more than [`MAX_LISTED_FACTS`] facts.
pub fn is_large(domain: &Domain) -> bool {
    domain.facts().nth(MAX_LISTED_FACTS).is_some()
}

/// Whether facts get settings without a spec naming them. In a large HDDL domain they do not, as a
/// predicate has a fact for every combination of objects, and nearly all of those are nonsense.
pub fn has_fact_settings(format: Format, domain: &Domain) -> bool {
    format == Format::Htn || !is_large(domain)
}

/// For a search with no figure around it: applies the settings, and returns the search's options. A
/// setting that the search does not read is an error.
pub fn prepare(document: &mut Document, settings: &mut Settings) -> Result<Options, Error> {
    configure(document, settings)?;
    let options = read_options(document.format, settings)?;
    settings.refuse_unread().map(|()| options)
}

/// Applies the `objects.`, `state.`, `order.` and `tasks` settings.
pub fn configure(
    Document { problem, format, root, .. }: &mut Document,
    settings: &mut Settings,
) -> Result<(), Error> {
    supply_objects(problem, settings)?;
    let offered = if has_fact_settings(*format, &problem.domain) { MAX_FACT_SETTINGS } else { 0 };
    set_state(problem, offered, settings)?;
    if *format == Format::Htn && settings.given(TASKS).is_some() {
        problem.network = read_tasks(&problem.domain, settings)?;
        root.network = problem.network.clone();
    }
    order_methods(problem, settings)
}

/// The key and the value of the setting that gives a fact this starting value.
pub fn setting_of(fact: &Fact, value: Value, notation: &Notation) -> (String, String) {
    (format!("state.{}", notation.fact(fact)), notation.value(value))
}

/// The settings that would supply the objects which this problem has been given.
pub fn objects_as_settings(problem: &Problem) -> Vec<(String, String)> {
    let of_one_type = |objects: &[(TypeId, &str)]| {
        let names: Vec<&str> = objects.iter().map(|(_, name)| *name).collect();
        (format!("{OBJECTS}{}", problem.domain[objects[0].0].name), names.join(","))
    };
    problem.supplied_objects().chunk_by(|a, b| a.0 == b.0).map(of_one_type).collect()
}

fn supply_objects(problem: &mut Problem, settings: &mut Settings) -> Result<(), Error> {
    let mut lists = Vec::new();
    for name in settings.under(OBJECTS) {
        let key = format!("{OBJECTS}{name}");
        let Some(id) = Notation::new(&problem.domain).find_type(&name) else {
            let known = problem.domain.types.iter().map(|own| format!("{OBJECTS}{}", own.name));
            return Err(Error::UnknownSetting { key, known: known.collect() });
        };
        lists.push((id, settings.text(&key, "")));
    }
    let (mut objects, mut texts) = (Vec::new(), Vec::new());
    for (id, text) in &lists {
        objects.extend(list(text).into_iter().map(|name| (*id, name)));
        texts.resize(objects.len(), text);
    }
    if !objects.is_empty() {
        *problem = htn::with_objects(problem, &objects).map_err(|(index, mistake)| {
            Error::BadSnippet { text: texts[index].clone(), mistake: mistake.at(Span::default()) }
        })?;
    }
    Ok(())
}

fn read_tasks(domain: &Domain, settings: &mut Settings) -> Result<Network, Error> {
    let call = |text: &str| {
        Notation::new(domain).find_call(text).ok_or_else(|| {
            let known: Vec<&str> = domain.task_refs().map(|task| domain.name_of(task)).collect();
            Error::not_among(TASKS, text, &known)
        })
    };
    let calls: Vec<Call> =
        list(&settings.text(TASKS, "")).into_iter().map(call).collect::<Result<_, _>>()?;
    Ok(Network::in_order(&calls))
}

/// The first `offered` facts have a setting whether or not a spec names them.
fn set_state(problem: &mut Problem, offered: usize, settings: &mut Settings) -> Result<(), Error> {
    let (domain, mut state) = (&problem.domain, problem.start.clone());
    let notation = Notation::new(domain);
    let mut facts: Vec<Fact> = domain.facts().take(offered).collect();
    let named_in_spec =
        settings.under("state.").into_iter().filter_map(|name| notation.find_fact(&name));
    let further: Vec<Fact> = named_in_spec.filter(|fact| !facts.contains(fact)).collect();
    facts.extend(further);
    for fact in facts {
        let key = format!("state.{}", notation.fact(&fact));
        let value = match (domain[fact.variable].kind, state.get(&fact)) {
            (Kind::Number, Value::Number(own)) => {
                let read = |text: &str| {
                    text.parse()
                        .map_err(|_| Error::NotANumber { key: key.clone(), value: text.into() })
                };
                let number = settings.given(&key).map_or(Ok(own), read)?;
                settings.note(&key, &number, SettingKind::Number);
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
        if settings.given(&key).is_none() && (index >= MAX_FACT_SETTINGS || task.methods.len() < 2)
        {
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
        settings.note(&key, &order.join(","), SettingKind::Order);
    }
    Ok(())
}

/// Whether a key gives a fact its starting value, or supplies objects.
pub fn describes_start(key: &str) -> bool {
    key.starts_with("state.") || key.starts_with(OBJECTS)
}

/// Writes a setting that describes the start as a test's `given` would: `Bush { a, b }` for
/// objects, or `ammo = 3` for a fact, with `sign` in place of the `=`. `None` for other settings.
pub fn as_given(key: &str, value: &str, sign: &str) -> Option<String> {
    match key.split_once('.')? {
        ("objects", name) => Some(format!("{name} {{ {} }}", list(value).join(", "))),
        ("state", fact) => Some(format!("{fact} {sign} {value}")),
        _ => None,
    }
}

/// Whether [`prepare`] might read the setting with this key.
pub fn is_search_setting(key: &str) -> bool {
    let mut probe = Settings::default();
    _ = read_options(Format::Htn, &mut probe);
    describes_start(key)
        || key == TASKS
        || key.starts_with("order.")
        || probe.in_force.iter().any(|setting| setting.key == key)
}

/// Reads the search's options. Some of their defaults depend on the format.
pub fn read_options(format: Format, settings: &mut Settings) -> Result<Options, Error> {
    let usual = format.options();
    let strategies = Strategy::ALL.map(|strategy| (strategy.name(), strategy));
    Ok(Options {
        strategy: settings.choice_or("search", &strategies, Strategy::default())?,
        rollback: settings.switch("rollback", true)?,
        interleave: settings.switch("interleave", true)?,
        remember: settings.switch("remember", false)?,
        look_ahead: settings.switch("look-ahead", usual.look_ahead)?,
        skip_seen: settings.switch("skip-seen", usual.skip_seen)?,
        restart: settings.switch("restart", usual.restart)?,
        max_depth: settings.limit("max-depth")?,
        max_steps: settings.limit("max-steps")?.map(Into::into),
        max_nesting: settings.whole("max-nesting", usual.max_nesting, 1..=10_000)?,
        max_memory: planscope_spec::PAGE_MEMORY,
    })
}
