#![cfg(not(target_arch = "wasm32"))]

use std::f32::consts::TAU;

use goodness::points::{PointOptions, PointSet, SHAPES};

fn exact(shape: &str, classes: usize, count: usize) -> PointSet {
    let options =
        PointOptions { classes: Some(classes), count: Some(count), noise: Some(0.0), ..PointOptions::new(shape, 1) };
    PointSet::generate(&options).unwrap()
}

#[test]
fn every_shape_stays_within_one_and_has_every_class() {
    for shape in SHAPES {
        for classes in 2..=shape.max_classes {
            let set = exact(shape.name, classes, 400);
            assert!(set.coordinates.iter().all(|value| value.abs() <= 1.0 + 1e-6), "{}", shape.name);
            assert!((0..classes as u8).all(|class| set.labels.contains(&class)), "{}", shape.name);
            assert!(set.labels.iter().all(|&label| usize::from(label) < classes));
        }
    }
}

#[test]
fn four_exact_points_are_a_truth_table() {
    assert_eq!(exact("and", 2, 4).coordinates, [-1.0, -1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0]);
    assert_eq!(exact("and", 2, 4).labels, [0, 0, 0, 1]);
    assert_eq!(exact("or", 2, 4).labels, [0, 1, 1, 1]);
    assert_eq!(exact("xor", 2, 4).labels, [0, 1, 1, 0]);
}

#[test]
fn a_spiral_grows_in_step_with_its_angle() {
    let set = exact("spiral", 3, 300);
    for (point, &label) in set.coordinates.chunks(2).zip(&set.labels) {
        let radius = point[0].hypot(point[1]);
        let angle = TAU * (1.5 * radius + f32::from(label) / 3.0);
        assert!((point[0] - radius * angle.cos()).hypot(point[1] - radius * angle.sin()) < 1e-4);
    }
}

#[test]
fn noise_has_the_stated_deviation_and_follows_the_seed() {
    let noisy = |seed| {
        PointSet::generate(&PointOptions { count: Some(5000), noise: Some(0.1), ..PointOptions::new("xor", seed) })
    };
    let moves = noisy(1).unwrap().coordinates.into_iter().zip(exact("xor", 2, 5000).coordinates);
    let deviation = (moves.map(|(a, b)| (a - b).powi(2)).sum::<f32>() / 10_000.0).sqrt();
    assert!((deviation - 0.1).abs() < 0.003, "{deviation}");
    assert_eq!(noisy(1), noisy(1));
    assert_ne!(noisy(1), noisy(2));
}

#[test]
fn bad_options_are_named() {
    let refusal = |options| PointSet::generate(&options).unwrap_err().to_string();
    assert!(refusal(PointOptions::new("star", 1)).starts_with("shape must be one of and, or"));
    assert!(refusal(PointOptions { classes: Some(3), ..PointOptions::new("xor", 1) }).starts_with("classes"));
    assert!(refusal(PointOptions { noise: Some(f32::NAN), ..PointOptions::new("xor", 1) }).starts_with("noise"));
}
