//! Works out how a picture looks in one world: chooses its parts and poses, and puts them in their
//! places.

use std::sync::Arc;

use planscope_draw::{Art, Px};

use crate::{
    file::Thing,
    picture::Part,
    scene::Scene,
    world::{Answer, Gait, Mood, Point, Stance, World},
};

/// The length at which a picture draws a part that is stretched between two places.
const RAY_LENGTH: f64 = 100.0;
/// How long anything but the agent takes to change places, in milliseconds.
const USUAL_TRAVEL: u32 = 450;

const STANDING: &str = "stand";
const WALKING: &str = "walk";

pub struct Dresser<'a> {
    pub scene: &'a Scene,
    pub world: &'a World<'a>,
    pub stance: Option<Stance>,
}

impl Dresser<'_> {
    /// A part as it looks in this world. `None` if it does not show.
    pub fn dress(&self, part: &Part) -> Option<Arc<Art>> {
        let things = &self.scene.file.things;
        let governs = |thing: &Thing, part: &Part| !part.id.is_empty() && thing.part == part.id;
        let is_governed = |part: &Part| things.iter().any(|thing| governs(thing, part));
        if is_governed(part) {
            let fits = |thing: &&Thing| governs(thing, part) && self.scene.fits(thing, self.world);
            return self.governed(part, things.iter().find(fits)?).map(Arc::new);
        }
        let is_on_show = !part.is_hidden || !part.poses.is_empty();
        is_on_show.then(|| {
            if part.contains(&is_governed) {
                Arc::new(Art { children: self.posed(part, STANDING), ..Art::clone(&part.art) })
            } else {
                Arc::clone(&part.art)
            }
        })
    }

    /// Where a thing is drawn. For the agent that may be on the way to where it belongs.
    pub fn position(&self, thing: &Thing) -> Option<Point> {
        let stance = self.stance.filter(|_| thing.agent);
        stance.map(|stance| stance.at).or_else(|| self.scene.position(thing, self.world))
    }

    fn governed(&self, part: &Part, thing: &Thing) -> Option<Art> {
        let pose = self.scene.pose(thing, self.world);
        let stance = self.stance.filter(|_| thing.agent);
        let resting = match stance.map(|stance| stance.mood) {
            Some(Mood::Thinking) => "think",
            Some(Mood::Surprised) => "surprised",
            Some(Mood::Stuck) => "stuck",
            Some(Mood::Calm) | None => STANDING,
        };
        let mut children = self.posed(part, pose.map_or(resting, |pose| &pose.pose));
        if let Some(Answer::Count(count)) = self.scene.ask(&thing.count, self.world) {
            children.truncate(count);
        }
        if thing.at.is_empty() {
            return Some(Art { children, ..Art::clone(&part.art) });
        }
        let at = self.position(thing)?;
        if !thing.to.is_empty() {
            let (x, y) = self.scene.spot(&thing.to, self.world)?;
            return ray(&part.art.key, children, at, (x + thing.offset.0, y + thing.offset.1));
        }
        let faces =
            pose.map(|pose| &pose.faces).filter(|faces| !faces.is_empty()).unwrap_or(&thing.faces);
        let faces_left = self.scene.spot(faces, self.world).is_some_and(|(x, _)| x < at.0);
        let in_pose = turned("posed", children, faces_left);
        let walking = |from: Point| turned(WALKING, self.posed(part, WALKING), at.0 < from.0);
        let bodies = match stance.map_or(Gait::Still, |stance| stance.gait) {
            Gait::Still => vec![in_pose],
            Gait::Walking { from } => vec![walking(from)],
            // Each arrival gets a new key, so that the page restarts the animation from walking to
            // the pose.
            Gait::Arriving { from } => [("on-the-way", walking(from)), ("on-arrival", in_pose)]
                .map(|(class, body)| Art {
                    key: format!("{class} {}", Px(at.0)),
                    ..body.with("class", class)
                })
                .into(),
        };
        let mover = Art::group(&part.art.key, bodies.into_iter().map(Arc::new).collect());
        let travel = stance.map_or(USUAL_TRAVEL, |stance| stance.travel);
        Some(mover.with("class", "mover").moved_to(at).timed("--travel", travel))
    }

    /// The children that make up a pose. A part that lacks the pose stands instead.
    fn posed(&self, part: &Part, pose: &str) -> Vec<Arc<Art>> {
        let has = |child: &Part, pose: &str| child.poses.iter().any(|own| own == pose);
        let pose = if part.children.iter().any(|child| has(child, pose)) { pose } else { STANDING };
        let belongs = |child: &&Part| child.poses.is_empty() || has(child, pose);
        part.children.iter().filter(belongs).filter_map(|child| self.dress(child)).collect()
    }
}

/// Mirrors a character if it faces left. Pictures draw every character facing right.
fn turned(key: &str, children: Vec<Arc<Art>>, faces_left: bool) -> Art {
    Art::group(key, children).with("transform", if faces_left { "scale(-1 1)" } else { "scale(1)" })
}

/// Turns and stretches a part to reach from one point to another. `None` if they are the same.
fn ray(key: &str, children: Vec<Arc<Art>>, from: Point, to: Point) -> Option<Art> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = Some((across * across + down * down).sqrt()).filter(|length| *length > 0.0)?;
    let matrix =
        [across / RAY_LENGTH, down / RAY_LENGTH, -down / length, across / length, from.0, from.1];
    let matrix = matrix.map(|number| format!("{number:.3}")).join(" ");
    Some(Art::group(key, children).with("transform", format!("matrix({matrix})")))
}
