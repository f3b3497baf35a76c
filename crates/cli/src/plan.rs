//! `planscope plan`

use std::{io::Write, rc::Rc, time::Duration};

use anyhow::{Result, anyhow, bail};
use planscope_formats::{Document, ipc};
use planscope_htn::{Options, Outcome, Search};
use planscope_htn_report::{HtnEvent, HtnOutcome, HtnResult, Moment};
use planscope_spec::MAX_TRACE_EVENTS;
use planscope_words::Words;

use crate::{
    Exit,
    progress::Progress,
    source::{Files, Sources},
};

const STEPS_PER_LOOK_AT_CLOCK: u64 = 8;

/// What to plan, and how.
#[derive(clap::Args)]
pub struct Job {
    #[command(flatten)]
    pub files: Files,
    /// first-method, backtrack (the default) or cheapest.
    #[arg(long, value_name = "NAME")]
    search: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// The planning competition's format. Everything else goes to standard error.
    Ipc,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    job: Job,
    /// Give up after this long.
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    timeout: Option<Duration>,
    /// Show each step of the search.
    #[arg(long)]
    trace: bool,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Any setting of an HTN figure, such as state.ammo=0 or look-ahead=false. May repeat.
    #[arg(long, value_name = "NAME=VALUE", value_parser = crate::assignment)]
    set: Vec<(String, String)>,
}

impl Job {
    pub fn prepare(&self, sets: &[(String, String)], words: &Words) -> Result<(Document, Options)> {
        self.prepare_from(&self.files.open()?, sets, words)
    }

    pub fn prepare_from(
        &self,
        sources: &Sources,
        sets: &[(String, String)],
        words: &Words,
    ) -> Result<(Document, Options)> {
        let mut document = sources.read(words)?;
        let options = planscope_htn_report::prepare(
            &mut document,
            &mut crate::settings(&[("search", &self.search)], sets),
        )
        .map_err(|error| anyhow!(error.describe(words)))?;
        Ok((document, Options { max_memory: Options::default().max_memory, ..options }))
    }
}

pub fn run(arguments: &Arguments, words: &Words, out: &mut impl Write) -> Result<Exit> {
    let progress = Progress::new("steps", arguments.timeout);
    let (document, options) = arguments.job.prepare(&arguments.set, words)?;
    let mut search = Search::new(Rc::new(document.problem), options);
    let (mut events, mut timed_out) = (Vec::new(), false);
    while search.result().is_none() {
        if search.steps() % STEPS_PER_LOOK_AT_CLOCK == STEPS_PER_LOOK_AT_CLOCK - 1
            && progress.report(search.steps())
        {
            search.limit_steps(search.steps());
            timed_out = true;
        }
        if !arguments.trace || events.len() == MAX_TRACE_EVENTS {
            search.step(&mut ());
            continue;
        }
        let mut event = None;
        search.step(&mut event);
        match (HtnEvent::of(&Moment::new(&search, event.as_ref(), words)), arguments.format) {
            (event, Format::Json) => events.extend(event),
            (Some(event), format) if search.result().is_none() => {
                let line = format!("{:>4}  {}", search.steps(), event.caption);
                if format == Format::Text { writeln!(out, "{line}")? } else { eprintln!("{line}") }
            }
            _ => {}
        }
    }
    // A diagnosis runs the search again, as far as its dead end.
    let can_diagnose = !timed_out
        && search.dead_end().is_some_and(|end| progress.allows(end.step, search.steps()));
    drop(progress);

    if let (Format::Ipc, Some(Ok(Outcome::Plan(plan)))) = (arguments.format, search.result()) {
        out.write_all(ipc::write(&search.problem().domain, &document.root, plan).as_bytes())?;
        return Ok(Exit::Found);
    }
    let diagnosis = can_diagnose.then(|| search.diagnosis()).flatten();
    let describe =
        if arguments.format == Format::Json { HtnResult::of } else { HtnResult::without_tree };
    let Some(mut result) = describe(&search, diagnosis.as_ref(), words) else {
        bail!("the search did not end")
    };
    if timed_out {
        result.limit = Some("time");
        let found = if result.outcome == HtnOutcome::Plan {
            "This is the cheapest plan so far"
        } else {
            "A plan may still exist"
        };
        result.summary = format!("Time ran out after {} steps. {found}.", result.steps);
    }
    match arguments.format {
        Format::Text => write_text(&result, out)?,
        Format::Ipc => write_text(&result, &mut std::io::stderr())?,
        Format::Json if arguments.trace => {
            let mut json = serde_json::to_value(&result)?;
            json["events"] = serde_json::to_value(events)?;
            writeln!(out, "{json}")?;
        }
        Format::Json => writeln!(out, "{}", serde_json::to_string(&result)?)?,
    }
    Ok(match result.outcome {
        HtnOutcome::Plan => Exit::Found,
        HtnOutcome::NoPlan => Exit::NotFound,
        HtnOutcome::Limit => Exit::Limit,
        HtnOutcome::Error => Exit::BadInput,
    })
}

fn write_text(result: &HtnResult, out: &mut impl Write) -> Result<()> {
    for (number, action) in (1..).zip(&result.actions) {
        writeln!(out, "{number}. {action}")?;
    }
    if result.actions.is_empty() || result.limit.is_some() {
        writeln!(out, "{}", result.summary)?;
    } else {
        writeln!(out, "Cost {}, found in {} steps.", result.cost, result.steps)?;
    }
    Ok(result.diagnosis.iter().try_for_each(|line| writeln!(out, "  {line}"))?)
}
