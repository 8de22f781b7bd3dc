//! Explanations, distortions, the crossbar and fine-tuning.
#![cfg(not(target_arch = "wasm32"))]

mod digits;

use digits::{bar, bars, every_kind, options, trained};
use goodness::digits::crossbar::Crossbar;
use goodness::digits::distort::Distortion;
use goodness::digits::drawings::{Drawing, Drawings};
use goodness::digits::explain::explain;
use goodness::digits::fix::fix;
use goodness::digits::teach::fine_tune;
use goodness::digits::{Image, load_model};
use goodness::{Dataset, Inputs, LearnerKind, Model, ModelOptions};

#[test]
fn the_outputs_shares_add_up_to_the_lead() {
    for model in every_kind() {
        let (image, layers) = (bar(3, false, 5000), model.layers());
        let found = explain(&model, &layers, &image).unwrap();
        let mut scores = model.goodness(Inputs::Bytes(&image)).unwrap();
        assert_eq!(found.lead, scores[found.winner] - scores[found.runner_up]);
        scores.sort_by(f32::total_cmp);
        assert_eq!(found.lead, scores[9] - scores[8]);
        // With more layers, the later biases have a share too.
        if layers.len() == 1 {
            assert!((found.outputs.iter().sum::<f32>() - found.lead).abs() < 1e-3 * found.lead.max(1.0));
        }
    }
}

#[test]
fn with_no_biases_nothing_is_left_unexplained() {
    for mut model in every_kind() {
        let mut layers = model.layers();
        layers.iter_mut().for_each(|layer| layer.bias.fill(0.0));
        model.set_layers(&layers).unwrap();
        let image = bar(6, false, 5000);
        let found = explain(&model, &layers, &image).unwrap();
        let tolerance = 2e-3 * found.lead.max(1.0);
        assert!((found.outputs.iter().sum::<f32>() - found.lead).abs() < tolerance, "{:?}", model.config());
        if model.config().learner != LearnerKind::ForwardForward {
            assert!(found.rest.abs() < tolerance);
        }
    }
}

/// With ReLU, y² = y · z has the slope 2y: twice what the explanation gives each pixel.
#[test]
fn pixel_weights_are_half_the_slope_of_the_lead() {
    let model = trained(&options(LearnerKind::ForwardForward));
    let image = bar(4, false, 5000);
    let found = explain(&model, &model.layers(), &image).unwrap();
    let lead = |pixel: usize, nudge: f32| {
        let mut inputs = image.map(|ink| f32::from(ink) / 255.0);
        inputs[pixel] += nudge;
        let scores = model.goodness(Inputs::Floats(&inputs)).unwrap();
        scores[found.winner] - scores[found.runner_up]
    };
    let largest = found.weights.iter().fold(0f32, |most, weight| most.max(weight.abs()));
    for pixel in (0..784).step_by(13) {
        let slope = (lead(pixel, 0.1) - lead(pixel, -0.1)) / 0.2;
        assert!((slope / 2.0 - found.weights[pixel]).abs() < 0.02 * largest, "pixel {pixel}");
        assert_eq!(found.inputs[pixel] == 0.0, image[pixel] == 0);
    }
}

fn dot(x: usize, y: usize) -> Image {
    std::array::from_fn(|pixel| if pixel == 28 * y + x { 255 } else { 0 })
}

#[test]
fn distortions_do_what_they_say() {
    let none = Distortion::default();
    let spoil = |distortion: Distortion, image| distortion.apply(&image, 1).unwrap();
    assert_eq!(spoil(none, bar(1, false, 0)), bar(1, false, 0));
    assert_eq!(spoil(Distortion { right: 3.0, down: -2.0, ..none }, dot(10, 10)), dot(13, 8));
    assert_eq!(spoil(Distortion { right: 3.0, ..none }, dot(26, 10)), [0; 784], "ink must not wrap round");
    assert_eq!(spoil(Distortion { turn: 90.0, ..none }, dot(13, 2)), dot(25, 13));
    let thick = spoil(Distortion { thicken: 1.0, ..none }, dot(10, 10));
    assert_eq!(thick.iter().filter(|&&ink| ink == 255).count(), 5);
    assert_eq!(spoil(Distortion { thicken: -1.0, ..none }, thick), dot(10, 10));
    let noisy = spoil(Distortion { noise: 0.1, ..none }, [128; 784]);
    let spread = (noisy.iter().map(|&ink| (f32::from(ink) - 128.0).powi(2)).sum::<f32>() / 784.0).sqrt();
    assert!((spread - 25.5).abs() < 2.5);
    assert!(Distortion { turn: f32::NAN, ..none }.apply(&thick, 1).unwrap_err().to_string().contains("turn"));
}

#[test]
fn a_crossbar_holds_only_its_levels_and_its_faults_cost_accuracy() {
    let model = trained(&options(LearnerKind::ForwardForward));
    let perfect = Crossbar { levels: 256, noise: 0.0, stuck: 0.0, seed: 1 };
    let error = |chip: Crossbar| chip.build(&model).unwrap().evaluate(&bars(2000..2300)).unwrap().error;
    assert_eq!(error(perfect), 0.0);
    assert!(error(Crossbar { stuck: 1.0, ..perfect }) > 0.6);
    assert!(error(Crossbar { noise: 1.0, ..perfect }) > 0.2);

    let (exact, coarse) = (&model.layers()[0], &Crossbar { levels: 3, ..perfect }.build(&model).unwrap().layers()[0]);
    for input in [100, 400, 790] {
        let column = |weights: &[f32]| weights[input..].iter().step_by(794).copied().collect::<Vec<_>>();
        let step = column(&exact.weight).iter().fold(0f32, |most, weight| most.max(weight.abs())) / 2.0;
        for (wanted, got) in column(&exact.weight).into_iter().zip(column(&coarse.weight)) {
            assert!((got / step - (wanted / step).round()).abs() < 1e-3);
        }
    }
    assert!(Crossbar { levels: 1, ..perfect }.build(&model).unwrap_err().to_string().contains("levels"));
}

#[test]
fn fine_tuning_learns_a_new_hand_and_keeps_the_old() {
    let (train, test) = (bars(0..1000), bars(2000..2300));
    let drawn = |count: u64| {
        let drawings = (0..count).map(|n| Drawing { label: (n % 10) as u8, image: bar((n % 10) as u8, true, n) });
        Drawings::new(drawings.collect()).unwrap()
    };
    for learner in [LearnerKind::ForwardForward, LearnerKind::Mlp, LearnerKind::Perceptron] {
        let (_, marks) = fine_tune(&trained(&options(learner)), &drawn(80), &train, &test).unwrap();
        let held_out = marks.held_out.unwrap();
        assert_eq!((marks.learnt.images, held_out.images), (60, 20));
        assert!(held_out.before > 0.5 && held_out.after < 0.2 && marks.test.after < 0.02, "{learner:?} {marks:?}");
    }
    let model = trained(&options(LearnerKind::Perceptron));
    assert_eq!(fine_tune(&model, &drawn(30), &train, &test).unwrap().1.held_out, None);
    assert!(fine_tune(&model, &drawn(0), &train, &test).is_err());
}

#[test]
fn fine_tuning_never_learns_a_test_image() {
    let (model, train, test) = (trained(&options(LearnerKind::ForwardForward)), bars(0..1000), bars(2000..2300));
    let own = Drawing { label: 3, image: bar(3, true, 0) };
    let from_test = Drawing { label: 7, image: bar(1, false, 2001) };
    let teach = |drawings| fine_tune(&model, &Drawings::new(drawings).unwrap(), &train, &test);
    let (with, marks) = teach(vec![from_test.clone(), own.clone()]).unwrap();
    assert_eq!((marks.left_out, marks.learnt.images), (1, 1));
    assert_eq!(with.save().unwrap(), teach(vec![own]).unwrap().0.save().unwrap());
    assert!(teach(vec![from_test]).unwrap_err().to_string().contains("not test images"));
}

#[test]
fn fixing_learns_a_distortion_and_keeps_the_plain_images() {
    let (model, test) = (trained(&options(LearnerKind::ForwardForward)), bars(2000..2300));
    let distortion = Distortion { turn: 80.0, thicken: 1.0, noise: 0.3, ..Distortion::default() };
    let images = (2000..2300).flat_map(|row| distortion.apply(&bar((row % 10) as u8, false, row), row as u32).unwrap());
    let distorted = Dataset::from_bytes(images.collect(), test.labels().to_vec(), 784).unwrap();
    let fixed = fix(&model, &distortion, &bars(0..1000)).unwrap();
    let error = |model: &Model, images| model.evaluate(images).unwrap().error;
    assert!(error(&model, &distorted) > 0.5 && error(&fixed, &distorted) < 0.1 && error(&fixed, &test) < 0.05);
}

#[test]
fn models_for_other_data_or_with_absurd_weights_are_refused() {
    let refusal = |model: &Model| load_model(&model.save().unwrap()).unwrap_err().to_string();
    assert!(refusal(&Model::new(&ModelOptions::new(LearnerKind::Mlp, 2, 3)).unwrap()).contains("2 inputs and 3"));
    let mut model = Model::new(&options(LearnerKind::ForwardForward)).unwrap();
    let mut layers = model.layers();
    layers[0].weight[400] = 1e30;
    model.set_layers(&layers).unwrap();
    assert!(refusal(&model).contains("beyond a billion"));
}
