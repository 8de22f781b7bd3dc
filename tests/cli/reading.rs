//! `predict` and `eval` on pen strokes and pictures.

use std::fs;

use goodness::Model;
use goodness::reading::read_picture;
use image::{DynamicImage, Rgb, RgbImage};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{fails, succeeds};

const READY_MADE: &[u8] = include_bytes!("../../models/digits.safetensors");

fn with_model() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("model"), READY_MADE).unwrap();
    folder
}

fn seven(left: u32) -> Vec<[u32; 2]> {
    vec![[left, 60], [left + 70, 60], [left + 25, 180]]
}

fn one(left: u32) -> Vec<[u32; 2]> {
    vec![[left, 60], [left, 180]]
}

fn texts(readings: &Value) -> Vec<&str> {
    readings.as_array().unwrap().iter().map(|reading| reading["text"].as_str().unwrap()).collect()
}

#[test]
fn strokes_are_read_as_on_the_pad() {
    let folder = with_model();
    let write = |drawings: &[Value]| {
        fs::write(folder.path().join("strokes"), drawings.iter().map(|one| format!("{one}\n")).collect::<String>())
            .unwrap()
    };
    write(&[json!({ "strokes": [seven(110), one(70)] }), json!({ "strokes": [] }), json!({ "strokes": [seven(0)] })]);
    assert_eq!(texts(&succeeds(folder.path(), "predict strokes --model model")), ["17", "", "7"]);

    let drawings = [(json!(7), vec![seven(0)]), (json!(7), vec![seven(110), one(70)]), (json!("?"), vec![seven(0)])];
    write(&drawings.map(|(label, strokes)| json!({ "label": label, "strokes": strokes })));
    let scored = succeeds(folder.path(), "eval --strokes strokes --model model");
    assert_eq!(
        (&scored["rows"], &scored["error"], &scored["confusion"][7][7]),
        (&json!(3), &json!(2.0 / 3.0), &json!(1))
    );
}

#[test]
fn pictures_are_read_as_the_library_reads_them() {
    let folder = with_model();
    let mut picture = RgbImage::from_pixel(320, 240, Rgb([250; 3]));
    for line in [one(90), seven(130)].iter().flat_map(|stroke| stroke.windows(2)) {
        for step in 0..=200 {
            let [x, y] = [0, 1].map(|axis| (line[0][axis] * (200 - step) + line[1][axis] * step) / 200);
            (0..36).for_each(|dot| picture.put_pixel(x + dot % 6, y + dot / 6, Rgb([20; 3])));
        }
    }
    for name in ["a.png", "a.jpg", "a.bmp"] {
        picture.save(folder.path().join(name)).unwrap();
    }
    // A phone stores the picture sideways, with a note that says which way is up.
    let mut jpeg = std::io::Cursor::new(Vec::new());
    image::imageops::rotate270(&picture).write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    let exif = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    fs::write(folder.path().join("phone"), [&jpeg.get_ref()[..2], exif, &jpeg.get_ref()[2..]].concat()).unwrap();

    let read = succeeds(folder.path(), "predict a.png a.jpg a.bmp phone --model model");
    assert_eq!(texts(&read), ["17"; 4]);
    let rgba = DynamicImage::from(picture).into_rgba8();
    let library = read_picture(&Model::load(READY_MADE).unwrap(), &rgba, 320, 240).unwrap();
    assert!((read[0]["marks"][1]["bounds"][0].as_f64().unwrap() - library.marks[1].bounds[0]).abs() < 1e-9);
    fails(folder.path(), "predict model --model model", "not a PNG, JPEG or BMP");
}
