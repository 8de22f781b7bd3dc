//! A bad argument is named, and changes nothing.

use goodness::{Augment, Dataset, FitOptions, Inputs, LearnerKind, Model, ModelOptions, Result};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::samples::{every_learner, forward_forward};

#[track_caller]
fn assert_names<T: std::fmt::Debug>(result: Result<T>, name: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(name), "{message:?} does not name {name}");
}

#[test]
fn bad_options_are_named() {
    let good = || forward_forward(2, 2, 4);
    for (options, name) in [
        (forward_forward(0, 2, 4), "inputs"),
        (forward_forward(2, 1, 4), "classes"),
        (forward_forward(2, 257, 4), "classes"),
        (forward_forward(2, 2, 0), "outputs"),
        (forward_forward(60_000, 2, 16_000), "inputs × outputs"),
        (ModelOptions { rate: Some(f64::NAN), ..good() }, "rate"),
        (ModelOptions { rate: Some(0.0), ..good() }, "rate"),
        (ModelOptions { weight_decay: Some(-1.0), ..good() }, "weightDecay"),
        (ModelOptions { batch_size: Some(0), ..good() }, "batchSize"),
        (ModelOptions { learner: LearnerKind::Mlp, depth: Some(2), ..good() }, "depth"),
    ] {
        assert_names(Model::new(&options), name);
    }
}

#[test]
fn bad_data_is_named_and_leaves_the_model_unchanged() {
    for options in every_learner(2, 3) {
        let mut model = Model::new(&options).unwrap();
        let mut untouched = model.clone();
        for (inputs, labels, name) in [
            (&[1.0, 1.0, 1.0][..], &[0][..], "length of inputs"),
            (&[1.0, 1.0], &[0, 1], "length of labels"),
            (&[], &[], "at least one row"),
            (&[1.0, 1.0, 1.0, 1.0], &[0, 3], "labels[1]"),
            (&[1.0, 1.0, f32::NAN, 1.0], &[0, 1], "inputs[2]"),
            (&[1.0, f32::NEG_INFINITY], &[0], "inputs[1]"),
            (&[1e30, 1.0], &[0], "inputs[0]"),
        ] {
            assert_names(model.train_step(Inputs::Floats(inputs), labels), name);
        }
        assert_names(model.classify(Inputs::Floats(&[0.0, f32::NAN])), "inputs[1]");

        let points = |label, width| Dataset::from_floats(vec![1.0; width], vec![label], width).unwrap();
        assert_names(model.fit(&points(3, 2), &FitOptions::default()), "labels[0]");
        assert_names(model.fit(&points(0, 3), &FitOptions::default()), "inputs");
        assert_names(model.fit(&points(0, 2), &FitOptions { epochs: Some(0), ..FitOptions::default() }), "epochs");
        assert_names(
            model.fit(&points(0, 2), &FitOptions { augment: Some(Augment::Warp), ..FitOptions::default() }),
            "augment",
        );

        let mut layers = model.layers();
        layers[0].weight.fill(1.0);
        layers.last_mut().unwrap().bias[0] = f32::NAN;
        assert_names(model.set_layers(&layers), "finite");

        // A further step shows that the optimiser's state is unchanged too.
        for model in [&mut model, &mut untouched] {
            model.train_step(Inputs::Floats(&[0.5, -0.5]), &[1]).unwrap();
        }
        assert!(model.save() == untouched.save());
    }
}

#[test]
fn bytes_that_stop_at_one_are_refused_with_the_remedy() {
    let (mut model, bits) = (Model::new(&forward_forward(2, 2, 4)).unwrap(), [0, 0, 0, 1, 1, 0, 1, 1]);
    assert_names(model.train_step(Inputs::Bytes(&bits), &[0, 1, 1, 0]), "multiply them by 255");
    assert_names(model.classify(Inputs::Bytes(&bits)), "multiply them by 255");
    let images = [&[0, 0, 8, 3, 0, 0, 0, 4, 0, 0, 0, 1, 0, 0, 0, 2][..], &bits].concat();
    assert_names(Dataset::from_idx(images, vec![0, 0, 8, 1, 0, 0, 0, 4, 0, 1, 1, 0]), "multiply them by 255");
    model.train_step(Inputs::Bytes(&[0, 0]), &[0]).unwrap();
}
