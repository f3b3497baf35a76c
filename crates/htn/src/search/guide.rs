//! What a search works out about its problem before the first step.

use crate::{
    Method, MethodId, Options, Problem, State,
    bindings::{Recipe, Sources},
    foresight::{Effects, Goals, Needs},
};

#[derive(Debug)]
pub(super) struct Recipes {
    /// By method, for a task that will finish before any other goes on.
    undisturbed: Vec<Recipe>,
    /// By method, where other tasks may come in between. Empty if that makes no difference.
    interleaved: Vec<Recipe>,
}

impl Recipes {
    pub fn get(&self, method: MethodId, undisturbed: bool) -> &Recipe {
        let index = method.0 as usize;
        self.interleaved.get(index).filter(|_| !undisturbed).unwrap_or(&self.undisturbed[index])
    }
}

pub(super) fn prepare(
    problem: &Problem,
    state: &State,
    options: &Options,
) -> (Recipes, Option<Goals>) {
    let domain = &problem.domain;
    if !options.look_ahead {
        let undisturbed = domain.methods.iter().map(|method| Recipe::enumerating(domain, method));
        return (Recipes { undisturbed: undisturbed.collect(), interleaved: Vec::new() }, None);
    }
    let effects = Effects::of(domain);
    let (needs, mut sources) = (Needs::of(domain, &effects), Sources::new(domain, state, &effects));
    let mut recipes = |undisturbed: bool| {
        let recipe = |method: &Method| {
            let mut foreseen = needs.foreseen(method);
            foreseen.retain(|need| undisturbed || need.lasting);
            Recipe::matching(method, foreseen, &mut sources)
        };
        domain.methods.iter().map(recipe).collect()
    };
    let interleaved = if problem.is_totally_ordered() { Vec::new() } else { recipes(false) };
    (Recipes { undisturbed: recipes(true), interleaved }, Goals::of(problem, &effects))
}
