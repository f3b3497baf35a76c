//! A scene's mapping, as it is written.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::world::Point;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    pub picture: String,
    #[serde(default)]
    pub operators: BTreeMap<String, OperatorEntry>,
    #[serde(default)]
    pub inputs: Vec<Input>,
    #[serde(default)]
    pub spots: BTreeMap<String, Point>,
    #[serde(default)]
    pub things: Vec<Thing>,
}

/// How an action really runs, which the planner does not know.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OperatorEntry {
    pub ticks: u32,
    /// The condition under which the action fails although its needs are met, and the effects of
    /// that failure.
    pub mishap: Option<(String, String)>,
    pub compensation: Option<String>,
}

/// Something that the reader may do to the world.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    /// Inputs with the same id share a button, which offers the first whose condition holds.
    pub id: String,
    pub label: String,
    pub when: String,
    pub sets: String,
}

/// A part of the picture, a label, an area to touch, or several of these. Empty text means "not given".
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Thing {
    pub part: String,
    pub when: String,
    pub during: Vec<String>,
    pub at: String,
    pub offset: Point,
    pub to: String,
    pub faces: String,
    pub count: String,
    /// The poses that it can take, of which the first that fits is used. Each has a `pose`, and may
    /// have `when`, `during`, `at` and `faces`.
    pub poses: Vec<Thing>,
    pub pose: String,
    pub agent: bool,
    pub label: String,
    #[serde(rename = "label-at")]
    pub label_at: Option<Point>,
    pub input: String,
    /// Left, top, width and height.
    pub area: [f64; 4],
}
