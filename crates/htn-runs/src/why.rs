//! "Why?": explains the task, method or action that the reader has selected.

use planscope_htn::{NodeId, Search, TaskRef};
use planscope_htn_report::Moment;
use planscope_words::say;

use crate::{
    items::{Item, Role, Status},
    keys,
};

/// How many of the methods above an action are named.
const MAX_METHODS: usize = 6;

/// The node of the plan that a key such as `n12` names. The plan's chips select an action with a
/// key of this form.
pub(crate) fn selected_node(key: &str, search: &Search) -> Option<NodeId> {
    keys::node_in(key).filter(|node| search.plan_so_far().contains(node))
}

/// Highlights the selected item and its causes. Returns the explanation, main sentence first.
pub(crate) fn explain(moment: &Moment, key: &str, items: &mut [Item]) -> Option<Vec<String>> {
    let node = selected_node(key, moment.search);
    let index =
        items.iter().position(|item| item.key == key || node.is_some() && item.node == node)?;
    let (sentences, enablers) =
        match items[index].node.and_then(|node| explain_action(moment, node)) {
            Some(explained) => explained,
            None => (vec![explain_status(moment, index, items)?], Vec::new()),
        };
    for item in items.iter_mut() {
        item.current = false;
        item.related = item.node.is_some_and(|node| enablers.contains(&node));
    }
    let mut above = Some(index);
    while let Some(step) = above {
        (items[step].related, above) = (true, items[step].parent);
    }
    items[index].current = true;
    Some(sentences)
}

/// Explains an action in the plan: first the methods that led to it, then what met each of its
/// needs. Also returns the earlier actions that met those needs.
fn explain_action(moment: &Moment, node: NodeId) -> Option<(Vec<String>, Vec<NodeId>)> {
    let (search, phrases, words) = (moment.search, &moment.phrases, moment.phrases.words);
    let position = search.plan_so_far().iter().position(|&planned| planned == node)?;
    let call = search.call(node);
    let TaskRef::Action(action) = call.task else { return None };

    let above = std::iter::successors(search.node(node).parent, |&task| search.node(task).parent);
    let choice = |task: NodeId| {
        let (method, bound) = search.node(task).method?;
        Some(say!(
            words,
            "why-chose",
            task = moment.name(task),
            method = phrases.method(method, bound)
        ))
    };
    let mut choices: Vec<String> = above.take(MAX_METHODS).filter_map(choice).collect();
    choices.reverse();
    let mut sentences = vec![say!(
        words,
        "why-planned",
        task = moment.name(node),
        count = choices.len(),
        choices = words.list(choices)
    )];

    let (before, mut enablers) = (search.state_after(position), Vec::new());
    for check in phrases.domain[action].needs.iter().map(|need| need.check(&before, &call.args)) {
        let clause = phrases.notation.expr(&check.clause);
        for (fact, value) in &check.readings {
            let by = search.last_to_change(fact, position);
            let (fact, value) = (phrases.notation.fact(fact), phrases.notation.value(*value));
            sentences.push(match by {
                Some(by) => say!(
                    words,
                    "why-enabled",
                    clause = &clause,
                    by = moment.name(by),
                    fact = fact,
                    value = value
                ),
                None => {
                    say!(words, "why-from-start", clause = &clause, fact = fact, value = value)
                }
            });
            enablers.extend(by);
        }
    }
    if sentences.len() == 1 {
        sentences.push(say!(words, "why-no-needs"));
    }
    Some((sentences, enablers))
}

fn explain_status(moment: &Moment, index: usize, items: &[Item]) -> Option<String> {
    let (item, words) = (&items[index], moment.phrases.words);
    let name = |item: &Item| {
        item.label.split_once(" · ").map_or(item.label.clone(), |(_, name)| name.into())
    };
    let in_use = |task| {
        items.iter().find(|other| {
            other.parent == task && other.role == Role::Method && other.status == Status::Done
        })
    };
    Some(match (item.role, item.status, in_use(item.parent), in_use(Some(index))) {
        (_, Status::Unseen, ..) => return None,
        (Role::Task, .., Some(method)) => {
            say!(words, "why-task", task = name(item), method = name(method))
        }
        (Role::Method, Status::Waiting, Some(earlier), _) => {
            say!(words, "why-untried", method = name(item), earlier = name(earlier))
        }
        (_, status, ..) => item.why.clone().unwrap_or_else(|| {
            say!(words, "why-status", name = name(item), status = status.name())
        }),
    })
}
