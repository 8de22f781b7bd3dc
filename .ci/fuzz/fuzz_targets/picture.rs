//! The search for a digit ends without a panic, whatever the picture.
#![no_main]

use goodness::data::picture::find_digit;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A size, a background, then rectangles of colour: few bytes make pictures that have marks to find.
    let Some((&[width, height, paper @ ..], shapes)) = bytes.split_first_chunk::<6>() else { return };
    let (width, height) = (usize::from(width), usize::from(height));
    let mut pixels = vec![paper; width * height];
    for &[left, top, across, down, colour @ ..] in shapes.as_chunks::<8>().0 {
        for row in pixels.chunks_mut(width.max(1)).skip(top.into()).take(down.into()) {
            row.iter_mut().skip(left.into()).take(across.into()).for_each(|pixel| *pixel = colour);
        }
    }
    let _ = find_digit(pixels.as_flattened(), width, height);
    assert!(find_digit(pixels.as_flattened(), width + 1, height + 1).is_err());
});
