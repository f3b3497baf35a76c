//! Scores as stacked bars: the mean, then the exploration bonus.

use planscope_draw::{
    Drawing, Path, Size,
    measure::{self, LABEL, SMALL},
};
use planscope_figure::Block;
use planscope_mcts::Score;
use planscope_words::Words;

/// One move's score.
pub struct Bar {
    pub label: String,
    pub score: Score,
    pub chosen: bool,
}

/// A scale that suits the scores of UCT.
pub(crate) const USUAL_SCALE: f64 = 2.0;

pub(crate) fn draw(bars: &[Bar], scale: f64, room: Size, words: &Words) -> Drawing {
    let row = (room.height / bars.len().max(1) as f64).clamp(17.0, 44.0);
    let (font, class) =
        if row >= 24.0 && room.width > 300.0 { (LABEL, "") } else { (SMALL, "small ") };
    let left = bars
        .iter()
        .map(|bar| measure::width(&bar.label, font))
        .fold(0.0, f64::max)
        .min(room.width / 4.0);
    let sum_width = font * 3.7;
    let terms_width = if room.width > 330.0 { font * 8.0 } else { 0.0 };
    let span = room.width - left - 10.0 - sum_width - terms_width - 6.0;
    let finite = bars
        .iter()
        .map(|bar| bar.score.mean.max(0.0) + bar.score.bonus)
        .filter(|sum| sum.is_finite());
    let scale = span / finite.fold(scale, f64::max);

    let mut drawing = Drawing::new(Size { height: row * bars.len() as f64, ..room });
    for (index, Bar { label, score, chosen }) in bars.iter().enumerate() {
        let (mean, thickness) = (score.mean.max(0.0) * scale, (row * 0.55).max(10.0));
        let bonus = (score.bonus * scale).min(span - mean);
        let segment = |start: f64, length| {
            Path::new().rect((left + 10.0 + start, -thickness / 2.0), (length, thickness), 0.0)
        };
        let mark = drawing.mark(
            index.to_string(),
            if *chosen { "bar chosen" } else { "bar" },
            (0.0, (index as f64 + 0.5) * row),
        );
        mark.path(
            "pick",
            Path::new().rect(
                (room.width - sum_width, 1.0 - row.min(28.0) / 2.0),
                (sum_width, row.min(28.0) - 2.0),
                3.0,
            ),
        );
        mark.path("mean", segment(0.0, mean)).path(
            if score.bonus.is_finite() { "bonus" } else { "bonus endless" },
            segment(mean, bonus),
        );
        mark.text(&format!("{class}start"), (0.0, 0.0), measure::fit(label, font, left));
        if terms_width > 0.0 && score.bonus.is_finite() {
            let terms =
                format!("{} + {}", words.decimal(score.mean, 3), words.decimal(score.bonus, 3));
            mark.text(&format!("{class}end"), (room.width - sum_width - 6.0, 0.0), terms);
        }
        mark.text(
            &format!("{class}end sum"),
            (room.width - 5.0, 0.0),
            words.decimal(score.sum(), 3),
        );
    }
    drawing
}

/// The bars in words.
pub(crate) fn describe(bars: &[Bar], words: &Words) -> Vec<String> {
    let line = |Bar { label, score, .. }: &Bar| {
        format!(
            "{label}: {} + {} = {}",
            words.decimal(score.mean, 3),
            words.decimal(score.bonus, 3),
            words.decimal(score.sum(), 3)
        )
    };
    bars.iter().map(line).collect()
}

/// The bars as part of a panel. The full length stands for `scale`, or for the highest score if that is more.
pub fn score_bars(bars: &[Bar], scale: f64, room: Size, words: &Words) -> Block {
    Block::Drawing {
        label: describe(bars, words).join("; "),
        drawing: draw(bars, scale, room, words),
    }
}
