//! `planscope plan`

use std::{
    io::Write,
    mem::ManuallyDrop,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use anyhow::{Result, anyhow, bail};
use planscope_formats::{Document, ipc};
use planscope_htn::{Options, Outcome, Search, Strategy};
use planscope_htn_report::{HtnEvent, HtnOutcome, HtnResult, Moment, Phrases, TraceRoom};
use planscope_words::{Words, plain};
use serde::Serialize;

use crate::{
    Exit,
    deadline::Deadline,
    progress::Progress,
    source::{Files, Sources},
};

const STEPS_PER_LOOK_AT_CLOCK: u64 = 8;
/// If one step can read or write more facts than this, the clock is read before every step.
const WIDE_STEP: usize = 10_000;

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
    pub trace: bool,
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
    let (progress, format) = (Progress::new("steps", arguments.timeout), arguments.format);
    let steps = Arc::new(AtomicU64::new(0));
    let deadline = Deadline::start(arguments.timeout, {
        let (steps, has_events) = (Arc::clone(&steps), arguments.trace);
        move || _ = report_interruption(steps.load(Ordering::Relaxed), format, has_events)
    });
    let (document, options) = arguments.job.prepare(&arguments.set, words)?;
    let is_wide = document.problem.widest_step() > WIDE_STEP;
    let mut search = Search::new(Rc::new(document.problem), options);
    let (mut trace, mut timed_out) = (Trace::new(arguments), false);
    while search.result().is_none() {
        let done = search.steps();
        steps.store(done, Ordering::Relaxed);
        let looks = done > 0 && (is_wide || (done + 1).is_multiple_of(STEPS_PER_LOOK_AT_CLOCK));
        if looks && progress.report(done) {
            search.limit_steps(done);
            timed_out = true;
        }
        trace.step(&mut search, words, out)?;
    }
    drop(deadline);
    // A diagnosis runs the search again as far as its dead end, so there must be time for that.
    let can_diagnose = !timed_out
        && search.dead_end().is_some_and(|end| progress.allows(end.step, search.steps()));
    drop(progress);

    // Freeing a long search takes a while, and the process is about to end.
    let search = ManuallyDrop::new(search);
    if let (Format::Ipc, Some(Ok(Outcome::Plan(plan)))) = (format, search.result()) {
        out.write_all(ipc::write(&search.problem().domain, &document.root, plan).as_bytes())?;
        return Ok(Exit::Found);
    }
    let diagnosis = can_diagnose.then(|| search.diagnosis()).flatten();
    let describe = if format == Format::Json { HtnResult::of } else { HtnResult::without_tree };
    let Some(mut result) = describe(&search, diagnosis.as_ref(), words) else {
        bail!("the search did not end")
    };
    if timed_out
        && (result.outcome != HtnOutcome::Plan || search.options().strategy == Strategy::Cheapest)
    {
        note_time_out(&mut result);
        let advice = Phrases::new(&search.problem().domain, words).advice(&search);
        result.summary.extend(advice.map(|advice| format!(" {advice}")));
    }
    write_result(&result, format, arguments.trace.then_some(&trace.events[..]), out)?;
    Ok(match result.outcome {
        HtnOutcome::Plan => Exit::Found,
        HtnOutcome::NoPlan => Exit::NotFound,
        HtnOutcome::Limit => Exit::Limit,
        HtnOutcome::Error => Exit::BadInput,
    })
}

/// What `--trace` shows. Text is written as it comes, and JSON is kept until the end.
struct Trace {
    format: Option<Format>,
    events: Vec<HtnEvent>,
    room: TraceRoom,
}

impl Trace {
    fn new(arguments: &Arguments) -> Self {
        let format = arguments.trace.then_some(arguments.format);
        Self { format, events: Vec::new(), room: TraceRoom::default() }
    }

    fn step(&mut self, search: &mut Search, words: &Words, out: &mut impl Write) -> Result<()> {
        let Some(format) = self.format else {
            search.step(&mut ());
            return Ok(());
        };
        let mut event = None;
        search.step(&mut event);
        let moment = Moment::new(search, event.as_ref(), words);
        let line = || format!("{:>4}  {}", search.steps(), plain(&moment.caption()));
        match format {
            Format::Json if event.as_ref().is_some_and(|event| self.room.admits(event)) => {
                self.events.extend(HtnEvent::of(&moment));
            }
            Format::Json => self.format = None,
            _ if search.result().is_some() => {}
            Format::Text => writeln!(out, "{}", line())?,
            Format::Ipc => eprintln!("{}", line()),
        }
        Ok(())
    }
}

fn note_time_out(result: &mut HtnResult) {
    let found = if result.outcome == HtnOutcome::Plan {
        "This is the cheapest plan so far"
    } else {
        "A plan may still exist"
    };
    result.limit = Some("time");
    result.summary = format!("Time ran out after {} steps. {found}.", result.steps);
}

/// Reports that time ran out in the middle of reading, or of a step.
fn report_interruption(steps: u64, format: Format, has_events: bool) -> Result<()> {
    let mut result = HtnResult {
        outcome: HtnOutcome::Limit,
        actions: Vec::new(),
        cost: 0.0,
        tree: Vec::new(),
        limit: None,
        steps,
        summary: String::new(),
        diagnosis: Vec::new(),
    };
    note_time_out(&mut result);
    write_result(&result, format, has_events.then_some(&[]), &mut std::io::stdout())
}

fn write_result(
    result: &HtnResult,
    format: Format,
    events: Option<&[HtnEvent]>,
    out: &mut impl Write,
) -> Result<()> {
    #[derive(Serialize)]
    struct Json<'a> {
        #[serde(flatten)]
        result: &'a HtnResult,
        #[serde(skip_serializing_if = "Option::is_none")]
        events: Option<&'a [HtnEvent]>,
    }
    match format {
        Format::Text => write_text(result, out),
        Format::Ipc => write_text(result, &mut std::io::stderr()),
        Format::Json => {
            serde_json::to_writer(&mut *out, &Json { result, events })
                .map_err(std::io::Error::from)?;
            Ok(writeln!(out)?)
        }
    }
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
