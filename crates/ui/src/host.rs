//! The element that a view is mounted in: see `web/embed/host.js`.
//!
//! Timers, observers and listeners go through it, so they all end with it, even after a panic.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use planscope_figure::Resources;
use planscope_spec::{Error, address::is_address};
use planscope_words::Words;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget, HtmlElement};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn element(this: &Host) -> HtmlElement;
    #[wasm_bindgen(method, getter)]
    pub fn container(this: &Host) -> HtmlElement;
    #[wasm_bindgen(method, getter)]
    pub fn language(this: &Host) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn messages(this: &Host) -> String;
    /// The address of the folder that holds the elements.
    #[wasm_bindgen(method, getter)]
    pub fn base(this: &Host) -> String;
    /// A figure's spec as its attributes give it, whatever it shows now.
    #[wasm_bindgen(method, getter)]
    pub fn opening(this: &Host) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn ended(this: &Host) -> bool;
    #[wasm_bindgen(method, getter, js_name = onScreen)]
    pub fn on_screen(this: &Host) -> bool;

    /// Says that any panic from now on is this element's.
    #[wasm_bindgen(method)]
    pub fn enter(this: &Host);
    /// Swaps the element's placeholder for the view.
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Host);
    /// Shows a message in place of the view.
    #[wasm_bindgen(method)]
    pub fn fail(this: &Host, message: &str);
    /// Keeps what a fresh mount needs to carry on from here.
    #[wasm_bindgen(method)]
    pub fn keep(this: &Host, state: &str, playing: bool);
    /// Dispatches an event with JSON as its detail. Returns false if a listener cancelled it.
    #[wasm_bindgen(method)]
    pub fn emit(this: &Host, name: &str, detail: &str) -> bool;
    /// Starts the element again at this spec, in a program that has the engine. False if none has.
    #[wasm_bindgen(method, js_name = moveToEngine)]
    pub fn move_to_engine(this: &Host, engine: &str, spec: &str) -> bool;
    #[wasm_bindgen(method)]
    pub fn download(this: &Host, name: &str, kind: &str, text: &str);

    #[wasm_bindgen(method)]
    fn load(this: &Host, path: &str, is_authors: bool) -> js_sys::Promise;
    #[wasm_bindgen(method)]
    fn schedule(this: &Host, milliseconds: u32);
    #[wasm_bindgen(method)]
    fn unschedule(this: &Host);
    #[wasm_bindgen(method)]
    fn listen(this: &Host, target: &EventTarget, name: &str, listener: &js_sys::Function);
    #[wasm_bindgen(method, getter)]
    fn signals(this: &Host) -> EventTarget;
    /// Raises the signal `resize` whenever the element's size changes.
    #[wasm_bindgen(method)]
    pub fn measure(this: &Host, element: &web_sys::Element);
}

/// Dropping it frees the listener.
pub type Listener = Closure<dyn Fn(Event)>;

impl Host {
    /// Fetches a file. Its path is under [`Host::base`], unless it is a whole address.
    pub async fn text(&self, path: &str) -> Option<String> {
        self.fetch(path, false).await
    }

    async fn fetch(&self, path: &str, is_authors: bool) -> Option<String> {
        let text = JsFuture::from(self.load(path, is_authors)).await.ok()?.as_string();
        self.enter();
        text
    }

    /// Repeats `attempt`, fetching each file that it turns out to need.
    pub async fn supply<T>(
        &self,
        resources: &RefCell<Resources>,
        mut attempt: impl FnMut(&Resources) -> Result<T, Error>,
    ) -> Result<T, Error> {
        loop {
            let result = attempt(&resources.borrow());
            let Err(Error::Missing(path)) = result else { return result };
            let text = self
                .fetch(&path, is_address(&path))
                .await
                .ok_or_else(|| Error::Missing(path.clone()))?;
            resources.borrow_mut().insert(&path, &text);
        }
    }

    /// The messages of the element's language. Each language is parsed once, and shared by all
    /// elements.
    pub fn words(&self) -> Result<Rc<Words>, JsError> {
        thread_local!(static PARSED: RefCell<BTreeMap<String, Rc<Words>>> = RefCell::default());
        let language = self.language();
        if let Some(words) = PARSED.with_borrow(|parsed| parsed.get(&language).cloned()) {
            return Ok(words);
        }
        let words = Rc::new(
            Words::new(&language, &self.messages())
                .map_err(|_| JsError::new(&format!("messages/{language}.ftl")))?,
        );
        PARSED.with_borrow_mut(|parsed| parsed.insert(language, Rc::clone(&words)));
        Ok(words)
    }

    pub fn on(
        &self,
        target: &EventTarget,
        name: &str,
        handle: impl Fn(Event) + 'static,
    ) -> Listener {
        let listener = Listener::new(handle);
        self.listen(target, name, listener.as_ref().unchecked_ref());
        listener
    }

    /// The host's own signals: `timer`, `resize`, `show`, `play`, `step`, `compare` and `trace`.
    pub fn on_signal(&self, name: &str, handle: impl Fn(Event) + 'static) -> Listener {
        self.on(&self.signals(), name, handle)
    }

    /// As [`Host::emit`], with a value as the detail.
    pub fn announce(&self, name: &str, detail: &impl Serialize) -> bool {
        self.emit(name, &serde_json::to_string(detail).unwrap_or_default())
    }

    /// Sets the one timer, or with `None` clears it.
    pub fn wake_in(&self, milliseconds: Option<u32>) {
        milliseconds.map_or_else(|| self.unschedule(), |delay| self.schedule(delay));
    }
}
