//! `planscope plan`

use std::{io::Write, rc::Rc, time::Duration};

use anyhow::{Result, anyhow, bail};
use planscope_figures::{
    Words,
    htn::{self, HtnEvent, HtnOutcome, HtnResult, Moment},
    trace::MAX_TRACE_EVENTS,
};
use planscope_htn::{Options, Search};

use crate::{Exit, Format, progress::Progress, source::Files};

const STEPS_PER_LOOK_AT_CLOCK: u64 = 256;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    files: Files,
    /// first-method, backtrack (the default) or cheapest.
    #[arg(long, value_name = "NAME")]
    search: Option<String>,
    /// Give up after this long.
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    timeout: Option<Duration>,
    /// Show each step of the search.
    #[arg(long)]
    trace: bool,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Any setting of an HTN figure, such as state.ammo=0 or max-depth=20. May repeat.
    #[arg(long, value_name = "NAME=VALUE", value_parser = crate::assignment)]
    set: Vec<(String, String)>,
}

pub fn run(arguments: &Arguments, words: &Words, out: &mut impl Write) -> Result<Exit> {
    let mut problem = arguments.files.read(words)?.1.problem;
    let mut settings = crate::settings(&[("search", &arguments.search)], &arguments.set);
    let options = htn::prepare(&mut problem, &mut settings)
        .map_err(|error| anyhow!(error.describe(words)))?;
    let mut search = Search::new(
        Rc::new(problem),
        Options { max_memory: Options::default().max_memory, ..options },
    );

    let (progress, mut events, mut timed_out) =
        (Progress::new("steps", arguments.timeout), Vec::new(), false);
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
            (Some(event), Format::Text) if search.result().is_none() => {
                writeln!(out, "{:>4}  {}", search.steps(), event.caption)?;
            }
            (event, Format::Json) => events.extend(event),
            _ => {}
        }
    }
    drop(progress);

    let diagnosis = search.diagnosis().filter(|_| !timed_out);
    let Some(mut result) = HtnResult::of(&search, diagnosis.as_ref(), words) else {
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
    let exit = match result.outcome {
        HtnOutcome::Plan => Exit::Found,
        HtnOutcome::NoPlan => Exit::NotFound,
        HtnOutcome::Limit => Exit::Limit,
        HtnOutcome::Error => Exit::BadInput,
    };
    match arguments.format {
        Format::Text => write_text(&result, out)?,
        Format::Json if arguments.trace => {
            let mut json = serde_json::to_value(&result)?;
            json["events"] = serde_json::to_value(events)?;
            writeln!(out, "{json}")?;
        }
        Format::Json => writeln!(out, "{}", serde_json::to_string(&result)?)?,
    }
    Ok(exit)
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
