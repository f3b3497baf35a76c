//! Checks each decomposition, from the root down, and finds a time when its method's condition
//! holds.
//!
//! A condition is treated as a step with no effects, which comes after everything that its task
//! must follow, and before the task's subtasks. Each condition is put at the earliest time that it
//! holds, which leaves the most room for the rest. Under a total order there is only one time to
//! try.
//!
//! If something fails below a method, the method's next matching is tried. A plan can be a million
//! tasks deep, so the decompositions that are being checked are kept on a stack of their own.

use std::rc::Rc;

use planscope_formats::{Document, Notation, Span};
use planscope_htn::Value;

use crate::{
    Flaw, Invalid,
    budget::Budget,
    condition::Condition,
    history::History,
    matching::{Matcher, Rule},
    tree::Tree,
};

/// When a task ends, or why it cannot be done in its window.
type Verdict = Result<usize, Rc<Invalid>>;

/// The times between which a task must be done.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Window {
    earliest: usize,
    deadline: usize,
}

/// A decomposition that is being checked.
struct Frame<'a> {
    /// `None` for the problem's own tasks.
    node: Option<usize>,
    span: Span,
    window: Window,
    matcher: Matcher<'a>,
    /// The matching whose subtasks are being checked.
    attempt: Option<Attempt>,
    /// The subtask at which the last matching failed, if every matching that agrees with it up to
    /// that subtask must fail too.
    culprit: Option<usize>,
    /// The earliest end of any matching, or else the first failure.
    verdict: Option<Verdict>,
    /// Whether it is known that no other matching could change the verdict.
    is_settled: bool,
}

struct Attempt {
    /// When the method's condition holds.
    start: usize,
    /// For each subtask: its node, and in `deadlines` the time by which it must end.
    nodes: Vec<usize>,
    deadlines: Vec<usize>,
    /// When each subtask that has been checked ends.
    ends: Vec<usize>,
}

struct Checker<'a> {
    tree: &'a Tree,
    history: &'a History<'a>,
    budget: Budget,
    /// Whether to go on from a matching that works, in case another ends sooner. That matters only
    /// to tasks with no actions under a partial order, so it is left for a second try.
    seeks_earliest_ends: bool,
    /// For each node, the window in which it was last checked, and the verdict.
    known: Vec<Option<(Window, Verdict)>>,
}

pub fn check(document: &Document, tree: &Tree, history: &History) -> Result<(), Invalid> {
    let budget = Budget::for_lines(tree.nodes.len());
    let mut checker =
        Checker { tree, history, budget, seeks_earliest_ends: false, known: Vec::new() };
    let mut verdict = checker.check_all(document)?;
    if verdict.is_err() && !document.problem.is_totally_ordered() {
        checker.seeks_earliest_ends = true;
        verdict = checker.check_all(document)?;
    }
    verdict.map(drop).map_err(Rc::unwrap_or_clone)
}

impl<'a> Checker<'a> {
    /// Checks the whole tree. The outer error is for a flaw that ends the check at once, as no
    /// other matching could mend it.
    fn check_all(&mut self, document: &'a Document) -> Result<Verdict, Invalid> {
        let (tree, root) = (self.tree, &document.root);
        self.known = vec![None; tree.nodes.len()];
        let locals = root.free.iter().collect();
        let rule = Rule { name: None, locals, when: &root.when, network: &root.network };
        let window = Window { earliest: 0, deadline: tree.actions.len() };
        let (mut frame, mut above) = (self.open(None, rule, window)?, Vec::new());
        loop {
            if let Some((index, window)) = self.next_to_open(&mut frame)? {
                above.push(std::mem::replace(&mut frame, self.open_method(index, window)?));
                continue;
            }
            let unmatched = || Err(Rc::new(frame.matcher.take_flaw().at(frame.span)));
            let verdict = frame.verdict.take().unwrap_or_else(unmatched);
            let Some((index, parent)) = frame.node.zip(above.pop()) else { return Ok(verdict) };
            self.known[index] = Some((frame.window, verdict));
            frame = parent;
        }
    }

    fn open_method(&self, index: usize, window: Window) -> Result<Frame<'a>, Invalid> {
        let (domain, node) = (self.history.domain, &self.tree.nodes[index]);
        let method = node.method.map(|id| &domain[id]).ok_or(Flaw::GaveUp.at(node.span))?;
        let locals = domain[method.task].parameters.iter().chain(&method.free).collect();
        let (when, network) = (&method.when[..], &method.network);
        self.open(Some(index), Rule { name: Some(&method.name), locals, when, network }, window)
    }

    fn open(
        &self,
        node: Option<usize>,
        rule: Rule<'a>,
        window: Window,
    ) -> Result<Frame<'a>, Invalid> {
        let tree = self.tree;
        let (listed, args, span): (_, &[Value], _) = match node.map(|index| &tree.nodes[index]) {
            Some(node) => (&node.children, &node.call.args, node.span),
            None => (&tree.roots, &[], tree.root_span),
        };
        let (expected, found) = (rule.network.subtasks.len(), listed.len());
        if expected != found {
            return Err(
                Flaw::WrongCount { method: rule.name.map(Into::into), expected, found }.at(span)
            );
        }
        Ok(Frame {
            node,
            span,
            window,
            matcher: Matcher::new(self.history.domain, rule, tree, listed, args),
            attempt: None,
            culprit: None,
            verdict: None,
            is_settled: false,
        })
    }

    /// Works on a frame until it needs the verdict on one of its subtasks, or has its own.
    fn next_to_open(&mut self, frame: &mut Frame) -> Result<Option<(usize, Window)>, Invalid> {
        while !frame.is_settled {
            let Some(attempt) = &mut frame.attempt else {
                self.try_next_matching(frame).map_err(|flaw| flaw.at(frame.span))?;
                continue;
            };
            let position = attempt.ends.len();
            let Some(&index) = attempt.nodes.get(position) else {
                let end = attempt.ends.iter().copied().fold(attempt.start, usize::max);
                self.note_success(frame, end);
                continue;
            };
            let ends_before = frame.matcher.earlier[position].iter().map(|&own| attempt.ends[own]);
            let earliest = ends_before.fold(attempt.start, usize::max);
            let window = Window { earliest, deadline: attempt.deadlines[position] };
            match (&self.tree.nodes[index], &self.known[index]) {
                (node, _) if node.method.is_none() => {
                    attempt.ends.extend(node.actions.as_ref().map(|actions| actions.end));
                }
                (_, Some((known, Ok(end)))) if *known == window => attempt.ends.push(*end),
                (_, Some((known, Err(flaw)))) if *known == window => {
                    self.note_failure(frame, position, window, Rc::clone(flaw));
                }
                _ => return Ok(Some((index, window))),
            }
        }
        Ok(None)
    }

    fn try_next_matching(&mut self, frame: &mut Frame) -> Result<(), Flaw> {
        if !frame.matcher.advance(frame.culprit.take(), &mut self.budget)? {
            frame.is_settled = true;
            return Ok(());
        }
        let (matcher, Window { earliest, deadline }) = (&frame.matcher, frame.window);
        let (rule, computed) = (&matcher.rule, matcher.computed_arguments());
        let open = matcher.locals.iter().filter(|value| value.is_none()).count();
        // This pays for `Condition::new`, which puts the unbound variables in order.
        self.budget.spend(open.saturating_mul(open + rule.when.len()))?;
        let condition = Condition::new(rule, rule.when.iter().chain(&computed), &matcher.locals);
        let latest = frame.node.map_or(0, |index| self.start_of(index).unwrap_or(deadline));
        match condition.first_time(earliest..=latest, self.history, &mut self.budget)? {
            Ok(start) => {
                let nodes = matcher.nodes();
                let deadlines = self.deadlines(rule, &nodes, deadline);
                frame.attempt = Some(Attempt { start, nodes, deadlines, ends: Vec::new() });
            }
            Err(unmet) => {
                frame.is_settled = !matcher.has_bound_variables() && computed.is_empty();
                frame.verdict.get_or_insert_with(|| {
                    let clause =
                        Notation::with_names(self.history.domain, &matcher.names()).expr(unmet);
                    let flaw = Flaw::UnmetCondition { method: rule.name.map(Into::into), clause };
                    Err(Rc::new(flaw.at(frame.span)))
                });
            }
        }
        Ok(())
    }

    fn note_success(&self, frame: &mut Frame, end: usize) {
        let known = frame.verdict.take().and_then(Result::ok).unwrap_or(end);
        (frame.verdict, frame.attempt) = (Some(Ok(end.min(known))), None);
        let can_end_sooner =
            |index| end > frame.window.earliest.max(self.end_of(index).unwrap_or(0));
        frame.is_settled = !(self.seeks_earliest_ends && frame.node.is_some_and(can_end_sooner));
    }

    fn note_failure(&self, frame: &mut Frame, position: usize, window: Window, flaw: Rc<Invalid>) {
        frame.verdict.get_or_insert(Err(flaw));
        let Some(attempt) = frame.attempt.take() else { return };
        if frame.matcher.is_totally_ordered() {
            // A task with actions has the same place among the other actions in every matching. If
            // nothing else has narrowed its window, it fails in all of them.
            let ends = attempt.nodes[..position].iter().filter_map(|&index| self.end_of(index));
            let is_widest = window.earliest == ends.fold(frame.window.earliest, usize::max);
            frame.is_settled = is_widest && self.end_of(attempt.nodes[position]).is_some();
            // Later subtasks matter to this one only if they decide when the condition holds.
            frame.culprit = (attempt.start == frame.window.earliest).then_some(position);
        }
    }

    /// For each subtask, the time at which the first action that must come after it begins.
    fn deadlines(&self, rule: &Rule, nodes: &[usize], deadline: usize) -> Vec<usize> {
        let mut deadlines = vec![deadline; nodes.len()];
        for (position, subtask) in rule.network.subtasks.iter().enumerate().rev() {
            for later in subtask.before.iter().map(|&later| later as usize) {
                let begins = self.start_of(nodes[later]).unwrap_or(deadlines[later]);
                deadlines[position] = deadlines[position].min(begins);
            }
        }
        deadlines
    }

    fn start_of(&self, node: usize) -> Option<usize> {
        self.tree.nodes[node].actions.as_ref().map(|actions| actions.start)
    }

    fn end_of(&self, node: usize) -> Option<usize> {
        self.tree.nodes[node].actions.as_ref().map(|actions| actions.end)
    }
}
