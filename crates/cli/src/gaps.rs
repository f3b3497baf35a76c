//! `planscope gaps`

use std::{io::Write, rc::Rc, time::Duration};

use anyhow::Result;
use planscope_htn::{Domain, GapVerdict};
use planscope_htn_report::{GapSearch, Start, as_given};
use planscope_words::Words;

use crate::{Exit, deadline::Deadline, plan::Job, progress::Progress};

const MAX_METHODS_SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    job: Job,
    /// The most starting states to try.
    #[arg(long, value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    states: u32,
    /// Stop after this long.
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    timeout: Option<Duration>,
    /// Any setting of an HTN figure, such as state.ammo=0 or max-steps=100000. May repeat.
    #[arg(long, value_name = "NAME=VALUE", value_parser = crate::assignment)]
    set: Vec<(String, String)>,
}

pub fn run(arguments: &Arguments, words: &Words, out: &mut impl Write) -> Result<Exit> {
    let progress = Progress::new("states", arguments.timeout);
    // The deadline is lifted once a gap is found, so that the gap can be simplified and shown.
    let mut deadline = Some(Deadline::start(arguments.timeout, || {
        println!("Time ran out in the middle of reading or of a search.\nNo gap found.");
    }));
    let (document, options) = arguments.job.prepare(&arguments.set, words)?;
    let problem = Rc::new(document.problem);
    let mut gaps = GapSearch::new(&problem, &options, arguments.states as usize);
    while gaps.step() {
        deadline.take_if(|_| gaps.count(GapVerdict::Gap) > 0);
        // A gap cannot be shown until it has been simplified, so the first one is simplified even
        // if time is up.
        if progress.report(gaps.tried() as u64) && !is_simplifying_first_gap(&gaps) {
            break;
        }
    }
    drop((deadline, progress));

    write_summary(&gaps, out)?;
    write_states("The simplest gaps:", &gaps.simplest(GapVerdict::Gap), out)?;
    let heading = "Unknown, because the search reached a limit:";
    write_states(heading, &gaps.simplest(GapVerdict::Unknown), out)?;
    write_unused_methods(&gaps, &problem.domain, document.root.first_wrapper, out)?;

    Ok(if gaps.count(GapVerdict::Gap) > 0 {
        Exit::NotFound
    } else if gaps.is_done() {
        Exit::Found
    } else {
        Exit::Limit
    })
}

fn is_simplifying_first_gap(gaps: &GapSearch) -> bool {
    gaps.count(GapVerdict::Gap) > 0 && gaps.simplest(GapVerdict::Gap).is_empty()
}

fn write_summary(gaps: &GapSearch, out: &mut impl Write) -> Result<()> {
    let extent = match gaps.tried() {
        1 if gaps.is_exhaustive() => "Tried the only combination".to_owned(),
        tried if gaps.is_exhaustive() => format!("Tried all {tried} combinations"),
        tried if gaps.is_done() => format!("Tried a sample of {tried}, not every combination"),
        tried => format!("Time ran out after trying {tried}, not every combination"),
    };
    let [planned, unknown, without] =
        [GapVerdict::Planned, GapVerdict::Unknown, GapVerdict::Gap].map(|kind| gaps.count(kind));
    writeln!(out, "{extent}: {planned} with a plan, {without} without, {unknown} unknown.")?;
    if without == 0 {
        writeln!(out, "No gap found.")?;
    }
    Ok(())
}

fn write_states(heading: &str, starts: &[Start], out: &mut impl Write) -> Result<()> {
    if !starts.is_empty() {
        writeln!(out, "\n{heading}")?;
    }
    for (number, start) in (1..).zip(starts) {
        writeln!(out, "{number}. {}", describe(start))?;
        let flags: Vec<String> = start.settings().into_iter().map(flag).collect();
        if !flags.is_empty() {
            writeln!(out, "   {}", flags.join(" "))?;
        }
    }
    Ok(())
}

/// The tasks from `first_wrapper` on were made up by the HDDL reader, and are not the user's.
fn write_unused_methods(
    gaps: &GapSearch,
    domain: &Domain,
    first_wrapper: usize,
    out: &mut impl Write,
) -> Result<()> {
    let mut unused = gaps.unused_methods();
    unused.retain(|&(method, _)| (domain[method].task.0 as usize) < first_wrapper);
    if !unused.is_empty() {
        writeln!(out, "\nMethods that no plan uses:")?;
    }
    for (method, nearest) in unused.iter().take(MAX_METHODS_SHOWN) {
        let method = &domain[*method];
        let note = match nearest {
            Some(start) => format!("nearest with {}", describe(start)),
            None => "never reached".to_owned(),
        };
        writeln!(out, "- {}: {} ({note})", domain[method.task].name, method.name)?;
    }
    if unused.len() > MAX_METHODS_SHOWN {
        writeln!(out, "- and {} more", unused.len() - MAX_METHODS_SHOWN)?;
    }
    Ok(())
}

fn describe(start: &Start) -> String {
    let settings = start.settings();
    let parts: Vec<String> =
        settings.iter().filter_map(|(key, value)| as_given(key, value, "→")).collect();
    if parts.is_empty() { "the starting state as it is".to_owned() } else { parts.join(", ") }
}

/// The flag for a setting, ready to paste into a shell.
fn flag((key, value): (String, String)) -> String {
    let setting = format!("{key}={value}");
    if setting.chars().all(|letter| letter.is_alphanumeric() || "._-=,".contains(letter)) {
        format!("--set {setting}")
    } else {
        format!("--set '{}'", setting.replace('\'', r"'\''"))
    }
}
