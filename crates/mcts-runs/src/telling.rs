//! A search between two players, told in games won and lost rather than in rewards and means.

use planscope_mcts::{Candidate, Ending, Event, FinalRule, NodeId, Player, Turn};
use planscope_mcts_report::Moment;
use planscope_words::say;

use crate::results::Results;

/// A node's games in words, such as "won 41 and drawn 3 of 67".
fn record(moment: &Moment, results: &Results, node: NodeId) -> String {
    let tally = results.tally(node);
    say!(moment.words, "games-record", won = tally.won, drawn = tally.drawn, games = tally.games())
}

/// One node in words.
pub(crate) fn describe(moment: &Moment, results: Option<&Results>, node: NodeId) -> String {
    match results.filter(|_| node != NodeId::ROOT && moment.root.players() > 1) {
        Some(results) => say!(
            moment.words,
            "games-node",
            name = moment.name(node),
            owner = moment.owner(node),
            record = record(moment, results, node)
        ),
        None => moment.describe(node),
    }
}

/// The caption of an event, in games won and lost. `None` where the usual caption is just as good.
pub(crate) fn caption(moment: &Moment, results: &Results) -> Option<String> {
    let words = moment.words;
    let Some(event) = moment.event else {
        let (standing, count) =
            (moment.names().standing(moment.root.as_ref()), moment.record.children.len());
        let is_fresh = moment.record.inherited == 0 && count > 0;
        return is_fresh.then(|| say!(words, "games-start", standing = standing, count = count));
    };
    Some(match event {
        Event::Select { node, candidates } if !moment.search.has_priors() => {
            selected(moment, results, *node, candidates)
        }
        Event::Simulate { node, moves, .. } => {
            let (mut end, mut chosen) = (moment.position(*node), 0_u32);
            for &action in moves {
                chosen += u32::from(end.turn() != Turn::Chance);
                end = end.after(action);
            }
            say!(
                words,
                "games-rollout",
                moves = chosen,
                standing = moment.names().standing(end.as_ref())
            )
        }
        Event::Backpropagate { rewards, .. } => {
            let name = |player| moment.names().player(moment.root.as_ref(), player);
            match rewards
                .iter()
                .position(|&reward| reward > 0.75)
                .map(|winner| Player(winner as u8))
            {
                Some(winner) => {
                    say!(words, "games-won", winner = name(winner), loser = name(winner.opponent()))
                }
                None => say!(words, "games-drawn"),
            }
        }
        Event::Finish => ending(moment, results)?,
        _ => return None,
    })
}

fn selected(moment: &Moment, results: &Results, node: NodeId, candidates: &[Candidate]) -> String {
    let (tree, name, owner) = (moment.tree(), moment.name(node), moment.owner(node));
    let others = candidates.iter().map(|candidate| candidate.node);
    match others.max_by(|&a, &b| tree[a].mean().total_cmp(&tree[b].mean())) {
        Some(leader) if tree[leader].mean() > tree[node].mean() => say!(
            moment.words,
            "games-explore",
            name = name,
            owner = owner,
            leader = moment.name(leader),
            games = tree[node].visits
        ),
        _ => say!(
            moment.words,
            "games-exploit",
            name = name,
            owner = owner,
            record = record(moment, results, node)
        ),
    }
}

/// The caption of the search's end. `None` except in the plain case, where one move was tried most
/// and no other did better.
fn ending(moment: &Moment, results: &Results) -> Option<String> {
    let (whole, best) = (&moment.record, moment.record.best()?);
    let node = moment.tree().child(NodeId::ROOT, best.action)?;
    let is_plain = whole.ending == Some(Ending::BudgetSpent)
        && whole.settings.final_rule == FinalRule::MostVisits
        && whole.best_by(FinalRule::BestMean)?.action == best.action
        && whole.children.iter().filter(|child| child.visits == best.visits).count() == 1
        && moment.tree()[node].visits == best.visits;
    is_plain.then(|| {
        say!(
            moment.words,
            "games-answer",
            games = whole.settings.iterations,
            name = moment.name(node),
            record = record(moment, results, node)
        )
    })
}

/// A caption about the most visited move, for a step that spans many games.
pub(crate) fn standings(moment: &Moment, results: &Results) -> Option<String> {
    let leader =
        moment.tree().child(NodeId::ROOT, moment.record.best_by(FinalRule::MostVisits)?.action)?;
    Some(say!(
        moment.words,
        "games-standings",
        games = moment.search.iterations(),
        name = moment.name(leader),
        record = record(moment, results, leader)
    ))
}
