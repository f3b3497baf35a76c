//! The real game: each player's coins and rows of cards, and the moves that the reader may make.

use planscope_draw::{
    Button, Drawing, Path, Size,
    measure::{self, LABEL},
};
use planscope_figure::Lane;
use planscope_mcts::{Action, Game, Turn};
use planscope_words::say;

use super::{
    QueenRun, READER, RIVAL,
    cards::{self, Face, size_of_card},
};
use crate::queen::{COIN, GAMBLE, PRIZE, Queen, TURNS, card_of, cards_in_row, guess};

pub const HEADING_HEIGHT: f64 = 32.0;
const BUTTONS_HEIGHT: f64 = 56.0;
const MAX_CARD_HEIGHT: f64 = 62.0;
const GAP: f64 = 5.0;
/// The room beside a row for what it paid.
const PAY_WIDTH: f64 = 24.0;

/// For each turn that is over: the card that was turned, or `None` if the coin was taken.
pub fn turns_played(moves: &[Action]) -> Vec<Option<u8>> {
    moves.iter().filter(|&&action| action != GAMBLE).map(|&action| card_of(action)).collect()
}

/// What a turn paid, and the messages' name for its outcome. `turned` is the card that was turned
/// over, or `None` if the coin was taken.
pub fn result_of_turn(game: &Queen, turn: usize, turned: Option<u8>) -> (u8, &'static str) {
    match turned {
        None => (1, "coin"),
        Some(card) if card == game.queen_of(turn) => (PRIZE, "found"),
        Some(_) => (0, "missed"),
    }
}

/// Draws all three rounds if `is_whole` is true, and otherwise only the round of the rival's turn.
pub fn draw(run: &QueenRun, size: Size, is_whole: bool) -> Lane {
    let (words, game) = (&run.words, run.shown().game);
    let round = (run.given.game.turns_over() / 2).min(TURNS / 2 - 1);
    let rounds = if is_whole { 0..TURNS / 2 } else { round..round + 1 };
    let others = HEADING_HEIGHT + if is_whole { BUTTONS_HEIGHT } else { 0.0 };
    let half = (size.width / 2.0).min(260.0);
    let widest = ((half - PAY_WIDTH - 14.0) / 4.0 - GAP) / 0.74;
    let card = size_of_card(
        ((size.height - others) / rounds.len() as f64 - 12.0).min(widest).min(MAX_CARD_HEIGHT),
    );
    let pitch = card.height
        + 12.0
        + if is_whole {
            (card.height / 5.0).min((size.height - others) / 3.0 - card.height - 12.0)
        } else {
            0.0
        };
    let top = (size.height - others - pitch * rounds.len() as f64) / 2.0;

    let mut lane = Lane { drawing: Drawing::new(size), ..Lane::default() };
    for player in [READER, RIVAL] {
        let middle = size.width / 2.0 + (player.index() as f64 - 0.5) * half;
        let score = say!(
            words,
            "queen-score",
            yours = player == READER,
            coins = u32::from(game.coins_of(player))
        );
        let class = if player == READER { "heading judged hue-1" } else { "heading judged hue-0" };
        let heading = lane.drawing.mark(
            format!("score {}", player.0),
            class,
            (middle, top + HEADING_HEIGHT / 2.0),
        );
        heading.text("", (0.0, 0.0), measure::fit(&score, LABEL, half));
        lane.outline.push((0, score));
        for (row, round) in rounds.clone().enumerate() {
            let y = top + HEADING_HEIGHT + (row as f64 + 0.5) * pitch;
            draw_row(
                &mut lane,
                run,
                2 * round + player.index(),
                (middle - PAY_WIDTH / 3.0, y),
                card,
            );
        }
    }
    if is_whole && run.is_at_end() && !game.is_guessing() {
        let y = top + HEADING_HEIGHT + 3.0 * pitch + BUTTONS_HEIGHT / 2.0;
        draw_buttons(&mut lane.drawing, run, y, half.min(190.0));
    }
    lane
}

fn draw_row(lane: &mut Lane, run: &QueenRun, turn: usize, (x, y): (f64, f64), card: Size) {
    let (words, game) = (&run.words, run.shown().game);
    let (count, played) = (cards_in_row(turn), turns_played(&run.shown().moves).get(turn).copied());
    let (is_next, pitch) = (turn == game.turns_over(), card.width + GAP);
    let can_guess = is_next && game.is_guessing() && game.turn() == Turn::Player(READER);
    if is_next {
        let outline = Path::centred(f64::from(count) * pitch + 5.0, card.height + 10.0, 8.0);
        lane.drawing.mark("in play", "fights chosen", (x, y)).path("target", outline);
    }
    for place in 0..count {
        let face = if place == game.queen_of(turn) { Face::Queen } else { Face::Blank };
        let (face, class) = match played {
            Some(Some(turned)) if turned == place => (face, "current"),
            // After a gamble, the queen is shown wherever it was.
            Some(Some(_)) if face == Face::Queen => (face, "imagined"),
            Some(_) => (Face::Down, "imagined"),
            None => (Face::Down, if can_guess { "offer" } else { "" }),
        };
        let at = (x + (f64::from(place) + 0.5 - f64::from(count) / 2.0) * pitch, y);
        let mark =
            cards::draw(&mut lane.drawing, format!("card {turn} {place}"), face, class, at, card);
        mark.button = can_guess
            .then(|| Button::new(run.move_name(guess(place)), run.command_for(guess(place))));
    }
    let Some(turned) = played else { return };
    let (pay, outcome) = result_of_turn(&game, turn, turned);
    let beside = (x + f64::from(count) / 2.0 * pitch + 3.0, y);
    lane.drawing.mark(format!("pay {turn}"), "note", beside).text(
        "start strong",
        (0.0, 0.0),
        format!("+{pay}"),
    );
    lane.outline.push((1, say!(words, "queen-row", round = turn / 2 + 1, outcome = outcome)));
}

/// The reader's two choices, or after the last turn another game.
fn draw_buttons(drawing: &mut Drawing, run: &QueenRun, y: f64, slot: f64) {
    let buttons = if run.answered.game.turn() == Turn::Over {
        vec![Button::new(say!(run.words, "queen-again"), run.command_to_start_again())]
    } else {
        [COIN, GAMBLE]
            .map(|action| Button::new(run.move_name(action), run.command_for(action)))
            .into()
    };
    let left = (drawing.size.width - buttons.len() as f64 * slot) / 2.0;
    for (index, button) in buttons.into_iter().enumerate() {
        let at = (left + (index as f64 + 0.5) * slot, y);
        let mark = drawing.mark(format!("choice {index}"), "offer named", at);
        mark.path("target", Path::centred(slot - 12.0, 44.0, 22.0));
        mark.text("", (0.0, 0.0), measure::fit(&button.label, LABEL, slot - 20.0));
        mark.button = Some(button);
    }
}
