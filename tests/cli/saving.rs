//! No run is lost, and none destroys anything.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::{command, fails, names_in, succeeds, workplace};

/// Long enough to be caught while it trains.
const LONG: &str = "train data --recipe paper --outputs 200 --epochs 1000 --eval-every 50 --augment jitter --threads 1";

/// A run that is held still in the middle of its training.
struct Held(Child);

impl Held {
    fn start(folder: &Path, arguments: &str) -> Self {
        let mut child = command(folder, arguments).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut first = String::new();
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut first).unwrap();
        assert!(first.contains("Ctrl-C saves"), "{first}");
        let held = Self(child);
        held.signal("STOP");
        held
    }

    fn signal(&self, name: &str) {
        assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status().unwrap().success());
    }

    /// Lets it go on, and gives its exit status and last words.
    fn finish(mut self) -> (Option<i32>, String) {
        self.signal("CONT");
        let mut message = String::new();
        self.0.stderr.take().unwrap().read_to_string(&mut message).unwrap();
        (self.0.wait().unwrap().code(), message)
    }

    fn interrupt(self) -> (Option<i32>, String) {
        self.signal("INT");
        self.finish()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn ctrl_c_saves_and_the_resumed_run_ends_as_an_unbroken_one() {
    let folder = workplace();
    let (status, message) = Held::start(folder.path(), &format!("{LONG} --out broken")).interrupt();
    assert!(status == Some(130) && message.contains("--resume"), "{message}");

    succeeds(folder.path(), "eval data --model broken.checkpoint.safetensors");
    fails(folder.path(), &format!("{LONG} --out broken"), "unfinished run");
    fails(folder.path(), &format!("{LONG} --out broken --resume --seed 9"), "options differ");
    fails(folder.path(), &format!("{LONG} --out broken --resume --validation 9"), "other data");
    fails(folder.path(), "train data --out broken.checkpoint.safetensors", "kept for unfinished runs");
    succeeds(folder.path(), &format!("{LONG} --out broken --resume"));
    succeeds(folder.path(), &format!("{LONG} --out unbroken"));
    assert!(fs::read(folder.path().join("broken")).unwrap() == fs::read(folder.path().join("unbroken")).unwrap());
    assert_eq!(names_in(folder.path()), ["broken", "data", "unbroken"]);
}

#[test]
fn runs_in_one_folder_keep_their_own_files_and_each_resumes_its_own() {
    let folder = workplace();
    let [first, second] = [1, 2].map(|seed| Held::start(folder.path(), &format!("{LONG} --seed {seed}")));
    assert_eq!(succeeds(folder.path(), "train data --epochs 1")["file"], "model-3.safetensors");
    fails(folder.path(), "train data --out model.safetensors", "another run");
    fails(folder.path(), "train data --out model-2", "another run");
    assert_eq!([first.interrupt().0, second.interrupt().0], [Some(130); 2]);

    fails(folder.path(), "train data --resume", "more than one");
    for (seed, file) in [(2, "model-2.safetensors"), (1, "model.safetensors")] {
        assert_eq!(succeeds(folder.path(), &format!("{LONG} --seed {seed} --resume --stop-at 100"))["file"], file);
    }
    assert_eq!(names_in(folder.path()), ["data", "model-2.safetensors", "model-3.safetensors", "model.safetensors"]);
}

#[test]
fn a_killed_run_does_not_keep_its_name() {
    let folder = workplace();
    drop(Held::start(folder.path(), LONG));
    succeeds(folder.path(), "train data --epochs 1 --outputs 8");
    succeeds(folder.path(), "eval data --model model.safetensors");
    assert_eq!(names_in(folder.path()), ["data", "model.safetensors"]);
}

#[test]
fn out_replaces_only_a_model_or_an_empty_file() {
    let folder = workplace();
    fs::write(folder.path().join("notes.safetensors"), "my notes").unwrap();
    for out in ["data/train-labels-idx1-ubyte", "data/T10K-images.idx3-ubyte.gz", "notes.safetensors"] {
        let before = fs::read(folder.path().join(out)).unwrap();
        fails(folder.path(), &format!("train data --out {out}"), "is not a model file");
        assert!(fs::read(folder.path().join(out)).unwrap() == before);
    }
    for out in ["missing/", "missing/.", "missing/..", "missing/model", "data", "data/", &"long".repeat(70)] {
        fails(folder.path(), &format!("train data --out {out}"), "cannot write");
    }
    fs::write(folder.path().join("empty"), "").unwrap();
    succeeds(folder.path(), "train data --epochs 1 --out empty");
    succeeds(folder.path(), "train data --epochs 1 --from empty --out empty");
    assert_eq!(names_in(folder.path()), ["data", "empty", "notes.safetensors"]);
}

#[test]
fn a_lack_of_room_is_found_before_training() {
    let folder = workplace();
    // With a limit on a file's size, writing fails just as it does on a full disk.
    let script = "trap '' XFSZ; ulimit -f 16; exec \"$0\" train data";
    let mut shell = Command::new("sh");
    let output =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_goodness")]).current_dir(folder.path()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.starts_with("goodness: cannot write model.safetensors"), "{message}");
    assert_eq!(names_in(folder.path()), ["data"]);
}

#[test]
fn a_run_whose_folder_goes_away_is_saved_elsewhere() {
    for end in [Held::finish, Held::interrupt] {
        let folder = workplace();
        fs::create_dir(folder.path().join("stick")).unwrap();
        let held = Held::start(folder.path(), &format!("{LONG} --out stick/model"));
        fs::remove_dir_all(folder.path().join("stick")).unwrap();
        let (status, message) = end(held);
        let rescued = &names_in(folder.path())[1];
        assert!(status == Some(1) && message.contains(rescued), "{message}");
        succeeds(folder.path(), &format!("eval data --model {rescued}"));
    }
}

#[test]
fn a_closed_pipe_stops_nothing() {
    let folder = workplace();
    for (arguments, status) in [("presets", 0), ("train data --epochs 1", 0), ("train nowhere", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = command(folder.path(), arguments).stdout(writer.try_clone().unwrap()).stderr(writer).status();
        assert_eq!(ended.unwrap().code(), Some(status), "{arguments}");
    }
    succeeds(folder.path(), "eval data --model model.safetensors");
}
