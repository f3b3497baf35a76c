//! The prior and the visits on two boards, with a chart of the visits so far.

use planscope_boards::BoardView;
use planscope_draw::{
    Button, Drawing, Size,
    chart::{Chart, Series},
};
use planscope_figure::{Lane, Stage};
use planscope_mcts::{Action, Child};
use planscope_mcts_report::Names;
use planscope_spec::patch;
use planscope_words::say;

use super::PriorRun;
use crate::heat::{Heat, HeatMap};

/// From this width, the chart goes beside the boards.
const WIDE: f64 = 720.0;
/// With less height than this under the boards, there is no chart.
const MIN_CHART_HEIGHT: f64 = 110.0;
const MAX_POINTS: usize = 100;

pub fn draw(run: &PriorRun, stage: Stage) -> Lane {
    let Size { width, height } = stage.size;
    let mut lane = Lane { drawing: Drawing::new(stage.size), ..Lane::default() };
    let (boards, chart_room, chart_at) = if width >= WIDE {
        let (left, tall) = ((width * 0.55).floor(), (height - 16.0).min(290.0));
        (
            Size { width: left, height },
            Size { width: width - left - 12.0, height: tall },
            (left, (height - tall) / 2.0),
        )
    } else {
        let upper = (width / 2.0 + 32.0).min(height * 0.56).max(170.0);
        (
            Size { width, height: upper },
            Size { width: width - 24.0, height: height - upper - 4.0 },
            (12.0, upper),
        )
    };
    let has_chart = chart_room.height >= MIN_CHART_HEIGHT;
    let half = boards.width / 2.0;
    let room = Size {
        width: half - (half / 16.0).floor(),
        height: if has_chart { boards.height } else { height },
    };
    lane.place("prior", prior_map(run).draw(room, &run.words), (half - room.width - 3.0, 0.0));
    lane.place("visits", visits_map(run).draw(room, &run.words), (half + 3.0, 0.0));
    if has_chart {
        lane.drawing.place("chart", chart(run).draw(chart_room), chart_at);
    }
    let target =
        |child: &Child| ((child.action.0 + 1).to_string(), command_to_favour(child.action));
    lane.targets = run.record().children.iter().map(target).collect();
    lane
}

fn command_to_favour(action: Action) -> String {
    patch("favourite", &(action.0 + 1).to_string())
}

fn prior_map(run: &PriorRun) -> HeatMap<'static> {
    let (words, moves) = (&run.words, run.position.actions());
    let heat = |&action: &Action| {
        let share = run.game.prior_of(action);
        Heat { action, share, label: words.percent(share) }
    };
    let offer = |&action: &Action| {
        (
            action,
            Button::new(
                say!(words, "prior-favour", name = run.name(action)),
                command_to_favour(action),
            ),
        )
    };
    HeatMap {
        view: BoardView {
            offers: moves.iter().map(offer).collect(),
            ..BoardView::of(run.position.clone())
        },
        cells: moves.iter().map(heat).collect(),
        heading: say!(words, "prior-heading"),
        footing: Names(words).standing(run.position.as_ref()),
    }
}

fn visits_map(run: &PriorRun) -> HeatMap<'static> {
    let heat = |child: &Child| Heat {
        action: child.action,
        share: f64::from(child.visits) / run.shown.max(1) as f64,
        label: run.words.count(child.visits.into()),
    };
    HeatMap {
        view: BoardView::of(run.position.clone()),
        cells: run.record().children.iter().map(heat).collect(),
        heading: say!(run.words, "prior-visits"),
        footing: say!(run.words, "game-count", games = run.shown),
    }
}

/// A chart of each move's visits. Only the lines of the prior's favourite and its nearest rival are
/// named.
fn chart(run: &PriorRun) -> Chart {
    let (children, last) = (&run.record().children, run.snapshots.len() - 1);
    let others =
        children.iter().filter(|child| child.action != run.game.favourite && child.visits > 0);
    let rival = others.max_by_key(|child| child.visits).map(|child| child.action);
    let line = |(index, child): (usize, &Child)| {
        let (class, is_named) = match child.action {
            action if action == run.game.favourite => ("hue-0", true),
            action if Some(action) == rival => ("hue-1", true),
            _ => ("minor", false),
        };
        let point = |games: usize| {
            (games as f64, run.snapshots[games].record.children[index].visits.into())
        };
        Series {
            label: if is_named { run.name(child.action) } else { String::new() },
            class: class.into(),
            points: (0..run.shown)
                .step_by(last.div_ceil(MAX_POINTS).max(1))
                .chain([run.shown])
                .map(point)
                .collect(),
            ..Series::default()
        }
    };
    let ticks =
        || [0, last / 2, last].map(|count| (count as f64, run.words.count(count as u64))).into();
    Chart {
        series: children.iter().enumerate().map(line).collect(),
        x_ticks: ticks(),
        y_ticks: ticks(),
        title: say!(run.words, "prior-chart"),
    }
}
