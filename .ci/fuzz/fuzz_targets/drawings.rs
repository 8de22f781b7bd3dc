//! A drawings file either is refused, or survives being saved and opened again.
#![no_main]

use goodness::digits::drawings::Drawings;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(drawings) = Drawings::load(file) else { return };
    assert_eq!(Drawings::load(&drawings.save()).unwrap(), drawings);
});
