//! A drawing is a list of keyed marks. The page and the SVG writer both draw exactly these, and
//! `web/styles/marks.css` gives their classes a look.

use std::fmt;

/// In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

/// A picture, with its origin at the top left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub size: Size,
    /// From back to front.
    pub marks: Vec<Mark>,
    /// For a drawing that can be zoomed and dragged: the part that is in view, with the left edge
    /// and the width of the area that shows it.
    pub viewport: Option<(crate::viewport::Viewport, (f64, f64))>,
}

/// One thing in a picture. Its shapes are placed relative to `at`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    /// The same thing has the same key in every frame, which lets it move and fade.
    pub key: String,
    pub class: String,
    pub at: (f64, f64),
    pub shapes: Vec<Shape>,
    /// What selecting the mark does.
    pub button: Option<crate::button::Button>,
    /// Milliseconds to wait before appearing.
    pub delay: u32,
}

/// A part of a mark. Its class is one of those in `marks.css`.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Path {
        class: String,
        outline: String,
        width: Option<f64>,
    },
    /// Centred on its point, unless its class says `start` or `end`.
    Text {
        class: String,
        at: (f64, f64),
        text: String,
    },
}

impl Drawing {
    /// With no marks yet.
    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// Adds a mark, for the caller to give shapes to.
    pub fn mark(
        &mut self,
        key: impl Into<String>,
        class: impl Into<String>,
        at: (f64, f64),
    ) -> &mut Mark {
        let index = self.marks.len();
        self.marks.push(Mark { key: key.into(), class: class.into(), at, ..Mark::default() });
        &mut self.marks[index]
    }

    /// Adds another drawing with its top left corner at a point.
    pub fn place(&mut self, name: &str, other: Self, (x, y): (f64, f64)) {
        self.marks.extend(other.marks.into_iter().map(|mark| Mark {
            key: format!("{name} {}", mark.key),
            at: (mark.at.0 + x, mark.at.1 + y),
            ..mark
        }));
    }
}

impl Mark {
    /// Its place, as the value of SVG's `transform`.
    pub fn transform(&self) -> String {
        format!("translate({} {})", Px(self.at.0), Px(self.at.1))
    }

    /// Adds a path, unless it is empty.
    pub fn path(&mut self, class: &str, path: Path) -> &mut Self {
        if !path.0.is_empty() {
            self.shapes.push(Shape::Path { class: class.into(), outline: path.0, width: None });
        }
        self
    }

    /// Adds a path with a width of its own.
    pub fn stroke(&mut self, class: &str, path: Path, width: f64) -> &mut Self {
        self.shapes.push(Shape::Path { class: class.into(), outline: path.0, width: Some(width) });
        self
    }

    /// Adds one line of text.
    pub fn text(&mut self, class: &str, at: (f64, f64), text: impl Into<String>) -> &mut Self {
        self.shapes.push(Shape::Text { class: class.into(), at, text: text.into() });
        self
    }
}

/// A length, written to a tenth of a pixel.
pub struct Px(pub f64);

impl Px {
    /// Writes the digits by hand. A drawing has thousands of numbers, and `write!` would be most of
    /// its cost.
    fn push_to(&self, text: &mut String) {
        let tenths = (self.0 * 10.0).round() as i32;
        let (size, digit) =
            (tenths.unsigned_abs(), |number: u32| char::from(b'0' + (number % 10) as u8));
        text.extend((tenths < 0).then_some('-'));
        let places = size.checked_ilog10().unwrap_or(0).max(1);
        text.extend((1..=places).rev().map(|place| digit(size / 10_u32.pow(place))));
        if size % 10 != 0 {
            text.extend(['.', digit(size)]);
        }
    }
}

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.push_to(&mut text);
        f.write_str(&text)
    }
}

/// SVG path data.
#[derive(Clone, Debug, Default)]
pub struct Path(pub String);

impl Path {
    /// An empty path.
    pub fn new() -> Self {
        Self::default()
    }

    fn command(mut self, name: char, numbers: &[f64]) -> Self {
        self.0.push(name);
        for &number in numbers {
            Px(number).push_to(&mut self.0);
            self.0.push(' ');
        }
        self
    }

    fn arc(self, radius: f64, x: f64, y: f64) -> Self {
        self.command('a', &[radius, radius, 0.0, 0.0, 1.0, x, y])
    }

    /// Adds straight lines through the points.
    pub fn line(self, points: &[(f64, f64)]) -> Self {
        let name = |index| if index == 0 { 'M' } else { 'L' };
        points
            .iter()
            .enumerate()
            .fold(self, |path, (index, &(x, y))| path.command(name(index), &[x, y]))
    }

    /// Adds straight lines through the points, and back to the first.
    pub fn polygon(self, points: &[(f64, f64)]) -> Self {
        self.line(points).command('z', &[])
    }

    /// Adds a rectangle from its top left corner, with corners rounded to `radius`.
    pub fn rect(self, (x, y): (f64, f64), (width, height): (f64, f64), radius: f64) -> Self {
        let r = radius.min(width / 2.0).min(height / 2.0);
        if r <= 0.0 {
            return self.polygon(&[
                (x, y),
                (x + width, y),
                (x + width, y + height),
                (x, y + height),
            ]);
        }
        let (across, down) = (width - 2.0 * r, height - 2.0 * r);
        let top = self.command('M', &[x + r, y]).command('h', &[across]).arc(r, r, r);
        let right = top.command('v', &[down]).arc(r, -r, r);
        let bottom = right.command('h', &[-across]).arc(r, -r, -r);
        bottom.command('v', &[-down]).arc(r, r, -r).command('z', &[])
    }

    /// A rectangle centred on the origin.
    pub fn centred(width: f64, height: f64, radius: f64) -> Self {
        Self::new().rect((-width / 2.0, -height / 2.0), (width, height), radius)
    }

    /// Adds a circle around a point.
    pub fn circle(self, (x, y): (f64, f64), radius: f64) -> Self {
        self.command('M', &[x - radius, y]).arc(radius, 2.0 * radius, 0.0).arc(
            radius,
            -2.0 * radius,
            0.0,
        )
    }

    /// Adds the left half of a circle around a point.
    pub fn left_half_circle(self, (x, y): (f64, f64), radius: f64) -> Self {
        self.command('M', &[x, y + radius]).arc(radius, 0.0, -2.0 * radius).command('z', &[])
    }

    /// Adds a line of no length. A stroke with round ends draws that as a disc, as wide as the
    /// stroke.
    pub fn dot(self, (x, y): (f64, f64)) -> Self {
        self.command('M', &[x, y]).command('h', &[0.0])
    }

    /// An edge of a tree: it leaves and arrives vertically.
    pub fn link(from: (f64, f64), to: (f64, f64)) -> Self {
        let middle = f64::midpoint(from.1, to.1);
        Self::new()
            .command('M', &[from.0, from.1])
            .command('C', &[from.0, middle, to.0, middle, to.0, to.1])
    }

    /// The point that is this share of the way along a [`Path::link`].
    pub fn along_link(from: (f64, f64), to: (f64, f64), share: f64) -> (f64, f64) {
        let across = share * share * (3.0 - 2.0 * share);
        let down = share * (1.5 - 1.5 * share + share * share);
        (from.0 + (to.0 - from.0) * across, from.1 + (to.1 - from.1) * down)
    }
}

#[test]
fn lengths_are_written_to_a_tenth() {
    let written = [0.0, -0.04, 0.26, -7.0, 10.0, 1203.45].map(|length| Px(length).to_string());
    assert_eq!(written, ["0", "0", "0.3", "-7", "10", "1203.5"]);
}
