//! Makes the pages that are open in a browser reload after an edit.

use std::{
    io::Write,
    sync::{Mutex, MutexGuard, PoisonError},
    time::SystemTime,
};

pub const SCRIPT_PATH: &str = "_serve/reload.js";
pub const SCRIPT: &str = include_str!("reload.js");
/// A stream of server-sent events, each naming the newest version of the site.
pub const EVENTS_PATH: &str = "_serve/versions";

type Stream = Box<dyn Write + Send>;

pub struct OpenPages(Mutex<(u128, Vec<Stream>)>);

impl Default for OpenPages {
    /// The first version is the current time, so a page from an earlier server is out of date too.
    fn default() -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        Self(Mutex::new((now, Vec::new())))
    }
}

impl OpenPages {
    fn version_and_streams(&self) -> MutexGuard<'_, (u128, Vec<Stream>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tag that makes a page reload once the site is newer than it is now.
    pub fn script_tag(&self) -> String {
        let version = self.version_and_streams().0;
        format!(r#"<script type="module" src="/{SCRIPT_PATH}?version={version}"></script>"#)
    }

    pub fn add(&self, mut stream: Stream) {
        let (version, streams) = &mut *self.version_and_streams();
        let head =
            "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nCache-Control: no-store\r\n\r\n";
        if stream.write_all(head.as_bytes()).is_ok() {
            streams.push(stream);
        }
        announce(*version, streams);
    }

    pub fn reload(&self) {
        let (version, streams) = &mut *self.version_and_streams();
        *version += 1;
        announce(*version, streams);
    }
}

/// Sends the version to every open page, and drops the streams of pages that have been closed.
fn announce(version: u128, streams: &mut Vec<Stream>) {
    streams.retain_mut(|stream| {
        write!(stream, "data: {version}\n\n").and_then(|()| stream.flush()).is_ok()
    });
}
