//! One node of a search tree, in whichever form it has room for.

use planscope_boards::small_board;
use planscope_draw::{
    Button, Drawing, Mark, Path,
    measure::{self, LABEL, SMALL},
};
use planscope_games::Look;
use planscope_mcts::NodeId;
use planscope_mcts_report::{Moment, Names};
use planscope_spec::patch;
use planscope_words::say;

use crate::{
    focus::Place,
    results::Results,
    tally::{self, LINE_HEIGHT},
};

const PILL_HEIGHT: f64 = 32.0;
/// The room under a node for its label.
pub(super) const LABEL_HEIGHT: f64 = 4.0 + 2.0 * LINE_HEIGHT;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Board,
    /// For the root: name and count inside.
    Pill,
    /// Name inside, statistics underneath.
    Tag,
    /// Visits inside, name underneath.
    Disc,
}

/// Draws the nodes of one tree.
pub(super) struct Nodes<'a> {
    pub moment: &'a Moment<'a>,
    /// If these are given, a node shows its games won and lost. Otherwise it shows its visits and
    /// its mean.
    pub results: Option<&'a Results<'a>>,
    pub path: &'a [NodeId],
    pub current: Option<NodeId>,
    /// The side of a small board that has all the room that it wants.
    pub board: f64,
}

impl Nodes<'_> {
    /// The form that a node has room for, with its width and height.
    pub fn form(&self, place: &Place) -> (Form, f64, f64) {
        let side = self.board.min(place.slot - 6.0);
        match (place.before.look(), place.slot) {
            (Look::Grid(_), _) => (Form::Board, side, side),
            _ if place.row == 0 => (Form::Pill, 168.0, PILL_HEIGHT),
            (_, 136.0..) => (Form::Tag, 118.0, PILL_HEIGHT - 4.0),
            (_, 96.0..) => (Form::Tag, 84.0, PILL_HEIGHT - 4.0),
            _ => (Form::Disc, 32.0, 32.0),
        }
    }

    /// How far below its middle the edges to its children start.
    pub fn reach(&self, place: &Place) -> f64 {
        self.form(place).2 / 2.0 + if place.row > 0 { LABEL_HEIGHT } else { 0.0 }
    }

    /// Draws one node. A new count appears after `delay` milliseconds, which is when the result
    /// that is climbing the tree reaches it.
    pub fn draw(
        &self,
        drawing: &mut Drawing,
        key: &str,
        place: &Place,
        at: (f64, f64),
        delay: u32,
    ) {
        let (words, (form, width, height)) = (self.moment.words, self.form(place));
        let radius = if form == Form::Disc { height } else { 6.0 };
        let name = if place.row == 0 {
            say!(words, "root-label")
        } else {
            words.name_of_move(&Names::short(place.before.as_ref(), place.action))
        };
        let mut under = height / 2.0 + 11.0;
        let mark = drawing.mark(key, "state untried", at);
        mark.path("halo", Path::centred(width + 7.0, height + 7.0, radius + 3.0))
            .path("body", Path::centred(width, height, radius));
        let Some(id) = place.node else {
            let (y, room) = if form == Form::Disc { (under, place.slot) } else { (0.0, width) };
            mark.text("small", (0.0, y), measure::fit(&name, SMALL, room - 2.0));
            return;
        };
        let node = &self.moment.tree()[id];
        let flags = [
            (true, "state"),
            (self.path.contains(&id), " lit"),
            (self.current == Some(id), " current"),
            (node.outcome, " outcome"),
        ];
        mark.class = flags.map(|(applies, class)| if applies { class } else { "" }).concat();
        mark.button = Some(Button::new(self.describe(id), patch("view.node", &id.0.to_string())));
        match form {
            Form::Board => self.draw_board(mark, place, width),
            Form::Pill => {
                let count = self.count_of_root();
                let name = measure::fit(&name, LABEL, width - 26.0 - measure::width(&count, LABEL));
                mark.text("name", (0.0, 0.0), format!("{name} · {count}"));
            }
            Form::Tag => _ = mark.text("name", (0.0, 0.0), measure::fit(&name, LABEL, width - 6.0)),
            Form::Disc => {
                mark.text("name small", (0.0, 0.0), words.brief(node.visits));
                mark.text("small", (0.0, under), measure::fit(&name, SMALL, place.slot - 1.0));
                under += LINE_HEIGHT;
            }
        }
        match self.results {
            _ if place.row == 0 => {}
            Some(results) => {
                let count = drawing.mark(
                    format!("games {key} {}", node.visits),
                    "note tally",
                    (at.0, at.1 + under),
                );
                tally::draw(count, results.tally(id), place.slot - 3.0, form != Form::Disc, words);
                count.delay = delay;
            }
            None => {
                // A disc has its visits inside it.
                let lines = self.statistics(id, place.slot - 3.0).into_iter();
                tally::draw_lines(mark, under, lines.skip(usize::from(form == Form::Disc)));
            }
        }
    }

    fn draw_board(&self, mark: &mut Mark, place: &Place, side: f64) {
        let Look::Grid(before) = place.before.look() else { return };
        if place.row == 0 {
            small_board(mark, &before, None, side);
            mark.text("small start", (side / 2.0 + 16.0, 4.0), self.count_of_root());
        } else if let Look::Grid(grid) = place.before.after(place.action).look() {
            small_board(mark, &grid, Some(&before), side);
        }
    }

    fn count_of_root(&self) -> String {
        let (visits, words) = (self.moment.tree()[NodeId::ROOT].visits, self.moment.words);
        match self.results {
            Some(_) => say!(words, "game-count", games = visits),
            None => say!(words, "visit-count", visits = visits),
        }
    }

    /// Its visits and its mean: in words if they fit, and otherwise as bare numbers.
    fn statistics(&self, id: NodeId, room: f64) -> [String; 2] {
        let (node, words) = (&self.moment.tree()[id], self.moment.words);
        let (visits, mean) = (words.brief(node.visits), words.decimal(node.mean(), 2));
        let (in_words, bare) = match node.proof {
            Some(_) => (self.moment.proof(node.proof), self.moment.proof(node.proof)),
            None if node.visits == 0 => Default::default(),
            None => (say!(words, "node-mean", mean = &mean), mean),
        };
        let lines = [say!(words, "visit-count", visits = node.visits), in_words];
        if lines.iter().all(|line| measure::width(line, SMALL) < room) {
            lines
        } else {
            [visits, measure::fit(&bare, SMALL, room)]
        }
    }

    fn describe(&self, id: NodeId) -> String {
        crate::telling::describe(self.moment, self.results, id)
    }
}
