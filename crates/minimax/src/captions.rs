//! One sentence for each step of the search.

use planscope_mcts::Turn;
use planscope_mcts_report::Names;
use planscope_words::{Words, key, say};

use crate::search::{Call, Event, Minimax, Value};

/// `event` is `None` before the first step.
pub fn caption(search: &Minimax, event: Option<Event>, words: &Words) -> String {
    let (path, names) = (search.path(), Names(words));
    let (start, last) = (&path[0], &path[path.len() - 1]);
    let maximiser = names.player(start.position.as_ref(), search.maximiser());
    let move_name =
        |call: &Call, index: usize| names.action(call.position.as_ref(), call.moves[index]);
    match (event, search.best()) {
        (None | Some(Event::Finish), _) if start.moves.is_empty() => {
            say!(words, "mcts-no-move", standing = names.standing(start.position.as_ref()))
        }
        (Some(Event::Try), _) => {
            let before = &path[path.len() - 2];
            say!(
                words,
                "minimax-try",
                player = mover(before, words),
                name = move_name(before, before.values.len()),
                over = last.position.turn() == Turn::Over,
                standing = names.standing(last.position.as_ref())
            )
        }
        (Some(Event::BackUp), _) => backed_up(search, words),
        (Some(Event::CutOff), _) => {
            let own = last.best().map_or(0.0, |(_, value)| value);
            let sure = if last.is_maximising { last.beta } else { last.alpha };
            say!(
                words,
                "minimax-cut-off",
                player = mover(last, words),
                other = mover(&path[path.len().saturating_sub(2)], words),
                highest = last.is_maximising,
                own = words.reward(own),
                sure = words.reward(sure),
                skipped = last.moves.len() - last.values.len()
            )
        }
        (Some(Event::Finish), Some((action, value))) => say!(
            words,
            "minimax-answer",
            name = names.action(start.position.as_ref(), action),
            value = words.reward(value),
            maximiser = maximiser,
            limited = search.options().depth.is_some(),
            positions = search.positions()
        ),
        (None | Some(Event::Finish), _) => say!(words, "minimax-start", maximiser = maximiser),
    }
}

/// Where the value that has just been handed up came from.
fn backed_up(search: &Minimax, words: &Words) -> String {
    let (path, names) = (search.path(), Names(words));
    let call = &path[path.len() - 1];
    let index = call.values.len() - 1;
    let (action, value) = (call.moves[index], call.values[index]);
    let after = call.position.after(action);
    let (key, player) = match after.turn() {
        Turn::Player(_) if search.options().depth == Some(path.len() as u32) => {
            (key!("minimax-guess"), None)
        }
        Turn::Player(player) => (key!("minimax-back-up"), Some(player)),
        Turn::Chance | Turn::Over => (key!("minimax-result"), None),
    };
    say!(
        words,
        key,
        name = names.action(call.position.as_ref(), action),
        mover = mover(call, words),
        value = written(value, words),
        maximiser = names.player(after.as_ref(), search.maximiser()),
        player = player.map(|player| names.player(after.as_ref(), player)).unwrap_or_default(),
        highest = player == Some(search.maximiser()),
        standing = names.standing(after.as_ref())
    )
}

/// The player who is to move, if the game is not over.
pub fn mover(call: &Call, words: &Words) -> String {
    match call.position.turn() {
        Turn::Player(player) => Names(words).player(call.position.as_ref(), player),
        Turn::Chance | Turn::Over => String::new(),
    }
}

/// A value as text, such as "0.5", or "≤0.5" for a bound.
pub fn written(value: Value, words: &Words) -> String {
    let sign = match value {
        // A bound at either end of the scale is exact: nothing is worse than a loss, or better than
        // a win.
        Value::Exactly(_) | Value::AtMost(..=0.0) | Value::AtLeast(1.0..) => "",
        Value::AtMost(_) => "≤",
        Value::AtLeast(_) => "≥",
    };
    format!("{sign}{}", words.reward(value.number()))
}
