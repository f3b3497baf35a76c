//! Flattens nested `ordered` and `unordered` groups into subtasks with ordering constraints.

use planscope_htn::{Kind, Network, Subtask};

use super::Resolver;
use crate::{
    Mistake, NameKind,
    htn::syntax::{Group, Member, Reference},
};

/// The most ordering constraints between two neighbouring members of a group. Two unordered groups
/// in a row need one for every pair of their members.
const MAX_ORDERINGS: usize = 10_000;
/// The most ordering constraints in a whole file. A file that only lists tasks in order cannot
/// reach this, even at the greatest length allowed.
const MAX_ORDERINGS_IN_ALL: usize = 10_000_000;

/// The subtasks of a group that can come first, and those that can come last.
#[derive(Default)]
struct Ends {
    first: Vec<u32>,
    last: Vec<u32>,
}

impl Resolver<'_> {
    pub(super) fn network(&mut self, group: &Group) -> Network {
        let mut network = Network::default();
        self.add_group(group, &mut network);
        network
    }

    fn add_group(&mut self, group: &Group, network: &mut Network) -> Ends {
        let mut ends = Ends::default();
        for member in &group.members {
            if self.orderings > MAX_ORDERINGS_IN_ALL {
                break;
            }
            let next = match member {
                Member::Call(call) => self.add_call(call, network).unwrap_or_default(),
                Member::Group(inner) => self.add_group(inner, network),
            };
            if !group.ordered || ends.first.is_empty() {
                ends.first.extend(next.first);
                ends.last.extend(next.last);
            } else if ends.last.len().saturating_mul(next.first.len()) > MAX_ORDERINGS {
                self.report(Mistake::TooManyOrderings(MAX_ORDERINGS), group.span);
                break;
            } else if !next.first.is_empty() {
                self.orderings += ends.last.len() * next.first.len();
                if self.orderings > MAX_ORDERINGS_IN_ALL {
                    self.report(Mistake::TooManyOrderings(MAX_ORDERINGS_IN_ALL), group.span);
                }
                for earlier in std::mem::replace(&mut ends.last, next.last) {
                    network.subtasks[earlier as usize].before.extend(&next.first);
                }
            }
        }
        ends
    }

    fn add_call(&mut self, call: &Reference, network: &mut Network) -> Option<Ends> {
        let known = self.tasks.get(call.name.text.as_str()).copied();
        let task = known.or_else(|| self.unknown(NameKind::Task, &call.name))?;
        let kinds: Vec<Kind> =
            self.domain.parameters_of(task).iter().map(|parameter| parameter.kind).collect();
        let args = self.arguments(call, &kinds)?;
        let position = network.subtasks.len() as u32;
        network.subtasks.push(Subtask { task, args, before: Vec::new() });
        Some(Ends { first: vec![position], last: vec![position] })
    }
}
