//! Editing a project of drawings.

use goodness::export::{PageWords, web_page};
use goodness::symbols::project::{Project, Refusal, TracedPicture};
use goodness::symbols::sketch::{SketchShape, centred};
use goodness::symbols::{Examples, LabelledDrawing, MAX_CLASSES, MAX_DRAWINGS, MAX_STROKES, read_file};
use goodness::{LearnerKind, ModelOptions};

fn line(label: &str, x: f64, y: f64) -> LabelledDrawing {
    LabelledDrawing::new(label, vec![vec![[0.0, 0.0], [x, y]]])
}

fn project() -> Project {
    let mut project = Project::default();
    project.add(vec![line("flat", 9.0, 0.5), line("tall", 0.0, 9.0), line("flat", 8.0, 0.0)]).unwrap();
    project
}

fn names(project: &Project) -> Vec<String> {
    project.summary().classes.into_iter().map(|class| class.name).collect()
}

#[test]
fn a_file_keeps_everything_and_merges_into_its_own_project_as_nothing() {
    let mut project = project();
    project.add(vec![LabelledDrawing::new("\"empty\"", Vec::new())]).unwrap();
    let file = project.file();
    assert_eq!(file.lines().nth(3), Some(r#"{"label":"flat","writer":"","test":false,"strokes":[[[0,0],[9,0.5]]]}"#));
    assert_eq!(Project::load(file.as_bytes()).unwrap().file(), file);
    assert_eq!(project.merge(read_file(file.as_bytes()).unwrap(), "copy", true), Ok(0));
}

#[test]
fn a_merged_file_replaces_only_untouched_stand_ins() {
    let mut project = Project::default();
    project.start(vec!["1".into(), "2".into()]);
    let mut touched = project.clone();
    touched.rename("2", "star").unwrap();
    for each in [&mut project, &mut touched] {
        assert_eq!(each.merge(vec![line("flat", 9.0, 0.0)], "Ada", false), Ok(1));
    }
    assert_eq!(names(&project), ["flat"]);
    assert_eq!(names(&touched), ["1", "star", "flat"]);
    assert_eq!(project.summary().people[0].name, "Ada");
}

#[test]
fn a_refused_change_changes_nothing() {
    let mut project = project();
    let classes = (0..MAX_CLASSES).map(|number| line(&number.to_string(), number as f64, 1.0)).collect();
    assert!(project.add(classes).unwrap_err().to_string().contains(&format!("at most {MAX_CLASSES} classes")));
    let drawings = (0..MAX_DRAWINGS).map(|number| line("new", number as f64, 1.0)).collect();
    assert_eq!(project.add(drawings), Err(Refusal::TooManyDrawings));
    assert_eq!(project.rename("flat", "tall"), Err(Refusal::NameTaken("tall".into())));
    // A file with such a drawing could not be opened again.
    assert!(project.add(vec![LabelledDrawing::new("flat", vec![vec![[0.0, 0.0]]; MAX_STROKES + 1])]).is_err());
    assert_eq!(project.file(), self::project().file());
}

#[test]
fn a_deleted_drawing_comes_back_with_its_class() {
    let mut project = project();
    let removed = project.remove_drawing(project.summary().drawings[0].id);
    assert_eq!(project.remove_class("flat").drawings, 1);
    assert_eq!(project.add(read_file(removed.file.as_bytes()).unwrap()), Ok(1));
    assert_eq!(names(&project), ["tall", "flat"]);
}

#[test]
fn test_drawings_are_never_learnt_and_are_scored_by_person() {
    let mut project = project();
    let before = project.training_file();
    assert!(project.summary().sizes.is_empty());
    project.merge(vec![line("flat", 7.0, 0.0), line("flat", 0.0, 7.0)], "Ada", true).unwrap();
    assert_eq!((project.training_file(), project.summary().sizes), (before.clone(), vec![1, 2]));
    assert_eq!(project.prompt("Ada", true).map(|prompt| (prompt.label, prompt.number)), Some(("tall".into(), 1)));

    let examples = Examples::to_learn(&read_file(before.as_bytes()).unwrap()).unwrap();
    let (mut model, images, fit) = examples.plan(&ModelOptions::new(LearnerKind::Perceptron, 784, 2), true).unwrap();
    model.fit(&images, &fit).unwrap();
    let scores = project.test(&model).unwrap();
    assert_eq!(scores.people.iter().map(|score| (score.right, score.all)).collect::<Vec<_>>(), [(0, 0), (1, 2)]);
    assert_eq!(project.strokes(project.summary().tests[scores.mistakes.misread[0].row])[0][1], [0.0, 7.0]);
}

#[test]
fn a_file_is_named_after_the_longest_class_that_starts_it() {
    let mut project = project();
    project.add(vec![line("flat 2", 1.0, 1.0)]).unwrap();
    let class = |name| project.class_for(name).map(String::as_str);
    assert_eq!(["flat 3.png", "flat 2 b.png", "flatter.png"].map(class), [Some("flat"), Some("flat 2"), None]);
}

#[test]
fn pictures_of_one_drawing_share_a_row_and_other_lines_take_the_classes_in_turn() {
    let picture = |name: &str, lines: &[usize]| TracedPicture {
        name: name.into(),
        lines: lines.iter().map(|&drawings| vec![line("", 1.0, 1.0).strokes; drawings]).collect(),
    };
    let pictures = vec![picture("tall 1.png", &[1]), picture("sheet.png", &[3, 2, 1]), picture("tall 2.png", &[1])];
    let rows = project().rows_of(pictures);
    let rows: Vec<_> = rows.iter().map(|row| (row.label.as_str(), row.drawings.len())).collect();
    assert_eq!(rows, [("tall", 2), ("flat", 3), ("tall", 2), ("", 1)]);
}

#[test]
fn a_shaky_shape_comes_back_to_where_it_began() {
    let square = &SketchShape::Square.shaky(false, 1)[0];
    assert!(square.len() == 5 && (square[0][0] - square[4][0]).abs() < 30.0);
    assert_ne!(square, &SketchShape::Square.shaky(false, 2)[0]);
}

#[test]
fn a_web_page_has_a_label_weight_for_each_class_and_keeps_words_as_text() {
    let examples = Examples::to_learn(&read_file(project().file().as_bytes()).unwrap()).unwrap();
    let (model, ..) = examples.plan(&ModelOptions::new(LearnerKind::ForwardForward, 784, 2), false).unwrap();
    let words = PageWords { title: "</script>@model@".into(), ..PageWords::default() };
    let page = web_page(&model, &words).unwrap();
    let script = page.split_once(r#"id="model">"#).unwrap().1.split_once("</script>").unwrap().0;
    let data: serde_json::Value = serde_json::from_str(script).unwrap();
    assert_eq!(data["words"]["title"], words.title);
    assert_eq!(data["layers"][0][0]["labels"].as_array().unwrap().len(), 2);
}

#[test]
fn strokes_of_any_size_are_centred() {
    assert_eq!(centred(&[vec![[-1e308, 5.0], [1e308, 5.0]], vec![]], 100.0), [[[12.5, 50.0], [87.5, 50.0]]]);
    assert_eq!(centred(&[vec![[3.0, 4.0]]], 100.0), [[[50.0, 50.0]]]);
}
