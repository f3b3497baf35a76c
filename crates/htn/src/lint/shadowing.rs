//! Finds an earlier method that applies whenever a later one does, without comparing every pair.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Expr, MethodId};

/// The most methods that are filed under any one clause. More would make checking a large task
/// slow.
const MAX_UNDER_ONE_CLAUSE: usize = 100;

/// The methods of one task, among those seen so far, that cannot fail once their conditions hold.
/// The map is only ever looked up, so hash order cannot affect a warning.
#[derive(Default)]
pub(super) struct SureMethods<'a> {
    /// Each method is filed under one of its clauses, or under `None` if it has no condition.
    filed: FxHashMap<Option<&'a Expr>, Vec<SureMethod<'a>>>,
    count: usize,
}

struct SureMethod<'a> {
    position: usize,
    id: MethodId,
    condition: &'a [Expr],
}

impl<'a> SureMethods<'a> {
    pub fn add(&mut self, id: MethodId, condition: &'a [Expr]) {
        let crowd = |clause: &&'a Expr| self.filed.get(&Some(*clause)).map_or(0, Vec::len);
        let filed = self.filed.entry(condition.iter().min_by_key(crowd)).or_default();
        if filed.len() < MAX_UNDER_ONE_CLAUSE {
            filed.push(SureMethod { position: self.count, id, condition });
        }
        self.count += 1;
    }

    /// The earliest method whose clauses are all among `clauses`, so that it applies whenever they
    /// hold.
    pub fn implied_by(&self, clauses: &FxHashSet<&'a Expr>) -> Option<MethodId> {
        let keys = clauses.iter().copied().map(Some).chain([None]);
        keys.filter_map(|key| self.filed.get(&key))
            .flatten()
            .filter(|sure| sure.condition.iter().all(|clause| clauses.contains(clause)))
            .min_by_key(|sure| sure.position)
            .map(|sure| sure.id)
    }
}
