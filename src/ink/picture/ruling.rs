//! Rubs out ruled and squared lines, and page edges: whatever runs straight for longer than a digit could.

use super::{Plane, Region};

/// Lines may climb or fall by this much a pixel: 20 degrees.
const STEEPEST: f64 = 0.36;
/// The search looks at one column in this many.
const STRIDE: usize = 4;
/// Bounds the time spent on a picture that is all stripes.
const MOST_PATHS: usize = 2500;

/// What counts as a ruled line in one direction.
#[derive(Clone, Copy)]
pub(super) struct Ruling {
    /// The least length, in pixels.
    pub length: f64,
    /// Stronger lines are kept: where the digit spans the picture, they may be its own strokes.
    pub strength: u8,
    /// The least number of lines side by side.
    pub count: usize,
}

/// Removes lines that run across and down, then mends cuts up to twice `gap` wide in the strokes that they crossed.
pub(super) fn without_ruling(ink: &Plane, [across, down]: [Ruling; 2], gap: usize) -> Plane {
    let floor = ink.noise() / 2 + 2;
    let lines = [bent_lines_across(ink, across, floor), bent_lines_across(&ink.transposed(), down, floor).transposed()];
    let both = lines[0].brightest([0, 1]).zip(&lines[1].brightest([1, 0]), u8::saturating_add);
    let rest = ink.zip(&both, |ink, line| ink.saturating_sub(line).saturating_sub(line / 4));
    rest.closed([gap; 2]).zip(ink, u8::min)
}

/// A page is seldom flat, so its lines are followed through one upright strip at a time.
fn bent_lines_across(ink: &Plane, ruling: Ruling, floor: u8) -> Plane {
    let strips = ((ink.width as f64 / (1.5 * ruling.length).max(32.0)) as usize).max(1);
    let mut lines = Plane::blank(ink.width, ink.height);
    for strip in 0..strips {
        let [left, right] = [strip, strip + 1].map(|edge| edge * ink.width / strips);
        let region = Region { x: left, y: 0, width: right - left, height: ink.height };
        let found = lines_across(&region.cut_from(ink), ruling, floor);
        for (row, part) in lines.values.chunks_mut(ink.width).zip(found.values.chunks(found.width)) {
            row[left..right].copy_from_slice(part);
        }
    }
    lines
}

/// An image of the nearly level lines alone. Each has its own slope, since a camera is seldom square to the page.
fn lines_across(ink: &Plane, ruling: Ruling, floor: u8) -> Plane {
    let Plane { width, height, .. } = *ink;
    let mut lines = Plane::blank(width, height);
    // A pixel's slack lets a straight path follow a slightly bent line.
    let slack = ink.brightest([1, 1]);
    let broad = [0, 4 + ink.long_side() / 25];
    let narrow = slack.zip(&slack.darkest(broad).brightest(broad), u8::saturating_sub);
    let least_run = (0.75 * ruling.length) as usize / STRIDE;

    for path in inked_paths(&narrow, floor, least_run) {
        let pixel = |x: usize| usize::try_from(path.y(x)).ok().filter(|&y| y < height).map(|y| y * width + x);
        // Many paths follow each line, so most have nothing to add.
        let is_new = |&at: &usize| narrow.values[at] > floor && lines.values[at] < slack.values[at] / 2;
        if (0..width).step_by(4 * STRIDE).filter_map(pixel).filter(is_new).count() > least_run / 20 {
            mark_line(&mut lines, &slack, &(0..width).filter_map(pixel).collect::<Vec<_>>(), ruling);
        }
    }
    let middle = Region { x: width / 2, y: 0, width: 1, height };
    if middle.crossings(&lines, floor) < ruling.count { Plane::blank(width, height) } else { lines }
}

#[derive(Clone, Copy)]
struct Path {
    start: isize,
    slope: f32,
}

impl Path {
    fn y(self, x: usize) -> isize {
        self.start + (self.slope * x as f32) as isize
    }
}

/// The straight paths that stay on ink for `least_run` steps or more, longest first.
fn inked_paths(ink: &Plane, floor: u8, least_run: usize) -> Vec<Path> {
    let Plane { width, height, .. } = *ink;
    let column = |x: usize| ink.values[x..].iter().step_by(width).map(|&value| value > floor).collect();
    let columns: Vec<Vec<bool>> = (0..width).step_by(STRIDE).map(column).collect();
    let steepest = (STEEPEST * width as f64 / 3.0) as isize;
    let spare = 3 * steepest;
    let mut by_run = vec![Vec::new(); 256];
    for slope in (-steepest..=steepest).map(|rise| (3 * rise) as f32 / width as f32) {
        // All paths of one slope are followed at once, a column at a time. Some start above or below the image.
        let mut runs = vec![0_u8; height + 2 * spare as usize];
        let mut longest = runs.clone();
        for (index, column) in columns.iter().enumerate() {
            let first = (spare - Path { start: 0, slope }.y(index * STRIDE)) as usize;
            for ((run, longest), &inked) in runs[first..].iter_mut().zip(&mut longest[first..]).zip(column) {
                *run = if inked { run.saturating_add(1) } else { run.saturating_sub(4) };
                *longest = (*longest).max(*run);
            }
        }
        for (start, run) in (-spare..).zip(longest).filter(|&(_, run)| usize::from(run) >= least_run.max(1)) {
            by_run[usize::from(run)].push(Path { start, slope });
        }
    }
    by_run.into_iter().rev().flatten().take(MOST_PATHS).collect()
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
