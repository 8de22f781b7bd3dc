//! Some ink, from a pen or from a picture. It may be a digit, part of one, or two that touch.

use super::strokes::{BOX, Bounds, Digit, Pen, Point, Stroke, length, moved};

/// This many points stand for a piece when its distance from another is measured.
const SAMPLES: usize = 64;

#[derive(Clone)]
pub(super) struct Piece {
    /// A picture's ink is here too, as one level stroke for each run of pixels.
    pub strokes: Vec<Stroke>,
    pub bounds: Bounds,
    /// The width of the line in a picture. A pen's path has none.
    pub thickness: f64,
    samples: Vec<Point>,
}

impl Piece {
    pub fn new(strokes: Vec<Stroke>, thickness: f64) -> Self {
        let bounds = Bounds::around(strokes.iter().flatten().copied());
        // A run of one pixel has no length, but it is ink all the same.
        let least = thickness.min(1.0);
        let segments = || strokes.iter().flat_map(|stroke| stroke.windows(2));
        let spacing = segments().map(|segment| length(segment) + least).sum::<f64>() / SAMPLES as f64;
        let mut samples = Vec::with_capacity(SAMPLES + 1);
        let mut ahead = 0.0;
        for segment in segments() {
            let span = length(segment) + least;
            while ahead < span && samples.len() < SAMPLES {
                samples.push(between(segment, ahead / span));
                ahead += spacing;
            }
            ahead -= span;
        }
        Self { strokes, bounds, thickness, samples }
    }

    pub fn width(&self) -> f64 {
        self.bounds.size()[0]
    }

    pub fn height(&self) -> f64 {
        self.bounds.size()[1]
    }

    /// Whether it is a single, nearly straight stroke of a pen.
    pub fn is_one_line(&self) -> bool {
        let [stroke] = &self.strokes[..] else { return false };
        length(&[self.bounds.low, self.bounds.high]) > 0.85 * stroke.windows(2).map(length).sum::<f64>()
    }

    pub fn joined(&self, other: &Self) -> Self {
        let larger = if self.bounds.extent() > other.bounds.extent() { self } else { other };
        Self::new([&self.strokes[..], &other.strokes].concat(), larger.thickness)
    }

    /// The least room between its ink and another's.
    pub fn distance(&self, other: &Self) -> f64 {
        let squares = self.samples.iter().flat_map(|a| {
            let square = move |b: &Point| (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2);
            other.samples.iter().map(square)
        });
        squares.fold(f64::INFINITY, f64::min).sqrt()
    }

    /// The ink on either side of a straight cut. `side` is negative on its left and positive on its right.
    pub fn cut(&self, side: impl Fn(Point) -> f64) -> [Self; 2] {
        let mut halves: [Vec<Stroke>; 2] = Default::default();
        let half_of = |point: Point| usize::from(side(point) > 0.0);
        for stroke in &self.strokes {
            let mut part = vec![stroke[0]];
            for segment in stroke.windows(2) {
                if half_of(segment[0]) != half_of(segment[1]) {
                    let crossing = between(segment, side(segment[0]) / (side(segment[0]) - side(segment[1])));
                    part.push(crossing);
                    halves[half_of(segment[0])].push(std::mem::replace(&mut part, vec![crossing]));
                }
                part.push(segment[1]);
            }
            halves[half_of(stroke[stroke.len() - 1])].push(part);
        }
        halves.map(|strokes| Self::new(strokes, self.thickness))
    }

    /// Turned back from a line of writing that falls by `slope`.
    pub fn levelled(&self, slope: f64) -> Self {
        let scale = 1.0 / (1.0 + slope * slope).sqrt();
        Self::new(moved(&self.strokes, |[x, y]| [(x + slope * y) * scale, (y - slope * x) * scale]), self.thickness)
    }

    /// Goes over the ink with a pen just wide enough to bring its line up to the usual width.
    pub fn image(&self) -> Digit {
        let own_width = (BOX - 1.0) * self.thickness / (self.bounds.extent() + 1.0);
        Pen { width: (Pen::default().width - own_width).max(0.0), frame: None }.fitted(self.strokes.iter().collect())
    }
}

fn between(segment: &[Point], share: f64) -> Point {
    [0, 1].map(|axis| segment[0][axis] + share * (segment[1][axis] - segment[0][axis]))
}
