//! A search among a few first moves, with a dot for every fight that it imagines and no tree.

mod dots;

use planscope_boards::{BoardView, large_board, scene_of};
use planscope_draw::{
    Button, Drawing, Path, Size,
    measure::{self, LABEL},
};
use planscope_figure::{Abilities, Facts, Kind, Lane, Pace, Run, Setup, Stage, Work};
use planscope_mcts::{Action, Event, FinalRule, NodeId};
use planscope_mcts_report::{Moment, Names, Situation, WhichGame};
use planscope_spec::{Error, Settings, patch};
use planscope_words::{plain, say};

use super::Searching;
use crate::{results::Tally, tally};

const HEADING_HEIGHT: f64 = 30.0;
const KEY_HEIGHT: f64 = 26.0;
/// In each move's row: the line with its name, and the gap under its dots.
const NAME_HEIGHT: f64 = 26.0;
const GAP: f64 = 10.0;
const PICTURE_HEIGHT_ON_A_PHONE: f64 = 130.0;
const MIN_ROW_HEIGHT: f64 = 62.0;

struct Fights {
    searching: Searching,
    /// The fight that the moves belong to. It is only drawn.
    skirmish: Situation,
}

/// The bandit, as the knight's choice of a first move.
pub const FIGHTS: Kind = Kind { name: "fights", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let mut searching = Searching::new(setup, None)?;
    if searching.situation.game != WhichGame::Bandit {
        return Err(Error::not_among("game", searching.situation.game.name(), &["bandit"]));
    }
    // With any of these, a reward is no longer a fight that was won or lost.
    for (key, usual) in
        [("fixed", "false"), ("solver", "false"), ("fault", "none"), ("rollout-limit", "1000")]
    {
        if let Some(value) = setup.settings.given(key).filter(|value| *value != usual) {
            return Err(Error::not_among(key, value, &[usual]));
        }
    }
    let mut fight = Settings::new(&[]).with("game", "skirmish").with("health", "4");
    let skirmish = Situation::read(&mut fight, None)?;
    searching.scene = scene_of(skirmish.position.as_ref(), setup.resources)?;
    searching.grain = searching.grain.max(1);
    Ok(Box::new(Fights { searching, skirmish }))
}

/// One first move, and how its fights have gone.
struct Row {
    action: Action,
    name: String,
    tally: Tally,
    /// The tally in words, such as "won 41 of 67".
    record: String,
}

impl Fights {
    fn rows(&self, moment: &Moment) -> Vec<Row> {
        let results = self.searching.results(moment);
        let row = |action| {
            let node = moment.tree().child(NodeId::ROOT, action);
            let tally = node.zip(results.as_ref()).map(|(node, results)| results.tally(node));
            let tally = tally.unwrap_or_default();
            let record =
                say!(moment.words, "fights-record", won = tally.won, games = tally.games());
            Row { action, name: moment.root_move(action), tally, record }
        };
        moment.root.actions().into_iter().map(row).collect()
    }

    /// The caption, and the move that it is about.
    fn caption(&self, moment: &Moment, rows: &[Row]) -> (String, Option<Action>) {
        let (words, games) = (moment.words, moment.search.iterations());
        let row_of = |action| rows.iter().find(|row| row.action == action);
        let told = match moment.event {
            _ if games == 0 => None,
            Some(Event::Backpropagate { node, rewards }) if self.searching.grain == 1 => {
                row_of(moment.tree()[*node].action).map(|row| {
                    let (name, won) = (&row.name, rewards[0] > 0.5);
                    (say!(words, "fights-one", number = games, name = name, won = won), row)
                })
            }
            Some(Event::Finish) => {
                moment.record.best().and_then(|best| row_of(best.action)).map(|row| {
                    let is_most_tried = moment.record.settings.final_rule == FinalRule::MostVisits
                        && rows
                            .iter()
                            .filter(|other| other.tally.games() >= row.tally.games())
                            .count()
                            == 1;
                    let (name, record) = (&row.name, &row.record);
                    (
                        say!(
                            words,
                            "fights-answer",
                            games = games,
                            name = name,
                            record = record,
                            most = is_most_tried
                        ),
                        row,
                    )
                })
            }
            _ => {
                moment.record.best_by(FinalRule::BestMean).and_then(|best| row_of(best.action)).map(
                    |row| {
                        (
                            say!(
                                words,
                                "fights-so-far",
                                games = games,
                                name = &row.name,
                                record = &row.record
                            ),
                            row,
                        )
                    },
                )
            }
        };
        told.map_or_else(
            || (say!(words, "fights-start"), None),
            |(text, row)| (text, Some(row.action)),
        )
    }

    /// The most fights that any move has by the end of the search. The dots are sized to fit that
    /// many, so they keep their size from step to step.
    fn most_fights(&self) -> u32 {
        let finished = self.searching.thinking.timeline.scout().record().children;
        finished.iter().map(|child| child.visits).max().unwrap_or(0).max(1)
    }

    /// The picture of the real fight, and the top left corner of the room that is left beside or
    /// under it.
    fn picture(&self, moment: &Moment, stage: Stage, rows: usize) -> (Lane, (f64, f64)) {
        let Size { width, height } = stage.size;
        let spare = height - HEADING_HEIGHT - KEY_HEIGHT - rows as f64 * MIN_ROW_HEIGHT;
        let (room, corner) = match (stage.is_narrow(), (width * 0.38).floor()) {
            (false, wide) => (Size { width: wide, height }, (wide + 24.0, 0.0)),
            (true, _) if spare < PICTURE_HEIGHT_ON_A_PHONE => return Default::default(),
            (true, _) => (
                Size { width: width - 24.0, height: PICTURE_HEIGHT_ON_A_PHONE + 24.0 },
                (0.0, PICTURE_HEIGHT_ON_A_PHONE),
            ),
        };
        let scene = self.searching.scene.as_ref();
        let view = BoardView { scene, ..BoardView::of(self.skirmish.position.clone()) };
        let mut picture = large_board(&view, room, moment.names()).unwrap_or_default();
        picture.drawing.marks.retain(|mark| !stage.is_narrow() || !mark.class.contains("standing"));
        (picture, corner)
    }
}

impl Run for Fights {
    fn lane(&self, stage: Stage) -> Lane {
        let moment = self.searching.moment();
        let (words, rows) = (moment.words, self.rows(&moment));
        let (caption, mut current) = self.caption(&moment, &rows);
        let mut lane = Lane::new("mcts", Drawing::new(stage.size), caption);
        let is_selected = |row: &&Row| stage.view_number("node") == Some(row.action.0 as usize);
        if let Some(row) = rows.iter().find(is_selected) {
            lane.caption = say!(words, "fights-move", name = &row.name, record = &row.record);
            current = Some(row.action);
        }
        let (picture, (left, top)) = self.picture(&moment, stage, rows.len());
        lane.place("board", picture, (12.0, 4.0));

        let (left, Size { width, height }) = (left + 16.0, stage.size);
        let (wide, most) = (width - left - 18.0, self.most_fights());
        let heading = measure::fit(&say!(words, "fights-heading"), measure::SMALL, wide);
        let at = (left, top + HEADING_HEIGHT / 2.0 + 3.0);
        lane.drawing.mark("heading", "heading of-imagined", at).text(
            "small start",
            (0.0, 0.0),
            heading,
        );
        let tall = (height - top - HEADING_HEIGHT - KEY_HEIGHT) / rows.len() as f64;
        for (index, row) in (0..).zip(&rows) {
            let class = if current == Some(row.action) { "fights chosen" } else { "fights" };
            let at = (left, top + HEADING_HEIGHT + f64::from(index) * tall);
            let (name, label) = (
                measure::fit(&row.name, LABEL, wide / 3.0),
                say!(words, "scene-detail", label = &row.name, detail = &row.record),
            );
            let select = patch("view.node", &row.action.0.to_string());
            lane.drawing
                .mark(format!("move {index}"), class, at)
                .path("target", Path::new().rect((-8.0, 1.0), (wide + 16.0, tall - 4.0), 8.0))
                .text("start strong", (0.0, NAME_HEIGHT / 2.0 + 2.0), &name)
                .text(
                    "start",
                    (measure::width(&name, LABEL) * 1.08 + 10.0, NAME_HEIGHT / 2.0 + 2.0),
                    &row.record,
                )
                .button = Some(Button::new(&label, &select));
            let (all, won) =
                dots::of(row.tally, most, Size { width: wide, height: tall - NAME_HEIGHT - GAP });
            let under = (at.0, at.1 + NAME_HEIGHT + 2.0);
            lane.drawing
                .mark(format!("dots {index}"), "dots", under)
                .path("game", all)
                .path("game won", won);
            lane.targets.push((Names::short(moment.root.as_ref(), row.action), select));
            lane.outline.push((0, label));
        }
        tally::draw_key(
            &mut lane.drawing,
            (left + wide / 2.0, height - KEY_HEIGHT / 2.0),
            1,
            words,
        );
        lane
    }

    fn facts(&self) -> Facts {
        let (mut facts, moment) = (self.searching.facts(), self.searching.moment());
        let rows = self.rows(&moment);
        for row in &rows {
            let name = Names::short(moment.root.as_ref(), row.action);
            facts.insert(format!("won.{name}"), row.tally.won.to_string());
        }
        facts.insert("caption".into(), plain(&self.caption(&moment, &rows).0));
        facts
    }

    fn last_step(&self) -> u64 {
        self.searching.last_step()
    }

    fn seek(&mut self, step: u64) {
        self.searching.seek(step);
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        self.searching.as_work()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { pace: Some(self), ..self.searching.abilities() }
    }
}

impl Pace for Fights {
    fn pause(&self) -> u32 {
        self.searching.pause()
    }

    fn position(&self) -> Option<String> {
        let Searching { words, thinking, .. } = &self.searching;
        let number = self.searching.iterations();
        Some(say!(words, "position-fight", number = number, last = thinking.ends.len()))
    }
}
