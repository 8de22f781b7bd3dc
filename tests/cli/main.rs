//! The `goodness` command, run as a user would on small made-up data sets.
#![cfg(feature = "cli")]

mod drawings;
mod images;
mod paper_table;
mod reading;
#[cfg(unix)]
mod saving;
mod tables;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

use flate2::write::GzEncoder;
use serde_json::Value;
use tempfile::TempDir;

/// A folder whose `data` holds 90 images of a bar at one of three heights.
fn workplace() -> TempDir {
    let folder = TempDir::new().unwrap();
    let heights: Vec<u8> = (0..90).map(|row| row % 3).collect();
    write_bars(&folder.path().join("data"), &heights, &heights);
    folder
}

/// The test files are the training files again, gzipped and oddly named.
fn write_bars(folder: &Path, heights: &[u8], labels: &[u8]) {
    fs::create_dir_all(folder).unwrap();
    let rows = labels.len() as u32;
    let mut images = [0x0803, rows, 28, 28].map(u32::to_be_bytes).concat();
    for (row, &height) in heights.iter().enumerate() {
        let on_bar = |pixel: usize| pixel / 28 / 9 == usize::from(height);
        images.extend((0..784).map(|pixel| if on_bar(pixel) { 120 + (row * pixel % 131) as u8 } else { 0 }));
    }
    let labels = [&[0x0801, rows].map(u32::to_be_bytes).concat(), labels].concat();
    for (kind, dimensions, bytes) in [("images", 3, images), ("labels", 1, labels)] {
        fs::write(folder.join(format!("train-{kind}-idx{dimensions}-ubyte")), &bytes).unwrap();
        let mut zipped = GzEncoder::new(Vec::new(), flate2::Compression::fast());
        zipped.write_all(&bytes).unwrap();
        fs::write(folder.join(format!("T10K-{kind}.idx{dimensions}-ubyte.gz")), zipped.finish().unwrap()).unwrap();
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_goodness"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

#[track_caller]
fn succeeds(folder: &Path, arguments: &str) -> Value {
    let Output { status, stdout, stderr } = command(folder, arguments).arg("--json").output().unwrap();
    assert!(status.success(), "{arguments}: {}", String::from_utf8_lossy(&stderr));
    serde_json::from_slice(&stdout).unwrap()
}

#[track_caller]
fn fails(folder: &Path, arguments: &str, cause: &str) {
    let output = command(folder, arguments).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && message.contains(cause), "{arguments}: {message}");
    assert!(!message.contains("Ctrl-C saves"), "{arguments} was refused only after training began");
}
