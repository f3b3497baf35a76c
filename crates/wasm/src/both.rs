//! `planscope/core`: both searches.

mod agent;
mod asking;
mod compiled;
mod crossing;
mod packed_plan;
mod planner;
mod thinker;

const MESSAGES: &str = include_str!(concat!(env!("OUT_DIR"), "/both.ftl"));

fn main() {}
