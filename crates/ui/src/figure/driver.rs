//! Keeps a figure going: applies commands, computes in slices, and plays.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::{prelude::*, task::spawn_local};
use planscope_figures::{Error, Figure, Files, Frame, Room, Spec, Words};

use planscope_js_game::Rules;

use crate::{Host, dom};

/// Milliseconds of computing before the browser gets a turn.
const SLICE: f64 = 9.0;
/// While computing, the least milliseconds between two frames.
const REDRAW: f64 = 120.0;
/// How often a playing figure that is off screen looks again.
const DOZE: u32 = 500;

/// What the views draw.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub frame: RwSignal<Frame>,
    /// `None` until the drawings' box has been measured.
    pub room: RwSignal<Option<Room>>,
    /// Why the last command was refused.
    pub refusal: RwSignal<Option<String>>,
    pub playing: RwSignal<bool>,
    pub speed: RwSignal<f64>,
    /// Motion shows what changed, so the first frame has none.
    pub stepped: RwSignal<bool>,
    pub presenting: RwSignal<bool>,
}

/// What an author has given a figure, besides its spec.
#[derive(Default)]
pub struct Own {
    pub files: Files,
    pub source: Option<Rc<str>>,
    pub rules: Option<Rc<Rules>>,
    /// The element has the domain already, so the spec that it is told of can leave it out.
    pub keeps_source: bool,
}

/// What becomes of a spec that cannot be shown.
#[derive(Clone, Copy, PartialEq)]
enum OnError {
    /// The message takes the figure's place.
    Fail,
    /// The figure stays as it was, and says why.
    Refuse,
    /// The same, but only if dropping the settings that have ceased to fit does not help.
    Forgive,
}

pub struct Driver {
    pub host: Host,
    pub words: Rc<Words>,
    pub shown: Shown,
    source: Option<Rc<str>>,
    rules: Option<Rc<Rules>>,
    keeps_source: bool,
    pub files: RefCell<Files>,
    figure: RefCell<Option<Figure>>,
    /// Counts requests to show a spec, so that a slow one cannot overtake a later one.
    requests: Cell<u32>,
    /// Milliseconds spent computing these runs.
    worked: Cell<f64>,
    drawn_at: Cell<f64>,
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

impl Driver {
    pub fn new(host: Host, words: Rc<Words>, own: Own) -> Rc<Self> {
        let shown = Shown { speed: RwSignal::new(1.0), ..Shown::default() };
        let (figure, requests, worked, drawn_at) = Default::default();
        let Own { files, source, rules, keeps_source } = own;
        let (files, keeps_source) = (RefCell::new(files), keeps_source || source.is_some());
        Rc::new(Self {
            host,
            words,
            shown,
            source,
            rules,
            keeps_source,
            files,
            figure,
            requests,
            worked,
            drawn_at,
        })
    }

    pub fn handler<E, F: Fn(&Rc<Self>, E) + 'static>(
        self: &Rc<Self>,
        handle: F,
    ) -> impl Fn(E) + use<E, F> {
        let driver = Rc::clone(self);
        move |event| {
            driver.host.enter();
            handle(&driver, event);
        }
    }

    /// `None` until the first spec has loaded.
    pub fn with_figure<T>(&self, read: impl FnOnce(&Figure) -> T) -> Option<T> {
        self.figure.borrow().as_ref().map(read)
    }

    /// Shows a whole spec. If it is wrong, the message takes the figure's place.
    pub fn open(self: &Rc<Self>, query: &str, playing: bool) {
        self.shown.playing.set(playing);
        let spec = Spec::read(query)
            .map(|spec| Spec { source: spec.source.clone().or(self.source.clone()), ..spec });
        self.show(spec, OnError::Fail);
    }

    /// Shows a spec whose domain is being edited, dropping any setting that has ceased to fit.
    pub fn load(self: &Rc<Self>, spec: Spec) {
        self.shown.playing.set(false);
        self.show(Ok(spec), OnError::Forgive);
    }

    pub fn in_playground(&self) -> Option<Spec> {
        self.with_figure(|figure| figure.in_playground(&self.files.borrow()))?
    }

    /// Applies a patch. If it is wrong, the figure stays as it was and says why.
    pub fn command(self: &Rc<Self>, command: &str) {
        // Disturbing a world is best done while it runs.
        self.shown.playing.update(|playing| *playing &= command.starts_with("input="));
        self.apply(command);
    }

    /// Carries out the command of whatever was clicked.
    pub fn press(self: &Rc<Self>, event: &web_sys::Event) {
        let command = dom::closest(event, "[data-command]")
            .and_then(|element| element.get_attribute("data-command"));
        match command {
            Some(command) if !command.is_empty() => self.command(&command),
            None if dom::closest(event, ".lane svg:not(.movable)").is_some() => {
                self.apply("view.node=");
            }
            _ => {}
        }
    }

    fn apply(self: &Rc<Self>, command: &str) {
        self.shown.stepped.set(true);
        if let Some(spec) = self.with_figure(|figure| figure.after(command)) {
            self.show(spec, OnError::Refuse);
        }
    }

    /// The command that moves the cursor by some steps, as far as the timeline allows.
    fn moving(&self, steps: i64) -> String {
        self.with_figure(|figure| figure.go_to(figure.cursor().saturating_add_signed(steps)))
            .unwrap_or_default()
    }

    pub fn step(self: &Rc<Self>, steps: i64) {
        self.command(&self.moving(steps));
    }

    pub fn seek(self: &Rc<Self>, cursor: u64) {
        self.command(&self.with_figure(|figure| figure.go_to(cursor)).unwrap_or_default());
    }

    pub fn toggle_play(self: &Rc<Self>) {
        let playing = !self.shown.playing.get_untracked();
        self.shown.playing.set(playing);
        if playing {
            self.play_on();
        } else {
            self.settle();
        }
    }

    fn play_on(self: &Rc<Self>) {
        self.apply(&if self.is_at_end() { "step=0".into() } else { self.moving(1) });
    }

    pub fn cancel(&self) {
        let result =
            self.figure.borrow_mut().as_mut().map(|figure| figure.cancel(&self.files.borrow()));
        self.shown
            .refusal
            .set(result.and_then(Result::err).map(|error| error.describe(&self.words)));
        self.settle();
    }

    /// If an author's game has thrown, says so in the figure's place.
    fn has_failed(&self) -> bool {
        let failure = self.rules.as_ref().and_then(|rules| rules.failure_text());
        failure
            .map(|reason| {
                self.host.fail(&planscope_figures::say!(self.words, "error-game", reason = reason));
            })
            .is_some()
    }

    fn is_at_end(&self) -> bool {
        self.with_figure(|figure| figure.cursor() == figure.bounds().1 && !figure.is_busy())
            .unwrap_or(false)
    }

    fn show(self: &Rc<Self>, spec: Result<Spec, Error>, on_error: OnError) {
        let request = self.requests.get().wrapping_add(1);
        self.requests.set(request);
        let driver = Rc::clone(self);
        let is_stale = move |driver: &Self| driver.host.ended() || driver.requests.get() != request;
        let attempt = move |driver: &Self, files: &Files| {
            if is_stale(driver) { Ok(()) } else { driver.replace(spec.clone()?, files, on_error) }
        };
        let finish = move |driver: &Self, result: Result<(), Error>| match result {
            _ if is_stale(driver) => {}
            Ok(()) => {
                driver.shown.refusal.set(None);
                driver.work();
                if !driver.has_failed() {
                    driver.host.reveal();
                }
            }
            Err(_) if driver.has_failed() => {}
            Err(error) if on_error == OnError::Fail => {
                driver.host.fail(&error.describe(&driver.words));
            }
            Err(error) => driver.shown.refusal.set(Some(error.describe(&driver.words))),
        };
        // With its files at hand it shows at once, so the next key press starts from it.
        let result = attempt(self, &self.files.borrow());
        if matches!(result, Err(Error::Missing(_))) {
            spawn_local(async move {
                finish(
                    &driver,
                    driver.host.supply(&driver.files, |files| attempt(&driver, files)).await,
                );
            });
        } else {
            finish(self, result);
        }
    }

    fn replace(&self, spec: Spec, files: &Files, on_error: OnError) -> Result<(), Error> {
        let mut figure = self.figure.borrow_mut();
        match figure.as_mut() {
            Some(figure) if figure.spec().same_runs(&spec) => figure.show(spec, files)?,
            _ => {
                *figure = Some(if on_error == OnError::Forgive {
                    Figure::forgiving(spec, files, &self.words)?
                } else {
                    Figure::new(spec, files, Rc::clone(&self.words))?
                });
                self.worked.set(0.0);
            }
        }
        self.drawn_at.set(f64::MIN);
        Ok(())
    }

    pub fn wake(self: &Rc<Self>) {
        if self.with_figure(Figure::is_busy) == Some(true) {
            self.work();
        } else if !self.host.on_screen() {
            self.host.wake_in(Some(DOZE));
        } else if self.shown.playing.get_untracked() {
            self.play_on();
        }
    }

    fn work(&self) {
        let (start, mut busy, mut overdue) = (now(), false, false);
        if let Some(figure) = self.figure.borrow_mut().as_mut() {
            let left = figure.time_limit().map(|limit| limit - self.worked.get());
            while figure.work() && now() - start < left.unwrap_or(SLICE).min(SLICE) {}
            busy = figure.is_busy();
            overdue = busy && left.is_some_and(|left| now() - start >= left);
        }
        self.worked.set(self.worked.get() + now() - start);
        if overdue {
            self.cancel();
        } else if busy && now() - self.drawn_at.get() < REDRAW {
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

    fn draw(&self) {
        let room = self.shown.room.get_untracked().unwrap_or(Room { width: 700.0, height: 300.0 });
        if let Some(figure) = self.figure.borrow_mut().as_mut() {
            self.shown.frame.set(figure.frame(room));
        }
        self.drawn_at.set(now());
    }

    /// Draws the figure as it stands, decides when to go on, and tells the page.
    fn settle(&self) {
        const AT_END: f64 = 3.0;
        let Shown { frame, playing, speed, .. } = self.shown;
        self.draw();
        if self.has_failed() {
            return;
        }
        let loops = self.host.element().has_attribute("autoplay");
        if self.is_at_end() && !loops {
            playing.set(false);
        }
        let pause = frame
            .read_untracked()
            .transport
            .as_ref()
            .map_or(0.0, |transport| transport.pause.into());
        let pause = pause * if self.is_at_end() { AT_END } else { 1.0 } / speed.get_untracked();
        let Some((spec, busy, step, last)) = self.with_figure(|figure| {
            let own = Spec {
                source: figure.spec().source.clone().filter(|_| !self.keeps_source),
                ..figure.spec().clone()
            };
            (own.to_string(), figure.is_busy(), figure.cursor(), figure.bounds().1)
        }) else {
            return;
        };
        self.host.wake_in(if busy {
            Some(0)
        } else {
            (playing.get_untracked() && last > 0).then_some(pause as u32)
        });
        self.host.keep(&spec, playing.get_untracked());
        if !busy {
            let captions: Vec<String> = frame
                .read_untracked()
                .lanes
                .iter()
                .map(|lane| planscope_figures::plain(&lane.caption))
                .collect();
            let detail = serde_json::json!({ "spec": spec, "step": step, "last": last, "caption": captions.join("\n") });
            self.host.emit("planscope-step", &detail.to_string());
        }
    }
}
