//! The reader's game: the reply on the board, and the commands that must not change it.

use planscope_draw::Button;
use planscope_figure::{Control, Stage, Widget};
use planscope_games::{play, read_moves, write_moves};
use planscope_mcts::{Record, Turn};
use planscope_mcts_report::Situation;
use planscope_spec::patch;
use planscope_words::{key, say};

use crate::{
    past::{Past, REPLY},
    play::{self, Seat, set_moves},
    searching::Searching,
};

/// The settings that record where a search was ended, by Stop or by a budget of time.
const ENDINGS: [&str; 3] = ["spent", "stopped.seeds", "stopped.earlier"];

impl Searching {
    /// The game once the search, which ended with `record`, has made its move.
    pub(super) fn after_reply(&self, record: &Record) -> Situation {
        let mut game = self.situation.clone();
        if self.seat.moves_next(&game) {
            return game;
        }
        let played =
            self.past.value_at(game.moves.len(), REPLY).and_then(|reply| read_moves(reply).ok());
        if let Some(reply) = played.filter(|reply| play(&game.position, reply).is_ok()) {
            for action in reply {
                game.make(action);
            }
        } else if let Some(reply) = record.best() {
            game.make(reply.action);
            play::roll(&mut game, self.seed);
        }
        game
    }

    /// The button "Take back", followed by "New game" if that is asked for.
    pub(super) fn game_buttons(&self, with_new_game: bool) -> Control {
        let button = |label, command: Option<String>| {
            Button::new(say!(self.words, label), command.unwrap_or_default())
        };
        let again = (!self.situation.moves.is_empty()).then(|| set_moves(&[], &Past::default()));
        let mut buttons = vec![button(key!("take-back"), self.take_back())];
        buttons.extend(with_new_game.then(|| button(key!("new-game"), again)));
        Control { label: String::new(), widget: Widget::Buttons(buttons) }
    }

    /// The command that goes back to before the reader's latest move, with the search that led
    /// there on the timeline. `None` if they have not moved.
    fn take_back(&self) -> Option<String> {
        let (moves, history) = (&self.situation.moves, self.situation.history());
        let latest = play::latest_by(&self.situation, self.seat)?;
        let searched = (0..latest)
            .rfind(|&index| matches!(history[index].turn(), Turn::Player(_)))
            .filter(|&index| !self.seat.is_to_move(history[index].turn()));
        let kept = searched.unwrap_or(latest);
        let mut past = self.past.clone().up_to(kept);
        if kept < latest {
            past.note(kept, REPLY, &write_moves(&moves[kept..latest]));
        }
        Some(set_moves(&moves[..kept], &past))
    }

    /// The past, with notes of where the search on show was stopped. Those settings are dropped
    /// from the spec at the next move or change of setting.
    pub(super) fn past_so_far(&self, stage: Stage) -> Past {
        let mut past = self.past.clone();
        for key in ENDINGS {
            if let Some(value) = stage.settings.given(key) {
                past.note(self.situation.moves.len(), key, value);
            }
        }
        past
    }

    /// The command that changes a setting for the searches to come, and not for those that have been played.
    pub(super) fn change_from_now_on(
        &self,
        key: &str,
        value: &str,
        stage: Stage,
    ) -> Option<String> {
        let Seat::Playing(_) = self.seat else { return None };
        let (_, old) = self.search_settings.iter().find(|(own, _)| own == key)?;
        let has_replied = !self.seat.moves_next(&self.situation) && self.thinking.is_done();
        let latest_played = self.situation.moves.len().checked_sub(usize::from(!has_replied))?;
        let mut past = self.past_so_far(stage);
        past.note(latest_played, key, old);
        Some(format!("{}&{}", patch(key, value), past.patch()))
    }
}
