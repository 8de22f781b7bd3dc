//! Made-up photos.

use goodness::data::strokes::Stroke;

pub type Colour = [f64; 4];
pub const WHITE: Colour = [245.0, 245.0, 240.0, 255.0];
pub const BLACK: Colour = [25.0, 25.0, 30.0, 255.0];
pub const CLEAR: Colour = [0.0; 4];

pub struct Page {
    width: usize,
    pixels: Vec<Colour>,
}

impl Page {
    pub fn new(width: usize, height: usize, paper: Colour) -> Self {
        Self { width, pixels: vec![paper; width * height] }
    }

    pub fn paint(mut self, colour: impl Fn(f64, f64, Colour) -> Colour) -> Self {
        for (at, pixel) in self.pixels.iter_mut().enumerate() {
            *pixel = colour((at % self.width) as f64, (at / self.width) as f64, *pixel);
        }
        self
    }

    pub fn shade(self, light: impl Fn(f64, f64) -> f64) -> Self {
        self.paint(|x, y, [r, g, b, a]| [r * light(x, y), g * light(x, y), b * light(x, y), a])
    }

    pub fn noisy(self) -> Self {
        self.shade(|x, y| 1.0 + 0.03 * ((x * 12.9898 + y * 78.233).sin() * 43758.5453).fract())
    }

    pub fn squared(self, gap: f64) -> Self {
        let on_line = |across: f64| across.rem_euclid(gap) < 2.0;
        self.shade(|x, y| if on_line(y + 0.06 * x + 9.0) || on_line(x - 0.06 * y + 5.0) { 0.6 } else { 1.0 })
    }

    pub fn write(self, strokes: &[Stroke], [left, top, size]: [f64; 3], pen: f64, ink: Colour) -> Self {
        self.paint(|x, y, paper| {
            let [x, y] = [(x - left) / size, (y - top) / size];
            if !(-0.3..1.5).contains(&x) || !(-0.3..1.3).contains(&y) {
                return paper;
            }
            let distance = |piece: &[[f64; 2]]| {
                let ([ax, ay], [dx, dy]) = (piece[0], [piece[1][0] - piece[0][0], piece[1][1] - piece[0][1]]);
                let along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
                (x - ax - along * dx).hypot(y - ay - along * dy)
            };
            let nearest = strokes.iter().flat_map(|stroke| stroke.windows(2)).map(distance).fold(9.0, f64::min);
            let cover = (pen / 2.0 + 0.5 - nearest * size).clamp(0.0, 1.0);
            std::array::from_fn(|channel| paper[channel] + cover * (ink[channel] - paper[channel]))
        })
    }

    /// The pixels, the width and the height.
    pub fn rgba(&self) -> (Vec<u8>, usize, usize) {
        (
            self.pixels.as_flattened().iter().map(|&value| value as u8).collect(),
            self.width,
            self.pixels.len() / self.width,
        )
    }
}
