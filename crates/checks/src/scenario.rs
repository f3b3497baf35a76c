//! Checks a scenario: that it opens, that its phrases fit, that its controls work, and that its
//! claims hold.

use anyhow::Result;
use planscope_figure::{ClaimEntry, RunEntry, Scenario};
use planscope_htn_runs::read_document;
use planscope_spec::{Cursor, Spec, address::HERE, patch};

use crate::{
    check::{Check, Failure, claim_about},
    library::Library,
    phrases,
};

/// `spec` names the scenario. If a figure gives the scenario a domain, that is the spec's `source`.
pub(crate) fn checks(spec: &Spec, library: &Library) -> Result<Vec<Check>> {
    let figure = library.figure(spec)?;
    let Scenario { runs, controls, more, claims, .. } = figure.scenario();
    let mut checks = Vec::new();
    for RunEntry { domain, phrases, .. } in runs {
        let own = domain.as_ref().map(|file| library.text(file));
        let Some((file, source)) = phrases.as_ref().zip(spec.source.clone().map(Ok).or(own)) else {
            continue;
        };
        let source = source?;
        let document = library.with_files(|files| read_document(files, None, &source))?;
        checks.push(Check::new(file.trim_start_matches(HERE), || {
            phrases::check(file, &document.problem.domain, library)
        }));
    }
    for control in controls.iter().chain(more) {
        checks.extend(
            control.range.map(|range| {
                Check::new(format!("the slider for {}", control.key), || slider(range))
            }),
        );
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

fn slider([least, most, step]: [f64; 3]) -> Result<(), Failure> {
    if least >= most || step <= 0.0 {
        return Err(Failure::because(
            "A range is the least value, the greatest, and a step above 0.",
        ));
    }
    Ok(())
}
