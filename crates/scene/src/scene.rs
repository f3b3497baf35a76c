//! A picture with its mapping, and what that mapping says about one world.

use planscope_draw::Size;
use planscope_figure::Resources;
use planscope_spec::{Error, address::beside};

use crate::{
    file::{Input, OperatorEntry, SceneFile, Thing},
    picture::{Part, Picture},
    world::{Answer, Point, Question, Sort, World},
};

/// A picture with its mapping.
pub struct Scene {
    pub(crate) picture: Picture,
    pub(crate) file: SceneFile,
    questions: Vec<Question>,
}

impl Scene {
    /// Loads the mapping at `path`, and the picture that it names.
    pub fn load(path: &str, resources: &Resources) -> Result<Self, Error> {
        let file: SceneFile = resources.json(path)?;
        let path = beside(path, &file.picture);
        let picture = Picture::read(&path, resources.get(&path)?)?;
        let scene = Self { questions: questions_in(&file), picture, file };
        scene.file.things.iter().try_for_each(|thing| scene.check(thing))?;
        Ok(scene)
    }

    /// Fails if the thing names a part, a pose or an input that does not exist.
    fn check(&self, thing: &Thing) -> Result<(), Error> {
        let ensure = |what: &str, name: &str, known: &[&str]| {
            let is_known = name.is_empty() || known.contains(&name);
            if is_known { Ok(()) } else { Err(Error::not_among(what, name, known)) }
        };
        let mut parts: Vec<&Part> = self.picture.parts.iter().collect();
        let mut next = 0;
        while let Some(&part) = parts.get(next) {
            parts.extend(&part.children);
            next += 1;
        }
        parts.retain(|part| !part.id.is_empty());
        let ids: Vec<&str> = parts.iter().map(|part| part.id.as_str()).collect();
        ensure("part", &thing.part, &ids)?;
        let own = parts.iter().filter(|part| part.id == thing.part).flat_map(|part| &part.children);
        let poses: Vec<&str> = own.flat_map(|child| &child.poses).map(String::as_str).collect();
        thing.poses.iter().try_for_each(|pose| ensure("pose", &pose.pose, &poses))?;
        let inputs: Vec<&str> = self.inputs().iter().map(|input| input.id.as_str()).collect();
        ensure("input", &thing.input, &inputs)
    }

    /// The size of the area of the picture that is always on show.
    pub fn size(&self) -> Size {
        self.picture.size
    }

    /// Everything that a [`World`] has to answer.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The name of every action that it mentions, for the caller to check.
    pub fn actions(&self) -> impl Iterator<Item = &String> {
        with_poses(&self.file).flat_map(|thing| &thing.during).chain(self.file.operators.keys())
    }

    /// How the action with this name runs, if the scene says.
    pub fn operator(&self, action: &str) -> Option<&OperatorEntry> {
        self.file.operators.get(action)
    }

    pub fn inputs(&self) -> &[Input] {
        &self.file.inputs
    }

    /// One input for each id, with whether its condition holds. Of those that share an id, it is
    /// the first whose condition holds, or else simply the first.
    pub fn offers(&self, world: &World) -> Vec<(&Input, bool)> {
        let mut offers: Vec<(&Input, bool)> = Vec::new();
        for input in self.inputs() {
            let is_possible = self.holds(&input.when, world);
            match offers.iter_mut().find(|(other, _)| other.id == input.id) {
                Some(earlier) if is_possible && !earlier.1 => *earlier = (input, true),
                Some(_) => {}
                None => offers.push((input, is_possible)),
            }
        }
        offers
    }

    /// The agent's label, as the mapping has it.
    pub fn name_of_agent(&self, world: &World) -> &str {
        self.agent(world).map_or("", |agent| &agent.label)
    }

    /// Where the agent belongs, unless an action takes it elsewhere.
    pub fn home_of_agent(&self, world: &World) -> Point {
        self.agent(world).and_then(|agent| self.position(agent, world)).unwrap_or_default()
    }

    /// The width of the agent's area.
    pub fn width_of_agent(&self, world: &World) -> f64 {
        self.agent(world).map_or(0.0, |agent| agent.area[2])
    }

    /// Whether a fact says where the agent is. If not, it stays wherever its last action left it.
    pub fn tracks_agent(&self, world: &World) -> bool {
        self.agent(world).is_some_and(|agent| !self.file.spots.contains_key(&agent.at))
    }

    /// Where the agent goes to do the world's action, if that has a spot of its own.
    pub fn workplace(&self, world: &World) -> Option<Point> {
        self.spot(&self.pose(self.agent(world)?, world)?.at, world)
    }

    pub(crate) fn agent(&self, world: &World) -> Option<&Thing> {
        self.file.things.iter().find(|thing| thing.agent && self.fits(thing, world))
    }

    pub(crate) fn pose<'a>(&self, thing: &'a Thing, world: &World) -> Option<&'a Thing> {
        thing.poses.iter().find(|pose| self.fits(pose, world))
    }

    /// Whether its `when` and its `during` both allow it.
    pub(crate) fn fits(&self, thing: &Thing, world: &World) -> bool {
        let is_running = |action: &String| world.action == Some(action);
        (thing.during.is_empty() || thing.during.iter().any(is_running))
            && self.holds(&thing.when, world)
    }

    fn holds(&self, condition: &str, world: &World) -> bool {
        self.ask(condition, world) != Some(Answer::Truth(false))
    }

    pub(crate) fn ask(&self, text: &str, world: &World) -> Option<Answer> {
        (world.answer)(self.questions.iter().position(|question| question.text == text)?)
    }

    /// The point where a place is. `place` is the name of a spot, or a fact whose value is such a
    /// name.
    pub(crate) fn spot(&self, place: &str, world: &World) -> Option<Point> {
        match self.ask(place, world) {
            Some(Answer::Place(name)) => self.file.spots.get(&name).copied(),
            _ => self.file.spots.get(place).copied(),
        }
    }

    pub(crate) fn position(&self, thing: &Thing, world: &World) -> Option<Point> {
        let (x, y) = self.spot(&thing.at, world)?;
        Some((x + thing.offset.0, y + thing.offset.1))
    }
}

fn with_poses(file: &SceneFile) -> impl Iterator<Item = &Thing> {
    file.things.iter().flat_map(|thing| [thing].into_iter().chain(&thing.poses))
}

fn questions_in(file: &SceneFile) -> Vec<Question> {
    let mut questions = Vec::new();
    let mut ask = |text: &String, sort| {
        let question = Question { text: text.clone(), sort };
        let is_spot = sort == Sort::Place && file.spots.contains_key(text);
        if !text.is_empty() && !is_spot && !questions.contains(&question) {
            questions.push(question);
        }
    };
    for thing in with_poses(file) {
        ask(&thing.when, Sort::Truth);
        ask(&thing.count, Sort::Count);
        for place in [&thing.at, &thing.to, &thing.faces] {
            ask(place, Sort::Place);
        }
    }
    for input in &file.inputs {
        ask(&input.when, Sort::Truth);
    }
    questions
}
