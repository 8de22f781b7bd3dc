//! `goodness table`

use std::fs;

use crate::{fails, succeeds, workplace, write_bars};

#[test]
fn the_table_keeps_its_finished_rows() {
    let folder = workplace();
    let rows = succeeds(folder.path(), "table data --recipe fast --outputs 125");
    assert_eq!((rows[1]["preset"].as_str(), rows[1]["paperError"].as_f64()), (Some("fast-125-jitter"), Some(0.022)));
    fs::remove_file(folder.path().join("paper-table/fast-125.safetensors")).unwrap();
    assert_eq!(succeeds(folder.path(), "table data --recipe fast --outputs 125")[0]["error"], rows[0]["error"]);
    assert!(!folder.path().join("paper-table/fast-125.safetensors").exists());
}

#[test]
fn other_data_never_gets_the_rows_of_the_last() {
    let folder = workplace();
    // Every image is the same, so no model can tell the classes apart.
    write_bars(&folder.path().join("hopeless"), &[0; 90], &[0, 1].repeat(45));
    let table = |data: &str| succeeds(folder.path(), &format!("table {data} --recipe fast --outputs 125"));
    let easy = table("data");
    assert_eq!(easy[0]["error"], 0.0);
    for is_marked in [true, false] {
        if !is_marked {
            fs::remove_file(folder.path().join("paper-table/data-checksums.txt")).unwrap();
        }
        assert!(table("hopeless")[0]["error"].as_f64().unwrap() >= 0.5);
        fails(folder.path(), "table hopeless --out paper-table", "rows for other data");
        assert_eq!(
            table("data")[0]["seconds"].as_f64().map(|s| s as f32),
            easy[0]["seconds"].as_f64().map(|s| s as f32)
        );
    }
}
