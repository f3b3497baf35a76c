//! The boards beside a search's tree. The real game and the imagined one are never on the same board.

use planscope_boards::{BoardView, large_board};
use planscope_draw::{
    Drawing, Size,
    measure::{self, SMALL},
};
use planscope_figure::{Lane, Stage};
use planscope_mcts::{Action, NodeId};
use planscope_mcts_report::{Moment, Situation};
use planscope_words::{key, say};

use crate::{play, searching::Searching};

const HEADING_HEIGHT: f64 = 20.0;

impl Searching {
    pub(super) fn real_board(&self, game: &Situation) -> BoardView<'_> {
        let before = game.history().into_iter().nth_back(1);
        BoardView {
            latest: before.zip(game.moves.last().copied()),
            scene: self.scene.as_ref(),
            ..BoardView::of(game.position.clone())
        }
    }

    /// The reader's game, with the moves that they may make.
    pub(super) fn board_to_play(
        &self,
        game: &Situation,
        moment: &Moment,
        stage: Stage,
    ) -> BoardView<'_> {
        let offers = if self.seat.moves_next(game) {
            play::offers(game, moment.names(), &self.past_so_far(stage))
        } else {
            Vec::new()
        };
        BoardView { offers, ..self.real_board(game) }
    }

    /// The real position, and the game that leads through `node`: side by side if that suits the room.
    pub(super) fn both_boards(&self, moment: &Moment, node: NodeId, room: Size) -> Option<Lane> {
        let path = moves_to(moment, node);
        let real = self.real_board(&self.situation);
        let imagined = BoardView {
            path: &path,
            rollout: if moment.node() == Some(node) { &self.rollout } else { &[] },
            scene: real.scene,
            ..BoardView::of(moment.root_above(node))
        };
        let (size, second) = if room.width > room.height * 1.5 {
            (Size { width: room.width / 2.0 - 4.0, ..room }, (room.width / 2.0 + 4.0, 0.0))
        } else {
            (Size { height: room.height / 2.0, ..room }, (0.0, room.height / 2.0))
        };
        let mut lane = Lane { drawing: Drawing::new(room), ..Lane::default() };
        for (name, heading, view, (left, top)) in [
            ("real", key!("board-real"), real, (0.0, 0.0)),
            ("imagined", key!("board-imagined"), imagined, second),
        ] {
            let under = Size { height: size.height - HEADING_HEIGHT, ..size };
            let (mut board, heading) =
                (large_board(&view, under, moment.names())?, say!(self.words, heading));
            let outline = std::mem::take(&mut board.outline).into_iter().map(|(_, line)| (1, line));
            let standing = moment.names().standing(view.end().as_ref());
            lane.outline
                .push((0, say!(self.words, "scene-detail", label = &heading, detail = standing)));
            lane.outline.extend(outline);
            let at = (left + size.width / 2.0, top + HEADING_HEIGHT / 2.0 + 2.0);
            let mark =
                lane.drawing.mark(format!("heading {name}"), format!("heading of-{name}"), at);
            mark.text("small", (0.0, 0.0), measure::fit(&heading, SMALL, size.width));
            lane.place(name, board, (left, top + HEADING_HEIGHT));
        }
        Some(lane)
    }
}

/// The moves that lead from the root to a node.
pub(super) fn moves_to(moment: &Moment, node: NodeId) -> Vec<Action> {
    moment.tree().path(node)[1..].iter().map(|&step| moment.tree()[step].action).collect()
}
