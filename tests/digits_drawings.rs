//! The drawings file.
#![cfg(not(target_arch = "wasm32"))]

use goodness::digits::drawings::{Drawing, Drawings, MAX_DRAWINGS};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const VERSION_1: &[u8] = include_bytes!("fixtures/class-v1.drawings");

fn collection(drawings: &[(u8, u8)]) -> Drawings {
    Drawings::new(drawings.iter().map(|&(label, ink)| Drawing { label, image: [ink; 784] }).collect()).unwrap()
}

fn refusal(file: &[u8]) -> String {
    Drawings::load(file).unwrap_err().to_string()
}

fn patched(at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = VERSION_1.to_vec();
    file[at..at + bytes.len()].copy_from_slice(bytes);
    file
}

#[test]
fn version_1_opens() {
    let drawings = Drawings::load(VERSION_1).unwrap();
    let [one, seven] = drawings.all() else { panic!("expected two drawings") };
    assert_eq!((one.label, one.image[14 * 28 + 14], one.image[0], seven.label), (1, 255, 0, 7));
}

#[test]
fn bad_files_are_refused_by_cause() {
    assert!(refusal(b"").contains("other kind of file"));
    assert!(refusal(b"\x89PNG\r\n\x1a\n and so on").contains("other kind of file"));
    assert!(refusal(&patched(8, &[2])).contains("format version 2"));
    assert!(refusal(&patched(12, &[255; 4])).contains("from 0 to 20000"));
    assert!(refusal(&patched(12, &[1])).contains("too long"));
    assert!(refusal(&patched(16, &[10])).contains("label"));
    assert!((8..VERSION_1.len()).all(|length| refusal(&VERSION_1[..length]).contains("cut short")));
}

#[test]
fn a_merge_keeps_the_order_and_the_first_label() {
    let merged = collection(&[(1, 10), (2, 20)]).merged(collection(&[(9, 20), (3, 30)])).unwrap();
    assert_eq!(merged, collection(&[(1, 10), (2, 20), (3, 30)]));
    assert_eq!(merged.without(&collection(&[(9, 20)])), collection(&[(1, 10), (3, 30)]));
}

#[test]
fn a_full_collection_takes_repeats_but_nothing_new() {
    let drawing = |n: usize| Drawing { label: 0, image: std::array::from_fn(|pixel| (n >> (8 * (pixel % 2))) as u8) };
    let full = Drawings::new((0..MAX_DRAWINGS).map(drawing).collect()).unwrap();
    assert!(full.clone().merged(Drawings::new(vec![drawing(5)]).unwrap()).is_ok());
    assert!(full.merged(Drawings::new(vec![drawing(MAX_DRAWINGS)]).unwrap()).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn files_round_trip_and_merging_twice_adds_nothing(
        ours in prop::collection::vec((0..10u8, 0..20u8), 0..12),
        theirs in prop::collection::vec((0..10u8, 0..20u8), 0..12),
    ) {
        let merged = collection(&ours).merged(collection(&theirs)).unwrap();
        prop_assert_eq!(&Drawings::load(&merged.save()).unwrap(), &merged);
        prop_assert_eq!(&merged.clone().merged(collection(&theirs)).unwrap(), &merged);
    }

    #[test]
    fn a_damaged_file_is_refused_or_read_as_it_stands(at in 0..24usize, bytes in prop::collection::vec(any::<u8>(), 1..4)) {
        let file = patched(at, &bytes);
        if let Ok(drawings) = Drawings::load(&file) {
            prop_assert_eq!(drawings.save(), file);
        }
    }
}
