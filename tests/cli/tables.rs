//! `train`, `eval` and `predict` on tables.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::{command, fails, names_in, succeeds, workplace};

/// Sorted by class. The kind follows the weight, the price follows the weight and the colour, and luck follows nothing.
fn survey() -> TempDir {
    let folder = workplace();
    let mut text = String::from("id;weight;colour;noise;luck;price;kind\n");
    for row in 0..120_usize {
        let (weight, colour, chance) = (3000 + 10 * row + 500 * (row / 40), row % 2, row * row * row * 7919 % 10_007);
        let kind = ["=SUM(A1)", "\"big, \"\"ish\"\"\"", "énorme"][row / 40];
        let (price, luck) = (weight / 10 + 100 * colour, ["good", "bad"][chance / 7 % 2]);
        text += &format!("{row};{weight},5;{};{};{luck};{price};{kind}\n", ["red", "blue"][colour], row * 61 % 97);
    }
    fs::write(folder.path().join("survey.csv"), text).unwrap();
    fs::write(folder.path().join("new.csv"), "Noise,colour,weight\n3,red,3100\n\n,,4100\n9,BLUE,5000\n").unwrap();
    folder
}

fn printed(folder: &Path, arguments: &str) -> String {
    String::from_utf8(command(folder, arguments).output().unwrap().stdout).unwrap()
}

#[test]
fn a_model_of_a_table_answers_raw_rows_and_its_names_stay_text() {
    let folder = survey();
    let trained = succeeds(folder.path(), "train survey.csv --target kind --unused price --unused luck --out kind");
    assert_eq!(trained["inputs"], json!(["weight", "colour", "noise"]));
    assert!(trained["score"].as_f64().unwrap() > 0.97 && trained["rows"] == 120, "{trained}");
    assert_eq!(succeeds(folder.path(), "eval survey.csv --model kind")["score"], 1.0);

    let answers = succeeds(folder.path(), "predict new.csv --model kind");
    assert_eq!(answers["answers"], json!(["=SUM(A1)", "big, \"ish\"", "énorme"]));
    let csv = "row,kind\n2,'=SUM(A1)\n4,\"big, \"\"ish\"\"\"\n5,énorme\n";
    assert_eq!(printed(folder.path(), "predict new.csv --model kind"), csv);
}

#[test]
fn a_number_is_predicted_in_its_own_units() {
    let folder = survey();
    let trained = succeeds(folder.path(), "train survey.csv --target price --unused kind --unused luck --out price");
    assert!(trained["score"].as_f64().unwrap() > 0.97, "{trained}");
    let answers = &succeeds(folder.path(), "predict new.csv --model price")["answers"];
    for (row, price) in [(0, 310.0), (2, 600.0)] {
        assert!((answers[row].as_f64().unwrap() - price).abs() < 15.0, "{answers}");
    }
}

#[test]
fn rows_that_were_learnt_by_heart_do_not_raise_the_score() {
    let folder = survey();
    let options = "--target luck --category noise --hidden 64 --weight-decay 0 --l1 0 --epochs 300 --out luck";
    let [one, three] =
        [1, 3].map(|threads| succeeds(folder.path(), &format!("train survey.csv {options} --threads {threads}")));
    let by_heart = succeeds(folder.path(), "eval survey.csv --model luck");
    assert!(one["score"].as_f64().unwrap() < 0.65 && by_heart["score"].as_f64().unwrap() > 0.85, "{one} {by_heart}");
    assert_eq!(one, three);
}

#[test]
fn a_tiny_table_is_learnt_but_gets_no_score() {
    let folder = workplace();
    fs::write(folder.path().join("xor.csv"), "a,b,xor\n0,0,no\n0,1,yes\n1,0,yes\n1,1,no\n").unwrap();
    assert!(succeeds(folder.path(), "train xor.csv --target xor --out xor")["score"].is_null());
    assert_eq!(succeeds(folder.path(), "predict xor.csv --model xor")["answers"], json!(["no", "yes", "yes", "no"]));
}

#[test]
fn mistakes_with_tables_are_named() {
    let folder = survey();
    fails(folder.path(), "train survey.csv --target size", "no column “size”");
    fails(folder.path(), "train nowhere.csv --target size", "cannot read nowhere.csv");
    fails(folder.path(), "train survey.csv --target price --learner perceptron", "only classify");
    fails(folder.path(), "train survey.csv --preset quick", "--preset is for a folder of images");
    fails(folder.path(), "train survey.csv --out survey.csv", "is not a model file");
    fails(folder.path(), "train data --target kind", "is a folder");
    assert_eq!(names_in(folder.path()), ["data", "new.csv", "survey.csv"]);

    succeeds(folder.path(), "train survey.csv --target kind --out kind");
    fails(folder.path(), "predict new.csv --model kind", "no column “luck”");
    fails(folder.path(), "eval data --model kind", "does not fit");
}
