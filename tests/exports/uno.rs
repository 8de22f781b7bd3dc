//! The C header on a simulated Arduino Uno: an ATmega328P, with 32 KB of flash and 2 KB of RAM.

use std::fs;
use std::process::Command;

use goodness::LearnerKind::{ForwardForward, Mlp, Perceptron};
use goodness::export::{c_header, footprint};
use goodness::{Activation, Model, ModelOptions};
use tempfile::TempDir;

use crate::{attempt, check_answers, hidden, on_edges, run, trained};

/// As the Arduino IDE compiles a sketch, and strictly.
const COMPILE: &str = "-mmcu=atmega328p -Os -std=gnu++11 -Wall -Wextra -Werror uno.cpp -o uno.elf -lm";
/// What Arduino's own code and `Serial` would add to uno.cpp.
const SKETCH_FLASH: usize = 1200;
const SKETCH_RAM: usize = 200;

/// Only a developer's own machine may lack the tools.
fn has_tools() -> bool {
    let found = ["avr-g++", "simavr"].iter().all(|tool| Command::new(tool).arg("--help").output().is_ok());
    assert!(found || std::env::var("CI").is_err(), "install gcc-avr, avr-libc and simavr");
    found
}

fn sketch(model: &Model) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("digits.h"), c_header(model, "").unwrap()).unwrap();
    fs::write(folder.path().join("uno.cpp"), include_str!("uno.cpp")).unwrap();
    folder
}

fn is_said_to_fit(options: &ModelOptions) -> bool {
    let uno = footprint(&Model::new(options).unwrap()).boards[0];
    assert_eq!(uno.name, "Arduino Uno R3");
    uno.fits
}

/// The widest network of a kind that is said to fit.
fn widest(kind: impl Fn(usize) -> ModelOptions) -> ModelOptions {
    (1..).map(kind).take_while(is_said_to_fit).last().unwrap()
}

fn forward(outputs: usize) -> ModelOptions {
    ModelOptions { outputs: Some(outputs), ..ModelOptions::new(ForwardForward, 784, 10) }
}

#[test]
fn the_perceptron_and_32_forward_forward_neurons_are_said_to_fit() {
    assert!(is_said_to_fit(&ModelOptions::new(Perceptron, 784, 10)) && is_said_to_fit(&forward(32)));
    assert!(!is_said_to_fit(&forward(40)));
}

#[test]
fn whatever_is_said_to_fit_an_uno_runs_on_one() {
    if !has_tools() {
        return eprintln!("skipped: no avr-g++ or simavr");
    }
    for options in [
        ModelOptions::new(Perceptron, 784, 10),
        widest(forward),
        widest(|outputs| on_edges(forward(outputs))),
        widest(|outputs| ModelOptions { depth: Some(2), activation: Some(Activation::Tanh), ..forward(outputs) }),
        widest(|width| hidden(&[12, width], ModelOptions::new(Mlp, 784, 10))),
    ] {
        let model = trained(&options);
        let (folder, footprint) = (sketch(&model), footprint(&model));
        let folder = folder.path();
        run(folder, "avr-g++", &COMPILE.split(' ').collect::<Vec<_>>());
        run(folder, "avr-objcopy", &["-O", "binary", "uno.elf", "uno.bin"]);
        let flash = fs::metadata(folder.join("uno.bin")).unwrap().len() as usize + SKETCH_FLASH;

        let output = attempt(folder, "timeout", &["60", "simavr", "-m", "atmega328p", "-f", "16000000", "uno.elf"]);
        let serial = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let number = |word: &str| f32::from_bits(u32::from_str_radix(&word[..8], 16).unwrap());
        let mut numbers: Vec<f32> = serial.split('<').skip(1).map(number).collect();
        let ram = numbers.pop().expect(&serial) as usize + SKETCH_RAM;
        let line = |numbers: &[f32]| numbers.iter().map(f32::to_string).collect::<Vec<_>>().join(" ") + "\n";
        check_answers(&model, &numbers.chunks(11).map(line).collect::<String>(), 3, 0.02);
        assert!(flash <= footprint.flash && ram <= footprint.ram, "{flash} and {ram} against {footprint:?}");
    }
}

#[test]
fn a_model_that_is_too_large_says_so_when_it_is_compiled() {
    if has_tools() {
        let folder = sketch(&Model::new(&forward(64)).unwrap());
        let output = attempt(folder.path(), "avr-g++", &COMPILE.split(' ').collect::<Vec<_>>());
        assert!(String::from_utf8_lossy(&output.stderr).contains("too large for an 8-bit Arduino"));
    }
}
