//! What a scene asks about the world that it shows, and how its agent stands in that world.

/// A point in the picture's own units, rather than in pixels.
pub type Point = (f64, f64);

/// A condition, a number or a place, as the mapping writes it.
#[derive(PartialEq)]
pub struct Question {
    pub text: String,
    pub sort: Sort,
}

/// The sort of answer that a question needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Truth,
    Count,
    Place,
}

#[derive(PartialEq, Eq)]
pub enum Answer {
    Truth(bool),
    Count(usize),
    /// The name of a spot.
    Place(String),
}

/// One state of the world, and what is being done in it.
pub struct World<'a> {
    /// Answers the question with this index in [`Scene::questions`](crate::Scene::questions).
    pub answer: Box<dyn Fn(usize) -> Option<Answer> + 'a>,
    pub action: Option<&'a str>,
}

/// Where the agent is, and how it came there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub at: Point,
    pub gait: Gait,
    pub mood: Mood,
    /// How long it takes to get there, in milliseconds.
    pub travel: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    Still,
    /// It is still on its way.
    Walking {
        from: Point,
    },
    /// It walks there, and then takes its pose.
    Arriving {
        from: Point,
    },
}

/// Chooses the agent's pose while it has no action to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Surprised,
    Stuck,
}

impl Gait {
    /// The gait of an agent that reaches `at` in this frame. It is still if it was there already.
    pub fn arriving(from: Point, at: Point) -> Self {
        if from == at { Self::Still } else { Self::Arriving { from } }
    }
}
