//! Writes a drawing as SVG, for a page's first frame and for export.

use std::{fmt::Write, sync::Arc};

use html_escape::encode_safe as escape;

use crate::{
    art::Art,
    drawing::{Drawing, Px, Shape},
};

/// The space around the drawings in a saved file. Their marks come right up to their edges.
const MARGIN: f64 = 16.0;

impl Drawing {
    /// `label` is the picture's accessible name. With `styles`, it stands alone as a file.
    pub fn to_svg(&self, label: &str, styles: Option<&str>) -> String {
        self.to_svg_over(&[], label, styles)
    }

    /// The same, with illustrations behind its marks.
    pub fn to_svg_over(&self, art: &[Arc<Art>], label: &str, styles: Option<&str>) -> String {
        let margin = if styles.is_some() { MARGIN } else { 0.0 };
        let width = Px(self.size.width + 2.0 * margin);
        let height = Px(self.size.height + 2.0 * margin);
        let corner = Px(-MARGIN);
        // A saved file gets no width or height, so that it scales to its window instead of being
        // cropped.
        let extent = if styles.is_some() {
            format!(r#"viewBox="{corner} {corner} {width} {height}""#)
        } else {
            format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#)
        };
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="drawing" {extent} role="img" aria-label="{}">"#,
            escape(label)
        );
        if let Some(styles) = styles {
            _ = write!(
                svg,
                r#"<style>{}</style><rect class="paper" x="{corner}" y="{corner}" width="{width}" height="{height}"/>"#,
                escape(styles)
            );
        }
        write_art(&mut svg, art);
        for mark in &self.marks {
            let (class, transform) = (escape(&mark.class), mark.transform());
            _ = write!(svg, r#"<g class="{class}" transform="{transform}""#);
            // A reader may choose a move on the first frame, before the figure is live. With this
            // attribute the page can remember the move, and play it later.
            if let Some(button) =
                mark.button.as_ref().filter(|_| styles.is_none() && class.starts_with("offer"))
            {
                _ = write!(svg, r#" data-command="{}""#, escape(&button.command));
            }
            svg.push('>');
            for shape in &mark.shapes {
                _ = match shape {
                    Shape::Path { class, outline, width } => {
                        let width = width.map_or(String::new(), |width| {
                            format!(r#" stroke-width="{}""#, Px(width))
                        });
                        write!(
                            svg,
                            r#"<path class="{}" d="{}"{width}/>"#,
                            escape(class),
                            escape(outline)
                        )
                    }
                    Shape::Text { class, at: (x, y), text } => {
                        write!(
                            svg,
                            r#"<text class="{}" x="{}" y="{}">{}</text>"#,
                            escape(class),
                            Px(*x),
                            Px(*y),
                            escape(text)
                        )
                    }
                };
            }
            svg.push_str("</g>");
        }
        svg + "</svg>"
    }
}

fn write_art(svg: &mut String, elements: &[Arc<Art>]) {
    for art in elements {
        svg.extend(["<", art.tag]);
        for (name, value) in &art.attributes {
            _ = write!(svg, r#" {name}="{}""#, escape(value));
        }
        svg.push('>');
        write_art(svg, &art.children);
        svg.extend(["</", art.tag, ">"]);
    }
}
