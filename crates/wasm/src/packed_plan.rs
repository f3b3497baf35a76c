//! A plan's actions and tree as numbers, for `web/core/packed-plan.js` to turn into objects.
//!
//! A long plan has thousands of strings, but few distinct ones. Each distinct string crosses to
//! JavaScript once, and the plan refers to it by its position.

use std::hash::Hash;

use js_sys::{Array, Uint32Array};
use planscope_htn::Plan;
use planscope_htn_report::Phrases;
use rustc_hash::FxHashMap;

/// Stands for a parent or a method that a node does not have.
const NONE: u32 = u32::MAX;

/// The position of each key's string in the list of strings. The map is never iterated, so its
/// order cannot affect the result.
struct Names<K>(FxHashMap<K, u32>);

impl<K: Eq + Hash> Names<K> {
    fn new() -> Self {
        Self(FxHashMap::default())
    }

    fn position(
        &mut self,
        key: K,
        strings: &mut Vec<String>,
        name: impl FnOnce() -> String,
    ) -> u32 {
        *self.0.entry(key).or_insert_with(|| {
            strings.push(name());
            strings.len() as u32 - 1
        })
    }
}

/// Returns the strings as JSON, the position of each action's string, and the nodes. A node is its
/// parent, its method, its name, and then the number of its arguments and each of those.
pub fn pack(plan: &Plan, phrases: &Phrases) -> Array {
    let (mut strings, mut nodes) = (Vec::new(), Vec::new());
    let (mut calls, mut tasks, mut methods, mut values) =
        (Names::new(), Names::new(), Names::new(), Names::new());
    let mut actions = Vec::with_capacity(plan.actions.len());
    for node in plan.actions.iter().map(|&id| plan.node(id)) {
        actions.push(calls.position((node.task, node.args), &mut strings, || {
            phrases.notation.call(&node.call())
        }));
    }
    for node in plan.nodes() {
        let method = node.method.map_or(NONE, |(id, bound)| {
            methods.position((id, bound), &mut strings, || phrases.method_as_named(id, bound))
        });
        let name =
            tasks.position(node.task, &mut strings, || phrases.domain.name_of(node.task).into());
        nodes.extend([
            node.parent.map_or(NONE, |parent| parent.0),
            method,
            name,
            node.args.len() as u32,
        ]);
        for &arg in node.args {
            nodes.push(values.position(arg, &mut strings, || phrases.notation.value(arg)));
        }
    }
    let strings = serde_json::to_string(&strings).unwrap_or_default();
    Array::of3(&strings.into(), &Uint32Array::from(&actions[..]), &Uint32Array::from(&nodes[..]))
}
