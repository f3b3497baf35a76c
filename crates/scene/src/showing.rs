//! A scene at one moment: the picture, its labels, the areas to touch, and the same in words.

use std::sync::Arc;

use planscope_draw::{
    Art, Button, Drawing, Path, Px, Size,
    measure::{self, SMALL},
};
use planscope_figure::Lane;
use planscope_words::{Words, say};

use crate::{
    dressing::Dresser,
    file::Thing,
    scene::Scene,
    world::{Answer, Point, Stance, World},
};

/// A picture is never enlarged more than this. Its backdrop fills the rest of the room.
const MAX_SCALE: f64 = 1.25;
/// Below this scale no labels are drawn, as they would run into each other.
const MIN_SCALE_FOR_LABELS: f64 = 0.45;
/// A twin that is nearer than this to the real agent leaves no trail.
const MIN_TRAIL: f64 = 90.0;

/// A scene at one moment.
pub struct Showing<'a> {
    pub scene: &'a Scene,
    pub size: Size,
    /// How much of the height of `size` the picture may take. Above it there is only backdrop.
    pub height_of_picture: f64,
    pub words: &'a Words,
    pub real: World<'a>,
    pub stance: Option<Stance>,
    /// What the agent imagines, and where it imagines itself. That is drawn faintly.
    pub imagined: Option<(World<'a>, Stance)>,
    /// What touching does, by the id of the input.
    pub buttons: &'a [(String, Button)],
}

impl<'a> Showing<'a> {
    /// The real world alone, with nothing to touch and nothing imagined.
    pub fn new(scene: &'a Scene, real: World<'a>, size: Size, words: &'a Words) -> Self {
        Self {
            scene,
            size,
            height_of_picture: size.height,
            words,
            real,
            stance: None,
            imagined: None,
            buttons: &[],
        }
    }

    /// The picture and its outline. The caption is left to the caller.
    pub fn lane(&self) -> Lane {
        let mut drawing = Drawing::new(self.size);
        self.draw_trail(&mut drawing);
        for (index, thing) in self.things_on_show(&self.real) {
            self.draw_label(&mut drawing, index, thing);
            self.draw_touch(&mut drawing, thing);
        }
        let targets =
            self.buttons.iter().map(|(id, button)| (id.clone(), button.command.clone())).collect();
        Lane {
            art: vec![Arc::new(self.art())],
            drawing,
            outline: self.outline(),
            targets,
            ..Lane::default()
        }
    }

    /// The top of the real agent's head, in pixels.
    pub fn head_of_agent(&self) -> Option<(f64, f64)> {
        let agent = self.scene.agent(&self.real)?;
        let (x, y) = self.dresser().position(agent)?;
        Some(self.pixels((x, y + agent.area[1])))
    }

    /// The picture alone.
    pub fn art(&self) -> Art {
        let (real, parts) = (self.dresser(), &self.scene.picture.parts);
        let mut shown = Vec::new();
        for part in parts {
            let solid = real.dress(part);
            shown.extend(solid.clone());
            let Some((world, stance)) = &self.imagined else { continue };
            let is_agent = self.scene.agent(world).is_some_and(|agent| agent.part == part.id);
            let faint = Dresser { scene: self.scene, world, stance: Some(*stance) }.dress(part);
            // A twin with nothing to do is kept, hidden, where the real agent stands. It can then
            // be seen to walk away from there when it acts.
            let is_waiting = is_agent
                && world.action.is_none()
                && self.stance.is_some_and(|own| own.at == stance.at);
            shown.extend(faint.filter(|faint| is_agent || Some(faint) != solid.as_ref()).map(
                |faint| {
                    let copy = Art::group(format!("imagined {}", faint.key), vec![faint]);
                    let class = if is_waiting { "dreamt waiting" } else { "dreamt" };
                    Arc::new(copy.with("class", class).timed("--travel", stance.travel))
                },
            ));
        }
        let (scale, (left, top)) = (self.scale(), self.corner());
        let view = [left, top, self.size.width / scale, self.size.height / scale];
        Art { tag: "svg", ..Art::group("scene", shown) }
            .with("class", "scene")
            .with("aria-hidden", "true")
            .with("width", Px(self.size.width).to_string())
            .with("height", Px(self.size.height).to_string())
            .with("preserveAspectRatio", "none")
            .with("viewBox", view.map(|length| Px(length).to_string()).join(" "))
    }

    fn dresser(&self) -> Dresser<'_> {
        Dresser { scene: self.scene, world: &self.real, stance: self.stance }
    }

    fn scale(&self) -> f64 {
        let picture = self.scene.size();
        (self.size.width / picture.width)
            .min(self.height_of_picture / picture.height)
            .min(MAX_SCALE)
    }

    /// The point of the picture that is at the top left. The picture is centred, at the bottom.
    fn corner(&self) -> Point {
        let (picture, scale) = (self.scene.size(), self.scale());
        ((picture.width - self.size.width / scale) / 2.0, picture.height - self.size.height / scale)
    }

    fn pixels(&self, (x, y): Point) -> (f64, f64) {
        let (scale, (left, top)) = (self.scale(), self.corner());
        ((x - left) * scale, (y - top) * scale)
    }

    /// The place in pixels of a point that is given relative to where the thing stands.
    fn beside(&self, thing: &Thing, (across, down): Point) -> (f64, f64) {
        let (x, y) = self.dresser().position(thing).unwrap_or_default();
        self.pixels((x + across, y + down))
    }

    fn things_on_show(&self, world: &World) -> Vec<(usize, &Thing)> {
        let things = self.scene.file.things.iter().enumerate();
        things.filter(|(_, thing)| self.scene.fits(thing, world)).collect()
    }

    fn draw_label(&self, drawing: &mut Drawing, index: usize, thing: &Thing) {
        let Some(place) = thing.label_at.filter(|_| self.scale() >= MIN_SCALE_FOR_LABELS) else {
            return;
        };
        let (text, (x, baseline)) = (self.words.name(&thing.label), self.beside(thing, place));
        let half = measure::width(&text, SMALL) / 2.0 + 2.0;
        let at =
            (x.min(self.size.width - half).max(half), (baseline - 4.0).min(self.size.height - 8.0));
        drawing.mark(format!("label {index}"), "signpost", at).text("small", (0.0, 0.0), text);
    }

    fn draw_touch(&self, drawing: &mut Drawing, thing: &Thing) {
        let is_offered =
            |(id, button): &&(String, Button)| *id == thing.input && !button.command.is_empty();
        let Some((id, button)) = self.buttons.iter().find(is_offered) else { return };
        let [left, top, width, height] = thing.area;
        let area =
            Path::new().rect((0.0, 0.0), (width * self.scale(), height * self.scale()), 10.0);
        let mark =
            drawing.mark(format!("touch {id}"), "offer touch", self.beside(thing, (left, top)));
        mark.path("target", area).button = Some(button.clone());
    }

    /// Dots from the real agent's feet to its twin's.
    fn draw_trail(&self, drawing: &mut Drawing) {
        let Some((own, (_, twin))) = self.stance.zip(self.imagined.as_ref()) else { return };
        let (across, down) = (twin.at.0 - own.at.0, twin.at.1 - own.at.1);
        if across.abs().max(down.abs()) >= MIN_TRAIL {
            let along =
                |share: f64| self.pixels((own.at.0 + across * share, own.at.1 + down * share));
            let trail = drawing.mark(format!("trail {}", Px(twin.at.0)), "trail", (0.0, 0.0));
            trail.path("", Path::new().line(&[along(0.12), along(0.88)])).delay = twin.travel / 2;
        }
    }

    /// The labels of what is on show, and then those that only the agent's imagination adds.
    fn outline(&self) -> Vec<(usize, String)> {
        let real = self.labels(&self.real);
        let mut imagined =
            self.imagined.as_ref().map(|(world, _)| self.labels(world)).unwrap_or_default();
        imagined.retain(|label| !real.contains(label));
        let imagined =
            imagined.into_iter().map(|label| say!(self.words, "scene-imagined", label = label));
        real.into_iter().chain(imagined).map(|line| (0, line)).collect()
    }

    fn labels(&self, world: &World) -> Vec<String> {
        let describe = |thing: &Thing| {
            let label = self.words.name(&thing.label);
            let answer =
                self.scene.ask(&thing.count, world).or_else(|| self.scene.ask(&thing.at, world));
            let doing = world.action.filter(|_| thing.agent).map(|action| self.words.title(action));
            let detail = match answer {
                Some(Answer::Count(count)) => Some(count.to_string()),
                Some(Answer::Place(spot)) => Some(self.words.noun(&spot)),
                _ => None,
            };
            let details: Vec<String> = detail.into_iter().chain(doing).collect();
            if details.is_empty() {
                return label;
            }
            let detail = details.join(&say!(self.words, "list-comma"));
            say!(self.words, "scene-detail", label = label, detail = detail)
        };
        let things = self.things_on_show(world).into_iter().map(|(_, thing)| thing);
        things.filter(|thing| !thing.label.is_empty()).map(describe).collect()
    }
}
