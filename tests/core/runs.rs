//! Whole runs: seeds, slices, checkpoints and augmentation.

use goodness::{Augment, Dataset, Error, FitOptions, Inputs, LearnerKind, Model, ModelOptions, Optimiser, Run};
use safetensors::SafeTensors;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::samples::{bars, every_learner, forward_forward, random_rows};

fn epochs(epochs: u32, augment: Augment) -> FitOptions {
    FitOptions { epochs: Some(epochs), augment: Some(augment), ..FitOptions::default() }
}

#[test]
fn a_seed_fixes_the_whole_run() {
    let [first, again, other] = [5, 5, 6].map(|seed| {
        let mut model = Model::new(&ModelOptions { seed: Some(seed), ..forward_forward(784, 3, 9) }).unwrap();
        model.fit(&bars(30), &epochs(2, Augment::Warp)).unwrap();
        model.layers()
    });
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn a_run_resumed_from_checkpoints_ends_as_an_unbroken_one() {
    let images = bars(47);
    for (options, augment) in
        every_learner(784, 3).into_iter().zip([Augment::Jitter, Augment::Warp].into_iter().cycle())
    {
        let mut broken = Model::new(&ModelOptions { batch_size: Some(10), ..options }).unwrap();
        let mut unbroken = broken.clone();
        unbroken.fit(&images, &epochs(3, augment)).unwrap();

        let mut run = Run::new(&broken, &images, &epochs(3, augment)).unwrap();
        while !run.progress().done {
            run.advance(&mut broken, &images, 4).unwrap();
            (broken, run, _) = Run::resume(&run.checkpoint(&broken, String::new()).unwrap()).unwrap();
        }
        assert!(broken.save() == unbroken.save(), "{:?}", broken.config());
        assert_eq!((run.progress().samples, run.progress().epoch, broken.steps()), (141, 3.0, 15));
    }
}

#[test]
fn the_moments_of_dark_pixels_never_go_subnormal() {
    let mut model = Model::new(&ModelOptions { batch_size: Some(1), ..forward_forward(40, 2, 3) }).unwrap();
    model.train_step(Inputs::Floats(&[1.0; 80]), &[0, 1]).unwrap();
    let dark = Dataset::from_floats(vec![0.0; 40], vec![0], 40).unwrap();
    // Unchecked, m would pass through the subnormals after about 800 steps, and v after 80,000.
    let mut run = Run::new(&model, &dark, &epochs(120_000, Augment::None)).unwrap();
    while !run.progress().done {
        run.advance(&mut model, &dark, 900).unwrap();
        let checkpoint = run.checkpoint(&model, String::new()).unwrap();
        for (name, tensor) in SafeTensors::deserialize(&checkpoint).unwrap().iter() {
            assert!(tensor.data().as_chunks().0.iter().all(|&bytes| f32::from_le_bytes(bytes).is_normal()), "{name}");
        }
    }
}

#[test]
fn a_diverging_run_stops_at_finite_weights() {
    let (inputs, labels) = random_rows(50, 2, 2, 0);
    let points = Dataset::from_floats(inputs, labels, 2).unwrap();
    for learner in [LearnerKind::ForwardForward, LearnerKind::Mlp] {
        let options =
            ModelOptions { learner, optimiser: Some(Optimiser::Sgd), rate: Some(100.0), ..forward_forward(2, 2, 8) };
        let mut model = Model::new(&options).unwrap();
        assert_eq!(model.fit(&points, &FitOptions::default()), Err(Error::Diverged));
        assert!(model.goodness(points.inputs()).unwrap().iter().all(|score| score.is_finite()));
    }
}

/// A perceptron that is wrong about an image adds it to its weights, which shows the image as training saw it.
fn as_seen(image: &[u8], options: FitOptions, seed: u32) -> Vec<f32> {
    let perceptron = ModelOptions::new(LearnerKind::Perceptron, 784, 2);
    let settings =
        ModelOptions { seed: Some(seed), rate: Some(0.5), schedule: Some(goodness::Schedule::Constant), ..perceptron };
    let mut model = Model::new(&settings).unwrap();
    model.fit(&Dataset::from_bytes(image.into(), vec![0], 784).unwrap(), &options).unwrap();
    model.layers()[0].weight.iter().map(|weight| -weight).collect()
}

fn lit(image: &[f32]) -> Vec<(i32, i32)> {
    (0..784).filter(|&pixel| image[pixel as usize] != 0.0).map(|pixel| (pixel % 28, pixel / 28)).collect()
}

#[test]
fn jitter_makes_every_shift_within_reach_and_never_wraps() {
    let options = FitOptions { jitter: Some(2), ..epochs(1, Augment::Jitter) };
    for (pixel, xs, ys) in [(14 * 28 + 10, 8..=12, 12..=16), (28, 0..=2, 0..=3), (783, 25..=27, 25..=27)] {
        let mut image = [0; 784];
        image[pixel] = 255;
        let seen: std::collections::BTreeSet<_> =
            (0..200).flat_map(|seed| lit(&as_seen(&image, options, seed))).collect();
        assert_eq!(seen, xs.flat_map(|x| ys.clone().map(move |y| (x, y))).collect());
    }
}

#[test]
fn warps_move_ink_a_little_and_not_at_all_at_zero_strength() {
    let image: Vec<u8> = (0..784).map(|pixel| (pixel % 251) as u8).collect();
    let still = as_seen(&image, FitOptions { warp: Some(0.0), ..epochs(1, Augment::Warp) }, 1);
    assert_eq!(still, as_seen(&image, epochs(1, Augment::None), 1));

    let inside = |place: i32, margin: i32| (10 - margin..18 + margin).contains(&place);
    let square: Vec<u8> =
        (0..784).map(|pixel| if inside(pixel % 28, 0) && inside(pixel / 28, 0) { 255 } else { 0 }).collect();
    let warped: std::collections::BTreeSet<_> =
        (0..20).map(|seed| lit(&as_seen(&square, epochs(1, Augment::Warp), seed))).collect();
    assert_eq!(warped.len(), 20);
    for ink in warped {
        assert!((32..128).contains(&ink.len()) && ink.iter().all(|&(x, y)| inside(x, 5) && inside(y, 5)), "{ink:?}");
    }
}
