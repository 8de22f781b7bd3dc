//! Exports of models that learnt from a table.
#![cfg(feature = "read-tables")]

use std::fs;

use goodness::LearnerKind::{ForwardForward, Mlp, Perceptron};
use goodness::table::{Answers, Derived, Encoding, Question, ReadOptions, Table};
use goodness::{LearnerKind, Model, ModelOptions};

use crate::c::compile_and_run;
use crate::python::{exported, python, refuses};
use crate::run;

const HEADER: [&str; 6] = ["größe */ \"cm\"", "colour", "born", "wakes", "=kind", "mass"];
const KINDS: [&str; 3] = ["=1+1", "a \"b\", c */", "猫"];

/// Each of the first four columns has its say in the kind and the mass.
fn rows() -> Vec<[String; 6]> {
    let row = |row: usize| {
        let (size, colour, day, hour) = (900 + row * 37 % 400, row % 3, 1 + row * 5 % 28, 5 + row % 7);
        let total = size as f64 / 100.0 + colour as f64 + day as f64 / 7.0 + hour as f64 / 2.0;
        [
            if row % 11 == 5 { String::new() } else { format!("{size}.5") },
            if row % 13 == 6 { "NA" } else { ["red", "Green", "*/ blue"][colour] }.into(),
            format!("2024-03-{day:02}"),
            format!("{hour}:30"),
            KINDS[usize::from(total > 17.0) + usize::from(total > 19.0)].into(),
            format!("{:.1}", 1000.0 - 100.0 * total),
        ]
    };
    (0..60).map(row).collect()
}

fn csv(rows: &[[String; 6]], separator: &str) -> String {
    let line =
        |cells: &[String; 6]| cells.clone().map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))).join(separator);
    [HEADER.map(String::from)].iter().chain(rows).map(|cells| line(cells) + "\r\n").collect()
}

fn read(text: &str) -> Table {
    Table::read(text.as_bytes(), &ReadOptions::default()).unwrap()
}

fn trained(learner: LearnerKind, target: &str) -> Model {
    let mut table = read(&csv(&rows(), ","));
    table.columns[2].kind = goodness::table::Kind::Number;
    table.columns[if target == "mass" { 4 } else { 5 }].kind = goodness::table::Kind::Unused;
    let question = Question::new(&table, Some(target), None).unwrap();
    let (mut model, data, fit) = Model::for_table(&table, &question, &ModelOptions::new(learner, 0, 0)).unwrap();
    assert_eq!(model.encoding().unwrap().columns.len(), 4);
    model.fit(&data, &fit).unwrap();
    model
}

fn every_kind() -> [Model; 3] {
    [trained(ForwardForward, "=kind"), trained(Perceptron, "=kind"), trained(Mlp, "mass")]
}

#[test]
fn the_script_answers_raw_rows_as_the_library_does() {
    let mut rows = rows();
    rows[0][1] = "purple".into();
    rows[1][0] = "-9999".into();
    rows[2][0] = "1e7".into();
    let clean = csv(&rows, ",");
    for [size, colour, born, wakes, ..] in &mut rows {
        if size.ends_with(".5") {
            *size = size.replace('.', ",") + " cm";
        }
        *colour = format!(" {}", colour.to_uppercase());
        *born = format!("{}/03/2024", &born[8..]);
        *wakes += " AM";
    }
    let dressed = format!("\u{feff}Our class\r\n\r\n{}\r\n", csv(&rows, ";").replacen("colour", "Colour ", 1));

    for model in every_kind() {
        let folder = exported(&model);
        let answers = model.predict_table(&read(&clean)).unwrap();
        for (file, first_row) in [(&clean, 2), (&dressed, 4)] {
            fs::write(folder.path().join("rows.csv"), file).unwrap();
            let printed = run(folder.path(), &python(), &["script.py", "rows.csv"]);
            let (header, lines) = printed.split_once('\n').unwrap();
            assert!(["row,'=kind", "row,mass"].contains(&header) && lines.lines().count() == 60, "{printed}");
            for (row, line) in lines.lines().enumerate() {
                let cell = line.strip_prefix(&format!("{},", row + first_row)).unwrap();
                match &answers {
                    Answers::Numbers(numbers) => {
                        assert!((cell.parse::<f64>().unwrap() - numbers[row]).abs() < 0.01, "{line}")
                    }
                    Answers::Classes(names) => {
                        let kind = KINDS.iter().position(|kind| *kind == names[row]).unwrap();
                        assert_eq!(cell, ["'=1+1", "\"a \"\"b\"\", c */\"", "猫"][kind], "{line}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_script_names_what_it_cannot_read() {
    let folder = exported(&trained(Mlp, "mass"));
    let (folder, header) = (folder.path(), csv(&[], ","));
    assert!(run(folder, &python(), &["script.py"]).contains("colour, born, wakes"));
    for (file, cause) in [
        (b"colour\nred\n".to_vec(), "it has no column 'größe"),
        (Vec::new(), "it has no column"),
        (b"gr\xf6\xdfe".to_vec(), "--encoding"),
        (format!("{header}1000,red,01/02/2024,7:30").into_bytes(), "the day or the month"),
    ] {
        fs::write(folder.join("rows.csv"), file).unwrap();
        refuses(folder, "rows.csv", cause);
    }
}

#[test]
fn a_number_that_could_be_read_two_ways_follows_the_others() {
    let code = "import script
for cells in ['1.250'], ['1,250'], ['1,250', '0,5'], ['1.250', '2,5'], ['1,250.5 g', '(3)', '2 kg', '7g']:
    print(*script.read_numbers(cells, ''))";
    let printed = run(exported(&with_derived_inputs()).path(), &python(), &["-c", code]);
    assert_eq!(printed, "1.25\n1250.0\n1.25 0.5\n1250.0 2.5\n1250.5 -3.0 None 7.0\n");
}

/// As the points lab saves it. Its weights are random.
fn with_derived_inputs() -> Model {
    let mut model = Model::new(&ModelOptions::regression(5)).unwrap();
    let derived = vec![Derived::Product(0, 1), Derived::Square(1), Derived::Sine(0)];
    model.set_encoding(Encoding::plain(&["x", "y"], derived)).unwrap();
    model
}

#[test]
fn a_model_of_a_table_with_no_header_takes_columns_by_their_places() {
    let mut model = Model::new(&ModelOptions::regression(2)).unwrap();
    model.set_encoding(Encoding::plain(&["Column 1", "Column 3"], Vec::new())).unwrap();
    let folder = exported(&model);
    fs::write(folder.path().join("rows"), "  0.5   9 -2\n").unwrap();
    let printed = run(folder.path(), &python(), &["script.py", "rows"]);
    let answer: f64 = printed.trim().strip_prefix("row,answer\n1,").unwrap().parse().unwrap();
    assert!((answer - model.answer_raw(&[0.5, -2.0]).unwrap()[0]).abs() < 1e-5);
}

#[test]
fn the_script_works_out_derived_inputs() {
    let model = with_derived_inputs();
    let code = "import script; print(script.predict({'y': -0.7, 'x': 0.3}))";
    let printed: f64 = run(exported(&model).path(), &python(), &["-c", code]).trim().parse().unwrap();
    assert!((printed - model.answer_raw(&[0.3, -0.7]).unwrap()[0]).abs() < 1e-5);
}

#[test]
fn the_header_answers_raw_rows_as_the_library_does() {
    let table = read(&csv(&rows(), ","));
    let raw_rows = |model: &Model| model.encoding().unwrap().raw_rows(&table, &Vec::from_iter(0..60)).unwrap();
    let cases = every_kind().map(|model| (raw_rows(&model), model));
    for (raw, model) in cases.into_iter().chain([(vec![0.3, -0.7], with_derived_inputs())]) {
        let call = if model.config().classes == 1 { "model_predict" } else { "model_classify" };
        let main = format!(
            "#include <stdio.h>\n#include \"export.h\"\nconst double raw[] = {{{}}};\nint main(void) {{\n\
             for (size_t i = 0; i < sizeof raw / sizeof *raw; i += MODEL_COLUMNS) printf(\"%f \", (double){call}(raw + i));\n}}\n",
            format!("{raw:?}").trim_matches(['[', ']']).replace("NaN", "NAN")
        );
        let printed = compile_and_run(tempfile::tempdir().unwrap().path(), &model, &main);
        let answers = model.answer_raw(&raw).unwrap();
        let is_close = |(word, answer): &(&str, &f64)| (word.parse::<f64>().unwrap() - **answer).abs() < 0.002;
        assert_eq!(printed.split(' ').zip(&answers).filter(is_close).count(), answers.len(), "{printed}");
    }
}
