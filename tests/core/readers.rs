//! Whatever the bytes, a reader gives the right value or a message, and never panics.

use goodness::{Dataset, Inputs, Model, Run};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn idx(sizes: &[u32], values: &[u8]) -> Vec<u8> {
    let header = [0, 0, 8, sizes.len() as u8].into_iter().chain(sizes.iter().flat_map(|size| size.to_be_bytes()));
    header.chain(values.iter().copied()).collect()
}

fn damaged(mut file: Vec<u8>, changes: &[(Index, u8)]) -> Vec<u8> {
    changes.iter().for_each(|(place, byte)| *place.get_mut(&mut file) = *byte);
    file
}

#[test]
fn bad_idx_files_are_refused_with_their_cause() {
    let (images, labels) = (idx(&[2, 1, 2], &[1, 2, 3, 4]), idx(&[2], &[0, 1]));
    for (images, labels, cause) in [
        (b"<html>".to_vec(), labels.clone(), "IDX header"),
        (labels.clone(), images.clone(), "1 dimensions, not 3"),
        (images[..9].to_vec(), labels.clone(), "header is cut short"),
        (images[..19].to_vec(), labels.clone(), "cut short, with 3 values"),
        ([&images[..], &[0]].concat(), labels.clone(), "too long"),
        ([&[0, 0, 0x0D], &images[3..]].concat(), labels.clone(), "not unsigned bytes"),
        (idx(&[u32::MAX; 3], &[]), labels.clone(), "limit of 1 GiB"),
        (idx(&[0, 28, 28], &[]), idx(&[0], &[]), "empty"),
        (images.clone(), idx(&[3], &[0, 1, 2]), "2 images but 3 labels"),
    ] {
        let message = Dataset::from_idx(images, labels).unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?} does not say {cause:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn idx_files_read_back_whole_or_not_at_all(count in 1..6_u32, height in 1..6_u32, width in 1..6_u32, bytes in vec(any::<u8>(), 125), cut: Index) {
        let (pixels, labels) = (&bytes[..(count * height * width) as usize], &bytes[..count as usize]);
        let file = idx(&[count, height, width], pixels);
        prop_assert!(Dataset::from_idx(file[..cut.index(file.len())].to_vec(), idx(&[count], labels)).is_err());
        let dataset = Dataset::from_idx(file, idx(&[count], labels)).unwrap();
        prop_assert!(matches!(dataset.inputs(), Inputs::Bytes(found) if found == pixels));
        prop_assert_eq!((dataset.labels(), dataset.width()), (labels, (height * width) as usize));
    }

    #[test]
    fn a_damaged_idx_file_that_opens_is_consistent(changes in vec(any::<(Index, u8)>(), 1..4)) {
        if let Ok(dataset) = Dataset::from_idx(damaged(idx(&[2, 2, 3], &[9; 12]), &changes), idx(&[2], &[0, 1])) {
            prop_assert_eq!((dataset.rows(), dataset.width()), (2, 6));
        }
    }

    #[test]
    fn a_damaged_model_file_that_opens_has_finite_weights(changes in vec(any::<(Index, u8)>(), 1..3), cut: Index) {
        let file = include_bytes!("../fixtures/v1-checkpoint.safetensors");
        prop_assert!(Model::load(&file[..cut.index(file.len())]).is_err());
        let file = damaged(file.to_vec(), &changes);
        for model in [Model::load(&file), Run::resume(&file).map(|(model, ..)| model)].into_iter().flatten() {
            prop_assert!(model.layers().iter().flat_map(|layer| &layer.weight).all(|weight| weight.is_finite()));
        }
    }
}
