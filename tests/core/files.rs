//! Model files: what they hold, and what is refused.

use goodness::{Inputs, Matrix, Model, ModelOptions, Precision, Recipe, Run};
use safetensors::SafeTensors;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::reference;
use super::samples::{assert_close, every_learner, forward_forward, random_rows};

fn trained(options: &ModelOptions) -> (Model, Vec<f32>) {
    let (mut model, (inputs, labels)) =
        (Model::new(options).unwrap(), random_rows(8, options.inputs, options.classes, 0));
    for _ in 0..10 {
        model.train_step(Inputs::Floats(&inputs), &labels).unwrap();
    }
    (model, inputs)
}

/// `file` with one piece of its header replaced.
fn edited(file: &[u8], from: &str, to: &str) -> Vec<u8> {
    let (header, tensors) = file[8..].split_at(u64::from_le_bytes(file[..8].try_into().unwrap()) as usize);
    let header = std::str::from_utf8(header).unwrap();
    assert!(header.contains(from), "{header}");
    let header = header.replacen(from, to, 1);
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), tensors].concat()
}

#[test]
fn the_saved_weight_and_bias_alone_give_the_goodness() {
    for (recipe, classes) in [(Recipe::Paper, 10), (Recipe::Fast, 10), (Recipe::Fast, 2)] {
        let (model, inputs) = trained(&ModelOptions { recipe: Some(recipe), ..forward_forward(784, classes, 125) });
        let (file, config) = (model.save().unwrap(), model.config());
        let tensors = SafeTensors::deserialize(&file).unwrap();
        let floats =
            |name| tensors.tensor(name).unwrap().data().as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
        let width = 784 + if classes == 2 { 1 } else { classes };
        assert_eq!((tensors.len(), tensors.tensor("weight").unwrap().shape()), (2, &[125, width][..]));

        let rows =
            reference::rows_of(&Matrix { outputs: 125, inputs: width, weight: floats("weight"), bias: floats("bias") });
        let labelled =
            inputs.chunks(784).flat_map(|row| (0..classes).map(|label| reference::with_label(config, row, label)));
        let expected: Vec<f64> = labelled.map(|x| reference::goodness(config, &rows, &x)).collect();
        assert_close(&model.goodness(Inputs::Floats(&inputs)).unwrap(), &expected, 1e-5, config);
    }
}

#[test]
fn every_learner_comes_back_exactly_and_nearly_so_from_f16() {
    for options in every_learner(40, 3) {
        let (model, inputs) = trained(&options);
        let (file, scores) = (model.save().unwrap(), model.goodness(Inputs::Floats(&inputs)).unwrap());
        let copy = Model::load(&file).unwrap();
        assert_eq!((copy.config(), copy.steps()), (model.config(), 10));
        assert_eq!(copy.goodness(Inputs::Floats(&inputs)).unwrap(), scores);
        assert!(copy.save().unwrap() == file);

        let small = Model::load(&model.save_as(Precision::F16).unwrap()).unwrap();
        let expected: Vec<f64> = scores.into_iter().map(f64::from).collect();
        assert_close(&small.goodness(Inputs::Floats(&inputs)).unwrap(), &expected, 3e-3, &options);
    }
}

#[test]
fn class_names_come_back_as_they_were_written() {
    let mut model = Model::new(&forward_forward(2, 3, 4)).unwrap();
    let names = ["猫", "\"quoted\"\n", "=1+1"].map(String::from);
    assert!(model.set_class_names(names[..2].to_vec()).is_err());
    model.set_class_names(names.to_vec()).unwrap();
    assert_eq!(Model::load(&model.save().unwrap()).unwrap().class_names(), names);

    model.set_class_names(vec!["long".repeat(100_000); 3]).unwrap();
    assert!(model.save().unwrap_err().to_string().contains("names"));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let file = trained(&forward_forward(2, 2, 4)).0.save().unwrap();
    let not_a_number = [&file[..file.len() - 4], &f32::NAN.to_le_bytes()].concat();
    for (bad, cause) in [
        (Vec::new(), "not a safetensors file"),
        (b"x,y,label\n1,2,3\n".to_vec(), "not a safetensors file"),
        (file[..40].to_vec(), "cut short"),
        (file[..file.len() - 1].to_vec(), "cut short"),
        ([&[0xFF; 8], &file[8..]].concat(), "over 1 MiB"),
        (edited(&file, "\"goodness\"", "\"format\""), "not one saved by Goodness"),
        (edited(&file, r#"version\":2"#, r#"version\":3"#), "newer"),
        (edited(&file, r#"outputs\":4"#, r#"outputs\":16000"#), "shape [4, 3]"),
        (edited(&file, r#"outputs\":4"#, r#"outputs\":4000000000"#), "outputs"),
        (edited(&file, "[4,3]", "[4000000,3000000]"), "damaged"),
        (edited(&file, "\"bias\"", "\"other\""), "no tensor named bias"),
        (edited(&file, "F32", "I32"), "not F32 or F16"),
        (not_a_number, "finite"),
    ] {
        let message = Model::load(&bad).unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?} does not say {cause:?}");
    }
    assert!(Run::resume(&file).unwrap_err().to_string().contains("no run to resume"));
}

/// These files were saved by the first release. Never write them again: add new ones beside them.
#[test]
fn version_1_files_still_open() {
    let corners = Inputs::Floats(&[-1.0, -1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0]);
    for (file, answers) in [
        (&include_bytes!("../fixtures/v1-forward-forward.safetensors")[..], [0, 1, 1, 0]),
        (include_bytes!("../fixtures/v1-forward-forward-f16.safetensors"), [0, 1, 1, 0]),
        (include_bytes!("../fixtures/v1-deep.safetensors"), [0, 1, 1, 0]),
        (include_bytes!("../fixtures/v1-mlp.safetensors"), [0, 1, 1, 0]),
        (include_bytes!("../fixtures/v1-perceptron.safetensors"), [0, 0, 0, 1]),
    ] {
        assert_eq!(Model::load(file).unwrap().classify(corners).unwrap(), answers);
    }
    let deep = Model::load(include_bytes!("../fixtures/v1-deep.safetensors")).unwrap();
    assert_eq!(Model::load(&deep.save().unwrap()).unwrap().config().scoring, goodness::Scoring::LaterLayers);
    let (model, run, note) = Run::resume(include_bytes!("../fixtures/v1-checkpoint.safetensors")).unwrap();
    assert_eq!(
        (model.steps(), run.progress().step, run.progress().total_steps, note.as_str()),
        (50, 50, 100, "half-way")
    );
}
