use goodness::table::{Answers, Coding, Derived, Encoding, GroupValue, Kind, Question, Samples, Table};
use goodness::{LearnerKind, Model, ModelOptions, Task};

use crate::reading::{csv, read};

/// Heavy animals are dogs, unless they do not bark. The day has nothing to do with it.
fn pets() -> Table {
    read(csv("mass,barks,day,price,kind", 200, |row| {
        let (mass, barks, day) = (1000 + row * 37 % 100 * 300, ["yes", "yes", "no"][row % 3], row % 7);
        let kind = if barks == "no" { "cat" } else { ["puppy", "dog"][usize::from(mass > 15_000)] };
        let price = 50_000 + 3 * mass + if barks == "no" { 40_000 } else { 0 };
        format!("{mass},{barks},{day},{price},{kind}")
    }))
}

fn fit(table: &Table, target: &str, learner: LearnerKind) -> Model {
    let question = Question::new(table, Some(target), None).unwrap();
    let (mut model, dataset, run) = Model::for_table(table, &question, &ModelOptions::new(learner, 0, 0)).unwrap();
    model.fit(&dataset, &run).unwrap();
    model
}

fn without_price() -> Table {
    let mut table = pets();
    table.columns[3].kind = Kind::Unused;
    table
}

#[test]
fn a_saved_model_answers_raw_rows_by_column_name() {
    let others = read("Barks;extra;day;mass\nYES;x;1;2000\nyes;y;;28000\nno;z;3;\nmaybe;w;2;9000");
    for learner in [LearnerKind::ForwardForward, LearnerKind::Mlp] {
        let model = fit(&without_price(), "kind", learner);
        let copy = Model::load(&model.save().unwrap()).unwrap();
        assert_eq!(copy.encoding(), model.encoding());
        let Answers::Classes(names) = copy.predict_table(&others).unwrap() else { panic!("classes") };
        assert_eq!((&names[..3], names.len()), (&["puppy", "dog", "cat"].map(String::from)[..], 4));
    }
}

#[test]
fn a_number_is_predicted_in_its_own_units() {
    let table = pets();
    let question = Question::new(&table, Some("price"), None).unwrap();
    assert_eq!(question.task, Task::Regression);
    let (train, test) = table.split(&question, 0.25, 1).unwrap();
    let model = fit(&train, "price", LearnerKind::Mlp);
    let score = model.score_table(&test).unwrap();
    assert!(score.rows == 50 && score.score > 0.98 && score.error < 3000.0, "{score:?}");
    let Answers::Numbers(price) = model.predict_table(&read("mass,barks,day,kind\n10000,no,1,cat")).unwrap() else {
        panic!("numbers")
    };
    assert!((price[0] - 120_000.0).abs() < 5000.0, "{price:?}");
}

#[test]
fn test_rows_have_no_say_in_the_encoding() {
    let table = pets();
    let question = Question::new(&table, Some("price"), None).unwrap();
    let samples = Samples::new(&table, &question, 0.25, 1).unwrap();
    let mut changed = table.clone();
    changed.columns[1].categories.push("howls".into());
    for row in (0..table.row_count).filter(|&row| samples.held_out[row] == 1) {
        changed.columns[0].numbers[row] = 40_000.0;
        changed.columns[1].codes[row] = 2;
        changed.columns[3].numbers[row] = 0.0;
    }
    assert_eq!(Samples::new(&changed, &question, 0.25, 1).unwrap().encoding, samples.encoding);
}

#[test]
fn gaps_are_filled_and_only_a_missing_target_costs_a_row() {
    let table = read("size,colour,kind\n1,red,a\n3,,b\n,blue,a\n8,red,b\n5,red,");
    let samples = Samples::new(&table, &Question::new(&table, None, None).unwrap(), 0.0, 1).unwrap();
    let mut encoding = samples.encoding;
    assert_eq!(samples.targets, [0.0, 1.0, 0.0, 1.0]);
    assert_eq!(encoding.columns[0].coding, Coding::Number { centre: 4.0, scale: 2.94392, fill: 3.0 });
    assert_eq!(encoding.usual_row(), [3.0, 1.0]);
    encoding.derived = vec![Derived::Square(0)];
    assert_eq!(encoding.input_names(), ["size", "colour: blue", "colour: red", "size²"]);
    let x = (-1.0 / 2.94392) as f32;
    assert_eq!(encoding.encode(&samples.values[2..6]), [x, 0.0, 0.0, x * x, x, 1.0, 0.0, x * x]);
}

#[test]
fn one_wild_number_does_not_flatten_its_column() {
    let mut table = without_price();
    table.columns[0].numbers[5] = 1e12;
    let score = fit(&table, "kind", LearnerKind::Mlp).score_table(&table).unwrap();
    assert!(score.score > 0.95, "{score:?}");
}

#[test]
fn importance_and_groups_show_what_a_model_uses_and_whom_it_fails() {
    let mut table = without_price();
    let model = fit(&table, "kind", LearnerKind::Mlp);
    let falls = model.importance(&table).unwrap();
    assert_eq!(falls.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["mass", "barks", "day"]);
    assert!(falls[0].1 > 0.2 && falls[1].1 > 0.2 && falls[2].1.abs() < 0.03, "{falls:?}");

    let quarters = model.group_scores(&table, "mass").unwrap();
    assert_eq!(quarters[0].value, GroupValue::Range { low: 1000.0, high: 8200.0 });
    assert_eq!(quarters.iter().map(|group| group.score.rows).collect::<Vec<_>>(), [50; 4]);
    // Every cat is now marked as a dog.
    table.columns[4].codes.iter_mut().for_each(|code| *code = (*code).max(1));
    let groups = model.group_scores(&table, "barks").unwrap();
    assert_eq!((&groups[0].value, groups[0].score.score), (&GroupValue::Category { name: "no".into() }, 0.0));
    assert!(groups[1].score.score > 0.95);
}

#[test]
fn what_cannot_be_learnt_or_answered_names_its_column() {
    let (table, model) = (pets(), fit(&without_price(), "kind", LearnerKind::Perceptron));
    let asked = |target, task| Question::new(&table, Some(target), task).unwrap_err().to_string();
    assert!(asked("colour", None).contains("no column “colour”, only “mass”"));
    assert!(asked("kind", Some(Task::Regression)).contains("“kind” must be numbers"));
    assert!(asked("mass", Some(Task::Classification)).contains("2 to 20 classes"));
    let answered = |file: &str| model.predict_table(&read(file)).unwrap_err().to_string();
    assert!(answered("mass,day\n1,2").contains("no column “barks”"));
    assert!(answered("mass,barks,day\nheavy,no,2").contains("“mass” must be numbers"));
}

#[test]
fn a_model_refuses_an_encoding_that_does_not_fit_it() {
    let mut model = Model::new(&ModelOptions::new(LearnerKind::Mlp, 3, 2)).unwrap();
    assert!(model.set_encoding(Encoding::plain(&["x", "y"], vec![])).is_err());
    assert!(model.set_encoding(Encoding::plain(&["x", "y"], vec![Derived::Product(0, 2)])).is_err());
    model.set_encoding(Encoding::plain(&["x", "y"], vec![Derived::Product(0, 1)])).unwrap();
    assert_eq!(model.encoding().unwrap().encode(&[2.0, -3.0]), [2.0, -3.0, -6.0]);
}
