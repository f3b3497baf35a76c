//! Notices when a clause of the goal is unmet and no remaining task could meet it.
//!
//! Sets of the goal's clauses are bit sets. Each task on the stack has the set of clauses that it
//! or a later task might meet. An unmet clause is out of reach if it is not in the set of any task
//! that is ready to be taken.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Effects, Literal, Relation, Term};
use crate::{
    Fact, Network, NodeId, ObjectId, Problem, State, TaskRef, Value, task_stack::TaskStack,
};

/// Only this many clauses are watched. Any others are tested once the plan is complete.
const MAX_GOALS: usize = 2048;

type Bits = Vec<u64>;

/// Something that a task might do, described by the goal clauses that it could meet.
#[derive(Debug)]
struct PossibleEffect {
    goals: Bits,
    /// For each argument of the fact that is one of the task's parameters: the argument's position,
    /// and the parameter's.
    parameters: Vec<(usize, u32)>,
}

/// The goal clauses that are watched, and which of them each task might meet. The maps are only
/// ever looked up, so hash order cannot affect a trace.
#[derive(Debug, Default)]
pub(crate) struct Goals {
    /// For each bit: its clause's index in the goal, its fact, and the value wanted.
    clauses: Vec<(usize, Fact, bool)>,
    words: usize,
    by_fact: FxHashMap<Fact, Vec<usize>>,
    /// For an argument's position and an object: the goal clauses whose fact has that object there.
    by_object: FxHashMap<(usize, ObjectId), Bits>,
    possible_effects: FxHashMap<TaskRef, Vec<PossibleEffect>>,
}

fn set_bit(bits: &mut [u64], bit: usize, on: bool) {
    bits[bit / 64] = bits[bit / 64] & !(1 << (bit % 64)) | u64::from(on) << (bit % 64);
}

impl Goals {
    /// `None` if there is nothing to watch.
    pub fn of(problem: &Problem, effects: &Effects) -> Option<Self> {
        let ground = |(index, clause)| {
            let Literal { relation: Relation::Fact(variable), truth, terms } = Literal::of(clause)?
            else {
                return None;
            };
            let object = |term| if let Term::Object(object) = term { Some(object) } else { None };
            let args = terms.into_iter().map(object).collect::<Option<_>>()?;
            Some((index, Fact { variable, args }, truth))
        };
        let clauses: Vec<_> =
            problem.goal.iter().enumerate().filter_map(ground).take(MAX_GOALS).collect();
        if clauses.is_empty() || effects.is_incomplete {
            return None;
        }
        let (domain, words) = (&problem.domain, clauses.len().div_ceil(64));
        let mut goals = Self { words, ..Self::default() };
        let mut by_sign: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for (bit, (_, fact, truth)) in clauses.iter().enumerate() {
            goals.by_fact.entry(fact.clone()).or_default().push(bit);
            by_sign.entry((Relation::Fact(fact.variable), *truth)).or_default().push(bit);
            for key in fact.args.iter().copied().enumerate() {
                set_bit(goals.by_object.entry(key).or_insert_with(|| vec![0; words]), bit, true);
            }
        }
        let reach = |effect: &Literal| {
            let fits = |(term, &object): (&Term, &ObjectId)| match *term {
                Term::Object(own) => own == object,
                Term::Any(Some(id)) => domain[id].contains(object),
                Term::Any(None) | Term::Local(_) => true,
            };
            let (alike, mut goals) =
                (by_sign.get(&(effect.relation, effect.truth))?, vec![0; words]);
            for &bit in alike {
                set_bit(&mut goals, bit, effect.terms.iter().zip(&clauses[bit].1.args).all(fits));
            }
            let parameter = |(place, term): (usize, &Term)| {
                if let Term::Local(local) = term { Some((place, *local)) } else { None }
            };
            Some(PossibleEffect {
                goals,
                parameters: effect.terms.iter().enumerate().filter_map(parameter).collect(),
            })
        };
        for task in domain.task_refs() {
            goals.possible_effects.insert(task, effects.of_task(task).filter_map(reach).collect());
        }
        Some(Self { clauses, ..goals })
    }

    /// The 64 bits at index `word` of the set of goal clauses that a task might meet.
    fn might_meet(&self, task: TaskRef, args: &[Value], word: usize) -> u64 {
        let having = |&(place, local): &(usize, u32)| {
            let goals =
                args[local as usize].object().and_then(|own| self.by_object.get(&(place, own)));
            goals.map_or(0, |goals| goals[word])
        };
        let met = |reach: &PossibleEffect| match reach.goals[word] {
            0 => 0,
            goals => reach.parameters.iter().map(having).fold(goals, |a, b| a & b),
        };
        self.possible_effects[&task].iter().map(met).fold(0, |a, b| a | b)
    }
}

/// Which goals are unmet, and which of them the tasks on the stack might meet.
#[derive(Clone, Debug)]
pub(crate) struct GoalWatch {
    goals: Rc<Goals>,
    unmet: Bits,
    /// Two sets for each node, stored as a pair for each 64-bit word: the goals that the tasks
    /// after the node might meet, and the goals that either those tasks or the node itself might
    /// meet.
    reach: Vec<(u64, u64)>,
}

impl GoalWatch {
    pub fn new(goals: Goals, state: &State) -> Self {
        let mut unmet = vec![0; goals.words];
        for (bit, (_, fact, truth)) in goals.clauses.iter().enumerate() {
            set_bit(&mut unmet, bit, state.get(fact) != Value::Bool(*truth));
        }
        Self { goals: Rc::new(goals), unmet, reach: Vec::new() }
    }

    /// Keeps the set of unmet clauses up to date with a fact that has changed.
    pub fn note_value(&mut self, fact: &Fact, value: Value) {
        for &bit in self.goals.by_fact.get(fact).into_iter().flatten() {
            set_bit(&mut self.unmet, bit, value != Value::Bool(self.goals.clauses[bit].2));
        }
    }

    /// Works out `reach` for the stack's newest nodes, which are the subtasks of `parent`, or with
    /// `None` the tasks to plan.
    pub fn note_subtasks(&mut self, stack: &TaskStack, parent: Option<NodeId>, network: &Network) {
        let (words, first) = (self.goals.words, stack.len() - network.subtasks.len());
        self.reach.resize(stack.len() * words, (0, 0));
        for (position, subtask) in network.subtasks.iter().enumerate().rev() {
            let (node, args) = (first + position, stack.args(NodeId((first + position) as u32)));
            for word in 0..words {
                let outside =
                    parent.map_or(0, |parent| self.reach[parent.index() * words + word].0);
                let later = |&next: &u32| self.reach[(first + next as usize) * words + word].1;
                let after = subtask.before.iter().map(later).fold(outside, |a, b| a | b);
                self.reach[node * words + word] =
                    (after, after | self.goals.might_meet(subtask.task, args, word));
            }
        }
    }

    /// The index of a goal clause that can no longer be met. `ready` must not be empty.
    pub fn out_of_reach(&self, ready: &[NodeId]) -> Option<usize> {
        let words = self.goals.words;
        self.unmet.iter().enumerate().find_map(|(word, &unmet)| {
            let without = |left: u64, node: &NodeId| {
                Some(left & !self.reach[node.index() * words + word].1).filter(|&left| left != 0)
            };
            let left = ready.iter().try_fold(unmet, without)?;
            Some(self.goals.clauses[word * 64 + left.trailing_zeros() as usize].0)
        })
    }

    pub fn estimated_bytes(&self) -> u64 {
        self.reach.len() as u64 * 16
    }
}
