//! Checks what a domain's tests, a scenario, a quiz, a challenge or a page say, by running the planners.
//!
//! [`test`] is the command `planscope test`, natively and in Node. The site's build holds the course
//! to the same checks. Nothing here opens a file: the caller says how to read one.
//!
//! ```
//! let domain = r#"action Wave  plan Wave  test "it bows" { expect no plan }"#;
//! let report = planscope_checks::test(&["wave.htn".into()], "/", move |_| Ok(domain.into()));
//! assert_eq!(report.exit_code(), 1);
//! assert!(report.results.contains("actual:   Wave"));
//! ```

mod check;
mod command;
mod domain;
mod exercises;
mod grading;
mod library;
mod page;
mod phrases;
mod report;
mod scenario;
mod shipped;

pub use check::{Check, Failure, compare};
pub use command::{USUAL_SITE, test};
pub use exercises::{challenge, quiz};
pub use library::Library;
pub use report::Report;
