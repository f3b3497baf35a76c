//! Writes the lessons as static pages, and checks what they claim against the real planners.

mod check;
mod code;
mod content;
mod ending;
mod lesson;
mod listings;
mod pages;
mod preview;
mod prose;
mod reading_time;
mod schemas;
mod translation;
mod types;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use planscope_figures::{Spec, plain};

use crate::content::Content;

#[derive(Parser)]
struct Arguments {
    /// The folder of lessons, scenarios, quizzes and messages.
    #[arg(long, default_value = "web")]
    web: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check everything, and write the pages and their files.
    Build {
        #[arg(env = "PLANSCOPE_OUTPUT")]
        out: PathBuf,
        /// Write only the page in this folder, such as `en/minimax/`, and run no claims.
        #[arg(long)]
        only: Option<String>,
    },
    /// Check lessons and their quizzes: all, or those whose names start like this.
    Check {
        names: Vec<String>,
        #[arg(long, default_value = "en")]
        language: String,
    },
    /// Print a figure's captions up to its cursor, then the facts that a claim can use.
    Captions { spec: String },
    /// Check that a language has everything that English has.
    Translation { language: String },
    /// Print a figure's trace JSON.
    Trace { spec: String },
}

fn main() -> Result<()> {
    let Arguments { web, command } = Arguments::parse();
    let content = Content::open(&web, "en")?;
    match command {
        Command::Build { out, only } => pages::write_site(&web, &out, only.as_deref()),
        Command::Check { names, language } => {
            check_lessons(&Content::open(&web, &language)?, &names)
        }
        Command::Captions { spec } => {
            print_captions(&content, &content.spec(&Spec::default(), &spec)?)
        }
        Command::Translation { language } => {
            translation::check(&content, &Content::open(&web, &language)?)
        }
        Command::Trace { spec } => {
            let figure = content.figure(&content.spec(&Spec::default(), &spec)?)?;
            writeln!(io::stdout(), "{}", content.explained(figure.trace())?.to_json())?;
            Ok(())
        }
    }
}

fn check_lessons(content: &Content, prefixes: &[String]) -> Result<()> {
    let mut names = content.lesson_names()?;
    names.retain(|name| {
        prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix))
    });
    ensure!(!names.is_empty(), "no lesson has such a name");
    for name in names {
        let lesson = content.lesson(&name)?;
        pages::sections(content, &lesson, "../")?;
        ending::Ending::of(content, &lesson, "../")?;
        check::step(content, &lesson)?;
        println!("{name}: ok");
    }
    Ok(())
}

fn print_captions(content: &Content, spec: &Spec) -> Result<()> {
    const MAX_STEPS: u64 = 60;
    let mut figure = content.figure(spec)?;
    let (facts, cursor, last) = (figure.facts(), figure.cursor(), figure.bounds().1);
    for step in cursor.saturating_sub(MAX_STEPS)..=cursor {
        content.show(&mut figure, &content.spec(spec, &format!("step={step}"))?)?;
        for lane in figure.frame(preview::WIDE).lanes {
            writeln!(io::stdout(), "{step}/{last} {}", plain(&lane.caption))?;
        }
    }
    for (name, value) in facts {
        writeln!(io::stdout(), "{name} = {value}")?;
    }
    Ok(())
}
