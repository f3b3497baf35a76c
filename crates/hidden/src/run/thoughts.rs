//! What the rival thinks: the worlds that it has imagined, and what it expects of each move.

use planscope_draw::{
    Drawing, Path, Size,
    measure::{self, SMALL},
};
use planscope_figure::Lane;
use planscope_games::actions_of;
use planscope_words::say;

use super::{
    QueenRun,
    cards::{self, Face, size_of_card},
};
use crate::deliberation::{Method, Supposition, Thoughts};

const HEADING_HEIGHT: f64 = 22.0;
const KEY_HEIGHT: f64 = 20.0;
const TALLY_HEIGHT: f64 = 16.0;
const COUNT_WIDTH: f64 = 50.0;
/// A column has room for a percentage under it, however small its cards are.
const MIN_COLUMN: f64 = 35.0;

/// The worlds go over the expectations if there is the height for that, and otherwise beside them.
pub fn draw(run: &QueenRun, thoughts: &Thoughts, size: Size) -> Lane {
    let mut lane = Lane { drawing: Drawing::new(size), ..Lane::default() };
    let moves = actions_of(&run.given.game).len() as f64;
    let (worlds, bars, second) = if size.height > size.width * 0.8 {
        let lower = (HEADING_HEIGHT + moves * 58.0).min(size.height * 0.48);
        let upper = (size.height - lower - 10.0).min(250.0);
        (Size { height: upper, ..size }, Size { height: lower, ..size }, (0.0, upper + 10.0))
    } else {
        let half = Size { width: size.width / 2.0, ..size };
        (half, half, (half.width, 0.0))
    };
    let top = (size.height - second.1 - bars.height) / 2.0;
    lane.place("worlds", draw_worlds(run, thoughts, worlds), (0.0, top));
    lane.place("bars", draw_expectations(run, thoughts, bars), (second.0, top + second.1));
    lane
}

fn with_heading(heading: String, size: Size) -> Lane {
    let mut lane = Lane { drawing: Drawing::new(size), ..Lane::default() };
    let mark = lane.drawing.mark(
        "heading",
        "heading of-imagined",
        (size.width / 2.0, HEADING_HEIGHT / 2.0),
    );
    mark.text("small", (0.0, 0.0), measure::fit(&heading, SMALL, size.width - 4.0));
    lane.outline.push((0, heading));
    lane
}

/// One row of cards for each place where the queen might be.
fn draw_worlds(run: &QueenRun, thoughts: &Thoughts, size: Size) -> Lane {
    let Thoughts { suppositions, tallies, .. } = thoughts;
    let tally_height = if run.method == Method::InformationSet { TALLY_HEIGHT } else { 0.0 };
    let (words, count) = (&run.words, suppositions.len() as f64);
    let mut lane = with_heading(say!(words, "queen-worlds"), size);
    let pitch = ((size.height - HEADING_HEIGHT - KEY_HEIGHT - tally_height) / count).min(52.0);
    let card =
        size_of_card((pitch - 8.0).min(((size.width - COUNT_WIDTH - 8.0) / count - 6.0) / 0.74));
    let column = (card.width + 6.0).max(MIN_COLUMN);
    let left = (size.width - count * column - COUNT_WIDTH) / 2.0;
    for (queen, Supposition { games, guess }) in (0..).zip(suppositions) {
        let y = HEADING_HEIGHT + (f64::from(queen) + 0.5) * pitch;
        for place in 0..count as u8 {
            let face = if place == queen { Face::Queen } else { Face::Blank };
            let class = match games {
                0 => "imagined",
                _ if *guess == Some(place) => "current",
                _ => "",
            };
            let at = (left + (f64::from(place) + 0.5) * column, y);
            cards::draw(&mut lane.drawing, format!("card {queen} {place}"), face, class, at, card);
        }
        let at = (left + count * column + COUNT_WIDTH, y);
        lane.drawing.mark(format!("games {queen}"), "note", at).text(
            "small end",
            (0.0, 0.0),
            words.count((*games).into()),
        );
        let card = guess.map_or(0, |card| u32::from(card) + 1);
        lane.outline.push((
            1,
            say!(words, "queen-world", queen = u32::from(queen) + 1, games = *games, card = card),
        ));
    }
    let bottom = HEADING_HEIGHT + count * pitch;
    if run.method == Method::InformationSet && !tallies.is_empty() {
        let mark = lane.drawing.mark("tallies", "note tally", (left, bottom + TALLY_HEIGHT / 2.0));
        for (place, &mean) in (0..).zip(tallies) {
            mark.text("small", ((f64::from(place) + 0.5) * column, 0.0), words.percent(mean));
        }
        mark.text("small end", (count * column + COUNT_WIDTH, 0.0), say!(words, "queen-tally"));
    }
    let key = measure::fit(&say!(words, "queen-key"), SMALL, size.width - 22.0);
    let start = (size.width - measure::width(&key, SMALL)) / 2.0;
    let mark =
        lane.drawing.mark("key", "card current", (start, bottom + tally_height + KEY_HEIGHT / 2.0));
    mark.path("body", Path::centred(11.0, 14.0, 1.0)).text("small start", (11.0, 0.0), key);
    lane
}

/// A bar for each move, with a thinner one under it for what the move is really worth.
fn draw_expectations(run: &QueenRun, thoughts: &Thoughts, size: Size) -> Lane {
    let (words, moves) = (&run.words, actions_of(&run.given.game));
    let mut lane = with_heading(say!(words, "queen-expects"), size);
    let pitch = ((size.height - HEADING_HEIGHT) / moves.len() as f64).min(62.0);
    let width = (size.width - 16.0).min(300.0);
    for (row, action) in moves.into_iter().enumerate() {
        let value_in = |values: &[(_, f64)]| {
            values.iter().find(|(own, _)| *own == action).map(|(_, value)| *value)
        };
        let (expected, exact) = (value_in(&thoughts.expected), value_in(&run.exact));
        let (name, share) =
            (run.move_name(action), expected.map(|own| words.percent(own)).unwrap_or_default());
        let at = ((size.width - width) / 2.0, HEADING_HEIGHT + row as f64 * pitch + 9.0);
        let bar =
            |top, value: f64, height| Path::new().rect((0.0, top), (width * value, height), 2.0);
        let class = if thoughts.choice == Some(action) { "bar chosen" } else { "bar" };
        let mark = lane.drawing.mark(format!("move {}", action.0), class, at);
        let thickness = (pitch / 5.0).clamp(5.0, 12.0);
        mark.path("groove", bar(9.0, 1.0, thickness))
            .path("mean", bar(9.0, expected.unwrap_or(0.0), thickness));
        mark.text("small start", (0.0, 0.0), &name).text("small end sum", (width, 0.0), &share);
        lane.outline.push((1, say!(words, "scene-detail", label = name, detail = share)));
        let Some(exact) = exact else { continue };
        let truth = say!(words, "queen-exact", share = words.percent(exact));
        let mark = lane.drawing.mark(format!("exact {}", action.0), "judged sound", at);
        mark.path("truth", bar(11.0 + thickness, exact, 4.0));
        // The exact value goes under its bar if the row is tall enough, and otherwise on the line
        // that has the move's name.
        if pitch >= 48.0 {
            mark.text("small start", (0.0, 24.0 + thickness), &truth);
        } else {
            mark.text("small end", (width - 36.0, 0.0), &truth);
        }
        lane.outline.push((2, truth));
    }
    lane
}
