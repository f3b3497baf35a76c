//! How the replies of a game were found, so that the past stays as it was played.
//!
//! A reply is worked out afresh from the spec. If the reader changes the budget afterwards, or takes
//! a move back, the spec therefore has to remember what the settings were. Its key `past` holds
//! notes such as `3:iterations=1000`, with semicolons between them. The number counts the moves
//! that had been made when the search began.

use planscope_spec::{Settings, lapses_with_run, patch};

/// The key of a note that holds the search's reply itself: its move, and any dice thrown after it.
pub(super) const REPLY: &str = "reply";

#[derive(Clone)]
struct Note {
    moves: usize,
    key: String,
    value: String,
}

impl Note {
    /// Most notes hold for their own search and all the earlier ones. A reply, or a limit that
    /// ended one search, is about that search alone.
    fn is_of_one_search(&self) -> bool {
        self.key == REPLY || lapses_with_run(&self.key)
    }

    fn holds_at(&self, moves: usize) -> bool {
        if self.is_of_one_search() { self.moves == moves } else { self.moves >= moves }
    }
}

/// The notes, in the order in which they were made. For any search, the first note that holds has
/// the value that was in force.
#[derive(Clone, Default)]
pub(super) struct Past(Vec<Note>);

impl Past {
    /// `None` if the text is no such list.
    pub fn read(text: &str) -> Option<Self> {
        let note = |text: &str| {
            let (moves, setting) = text.split_once(':')?;
            let (key, value) = setting.split_once('=')?;
            Some(Note { moves: moves.parse().ok()?, key: key.into(), value: value.into() })
        };
        text.split_terminator(';').map(note).collect::<Option<_>>().map(Self)
    }

    /// The value that `key` had for the search after so many moves. `None` if no note covers that
    /// search, so that the current setting applies.
    pub fn value_at(&self, moves: usize, key: &str) -> Option<&str> {
        let note = self.0.iter().find(|note| note.key == key && note.holds_at(moves))?;
        Some(&note.value)
    }

    /// The settings of the search after so many moves.
    pub fn settings_at(&self, moves: usize, today: &Settings) -> Settings {
        let in_force = self.0.iter().rev().filter(|note| note.holds_at(moves));
        today.with_all(in_force.map(|note| (note.key.clone(), note.value.clone())))
    }

    /// Notes a value that is about to change. If a note already covers that search, it is kept
    /// instead.
    pub fn note(&mut self, moves: usize, key: &str, value: &str) {
        if self.value_at(moves, key).is_none() {
            self.0.push(Note { moves, key: key.into(), value: value.into() });
        }
    }

    /// Forgets the searches that began after more moves than these, as they have been taken back.
    pub fn up_to(self, moves: usize) -> Self {
        let mut kept = Self::default();
        for note in self.0.iter().filter(|note| note.moves <= moves || !note.is_of_one_search()) {
            kept.note(note.moves.min(moves), &note.key, &note.value);
        }
        kept
    }

    /// The patch that puts these notes in a spec.
    pub fn patch(&self) -> String {
        let note = |Note { moves, key, value }: &Note| format!("{moves}:{key}={value}");
        patch("past", &self.0.iter().map(note).collect::<Vec<_>>().join(";"))
    }
}
