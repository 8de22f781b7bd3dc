//! Reading order: lines from the top, and numbers from the left.

use crate::ink::strokes::Bounds;

/// Where a mark stands in the text. Lines and numbers are each counted from 0, through the whole text.
#[derive(Clone, Copy)]
pub(in crate::ink) struct Place {
    pub mark: usize,
    pub line: usize,
    pub number: usize,
}

/// How far the lines fall for each unit to the right: the slope, up to 22°, that lines up most neighbours.
pub(in crate::ink) fn slope(marks: &[Bounds]) -> f64 {
    let mut steps = Vec::new();
    for (index, a) in marks.iter().enumerate() {
        for b in &marks[..index] {
            let size = (a.extent() + b.extent()) / 2.0;
            let [right, down] = [0, 1].map(|axis| (a.centre()[axis] - b.centre()[axis]) / size);
            if right.abs() < 10.0 && down.abs() < 0.4 * right.abs() + 0.5 {
                steps.push([right, down]);
            }
        }
    }
    let agreement = |slope: f64| {
        let votes = steps.iter().map(|[right, down]| (1.0 - (2.0 * (down - slope * right)).powi(2)).max(0.0));
        // With little to go by, writing is taken to be level.
        votes.sum::<f64>() * (1.0 - slope.abs()) - 3.0 * slope.abs()
    };
    let slopes = (-20..=20).map(|step| 0.02 * f64::from(step)).map(|slope| (agreement(slope), slope));
    slopes.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |best| best.1)
}

/// Puts marks in reading order. Their lines must be about level.
pub(in crate::ink) fn order(marks: &[Bounds]) -> Vec<Place> {
    let mut places = Vec::new();
    let mut number = 0;
    for (line, members) in lines(marks).iter().enumerate() {
        let height = members.iter().map(|&mark| marks[mark].extent()).sum::<f64>() / members.len() as f64;
        let gaps: Vec<f64> =
            members.windows(2).map(|two| (marks[two[1]].low[0] - marks[two[0]].high[0]) / height).collect();
        let narrowest = gaps.iter().copied().fold(f64::INFINITY, f64::min);
        // A space is wide in itself, or much wider than the gaps within this line's numbers.
        let space = (narrowest + 0.55).clamp(0.75, 1.5);
        for (&mark, gap) in members.iter().zip(gaps.iter().chain(&[f64::INFINITY])) {
            places.push(Place { mark, line, number });
            number += usize::from(*gap > space);
        }
    }
    places
}

/// Follows each line from the left, so that it may bend.
fn lines(marks: &[Bounds]) -> Vec<Vec<usize>> {
    let mut from_left: Vec<usize> = (0..marks.len()).collect();
    from_left.sort_by(|&a, &b| marks[a].centre()[0].total_cmp(&marks[b].centre()[0]));
    let level =
        |members: &[usize]| members.iter().map(|&mark| marks[mark].centre()[1]).sum::<f64>() / members.len() as f64;

    let mut lines: Vec<Vec<usize>> = Vec::new();
    for mark in from_left {
        let miss = |line: &[usize]| {
            let latest = &line[line.len().saturating_sub(3)..];
            let size = latest.iter().map(|&other| marks[other].size()[1]).fold(marks[mark].size()[1], f64::max);
            (marks[mark].centre()[1] - level(latest)).abs() / size.max(1e-9)
        };
        match lines.iter_mut().min_by(|a, b| miss(a).total_cmp(&miss(b))).filter(|line| miss(line) < 0.7) {
            Some(line) => line.push(mark),
            None => lines.push(vec![mark]),
        }
    }
    lines.sort_by(|a, b| level(a).total_cmp(&level(b)));
    lines
}
