#![cfg(not(target_arch = "wasm32"))]

use goodness::points::{Diagnosis, Feature, PointOptions, PointSet, Session, SessionStatus, Stop, hold_out};
use goodness::{Activation, LearnerKind, Loss, ModelOptions, Optimiser};

const ALL: usize = usize::MAX;

fn options(learner: LearnerKind) -> ModelOptions {
    ModelOptions::new(learner, 2, 2)
}

fn forward() -> ModelOptions {
    options(LearnerKind::ForwardForward)
}

fn shape(name: &str) -> PointSet {
    PointSet::generate(&PointOptions::new(name, 1)).unwrap()
}

fn truth_table(name: &str) -> PointSet {
    PointSet::generate(&PointOptions { count: Some(4), noise: Some(0.0), ..PointOptions::new(name, 1) }).unwrap()
}

fn start_with(options: &ModelOptions, points: &PointSet, features: &[Feature]) -> Session {
    let mut session = Session::new(options, features, 4000, || 0.0).unwrap();
    session.set_points(points, &hold_out(&points.labels, 0.25, 1).unwrap()).unwrap();
    session
}

fn start(options: &ModelOptions, points: &PointSet) -> Session {
    start_with(options, points, &[])
}

fn finish(session: &mut Session) -> SessionStatus {
    session.advance(u32::MAX, f64::INFINITY).unwrap();
    session.status(ALL).unwrap()
}

fn diagnosis(options: ModelOptions, name: &str) -> Option<Diagnosis> {
    finish(&mut start(&options, &shape(name))).diagnosis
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
    let held = hold_out(&points.labels, 0.25, 1).unwrap();
    let weights = |points: &PointSet| {
        let mut session = Session::new(&forward(), &[], 200, || 0.0).unwrap();
        session.set_points(points, &held).unwrap();
        finish(&mut session);
        session.model().layers()
    };
    let before = weights(&points);
    points.labels.iter_mut().zip(&held).for_each(|(label, &held)| *label ^= u8::from(held));
    assert_eq!(weights(&points), before);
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
    assert!(sliced.status(ALL).unwrap().curve.iter().all(|measure| measure.step <= 500));
}

#[test]
fn the_history_stays_short_and_keeps_its_start() {
    let points = shape("blobs");
    let mut session = start(&forward(), &points);
    for _ in 0..600 {
        session.advance(1, f64::INFINITY).unwrap();
        session.set_points(&points, &vec![false; points.labels.len()]).unwrap();
    }
    let curve = session.status(ALL).unwrap().curve;
    assert_eq!((curve.len(), curve[0].step, curve[399].step), (400, 0, 600));
}

#[test]
fn the_perceptron_steps_as_on_paper() {
    let mut session = start(&options(LearnerKind::Perceptron), &truth_table("and"));
    // At (−1, −1) the sum is 0, so the output is +1 and the target −1: Δw = 0.1 × (−2) × x.
    let update = session.step().unwrap().unwrap();
    assert_eq!((&update.changes[0].weight[..], update.changes[0].bias[0]), (&[0.2, 0.2][..], -0.2));
    assert!(session.next_mistake().unwrap().is_none());
    assert_eq!(session.status(ALL).unwrap().stop, Some(Stop::Settled));
}

#[test]
fn next_mistake_passes_over_right_points_only() {
    for (learner, classes) in [(LearnerKind::Perceptron, 2), (LearnerKind::Perceptron, 3), (LearnerKind::Mlp, 2)] {
        let points = PointSet::generate(&PointOptions { classes: Some(classes), ..PointOptions::new("moons", 1) });
        let mut session = start(&ModelOptions::new(learner, 2, classes), &points.unwrap());
        for _ in 0..20 {
            let before = session.model().layers();
            let update = session.next_mistake().unwrap().unwrap();
            assert_eq!(update.before.layers, before);
            assert_ne!(update.after.layers, before);
            assert!(classes > 2 || update.before.winner != usize::from(update.label));
        }
    }
}

#[test]
fn xor_cycles_until_an_extra_input_is_given() {
    let perceptron = options(LearnerKind::Perceptron);
    let mut session = start(&perceptron, &truth_table("xor"));
    assert_eq!(finish(&mut session).stop, Some(Stop::Cycle { steps: 4 }));
    let weights = session.model().layers();
    (0..4).for_each(|_| assert!(session.step().unwrap().is_some()));
    assert_eq!(session.model().layers(), weights);
    assert_eq!(session.status(ALL).unwrap().stop, Some(Stop::Cycle { steps: 4 }));

    let helped = finish(&mut start_with(&perceptron, &truth_table("xor"), &[Feature::Product]));
    assert_eq!((helped.stop, helped.train), (Some(Stop::Settled), Some(1.0)));
}

#[test]
fn a_verdict_on_other_points_is_not_brought_back() {
    let mut session = start(&options(LearnerKind::Perceptron), &truth_table("and"));
    let settled = finish(&mut session).moment;
    session.set_points(&truth_table("xor"), &[false; 4]).unwrap();
    session.seek(settled).unwrap();
    assert_eq!(session.status(ALL).unwrap().stop, None);
}

#[test]
fn failures_name_their_cause() {
    let with = |activation| ModelOptions { activation: Some(activation), ..forward() };
    let threshold = |options| ModelOptions { loss: Some(Loss::Threshold), ..options };
    let at = |rate| ModelOptions { rate: Some(rate), ..forward() };
    assert_eq!(diagnosis(forward(), "xor"), None);
    assert_eq!(diagnosis(with(Activation::Linear), "xor"), Some(Diagnosis::Linear));
    assert_eq!(diagnosis(threshold(forward()), "spiral"), Some(Diagnosis::Convex));
    let far = ModelOptions { threshold: Some(100.0), ..threshold(with(Activation::Tanh)) };
    assert!(matches!(diagnosis(far, "spiral"), Some(Diagnosis::OutOfReach { .. })));
    assert!(matches!(diagnosis(at(100.0), "spiral"), Some(Diagnosis::RateTooHigh { growth: 2.0.., .. })));
    assert!(matches!(diagnosis(at(1e-5), "spiral"), Some(Diagnosis::RateTooLow { .. })));
    assert!(matches!(diagnosis(options(LearnerKind::Perceptron), "spiral"), Some(Diagnosis::Restless { .. })));
}

#[test]
fn dead_outputs_are_counted() {
    let relu = ModelOptions { outputs: Some(4), activation: Some(Activation::Relu), ..forward() };
    let mut session = start(&relu, &shape("spiral"));
    let mut layers = session.model().layers();
    layers[0].bias = vec![-1000.0, -1000.0, -1000.0, 50.0];
    session.set_layers(&layers).unwrap();
    assert_eq!(finish(&mut session).diagnosis, Some(Diagnosis::Dead { dead: 3, outputs: 4 }));
}

#[test]
fn a_diverging_run_ends_on_finite_weights() {
    for learner in [LearnerKind::ForwardForward, LearnerKind::Mlp] {
        let wild = ModelOptions { optimiser: Some(Optimiser::Sgd), rate: Some(100.0), ..options(learner) };
        let mut session = start(&wild, &shape("spiral"));
        let status = finish(&mut session);
        assert_eq!(status.stop, Some(Stop::Diverged));
        assert!(status.curve.iter().filter_map(|measure| measure.loss).all(f32::is_finite));
        assert!(session.score_map(4.0, 16).unwrap().iter().all(|score| score.is_finite()));
        assert!(session.histograms().unwrap().scores.max.is_finite());
    }
}

#[test]
fn maps_agree_with_the_microscope() {
    let mut session = start_with(&forward(), &shape("moons"), &[Feature::Sines]);
    session.advance(50, f64::INFINITY).unwrap();
    let top_right = session.inspect([0.5, 0.5]).unwrap();
    assert_eq!(session.score_map(1.0, 2).unwrap()[2..4], top_right.scores);
    assert_eq!(session.output_maps(1.0, 2, 0, 1).unwrap()[32..64], top_right.passes[1].layers[0].outputs);
    let leads = session.histograms().unwrap().leads;
    let right = f64::from(leads.good.iter().sum::<u32>());
    assert_eq!(Some(right / 300.0), session.status(ALL).unwrap().train);
}

#[test]
fn no_points_and_bad_points_do_no_harm() {
    let mut session = start(&forward(), &PointSet::default());
    assert_eq!(finish(&mut session).stop, Some(Stop::NoPoints));
    assert!(session.step().unwrap().is_none() && session.next_mistake().unwrap().is_none());
    assert!(session.histograms().is_ok() && session.seek(9).is_ok());
    let bad = |coordinates: &[f32], label| PointSet { coordinates: coordinates.to_vec(), labels: vec![label] };
    for points in [bad(&[0.0, f32::NAN], 0), bad(&[0.0], 0), bad(&[0.0; 4], 0), bad(&[0.0; 2], 2)] {
        assert!(session.set_points(&points, &[false]).is_err());
    }
}
