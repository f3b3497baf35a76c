//! A scenario: that it opens, that its controls work, and that its claims hold.

use anyhow::Result;
use planscope_figure::{ClaimEntry, Scenario};
use planscope_spec::{Cursor, Spec, patch};

use crate::{
    check::{Check, claim_about},
    library::Library,
};

/// `spec` names the scenario, and has its domain if that is given apart from it.
pub(crate) fn checks(spec: &Spec, library: &Library) -> Result<Vec<Check>> {
    let figure = library.figure(spec)?;
    let Scenario { controls, more, claims, .. } = figure.scenario();
    let mut checks = Vec::new();
    for control in controls.iter().chain(more) {
        let options = control.options.iter().map(|value| patch(&control.key, &value.0));
        for patch in options.chain(control.presets.iter().map(|(_, patch)| patch.clone())) {
            let name = format!("the control that sets {patch}");
            checks.push(Check::new(name, || Ok(library.figure_after(spec, &patch).map(drop)?)));
        }
    }
    let at_end = Spec { cursor: Some(Cursor::End), ..spec.clone() };
    for (number, ClaimEntry { patch, claim }) in (1..).zip(claims) {
        let name =
            format!("claim {number} ({})", if patch.is_empty() { "as it opens" } else { patch });
        checks.push(Check::new(name, || {
            claim_about(&mut library.figure_after(&at_end, patch)?, claim, true, library)
        }));
    }
    Ok(checks)
}
