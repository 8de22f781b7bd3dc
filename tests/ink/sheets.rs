//! Drawings of any kind, found on a sheet and traced to strokes.

use goodness::data::picture::find_drawings;
use goodness::data::strokes::Stroke;
use goodness::symbols::Outline;

use crate::page::{BLACK, CLEAR, Page, WHITE};

/// Marks that the digit reader would rub out or cut apart, and a house with a window.
fn symbols() -> [Vec<Stroke>; 5] {
    let dot = |x: f64, y: f64| vec![[x, y], [x + 0.01, y]];
    let level = |y: f64| vec![[0.0, y], [1.0, y]];
    let walls = vec![[0.0, 0.4], [0.0, 1.0], [1.0, 1.0], [1.0, 0.4], [0.5, 0.0], [0.0, 0.4], [1.0, 0.4]];
    [
        vec![level(0.5)],
        vec![level(0.3), level(0.7)],
        vec![level(0.5), dot(0.5, 0.1), dot(0.5, 0.9)],
        vec![vec![[0.5, 0.35], [0.5, 1.0]], dot(0.5, 0.0)],
        vec![walls, vec![[0.3, 0.6], [0.7, 0.6], [0.7, 0.8], [0.3, 0.8], [0.3, 0.6]]],
    ]
}

/// The place in `symbols` of the one whose image is nearest.
fn nearest(strokes: &[Stroke]) -> usize {
    let image = |strokes: &[Stroke]| Outline::new(strokes).unwrap().unwrap().image();
    let distance = |other: &[Stroke]| -> u32 {
        image(strokes).iter().zip(image(other)).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..5).min_by_key(|&place| distance(&symbols()[place])).unwrap()
}

fn read(page: &Page, is_one: bool) -> Vec<Vec<usize>> {
    let (rgba, width, height) = page.rgba();
    let rows = find_drawings(&rgba, width, height, is_one).unwrap();
    rows.iter().map(|row| row.iter().map(|strokes| nearest(strokes)).collect()).collect()
}

#[test]
fn a_sheet_gives_its_rows_with_their_dots_and_bars() {
    for (is_squared, tilt) in [(false, 0.0), (true, 0.06)] {
        let mut page = Page::new(700, 760, WHITE);
        if is_squared {
            page = page.squared(31.0);
        }
        for (row, strokes) in symbols().iter().enumerate() {
            for left in [60.0, 220.0, 380.0, 540.0] {
                page = page.write(strokes, [left, 40.0 + 135.0 * row as f64 + tilt * left, 70.0], 5.0, BLACK);
            }
        }
        let rows: Vec<Vec<usize>> = (0..5).map(|row| vec![row; 4]).collect();
        assert_eq!(read(&page.shade(|x, _| 1.0 - x / 2000.0).noisy(), false), rows, "squared: {is_squared}");
    }
}

#[test]
fn a_file_of_one_drawing_gives_it_in_any_ink() {
    for (place, strokes) in symbols().iter().enumerate() {
        for (paper, ink) in [(WHITE, BLACK), (BLACK, WHITE), (CLEAR, BLACK)] {
            let page = Page::new(200, 200, paper).write(strokes, [25.0, 25.0, 150.0], 9.0, ink);
            assert_eq!(read(&page, false), [[place]], "{paper:?}");
        }
    }
}

#[test]
fn marks_far_apart_are_one_drawing_only_on_request_and_blank_paper_has_none() {
    let blank = || Page::new(400, 300, WHITE).shade(|x, _| 1.0 - x / 1000.0).noisy();
    let bar = &symbols()[0];
    let page = blank().write(bar, [30.0, 100.0, 70.0], 5.0, BLACK).write(bar, [280.0, 100.0, 70.0], 5.0, BLACK);
    assert_eq!(read(&page, false), [[0, 0]]);
    assert_eq!(read(&page, true), [[0]]);
    for empty in [blank(), blank().squared(25.0), Page::new(1, 1, BLACK)] {
        let (rgba, width, height) = empty.rgba();
        for is_one in [false, true] {
            assert_eq!(find_drawings(&rgba, width, height, is_one).unwrap().concat().concat(), Vec::<Stroke>::new());
        }
    }
}
