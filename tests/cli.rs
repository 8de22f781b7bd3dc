//! The `goodness` command, run as a user would on a small made-up data set.
#![cfg(feature = "cli")]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

use flate2::write::GzEncoder;
use serde_json::Value;
use tempfile::TempDir;

/// A folder whose `data` holds images of a bar at one of three heights. The test files are gzipped, and oddly named.
fn workplace() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    let labels: Vec<u8> = (0..90).map(|row| row % 3).collect();
    let image = |(row, &label): (usize, &u8)| {
        (0..784)
            .map(move |pixel| if pixel / 28 / 9 == usize::from(label) { 120 + ((row * pixel) % 131) as u8 } else { 0 })
    };
    let images = [0x0803_u32, 90, 28, 28]
        .map(u32::to_be_bytes)
        .concat()
        .into_iter()
        .chain(labels.iter().enumerate().flat_map(image));
    let files = [("images", 3, images.collect()), ("labels", 1, [&[0, 0, 8, 1, 0, 0, 0, 90], &labels[..]].concat())];
    for (kind, dimensions, bytes) in files {
        fs::write(folder.path().join(format!("data/train-{kind}-idx{dimensions}-ubyte")), &bytes).unwrap();
        let mut zipped = GzEncoder::new(Vec::new(), flate2::Compression::fast());
        zipped.write_all(&bytes).unwrap();
        fs::write(folder.path().join(format!("data/T10K-{kind}.idx{dimensions}-ubyte.gz")), zipped.finish().unwrap())
            .unwrap();
    }
    folder
}

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_goodness"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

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
}

#[test]
fn trains_and_evaluates_every_learner_without_overwriting() {
    let folder = workplace();
    for (options, file) in [
        ("--preset quick --epochs 20", "model.safetensors"),
        ("--learner mlp --f16", "model-2.safetensors"),
        ("--learner perceptron --validation 30", "model-3.safetensors"),
        ("--depth 2 --outputs 20 --input-offset -0.1", "model-4.safetensors"),
        ("--from model.safetensors --rate 0.000001 --epochs 1", "model-5.safetensors"),
    ] {
        let trained = succeeds(folder.path(), &format!("train data {options}"));
        assert_eq!((trained["error"].as_f64(), trained["file"].as_str()), (Some(0.0), Some(file)), "{options}");
        let scored = succeeds(folder.path(), &format!("eval data --model {file}"));
        assert_eq!(scored["confusion"], serde_json::json!([[30, 0, 0], [0, 30, 0], [0, 0, 30]]));
        assert_eq!(scored["settings"], trained["settings"]);
    }
}

#[test]
fn the_weights_do_not_depend_on_the_number_of_threads() {
    let folder = workplace();
    let [one, three] = [1, 3].map(|threads| {
        succeeds(
            folder.path(),
            &format!("train data --outputs 300 --epochs 3 --batch-size 7 --augment warp --threads {threads} --out out"),
        );
        fs::read(folder.path().join("out")).unwrap()
    });
    assert!(one == three);
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_and_the_resumed_run_ends_as_an_unbroken_one() {
    use std::io::{BufRead, BufReader};

    let folder = workplace();
    let train =
        "train data --recipe paper --outputs 200 --epochs 2000 --eval-every 50 --augment jitter --threads 1 --out";
    let mut child =
        command(folder.path(), &format!("{train} broken")).stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(messages.next().unwrap().unwrap().contains("Ctrl-C saves"));
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    assert!(messages.next().unwrap().unwrap().contains("--resume"));
    assert_eq!(child.wait().unwrap().code(), Some(130));

    succeeds(folder.path(), "eval data --model broken.checkpoint.safetensors");
    fails(folder.path(), &format!("{train} broken"), "unfinished run");
    fails(folder.path(), &format!("{train} broken --resume --seed 9"), "options differ");
    fails(folder.path(), &format!("{train} broken --resume --validation 9"), "other data");
    succeeds(folder.path(), &format!("{train} broken --resume"));
    succeeds(folder.path(), &format!("{train} unbroken"));
    assert!(fs::read(folder.path().join("broken")).unwrap() == fs::read(folder.path().join("unbroken")).unwrap());
    assert!(!folder.path().join("broken.checkpoint.safetensors").exists());
}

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
fn mistakes_are_named() {
    let folder = workplace();
    fails(folder.path(), "train nowhere", "cannot open the folder nowhere");
    fails(folder.path(), "train .", "has no train-images-idx3-ubyte");
    fails(folder.path(), "train data --preset slow", "no preset named slow");
    fails(folder.path(), "train data --outputs 0", "outputs must be from 1");
    fails(folder.path(), "train data --activation step", "leaky-relu");
    fails(folder.path(), "train data --validation 90", "from 1 to 89");
    fails(folder.path(), "train data --out nowhere/model", "cannot write");
    fails(folder.path(), "train data --resume", "model.checkpoint.safetensors");
    fails(folder.path(), "eval data --model data/train-labels-idx1-ubyte", "not a safetensors file");

    let zipped = folder.path().join("data/T10K-images.idx3-ubyte.gz");
    fs::write(&zipped, &fs::read(&zipped).unwrap()[..100]).unwrap();
    fails(folder.path(), "train data", "cut short");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
