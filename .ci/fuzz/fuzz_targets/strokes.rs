//! A stroke file either is refused, or every drawing in it can be drawn.
#![no_main]

use goodness::data::strokes::{digit_from_strokes, read_file, training_images};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(drawings) = read_file(file) else { return };
    for drawing in &drawings {
        digit_from_strokes(&drawing.strokes).unwrap();
    }
    let (images, labels) = training_images(&drawings, 2, 1).unwrap();
    assert_eq!(images.len(), labels.len() * 784);
});
