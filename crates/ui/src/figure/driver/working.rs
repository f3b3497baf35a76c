//! Computes in slices, draws, and decides when to wake again.

use std::rc::Rc;

use leptos::prelude::*;
use planscope_figure::{Figure, Room};
use planscope_words::plain;
use serde::Serialize;

use super::Driver;
use crate::{dom, figure::playback::Progress};

/// Milliseconds of computing before the browser gets a turn.
const SLICE: f64 = 9.0;
/// While computing, the least milliseconds between two frames.
const REDRAW: f64 = 120.0;
/// The milliseconds between a playing figure's checks on whether it is back on screen.
const DOZE: u32 = 500;

/// The detail of a `planscope-step` event.
#[derive(Serialize)]
struct StepEvent {
    spec: String,
    step: u64,
    last: u64,
    caption: String,
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

impl Driver {
    pub fn wake(self: &Rc<Self>) {
        if self.with_figure(Figure::is_busy) == Some(true) {
            self.work();
        } else if !self.host.on_screen() {
            self.host.wake_in(Some(DOZE));
        } else if self.goes_on() {
            self.play_on();
        }
    }

    fn goes_on(&self) -> bool {
        self.shown.playing.get_untracked() || self.shown.frame.read_untracked().plays_by_itself
    }

    pub(super) fn work(&self) {
        let (start, mut busy) = (now(), false);
        if let Some(figure) = self.figure.borrow_mut().as_mut() {
            let left = figure.time_limit().map(|limit| limit - self.worked.get());
            while figure.work() && now() - start < left.unwrap_or(SLICE).min(SLICE) {}
            if left.is_some_and(|left| now() - start >= left) {
                figure.run_out_of_time();
            }
            busy = figure.is_busy();
        }
        self.worked.set(self.worked.get() + now() - start);
        if busy && now() - self.drawn_at.get() < REDRAW {
            self.host.wake_in(Some(0));
        } else {
            self.settle();
        }
    }

    pub fn resize(&self) {
        let Some(lanes) = dom::first(&self.host.container(), ".lanes") else { return };
        self.shown.presenting.set(self.host.element().matches(":fullscreen") == Ok(true));
        let room =
            Room { width: lanes.client_width().into(), height: lanes.client_height().into() };
        if room.width > 0.0 && Some(room) != self.shown.room.get_untracked() {
            self.shown.room.set(Some(room));
            self.draw();
        }
    }

    /// The room to assume until the lanes have been measured. The width matters, as it decides how
    /// the captions are worded.
    fn guessed_room(&self) -> Room {
        const NARROWEST: i32 = 300;
        Room { width: self.host.element().client_width().max(NARROWEST).into(), height: 300.0 }
    }

    fn draw(&self) {
        let room = self.shown.room.get_untracked().unwrap_or_else(|| self.guessed_room());
        if let Some(figure) = self.figure.borrow_mut().as_mut() {
            self.shown.frame.set(figure.frame(room));
        }
        let opening = self.opening();
        self.shown.is_as_opened.set(self.with_figure(|figure| figure.spec().clone()) == opening);
        self.focus.keep_through_redraw(&self.host.container());
        self.drawn_at.set(now());
    }

    /// Draws the figure as it stands, decides when to go on, and tells the page.
    pub(super) fn settle(&self) {
        self.draw();
        let Some(progress) = self.progress().filter(|_| !self.has_failed()) else { return };
        if self.shown.playing.get_untracked()
            && !progress.lets_play_go_on(self.host.element().has_attribute("autoplay"))
        {
            self.shown.playing.set(false);
        }
        let speed = self.goes_on().then(|| self.shown.speed.get_untracked());
        self.host.wake_in(progress.next_wake(speed));
        self.with_figure(|figure| self.step_event(figure)).inspect(|event| {
            self.host.keep(&event.spec, self.shown.playing.get_untracked());
            if progress != Progress::Computing {
                self.host.announce("planscope-step", event);
            }
        });
    }

    fn progress(&self) -> Option<Progress> {
        let pause = self
            .shown
            .frame
            .read_untracked()
            .transport
            .as_ref()
            .map_or(0, |transport| transport.pause);
        self.with_figure(|figure| match figure.bounds().1 {
            _ if figure.is_busy() => Progress::Computing,
            0 => Progress::Still,
            last if figure.cursor() == last => Progress::AtEnd { pause },
            _ => Progress::UnderWay { pause },
        })
    }

    fn step_event(&self, figure: &Figure) -> StepEvent {
        let captions: Vec<String> = self
            .shown
            .frame
            .read_untracked()
            .lanes
            .iter()
            .map(|lane| plain(&lane.caption))
            .collect();
        StepEvent {
            spec: self.query_of(figure.spec()),
            step: figure.cursor(),
            last: figure.bounds().1,
            caption: captions.join("\n"),
        }
    }
}
