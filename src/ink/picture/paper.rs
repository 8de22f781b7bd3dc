//! Finds a sheet of paper that lies on something darker: a bright, solid rectangle with sharp edges.

use super::patches::patches;
use super::{Plane, Region};
use crate::ink::strokes::{Bounds, Point};

/// The search looks at a copy of the picture with this many pixels a side.
pub(super) const SIDE: f64 = 160.0;

pub(super) struct Paper {
    /// For each row of the small copy, the first and last column of paper.
    rows: Vec<Option<[usize; 2]>>,
    /// The size of the small copy over that of the picture.
    zoom: f64,
}

impl Paper {
    pub fn find(grey: &Plane, zoom: f64) -> Option<Self> {
        let blank = grey.closed([2; 2]);
        let [dark, bright] = two_tones(&blank);
        let middle = dark.midpoint(bright);
        let sheet = patches(&blank, middle, 1).pop().filter(|_| bright - dark > 25)?;
        let mut rows = vec![None; grey.height];
        for [x, y] in sheet.pixels.iter().map(|pixel| pixel.map(usize::from)) {
            let [first, last] = rows[y].unwrap_or([x, x]);
            rows[y] = Some([x.min(first), x.max(last)]);
        }
        let paper = Self { rows, zoom };

        let area = paper.rows.iter().flatten().map(|[first, last]| last - first + 1).sum::<usize>() as f64;
        let [short, long] = paper.tightest_rectangle();
        // Light ink on a dark ground is bright too, but it is thin, hollow or round.
        let is_sheet = short > 12.0 && short > 0.22 * long && area > 0.85 * short * long && sheet.area() > 0.75 * area;
        (is_sheet && paper.has_sharp_edges(&blank, (bright - dark) / 2)).then_some(paper)
    }

    /// Whether a point of the picture lies on the paper.
    pub fn holds(&self, point: Point) -> bool {
        let [x, y] = point.map(|value| (value * self.zoom) as usize);
        self.rows.get(y).copied().flatten().is_some_and(|[first, last]| (first..=last).contains(&x))
    }

    /// The part of a picture of this size that the paper covers.
    pub fn region(&self, size: [usize; 2]) -> Region {
        let ends = self.ends().map(|point| point.map(|value| (value + 0.5) / self.zoom));
        Region::around(Bounds::around(ends), 1.0 / self.zoom, size)
    }

    /// Both ends of each row.
    fn ends(&self) -> impl Iterator<Item = Point> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| row.iter().flatten().map(move |&x| [x as f64, y as f64]))
    }

    /// The short and long side of the smallest rectangle around it, at any angle.
    fn tightest_rectangle(&self) -> [f64; 2] {
        let rectangles = (-15..15).map(|step| {
            let slope = f64::from(step) / 15.0;
            let scale = 1.0 / (1.0 + slope * slope).sqrt();
            let turned = self.ends().map(|[x, y]| [(x + slope * y) * scale, (y - slope * x) * scale]);
            let [width, height] = Bounds::around(turned).size().map(|side| side + 1.0);
            [width.min(height), width.max(height)]
        });
        rectangles.min_by(|a, b| (a[0] * a[1]).total_cmp(&(b[0] * b[1]))).unwrap_or_default()
    }

    /// A patch of light has soft edges, where paper ends at once. The picture's own sides do not count.
    fn has_sharp_edges(&self, blank: &Plane, step: u8) -> bool {
        let mut sheet = Plane::blank(blank.width, blank.height);
        for (row, span) in sheet.values.chunks_mut(blank.width).zip(&self.rows) {
            span.iter().for_each(|&[first, last]| row[first..=last].fill(1));
        }
        let rim = sheet.zip(&sheet.darkest([1; 2]), |sheet, core| sheet - core);
        let range = blank.brightest([2; 2]).zip(&blank.darkest([2; 2]), |high, low| high - low);
        let steps = || rim.values.iter().zip(&range.values).filter(|(rim, _)| **rim > 0);
        4 * steps().filter(|(_, range)| **range > step).count() > 3 * steps().count()
    }
}

/// The means of the darker and the brighter pixels, by k-means.
fn two_tones(grey: &Plane) -> [u8; 2] {
    let mean = |keep: &dyn Fn(u8) -> bool| {
        let kept = grey.values.iter().filter(|&&value| keep(value));
        let (sum, count) = kept.fold((0, 0), |(sum, count), &value| (sum + usize::from(value), count + 1));
        sum.checked_div(count).map(|mean| mean as u8)
    };
    let mut tones = [mean(&|_| true).unwrap_or(0); 2];
    for _ in 0..6 {
        let middle = tones[0].midpoint(tones[1]);
        tones = [mean(&|value| value <= middle), mean(&|value| value > middle)].map(|tone| tone.unwrap_or(middle));
    }
    tones
}
