use goodness::data::strokes::{
    Digit, Drawing, MAX_POINTS, Pen, Stroke, digit_from_strokes, read_file, training_images,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seven() -> Vec<Stroke> {
    vec![vec![[0.0, 0.0], [60.0, 0.0], [20.0, 100.0]], vec![[25.0, 50.0], [55.0, 50.0]]]
}

fn draw(strokes: &[Stroke]) -> Digit {
    digit_from_strokes(strokes).unwrap().unwrap()
}

fn lit(digit: &Digit) -> impl Iterator<Item = (usize, usize)> {
    (0..784).filter(|&index| digit[index] > 127).map(|index| (index % 28, index / 28))
}

fn seven_with(stroke: Stroke) -> Vec<Stroke> {
    [seven(), vec![stroke]].concat()
}

#[test]
fn a_digit_is_twenty_pixels_high_and_centred_by_mass() {
    let digit = draw(&seven());
    let rows: Vec<_> = lit(&digit).map(|(_, y)| y).collect();
    assert!((19..=20).contains(&(rows[rows.len() - 1] - rows[0] + 1)));
    let mass: f64 = digit.iter().map(|&ink| f64::from(ink)).sum();
    for position in [|index| index % 28, |index| index / 28] as [fn(usize) -> usize; 2] {
        let centre = (0..784).map(|index| position(index) as f64 * f64::from(digit[index])).sum::<f64>() / mass;
        assert!((centre - 14.0).abs() < 0.15, "{centre}");
    }
}

#[test]
fn taps_alone_are_blank() {
    for strokes in [vec![], vec![vec![]], vec![vec![[3.0, 4.0]]], vec![vec![[3.0, 4.0]; 5], vec![[90.0, 9.0]]]] {
        assert_eq!(digit_from_strokes(&strokes), Ok(None));
    }
}

#[test]
fn taps_and_far_slips_change_nothing_but_a_short_bar_counts() {
    for stray in [vec![[400.0, 300.0]], vec![[10.0, 70.0], [11.0, 71.0]], vec![[150.0, 150.0], [165.0, 160.0]], vec![]]
    {
        assert_eq!(draw(&seven_with(stray)), draw(&seven()));
    }
    assert_ne!(draw(&seven_with(vec![[0.0, 3.0], [0.0, 18.0]])), draw(&seven()));
}

#[test]
fn extreme_slant_and_width_are_eased() {
    let width = |strokes: &[Stroke]| {
        let columns: Vec<_> = lit(&draw(strokes)).map(|(x, _)| x).collect();
        columns.iter().max().unwrap() - columns.iter().min().unwrap() + 1
    };
    assert!(width(&[vec![[80.0, 0.0], [0.0, 100.0]]]) <= 11);
    assert!(width(&[vec![[0.0, 0.0], [0.0, 100.0]]]) <= 3);
    let frame = |w: f64| [vec![[0.0, 0.0], [w, 0.0], [w, 100.0], [0.0, 100.0], [0.0, 0.0]]];
    for (extreme, ordinary) in [(180.0, 100.0), (40.0, 55.0)] {
        assert!(draw(&frame(extreme)).iter().zip(draw(&frame(ordinary))).all(|(a, b)| a.abs_diff(b) <= 1));
    }
}

#[test]
fn a_frame_switches_fitting_and_centring_off() {
    let digit = Pen { frame: Some(280.0), ..Pen::default() }.draw(&seven()).unwrap().unwrap();
    assert!(lit(&digit).count() > 10);
    assert!(lit(&digit).all(|(x, y)| x < 8 && y < 12));
}

#[test]
fn bad_strokes_are_named() {
    let error = digit_from_strokes(&seven_with(vec![[1.0, 1.0], [f64::NAN, 2.0]])).unwrap_err();
    assert_eq!(error.to_string(), "strokes[2][1] must be two finite numbers, but is [NaN, 2]");
    let error = digit_from_strokes(&[vec![[0.0, 0.0]; MAX_POINTS + 1]]).unwrap_err();
    assert!(error.to_string().contains("at most 100000 points"));
}

const LINE: &str = r#"{"label": 7, "writer": "a", "strokes": [[[0, 0], [6, 0], [2, 10.5]]]}"#;

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = read_file(format!("{LINE}\n{LINE}").as_bytes()).unwrap();
    let strokes = vec![vec![[0.0, 0.0], [6.0, 0.0], [2.0, 10.5]]];
    assert_eq!(clean, vec![Drawing { label: 7, writer: "a".into(), strokes }; 2]);
    assert_eq!(read_file(format!("\u{feff}{LINE}\r\n \r\n{LINE}\r\n\r\n").as_bytes()).unwrap(), clean);
}

#[test]
fn a_question_mark_labels_what_is_no_digit() {
    let drawings = read_file(LINE.replace("7,", r#""?","#).as_bytes()).unwrap();
    assert_eq!(training_images(&drawings, 2, 1).unwrap().1, [goodness::NO_CLASS; 2]);
}

#[test]
fn a_bad_file_names_the_line_and_the_cause() {
    for (line, cause) in [
        (&LINE[..40], "line 3: EOF"),
        (r#"{"label": 12, "strokes": []}"#, r#"line 3: label must be from 0 to 9, or "?" for no digit, but is 12"#),
        (r#"{"label": 1}"#, "line 3: missing field `strokes`"),
        ("7", "expected an object with a label and strokes"),
    ] {
        let error = read_file(format!("{LINE}\n\n{line}").as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(read_file(b"\n").unwrap_err().to_string().contains("no drawings"));
    assert!(read_file(b"\x89PNG").unwrap_err().to_string().contains("not UTF-8"));
}

#[test]
fn training_images_start_plain_then_vary_and_skip_blanks() {
    let drawings = [seven(), vec![]].map(|strokes| Drawing { label: 7, writer: String::new(), strokes });
    let (images, labels) = training_images(&drawings, 3, 1).unwrap();
    assert_eq!(labels, [7; 3]);
    assert_eq!(images[..784], draw(&seven()));
    assert_ne!(images[784..1568], images[1568..]);
    assert_eq!(training_images(&drawings, 3, 1).unwrap().0, images);
}

#[test]
fn drawings_of_any_size_are_varied_alike() {
    let varied = |scale: f64| {
        let strokes = seven()
            .iter()
            .map(|stroke| stroke.iter().map(|point| point.map(|value| value * scale)).collect())
            .collect();
        training_images(&[Drawing { label: 7, writer: String::new(), strokes }], 4, 1).unwrap()
    };
    assert_eq!(varied(2f64.powi(900)), varied(1.0));
    assert_eq!(varied(2f64.powi(-900)), varied(1.0));
}

#[test]
fn a_line_that_barely_reaches_the_image_can_be_read() {
    let model = goodness::Model::new(&goodness::ModelOptions::new(goodness::LearnerKind::Perceptron, 784, 10)).unwrap();
    for step in 0..100 {
        let y = -1.24 - 0.0002 * f64::from(step);
        let image = Pen { width: 2.5, frame: Some(28.0) }.draw(&[vec![[0.0, y], [28.0, y]]]).unwrap().unwrap();
        assert_eq!(model.goodness(goodness::Inputs::Bytes(&image)).unwrap().len(), 10, "{y}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn place_and_size_do_not_matter(power in -200..200, dx in -1e6..1e6, dy in -1e6..1e6) {
        let scale = 10f64.powi(power);
        let moved = |stroke: Stroke| stroke.iter().map(|[x, y]| [(x + dx) * scale, (y + dy) * scale]).collect();
        let digit = draw(&seven().into_iter().map(moved).collect::<Vec<_>>());
        prop_assert!(digit.iter().zip(draw(&seven())).all(|(a, b)| a.abs_diff(b) <= 1));
    }

    #[test]
    fn any_finite_strokes_give_ink_or_nothing(strokes: Vec<Vec<[f64; 2]>>) {
        if let Ok(Some(digit)) = digit_from_strokes(&strokes) {
            prop_assert!(lit(&digit).count() > 10);
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_drawable(at in 0..LINE.len(), byte: u8, keep in 0..2 * LINE.len()) {
        let mut bytes = LINE.as_bytes().to_vec();
        bytes[at] = byte;
        bytes.truncate(keep);
        for drawing in read_file(&bytes).unwrap_or_default() {
            prop_assert!(drawing.label < 10 && digit_from_strokes(&drawing.strokes).is_ok());
        }
    }
}
