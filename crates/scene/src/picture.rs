//! Reads a scene's SVG file. Only plain shapes are taken, so nothing in it can run or be fetched.

use std::sync::Arc;

use planscope_draw::{Art, Size, themed_colour, without_light_dark};
use planscope_spec::{Error, list};
use xmlparser::{ElementEnd, TextPos, Token, Tokenizer};

const ELEMENTS: [&str; 9] =
    ["svg", "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
/// The attributes that are passed on to the page.
#[rustfmt::skip]
const ATTRIBUTES: [&str; 27] = [
    "class", "cx", "cy", "d", "fill", "fill-opacity", "fill-rule", "height", "opacity", "points",
    "r", "rx", "ry", "stroke", "stroke-dasharray", "stroke-linecap", "stroke-linejoin",
    "stroke-opacity", "stroke-width", "transform", "width", "x", "x1", "x2", "y", "y1", "y2",
];

pub struct Picture {
    /// The size of the `viewBox`, which is the area that is always on show. Backdrop may lie
    /// outside it.
    pub size: Size,
    pub parts: Vec<Part>,
}

/// One element of the file.
#[derive(Default)]
pub struct Part {
    pub id: String,
    /// The poses of its parent that it belongs to. With none, it belongs to all.
    pub poses: Vec<String>,
    /// It shows only if a mapping or a pose says so.
    pub is_hidden: bool,
    pub children: Vec<Part>,
    /// The element as the file draws it, without any children that are hidden.
    pub art: Arc<Art>,
}

impl Part {
    /// Whether it, or any part inside it, passes the test.
    pub fn contains(&self, is_wanted: &dyn Fn(&Self) -> bool) -> bool {
        is_wanted(self) || self.children.iter().any(|child| child.contains(is_wanted))
    }
}

#[derive(Default)]
struct Reader<'a> {
    size: Size,
    /// Each light colour that changes, with its dark one.
    dark: Vec<(&'a str, &'a str)>,
    /// The elements that have been opened and not yet closed.
    open: Vec<Part>,
}

impl Picture {
    pub fn read(path: &str, text: &str) -> Result<Self, Error> {
        let unreadable = |reason: String| Error::BadJson { file: path.into(), reason };
        let broken = |error: xmlparser::Error| {
            let TextPos { row, col } = error.pos();
            unreadable(format!("invalid XML at line {row} column {col}"))
        };
        let mut reader = Reader::default();
        for token in Tokenizer::from(text) {
            match token.map_err(broken)? {
                Token::ElementStart { local, .. } => reader.open(&local)?,
                Token::Attribute { local, value, .. } => reader.note(&local, value.as_str())?,
                Token::ElementEnd { end: ElementEnd::Empty | ElementEnd::Close(..), .. } => {
                    match reader.close() {
                        Some(root) if reader.size.width > 0.0 && reader.size.height > 0.0 => {
                            return Ok(Self { size: reader.size, parts: root.children });
                        }
                        Some(_) => {
                            return Err(unreadable("expected viewBox=\"0 0 WIDTH HEIGHT\"".into()));
                        }
                        None => {}
                    }
                }
                _ => {}
            }
        }
        Err(unreadable("expected </svg>".into()))
    }
}

fn known(what: &str, name: &str, names: &[&'static str]) -> Result<&'static str, Error> {
    let found = names.iter().find(|known| **known == name);
    found.copied().ok_or_else(|| Error::not_among(what, name, names))
}

impl<'a> Reader<'a> {
    fn open(&mut self, tag: &str) -> Result<(), Error> {
        let key = self.open.last().map_or(0, |parent| parent.children.len()).to_string();
        let art = Art { tag: known("element", tag, &ELEMENTS)?, key, ..Art::default() };
        self.open.push(Part { art: Arc::new(art), ..Part::default() });
        Ok(())
    }

    fn note(&mut self, name: &str, value: &'a str) -> Result<(), Error> {
        let Some(part) = self.open.last_mut() else { return Ok(()) };
        match name {
            "xmlns" => {}
            "viewBox" => {
                let corner = value.strip_prefix("0 0 ").and_then(|rest| rest.split_once(' '));
                let [width, height] =
                    <[_; 2]>::from(corner.unwrap_or_default()).map(|n| n.parse().unwrap_or(0.0));
                self.size = Size { width, height };
            }
            "data-dark" => {
                self.dark =
                    list(value).into_iter().filter_map(|pair| pair.split_once(' ')).collect();
            }
            "id" => part.id = value.into(),
            "data-pose" => part.poses = value.split_whitespace().map(Into::into).collect(),
            "display" => part.is_hidden = value == "none",
            _ => {
                let value = match self.dark.iter().find(|(light, _)| *light == value) {
                    Some((light, dark)) => themed_colour(light, dark),
                    None => without_light_dark(value),
                };
                let name = known("attribute", name, &ATTRIBUTES)?;
                Arc::make_mut(&mut part.art).attributes.push((name, value));
            }
        }
        Ok(())
    }

    /// Returns the root, if that is what has been closed.
    fn close(&mut self) -> Option<Part> {
        let part = self.open.pop()?;
        let Some(parent) = self.open.last_mut() else { return Some(part) };
        if !part.is_hidden {
            Arc::make_mut(&mut parent.art).children.push(Arc::clone(&part.art));
        }
        parent.children.push(part);
        None
    }
}
