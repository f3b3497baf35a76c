//! One allowance of work for checking a whole plan.

use crate::Flaw;

const FOR_ANY_PLAN: usize = 50_000_000;
const FOR_EACH_LINE: usize = 2_000;

/// How many more tries may go into matching subtasks and binding variables.
pub struct Budget(usize);

impl Budget {
    pub fn for_lines(lines: usize) -> Self {
        Self(lines.saturating_mul(FOR_EACH_LINE).saturating_add(FOR_ANY_PLAN))
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Flaw> {
        self.0 = self.0.checked_sub(work).ok_or(Flaw::GaveUp)?;
        Ok(())
    }
}
