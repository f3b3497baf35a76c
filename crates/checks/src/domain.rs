//! The `test` blocks of a domain.

use anyhow::Result;
use planscope_formats::{Format, htn};
use planscope_spec::{Error, Spec};
use planscope_workshop::run_test;

use crate::{
    check::{Check, Failure, expected_and_actual},
    library::Library,
};

/// Ends a test whose search runs away, if the search's limit on memory has not ended it first.
const MAX_STEPS: u64 = 5_000_000;

pub(crate) fn tests(address: &str, library: &Library) -> Result<Vec<Check>> {
    let source = library.text(address)?;
    let located = |mistakes| Error::bad_domain(Some(address), &source, mistakes);
    if Format::of(&source) == Format::Hddl {
        // HDDL has no tests, but a file that cannot be read should not pass in silence.
        library.explained(planscope_formats::read_domain(&source).map_err(located))?;
        return Ok(Vec::new());
    }
    let (document, tests) = library.explained(htn::read_with_tests(&source).map_err(located))?;
    let check = |test: &htn::Test| {
        let result = run_test(&document, test, MAX_STEPS, &library.words);
        let failure = || Failure {
            reason: expected_and_actual(&result.expected, &result.actual),
            trace: Some(Box::new(Spec { source: Some(source.clone()), ..result.spec() })),
        };
        let name = format!("line {}, test “{}”", test.span.position(&source).line, test.name);
        Check { name, outcome: result.passed.then_some(()).ok_or_else(failure) }
    };
    Ok(tests.iter().map(check).collect())
}
