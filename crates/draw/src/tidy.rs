//! Horizontal positions for a tree drawn top down.

use reingold_tilford::{Dimensions, NodeInfo, SmallVec};

/// A tree to lay out, as the children and the width of each node. Node 0 is the root. To lay out
/// several trees, give them a common root of no width.
pub struct Shape<'a> {
    pub children: &'a [Vec<usize>],
    pub widths: &'a [f64],
    /// The least space between neighbouring nodes.
    pub gap: f64,
}

impl NodeInfo<usize> for Shape<'_> {
    type Key = usize;

    fn key(&self, node: usize) -> usize {
        node
    }

    fn children(&self, node: usize) -> SmallVec<usize> {
        self.children[node].iter().copied().collect()
    }

    fn dimensions(&self, node: usize) -> Dimensions {
        let half = self.widths[node] / 2.0;
        Dimensions { top: 1.0, right: half, bottom: 1.0, left: half }
    }

    fn border(&self, _: usize) -> Dimensions {
        Dimensions::all(self.gap / 2.0)
    }
}

impl Shape<'_> {
    /// The centre of each node, with the tree spread a little and centred in `room`. `None` if it
    /// is too wide.
    pub fn place(&self, room: f64) -> Option<Vec<f64>> {
        const MAX_SPREAD: f64 = 1.35;
        let placed = reingold_tilford::layout(self, 0);
        let mut centres: Vec<f64> = (0..self.widths.len()).map(|node| placed[&node].x).collect();
        self.part_neighbours(&mut centres);
        let extent = |spread: f64| {
            let sides = centres
                .iter()
                .zip(self.widths)
                .map(|(x, width)| (x * spread - width / 2.0, x * spread + width / 2.0));
            sides.fold((f64::MAX, f64::MIN), |(left, right), side| {
                (left.min(side.0), right.max(side.1))
            })
        };
        let spreads =
            [MAX_SPREAD, 1.2, 1.1, 1.0].into_iter().map(|spread| (spread, extent(spread)));
        let (spread, (left, right)) =
            spreads.into_iter().find(|(_, (left, right))| right - left <= room)?;
        Some(centres.iter().map(|x| x * spread + (room - left - right) / 2.0).collect())
    }

    /// The library spreads out the leaves between two subtrees with no regard to their widths, which
    /// can push one into the next. This moves each such node back to the left.
    fn part_neighbours(&self, centres: &mut [f64]) {
        let mut level = vec![0];
        while !level.is_empty() {
            for pair in level.windows(2).rev() {
                let least = f64::midpoint(self.widths[pair[0]], self.widths[pair[1]]) + self.gap;
                centres[pair[0]] = centres[pair[0]].min(centres[pair[1]] - least);
            }
            level = level.iter().flat_map(|&node| &self.children[node]).copied().collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_of_any_widths_keep_their_gap() {
        let mut seed = 1_usize;
        let mut below = |bound: usize| {
            seed = seed * 75 % 65_537;
            seed % bound
        };
        for _ in 0..500 {
            let (mut children, mut widths) = (vec![Vec::new(); 16], vec![0.0]);
            for node in 1..children.len() {
                children[below(node)].push(node);
                widths.push(20.0 + below(100) as f64);
            }
            // Use the least room that the tree fits in, as spreading it out could hide an overlap.
            let shape = Shape { children: &children, widths: &widths, gap: 6.0 };
            let centres = (1..100).find_map(|room| shape.place(f64::from(room) * 20.0)).unwrap();
            for pair in children.iter().flat_map(|siblings| siblings.windows(2)) {
                let between = centres[pair[1]]
                    - centres[pair[0]]
                    - f64::midpoint(widths[pair[0]], widths[pair[1]]);
                assert!(between > 5.99, "{children:?} {widths:?}");
            }
        }
    }
}
