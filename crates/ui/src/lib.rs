//! Draws frames, quizzes and the article flow. The elements in `web/embed/` mount these.
//!
//! Nothing here decides what a figure shows: that is `planscope_figure`, which tests natively.

mod challenge;
mod dom;
mod engines;
mod figure;
mod flow;
mod handing_in;
mod host;
mod markup;
mod mounted;
mod patch;
mod playground;
mod quiz;
mod saved;
mod text;

pub use self::{
    challenge::mount_challenge,
    engines::offer_engines,
    figure::{mount_figure, mount_game},
    flow::mount_flow,
    host::Host,
    mounted::Mounted,
    playground::{Editor, mount_playground},
    quiz::{mount_practice, mount_quiz},
};
use wasm_bindgen::prelude::*;

/// A panic leaves this instance unusable, so the loader is told to start another.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(report: js_sys::Function) {
    let report = send_wrapper::SendWrapper::new(report);
    std::panic::set_hook(Box::new(move |panic| {
        _ = report.call1(&JsValue::NULL, &panic.to_string().into());
    }));
}
