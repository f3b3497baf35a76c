//! `planscope/core/htn`: the HTN planner alone.

mod asking;
mod crossing;
mod packed_plan;
mod planner;

const MESSAGES: &str = include_str!(concat!(env!("OUT_DIR"), "/htn.ftl"));

fn main() {}
