//! Recognisers for a user's own symbols, and experiments on their data.

use goodness::data::experiment::Experiment;
use goodness::data::strokes::Stroke;
use goodness::symbols::{Examples, LabelledDrawing, Outline, classify, read_file, recognise};
use goodness::{LearnerKind, Model, ModelOptions, random};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;

/// Pairs that a digit's preparation would confuse.
const SYMBOLS: [(&str, &[&[[f64; 2]]]); 6] = [
    ("/", &[&[[2.0, 10.0], [8.0, 0.0]]]),
    ("|", &[&[[5.0, 0.0], [5.0, 10.0]]]),
    ("-", &[&[[0.0, 5.0], [10.0, 5.0]]]),
    ("=", &[&[[0.0, 3.0], [10.0, 3.0]], &[[0.0, 7.0], [10.0, 7.0]]]),
    ("i", &[&[[5.0, 4.0], [5.0, 10.0]], &[[5.0, 0.0]]]),
    ("÷", &[&[[0.0, 5.0], [10.0, 5.0]], &[[5.0, 1.0]], &[[5.0, 9.0]]]),
];

fn by_hand(strokes: &[&[[f64; 2]]], hand: u64) -> Vec<Stroke> {
    let mut random = random::stream(1, "hand", hand);
    let mut shaky = |point: &[f64; 2]| point.map(|value| (value + random.random_range(-0.5..0.5)) * (1 + hand) as f64);
    strokes.iter().map(|stroke| stroke.iter().map(&mut shaky).collect()).collect()
}

fn drawings() -> Vec<LabelledDrawing> {
    (0..5).flat_map(|hand| SYMBOLS.map(|(name, strokes)| LabelledDrawing::new(name, by_hand(strokes, hand)))).collect()
}

fn trained(drawings: &[LabelledDrawing]) -> goodness::Result<Model> {
    let options = ModelOptions::new(LearnerKind::ForwardForward, 784, 2);
    let (mut model, images, fit) = Examples::to_learn(drawings)?.plan(&options, true)?;
    model.fit(&images, &fit)?;
    Ok(model)
}

#[test]
fn slants_and_dots_stay_apart_and_other_marks_are_refused() {
    let model = Model::load(&trained(&drawings()).unwrap().save().unwrap()).unwrap();
    let image = |strokes: &[Stroke]| Outline::new(strokes).unwrap().unwrap().image();
    for hand in 10..20 {
        for (label, (name, strokes)) in SYMBOLS.into_iter().enumerate() {
            assert_eq!(classify(&model, &by_hand(strokes, hand)).unwrap(), Some(name));
            assert_eq!(recognise(&model, &image(&by_hand(strokes, hand))).unwrap(), Some(label));
        }
    }
    let square = by_hand(&[&[[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0], [0.0, 0.0]]], 0);
    assert_eq!(recognise(&model, &image(&square)).unwrap(), None);
    assert_eq!(classify(&model, &[vec![]]).unwrap(), None);
}

/// Learns five of each shape, and returns the answers to `asked`, as five other hands draw each.
fn answers(shapes: &[(&str, &[&[[f64; 2]]])], asked: &[&[&[[f64; 2]]]]) -> String {
    let drawn = |hand| shapes.iter().map(move |(name, strokes)| LabelledDrawing::new(name, by_hand(strokes, hand)));
    let model = trained(&(0..5).flat_map(drawn).collect::<Vec<_>>()).unwrap();
    let answer = |strokes, hand| {
        let label = recognise(&model, &Outline::new(&by_hand(strokes, hand)).unwrap().unwrap().image()).unwrap();
        label.map_or("?", |label| shapes[label].0)
    };
    asked.iter().flat_map(|&strokes| (10..15).map(move |hand| answer(strokes, hand))).collect()
}

#[test]
fn a_drawing_may_face_either_way_unless_that_makes_it_another_class() {
    let b: &[&[[f64; 2]]] = &[&[[0.0, 0.0], [0.0, 10.0], [6.0, 10.0], [6.0, 5.0], [0.0, 5.0]]];
    let d: &[&[[f64; 2]]] = &[&[[6.0, 0.0], [6.0, 10.0], [0.0, 10.0], [0.0, 5.0], [6.0, 5.0]]];
    assert_eq!(answers(&[("b", b), SYMBOLS[3]], &[b, d]), "bbbbbbbbbb");
    assert_eq!(answers(&[("b", b), ("d", d), SYMBOLS[3]], &[b, d]), "bbbbbddddd");
}

#[test]
fn shading_leaves_the_details_inside_an_outline() {
    let head: &[[f64; 2]] = &[[0.0, 0.0], [20.0, 0.0], [20.0, 20.0], [0.0, 20.0], [0.0, 0.0]];
    let happy: &[&[[f64; 2]]] = &[head, &[[6.0, 6.0]], &[[14.0, 6.0]], &[[5.0, 12.0], [10.0, 16.0], [15.0, 12.0]]];
    let sad: &[&[[f64; 2]]] = &[head, &[[6.0, 6.0]], &[[14.0, 6.0]], &[[5.0, 16.0], [10.0, 12.0], [15.0, 16.0]]];
    assert_eq!(answers(&[("h", happy), ("s", sad), ("o", &[head])], &[happy, sad, &[head]]), "hhhhhsssssooooo");
}

#[test]
fn test_drawings_are_never_learnt() {
    let mut all = drawings();
    all.iter_mut().skip(6).for_each(|drawing| drawing.test = true);
    assert_eq!(Examples::to_learn(&all).unwrap().images().unwrap().rows(), 6);
    assert_eq!(Examples::to_test(&all).unwrap().images().unwrap().rows(), 24);
    all.iter_mut().skip(1).for_each(|drawing| drawing.test = true);
    assert!(trained(&all).unwrap_err().to_string().contains("at least 2, but is 1"));
}

#[test]
fn a_file_takes_any_names_and_is_refused_by_line_and_cause() {
    let line = |label: &str| format!("{{\"label\": {label}, \"strokes\": [[[0, 0], [1, 1]]]}}\r\n");
    let read = read_file([line("\" ᚠ \""), line("7")].concat().as_bytes()).unwrap();
    assert_eq!(Examples::to_learn(&read).unwrap().names(), ["ᚠ", "7"]);
    let many: String = (0..65).map(|label| line(&label.to_string())).collect();
    for (file, cause) in [
        ([line("1"), line("null")].concat(), "line 2: a name must be text or a number"),
        (line("\"\""), "line 1: The length of the label"),
        (line("1")[..20].into(), "line 1: EOF"),
        (many, "at most 64"),
    ] {
        let refusal = read_file(file.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn an_experiment_keeps_and_mislabels_exactly_what_it_says() {
    let labels: Vec<u8> = (0..300).map(|row| (row % 3) as u8).collect();
    let experiment = Experiment { per_class: 12, short_class: Some(1), wrong_labels: 0.2 };
    let (rows, given) = experiment.choose(&labels, 3).unwrap();
    assert_eq!([0, 1, 2].map(|class| rows.iter().filter(|&&row| labels[row] == class).count()), [12, 1, 12]);
    assert_eq!(rows.iter().zip(&given).filter(|&(&row, &label)| labels[row] != label).count(), 5);
    let (fewer, _) = Experiment { per_class: 3, ..experiment }.choose(&labels, 3).unwrap();
    assert!(fewer.iter().all(|row| rows.contains(row)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_finite_strokes_leave_ink(
        strokes in prop::collection::vec(prop::collection::vec([(-9.0..9.0).boxed(), prop::num::f64::NORMAL.boxed()], 1..9), 1..5),
    ) {
        let outline = Outline::new(&strokes).unwrap().unwrap();
        for image in [outline.image(), outline.warped(&mut random::stream(1, "test", 0))] {
            prop_assert!(image.iter().any(|&ink| ink > 100));
        }
    }
}
