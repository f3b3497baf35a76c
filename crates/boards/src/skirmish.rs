//! Draws the skirmish by answering its scene's questions about the fight. The picture itself is in
//! the scene's files.

use std::{rc::Rc, sync::Arc};

use planscope_draw::{Art, Drawing, Path, Size};
use planscope_figure::{Lane, Resources};
use planscope_games::{Look, Position, Skirmish};
use planscope_mcts::Action;
use planscope_mcts_report::Names;
use planscope_scene::{Answer, Scene, Showing, World};
use planscope_spec::Error;

use crate::view::BoardView;

const SCENE: &str = "scenarios/scenes/skirmish.json";
/// A fact or a move whose name has this prefix is the second fighter's.
const FOE: &str = "foe_";
const FACTS: [&str; 5] = ["health", "potions", "guarding", "fallen", "won"];
const OFFER_HEIGHT: f64 = 44.0;

/// The scene that a game is drawn in. `None` for one that has a board, or no picture.
pub fn scene_of(position: &dyn Position, resources: &Resources) -> Result<Option<Scene>, Error> {
    let Look::Skirmish(_) = position.look() else { return Ok(None) };
    let scene = Scene::load(SCENE, resources)?;
    let mut facts = scene.questions().iter().map(|question| question.text.trim_start_matches(FOE));
    match facts.find(|fact| !FACTS.contains(fact)) {
        Some(unknown) => Err(Error::not_among("fact", unknown, &FACTS)),
        None => Ok(Some(scene)),
    }
}

fn answer(fight: &Skirmish, question: &str) -> Option<Answer> {
    let side = usize::from(question.starts_with(FOE));
    let (own, other) = (fight.fighters[side], fight.fighters[1 - side]);
    Some(match question.trim_start_matches(FOE) {
        "health" => Answer::Count(own.health.into()),
        "potions" => Answer::Count(own.potions.into()),
        "guarding" => Answer::Truth(own.guarding),
        "fallen" => Answer::Truth(own.health == 0),
        "won" => Answer::Truth(other.health == 0),
        _ => return None,
    })
}

/// A move as the scene names it, such as `foe_Attack`.
fn name_of(before: &dyn Position, action: Action) -> String {
    let is_foes = matches!(before.look(), Look::Skirmish(fight) if fight.to_move.index() == 1);
    format!("{}{}", if is_foes { FOE } else { "" }, Names::short(before, action))
}

/// Returns the picture, and the y of its bottom edge. A rollout is animated like a flip book, with
/// a page for each turn.
pub(crate) fn draw(view: &BoardView, scene: &Scene, room: Size, names: Names) -> (Lane, f64) {
    let below = if view.offers.is_empty() { 0.0 } else { OFFER_HEIGHT + 8.0 };
    let shape = scene.size().width / scene.size().height;
    let size =
        Size { width: room.width, height: (room.width / shape).min(room.height - below).floor() };
    let (positions, moves) = (view.positions(), [view.path, view.rollout].concat());
    let page = |index: usize| {
        let Look::Skirmish(fight) = positions[index].look() else { return Lane::default() };
        let latest =
            index.checked_sub(1).map(|before| (Rc::clone(&positions[before]), moves[before]));
        let action =
            latest.or(view.latest.clone()).map(|(before, action)| name_of(before.as_ref(), action));
        let answer =
            Box::new(move |question: usize| answer(&fight, &scene.questions()[question].text));
        Showing::new(scene, World { answer, action: action.as_deref() }, size, names.0).lane()
    };
    let is_swing =
        |index: usize| matches!(positions[index].look(), Look::Skirmish(fight) if fight.swinging);
    let mut turns: Vec<usize> = (view.path.len()..moves.len())
        .filter(|&index| index == view.path.len() || !is_swing(index))
        .collect();
    turns.push(moves.len());

    let mut last = page(moves.len());
    let mut pages = Vec::new();
    for pair in turns.windows(2) {
        let (shown, turned) = (view.delay(pair[0]), view.delay(pair[1]));
        let art = Art::group(pair[0].to_string(), page(pair[0]).art).with("class", "fleeting");
        pages.push(Arc::new(art.timed("--delay", shown).timed("--stay", turned - shown)));
    }
    let last_page =
        Art::group(format!("last of {}", pages.len()), last.art).with("class", "last-page");
    pages.push(Arc::new(last_page.timed("--delay", view.delay(moves.len()))));
    let class = if moves.is_empty() { "" } else { "dreamt whole" };
    last.art = vec![Arc::new(Art::group("pages", pages).with("class", class))];

    let top = ((room.height - size.height - below) / 2.0).floor();
    let mut lane = Lane { drawing: Drawing::new(room), ..Lane::default() };
    lane.place("scene", last, (0.0, top));
    draw_offers(&mut lane.drawing, view, top + size.height + 8.0);
    (lane, top + size.height + below)
}

fn draw_offers(drawing: &mut Drawing, view: &BoardView, top: f64) {
    let (width, count) = (drawing.size.width, view.offers.len() as f64);
    let across = (width / count.max(1.0)).min(110.0);
    for (index, (action, button)) in view.offers.iter().enumerate() {
        let x = width / 2.0 + (index as f64 + 0.5 - count / 2.0) * across;
        let mark = drawing.mark(
            format!("offer {}", action.0),
            "offer named",
            (x, top + OFFER_HEIGHT / 2.0),
        );
        mark.path("target", Path::centred(across - 6.0, OFFER_HEIGHT, 8.0)).text(
            "",
            (0.0, 0.0),
            &button.label,
        );
        mark.button = Some(button.clone());
    }
}
