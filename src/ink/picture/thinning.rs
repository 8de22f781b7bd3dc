//! From a patch of ink back to the strokes that a pen might have made.

use super::patches::Patch;
use crate::ink::strokes::Stroke;

/// A stroke keeps one pixel in this many, which smooths its steps away.
const SPACING: usize = 3;

/// The lines along the middle of a patch. A dot gives a single point.
pub(super) fn strokes_of(patch: &Patch) -> Vec<Stroke> {
    // With a border of paper, every pixel of ink has eight neighbours.
    let [left, top] = patch.bounds.low.map(|value| value - 1.0);
    let [width, height] = patch.bounds.size().map(|side| side as usize + 3);
    let mut pixels: Vec<usize> =
        patch.points().map(|[x, y]| (y - top) as usize * width + (x - left) as usize).collect();
    pixels.sort_unstable();
    let mut grid = Grid { width, is_ink: vec![false; width * height] };
    pixels.iter().for_each(|&at| grid.is_ink[at] = true);

    grid.thin(&mut pixels);
    let point = |&at: &usize| [left + (at % width) as f64, top + (at / width) as f64];
    let spaced =
        |path: &Vec<usize>| path[..path.len() - 1].iter().step_by(SPACING).chain(path.last()).map(point).collect();
    let strokes: Vec<Stroke> = grid.paths(&pixels).iter().map(spaced).collect();
    if strokes.is_empty() { vec![vec![patch.bounds.centre().map(f64::round)]] } else { strokes }
}

struct Grid {
    width: usize,
    is_ink: Vec<bool>,
}

impl Grid {
    /// Clockwise, from the one above.
    fn neighbours(&self, at: usize) -> [usize; 8] {
        let (above, below) = (at - self.width, at + self.width);
        [above, above + 1, at + 1, below + 1, below, below - 1, at - 1, above - 1]
    }

    /// Peels pixels off the top, right, bottom and left in turn, until lines are one pixel wide.
    fn thin(&mut self, pixels: &mut Vec<usize>) {
        loop {
            let before = pixels.len();
            for side in [0, 4, 2, 6] {
                let is_peeled = |&at: &usize| !self.is_ink[self.neighbours(at)[side]] && self.is_spare(at);
                let peeled: Vec<usize> = pixels.iter().copied().filter(is_peeled).collect();
                peeled.iter().for_each(|&at| self.is_ink[at] = false);
                pixels.retain(|&at| self.is_ink[at]);
            }
            if pixels.len() == before {
                return;
            }
        }
    }

    /// Whether a pixel can go without shortening a line or cutting it: its neighbours still hang together.
    fn is_spare(&self, at: usize) -> bool {
        let ink = self.neighbours(at).map(|neighbour| self.is_ink[neighbour]);
        let groups = [0, 2, 4, 6].into_iter().filter(|&side| !ink[side] && (ink[side + 1] || ink[(side + 2) % 8]));
        groups.count() == 1 && ink.iter().filter(|&&is_ink| is_ink).count() > 1
    }

    /// Walks along the lines until every pixel is on a path. Loose ends are the first places to start from.
    fn paths(&self, pixels: &[usize]) -> Vec<Vec<usize>> {
        let inked = |at: usize| self.neighbours(at).into_iter().filter(|&neighbour| self.is_ink[neighbour]);
        let ends = pixels.iter().filter(|&&at| inked(at).count() == 1);
        let mut is_walked = vec![false; self.is_ink.len()];
        let mut paths = Vec::new();
        for &start in ends.chain(pixels) {
            let (mut path, mut next) = (Vec::new(), Some(start).filter(|&at| !is_walked[at]));
            while let Some(at) = next {
                is_walked[at] = true;
                path.push(at);
                next = inked(at).find(|&neighbour| !is_walked[neighbour]);
            }
            if path.len() > 1 {
                paths.push(path);
            }
        }
        paths
    }
}
