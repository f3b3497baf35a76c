//! `cargo xtask serve`: the site on this machine, kept up to date as files change.
//!
//! Writing every page and checking every claim takes half a minute. So an edit only marks what is out
//! of date and tells open pages to reload, and each page is written when it is asked for.

mod changes;
mod http;
mod preview;
mod reload;

use std::{
    collections::BTreeSet,
    net::{Ipv4Addr, TcpListener},
    path::Path,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use xshell::{Shell, cmd};

use self::{
    changes::{Change, Watcher},
    preview::Preview,
    reload::OpenPages,
};
use crate::{
    machine::Machine,
    programs::{Profile, Programs},
    setup::node,
};

/// How long to wait before checking an edited lesson's claims, so that its page is written first.
const HEAD_START: Duration = Duration::from_millis(1500);

pub fn run(machine: &Machine, port: u16, profile: Profile) -> Result<()> {
    let sh = &machine.sh;
    let listen = || {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot serve on port {port}: choose another with --port"))
    };
    // A port that is taken should be reported now, and not after the build.
    listen()?;
    node::packages(machine)?;
    let watcher = Watcher::start(&sh.current_dir())?;
    let programs = Arc::new(Programs::set_up(machine, profile)?);
    programs.compile(sh)?;
    programs.finish(sh)?;

    let listener = listen()?;
    let address = listener.local_addr()?;
    let server =
        tiny_http::Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    // Each port has a folder of its own, so that two servers do not disturb each other.
    let folder = machine.path(&format!("target/serve/{}", address.port()));
    let preview = Arc::new(Preview::new(sh.clone(), Arc::clone(&programs), folder));
    let open_pages = Arc::new(OpenPages::default());
    thread::spawn({
        let (preview, open_pages) = (Arc::clone(&preview), Arc::clone(&open_pages));
        move || http::answer_requests(&server, &|path| preview.file(path), &open_pages)
    });
    eprintln!("Serving the tutorial at http://{address}");

    let (slow_work, queue) = mpsc::channel();
    thread::spawn({
        let (sh, preview, open_pages) = (sh.clone(), Arc::clone(&preview), Arc::clone(&open_pages));
        move || do_slow_work(&sh, &queue, &preview, &open_pages)
    });
    loop {
        let changes = watcher.next()?;
        if preview.forget(&changes) {
            open_pages.reload();
        }
        changes.into_iter().try_for_each(|change| slow_work.send(change))?;
    }
}

/// Compiles Rust and checks claims. It has its own thread, so that other edits still show at once.
fn do_slow_work(sh: &Shell, queue: &mpsc::Receiver<Change>, preview: &Preview, open: &OpenPages) {
    while let Ok(first) = queue.recv() {
        for change in queue.try_iter().chain([first]).collect::<BTreeSet<_>>() {
            match change {
                Change::Rust => match preview.build_programs(sh) {
                    Ok(()) => open.reload(),
                    Err(error) => eprintln!("Still serving the last good build: {error:#}"),
                },
                Change::Claims { language, lesson } => {
                    check_claims(sh, &preview.site_writer(), &language, &lesson);
                }
                Change::Scripts | Change::Styles | Change::Pages => {}
            }
        }
    }
}

fn check_claims(sh: &Shell, site_writer: &Path, language: &str, lesson: &str) {
    if sh.path_exists(format!("web/lessons/{language}/{lesson}.md")) {
        thread::sleep(HEAD_START);
        // The command prints its own verdict, and a false claim is no reason to stop serving.
        _ = cmd!(sh, "{site_writer} check --language {language} {lesson}")
            .env("RUST_BACKTRACE", "0")
            .quiet()
            .run();
    }
}
