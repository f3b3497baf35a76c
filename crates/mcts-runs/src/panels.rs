//! What a search holds, as panels.

use planscope_draw::{
    Size,
    chart::{Chart, Series},
};
use planscope_figure::{Block, Cell, Stage};
use planscope_games::Bounds;
use planscope_mcts::{Action, Child, Event, FinalRule, NodeId};
use planscope_mcts_report::{Moment, Names, Phase, WhichGame};
use planscope_spec::patch;
use planscope_words::{key, say};

use crate::bars::{Bar, USUAL_SCALE, score_bars};

const NAMED_LINES: usize = 4;

/// The scores that selection has just compared, or else the root's as they stand.
pub(super) fn scores(moment: &Moment, size: Size) -> Block {
    let tree = moment.tree();
    let bars: Vec<Bar> = if let Some(Event::Select { node, candidates }) = moment.event {
        let parent = moment.position(tree.parent(*node).unwrap_or(NodeId::ROOT));
        let bar = |candidate: &planscope_mcts::Candidate| Bar {
            label: moment.names().action(parent.as_ref(), tree[candidate.node].action),
            score: candidate.score,
            chosen: candidate.node == *node,
        };
        candidates.iter().map(bar).collect()
    } else {
        let bar = |(child, score): (&Child, _)| Bar {
            label: moment.root_move(child.action),
            score,
            chosen: false,
        };
        moment.record.children.iter().zip(moment.search.scores()).map(bar).collect()
    };
    score_bars(&bars, USUAL_SCALE, size, moment.words)
}

pub(super) fn algorithm(moment: &Moment) -> Block {
    let line = match moment.phase() {
        None if moment.event.is_none() => 0,
        Some(Phase::Selection) => 1,
        Some(Phase::Expansion) => 2,
        Some(Phase::Simulation) => 3,
        Some(Phase::Backpropagation) => 4,
        None => 5,
    };
    Block::code(&say!(moment.words, "mcts-algorithm"), Some(line))
}

/// Each root move's statistics, with its exact worth if that is given. If there are more than six
/// moves, the most visited come first.
pub(super) fn moves(
    moment: &Moment,
    exact: &[(Action, Bounds)],
    selectable: bool,
    selected: Option<NodeId>,
) -> Block {
    let leader =
        |rule| moment.record.best_by(rule).filter(|best| best.visits > 0).map(|best| best.action);
    let row = |child: &Child| {
        let lit = |rule| if leader(rule) == Some(child.action) { "changed" } else { "" };
        let node = moment.tree().child(NodeId::ROOT, child.action).filter(|_| selectable);
        let name = Cell {
            command: node.map(|node| patch("view.node", &node.0.to_string())),
            ..Cell::new(
                moment.root_move(child.action),
                if node.is_some() && node == selected { "used" } else { "" },
            )
        };
        let mean = match child.proof {
            Some(_) => moment.proof(child.proof),
            None if child.visits == 0 => "–".into(),
            None => moment.words.decimal(child.mean(), 2),
        };
        let worth = exact
            .iter()
            .find(|(action, _)| *action == child.action)
            .map(|(_, bounds)| Cell::new(worth(moment, *bounds), ""));
        let cells = [
            name,
            Cell::new(moment.words.count(child.visits.into()), lit(FinalRule::MostVisits)),
            Cell::new(mean, lit(FinalRule::BestMean)),
        ];
        cells.into_iter().chain(worth).collect()
    };
    let mut children = moment.record.children.clone();
    if children.len() > 6 {
        tiny_sort::stable::sort_by_key(&mut children, |child| std::cmp::Reverse(child.visits));
    }
    let columns = [key!("column-move"), key!("column-visits"), key!("column-mean")]
        .into_iter()
        .chain(exact.first().map(|_| key!("column-exact")));
    Block::Table {
        head: columns.map(|name| say!(moment.words, name)).collect(),
        rows: children.iter().map(row).collect(),
    }
}

fn worth(moment: &Moment, bounds: Bounds) -> String {
    match bounds.exact() {
        None => "?".into(),
        Some(value) if moment.root.players() == 1 || (value * 2.0).fract() != 0.0 => {
            moment.words.decimal(value, 2)
        }
        Some(..0.25) => say!(moment.words, "exact-loss"),
        Some(..0.75) => say!(moment.words, "exact-draw"),
        Some(_) => say!(moment.words, "exact-win"),
    }
}

/// The root moves' visits, or their means, up to now.
pub(super) fn chart(
    moment: &Moment,
    samples: &[(u32, Vec<Child>)],
    means: bool,
    size: Size,
) -> Block {
    let (now, latest) = (moment.search.iterations(), moment.search.record().children);
    let last = samples.last().map_or(1, |sample| sample.0).max(now).max(1);
    let past = || {
        samples
            .iter()
            .filter(|sample| sample.0 < now)
            .map(|(at, children)| (*at, children))
            .chain([(now, &latest)])
    };
    let value = |child: &Child| if means { child.mean() } else { child.visits.into() };
    let mut ranked: Vec<usize> = (0..latest.len()).collect();
    tiny_sort::stable::sort_by_key(&mut ranked, |&index| std::cmp::Reverse(latest[index].visits));
    let series = |(index, child): (usize, &Child)| {
        let named = ranked.iter().take(NAMED_LINES).any(|&other| other == index);
        let visited = past().filter(|(_, children)| !means || children[index].visits > 0);
        Series {
            label: if named {
                moment.words.name(&Names::short(moment.root.as_ref(), child.action))
            } else {
                String::new()
            },
            class: if named { format!("hue-{}", index % 7) } else { "minor".into() },
            points: visited.map(|(at, children)| (at.into(), value(&children[index]))).collect(),
            band: Vec::new(),
        }
    };
    let values = || samples.iter().flat_map(|sample| &sample.1).chain(&latest).map(value);
    let (low, high) = (values().fold(0.0, f64::min), values().fold(1.0, f64::max));
    let label = |value: f64| {
        if means { moment.words.reward(value) } else { moment.words.brief(value as u32) }
    };
    let middle = if means { f64::midpoint(low, high) } else { (high / 2.0).floor() };
    let chart = Chart {
        series: latest.iter().enumerate().map(series).collect(),
        x_ticks: [0, last / 2, last].map(|at| (at.into(), moment.words.count(at.into()))).into(),
        y_ticks: [low, middle, high].map(|value| (value, label(value))).into(),
        title: String::new(),
    };
    Block::Drawing { label: planscope_words::plain(&moment.standings()), drawing: chart.draw(size) }
}

/// Everything that one node holds.
pub(super) fn node_table(moment: &Moment, id: NodeId) -> Block {
    let (node, words) = (&moment.tree()[id], moment.words);
    let (children, position) = (moment.tree().children(id).count(), moment.position(id));
    let moves =
        if position.turn() == planscope_mcts::Turn::Chance { 0 } else { position.actions().len() };
    // The total keeps two decimal places however large it is, so that the half from a draw shows.
    let total = (node.total * 100.0).round() / 100.0;
    Block::pairs([
        (say!(words, "node-move"), moment.name(id)),
        (say!(words, "column-visits"), moment.words.count(node.visits.into())),
        (say!(words, "node-total", owner = moment.owner(id)), words.number(&total.to_string())),
        (
            say!(words, "column-mean"),
            if node.proof.is_some() {
                moment.proof(node.proof)
            } else {
                moment.words.decimal(node.mean(), 3)
            },
        ),
        (say!(words, "node-children"), children.to_string()),
        (say!(words, "node-untried"), moves.saturating_sub(children).to_string()),
    ])
}

/// The search's working memory, apart from the tree.
pub(super) fn holdings(moment: &Moment, budget: u32) -> Block {
    let (words, none) = (moment.words, || "–".to_owned());
    let (rollout, rewards) = match moment.event {
        Some(Event::Simulate { moves, rewards, .. }) => (Some(moves.len()), Some(rewards)),
        Some(Event::Backpropagate { rewards, .. }) => (None, Some(rewards)),
        _ => (None, None),
    };
    let owned = |(player, &value): (u8, &f64)| {
        format!(
            "{} {}",
            moment.names().player(moment.root.as_ref(), planscope_mcts::Player(player)),
            moment.words.reward(value)
        )
    };
    Block::pairs([
        (say!(words, "holds-root"), moment.names().standing(moment.root.as_ref())),
        (
            say!(words, "holds-rollout"),
            rollout.map_or_else(none, |moves| say!(words, "move-count", count = moves)),
        ),
        (
            say!(words, "holds-reward"),
            rewards
                .map_or_else(none, |all| (0..).zip(all).map(owned).collect::<Vec<_>>().join(", ")),
        ),
        (say!(words, "holds-random"), format!("{:08x}", moment.search.random().peek())),
        (
            say!(words, "holds-budget"),
            moment.words.count(budget.saturating_sub(moment.search.iterations()).into()),
        ),
    ])
}

/// What a game would log to be able to run this search again, and a button that does.
pub(super) fn debug_record(
    moment: &Moment,
    game: WhichGame,
    moves: &str,
    stage: Stage,
) -> Vec<Block> {
    let (record, words) = (moment.search.record(), moment.words);
    let settings = &record.settings;
    let best = record.best().filter(|best| best.visits > 0);
    let result = best.map_or_else(
        || "–".into(),
        |best| {
            let (name, mean) = (moment.root_move(best.action), words.decimal(best.mean(), 2));
            say!(words, "record-result", name = name, mean = mean, visits = best.visits)
        },
    );
    let text = say!(
        words,
        "record",
        heuristic = settings.rollout == planscope_mcts::Rollout::Heuristic,
        limit = settings.rollout_limit,
        solver = settings.solver,
        game = say!(words, game.title()),
        moves = if moves.is_empty() { "–" } else { moves },
        seed = settings.seed.to_string(),
        spent = settings.iterations,
        exploration = words.number(&settings.exploration.to_string()),
        rule = settings.final_rule == FinalRule::MostVisits,
        result = result,
    );
    let lines = text.lines().map(Into::into).collect();
    let replay = match settings.iterations {
        _ if stage.view("replayed").is_some() => Block::Line(say!(words, "record-replayed")),
        0 => Block::Line(say!(words, "record-empty")),
        spent => {
            let command = format!("spent={spent}&step=end&view.replayed=true");
            Block::Chips(vec![Cell::new(say!(words, "record-replay"), "repair").command(command)])
        }
    };
    vec![Block::Code { lines, current: None }, replay]
}
