//! Rubs out ruled and squared lines, and page edges: whatever runs straight for longer than a digit could.

use super::Plane;

/// Lines may climb or fall by this much a pixel: 20 degrees.
const STEEPEST: f64 = 0.36;

/// What counts as a ruled line in one direction.
#[derive(Clone, Copy)]
pub(super) struct Ruling {
    /// The least length, in pixels.
    pub length: f64,
    /// Stronger lines are kept: where the digit spans the picture, they may be its own strokes.
    pub strength: u8,
}

/// Removes lines that run across and down, then mends the strokes that they crossed.
pub(super) fn without_ruling(ink: &Plane, [across, down]: [Ruling; 2]) -> Plane {
    let floor = ink.noise() / 2 + 1;
    let lines = [lines_across(ink, across, floor), lines_across(&ink.transposed(), down, floor).transposed()];
    let both = lines[0].zip(&lines[1], u8::saturating_add);
    let rest = ink.zip(&both, |ink, line| ink.saturating_sub(line).saturating_sub(line / 4));
    let gap = 2 + ink.long_side() / 100;
    rest.closed([gap; 2]).zip(ink, u8::min)
}

/// An image of the nearly level lines alone. Each has its own slope, since a camera is seldom square to the page.
fn lines_across(ink: &Plane, ruling: Ruling, floor: u8) -> Plane {
    const STRIDE: usize = 4;
    let Plane { width, height, .. } = *ink;
    let mut lines = Plane::blank(width, height);
    // A pixel's slack lets a straight path follow a slightly bent line.
    let slack = ink.brightest([1, 1]);
    let columns: Vec<Vec<u8>> = (slack.transposed().values.chunks(height).step_by(STRIDE))
        .map(|column| column.iter().map(|&value| u8::from(value > floor)).collect())
        .collect();
    let steepest = (STEEPEST * width as f64 / 3.0) as isize;
    for rise in (-steepest..=steepest).map(|step| 3 * step) {
        let climb = |x: usize| rise * x as isize / width as isize + (-rise).max(0);
        // Paths are numbered from the one that just clips the top of the image.
        let above = rise.unsigned_abs();
        let mut votes = vec![0_u8; height + above];
        for (index, column) in columns.iter().enumerate() {
            let votes = &mut votes[above - climb(index * STRIDE) as usize..];
            votes.iter_mut().zip(column).for_each(|(votes, &inked)| *votes = votes.saturating_add(inked));
        }
        let mut offsets = Vec::new();
        for path in (0..votes.len()).filter(|&path| f64::from(votes[path]) * STRIDE as f64 >= 0.9 * ruling.length) {
            if offsets.is_empty() {
                offsets.extend((0..width).map(|x| climb(x) - above as isize));
            }
            let inside = |(x, offset): (usize, &isize)| {
                Some(path.checked_add_signed(*offset).filter(|&y| y < height)? * width + x)
            };
            let pixels: Vec<usize> = offsets.iter().enumerate().filter_map(inside).collect();
            mark_line(&mut lines, &slack, &pixels, ruling);
        }
    }
    lines
}

/// Marks the ink that a path keeps up for the whole of a line's length. A stroke that crosses it does not count.
fn mark_line(lines: &mut Plane, ink: &Plane, pixels: &[usize], ruling: Ruling) {
    let reach = ruling.length as usize / 2;
    if pixels.len() <= 2 * reach {
        return;
    }
    let along = Plane { width: pixels.len(), height: 1, values: pixels.iter().map(|&at| ink.values[at]).collect() };
    let mut steady = along.closed([3, 0]).darkest([reach, 0]);
    // Windows that hang over the ends would let half a line pass for a whole one.
    steady.values[..reach].fill(0);
    steady.values[pixels.len() - reach..].fill(0);
    for (&at, strength) in pixels.iter().zip(steady.brightest([reach, 0]).values) {
        if strength <= ruling.strength {
            lines.values[at] = lines.values[at].max(strength);
        }
    }
}
