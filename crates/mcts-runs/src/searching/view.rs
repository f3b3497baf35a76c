//! Puts a search's boards and tree side by side, or on a phone one above the other.

use planscope_boards::large_board;
use planscope_draw::{Drawing, Path, Size};
use planscope_figure::{Lane, Run, Stage};
use planscope_mcts::{Child, Event, NodeId, Turn};
use planscope_mcts_report::{Moment, Names, Situation};
use planscope_spec::patch;
use planscope_words::{capitalised, say};

use crate::{
    play::{self, Seat},
    results::Results,
    searching::Searching,
    telling,
    tree::{self, TreeView},
    whole,
};

/// The least and the most height of the boards above the tree on a phone. They shrink to leave the
/// tree room for two rows.
const BAND_HEIGHTS: (f64, f64) = (112.0, 140.0);
const HEIGHT_OF_TWO_ROWS: f64 = 280.0;
/// If the boards would leave the tree less height than this, only one of the two is drawn.
const MIN_TREE_HEIGHT: f64 = 150.0;

impl Searching {
    /// The game as it stands, if the reader is in it and the search has ended.
    pub(super) fn game(&self, moment: &Moment) -> Option<Situation> {
        if self.seat == Seat::Watching || self.cursor < self.last_step() || !self.thinking.is_done()
        {
            return None;
        }
        Some(self.after_reply(&moment.record))
    }

    pub(super) fn caption(&self, moment: &Moment, results: Option<&Results>) -> String {
        let (words, names) = (&self.words, moment.names());
        if self.has_stale_tree && moment.event.is_none() && moment.record.inherited == 0 {
            return say!(words, "mcts-dropped");
        }
        let Some(game) = self
            .game(moment)
            .filter(|game| self.seat != Seat::Both || game.position.turn() == Turn::Over)
        else {
            let results = results.filter(|_| moment.root.players() > 1);
            return if self.grain > 0 && moment.phase().is_some() {
                let in_games = results.and_then(|results| telling::standings(moment, results));
                in_games.unwrap_or_else(|| moment.standings())
            } else {
                let in_games = results.and_then(|results| telling::caption(moment, results));
                in_games.unwrap_or_else(|| moment.caption())
            };
        };
        let (asked, standing) =
            (self.situation.moves.len(), names.standing(game.position.as_ref()));
        let over = game.position.turn() == Turn::Over;
        let is_reply = |child: &&Child| game.moves.get(asked) == Some(&child.action);
        let Some(reply) = moment.record.children.iter().find(is_reply) else {
            return say!(words, "play-waiting", standing = standing, over = over);
        };
        let yours = play::latest_by(&self.situation, self.seat)
            .map(|index| play::told(&self.situation, index, names));
        say!(
            words,
            "play-reply",
            moved = yours.is_some(),
            yours = yours.unwrap_or_default(),
            reply = play::told(&game, asked, names),
            visits = reply.visits,
            iterations = moment.record.settings.iterations + moment.record.inherited,
            over = over,
            standing = standing,
        )
    }

    pub(super) fn draw(&self, stage: Stage) -> Lane {
        let (moment, selected, Size { width, height }) =
            (self.moment(), self.selected(stage), stage.size);
        let ended = matches!(moment.event, Some(Event::Finish));
        let main_line = if ended { moment.main_line() } else { vec![NodeId::ROOT] };
        let followed = selected.or(moment.node().filter(|_| self.grain == 0));
        let current = followed.or(main_line.get(1).copied());
        let path = followed.map_or(main_line, |node| moment.tree().path(node));
        let results = self.results(&moment);
        let caption = match selected {
            Some(node) => say!(
                self.words,
                "sentence",
                text = capitalised(&telling::describe(&moment, results.as_ref(), node))
            ),
            None => self.caption(&moment, results.as_ref()),
        };

        let game = self.game(&moment).filter(|_| selected.is_none());
        let share = if self.seat == Seat::Watching { 0.25 } else { 0.34 };
        let band = (height - HEIGHT_OF_TWO_ROWS).clamp(BAND_HEIGHTS.0, BAND_HEIGHTS.1);
        let room = match &game {
            _ if !stage.is_narrow() => {
                Size { width: (width * share).floor(), height: height - 8.0 }
            }
            Some(_) => Size { width: width - 16.0, height: height - 8.0 },
            None => Size { width: width - 16.0, height: band },
        };
        let boards = match &game {
            Some(game) => {
                large_board(&self.board_to_play(game, &moment, stage), room, moment.names())
            }
            None if stage.is_narrow() && height - band < MIN_TREE_HEIGHT => None,
            None => {
                self.both_boards(&moment, current.or(moment.node()).unwrap_or(NodeId::ROOT), room)
            }
        };
        let (left, top) = match &boards {
            None => (6.0, 0.0),
            Some(_) if stage.is_narrow() => (6.0, room.height),
            Some(_) => (room.width + 26.0, 0.0),
        };

        let mut lane = Lane::new("mcts", Drawing::new(stage.size), caption);
        let finished = self.thinking.is_done().then(|| self.thinking.timeline.scout().tree());
        let view =
            TreeView { moment: &moment, results: results.as_ref(), path: &path, current, finished };
        let size = Size { width: width - left - 6.0, height: height - top };
        lane.outline = tree::outline(&view);
        let target = |node: NodeId| {
            let name = Names::short(moment.root.as_ref(), moment.tree()[node].action);
            (name, patch("view.node", &node.0.to_string()))
        };
        lane.targets = moment.tree().children(NodeId::ROOT).map(target).collect();
        if size.height >= MIN_TREE_HEIGHT.min(height) {
            let tree = match stage.view("tree") {
                Some("whole") => whole::draw(&moment, &path, current, Stage { size, ..stage }),
                _ => tree::draw(&view, size),
            };
            lane.drawing.viewport =
                tree.viewport.map(|(viewport, (start, span))| (viewport, (left + start, span)));
            lane.drawing.place("tree", tree, (left, top));
        }
        if boards.is_some() && !stage.is_narrow() {
            let rule = Path::new().line(&[(0.0, 16.0), (0.0, height - 16.0)]);
            lane.drawing.mark("rule", "rule", (left - 4.0, 0.0)).path("", rule);
        }
        lane.place(
            "board",
            boards.unwrap_or_default(),
            (if stage.is_narrow() { 8.0 } else { 12.0 }, 4.0),
        );
        lane
    }
}
