//! A line chart. Each line is named at its end, so colour is never the only way to tell them apart.

use crate::{
    drawing::{Drawing, Path, Size},
    measure::{self, SMALL},
};

const LINE_HEIGHT: f64 = 15.0;

#[derive(Default)]
pub struct Series {
    pub label: String,
    pub class: String,
    pub points: Vec<(f64, f64)>,
    /// The low and high ends of an interval around each point. Empty if the line has no band.
    pub band: Vec<(f64, f64)>,
}

pub struct Chart {
    pub series: Vec<Series>,
    /// Values with their labels. The first and last are the ends of the axis.
    pub x_ticks: Vec<(f64, String)>,
    pub y_ticks: Vec<(f64, String)>,
    /// The text under the x axis. If it is empty, no room is left for it.
    pub title: String,
}

/// Where a value lies between the ends of an axis, from 0 to 1.
fn share(ticks: &[(f64, String)], value: f64) -> f64 {
    let (low, high) = (ticks[0].0, ticks[ticks.len() - 1].0);
    if high > low { ((value - low) / (high - low)).clamp(0.0, 1.0) } else { 0.0 }
}

impl Chart {
    pub fn draw(&self, size: Size) -> Drawing {
        let widest = |labels: &mut dyn Iterator<Item = &String>| {
            labels.map(|label| measure::width(label, SMALL)).fold(0.0, f64::max)
        };
        let left = widest(&mut self.y_ticks.iter().map(|tick| &tick.1)) + 10.0;
        let names =
            widest(&mut self.series.iter().map(|series| &series.label)).min(size.width * 0.3);
        let right = size.width - names.max(16.0) - 10.0;
        let (top, bottom) = (10.0, size.height - if self.title.is_empty() { 22.0 } else { 42.0 });
        let x = |value| left + share(&self.x_ticks, value) * (right - left);
        let y = |value| bottom - share(&self.y_ticks, value) * (bottom - top);

        let mut drawing = Drawing::new(size);
        let axes = drawing.mark("axes", "axes", (0.0, 0.0));
        for (value, label) in &self.y_ticks {
            axes.path("grid", Path::new().line(&[(left, y(*value)), (right, y(*value))])).text(
                "small end",
                (left - 6.0, y(*value)),
                label,
            );
        }
        for (value, label) in &self.x_ticks {
            axes.text("small", (x(*value), bottom + 14.0), label);
        }
        if !self.title.is_empty() {
            axes.text(
                "small",
                (size.width / 2.0, bottom + 32.0),
                measure::fit(&self.title, SMALL, size.width),
            );
        }
        let mut ends = Vec::new();
        for (index, series) in self.series.iter().enumerate() {
            let points: Vec<_> =
                series.points.iter().map(|&(across, up)| (x(across), y(up))).collect();
            let banded = || points.iter().zip(&series.band);
            let lower = banded().map(|(point, band)| (point.0, y(band.0)));
            let band: Vec<_> =
                lower.chain(banded().rev().map(|(point, band)| (point.0, y(band.1)))).collect();
            let mark = drawing.mark(
                format!("line {index}"),
                format!("series {}", series.class),
                (0.0, 0.0),
            );
            if !band.is_empty() {
                mark.path("band", Path::new().polygon(&band));
            }
            mark.path("line", Path::new().line(&points));
            if let Some(&end) = points.last() {
                mark.path("dot", Path::new().circle(end, 3.0));
                let mean_y = points.iter().map(|point| point.1).sum::<f64>() / points.len() as f64;
                ends.extend((!series.label.is_empty()).then_some((end, mean_y, index)));
            }
        }
        // Where lines end together, the one that has been higher is named higher.
        tiny_sort::stable::sort_by(&mut ends, |a, b| {
            a.0.1.total_cmp(&b.0.1).then(a.1.total_cmp(&b.1))
        });
        let mut free = top - 2.0;
        for (rank, &((end_x, end_y), _, index)) in ends.iter().enumerate() {
            let lowest = bottom - 2.0 - (ends.len() - rank - 1) as f64 * LINE_HEIGHT;
            let (series, label_y) = (&self.series[index], end_y.max(free).min(lowest));
            let mark = drawing.mark(
                format!("name {index}"),
                format!("series {}", series.class),
                (end_x + 8.0, label_y),
            );
            mark.text("small start", (0.0, 0.0), measure::fit(&series.label, SMALL, names));
            free = label_y + LINE_HEIGHT;
        }
        drawing
    }
}

/// Wilson's 95% interval for a proportion.
pub fn interval(hits: usize, trials: usize) -> (f64, f64) {
    const Z: f64 = 1.96;
    let (hits, trials) = (hits as f64, trials as f64);
    let centre = (hits + Z * Z / 2.0) / (trials + Z * Z);
    let half = Z / (trials + Z * Z) * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    (centre - half, centre + half)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_matches_a_published_value() {
        let (low, high) = super::interval(8, 10);
        assert!((low - 0.4902).abs() < 1e-4 && (high - 0.9433).abs() < 1e-4);
    }
}
