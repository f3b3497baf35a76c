//! What a figure shows at one moment, from top to bottom: controls, drawings, captions, transport
//! and panels. It is plain data in the reader's language; drawing it takes no decisions.

use std::sync::Arc;

use planscope_draw::{Art, Button, Drawing, Size};
use planscope_words::plain;

use crate::{naming::Naming, scenario::TransportStyle};

/// All that a figure shows at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub title: String,
    /// A line that says what the reader can do here, or nothing.
    pub hint: String,
    pub controls: Vec<Control>,
    /// Controls that wait behind a button.
    pub more: Vec<Control>,
    /// How the switch between words and code stands. `None` if the figure has no such switch.
    pub naming: Option<Naming>,
    pub lanes: Vec<Lane>,
    /// Whether its one lane has a scene as well as a tree, and so needs more room.
    pub has_scene: bool,
    pub is_predicting: bool,
    /// In predict mode: what the reader is to decide before the search does.
    pub question: Option<Control>,
    /// `None` if there is nothing to step through.
    pub transport: Option<Transport>,
    pub transport_style: TransportStyle,
    /// Whether the figure goes on from this frame even while it is paused.
    pub plays_by_itself: bool,
    /// `None` if nothing waits under "Look inside".
    pub inside: Option<Inside>,
    pub panels: Vec<Panel>,
    /// Present while a run is still being computed.
    pub busy: Option<Busy>,
    /// The line of the domain that the current event comes from.
    pub line: Option<usize>,
}

impl Frame {
    /// The drawings side by side, as a file that stands alone.
    pub fn to_svg(&self, styles: &str) -> String {
        const LABEL: f64 = 26.0;
        let top = if self.lanes.iter().any(|lane| lane.label.is_some()) { LABEL } else { 0.0 };
        let mut whole = Lane::default();
        for (index, lane) in self.lanes.iter().enumerate() {
            let (left, size) = (whole.drawing.size.width, lane.drawing.size);
            if let Some(label) = &lane.label {
                whole.drawing.mark("", "note", (left + 14.0, LABEL / 2.0)).text(
                    "start strong",
                    (0.0, 0.0),
                    label,
                );
            }
            whole.place(&index.to_string(), lane.clone(), (left, top));
            let height = whole.drawing.size.height.max(top + size.height);
            whole.drawing.size = Size { width: left + size.width, height };
        }
        let captions: Vec<String> = self.lanes.iter().map(|lane| plain(&lane.caption)).collect();
        whole.drawing.to_svg_over(&whole.art, &captions.join(" "), Some(styles))
    }

    /// The classes that decide a figure's height. They are the same at every step.
    pub fn shape(&self) -> String {
        let classes = [
            (!self.panels.is_empty(), " with-panels"),
            (self.inside.is_some(), " with-inside"),
            (self.transport_style != TransportStyle::Whole, " toy"),
            (self.has_scene, " with-scene"),
            (self.lanes.len() > 1, " with-lanes"),
            (self.lanes.len() > 2, " with-three"),
        ];
        let accent = self.lanes.first().map_or("htn", |lane| lane.accent);
        classes
            .iter()
            .filter(|class| class.0)
            .fold(accent.into(), |shape: String, class| shape + class.1)
    }
}

/// One run, of those that share the timeline.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lane {
    pub label: Option<String>,
    /// `htn` or `mcts`: the family of colours.
    pub accent: &'static str,
    /// What lies behind the drawing.
    pub art: Vec<Arc<Art>>,
    pub drawing: Drawing,
    /// The drawing as lines of text with their depths, for a screen reader.
    pub outline: Vec<(usize, String)>,
    /// May hold emphasis: see [`planscope_words::spans`].
    pub caption: String,
    /// What a question can ask the reader to touch: a name, with the command of its mark.
    pub targets: Vec<(String, String)>,
}

impl Lane {
    /// A lane with no label and no outline.
    pub fn new(accent: &'static str, drawing: Drawing, caption: String) -> Self {
        Self { accent, drawing, caption, ..Self::default() }
    }

    /// Adds the picture and the outline of another lane, with its top left corner at a point.
    pub fn place(&mut self, name: &str, other: Self, at: (f64, f64)) {
        if !other.art.is_empty() {
            self.art.push(Arc::new(Art::group(name, other.art).moved_to(at)));
        }
        self.drawing.place(name, other.drawing, at);
        self.outline.extend(other.outline);
        self.targets.extend(other.targets);
    }

    /// Whether one of its targets has this name, and is drawn.
    pub fn can_touch(&self, name: &str) -> bool {
        let buttons = || self.drawing.marks.iter().filter_map(|mark| mark.button.as_ref());
        let mut named = self.targets.iter().filter(|(own, _)| own == name);
        named.any(|(_, command)| buttons().any(|button| button.command == *command))
    }

    /// Its picture, for a page's first frame.
    pub fn to_svg(&self) -> String {
        self.drawing.to_svg_over(&self.art, &plain(&self.caption), None)
    }
}

/// One input above the drawings, with its label.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// May be empty if the buttons speak for themselves.
    pub label: String,
    pub widget: Widget,
}

/// The form of a control. A slider or a field sets its `key`; each button has a whole command.
#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Buttons(Vec<Button>),
    /// One of a few, all on show.
    Radios(Vec<Button>),
    /// One of many.
    Menu(Vec<Button>),
    /// `range` is the least value, the greatest and the step.
    Slider {
        key: String,
        value: String,
        range: [f64; 3],
    },
    Field {
        key: String,
        value: String,
    },
}

/// The timeline, with the cursor between its `first` and `last` steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transport {
    pub first: u64,
    pub cursor: u64,
    pub last: u64,
    /// The cursor in the run's own units.
    pub position: String,
    /// Longer steps forward.
    pub strides: Vec<Button>,
    /// Steps worth a tick on the timeline, each with a class.
    pub landmarks: Vec<(u64, &'static str)>,
    /// How long playing stays on this frame at normal speed, in milliseconds.
    pub pause: u32,
}

/// The row that opens the rest of a figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Inside {
    /// Opens or closes "Look inside". While that is closed, the label says what there is to see.
    pub button: Button,
    /// The controls that are inside. The list is empty while "Look inside" is closed.
    pub controls: Vec<Control>,
}

/// The progress of runs that are still being computed.
#[derive(Clone, Debug, PartialEq)]
pub struct Busy {
    pub label: String,
    /// From 0 to 1, if the end is known.
    pub share: Option<f64>,
}

/// A box under the transport.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    pub accent: &'static str,
    pub blocks: Vec<Block>,
}

/// One part of a panel.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// A sentence, which may hold emphasis.
    Line(String),
    Table {
        head: Vec<String>,
        rows: Vec<Vec<Cell>>,
    },
    Chips(Vec<Cell>),
    /// A field that sets `key` as it is typed in.
    Search {
        key: &'static str,
        value: String,
        label: String,
    },
    Code {
        lines: Vec<String>,
        current: Option<usize>,
    },
    Drawing {
        label: String,
        drawing: Drawing,
    },
}

/// A piece of text in a table or a row of chips. With a command, it is a button.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub text: String,
    pub class: &'static str,
    pub command: Option<String>,
}

impl Cell {
    /// `class` is one of those in `figure.css`, or empty.
    pub fn new(text: impl Into<String>, class: &'static str) -> Self {
        Self { text: text.into(), class, command: None }
    }

    /// Makes it a button.
    pub fn command(self, command: String) -> Self {
        Self { command: Some(command), ..self }
    }
}

impl Block {
    /// A message's lines, with one of them marked.
    pub fn code(text: &str, current: Option<usize>) -> Self {
        Self::excerpt(text.lines().map(Into::into).collect(), current)
    }

    /// As many lines as a panel has room for, around the marked one.
    pub fn excerpt(lines: Vec<String>, current: Option<usize>) -> Self {
        const ROOM: usize = 10;
        let first = current.map_or(0, |line| (line + 1).saturating_sub(ROOM));
        Self::Code {
            lines: lines.into_iter().skip(first).take(ROOM).collect(),
            current: current.map(|line| line - first),
        }
    }

    /// A table of names and values.
    pub fn pairs(pairs: impl IntoIterator<Item = (String, String)>) -> Self {
        let row = |(name, value)| vec![Cell::new(name, ""), Cell::new(value, "")];
        Self::Table { head: Vec::new(), rows: pairs.into_iter().map(row).collect() }
    }
}
