//! JSON Schemas for the files that authors write, generated from the Rust that reads them.

use planscope_course::{Challenge, Quiz};
use planscope_figure::Scenario;
use schemars::{Schema, generate::SchemaSettings};

/// Every schema, with the name of its file. They use draft 7 of JSON Schema, which is the latest
/// that every common editor knows.
pub fn all() -> [(&'static str, Schema); 3] {
    let generator = || SchemaSettings::draft07().into_generator();
    [
        ("scenario.json", generator().into_root_schema_for::<Scenario>()),
        ("quiz.json", generator().into_root_schema_for::<Quiz>()),
        ("challenge.json", generator().into_root_schema_for::<Challenge>()),
    ]
}
