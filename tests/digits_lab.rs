//! The digit lab's set-ups, runs, scores and pictures.
#![cfg(not(target_arch = "wasm32"))]

mod digits;

use std::cell::Cell;

use digits::{bar, bars, options, trained};
use goodness::data::experiment::Experiment;
use goodness::digits::mnist::Mnist;
use goodness::digits::run::{MnistHistory, MnistRun, Stopwatch};
use goodness::digits::score::{Mistakes, Switches};
use goodness::digits::setup::{AugmentChoice, MnistChoices, MnistSetup, PresetFamily, offered};
use goodness::digits::tiles::{Why, edge_tiles, weight_tiles};
use goodness::{Features, LearnerKind, Model, ModelOptions};

fn mnist() -> Mnist {
    Mnist::new(bars(0..1000), bars(1000..1200)).unwrap()
}

fn small() -> MnistSetup {
    MnistChoices { outputs: 8, epochs: 6, ..MnistChoices::new("quick") }.setup().unwrap()
}

/// A clock that goes on by `tick` each time it is read.
fn clock(tick: f64) -> impl Fn() -> f64 {
    let now = Cell::new(0.0);
    move || now.replace(now.get() + tick)
}

#[test]
fn a_saved_setup_gives_back_its_choices() {
    for preset in offered() {
        let plain = MnistChoices::new(&preset.name);
        let changed = MnistChoices { outputs: 77, epochs: 3, augment: AugmentChoice::Warp, seed: 9, ..plain.clone() };
        assert_eq!(plain.setup().unwrap().choices(), plain);
        for choices in [changed.clone(), changed.with_features(Features::Edges)] {
            let setup = choices.setup().unwrap();
            assert_eq!(setup.choices().setup().unwrap(), setup);
        }
    }
}

#[test]
fn picking_a_preset_keeps_only_the_inputs_and_the_seed() {
    let sprint = MnistChoices { outputs: 16, seed: 5, ..MnistChoices::new("quick") }.with_features(Features::Edges);
    assert_eq!((sprint.preset.as_str(), sprint.edges, sprint.outputs), ("sprint", false, 16));
    assert_eq!(sprint.with_preset("accurate").unwrap(), MnistChoices { seed: 5, ..MnistChoices::new("precise") });
    assert_eq!(sprint.with_preset("mlp").unwrap(), MnistChoices { seed: 5, edges: true, ..MnistChoices::new("mlp") });
    assert_eq!(PresetFamily::Other.presets(), ["perceptron", "mlp", "deep"]);
    assert!(MnistChoices::new("xor-2").setup().is_err());
}

#[test]
fn a_plan_has_the_nearest_row_of_the_paper_and_no_size_that_cannot_run() {
    let paper = MnistChoices::new("quick").plan().unwrap().paper;
    assert_eq!((paper.outputs, paper.jitter, paper.error), (125, true, 0.022));
    let deep = MnistChoices { outputs: 4000, ..MnistChoices::new("deep") }.plan().unwrap();
    assert_eq!((deep.can_train, deep.sizes.last()), (false, Some(&2000)));
}

#[test]
fn slices_and_pauses_change_no_weight() {
    let (mnist, setup) = (mnist(), small());
    let mut unbroken = Model::new(&setup.model).unwrap();
    unbroken.fit(&mnist.train, &setup.fit).unwrap();

    let (mut run, clock) = (MnistRun::new(&setup, &mnist).unwrap(), clock(1.0));
    let first = run.advance(&mnist, 1.0, &clock).unwrap();
    assert!(first.is_whole && first.status.curve[0].images == 20);
    let paused = run.stop(&mnist).unwrap();
    assert!(paused.status.curve.len() == 1 && paused.status.curve[0].images == 200);

    let history = MnistHistory { seconds: paused.status.seconds, curve: paused.status.curve };
    let mut run = MnistRun::resume(&paused.file, history).unwrap();
    let mut slices = std::iter::repeat_with(|| run.advance(&mnist, 2.0, &clock).unwrap());
    let last = slices.find(|snapshot| snapshot.status.progress.done).unwrap();
    assert!(last.is_whole && last.file == unbroken.save().unwrap());
    assert!(last.status.curve.is_sorted_by(|a, b| a.epoch < b.epoch));
}

#[test]
fn a_clock_that_stands_still_does_not_stall_a_run() {
    let mnist = mnist();
    assert!(MnistRun::new(&small(), &mnist).unwrap().advance(&mnist, 50.0, clock(0.0)).unwrap().status.progress.done);
}

#[test]
fn once_its_pace_is_known_a_slice_wakes_the_threads_once() {
    let mnist = mnist();
    let setup = MnistChoices { outputs: 8, epochs: 1000, ..MnistChoices::new("quick") }.setup().unwrap();
    let (mut run, readings) = (MnistRun::new(&setup, &mnist).unwrap(), Cell::new(0));
    let mut steps_by = |tick: f64| {
        let clock = || tick * f64::from(readings.replace(readings.get() + 1));
        run.advance(&mnist, 50.0, clock).unwrap().status.progress.step
    };
    // Calls of 1, 2 and 3 steps take 13 ms each, so 11 steps fit the next slice.
    assert_eq!(steps_by(13.0), 6);
    assert_eq!(steps_by(50.0), 6 + 11);
    assert_eq!(steps_by(50.0), 6 + 2 * 11);
}

#[test]
fn the_expected_time_grows_with_epochs_and_neurons() {
    let mut stopwatch = Stopwatch::default();
    let mut seconds = |outputs, epochs| {
        let setup = MnistChoices { outputs, epochs, ..MnistChoices::new("quick") }.setup().unwrap();
        stopwatch.expected_seconds(&setup, clock(15.0)).unwrap()
    };
    assert!((seconds(2000, 3) / seconds(500, 1) - 12.0).abs() < 1e-9);
}

#[test]
fn mistakes_add_up() {
    let test = bars(0..100);
    let found = Mistakes::of(&Model::new(&options(LearnerKind::Mlp)).unwrap(), &test).unwrap();
    assert_eq!(found.total.right + found.misread.len(), 100);
    assert_eq!(found.classes.iter().map(|class| class.right).sum::<usize>(), found.total.right);
    for one in &found.misread {
        assert_eq!(one.image, bar(one.truth, false, one.row as u64));
        assert!((1..=found.worst).contains(&found.confusion[usize::from(one.truth)][usize::from(one.answer)]));
    }
}

#[test]
fn wrong_labels_raise_the_error_of_an_experiment() {
    let switches = Switches { learner: LearnerKind::Perceptron, edges: false, warps: false };
    let errors = |wrong_labels| {
        mnist().experiment(&Experiment { per_class: 10, short_class: None, wrong_labels }, &switches).unwrap()
    };
    assert!(errors(0.0).test < errors(0.5).test && errors(0.0).short.is_nan());
}

#[test]
fn tiles_are_laid_out_like_the_inputs() {
    let on_pixels = weight_tiles(&Model::new(&options(LearnerKind::ForwardForward)).unwrap(), 50);
    assert_eq!((on_pixels.neurons, on_pixels.tiles.len(), on_pixels.tiles[0].side), (37, 37, 28));
    let edges = ModelOptions { features: Some(Features::Edges), ..options(LearnerKind::ForwardForward) };
    let ring = &weight_tiles(&Model::new(&edges).unwrap(), 1).tiles[0];
    assert_eq!((ring.side, ring.kinds.iter().filter(|&&kind| kind < 2).count()), (23, 392));

    // A level bar has top and bottom edges above all.
    let maps = edge_tiles(&std::array::from_fn(|pixel| if pixel / 28 == 14 { 255 } else { 0 })).unwrap();
    let ink = |direction: usize| maps[direction].strengths.iter().map(|&cell| u32::from(cell)).sum::<u32>();
    assert!(ink(2) > ink(0) && ink(6) > ink(4));
}

#[test]
fn an_explanation_names_the_winner_its_neurons_and_its_ink() {
    let model = trained(&options(LearnerKind::ForwardForward));
    let why = Why::new(&model, &model.layers(), &bar(9, false, 5000)).unwrap();
    assert_eq!((why.winner.as_str(), why.inputs.most_for / 3), ("9", 2));
    assert!(why.supporters.is_sorted_by(|a, b| a.share >= b.share) && why.supporters[0].share > 0.0);
    assert!(why.opponents.iter().all(|neuron| neuron.share < 0.0));
}
