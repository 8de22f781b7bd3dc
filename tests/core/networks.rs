//! MLPs of any depth, regression, regularisation, and samples with no class.

use goodness::{
    Activation, Dataset, FitOptions, Hidden, Inputs, LearnerKind, Loss, Model, ModelOptions, NO_CLASS, Optimiser,
    Targets,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::samples::{assert_close, bars, every_learner, forward_forward, mlp, random_rows};

fn curve(f: impl Fn(f32) -> f32) -> Dataset {
    let x: Vec<f32> = (0..=100).map(|step| step as f32 / 50.0 - 1.0).collect();
    Dataset::from_numbers(x.clone(), x.into_iter().map(f).collect(), 1).unwrap()
}

#[test]
fn hidden_gives_each_layer_its_width_and_survives_a_file() {
    for (hidden, sizes) in [(&[][..], vec![(2, 3)]), (&[8, 4], vec![(2, 8), (8, 4), (4, 3)])] {
        let model = Model::load(&Model::new(&mlp(2, 3, hidden)).unwrap().save().unwrap()).unwrap();
        assert_eq!(model.layers().iter().map(|layer| (layer.inputs, layer.outputs)).collect::<Vec<_>>(), sizes);
        assert_eq!(&model.config().hidden[..], hidden);
    }
    assert!(Hidden::new(&[2; 7]).unwrap_err().to_string().contains("from 0 to 6"));
    assert!(Hidden::new(&[2, 0]).unwrap_err().to_string().contains("hidden[1]"));
    assert_eq!(["8, 4", "none"].map(|text| text.parse::<Hidden>().unwrap().to_vec()), [vec![8, 4], vec![]]);
}

#[test]
fn one_neuron_finds_the_line_whatever_the_size_of_its_targets() {
    for optimiser in [Optimiser::Adam, Optimiser::Sgd] {
        for (slope, intercept) in [(2.0, 1.0), (-3.0, 2000.0), (250_000.0, 400_000.0)] {
            let options = ModelOptions { hidden: Some(Hidden::default()), ..ModelOptions::regression(1) };
            let mut model = Model::new(&ModelOptions { optimiser: Some(optimiser), ..options }).unwrap();
            model.fit(&curve(|x| slope * x + intercept), &FitOptions::default()).unwrap();
            let layer = &model.layers()[0];
            assert_close(&layer.weight, &[slope.into()], 1e-2, &(optimiser, slope));
            assert_close(&layer.bias, &[intercept.into()], 1e-2, &(optimiser, intercept));
        }
    }
}

#[test]
fn a_network_fits_a_curve_whatever_the_size_of_its_targets() {
    for size in [0.01, 1.0, 1e6] {
        let (mut model, wave) = (Model::new(&ModelOptions::regression(1)).unwrap(), curve(|x| size * (5.0 * x).sin()));
        model.fit(&wave, &FitOptions::default()).unwrap();
        let expected: Vec<f64> = wave.targets().numbers().iter().map(|&number| number.into()).collect();
        let copy = Model::load(&model.save().unwrap()).unwrap();
        assert_close(&copy.predict(wave.inputs()).unwrap(), &expected, 0.15, &size);
    }
}

#[test]
fn classes_and_numbers_are_not_mixed_up() {
    let message = |result: goodness::Result<()>| result.unwrap_err().to_string();
    let options = ModelOptions { learner: LearnerKind::ForwardForward, ..ModelOptions::regression(1) };
    assert!(message(Model::new(&options).map(drop)).contains("only classify"));

    let (mut numbers, row) = (Model::new(&ModelOptions::regression(1)).unwrap(), Inputs::Floats(&[0.5]));
    let mut classes = Model::new(&mlp(1, 2, &[3])).unwrap();
    assert!(message(numbers.classify(row).map(drop)).contains("predict"));
    assert!(message(classes.predict(row).map(drop)).contains("classify"));
    assert!(message(numbers.train_step(row, &[0]).map(drop)).contains("numbers for regression"));
    assert!(message(classes.train_step(row, Targets::Numbers(&[0.0])).map(drop)).contains("labels"));
    assert!(message(numbers.train_step(row, Targets::Numbers(&[f32::NAN])).map(drop)).contains("targets[0]"));
}

#[test]
fn l1_sets_the_weights_of_useless_inputs_to_zero() {
    let (inputs, _) = random_rows(200, 5, 2, 0);
    let numbers = inputs.chunks(5).map(|x| 2.0 * x[0]).collect();
    let options = ModelOptions { hidden: Some(Hidden::default()), ..ModelOptions::regression(5) };
    let mut model = Model::new(&ModelOptions { optimiser: Some(Optimiser::Sgd), l1: Some(2.0), ..options }).unwrap();
    model.fit(&Dataset::from_numbers(inputs, numbers, 5).unwrap(), &FitOptions::default()).unwrap();
    let weights = &model.layers()[0].weight;
    assert!(weights[0] > 1.0 && weights[1..] == [0.0; 4], "{weights:?}");
}

#[test]
fn the_loss_is_that_of_the_next_update() {
    let (inputs, labels) = random_rows(1, 3, 2, 4);
    for options in every_learner(3, 2).into_iter().filter(|options| options.depth.is_none()) {
        let mut model = Model::new(&options).unwrap();
        let loss = model.loss(Inputs::Floats(&inputs), &labels).unwrap();
        assert_eq!(loss, model.train_step(Inputs::Floats(&inputs), &labels).unwrap().loss, "{options:?}");
    }
}

#[test]
fn a_sample_with_no_class_ends_under_the_threshold_with_every_label() {
    let images = bars(90);
    let Inputs::Bytes(pixels) = images.inputs() else { unreachable!() };
    let labels = images.labels().iter().map(|&label| if label == 2 { NO_CLASS } else { label }).collect();
    let images = Dataset::from_bytes(pixels.to_vec(), labels, 784).unwrap();

    let options = ModelOptions { activation: Some(Activation::Relu), ..forward_forward(784, 2, 40) };
    assert!(Model::new(&options).unwrap().fit(&images, &FitOptions::default()).is_err());
    for loss in [Loss::Softmax, Loss::Reject] {
        let mut model = Model::new(&ModelOptions { loss: Some(loss), ..options.clone() }).unwrap();
        model.fit(&images, &FitOptions::default()).unwrap();
        for (g, &label) in model.goodness(images.inputs()).unwrap().chunks(2).zip(images.labels()) {
            assert_eq!(g[0].max(g[1]) < model.config().threshold as f32, label == NO_CLASS);
        }
        assert_eq!(model.evaluate(&images).unwrap().confusion, [30, 0, 0, 30]);
    }
}
