//! A model file or checkpoint either is refused, or works and can be saved again.
#![no_main]

use goodness::{Inputs, Model, Run};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    // The header's length is set to match, or hardly any change to the header would get past the first check.
    let mut mended = file.to_vec();
    if let Some(end) = file.iter().rposition(|&byte| byte == b'}').filter(|&end| end > 8) {
        let padding = file[end + 1..].iter().take_while(|&&byte| byte == b' ').count();
        mended[..8].copy_from_slice(&((end + 1 + padding - 8) as u64).to_le_bytes());
    }
    for file in [file, &mended] {
        let _ = Run::resume(file);
        let Ok(mut model) = Model::load(file) else { continue };
        let saved = model.save().unwrap();
        assert_eq!(Model::load(&saved).unwrap().config(), model.config());
        let row = vec![255; model.config().inputs];
        if let Ok(scores) = model.goodness(Inputs::Bytes(&row)) {
            assert_eq!(scores.len(), model.config().classes);
        }
        let _ = model.train_step(Inputs::Bytes(&row), &[1]);
    }
});
