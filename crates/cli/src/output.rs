//! Standard output, whose reader may go away early, as `head` does.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

/// What a command does once nobody is reading its output.
#[derive(Clone, Copy, PartialEq)]
pub enum WhenUnread {
    /// It goes on silently, so that its exit code still gives its verdict.
    Finish,
    /// Writing fails. This is for a trace, which might never end.
    Stop,
}

pub struct Output {
    /// It is left unlocked, because a `Deadline` may write to it from another thread.
    stdout: BufWriter<Stdout>,
    when_unread: WhenUnread,
}

impl Output {
    pub fn new(when_unread: WhenUnread) -> Self {
        Self { stdout: BufWriter::new(io::stdout()), when_unread }
    }

    fn can_ignore(&self, error: &io::Error) -> bool {
        error.kind() == ErrorKind::BrokenPipe && self.when_unread == WhenUnread::Finish
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.stdout.write(bytes) {
            Err(error) if self.can_ignore(&error) => Ok(bytes.len()),
            result => result,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.stdout.flush() {
            Err(error) if self.can_ignore(&error) => Ok(()),
            result => result,
        }
    }
}
