//! A figure's first frame, which a page shows until the wasm arrives.

use planscope_figure::{Figure, Frame, Lane, Room, TransportStyle, Widget};
use planscope_figures::spans;
use serde::Serialize;

/// The room that a figure with panels has in a window 1440 pixels wide, and in one 390 wide.
pub const WIDE: Room = Room { width: 904.0, height: 330.0 };
const NARROW: Room = Room { width: 376.0, height: 394.0 };

#[derive(Serialize)]
pub struct Preview {
    spec: String,
    /// The classes that give the live figure its height.
    shape: String,
    /// The labels of the playback buttons that jump several steps. `None` for a toy, or if there
    /// are no playback controls.
    strides: Option<Vec<String>>,
    /// The label and the command of each button, if the figure is a toy: one without the full
    /// playback controls, as on the landing page.
    toy_buttons: Option<Vec<(String, String)>>,
    /// Whether it is a toy that plays from the start.
    plays: bool,
    wide: Vec<StillLane>,
    narrow: Vec<StillLane>,
}

#[derive(Serialize)]
struct StillLane {
    svg: String,
    /// Runs of text, each with whether it is emphasised.
    caption: Vec<(bool, String)>,
}

impl StillLane {
    fn of(lane: &Lane) -> Self {
        let caption = spans(&lane.caption).map(|(strong, text)| (strong, text.into())).collect();
        Self { svg: lane.to_svg(), caption }
    }
}

/// Roughly the room that `tokens.css` leaves for this figure's drawings, in the wide window and in
/// the narrow one.
pub fn rooms(frame: &Frame) -> [Room; 2] {
    let scene = if frame.has_scene { 90.0 } else { 0.0 };
    let (width, wide, narrow) = match frame.transport_style {
        TransportStyle::Pause => (830.0, 440.0, 470.0),
        TransportStyle::None => (470.0, 440.0, 430.0),
        _ if frame.inside.is_some() && frame.panels.is_empty() => {
            (WIDE.width, 400.0 + scene, 430.0 + scene)
        }
        TransportStyle::Whole => (WIDE.width, WIDE.height, NARROW.height + scene),
    };
    [Room { width, height: wide }, Room { height: narrow, ..NARROW }]
}

impl Preview {
    pub fn of(figure: &mut Figure) -> Self {
        let [wide, narrow] = rooms(&figure.frame(WIDE)).map(|room| figure.frame(room));
        let is_toy = wide.transport_style != TransportStyle::Whole;
        let buttons = wide.controls.iter().flat_map(|control| match &control.widget {
            Widget::Buttons(buttons) => &buttons[..],
            _ => &[],
        });
        Self {
            spec: figure.spec().to_string(),
            shape: wide.shape(),
            strides: wide.transport.as_ref().filter(|_| !is_toy).map(|transport| {
                transport.strides.iter().map(|stride| stride.label.clone()).collect()
            }),
            toy_buttons: is_toy.then(|| {
                let usable = buttons.filter(|button| !button.command.is_empty());
                usable.map(|button| (button.label.clone(), button.command.clone())).collect()
            }),
            plays: wide.transport_style == TransportStyle::Pause,
            wide: wide.lanes.iter().map(StillLane::of).collect(),
            narrow: narrow.lanes.iter().map(StillLane::of).collect(),
        }
    }
}
