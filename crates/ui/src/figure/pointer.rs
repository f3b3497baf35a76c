//! Clicks and changed inputs, anywhere in a figure.

use std::rc::Rc;

use leptos::prelude::*;
use planscope_figure::Naming;
use planscope_spec::patch;
use web_sys::{Element, Event};

use super::{actions::Action, driver::Driver, menu};
use crate::{dom, saved};

pub fn click(driver: &Rc<Driver>, event: &Event) {
    // A question's buttons go away once one is pressed, so the figure itself takes the focus.
    if dom::closest(event, ".question").is_some() {
        dom::closest(event, ".figure").inspect(dom::focus);
    }
    match dom::closest(event, "[data-action]") {
        Some(button) => _ = act(driver, &button),
        None => driver.press(event),
    }
}

fn act(driver: &Rc<Driver>, button: &Element) -> Option<()> {
    match Action::named(&button.get_attribute(Action::ATTRIBUTE)?)? {
        Action::ToStart => driver.seek(0),
        Action::StepBack => driver.step(-1),
        Action::StepForward => driver.step(1),
        Action::Play => driver.toggle_play(),
        Action::Speed => driver.shown.speed.update(|speed| *speed = speed.next()),
        Action::Stop => driver.cancel(),
        Action::Restore => driver.restore(),
        Action::Tab => driver.shown.tab.set(button.get_attribute("value")?.parse().ok()?),
        Action::InWords => saved::naming::choose(Naming::Words),
        Action::InCode => saved::naming::choose(Naming::Code),
        Action::OpenMenu => menu::open(driver),
        Action::Share => menu::offer_link(driver),
        Action::Embed => menu::offer_snippet(driver),
        Action::Save => menu::save(Rc::clone(driver)),
        Action::Present => menu::toggle_full_screen(driver),
        Action::Copy => menu::copy(driver),
    }
    Some(())
}

/// Sliders and searches act while they are being changed.
pub fn input(driver: &Rc<Driver>, event: &Event) {
    if dom::closest(event, ".track input").is_some() {
        driver.seek(event_target_value(event).parse().unwrap_or(0));
    } else {
        give_command(driver, event, "[type=range], [type=search]");
    }
}

/// The other inputs act once the reader has finished with them.
pub fn change(driver: &Rc<Driver>, event: &Event) {
    give_command(driver, event, "select, [type=text], [type=radio]");
}

/// A field or slider names its setting. The value of any other input is a whole command.
fn give_command(driver: &Rc<Driver>, event: &Event, selector: &str) {
    if let Some(input) = dom::closest(event, selector) {
        let value = event_target_value(event);
        driver.command(
            &input.get_attribute("data-key").map_or(value.clone(), |key| patch(&key, &value)),
        );
    }
}
