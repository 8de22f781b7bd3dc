//! Runs the exported code. Needs a C compiler (`CC`, or `cc`) and a Python with NumPy (`PYTHON`, or `python3`).
#![cfg(not(target_arch = "wasm32"))]

mod digits;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use goodness::digits::export::{c_header, numpy_script};
use goodness::{Inputs, Model};

/// Each part of this would end a string or a comment, or be taken for a part of the template.
const NAME: &str = "a\"\"\"'b */ \\\nprint(1) ??/ @layers@ DIVISOR 七7";

const PYTHON_MAIN: &str = "import sys, numpy, digits
for image in numpy.fromfile('images', numpy.uint8).reshape(-1, 784):
    print(digits.classify(image), *digits.scores(image))
open('name', 'wb').write(digits.NAME.encode())";

const C_MAIN: &str = r#"#include <stdio.h>
#include "digits.h"
int main(void) {
    uint8_t image[784];
    float scores[10];
    FILE *images = fopen("images", "rb");
    while (fread(image, sizeof image, 1, images)) {
        digits_scores(image, scores);
        printf("%d", digits_classify(image));
        for (int digit = 0; digit < 10; digit++) printf(" %g", scores[digit]);
        puts("");
    }
    return fputs(DIGITS_NAME, fopen("name", "wb")) < 0;
}
"#;

fn run(folder: &Path, program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).current_dir(folder).output();
    let output = output.unwrap_or_else(|error| panic!("cannot start {program}: {error}"));
    assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// `answer` prints a digit and ten scores for each image. Scores may be off by `tolerance` times the largest.
fn compare(tolerance: f32, answer: impl Fn(&Model, &Path) -> String) {
    let images: Vec<u8> = (0..30).flat_map(|row| digits::bar(row % 10, false, 3000 + u64::from(row))).collect();
    for model in digits::every_kind() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("images"), &images).unwrap();
        let printed = answer(&model, folder.path());
        assert_eq!(printed.lines().count(), 30);
        for (line, image) in printed.lines().zip(images.chunks(784)) {
            let numbers: Vec<f32> = line.split(' ').map(|number| number.parse().unwrap()).collect();
            let scores = model.goodness(Inputs::Bytes(image)).unwrap();
            let allowed = tolerance * scores.iter().fold(0f32, |most, score| most.max(score.abs()));
            let close = numbers[1..].iter().zip(&scores).filter(|(theirs, ours)| (*theirs - *ours).abs() <= allowed);
            assert_eq!(close.count(), 10, "{line} against {scores:?} for {:?}", model.config());
            assert_eq!(numbers[0] as u8, model.classify(Inputs::Bytes(image)).unwrap()[0], "{:?}", model.config());
        }
        assert_eq!(fs::read_to_string(folder.path().join("name")).unwrap(), NAME);
    }
}

#[test]
fn the_numpy_script_gives_the_same_answers() {
    let python = env::var("PYTHON").unwrap_or("python3".into());
    compare(1e-4, |model, folder| {
        fs::write(folder.join("digits.py"), numpy_script(model, NAME).unwrap()).unwrap();
        let printed = run(folder, &python, &["-c", PYTHON_MAIN]);
        fs::write(folder.join("first"), &fs::read(folder.join("images")).unwrap()[..784]).unwrap();
        assert_eq!(run(folder, &python, &["digits.py", "first"]).trim(), &printed[..1]);
        printed
    });
}

#[test]
fn the_c_header_gives_the_same_answers() {
    let compiler = env::var("CC").unwrap_or("cc".into());
    compare(0.02, |model, folder| {
        fs::write(folder.join("digits.h"), c_header(model, NAME).unwrap()).unwrap();
        fs::write(folder.join("main.c"), C_MAIN).unwrap();
        run(
            folder,
            &compiler,
            &["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "main.c", "-o", "main", "-lm"],
        );
        run(folder, folder.join("main").to_str().unwrap(), &[])
    });
}
