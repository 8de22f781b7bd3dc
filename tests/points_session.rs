#![cfg(not(target_arch = "wasm32"))]

use goodness::points::{
    Basis, Feature, Finding, Grade, Neuron, Node, Plane, PointOptions, PointSet, Points, Session, SessionStatus, Setup,
    StepOn, Stop, Variation, Verdict, Weight, hold_out,
};
use goodness::table::Encoding;
use goodness::{Activation, Hidden, Inputs, LearnerKind, Loss, Model, ModelOptions, Optimiser, Schedule};
use proptest::prelude::*;

const ALL: usize = usize::MAX;

fn options(learner: LearnerKind) -> ModelOptions {
    ModelOptions::new(learner, 2, 2)
}

fn forward() -> ModelOptions {
    options(LearnerKind::ForwardForward)
}

fn mlp(hidden: &[usize]) -> ModelOptions {
    ModelOptions { hidden: Some(Hidden::new(hidden).unwrap()), ..options(LearnerKind::Mlp) }
}

fn made(options: PointOptions, test_share: f64) -> Points {
    let PointSet { coordinates, labels, numbers } = PointSet::generate(&options).unwrap();
    let classes = if numbers.is_empty() { labels.clone() } else { vec![0; numbers.len()] };
    Points {
        values: coordinates.into_iter().map(f64::from).collect(),
        targets: labels.into_iter().map(f64::from).chain(numbers.into_iter().map(f64::from)).collect(),
        held_out: hold_out(&classes, test_share, 1).unwrap(),
    }
}

fn shape(name: &str) -> Points {
    made(PointOptions::new(name, 1), 0.25)
}

fn truth_table(name: &str) -> Points {
    made(PointOptions { count: Some(4), noise: Some(0.0), ..PointOptions::new(name, 1) }, 0.25)
}

fn setup(options: &ModelOptions, points: &Points) -> Setup {
    let columns = points.values.len().checked_div(points.targets.len()).unwrap_or(2);
    let has_numbers = points.targets.iter().any(|target| target.fract() != 0.0);
    let classes = if has_numbers { 0 } else { points.targets.iter().fold(1.0, |a, &b| f64::max(a, b)) as usize + 1 };
    Setup {
        options: options.clone(),
        encoding: Encoding::plain(&["x", "y"][..columns], vec![]),
        features: vec![],
        class_names: (0..classes).map(|class| format!("Class {class}")).collect(),
        steps: None,
        table_rows: None,
    }
}

fn start_with(setup: &Setup, points: &Points) -> Session {
    let mut session = Session::new(setup, || 0.0).unwrap();
    session.set_points(points.clone()).unwrap();
    session
}

fn start(options: &ModelOptions, points: &Points) -> Session {
    start_with(&setup(options, points), points)
}

fn finish(session: &mut Session) -> SessionStatus {
    session.advance(u32::MAX, f64::INFINITY).unwrap();
    session.status(ALL).unwrap()
}

fn judged(mut session: Session) -> Verdict {
    finish(&mut session);
    session.judge(f64::INFINITY).unwrap().unwrap()
}

fn cause(verdict: &Verdict) -> Option<Variation> {
    verdict.better.as_ref().map(|control| control.change)
}

/// A table of two columns that have nothing to do with its classes.
fn unrelated_table(labels: Vec<u8>, seed: u32) -> Session {
    let cloud = PointOptions { count: Some(labels.len()), noise: Some(1.0), ..PointOptions::new("spiral", seed) };
    let held_out = hold_out(&labels, 0.25, seed).unwrap();
    let points = Points { targets: labels.into_iter().map(f64::from).collect(), held_out, ..made(cloud, 0.0) };
    let table_rows = Some(points.held_out.iter().filter(|&&held| !held).count());
    start_with(&Setup { table_rows, ..setup(&forward(), &points) }, &points)
}

#[test]
fn each_class_gives_its_share_of_test_points() {
    let labels: Vec<u8> = (0..130).map(|index| u8::from(index >= 100)).collect();
    let held = hold_out(&labels, 0.2, 1).unwrap();
    assert_eq!([&held[..100], &held[100..]].map(|part| part.iter().filter(|&&held| held).count()), [20, 6]);
    assert_eq!(hold_out(&[0, 1, 1, 0], 0.25, 1).unwrap(), [false; 4]);
}

#[test]
fn test_points_are_never_trained_on() {
    let mut points = shape("moons");
    let weights = |points: &Points| {
        let mut session = start_with(&Setup { steps: Some(200), ..setup(&forward(), points) }, points);
        finish(&mut session);
        session.model().layers()
    };
    let before = weights(&points);
    let tests: Vec<usize> = (0..points.targets.len()).filter(|&position| points.held_out[position]).collect();
    tests.iter().for_each(|&position| points.targets[position] = 1.0 - points.targets[position]);
    assert_eq!(weights(&points), before);
    assert!(start(&forward(), &points).step(StepOn::Point(tests[0])).is_err());
}

#[test]
fn slicing_and_rewinding_change_nothing() {
    let (mut whole, mut sliced) = (start(&forward(), &shape("spiral")), start(&forward(), &shape("spiral")));
    let first = sliced.model().layers();
    whole.advance(500, f64::INFINITY).unwrap();
    (0..100).for_each(|_| sliced.advance(7, f64::INFINITY).unwrap());
    sliced.seek(0).unwrap();
    assert_eq!(sliced.model().layers(), first);
    sliced.seek(40).unwrap();
    let step = sliced.status(ALL).unwrap().step;
    assert!((1..500).contains(&step));
    sliced.advance(500 - step, f64::INFINITY).unwrap();
    assert_eq!(sliced.model().layers(), whole.model().layers());
    assert!(sliced.curve().iter().all(|measure| measure.step <= 500));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn stepping_does_not_change_where_a_run_goes(learner in 0..3_usize, moves in prop::collection::vec(0..4_u8, 1..12)) {
        let sgd = ModelOptions { optimiser: Some(Optimiser::Sgd), ..mlp(&[4]) };
        let options = &[forward(), sgd, options(LearnerKind::Perceptron)][learner];
        let points = shape("spiral");
        let setup = Setup { steps: Some(120), ..setup(options, &points) };
        let (mut plain, mut stepped) = (start_with(&setup, &points), start_with(&setup, &points));
        let training_point = points.held_out.iter().position(|&held| !held).unwrap();
        for kind in moves {
            match kind {
                0 => stepped.advance(5, f64::INFINITY).unwrap(),
                1 => assert!(stepped.step(StepOn::Next).unwrap().is_some()),
                2 => assert!(stepped.step(StepOn::NextMistake).unwrap().is_some()),
                _ => assert!(stepped.step(StepOn::Point(training_point)).unwrap().is_some()),
            }
        }
        prop_assert_eq!(finish(&mut stepped).step, finish(&mut plain).step);
        prop_assert_eq!(stepped.model().layers(), plain.model().layers());
    }
}

#[test]
fn a_step_is_the_rate_times_the_gradient_on_the_picked_point() {
    let deep = ModelOptions { depth: Some(3), weight_decay: Some(1.0), ..forward() };
    for (options, name) in [(forward(), "moons"), (deep, "moons"), (mlp(&[4, 3]), "moons"), (mlp(&[3]), "surface")] {
        let points = shape(name);
        let position = points.held_out.iter().rposition(|&held| !held).unwrap();
        let mut session = start(&options, &points);
        session.advance(3, f64::INFINITY).unwrap();
        let update = session.step(StepOn::Point(position)).unwrap().unwrap();
        assert_eq!(f64::from(update.worked.passes[0].layers[0].inputs[0]), points.values[2 * position]);
        let rate = session.plan().config.rate as f32;
        for (layer, now) in update.worked.layers.iter().zip(session.model().layers()) {
            assert_eq!(layer.after, now);
            for ((before, gradient), after) in layer.before.weight.iter().zip(&layer.gradient.weight).zip(&now.weight) {
                assert!((before - rate * gradient - after).abs() < 1e-4);
            }
        }
    }
}

#[test]
fn the_history_stays_short_and_keeps_its_start() {
    let points = shape("blobs");
    let mut session = start(&forward(), &points);
    for _ in 0..600 {
        session.advance(1, f64::INFINITY).unwrap();
        session.set_points(points.clone()).unwrap();
    }
    let curve = session.curve();
    assert_eq!((curve.len(), curve[0].step, curve[399].step), (400, 0, 600));
}

#[test]
fn the_perceptron_steps_as_on_paper() {
    let mut session = start(&options(LearnerKind::Perceptron), &truth_table("and"));
    // At (−1, −1) the sum is 0, so the output is +1 and the target −1: Δw = 0.1 × (−2) × x.
    let change = session.step(StepOn::Next).unwrap().unwrap().worked.layers.remove(0).change;
    assert_eq!((&change.weight[..], change.bias[0]), (&[0.2, 0.2][..], -0.2));
    assert!(session.step(StepOn::NextMistake).unwrap().is_none());
    assert_eq!(session.status(ALL).unwrap().stop, Some(Stop::Settled));
}

#[test]
fn next_mistake_passes_over_right_points_only() {
    for (learner, classes) in [(LearnerKind::Perceptron, 2), (LearnerKind::Perceptron, 3), (LearnerKind::Mlp, 2)] {
        let points = made(PointOptions { classes: Some(classes), ..PointOptions::new("moons", 1) }, 0.25);
        let mut session = start(&options(learner), &points);
        for _ in 0..20 {
            let before = session.model().layers();
            let update = session.step(StepOn::NextMistake).unwrap().unwrap();
            assert_eq!(update.worked.layers[0].before, before[0]);
            assert_ne!(session.model().layers(), before);
            assert!(classes > 2 || update.before.winner != update.target as usize);
        }
    }
}

#[test]
fn xor_cycles_until_an_extra_input_is_given() {
    let (perceptron, xor) = (options(LearnerKind::Perceptron), truth_table("xor"));
    let mut session = start(&perceptron, &xor);
    assert_eq!(finish(&mut session).stop, Some(Stop::Cycle { steps: 4 }));
    let weights = session.model().layers();
    (0..4).for_each(|_| assert!(session.step(StepOn::Next).unwrap().is_some()));
    assert_eq!(session.model().layers(), weights);
    assert_eq!(session.status(ALL).unwrap().stop, Some(Stop::Cycle { steps: 4 }));
    assert_eq!(judged(session).grade, Grade::Poor);

    let helped = judged(start_with(&Setup { features: vec![Feature::Product], ..setup(&perceptron, &xor) }, &xor));
    assert_eq!((helped.grade, helped.score.value), (Grade::Good, 1.0));
}

#[test]
fn a_verdict_on_other_points_is_not_brought_back() {
    let mut session = start(&options(LearnerKind::Perceptron), &truth_table("and"));
    let settled = finish(&mut session).moment;
    session.set_points(truth_table("xor")).unwrap();
    session.seek(settled).unwrap();
    assert_eq!(session.status(ALL).unwrap().stop, None);
    assert_eq!(session.judge(f64::INFINITY).unwrap(), None);
}

#[test]
fn a_cause_is_named_when_a_control_run_does_better() {
    let verdict = |options, name| judged(start(&options, &shape(name)));
    let good = verdict(forward(), "spiral");
    assert_eq!((good.grade, good.basis, good.controls), (Grade::Good, Basis::Test, 0));

    let linear = ModelOptions { activation: Some(Activation::Linear), ..forward() };
    let threshold = ModelOptions { loss: Some(Loss::Threshold), ..forward() };
    let slow = ModelOptions { rate: Some(1e-5), ..forward() };
    assert!(matches!(cause(&verdict(linear, "xor")), Some(Variation::Activation(_))));
    assert_eq!(cause(&verdict(threshold, "spiral")), Some(Variation::Loss(Loss::Contrast)));
    assert!(matches!(cause(&verdict(slow, "spiral")), Some(Variation::Rate(_))));
    assert!(matches!(cause(&verdict(mlp(&[]), "curve")), Some(Variation::Hidden(_))));
    assert_eq!(cause(&verdict(options(LearnerKind::Perceptron), "circles")), Some(Variation::Backpropagation));
}

#[test]
fn no_cause_is_named_where_the_classes_overlap() {
    let blobs = made(PointOptions { noise: Some(0.5), classes: Some(4), ..PointOptions::new("blobs", 1) }, 0.25);
    let linear = ModelOptions { activation: Some(Activation::Linear), ..forward() };
    for options in [linear, ModelOptions { rate: Some(0.01), ..forward() }] {
        let verdict = judged(start(&options, &blobs));
        assert_eq!((verdict.grade, cause(&verdict)), (Grade::Caution, None));
        assert!(verdict.controls > 0);
    }
}

#[test]
fn weight_decay_is_not_blamed_for_curing_overfitting() {
    let moons = made(PointOptions { count: Some(80), noise: Some(0.35), ..PointOptions::new("moons", 1) }, 0.5);
    let wide = ModelOptions { outputs: Some(128), ..forward() };
    let overfit = judged(start(&wide, &moons));
    assert_eq!(overfit.finding, Finding::Overfit);
    let cured = judged(start(&ModelOptions { weight_decay: Some(1.0), ..wide }, &moons));
    assert!(cured.score.value > overfit.score.value + 0.05);
    assert_eq!(cause(&cured), None);
    assert_ne!(cured.grade, Grade::Poor);
}

#[test]
fn tables_with_no_signal_are_judged_poor() {
    for seed in 1..=5 {
        let small = judged(unrelated_table((0..28).map(|row| row / 2 % 3).collect(), seed));
        assert_eq!((small.basis, small.score.points, small.grade), (Basis::CrossValidation, 28, Grade::Poor));
        assert!(small.score.range[1] - small.score.range[0] > 0.2);

        let lopsided = judged(unrelated_table((0..1000).map(|row| u8::from(row / 2 % 20 == 0)).collect(), seed));
        assert_eq!((lopsided.finding, lopsided.grade), (Finding::LikeGuessing, Grade::Poor));
        assert!(lopsided.score.guessing > 0.94);
    }
}

#[test]
fn a_rare_class_that_is_found_beats_guessing() {
    let mut points = made(PointOptions { count: Some(400), ..PointOptions::new("and", 1) }, 0.25);
    // Most of the second class is moved onto a corner of the first.
    for position in (3..400).step_by(4).skip(20) {
        points.targets[position] = 0.0;
        points.values[2 * position] = -1.0;
    }
    let verdict = judged(start(&forward(), &points));
    assert!(verdict.score.guessing > 0.9);
    assert_eq!(verdict.grade, Grade::Good);
}

#[test]
fn training_points_alone_do_not_make_a_good_verdict() {
    let verdict = judged(start(&forward(), &made(PointOptions::new("moons", 1), 0.0)));
    assert_eq!((verdict.basis, verdict.finding, verdict.grade), (Basis::Training, Finding::Untested, Grade::Caution));
}

#[test]
fn a_diverging_run_ends_on_finite_weights_and_blames_the_rate() {
    let plane = Plane { held: vec![0.0; 2], across: (0, -4.0, 4.0), up: Some((1, -4.0, 4.0)) };
    for learner in [LearnerKind::ForwardForward, LearnerKind::Mlp] {
        let wild = ModelOptions {
            optimiser: Some(Optimiser::Sgd),
            rate: Some(100.0),
            weight_decay: Some(0.03),
            ..options(learner)
        };
        let mut session = start(&wild, &shape("spiral"));
        let status = finish(&mut session);
        assert_eq!(status.stop, Some(Stop::Diverged));
        assert!(status.curve.iter().filter_map(|measure| measure.test_loss).all(f32::is_finite));
        assert!(session.score_map(&plane, 16).unwrap().iter().all(|score| score.is_finite()));
        assert!(session.histograms().unwrap().scores.max.is_finite());
        let verdict = judged(session);
        assert_eq!(verdict.grade, Grade::Poor);
        assert!(matches!(cause(&verdict), Some(Variation::Rate(_))), "{learner:?} {:?}", cause(&verdict));
    }
}

#[test]
fn numbers_are_fitted() {
    let mut line = start(&mlp(&[]), &shape("line"));
    finish(&mut line);
    let fitted = &line.model().layers()[0];
    assert!((fitted.weight[0] - 0.6).abs() < 0.05 && (fitted.bias[0] - 0.2).abs() < 0.05);
    for (options, name) in
        [(mlp(&[]), "line"), (options(LearnerKind::Mlp), "curve"), (options(LearnerKind::Mlp), "surface")]
    {
        let verdict = judged(start(&options, &shape(name)));
        assert_eq!(verdict.grade, Grade::Good, "{name} {:?}", verdict.score);
    }
}

#[test]
fn a_neuron_that_is_off_stays_silent_and_comes_back_as_it_was() {
    for activation in [Activation::Tanh, Activation::Sigmoid] {
        let mut session = start(&ModelOptions { activation: Some(activation), ..mlp(&[4, 4]) }, &shape("moons"));
        let (neuron, before) = (Neuron { layer: 0, neuron: 2 }, session.model().layers());
        session.switch(neuron, false).unwrap();
        session.advance(50, f64::INFINITY).unwrap();
        session.step(StepOn::Next).unwrap();
        assert!(session.inspect(&[0.3, -0.7]).unwrap().passes[0].layers[0].outputs[2].abs() < 1e-5);
        session.switch(neuron, true).unwrap();
        assert_eq!(session.model().layers()[0].weight[4..6], before[0].weight[4..6]);
    }
}

#[test]
fn the_next_step_follows_the_slope_of_the_landscape() {
    let plain = ModelOptions {
        optimiser: Some(Optimiser::Sgd),
        schedule: Some(Schedule::Constant),
        rate: Some(0.001),
        batch_size: Some(120),
        ..mlp(&[])
    };
    let weights = [Some(0), None].map(|input| Weight { layer: 0, neuron: 0, input });
    let mut session = start(&plain, &shape("line"));
    session.set_weights(&[(weights[0], -1.0), (weights[1], -1.5)]).unwrap();
    let landscape = |session: &Session| session.landscape(weights, None, (16, ALL), &[]).unwrap().unwrap();
    let first = landscape(&session);
    assert_eq!((first.here, Some(first.loss)), ([-1.0, -1.5], session.curve()[0].train_loss));
    for axis in 0..2 {
        assert!((first.here[axis] - 0.001 * 120.0 * first.gradient[axis] - first.next[axis]).abs() < 1e-3);
    }
    session.advance(1, f64::INFINITY).unwrap();
    let second = landscape(&session);
    assert_eq!((second.here, &second.paths[0][..2]), (first.next, &[first.here, first.next][..]));
    assert!(second.loss < first.loss);
}

#[test]
fn maps_and_the_saved_model_agree_with_the_inspection() {
    let points = shape("moons");
    let features = vec![Feature::Product, Feature::Squares, Feature::Sines];
    let mut session = start_with(&Setup { features, ..setup(&forward(), &points) }, &points);
    session.advance(50, f64::INFINITY).unwrap();
    let top_right = session.inspect(&[0.5, 0.5]).unwrap();
    assert_eq!(top_right.passes[0].layers[0].inputs, [0.5, 0.5, 0.25, 0.25, 0.25, 1.0, 1.0, 0.0]);

    let plane = Plane { held: vec![0.0; 2], across: (0, -1.0, 1.0), up: Some((1, -1.0, 1.0)) };
    assert_eq!(session.score_map(&plane, 2).unwrap()[2..4], top_right.scores);
    let maps = session
        .node_maps(&plane, 2, &[Node::Neuron { layer: 0, index: 5 }, Node::Lead { index: top_right.winner }], 1)
        .unwrap();
    assert_eq!(
        [maps[1], maps[5]],
        [top_right.passes[1].layers[0].outputs[5], (top_right.scores[0] - top_right.scores[1]).abs()]
    );

    let saved = Model::load(&session.save().unwrap()).unwrap();
    let inputs = saved.encoding().unwrap().encode(&[0.5, 0.5]);
    assert_eq!(saved.goodness(Inputs::Floats(&inputs)).unwrap(), top_right.scores);

    let right = f64::from(session.histograms().unwrap().leads.good.iter().sum::<u32>());
    let score = session.status(ALL).unwrap().train.unwrap();
    assert_eq!((right / 300.0, right), (score.value, f64::from(score.confusion[0][0] + score.confusion[1][1])));
}

#[test]
fn no_points_and_bad_points_do_no_harm() {
    let mut session = start(&forward(), &Points::default());
    assert_eq!(finish(&mut session).stop, Some(Stop::NoPoints));
    assert!(session.step(StepOn::Next).unwrap().is_none() && session.step(StepOn::NextMistake).unwrap().is_none());
    assert!(session.histograms().is_ok() && session.seek(9).is_ok() && session.judge(1.0).unwrap().is_none());
    let bad = |values: &[f64], target| Points { values: values.to_vec(), targets: vec![target], held_out: vec![false] };
    for points in [bad(&[0.0; 2], f64::NAN), bad(&[0.0], 0.0), bad(&[0.0; 4], 0.0), bad(&[0.0; 2], 2.0)] {
        assert!(session.set_points(points).is_err());
    }
}
