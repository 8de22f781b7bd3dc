//! A model of a user's own symbols brings along the way to prepare a drawing.

use std::fs;

use goodness::data::strokes::Stroke;
use goodness::symbols::{Examples, LabelledDrawing, Outline};
use goodness::{LearnerKind, Model, ModelOptions};

use crate::c::compile_and_run;
use crate::python::{exported, python};
use crate::run;

fn drawings() -> [LabelledDrawing; 3] {
    let level = |y: f64| vec![[0.0, y], [100.0, y + 4.0]];
    let house = vec![[0.0, 40.0], [0.0, 100.0], [80.0, 100.0], [80.0, 40.0], [40.0, 0.0], [0.0, 40.0], [80.0, 40.0]];
    [
        LabelledDrawing::new("equals", vec![level(30.0), level(70.0)]),
        LabelledDrawing::new("divide", vec![level(50.0), vec![[50.0, 10.0]], vec![[50.0, 90.0]]]),
        LabelledDrawing::new("house", vec![house]),
    ]
}

fn model() -> Model {
    let options = ModelOptions::new(LearnerKind::ForwardForward, 784, 3);
    let (mut model, images, fit) = Examples::to_learn(&drawings()).unwrap().plan(&options, true).unwrap();
    model.fit(&images, &fit).unwrap();
    model
}

/// `printed` is a class's name and then 784 pixels. The exports keep corners that the library rounds a little.
#[track_caller]
fn check(printed: &str, LabelledDrawing { label, strokes, .. }: &LabelledDrawing) {
    let words: Vec<&str> = printed.split_whitespace().collect();
    let ours = Outline::new(strokes).unwrap().unwrap().image().map(f64::from);
    let apart: f64 = words[1..].iter().zip(ours).map(|(word, ours)| (word.parse::<f64>().unwrap() - ours).abs()).sum();
    assert_eq!((words[0], words.len()), (label.as_str(), 785));
    assert!(apart < 0.1 * ours.iter().sum::<f64>(), "{label}: {apart} of {}", ours.iter().sum::<f64>());
}

#[test]
fn the_script_reads_strokes_and_pictures_of_symbols() {
    const MAIN: &str = "import json, script
from PIL import Image, ImageDraw
strokes = json.load(open('strokes'))
print(script.answer(script.draw(strokes)), *script.draw(strokes).ravel())
picture = Image.new('L', (400, 300), 240)
for stroke in strokes:
    line = [(60 + 2 * x, 40 + 2 * y) for x, y in stroke]
    ImageDraw.Draw(picture).line(line + [(line[-1][0] + 6, line[-1][1])], 30, 7)
picture.save('symbol.png')";
    let folder = exported(&model());
    for drawing in drawings() {
        fs::write(folder.path().join("strokes"), serde_json::to_string(&drawing.strokes).unwrap()).unwrap();
        check(&run(folder.path(), &python(), &["-c", MAIN]), &drawing);
        assert_eq!(run(folder.path(), &python(), &["script.py", "symbol.png"]).trim(), drawing.label);
    }
}

#[test]
fn the_header_reads_the_points_of_a_pen() {
    const MAIN: &str = r#"#include <stdio.h>
#include "export.h"
int main(void) {
    const float points[] = {POINTS};
    uint8_t image[784];
    digits_draw(points, sizeof points / sizeof *points / 2, image);
    printf("%s", digits_class_name(digits_classify(image)));
    for (int pixel = 0; pixel < 784; pixel++) printf(" %d", image[pixel]);
}
"#;
    let (model, folder) = (model(), tempfile::tempdir().unwrap());
    let spell = |stroke: &Stroke| stroke.iter().map(|[x, y]| format!("{x}, {y}, ")).collect::<String>();
    for drawing in drawings() {
        let points = drawing.strokes.iter().map(spell).collect::<Vec<_>>().join("NAN, NAN, ");
        check(&compile_and_run(folder.path(), &model, &MAIN.replace("POINTS", &points)), &drawing);
    }
}
