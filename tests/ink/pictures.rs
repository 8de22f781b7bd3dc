use goodness::data::picture::{MAX_PIXELS, find_digit};
use goodness::data::strokes::{Digit, Stroke, digit_from_strokes};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::digits;
use crate::page::{BLACK, CLEAR, Colour, Page, WHITE};

fn read(page: &Page) -> Option<Digit> {
    let (rgba, width, height) = page.rgba();
    find_digit(&rgba, width, height).unwrap().map(|found| found.digit)
}

/// Each digit must come out of its picture much as it comes off the pad.
fn assert_found(picture: impl Fn(&[Stroke]) -> Page) {
    for (index, strokes) in digits().iter().enumerate() {
        let found = read(&picture(strokes)).unwrap_or_else(|| panic!("digit {index} was not found"));
        let drawn = digit_from_strokes(strokes).unwrap().unwrap();
        let dot = |a: &Digit, b: &Digit| a.iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum::<f64>();
        let cosine = dot(&found, &drawn) / (dot(&found, &found) * dot(&drawn, &drawn)).sqrt();
        assert!(cosine > 0.9, "digit {index} is only {cosine:.2} alike");
    }
}

const MIDDLE: [f64; 3] = [110.0, 60.0, 120.0];

fn page(paper: Colour) -> Page {
    Page::new(320, 240, paper)
}

#[test]
fn any_ink_on_any_paper() {
    for (ink, paper) in [
        (BLACK, WHITE),
        (WHITE, BLACK),
        (BLACK, CLEAR),
        (WHITE, CLEAR),
        ([250.0, 235.0, 40.0, 255.0], WHITE),
        ([215.0, 215.0, 215.0, 255.0], WHITE),
        ([40.0, 60.0, 170.0, 255.0], [250.0, 240.0, 110.0, 255.0]),
        ([220.0, 60.0, 60.0, 255.0], [60.0, 60.0, 220.0, 255.0]),
    ] {
        assert_found(|digit| page(paper).write(digit, MIDDLE, 6.0, ink));
    }
}

#[test]
fn any_pen_width() {
    for pen in [1.0, 16.0] {
        assert_found(|digit| page(WHITE).write(digit, MIDDLE, pen, BLACK));
    }
}

#[test]
fn any_size_and_crop() {
    assert_found(|digit| Page::new(28, 28, WHITE).write(digit, [7.0, 4.0, 19.0], 2.0, BLACK));
    assert_found(|digit| Page::new(78, 106, WHITE).write(digit, [3.0, 3.0, 100.0], 7.0, BLACK));
    assert_found(|digit| Page::new(1600, 1200, WHITE).write(digit, [1200.0, 200.0, 45.0], 3.0, BLACK));
}

#[test]
fn a_shadow_darker_than_the_ink() {
    let pencil = [150.0, 150.0, 150.0, 255.0];
    let light = |x: f64, y: f64| 0.7 + 0.3 * ((x + 0.4 * y - 190.0) / 12.0).tanh();
    assert_found(|digit| page(WHITE).write(digit, MIDDLE, 4.0, pencil).shade(light).noisy());
}

#[test]
fn squared_paper() {
    assert_found(|digit| page(WHITE).write(digit, MIDDLE, 5.0, BLACK).squared(37.0).noisy());
}

#[test]
fn specks_and_a_skipping_pen() {
    let gaps = |x: f64, y: f64, pixel| if (x + 2.0 * y) % 45.0 < 7.0 { WHITE } else { pixel };
    let specks = |x: f64, y: f64, pixel| if (x + 40.0) % 85.0 < 3.0 && (y + 50.0) % 70.0 < 3.0 { BLACK } else { pixel };
    assert_found(|digit| page(WHITE).write(digit, MIDDLE, 5.0, BLACK).paint(gaps).paint(specks));
}

#[test]
fn a_desk_or_a_box_around_the_digit() {
    let outside = |x: f64, y: f64| (x - 150.0 + 0.05 * (y - 120.0)).abs().max((y - 120.0 - 0.05 * (x - 150.0)).abs());
    let wood = |y: f64| [120.0 + 25.0 * (y / 2.0).sin(), 80.0, 45.0, 255.0];
    let written = |digit: &[Stroke]| page(WHITE).write(digit, MIDDLE, 4.0, BLACK);
    assert_found(|digit| written(digit).paint(|x, y, pixel| if outside(x, y) > 100.0 { wood(y) } else { pixel }));
    assert_found(|digit| written(digit).shade(|x, y| if (outside(x, y) - 90.0).abs() < 1.5 { 0.1 } else { 1.0 }));
}

#[test]
fn a_small_note_on_a_dark_desk() {
    for (desk, tilt) in [([45.0, 45.0, 48.0, 255.0], 0.0), ([110.0, 72.0, 40.0, 255.0], 0.15)] {
        let outside =
            |x: f64, y: f64| (x - 150.0 + tilt * (y - 120.0)).abs().max((y - 120.0 - tilt * (x - 150.0)).abs());
        let on_desk = |x, y, pixel| if outside(x, y) > 75.0 { desk } else { pixel };
        assert_found(|digit| page(WHITE).write(digit, MIDDLE, 6.0, BLACK).paint(on_desk));
    }
}

#[test]
fn an_empty_page_has_no_digit() {
    let speck = |x: f64, y: f64| if (x - 150.0).hypot(y - 100.0) < 4.0 { 0.2 } else { 1.0 };
    let vignette = |x: f64, y: f64| 1.0 - (x - 140.0).hypot(y - 100.0) / 500.0;
    let pages = [page(WHITE), page(BLACK), page(CLEAR), Page::new(1, 1, WHITE), page(WHITE).shade(vignette).noisy()];
    for (index, page) in
        pages.into_iter().chain([page(WHITE).squared(37.0).noisy(), page(WHITE).shade(speck)]).enumerate()
    {
        assert!(read(&page).is_none(), "page {index}");
    }
}

#[test]
fn wrong_sizes_are_refused() {
    let refusal = |bytes: &[u8], width, height| find_digit(bytes, width, height).unwrap_err().to_string();
    assert_eq!(refusal(&[0; 15], 2, 2), "pixels must be 16 bytes, four a pixel, but is 15");
    for (width, height) in [(0, 5), (MAX_PIXELS + 1, 1), (usize::MAX, usize::MAX)] {
        assert!(refusal(&[], width, height).starts_with("width x height must be from 1 to 51000000"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_picture_gives_nothing_or_steps_inside_it(
        width in prop_oneof![1..8_usize, 1..90_usize, 500..700_usize],
        height in prop_oneof![1..8_usize, 1..90_usize],
        patches in prop::collection::vec((0.0..1.0, 0.0..1.0, 0.0..0.2, 0.0..0.8, any::<[u8; 4]>()), 0..5),
    ) {
        let colour = |at: usize| {
            let (x, y) = ((at % width) as f64 / width as f64, (at / width) as f64 / height as f64);
            let patch = patches.iter().find(|(left, top, w, h, _)| (*left..left + w).contains(&x) && (*top..top + h).contains(&y));
            patch.map_or([255; 4], |patch| patch.4)
        };
        let rgba: Vec<u8> = (0..width * height).flat_map(colour).collect();
        if let Some(found) = find_digit(&rgba, width, height).unwrap() {
            prop_assert!(found.region.x + found.region.width <= width && found.region.y + found.region.height <= height);
            prop_assert_eq!(found.ink.values.len(), found.shape.width * found.shape.height);
            prop_assert!(found.digit.iter().any(|&ink| ink > 127));
        }
    }
}
