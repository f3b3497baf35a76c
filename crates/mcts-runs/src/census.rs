//! How a game tree explodes: every sequence of moves, counted one level at a time.

use std::rc::Rc;

use planscope_boards::small_board;
use planscope_draw::{Drawing, Path};
use planscope_figure::{Busy, Facts, Kind, Lane, Run, Setup, Stage, Work};
use planscope_games::{Look, Position};
use planscope_mcts_report::Situation;
use planscope_spec::Error;
use planscope_words::{Words, plain, say};

const MAX_DEPTH: u32 = 8;
/// The most levels that one slice of work counts, which keeps it short. A position with more levels
/// below it is split into its children.
const LEVELS_PER_SLICE: u32 = 5;
/// The least room for an edge, in pixels. A level with more edges than fit is drawn as a solid
/// band.
const NARROWEST: f64 = 1.0;

struct Census {
    words: Rc<Words>,
    root: Rc<dyn Position>,
    /// How many sequences of moves there are of each length, starting with length 1.
    counts: Vec<u64>,
    /// Positions still to count from, each with its depth.
    pending: Vec<(Rc<dyn Position>, u32)>,
    cursor: usize,
}

/// A count of every sequence of moves, one level a step.
pub const CENSUS: Kind = Kind { name: "census", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let root = Situation::read(setup.settings, None)?.position;
    let counts = vec![0; setup.settings.whole("depth", 6, 1..=MAX_DEPTH)? as usize];
    Ok(Box::new(Census {
        words: Rc::clone(setup.words),
        pending: vec![(Rc::clone(&root), 0)],
        root,
        counts,
        cursor: 0,
    }))
}

impl Census {
    fn count(&self) -> u64 {
        self.cursor.checked_sub(1).map_or(1, |level| self.counts[level])
    }

    fn caption(&self) -> String {
        say!(self.words, "census", depth = self.cursor, count = self.count())
    }
}

impl Run for Census {
    fn last_step(&self) -> u64 {
        if self.pending.is_empty() { self.counts.len() as u64 } else { 0 }
    }

    fn seek(&mut self, cursor: u64) {
        self.cursor = cursor as usize;
    }

    fn lane(&self, stage: Stage) -> Lane {
        let (left, width) = (12.0, stage.size.width - 96.0);
        let (top, pitch) = (46.0, (stage.size.height - 58.0) / self.counts.len() as f64);
        let mut drawing = Drawing::new(stage.size);
        let root = drawing
            .mark("root", "state lit", (left + width / 2.0, top - 20.0))
            .path("body", Path::centred(40.0, 40.0, 6.0));
        if let Look::Grid(grid) = self.root.look() {
            small_board(root, &grid, None, 40.0);
        }
        let mut level = vec![(Rc::clone(&self.root), left + width / 2.0)];
        for (row, &count) in self.counts.iter().enumerate() {
            let y = top + row as f64 * pitch;
            let band = Path::new().rect((left, y), (width, pitch - 1.0), 0.0);
            if row >= self.cursor {
                drawing.mark(format!("unseen {row}"), "branch untried", (0.0, 0.0)).stroke(
                    "",
                    Path::new().line(&[(left, y + pitch), (left + width, y + pitch)]),
                    1.0,
                );
                continue;
            }
            let (mark, slot) =
                (drawing.mark(format!("level {row}"), "futures", (0.0, 0.0)), width / count as f64);
            if slot < NARROWEST {
                mark.path("solid", band);
            } else {
                let moves = level.iter().flat_map(|(position, x)| {
                    position.actions().into_iter().map(move |action| (position.after(action), *x))
                });
                let (mut edges, mut next) = (Path::new(), Vec::new());
                for (index, (position, from)) in moves.enumerate() {
                    let x = left + (index as f64 + 0.5) * slot;
                    edges = edges.line(&[(from, y), (x, y + pitch)]);
                    next.push((position, x));
                }
                mark.stroke("fan", edges, (slot / 6.0).clamp(0.4, 2.0));
                level = next;
            }
            mark.text(
                if row + 1 == self.cursor { "small end strong" } else { "small end" },
                (stage.size.width - 10.0, y + pitch / 2.0),
                self.words.count(count),
            );
        }
        let line = |(level, &count): (usize, &u64)| {
            (level, plain(&say!(self.words, "census", depth = level + 1, count = count)))
        };
        let outline = self.counts[..self.cursor].iter().enumerate().map(line).collect();
        Lane { outline, ..Lane::new("mcts", drawing, self.caption()) }
    }

    fn facts(&self) -> Facts {
        [("futures".into(), self.count().to_string()), ("caption".into(), plain(&self.caption()))]
            .into()
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }
}

impl Work for Census {
    fn work(&mut self) {
        let Some((position, depth)) = self.pending.pop() else { return };
        let left = self.counts.len() as u32 - depth;
        let levels = if left > LEVELS_PER_SLICE { 1 } else { left };
        (1..=levels)
            .for_each(|more| self.counts[(depth + more) as usize - 1] += position.sequences(more));
        if left > LEVELS_PER_SLICE {
            self.pending.extend(
                position.actions().into_iter().map(|action| (position.after(action), depth + 1)),
            );
        }
    }

    fn busy(&self) -> Option<Busy> {
        (!self.pending.is_empty())
            .then(|| Busy { label: say!(self.words, "busy-counting"), share: None })
    }
}
