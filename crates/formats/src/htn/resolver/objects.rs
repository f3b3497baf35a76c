//! Checks the objects that a game or a test supplies.

use std::collections::BTreeSet;

use planscope_htn::{Problem, TypeId};

use crate::{Hddl, MAX_SCORED, Mistake};

/// The problem with these objects. A mistake comes with the position of the object at fault.
pub fn supply(problem: &Problem, objects: &[(TypeId, &str)]) -> Result<Problem, (usize, Mistake)> {
    let domain = &problem.domain;
    let declared = &domain.objects[..domain.objects.len() - problem.supplied_objects().len()];
    let mut taken = BTreeSet::new();
    taken.extend(
        declared.iter().chain(domain.variables.iter().map(|own| &own.name)).map(String::as_str),
    );
    if let Some(index) = objects.iter().position(|(_, name)| !taken.insert(name)) {
        return Err((index, Mistake::Duplicate(objects[index].1.into())));
    }
    let last = objects.len().saturating_sub(1);
    match problem.with_objects(objects) {
        None => Err((last, Mistake::Hddl(Hddl::Unsupported("objects".into())))),
        Some(wider) if wider.preferences().any(|(_, bindings)| bindings > MAX_SCORED) => {
            Err((last, Mistake::Hddl(Hddl::TooManyInstances(MAX_SCORED))))
        }
        Some(wider) => Ok(wider),
    }
}
