//! The built-in data sets. To add one, write a function that places a point and list it in [`SHAPES`].

use std::f32::consts::{PI, TAU};

use rand::RngExt;
use serde::Serialize;

use crate::random::Random;

/// A kind of data set, with the settings that show it best.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    pub name: &'static str,
    /// The most classes that make sense; 0 if the target is a number.
    pub max_classes: usize,
    /// The usual number of points.
    pub count: usize,
    /// The usual standard deviation of the noise: on each coordinate, or on a number target.
    pub noise: f32,
    /// The numbers that make up a point.
    pub columns: usize,
    #[serde(skip)]
    pub(super) rule: Rule,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Rule {
    /// Places a point of some class.
    Class(fn(&mut Draw) -> Placed),
    /// Gives the number that belongs to a place.
    Number(fn(&[f32]) -> f32),
}

const fn classes(name: &'static str, most: usize, count: usize, noise: f32, place: fn(&mut Draw) -> Placed) -> Shape {
    Shape { name, max_classes: most, count, noise, columns: 2, rule: Rule::Class(place) }
}

const fn numbers(name: &'static str, columns: usize, count: usize, noise: f32, number: fn(&[f32]) -> f32) -> Shape {
    Shape { name, max_classes: 0, count, noise, columns, rule: Rule::Number(number) }
}

pub const SHAPES: &[Shape] = &[
    classes("and", 2, 200, 0.12, |draw| gate(draw, |a, b| a && b)),
    classes("or", 2, 200, 0.12, |draw| gate(draw, |a, b| a || b)),
    classes("xor", 2, 200, 0.12, |draw| gate(draw, |a, b| a != b)),
    classes("blobs", 6, 300, 0.1, blobs),
    classes("circles", 6, 500, 0.03, circles),
    classes("moons", 6, 400, 0.04, moons),
    classes("checkerboard", 6, 800, 0.02, checkerboard),
    classes("spiral", 6, 1000, 0.02, spiral),
    numbers("line", 1, 160, 0.1, |x| 0.6 * x[0] + 0.2),
    numbers("curve", 1, 160, 0.08, |x| 0.7 * (1.5 * PI * x[0]).sin()),
    numbers("surface", 2, 400, 0.05, hill_and_hollow),
];

/// What a shape may use to place one point.
pub(super) struct Draw {
    /// Counts the points from 0.
    pub index: usize,
    pub classes: usize,
    pub turns: f32,
    pub random: Random,
}

/// A position within ±1, before noise, and its class.
type Placed = ([f32; 2], usize);

impl Draw {
    /// Classes take turns, so that they come out equally large.
    fn class(&self) -> usize {
        self.index % self.classes
    }

    /// The angle of this point's class, when the classes share a circle evenly.
    fn class_angle(&self) -> f32 {
        TAU * self.class() as f32 / self.classes as f32
    }

    pub fn uniform(&mut self) -> f32 {
        self.random.random()
    }

    /// Two independent standard normal numbers (Box and Muller).
    pub fn gaussian(&mut self) -> [f32; 2] {
        let radius = (-2.0 * (1.0 - self.uniform()).ln()).sqrt();
        polar(radius, TAU * self.uniform())
    }
}

fn polar(radius: f32, angle: f32) -> [f32; 2] {
    [radius * angle.cos(), radius * angle.sin()]
}

/// False is −1 and true is +1, so four points without noise are the truth table.
fn gate(draw: &mut Draw, rule: fn(bool, bool) -> bool) -> Placed {
    let bits = [draw.index & 2 != 0, draw.index & 1 != 0];
    (bits.map(|bit| if bit { 1.0 } else { -1.0 }), rule(bits[0], bits[1]).into())
}

fn blobs(draw: &mut Draw) -> Placed {
    let [x, y] = polar(0.7, draw.class_angle() + PI / 5.0);
    let [dx, dy] = polar(0.3 / draw.classes as f32 * draw.uniform().sqrt(), TAU * draw.uniform());
    ([x + dx, y + dy], draw.class())
}

fn circles(draw: &mut Draw) -> Placed {
    let radius = (draw.class() as f32 + 0.6 + 0.4 * draw.uniform()) / draw.classes as f32;
    (polar(radius, TAU * draw.uniform()), draw.class())
}

/// Half circles in a row, open downward and upward by turns, each reaching into the next.
fn moons(draw: &mut Draw) -> Placed {
    let [x, y] = polar(1.0, PI * draw.uniform());
    let side = if draw.class().is_multiple_of(2) { 1.0 } else { -1.0 };
    let spacing = if draw.classes == 2 { 1.0 } else { 1.2 };
    let half_width = 1.0 + spacing * (draw.classes - 1) as f32 / 2.0;
    ([(x + 1.0 + spacing * draw.class() as f32) / half_width - 1.0, side * (y - 0.3)], draw.class())
}

fn checkerboard(draw: &mut Draw) -> Placed {
    const SQUARES: usize = 4;
    let cell = [draw.index % SQUARES, draw.index / SQUARES % SQUARES];
    let position = cell.map(|square| (square as f32 + 0.1 + 0.8 * draw.uniform()) * 2.0 / SQUARES as f32 - 1.0);
    (position, (cell[0] + cell[1]) % draw.classes)
}

/// One arm a class. The radius grows in step with the angle, from 0 to 1.
fn spiral(draw: &mut Draw) -> Placed {
    // The square root spreads points evenly along the arm; without it they would crowd the centre.
    let radius = draw.uniform().sqrt();
    (polar(radius, TAU * draw.turns * radius + draw.class_angle()), draw.class())
}

fn hill_and_hollow(x: &[f32]) -> f32 {
    let bump = |across: f32, up: f32| (-((x[0] - across).powi(2) + (x[1] - up).powi(2)) / 0.3).exp();
    bump(0.4, 0.35) - bump(-0.4, -0.35)
}
