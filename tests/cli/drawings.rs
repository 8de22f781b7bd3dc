//! `train` on a stroke file whose labels are names.

use std::fs;

use serde_json::json;

use crate::{fails, succeeds, workplace};

#[test]
fn named_drawings_are_learnt_and_only_test_drawings_are_scored() {
    let folder = workplace();
    let line =
        |label, end: [u8; 2], test| json!({ "label": label, "test": test, "strokes": [[[0, 0], end]] }).to_string();
    // The last test drawing has the wrong label.
    let lines =
        [line("flat", [9, 0], false), line("ᛁ", [0, 9], false), line("ᛁ", [1, 20], true), line("ᛁ", [20, 1], true)];
    fs::write(folder.path().join("project"), lines.join("\n")).unwrap();
    let trained = succeeds(folder.path(), "train project --epochs 1");
    assert_eq!((&trained["classNames"], &trained["error"]), (&json!(["flat", "ᛁ"]), &json!(0.5)));
    let read = succeeds(folder.path(), "predict project --model model.safetensors");
    assert_eq!((&read[2]["text"], &read[3]["text"]), (&json!("ᛁ"), &json!("flat")));
    assert_eq!(succeeds(folder.path(), "eval --strokes project --model model.safetensors")["error"], 0.25);

    let upright = |x, y| image::Luma([if (28..33).contains(&x) && (10..50).contains(&y) { 0_u8 } else { 255 }]);
    image::GrayImage::from_fn(60, 60, upright).save(folder.path().join("rune.png")).unwrap();
    assert_eq!(succeeds(folder.path(), "predict rune.png --model model.safetensors")[0]["text"], "ᛁ");

    fs::write(folder.path().join("cut"), &lines.join("\n")[..70]).unwrap();
    fails(folder.path(), "train cut", "line 2");
}
