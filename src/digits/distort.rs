//! Changes that leave a digit plain to a person, but not to a model.

use serde::Deserialize;

use super::{Image, bell};
use crate::data::{PIXELS, SIDE};
use crate::error::within;
use crate::{Result, random};

/// How to distort a digit. The default leaves it as it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Distortion {
    /// Pixels to the right, from -14 to 14.
    pub right: f32,
    /// Pixels down, from -14 to 14.
    pub down: f32,
    /// Degrees clockwise about the centre, from -180 to 180.
    pub turn: f32,
    /// Pixels added to each side of a stroke, from -1 (thinner) to 4.
    pub thicken: f32,
    /// The standard deviation of the noise on each pixel, as a share of full ink, from 0 to 1.
    pub noise: f32,
}

impl Distortion {
    /// Thickens, turns, shifts, then adds noise. The same `seed` gives the same specks.
    pub fn apply(&self, image: &Image, seed: u32) -> Result<Image> {
        within("right", self.right, -14.0..=14.0)?;
        within("down", self.down, -14.0..=14.0)?;
        within("turn", self.turn, -180.0..=180.0)?;
        within("thicken", self.thicken, -1.0..=4.0)?;
        within("noise", self.noise, 0.0..=1.0)?;

        let ink = self.moved(&thickened(image.map(f32::from), self.thicken));
        let mut random = random::stream(seed, "distort", 0);
        Ok(ink.map(|value| (value + 255.0 * self.noise * bell(&mut random) + 0.5) as u8))
    }

    /// This share of every change.
    pub fn scaled(&self, share: f32) -> Self {
        let Self { right, down, turn, thicken, noise } = *self;
        Self {
            right: share * right,
            down: share * down,
            turn: share * turn,
            thicken: share * thicken,
            noise: share * noise,
        }
    }

    /// Asks where each new pixel came from, so that a turn leaves no holes.
    fn moved(&self, ink: &Ink) -> Ink {
        let centre = (SIDE - 1) as f32 / 2.0;
        let (sin, cos) = self.turn.to_radians().sin_cos();
        from_places(|column, row| {
            let (x, y) = (column as f32 - centre - self.right, row as f32 - centre - self.down);
            between(ink, centre + x * cos + y * sin, centre - x * sin + y * cos)
        })
    }
}

type Ink = [f32; PIXELS];

/// Moves each pixel toward its darkest neighbour (or its palest, to thin), by at most one pixel a round.
fn thickened(mut ink: Ink, pixels: f32) -> Ink {
    let pick = if pixels > 0.0 { f32::max } else { f32::min };
    for round in 0..pixels.abs().ceil() as u32 {
        let share = (pixels.abs() - round as f32).min(1.0);
        ink = from_places(|x, y| {
            let own = at(&ink, x, y);
            let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| at(&ink, x, y));
            own + share * (neighbours.into_iter().fold(own, pick) - own)
        });
    }
    ink
}

fn from_places(value: impl Fn(i32, i32) -> f32) -> Ink {
    std::array::from_fn(|pixel| value((pixel % SIDE) as i32, (pixel / SIDE) as i32))
}

/// Beyond the edge there is only paper.
fn at(ink: &Ink, x: i32, y: i32) -> f32 {
    let inside = 0..SIDE as i32;
    if inside.contains(&x) && inside.contains(&y) { ink[y as usize * SIDE + x as usize] } else { 0.0 }
}

/// Blends the four pixels around a point.
fn between(ink: &Ink, x: f32, y: f32) -> f32 {
    let (left, top) = (x.floor() as i32, y.floor() as i32);
    let (across, down) = (x - left as f32, y - top as f32);
    let along = |row| at(ink, left, row) * (1.0 - across) + at(ink, left + 1, row) * across;
    along(top) * (1.0 - down) + along(top + 1) * down
}
