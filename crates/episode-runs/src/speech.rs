//! The word or two over an agent's head.

use planscope_draw::{
    Drawing, Path, Shape,
    measure::{self, SMALL},
};

const HEIGHT: f64 = 22.0;

pub struct Speech {
    pub text: String,
    pub class: &'static str,
}

/// Draws a speech bubble above a point, and removes any label that the bubble would cover.
pub fn draw(drawing: &mut Drawing, (x, y): (f64, f64), speech: &Speech) {
    if speech.text.is_empty() {
        return;
    }
    let width = drawing.size.width;
    let text = measure::fit(&speech.text, SMALL, width - 30.0);
    let half = measure::width(&text, SMALL) / 2.0 + 8.0;
    let at = (x.min(width - half - 4.0).max(half + 4.0), (y - HEIGHT / 2.0 - 3.0).max(14.0));
    drawing.marks.retain(|mark| match &mark.shapes[..] {
        [Shape::Text { text, .. }] => {
            let reach = half + measure::width(text, SMALL) / 2.0;
            (mark.at.0 - at.0).abs() > reach || (mark.at.1 - at.1).abs() > HEIGHT
        }
        _ => true,
    });
    let bubble = drawing.mark("speech", format!("speech {}", speech.class), at);
    bubble.path("body", Path::centred(2.0 * half, HEIGHT, 8.0)).text(
        "small name",
        (0.0, 0.0),
        text,
    );
}
