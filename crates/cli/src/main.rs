//! The `planscope` command. `docs/cli.md` describes it.

mod check;
mod deadline;
mod export;
mod gaps;
mod mcts;
mod output;
mod plan;
mod progress;
mod source;
mod test;
mod verify;

use std::{collections::BTreeMap, io, process::ExitCode, time::Duration};

use anyhow::Result;
use clap::Parser;
use planscope_spec::Settings;
use planscope_words::Words;

use crate::output::{Output, WhenUnread};

#[derive(Parser)]
#[command(
    name = "planscope",
    version,
    about,
    after_help = "Exit codes: 0 a plan, valid, no gap or all passed, 1 no plan, invalid, a gap or a failure, 2 bad input, 3 a limit was reached."
)]
enum Command {
    /// Find a plan.
    Plan(plan::Arguments),
    /// Look for errors and likely mistakes in a domain.
    Check(check::Arguments),
    /// Look for starting states that have no plan.
    Gaps(gaps::Arguments),
    /// Run a domain's tests, check the claims of other files, or grade a student's answers.
    Test(test::Arguments),
    /// Check a plan and its whole decomposition against a problem.
    Verify(verify::Arguments),
    /// Write a domain, its search and a tick loop as one C# file.
    Export(plan::Job),
    /// Choose a move by Monte Carlo tree search.
    Mcts(mcts::Arguments),
}

#[derive(Clone, Copy)]
enum Exit {
    Found,
    NotFound,
    BadInput,
    Limit,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write NAME=VALUE")?;
    Ok((key.trim().into(), value.into()))
}

/// Flags that were given, and then each `--set`, as a figure's settings.
fn settings(flags: &[(&str, &Option<String>)], sets: &[(String, String)]) -> Settings {
    let given =
        flags.iter().filter_map(|(key, value)| Some(((*key).to_owned(), (*value).clone()?)));
    Settings::new(&[&given.chain(sets.iter().cloned()).collect::<BTreeMap<_, _>>()])
}

fn main() -> ExitCode {
    let command = Command::parse();
    let when_unread = match &command {
        Command::Plan(arguments) if arguments.trace => WhenUnread::Stop,
        _ => WhenUnread::Finish,
    };
    let (words, out) = (Words::english(), &mut Output::new(when_unread));
    let result = match command {
        Command::Plan(arguments) => plan::run(&arguments, &words, out),
        Command::Check(arguments) => check::run(&arguments, &words, out),
        Command::Gaps(arguments) => gaps::run(&arguments, &words, out),
        Command::Test(arguments) => test::run(&arguments, out),
        Command::Verify(arguments) => verify::run(arguments, &words, out),
        Command::Export(arguments) => export::run(&arguments, &words, out),
        Command::Mcts(arguments) => mcts::run(&arguments, &words, out),
    };
    let exit =
        result.and_then(|exit| Ok(io::Write::flush(out).map(|()| exit)?)).unwrap_or_else(|error| {
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
            {
                return Exit::Found;
            }
            anstream::eprintln!("{}", source::render(&error));
            Exit::BadInput
        });
    ExitCode::from(exit as u8)
}
