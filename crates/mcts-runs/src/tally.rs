//! A node's games as the tree shows them: a dot for each of a few, and a sentence or a bar for many.

use planscope_draw::{
    Drawing, Mark, Path,
    measure::{self, SMALL},
};
use planscope_words::{Words, say};

use crate::results::Tally;

pub(crate) const LINE_HEIGHT: f64 = 14.0;
const MAX_DOTS: u32 = 8;
const DOT_PITCH: f64 = 13.0;
const DOT_RADIUS: f64 = 5.0;
const MAX_BAR_WIDTH: f64 = 48.0;
const BAR_HEIGHT: f64 = 8.0;

/// Full for a win, half full for a draw and empty for a loss.
fn draw_dots(mark: &mut Mark, tally: Tally, (middle, y): (f64, f64)) {
    let x =
        |index: u32| middle + (f64::from(index) + 0.5 - f64::from(tally.games()) / 2.0) * DOT_PITCH;
    let dot = |path: Path, index| path.circle((x(index), y), DOT_RADIUS);
    let half = |path: Path, index| path.left_half_circle((x(index), y), DOT_RADIUS);
    mark.path("game", (0..tally.games()).fold(Path::new(), dot))
        .path("game won", (0..tally.won).fold(Path::new(), dot))
        .path("game won", (tally.won..tally.won + tally.drawn).fold(Path::new(), half));
}

/// Full for the share that was won, pale for the share that was drawn, and empty for the rest.
fn draw_bar(mark: &mut Mark, tally: Tally, width: f64) {
    let up_to = |games: u32| {
        let length = width * f64::from(games) / f64::from(tally.games());
        Path::new().rect((-width / 2.0, -BAR_HEIGHT / 2.0), (length, BAR_HEIGHT), 0.0)
    };
    mark.path("game", up_to(tally.games()))
        .path("game drawn", up_to(tally.won + tally.drawn))
        .path("game won", up_to(tally.won));
}

/// Draws a tally as dots, words or a bar, whichever fits. It takes one line or two, and the first
/// is centred on the mark. Draws are never left out, as a move that holds a draw would then look
/// worse than one that usually loses.
pub(crate) fn draw(mark: &mut Mark, tally: Tally, room: f64, has_two_lines: bool, words: &Words) {
    let games = tally.games();
    if games <= MAX_DOTS && f64::from(games) * DOT_PITCH <= room {
        return draw_dots(mark, tally, (0.0, 0.0));
    }
    let fits = |line: &String| has_two_lines && measure::width(line, SMALL) <= room;
    let won_of = say!(words, "tally-won-of", won = tally.won, games = games);
    let lines = match tally.drawn {
        0 if fits(&won_of) => [won_of, String::new()],
        0 => [
            say!(words, "tally-won", won = words.brief(tally.won)),
            say!(words, "tally-of", games = words.brief(games)),
        ],
        drawn => [won_of, say!(words, "tally-drew", drawn = drawn)],
    };
    if lines.iter().all(fits) {
        return draw_lines(mark, 0.0, lines);
    }
    draw_bar(mark, tally, (room - 6.0).min(MAX_BAR_WIDTH));
    let count =
        [say!(words, "game-count", games = games), words.brief(games)].into_iter().find(fits);
    draw_lines(mark, LINE_HEIGHT, count);
}

/// Small lines of text, with the first at `top`.
pub(crate) fn draw_lines(mark: &mut Mark, top: f64, lines: impl IntoIterator<Item = String>) {
    for (row, line) in (0..).zip(lines).filter(|(_, line)| !line.is_empty()) {
        mark.text("small", (0.0, top + f64::from(row) * LINE_HEIGHT), line);
    }
}

/// Says what the dots mean, in one line that is centred on a point.
pub(crate) fn draw_key(drawing: &mut Drawing, middle: (f64, f64), players: u8, words: &Words) {
    const DOT_AND_GAPS: f64 = 30.0;
    let none = Tally::default();
    let mut entries = vec![
        (Tally { won: 1, ..none }, say!(words, "key-won")),
        (Tally { lost: 1, ..none }, say!(words, "key-lost")),
    ];
    if players > 1 {
        entries.insert(1, (Tally { drawn: 1, ..none }, say!(words, "key-drew")));
    }
    let width_of = |entries: &[(Tally, String)]| {
        entries.iter().map(|(_, text)| measure::width(text, SMALL) + DOT_AND_GAPS).sum::<f64>()
    };
    let room = drawing.size.width - width_of(&entries);
    let wordings = [say!(words, "key-whose"), say!(words, "key-whose-short")];
    if let Some(whose) =
        wordings.iter().find(|text| players > 1 && measure::width(text, SMALL) < room)
    {
        entries[2].1.push_str(whose);
    }
    let (mut x, mark) = (-width_of(&entries) / 2.0, drawing.mark("key", "note", middle));
    for (tally, text) in entries {
        draw_dots(mark, tally, (x + DOT_AND_GAPS / 2.0, 0.0));
        mark.text("small start", (x + DOT_AND_GAPS - 5.0, 0.0), &text);
        x += measure::width(&text, SMALL) + DOT_AND_GAPS;
    }
}
