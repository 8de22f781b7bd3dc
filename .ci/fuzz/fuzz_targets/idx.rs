//! A pair of IDX files either is refused, or gives exactly the values that it holds.
#![no_main]

use goodness::Dataset;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The first byte says where the label file ends and the image file begins.
    let Some((&cut, files)) = bytes.split_first() else { return };
    let Some((labels, images)) = files.split_at_checked(cut.into()) else { return };
    let Ok(dataset) = Dataset::from_idx(images.to_vec(), labels.to_vec()) else { return };
    assert_eq!(dataset.labels(), &labels[8..]);
    assert_eq!(dataset.rows() * dataset.width(), images.len() - 16);
});
