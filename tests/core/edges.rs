//! The edge detectors against their definition, and models that use them.

use std::f64::consts::FRAC_PI_4;

use goodness::{Augment, Dataset, Features, FitOptions, Inputs, LearnerKind, Model, ModelOptions, Optimiser, Run};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::samples::{assert_close, bars, every_learner, forward_forward, random_rows};

fn on_edges(options: ModelOptions) -> Model {
    Model::new(&ModelOptions { features: Some(Features::Edges), ..options }).unwrap()
}

/// By angles and the sine rule, where the core compares and subtracts.
fn plain_edges(image: &[f32]) -> Vec<f64> {
    let inside = |place: i32| (0..28).contains(&place);
    let pixel = |x: i32, y: i32| if inside(x) && inside(y) { f64::from(image[(28 * y + x) as usize]) } else { 0.0 };
    let blur = |place: i32, cell: i32| {
        usize::try_from(place - 4 * cell + 2).ok().and_then(|tap| [1.0, 3.0, 3.0, 1.0].get(tap / 2).copied())
    };
    let mut maps = vec![0.0; 392];
    for (x, y) in (0..784).map(|place| (place % 28, place / 28)) {
        let (mut right, mut down) = (0.0, 0.0);
        for (aside, weight) in [(-1, 1.0), (0, 2.0), (1, 1.0)] {
            right += weight * (pixel(x + 1, y + aside) - pixel(x - 1, y + aside));
            down += weight * (pixel(x + aside, y + 1) - pixel(x + aside, y - 1));
        }
        let eighths = (f64::atan2(down, right) / FRAC_PI_4).rem_euclid(8.0);
        for (direction, away) in [(eighths as usize, eighths.fract()), (eighths as usize + 1, 1.0 - eighths.fract())] {
            let part = f64::hypot(right, down) * ((1.0 - away) * FRAC_PI_4).sin() / FRAC_PI_4.sin();
            for cell in 0..49 {
                let weight = blur(x, cell % 7).unwrap_or(0.0) * blur(y, cell / 7).unwrap_or(0.0);
                maps[direction % 8 * 49 + cell as usize] += weight * part;
            }
        }
    }
    maps.into_iter().map(|sum| ((sum / 384.0).sqrt() - 0.08).max(0.0)).collect()
}

#[test]
fn edges_follow_their_definition_for_any_number_of_images() {
    let model = on_edges(forward_forward(784, 3, 5));
    for (count, one_pixel_in) in [(1, 1), (11, 1), (1, 41), (11, 197), (40, 499)] {
        let (mut images, _) = random_rows(count, 784, 2, 0);
        images.iter_mut().enumerate().for_each(|(place, pixel)| *pixel *= f32::from(place % one_pixel_in == 0));
        let expected: Vec<f64> = images.chunks(784).flat_map(plain_edges).collect();
        assert_close(&model.features(Inputs::Floats(&images)).unwrap(), &expected, 1e-5, &count);
    }
}

#[test]
fn an_upright_edge_lights_the_first_map_fully() {
    let image: Vec<u8> = (0..784).map(|pixel| if pixel % 28 >= 14 { 255 } else { 0 }).collect();
    let edges = on_edges(forward_forward(784, 3, 5)).features(Inputs::Bytes(&image)).unwrap();
    let middle_of_each_map: Vec<f32> = edges.chunks(49).map(|map| map[24]).collect();
    assert_close(&middle_of_each_map, &[0.92, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], 1e-5, &"the edge");
}

#[test]
fn every_learner_learns_from_edges_and_still_takes_pixels_from_its_file() {
    let images = bars(90);
    for options in every_learner(784, 3) {
        let mut model = on_edges(options);
        model.fit(&images, &FitOptions { epochs: Some(30), ..FitOptions::default() }).unwrap();
        let copy = Model::load(&model.save().unwrap()).unwrap();
        assert_eq!(copy.evaluate(&images).unwrap().error, 0.0, "{:?}", model.config());
        assert_eq!(copy.goodness(images.inputs()).unwrap(), model.goodness(images.inputs()).unwrap());
    }
}

#[test]
fn a_run_on_edges_can_be_broken_off() {
    let images = bars(47);
    for augment in [Augment::None, Augment::Warp] {
        let options = FitOptions { epochs: Some(3), augment: Some(augment), ..FitOptions::default() };
        let mut broken = on_edges(ModelOptions { batch_size: Some(10), ..forward_forward(784, 3, 9) });
        let mut unbroken = broken.clone();
        unbroken.fit(&images, &options).unwrap();
        let mut run = Run::new(&broken, &images, &options).unwrap();
        while !run.progress().done {
            run.advance(&mut broken, &images, 7).unwrap();
            (broken, run, _) = Run::resume(&run.checkpoint(&broken, String::new()).unwrap()).unwrap();
        }
        assert!(broken.save() == unbroken.save());
    }
}

#[test]
fn a_run_that_keeps_its_edges_learns_the_same_as_one_that_finds_them_each_time() {
    let bytes: Vec<u8> = random_rows(70, 784, 2, 0).0.iter().map(|pixel| (100.0 * pixel.abs()) as u8).collect();
    let floats: Vec<f32> = bytes.iter().map(|&byte| f32::from(byte) / 255.0).collect();
    let labels: Vec<u8> = (0..70).map(|row| row % 3).collect();
    let sets = [Dataset::from_bytes(bytes, labels.clone(), 784), Dataset::from_floats(floats.clone(), labels, 784)];
    // Adam would turn the rounding of a gradient that is nearly zero into a whole step.
    let options = ModelOptions { optimiser: Some(Optimiser::Sgd), ..ModelOptions::new(LearnerKind::Mlp, 784, 3) };
    let [kept, found] = sets.map(|images| {
        let mut model = on_edges(options.clone());
        model.fit(&images.unwrap(), &FitOptions { epochs: Some(5), ..FitOptions::default() }).unwrap();
        model.goodness(Inputs::Floats(&floats)).unwrap()
    });
    assert_close(&kept, &found.into_iter().map(f64::from).collect::<Vec<_>>(), 0.02, &"the scores");
}

#[test]
fn edges_need_an_image() {
    let options = ModelOptions { features: Some(Features::Edges), ..forward_forward(100, 3, 5) };
    assert!(Model::new(&options).unwrap_err().to_string().contains("28 × 28"));
}
