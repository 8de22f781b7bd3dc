//! Runs the exported code. Needs a C compiler (`CC`, or `cc`) and a Python with NumPy and Pillow (`PYTHON`, or
//! `python3`), and for the Arduino, avr-gcc and simavr.
#![cfg(not(target_arch = "wasm32"))]

mod c;
mod python;
mod symbols;
mod tables;
mod uno;

use std::path::Path;
use std::process::{Command, Output};
use std::sync::LazyLock;

use goodness::LearnerKind::{ForwardForward, Mlp, Perceptron};
use goodness::data::Features;
use goodness::{Activation, Dataset, FitOptions, Goodness, Hidden, Inputs, Model, ModelOptions, Recipe, Scoring, Task};

/// Each part of this would end a string or a comment, or be taken for a part of a template.
const NAME: &str = "a\"\"\"'b */ \\\nprint(1) ??/ @table@\n@end\n model_ %s 七7";

/// Image k is a bar at height k, among specks.
fn bar(row: usize) -> Vec<u8> {
    let is_lit = |pixel: usize| pixel / 70 == row % 10 || (pixel + row).is_multiple_of(37);
    (0..784).map(|pixel| if is_lit(pixel) { 128 + ((pixel + row) % 128) as u8 } else { 0 }).collect()
}

/// A sample as the model takes it: a bar, or three numbers of very different sizes.
fn sample(inputs: usize, row: usize) -> Vec<f32> {
    match inputs {
        784 => bar(row).iter().map(|&byte| f32::from(byte) / 255.0).collect(),
        _ => vec![(row % 10) as f32 / 5.0 - 1.0, (row % 7) as f32 * 3.0, -0.001 * row as f32],
    }
}

fn trained(options: &ModelOptions) -> Model {
    let (mut model, width) = (Model::new(options).unwrap(), options.inputs);
    let inputs = (0..200).flat_map(|row| sample(width, row)).collect();
    let data = match model.config().task {
        Task::Regression => Dataset::from_numbers(inputs, (0..200).map(|row| (5 + row % 10) as f32).collect(), width),
        _ => Dataset::from_floats(inputs, (0..200).map(|row| (row % 10 * options.classes / 10) as u8).collect(), width),
    };
    model.fit(&data.unwrap(), &FitOptions { epochs: Some(60), ..Default::default() }).unwrap();
    model
}

fn on_edges(options: ModelOptions) -> ModelOptions {
    ModelOptions { features: Some(Features::Edges), ..options }
}

fn hidden(widths: &[usize], options: ModelOptions) -> ModelOptions {
    ModelOptions { hidden: Some(Hidden::new(widths).unwrap()), ..options }
}

/// Every learner, activation and task, on images and on plain numbers. Those with three classes have names.
static EVERY_KIND: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let forward =
        |inputs, classes| ModelOptions { outputs: Some(37), ..ModelOptions::new(ForwardForward, inputs, classes) };
    let mut kinds = vec![
        ModelOptions::new(Perceptron, 784, 10),
        ModelOptions { threshold: Some(0.5), ..ModelOptions::new(Perceptron, 3, 2) },
        hidden(&[], ModelOptions::new(Mlp, 784, 3)),
        hidden(&[37], ModelOptions::new(Mlp, 784, 10)),
        hidden(&[9, 20, 7, 8, 12, 6], ModelOptions::new(Mlp, 3, 3)),
        hidden(&[16, 24], ModelOptions::regression(784)),
        ModelOptions { activation: Some(Activation::Sigmoid), ..hidden(&[8, 4], ModelOptions::regression(3)) },
        ModelOptions { depth: Some(3), ..forward(784, 10) },
        ModelOptions { depth: Some(2), scoring: Some(Scoring::LaterLayers), ..forward(3, 2) },
        ModelOptions { recipe: Some(Recipe::Paper), ..forward(784, 2) },
        ModelOptions { goodness: Some(Goodness::Sum), ..forward(784, 3) },
        on_edges(forward(784, 10)),
        on_edges(ModelOptions { depth: Some(2), ..forward(784, 2) }),
        on_edges(ModelOptions::new(Perceptron, 784, 2)),
        on_edges(hidden(&[20], ModelOptions::new(Mlp, 784, 10))),
    ];
    let activations = [Activation::LeakyRelu, Activation::Tanh, Activation::Sine, Activation::Linear];
    kinds.extend(activations.map(|activation| ModelOptions { activation: Some(activation), ..forward(784, 10) }));
    let mut models: Vec<Model> = kinds.iter().map(trained).collect();
    for model in models.iter_mut().filter(|model| model.config().classes == 3) {
        model.set_class_names(vec![NAME.into(), "plain".into(), "\"\\\n".into()]).unwrap();
    }
    models
});

/// Samples for exported code to read: one a line, with images as bytes.
fn samples_file(model: &Model) -> String {
    let inputs = model.config().inputs;
    let spell = |x: &f32| if inputs == 784 { (x * 255.0).round().to_string() } else { x.to_string() };
    (0..20).map(|row| sample(inputs, row).iter().map(spell).collect::<Vec<_>>().join(" ") + "\n").collect()
}

/// Each line has a sample's answer, then its scores. Scores may be off by `tolerance` times the largest.
#[track_caller]
fn check_answers(model: &Model, printed: &str, rows: usize, tolerance: f32) {
    let config = model.config();
    assert_eq!(printed.lines().count(), rows, "{printed}");
    for (row, line) in printed.lines().enumerate() {
        let numbers: Vec<f32> = line.split(' ').map(|number| number.parse().unwrap()).collect();
        let sample = sample(config.inputs, row);
        let scores = model.goodness(Inputs::Floats(&sample)).unwrap();
        let allowed = tolerance * scores.iter().fold(0f32, |most, score| most.max(score.abs()));
        let close = numbers[1..].iter().zip(&scores).filter(|(theirs, ours)| (*theirs - *ours).abs() <= allowed);
        assert_eq!(close.count(), config.classes, "{line} against {scores:?} for {config:?}");
        match config.task {
            Task::Regression => assert!((numbers[0] - scores[0]).abs() <= allowed, "{line} for {config:?}"),
            _ => assert_eq!(numbers[0] as u8, model.classify(Inputs::Floats(&sample)).unwrap()[0], "{config:?}"),
        }
    }
}

fn attempt(folder: &Path, program: &str, arguments: &[&str]) -> Output {
    let output = Command::new(program).args(arguments).current_dir(folder).output();
    output.unwrap_or_else(|error| panic!("cannot start {program}: {error}"))
}

#[track_caller]
fn run(folder: &Path, program: &str, arguments: &[&str]) -> String {
    let output = attempt(folder, program, arguments);
    assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
