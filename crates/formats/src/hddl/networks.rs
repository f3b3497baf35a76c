//! The subtasks of a method or a problem, put in an order that respects their `:ordering`.

use std::{cmp::Reverse, collections::BinaryHeap};

use planscope_htn::{Expr, Network, Parameter, Subtask, TypeId, Value};

use super::{
    Read, Reader,
    conditions::Locals,
    forms::{Field, Form},
    names::Names,
    types::OBJECT,
};
use crate::{Expected, Hddl, NameKind};

pub(super) const SUBTASKS: &[&str] =
    &[":subtasks", ":tasks", ":ordered-subtasks", ":ordered-tasks"];
pub(super) const ORDERING: &[&str] = &[":ordering", ":order"];

impl Reader {
    pub(super) fn network(
        &self,
        subtasks: Option<Field>,
        ordering: Option<Field>,
        locals: &Locals,
    ) -> Read<Network> {
        let (mut written, mut labels): (Vec<Subtask>, _) = (Vec::new(), Names::default());
        for (position, form) in (0..).zip(subtasks.map_or(&[][..], |field| members(field.value))) {
            let call = match form.items() {
                [label, call] if call.is_list() && !label.is_list() => {
                    labels.declare(label, position).map(|()| call)?
                }
                _ => form,
            };
            let in_order =
                subtasks.is_some_and(|field| SUBTASKS[2..].iter().any(|word| field.key.is(word)));
            if let Some(earlier) = written.last_mut().filter(|_| in_order) {
                earlier.before.push(position);
            }
            written.push(self.subtask(call, locals)?);
        }
        let Some(ordering) = ordering else { return Ok(Network { subtasks: written }) };
        for constraint in members(ordering.value) {
            let chain = labels_in_order(constraint, &labels)?;
            for pair in chain.windows(2) {
                written[pair[0] as usize].before.push(pair[1]);
            }
        }
        sorted(&written).ok_or_else(|| Hddl::CircularOrdering.at(ordering.key.span))
    }

    fn subtask(&self, call: &Form, locals: &Locals) -> Read<Subtask> {
        let mut parts = call.parts(Expected::Symbol("("))?;
        let name = parts.name()?;
        let task = self.tasks.find(name, NameKind::Task)?;
        let parameters = self.domain.parameters_of(task);
        let args = self.terms(name, parts.rest(), parameters.iter().map(type_of), locals)?;
        for ((arg, parameter), form) in args.iter().zip(parameters).zip(parts.rest()) {
            if let Expr::Value(Value::Object(object)) = arg
                && !self.domain[type_of(parameter)].contains(*object)
            {
                return Err(self.not_of_type(form, type_of(parameter)));
            }
        }
        Ok(Subtask { task, args, before: Vec::new() })
    }

    /// Adds a test of type for each variable whose type is wider than the subtask that it is passed
    /// to accepts. `types` has the type of each local.
    pub(super) fn add_type_clauses(
        &self,
        network: &Network,
        types: &[TypeId],
        clauses: &mut Vec<Expr>,
    ) {
        let mut added = rustc_hash::FxHashSet::default();
        for subtask in &network.subtasks {
            for (arg, parameter) in subtask.args.iter().zip(self.domain.parameters_of(subtask.task))
            {
                if let Expr::Local(local) = arg
                    && added.insert((*local, type_of(parameter)))
                {
                    let own = types[*local as usize];
                    clauses.extend(self.narrowing(*local, own, type_of(parameter)));
                }
            }
        }
    }

    /// The clause that tests whether a local of type `own` is also of type `wanted`. `None` if it
    /// always is.
    pub(super) fn narrowing(&self, local: u32, own: TypeId, wanted: TypeId) -> Option<Expr> {
        let is_within = own == wanted
            || wanted == OBJECT && self.hierarchy.object_is_root
            || self.hierarchy.parents[own.0 as usize].contains(&wanted)
            || self.domain[own].objects.iter().all(|&object| self.domain[wanted].contains(object));
        (!is_within).then(|| self.is(Expr::Local(local), wanted))
    }
}

/// As [`Form::conjuncts`], but the `and` may be left out.
fn members<'a>(form: &'a Form<'a>) -> &'a [Form<'a>] {
    if form.items().first().is_some_and(Form::is_list) { form.items() } else { form.conjuncts() }
}

/// The positions of the subtasks in `(< a b)` or `(a < b)`, earliest first. The spaces round the
/// sign may be left out, there may be more than two subtasks, and the sign may be `>`.
fn labels_in_order(constraint: &Form, labels: &Names<u32>) -> Read<Vec<u32>> {
    let mut words = Vec::new();
    for item in constraint.parts(Expected::Ordering)?.rest() {
        match labels.get(item.text()) {
            _ if item.is_list() => return Err(item.unexpected(Expected::Ordering)),
            Some(_) => words.extend(item.split_around(&[])),
            None => words.extend(item.split_around(&['<', '>'])),
        }
    }
    let is_sign = |word: &Form| word.is("<") || word.is(">");
    let (signs, names): (Vec<&Form>, Vec<&Form>) = words.iter().partition(|word| is_sign(word));
    let is_prefix = signs.len() == 1 && is_sign(&words[0]);
    let is_infix = signs.len() + 1 == names.len() && !words.iter().step_by(2).any(is_sign);
    if names.len() < 2
        || !(is_prefix || is_infix)
        || signs.iter().any(|own| !own.is(signs[0].text()))
    {
        return Err(words.first().unwrap_or(constraint).unexpected(Expected::Ordering));
    }
    let found = names.iter().map(|name| labels.find(name, NameKind::Label));
    let mut positions = found.collect::<Read<Vec<u32>>>()?;
    if signs[0].is(">") {
        positions.reverse();
    }
    Ok(positions)
}

pub(super) fn type_of(parameter: &Parameter) -> TypeId {
    parameter.kind.type_id().unwrap_or(OBJECT)
}

/// Sorts subtasks so that their ordering constraints hold, staying as near to the written order as
/// those allow. `None` if the constraints form a circle.
fn sorted(written: &[Subtask]) -> Option<Network> {
    let mut waiting = vec![0_u32; written.len()];
    for &later in written.iter().flat_map(|subtask| &subtask.before) {
        waiting[later as usize] += 1;
    }
    let mut ready: BinaryHeap<_> =
        (0..written.len()).filter(|&index| waiting[index] == 0).map(Reverse).collect();
    let (mut subtasks, mut positions) = (Vec::new(), vec![0; written.len()]);
    while let Some(Reverse(index)) = ready.pop() {
        for &later in &written[index].before {
            waiting[later as usize] -= 1;
            ready.extend((waiting[later as usize] == 0).then_some(Reverse(later as usize)));
        }
        positions[index] = subtasks.len() as u32;
        subtasks.push(written[index].clone());
    }
    for subtask in &mut subtasks {
        subtask.before.iter_mut().for_each(|later| *later = positions[*later as usize]);
        tiny_sort::stable::sort(&mut subtask.before);
        subtask.before.dedup();
    }
    (subtasks.len() == written.len()).then_some(Network { subtasks })
}
