//! The parts that HTN captions, notes and diagnoses are made of.

use planscope_formats::Notation;
use planscope_htn::{
    Attempt, Call, Change, Check, Diagnosis, Domain, Expr, Fault, Limit, MethodId, Obstacle,
    Outcome, Plan, Prune, Search, Strategy, TaskRef, Value,
};
use planscope_spec::patch;
use planscope_words::{Words, key, say};

use crate::{settings::setting_of, spelling::Spelling, wrappers::Wrapper};

/// The most that are listed of the facts that a step read, or of the methods in a diagnosis.
const MAX_LISTED: usize = 200;
/// If an action makes more changes than this, only the first few are named.
const MAX_CHANGES_SHOWN: usize = 8;

/// Puts the parts of one domain into words.
pub struct Phrases<'a> {
    pub words: &'a Words,
    pub domain: &'a Domain,
    pub notation: Spelling<'a>,
}

impl<'a> Phrases<'a> {
    /// Names are translated if `words` has translations of them.
    pub fn new(domain: &'a Domain, words: &'a Words) -> Self {
        Self { words, domain, notation: Spelling { own: Notation::new(domain), words } }
    }

    /// A method's name, with the values that it has bound.
    pub fn method(&self, method: MethodId, bound: &[Value]) -> String {
        match self.wrapper_of(method) {
            Some(wrapper) => wrapper.choice(bound, self.words),
            None => self.method_as_named(method, bound),
        }
    }

    pub(crate) fn wrapper_of(&self, method: MethodId) -> Option<Wrapper<'a>> {
        Wrapper::of(self.domain, TaskRef::Compound(self.domain[method].task))
    }

    /// As [`Self::method`], but a wrapper's method has the name that traces give it.
    pub fn method_as_named(&self, method: MethodId, bound: &[Value]) -> String {
        let method = &self.domain[method];
        let code = self.notation.own.with_values(&method.name, bound);
        self.words.title_of_method(&self.domain[method.task].name, &code)
    }

    /// A method's name after its position in its task: "2 · `shop_first`". There is no number in
    /// plain words, or for a wrapper's method.
    pub fn numbered(&self, method: MethodId, bound: &[Value]) -> String {
        if self.words.is_plain() || self.wrapper_of(method).is_some() {
            return self.method(method, bound);
        }
        let siblings = &self.domain[self.domain[method].task].methods;
        let number =
            siblings.iter().position(|&other| other == method).map_or(0, |index| index + 1);
        format!("{number} · {}", self.method(method, bound))
    }

    pub(crate) fn task(&self, task: TaskRef) -> String {
        let inside = Wrapper::of(self.domain, task).and_then(|wrapper| wrapper.first_task());
        self.words.title(self.domain.name_of(inside.unwrap_or(task)))
    }

    /// These calls as a list in a sentence. A long list ends with a count of the rest.
    pub fn calls<'c>(&self, calls: impl IntoIterator<Item = &'c Call>) -> String {
        self.words.list(calls.into_iter().map(|call| self.notation.call(call)))
    }

    /// The facts that were read by checks that held: "ammo is 3 and distance is 18", or in plain
    /// words "the rifle is loaded".
    pub fn readings(&self, checks: &[Check]) -> String {
        if self.words.is_plain() {
            let checks = checks.iter().take(MAX_LISTED);
            return self.words.list(checks.map(|check| self.statement(check, true)));
        }
        let mut readings = Vec::new();
        for reading in checks.iter().flat_map(|check| &check.readings).take(MAX_LISTED) {
            if !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        self.words
            .list(readings.into_iter().map(|(fact, value)| self.notation.reading(fact, *value)))
    }

    fn statement(&self, check: &Check, truth: bool) -> String {
        self.notation.statement(&check.clause, truth, &check.readings)
    }

    /// Why these checks held: "ammo > 0 (ammo is 3)", or "`has_side` is true".
    pub(crate) fn met(&self, checks: &[Check]) -> String {
        const SHOWN: usize = 6;
        if self.words.is_plain() {
            return self.readings(checks);
        }
        if checks.len() > SHOWN {
            return say!(
                self.words,
                "met-many",
                first = self.met(&checks[..SHOWN / 2]),
                count = checks.len() - SHOWN / 2
            );
        }
        let readings = self.readings(checks);
        let clauses: Vec<Expr> = checks.iter().map(|check| check.clause.clone()).collect();
        match self.notation.clauses(&clauses) {
            clauses if readings.is_empty() => clauses,
            _ if clauses.iter().all(is_flag) => readings,
            clauses => say!(self.words, "met", clauses = clauses, readings = readings),
        }
    }

    pub(crate) fn reason_to_choose(&self, met: &[Check], foreseen: &[Check]) -> String {
        let of_state = foreseen.iter().filter(|check| !check.readings.is_empty());
        let foreseen = self.words.list(of_state.map(|check| self.notation.expr(&check.clause)));
        match (met, foreseen.as_str()) {
            ([], "") => say!(self.words, "htn-no-condition"),
            (_, "") => self.met(met),
            ([], _) => say!(self.words, "met-foreseen", foreseen = foreseen),
            _ => say!(self.words, "met-and-foreseen", met = self.met(met), foreseen = foreseen),
        }
    }

    /// Why a check failed: "needs ammo > 0, but ammo is 0". In plain words it is a whole clause:
    /// "the rifle is empty". `None` means that a free variable's type has no objects.
    pub fn needs(&self, unmet: Option<&Check>) -> String {
        let Some(check) = unmet else { return say!(self.words, "needs-objects") };
        if self.words.is_plain() {
            return self.statement(check, false);
        }
        let mut unmatched = &check.clause;
        while let Expr::Quantified(each) = unmatched
            && !each.all
        {
            unmatched = &each.body;
        }
        if let (Expr::Quantified(_), Expr::Read(_)) = (&check.clause, unmatched) {
            let text = self.notation.expr(&check.clause);
            return say!(
                self.words,
                "needs-match",
                clause = text.rsplit(": ").next().unwrap_or(&text)
            );
        }
        let clause = self.notation.expr(&check.clause);
        if check.readings.is_empty() || matches!(check.clause, Expr::Read(_)) {
            say!(self.words, "needs-flag", clause = clause)
        } else {
            say!(
                self.words,
                "needs",
                clause = clause,
                readings = self.readings(std::slice::from_ref(check))
            )
        }
    }

    /// "`has_side` → true, money → 6", or "there is a side dish and money is 6".
    pub fn changes(&self, changes: &[Change]) -> String {
        if self.words.is_plain() {
            let outcome = |change: &Change| self.notation.reading(&change.fact, change.to);
            return self.words.list(changes.iter().map(outcome));
        }
        let change = |change: &Change| {
            format!("{} → {}", self.notation.fact(&change.fact), self.notation.value(change.to))
        };
        // One `forall` can change a million facts.
        if changes.len() > MAX_CHANGES_SHOWN {
            return self.words.list(changes.iter().map(change));
        }
        changes.iter().map(change).collect::<Vec<_>>().join(", ")
    }

    /// The patch that makes these changes to the starting state.
    pub fn starting_with(&self, changes: &[Change]) -> String {
        let set = |change: &Change| {
            let (key, value) = setting_of(&change.fact, change.to, &self.notation.own);
            patch(&key, &value)
        };
        changes.iter().map(set).collect::<Vec<_>>().join("&")
    }

    /// Why a task was pruned. `short` gives the form for a note beside a node.
    pub fn prune(&self, reason: Prune, short: bool) -> String {
        let words = self.words;
        match reason {
            Prune::Repeat => say!(words, "prune-repeat", short = short),
            Prune::Remembered => say!(words, "prune-remembered", short = short),
            Prune::Seen => say!(words, "prune-seen", short = short),
            Prune::Nested(0) => say!(words, "prune-inside", short = short),
            Prune::Nested(limit) => say!(words, "prune-nested", short = short, limit = limit),
            Prune::TooDeep(limit) => say!(words, "prune-deep", short = short, limit = limit),
            Prune::TooCostly { total, best } => {
                say!(
                    words,
                    "prune-cost",
                    short = short,
                    total = total.to_string(),
                    best = best.to_string()
                )
            }
        }
    }

    /// Why a branch could go no further.
    pub fn obstacle(&self, obstacle: &Obstacle) -> String {
        let (words, name) = (self.words, |call| self.notation.call(call));
        match obstacle {
            Obstacle::Condition(unmet) => {
                say!(words, "obstacle-condition", needs = self.needs(unmet.as_ref()))
            }
            Obstacle::Need(call, unmet) => {
                say!(words, "obstacle-need", task = name(call), needs = self.needs(Some(unmet)))
            }
            Obstacle::NoMethod(call) => say!(words, "obstacle-no-method", task = name(call)),
            Obstacle::Pruned(call, reason) => say!(
                words,
                "obstacle-pruned",
                task = name(call),
                reason = self.prune(*reason, false)
            ),
            Obstacle::Goal(unmet) => say!(words, "obstacle-goal", needs = self.needs(Some(unmet))),
        }
    }

    /// Which limit ended a search.
    pub fn limit(&self, limit: Limit) -> String {
        let words = self.words;
        match limit {
            Limit::Steps(limit) => say!(words, "limit-steps", limit = limit),
            Limit::Depth(limit) => say!(words, "limit-depth", limit = limit),
            Limit::Nesting(limit) => say!(words, "limit-nesting", limit = limit),
            Limit::Memory(bytes) => say!(words, "limit-memory", megabytes = bytes >> 20),
            Limit::UntriedMethods => say!(words, "limit-methods"),
            Limit::UntriedOrders => say!(words, "limit-orders"),
            Limit::NoRollback(method) => {
                say!(words, "limit-rollback", method = self.method(method, &[]))
            }
        }
    }

    /// What went wrong in working out an expression, such as a division by zero.
    pub fn fault(&self, fault: Fault) -> String {
        let key = match fault {
            Fault::Overflow => key!("fault-overflow"),
            Fault::DivisionByZero => key!("fault-division"),
            Fault::NegativeCost => key!("fault-cost"),
            Fault::WrongKind => key!("fault-kind"),
        };
        say!(self.words, key)
    }

    /// As [`Self::result`], with any advice on what to try next. `None` until the search has ended.
    pub(crate) fn ending(&self, search: &Search, diagnosis: Option<&Diagnosis>) -> Option<String> {
        let result = self.result(search.result()?, search.options().strategy, diagnosis);
        Some(match self.advice(search) {
            Some(advice) => format!("{result} {advice}"),
            None => result,
        })
    }

    /// If a search ran out of steps or memory, a setting that is likely to help.
    pub fn advice(&self, search: &Search) -> Option<String> {
        let options = search.options();
        let ran_out =
            matches!(search.result()?, Ok(Outcome::Limit(Limit::Steps(_) | Limit::Memory(_))));
        let tries_every_order = options.interleave
            && !options.skip_seen
            && options.strategy != Strategy::FirstMethod
            && !search.problem().is_totally_ordered();
        (ran_out && tries_every_order)
            .then(|| say!(self.words, "advice-skip-seen", setting = "skip-seen=true"))
    }

    /// How a search ended, in a sentence or two.
    pub fn result(
        &self,
        result: &Result<Outcome, Fault>,
        strategy: Strategy,
        diagnosis: Option<&Diagnosis>,
    ) -> String {
        let words = self.words;
        match (result, diagnosis) {
            (Ok(Outcome::Plan(plan)), _) => self.plan(plan, strategy),
            (Ok(Outcome::NoPlan), Some(found)) => {
                say!(words, "result-no-plan-because", obstacle = self.last_obstacle(found))
            }
            (Ok(Outcome::NoPlan), None) => say!(words, "result-no-plan"),
            (Ok(Outcome::Limit(limit)), _) => {
                say!(words, "result-limit", limit = self.limit(*limit))
            }
            (Err(fault), _) => self.fault(*fault),
        }
    }

    /// The obstacle to name when there is no plan. If every method of a task failed, it is the last
    /// method's condition, as that method is usually the fallback that should have worked.
    fn last_obstacle(&self, diagnosis: &Diagnosis) -> String {
        match (&diagnosis.obstacle, diagnosis.attempts.last()) {
            (
                Obstacle::NoMethod(task),
                Some(Attempt { method, obstacle: Obstacle::Condition(unmet) }),
            ) => {
                let (task, method) = (self.notation.call(task), self.method(*method, &[]));
                say!(
                    self.words,
                    "obstacle-last-method",
                    task = task,
                    method = method,
                    needs = self.needs(unmet.as_ref())
                )
            }
            (obstacle, _) => self.obstacle(obstacle),
        }
    }

    fn plan(&self, plan: &Plan, strategy: Strategy) -> String {
        let (words, actions, cost) = (
            self.words,
            self.words.sequence(plan.calls().map(|call| self.notation.call(&call))),
            plan.cost.to_string(),
        );
        match (strategy, plan.unproven) {
            _ if plan.actions.is_empty() => say!(words, "result-empty"),
            (_, Some(limit)) => say!(
                words,
                "result-unproven",
                actions = actions,
                cost = cost,
                limit = self.limit(limit)
            ),
            (Strategy::Cheapest, None) => {
                say!(words, "result-cheapest", actions = actions, cost = cost)
            }
            _ => say!(words, "result-plan", actions = actions, cost = cost),
        }
    }

    /// Where the search came closest, and then what stopped each method there.
    pub fn diagnosis(&self, diagnosis: &Diagnosis) -> Vec<String> {
        let Some(task) = &diagnosis.task else {
            return vec![say!(
                self.words,
                "diagnosis-outside",
                obstacle = self.obstacle(&diagnosis.obstacle)
            )];
        };
        let opening = say!(
            self.words,
            "diagnosis",
            task = self.notation.call(task),
            version = diagnosis.state.version()
        );
        let attempts = diagnosis.attempts.iter().take(MAX_LISTED).map(|attempt| {
            say!(
                self.words,
                "diagnosis-attempt",
                method = self.method(attempt.method, &[]),
                obstacle = self.obstacle(&attempt.obstacle)
            )
        });
        [opening].into_iter().chain(attempts).collect()
    }
}

/// Whether a clause is a boolean fact or its negation. The fact's value is then enough to show,
/// without the clause.
fn is_flag(clause: &Expr) -> bool {
    match clause {
        Expr::Not(inner) => is_flag(inner),
        other => matches!(other, Expr::Read(_)),
    }
}
