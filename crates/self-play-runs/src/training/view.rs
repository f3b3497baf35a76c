//! The chart of the generations so far, beside the board with the priors of the one on show.

use planscope_boards::BoardView;
use planscope_draw::{
    Drawing, Path, Size,
    chart::{Chart, Series},
    measure::{self, SMALL},
};
use planscope_figure::{Lane, Stage};
use planscope_mcts::{Game, Turn};
use planscope_mcts_report::Names;
use planscope_self_play::{Opinion, opinion_of};
use planscope_words::{key, say};

use super::{
    Training, USUAL_GENERATIONS,
    game::Board,
    school::{Generation, School},
};
use crate::heat::{Heat, HeatMap};

const HEADING_HEIGHT: f64 = 24.0;

pub fn draw(run: &Training, stage: Stage) -> Lane {
    let (Size { width, height }, school) = (stage.size, run.school.borrow());
    let network = school.generations().get(run.cursor).map_or(school.pupil(), |own| &own.network);
    let board = run.game.after_reply(network);
    let opinion = (board.game.turn() != Turn::Over).then(|| opinion_of(&board.game, network));
    if !run.has_chart {
        return both_answers(run, &board, opinion, stage);
    }
    let (room, chart, chart_at) = if stage.is_narrow() {
        let upper = (height * 0.55).floor();
        (
            Size { width, height: upper },
            Size { width: width - 12.0, height: height - upper },
            (6.0, upper),
        )
    } else {
        let (left, tall) = ((width * 0.38).floor(), (height - 16.0).min(380.0));
        (
            Size { width: left - 20.0, height },
            Size { width: width - left - 12.0, height: tall },
            (left, (height - tall) / 2.0),
        )
    };
    let mut lane = Lane { drawing: Drawing::new(stage.size), ..Lane::default() };
    lane.place(
        "map",
        heat_map(run, &board, opinion).draw(room, &run.words),
        (if stage.is_narrow() { 0.0 } else { 12.0 }, 0.0),
    );
    lane.place("chart", progress(run, &school, chart), chart_at);
    // Before any training the chart is empty, so the Train button goes in the middle of it.
    if run.generations == 0 {
        let (button, at) = (
            run.train_button(),
            (chart_at.0 + chart.width * 0.5, chart_at.1 + chart.height * 0.46),
        );
        let mark = lane.drawing.mark("train", "offer named", at);
        mark.path("target", Path::centred(120.0, 44.0, 22.0)).text("", (0.0, 0.0), &button.label);
        mark.button = Some(button);
    }
    lane
}

/// The layout for a figure with no chart: the priors on the board, and the value as a bar under it.
fn both_answers(run: &Training, board: &Board, opinion: Option<Opinion>, stage: Stage) -> Lane {
    const VALUE_HEIGHT: f64 = 70.0;
    let (words, Size { width, height }) = (&run.words, stage.size);
    let mut map = heat_map(run, board, opinion);
    map.footing = Names(words).standing(board.position.as_ref());
    let upper = (height - VALUE_HEIGHT).min(290.0);
    let top = (height - VALUE_HEIGHT - upper) / 2.0;
    let mut lane = Lane { drawing: Drawing::new(stage.size), ..Lane::default() };
    lane.place("map", map.draw(Size { width, height: upper }, words), (0.0, top));
    let Some(Opinion { value, .. }) = opinion else { return lane };
    let half = (width / 2.0 - 24.0).min(150.0);
    let heading = say!(words, "training-value-heading", value = words.decimal(value, 2));
    let at = (width / 2.0, top + upper + 14.0);
    lane.drawing.mark("value heading", "heading", at).text("small", (0.0, 0.0), &heading);
    let bar = |share: f64| Path::new().rect((-half, 12.0), (2.0 * half * share, 12.0), 3.0);
    let mark = lane.drawing.mark("value", "note", at);
    mark.path("groove", bar(1.0)).path("mean", bar(value));
    mark.text("small start", (-half, 36.0), say!(words, "exact-loss"));
    mark.text("small", (0.0, 36.0), say!(words, "exact-draw"));
    mark.text("small end", (half, 36.0), say!(words, "exact-win"));
    lane.outline.push((0, heading));
    lane
}

/// The board, shaded by the network's priors. `opinion` is `None` if the game is over.
fn heat_map(run: &Training, board: &Board, opinion: Option<Opinion>) -> HeatMap<'static> {
    let (words, names) = (&run.words, Names(&run.words));
    let mut map = HeatMap {
        view: BoardView {
            latest: board.latest(),
            offers: board.offers(words),
            ..BoardView::of(board.position.clone())
        },
        cells: Vec::new(),
        heading: say!(words, "training-heading"),
        footing: names.standing(board.position.as_ref()),
    };
    if let (Turn::Player(mover), Some(opinion)) = (board.game.turn(), opinion) {
        for action in board.position.actions() {
            let share = opinion.priors[action.0 as usize];
            map.cells.push(Heat { action, share, label: words.percent(share) });
        }
        let player = names.player(board.position.as_ref(), mover);
        map.footing =
            say!(words, "training-value", player = player, value = words.decimal(opinion.value, 2));
    }
    map
}

fn progress(run: &Training, school: &School, size: Size) -> Lane {
    let (words, last) = (&run.words, run.generations.max(USUAL_GENERATIONS));
    let shown = school.generations().get(..=run.cursor).unwrap_or_default();
    let mut lane = Lane { drawing: Drawing::new(size), ..Lane::default() };
    let mut series_of = |name, class: &str, share_of: &dyn Fn(&Generation) -> f64| {
        let label = say!(words, name);
        let latest = shown.last().map(|own| run.percent(share_of(own)));
        lane.outline.extend(
            latest.map(|detail| (0, say!(words, "scene-detail", label = &label, detail = detail))),
        );
        let points = (0..).map(f64::from).zip(shown.iter().map(share_of)).collect();
        Series { label, class: class.into(), points, ..Series::default() }
    };
    let mut series = vec![
        series_of(key!("training-plain"), "hue-6", &|_| school.share_of_plain_search()),
        series_of(key!("training-alone"), "hue-1", &|own| own.alone),
        series_of(key!("training-searching"), "hue-0", &|own| own.searching),
    ];
    // Before any training, plain UCT's line runs right across the chart, as the mark to beat. After
    // that it ends with the others, or it would run through their labels.
    if run.generations == 0 && !shown.is_empty() {
        series[0].points.push((last as f64, school.share_of_plain_search()));
    }
    let shares: &[f64] =
        if size.height < 220.0 { &[0.5, 0.75, 1.0] } else { &[0.5, 0.6, 0.7, 0.8, 0.9, 1.0] };
    let chart = Chart {
        series,
        x_ticks: (0..=3)
            .map(|third| last * third / 3)
            .map(|own| (own as f64, own.to_string()))
            .collect(),
        y_ticks: shares.iter().map(|&share| (share, words.percent(share))).collect(),
        title: say!(words, "training-axis"),
    };
    let heading = measure::fit(&say!(words, "training-chart"), SMALL, size.width);
    lane.drawing.mark("heading", "heading", (size.width / 2.0, HEADING_HEIGHT / 2.0)).text(
        "small",
        (0.0, 0.0),
        heading,
    );
    let under = Size { height: size.height - HEADING_HEIGHT, ..size };
    lane.drawing.place("lines", chart.draw(under), (0.0, HEADING_HEIGHT));
    lane
}
