use std::sync::LazyLock;

use goodness::data::strokes::{Stroke, digit_from_strokes};
use goodness::reading::{MAX_STROKES, Reading, Source, read_picture, read_strokes};
use goodness::{LearnerKind, Model, ModelOptions};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::digits;
use crate::page::{BLACK, Page, WHITE};

static READY_MADE: LazyLock<Model> =
    LazyLock::new(|| Model::load(include_bytes!("../../models/digits.safetensors")).unwrap());

/// A character one unit high and about 0.7 wide.
fn glyph(character: char) -> Vec<Stroke> {
    let [zero, one, four, five] = digits();
    match character {
        '0' => zero,
        '1' => one,
        '4' => four,
        '5' => five,
        '7' => vec![vec![[0.0, 0.0], [0.65, 0.0], [0.25, 1.0]], vec![[0.2, 0.5], [0.7, 0.5]]],
        'X' => vec![vec![[0.0, 0.0], [0.7, 1.0]], vec![[0.7, 0.0], [0.0, 1.0]]],
        'H' => vec![vec![[0.0, 0.0], [0.0, 1.0]], vec![[0.7, 0.0], [0.7, 1.0]], vec![[0.0, 0.5], [0.7, 0.5]]],
        'V' => vec![vec![[0.0, 0.0], [0.35, 1.0]], vec![[0.35, 1.0], [0.7, 0.0]]],
        'M' => vec![vec![[0.0, 1.0], [0.05, 0.0], [0.4, 0.7], [0.75, 0.0], [0.8, 1.0]]],
        'm' => vec![
            vec![[0.0, 1.0], [0.0, 0.2], [0.25, 0.0], [0.5, 0.2], [0.5, 1.0]],
            vec![[0.5, 0.2], [0.75, 0.0], [0.95, 0.05], [1.05, 0.25], [1.05, 1.0]],
        ],
        _ => Vec::new(),
    }
}

/// Each character of a text, and where it stands, with `pitch` from one to the next.
fn placed(text: &str, pitch: f64) -> impl Iterator<Item = (char, [f64; 2])> {
    text.lines().zip(0..).flat_map(move |(line, row)| {
        line.chars()
            .zip(0..)
            .map(move |(character, column)| (character, [pitch * f64::from(column), 1.6 * f64::from(row)]))
    })
}

fn moved(strokes: Vec<Stroke>, to: impl Fn([f64; 2]) -> [f64; 2]) -> Vec<Stroke> {
    strokes.into_iter().map(|stroke| stroke.into_iter().map(&to).collect()).collect()
}

fn drawn(text: &str, pitch: f64) -> Vec<Stroke> {
    placed(text, pitch)
        .flat_map(|(character, [left, top])| moved(glyph(character), |[x, y]| [x + left, y + top]))
        .collect()
}

fn text_of(strokes: &[Stroke]) -> String {
    read_strokes(&READY_MADE, strokes).unwrap().text()
}

#[test]
fn numbers_and_lines_are_read_in_order_however_they_were_drawn() {
    for text in ["4", "5", "7", "10", "11", "45 70", "1057", "47\n501"] {
        let mut strokes = drawn(text, 0.95);
        assert_eq!(text_of(&strokes), text);
        strokes.reverse();
        assert_eq!(text_of(&strokes), text);
    }
}

#[test]
fn a_one_with_a_short_flag_is_no_seven() {
    for drop in [0.04, 0.08, 0.15] {
        assert_eq!(text_of(&[vec![[0.0, drop], [0.2, 0.0], [0.2, 1.0]]]), "1", "{drop}");
    }
}

#[test]
fn letters_and_scribbles_are_no_digits() {
    for letter in ["X", "H", "V", "M", "m"] {
        assert_eq!(text_of(&drawn(letter, 1.0)), "?", "{letter}");
    }
    assert_eq!(text_of(&drawn("4X5", 1.0)), "4?5");
    let scribble = (0..40).map(f64::from).map(|step| [(2.4 * step).sin(), (1.3 * step).cos()]);
    assert_eq!(text_of(&[scribble.collect()]), "?");
}

#[test]
fn a_model_that_has_not_learnt_theta_takes_every_mark_for_a_digit() {
    let model = Model::new(&ModelOptions::new(LearnerKind::Mlp, 784, 10)).unwrap();
    let reading = read_strokes(&model, &drawn("M M", 1.0)).unwrap();
    assert_eq!(reading.marks.iter().filter(|mark| mark.digit.is_some()).count(), 2);
}

#[test]
fn touching_digits_come_apart() {
    assert_eq!(text_of(&drawn("00", 0.65)), "00");
    assert_eq!(text_of(&drawn("70", 0.68)), "70");
    assert_eq!(read(&written("40\n00\n50", 0.66, WHITE)).text(), "40\n00\n50");
}

#[test]
fn a_mark_has_its_own_box_strokes_and_image() {
    let reading = read_strokes(&READY_MADE, &drawn("17", 1.0)).unwrap();
    let seven = &reading.marks[1];
    assert!(seven.bounds.iter().zip([1.0, 0.0, 0.7, 1.0]).all(|(found, true_value)| (found - true_value).abs() < 1e-9));
    assert!(matches!(&seven.source, Source::Strokes(strokes) if strokes.len() == 2));
    let alone = digit_from_strokes(&glyph('7')).unwrap().unwrap();
    assert!(seven.image.iter().zip(alone).all(|(a, b)| a.abs_diff(b) <= 1));
}

#[test]
fn taps_and_slips_are_not_read() {
    assert_eq!(text_of(&[]), "");
    assert_eq!(text_of(&[vec![], vec![[1.0, 1.0]; 3]]), "");
    let strays = vec![vec![[3.0, 3.0]], vec![[2.5, 0.2], [2.55, 0.35]]];
    assert_eq!(text_of(&[drawn("40", 1.0), strays].concat()), "40");
}

#[test]
fn what_cannot_be_read_is_named() {
    let refusal = |model: &Model, strokes: &[Stroke]| read_strokes(model, strokes).unwrap_err().to_string();
    assert!(refusal(&READY_MADE, &vec![vec![]; MAX_STROKES + 1]).contains("strokes must be from 0 to 1000"));
    assert!(refusal(&READY_MADE, &[vec![[f64::NAN, 0.0]]]).contains("strokes[0][0]"));
    let xor = Model::new(&ModelOptions::new(LearnerKind::ForwardForward, 2, 2)).unwrap();
    assert!(refusal(&xor, &[]).contains("model that reads digits"));
}

const PAGE: &str = "1045 770\n5501 404\n7140 515";

fn written_on(page: Page, text: &str, pitch: f64, tilt: f64, ink: [f64; 4]) -> Page {
    placed(text, pitch).fold(page, |page, (character, [x, y])| {
        let strokes = moved(glyph(character), |[x, y]| [x - tilt * y, y + tilt * x]);
        page.write(&strokes, [110.0 + 40.0 * (x - tilt * y), 110.0 + 40.0 * (y + tilt * x), 40.0], 3.0, ink)
    })
}

fn written(text: &str, pitch: f64, paper: [f64; 4]) -> Page {
    written_on(Page::new(560, 420, paper), text, pitch, 0.0, if paper == WHITE { BLACK } else { WHITE })
}

fn read(page: &Page) -> Reading {
    let (rgba, width, height) = page.rgba();
    read_picture(&READY_MADE, &rgba, width, height).unwrap()
}

#[test]
fn a_page_on_any_paper() {
    let shadow = |x: f64, y: f64| 0.7 + 0.3 * ((x + 0.4 * y - 330.0) / 12.0).tanh();
    let desk = |x: f64, y: f64, pixel| {
        let is_paper = (x - 270.0 + 0.1 * (y - 210.0)).abs() < 210.0 && (y - 210.0 - 0.1 * (x - 270.0)).abs() < 150.0;
        if is_paper { pixel } else { [110.0 + 25.0 * (y / 2.0).sin(), 70.0, 40.0, 255.0] }
    };
    for (name, page) in [
        ("plain", written(PAGE, 1.05, WHITE)),
        ("blackboard", written(PAGE, 1.05, BLACK)),
        ("squared", written(PAGE, 1.05, WHITE).squared(31.0).noisy()),
        ("shadowed", written(PAGE, 1.05, WHITE).shade(shadow).noisy()),
        ("on a desk", written(PAGE, 1.05, WHITE).paint(desk)),
        ("tilted", written_on(Page::new(560, 420, WHITE), PAGE, 1.05, 0.25, BLACK)),
    ] {
        assert_eq!(read(&page).text(), PAGE, "{name}");
    }
}

#[test]
fn a_picture_of_one_mark_or_of_none() {
    assert_eq!(read(&written("5", 1.0, WHITE)).text(), "5");
    assert_eq!(read(&written("X", 1.0, WHITE)).text(), "?");
    assert_eq!(read(&written("", 1.0, WHITE).squared(31.0).noisy()).text(), "");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..Default::default() })]

    #[test]
    fn place_and_size_do_not_change_the_text(power in -200..200, dx in -1e6..1e6, dy in -1e6..1e6) {
        let scale = 10f64.powi(power);
        prop_assert_eq!(text_of(&moved(drawn("457", 1.0), |[x, y]| [(x + dx) * scale, (y + dy) * scale])), "457");
    }

    #[test]
    fn any_finite_strokes_are_read(strokes in prop::collection::vec(prop::collection::vec(any::<[f64; 2]>(), 0..6), 0..8)) {
        prop_assert!(text_of(&strokes).chars().all(|character| "0123456789? \n".contains(character)));
    }

    #[test]
    fn any_picture_gives_marks_inside_it(
        width in prop_oneof![1..8_usize, 1..200_usize],
        height in prop_oneof![1..8_usize, 1..200_usize],
        bars in prop::collection::vec((0.0..1.0, 0.0..1.0, 0.0..0.08, 0.0..0.4, any::<u8>()), 0..12),
    ) {
        let grey = |at: usize| {
            let (x, y) = ((at % width) as f64 / width as f64, (at / width) as f64 / height as f64);
            let bar = bars.iter().find(|(left, top, w, h, _)| (*left..left + w).contains(&x) && (*top..top + h).contains(&y));
            bar.map_or(255, |bar| bar.4)
        };
        let rgba: Vec<u8> = (0..width * height).flat_map(|at| [grey(at), grey(at), grey(at), 255]).collect();
        for mark in read_picture(&READY_MADE, &rgba, width, height).unwrap().marks {
            let [x, y, across, down] = mark.bounds;
            prop_assert!(x >= 0.0 && y >= 0.0 && x + across < width as f64 + 1e-6 && y + down < height as f64 + 1e-6);
        }
    }
}
