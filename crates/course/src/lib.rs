//! What a course asks of its reader and how it marks them: quizzes, endless practice, challenges, and
//! the record of their progress.

mod answers;
mod challenge;
mod claims;
mod practice;
mod progress;
mod quiz;

pub use answers::Answers;
pub use challenge::{Challenge, Choice, Verdict};
pub use claims::{holds, readings};
pub use progress::{ATTEMPT, CHALLENGE_PREFIX, Progress, ProgressChange, SOLUTION};
pub use quiz::{Action, Answer, Key, NumberKey, OrderKey, Question, Quiz, Score, is_within};
