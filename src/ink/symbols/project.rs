//! A project's classes and drawings, every change that can be made to them, and what the page shows of them.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Examples, LabelledDrawing, MAX_CLASSES, MAX_DRAWINGS, read_file};
use crate::digits::score::{Mistakes, RightOfAll};
use crate::ink::strokes::Stroke;
use crate::{Error, Model};

/// The numbers of examples a class that an experiment tries, as far as the project has them.
const SIZES: [usize; 10] = [1, 2, 3, 5, 10, 20, 50, 100, 200, 500];

/// Why a change was refused. The project then stays as it was.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("A project holds at most 64 classes.")]
    TooManyClasses,
    #[error("A project holds at most 10,000 drawings.")]
    TooManyDrawings,
    #[error("There is already a class called “{0}”.")]
    NameTaken(String),
    #[error(transparent)]
    Other(#[from] Error),
}

type Result<T> = std::result::Result<T, Refusal>;

#[derive(Debug, Clone)]
struct Kept {
    id: u32,
    drawing: LabelledDrawing,
    /// The strokes as a file has them. The whole project is saved at each change, so they are written only once.
    ink: String,
}

#[derive(Debug, Clone, Default)]
pub struct Project {
    classes: Vec<String>,
    drawings: Vec<Kept>,
    last_id: u32,
    /// The classes that a new project starts with. While it has just these, a merged file takes their place.
    stand_ins: Vec<String>,
}

impl Project {
    /// Empties the project, but for these classes.
    pub fn start(&mut self, stand_ins: Vec<String>) {
        *self = Self { classes: stand_ins.clone(), drawings: Vec::new(), last_id: self.last_id, stand_ins };
    }

    /// Replaces the project with `drawings`. No id is ever used twice.
    pub fn open(&mut self, drawings: Vec<LabelledDrawing>) -> Result<()> {
        let mut opened = Self { last_id: self.last_id, ..Self::default() };
        opened.add(drawings)?;
        *self = opened;
        Ok(())
    }

    pub fn load(file: &[u8]) -> Result<Self> {
        let mut project = Self::default();
        project.add(read_file(file)?)?;
        Ok(project)
    }

    /// Adds the classes and the drawings that are new, and counts those drawings. Classes are matched by name.
    pub fn add(&mut self, drawings: Vec<LabelledDrawing>) -> Result<usize> {
        let mut classes = self.classes.clone();
        let mut seen: HashSet<&str> = self.drawings.iter().map(|kept| kept.ink.as_str()).collect();
        let inks: Vec<String> = drawings.iter().map(|drawing| ink_of(&drawing.strokes)).collect();
        let mut new = Vec::new();
        for (drawing, ink) in drawings.into_iter().zip(&inks) {
            drawing.check()?;
            if !classes.contains(&drawing.label) {
                classes.push(drawing.label.clone());
            }
            if classes.len() > MAX_CLASSES {
                return Err(Refusal::TooManyClasses);
            }
            if drawing.strokes.iter().any(|stroke| !stroke.is_empty()) && seen.insert(ink) {
                new.push(Kept { id: self.last_id + 1 + new.len() as u32, drawing, ink: ink.clone() });
            }
        }
        let added = new.len();
        if self.drawings.len() + added > MAX_DRAWINGS {
            return Err(Refusal::TooManyDrawings);
        }
        self.classes = classes;
        self.drawings.extend(new);
        self.last_id += added as u32;
        Ok(added)
    }

    /// As [`add`](Self::add), for another project. Its drawings that name nobody get this `writer`.
    pub fn merge(&mut self, mut drawings: Vec<LabelledDrawing>, writer: &str, as_test: bool) -> Result<usize> {
        for drawing in &mut drawings {
            drawing.test |= as_test;
            if drawing.writer.is_empty() {
                drawing.writer = writer.into();
            }
        }
        if self.drawings.is_empty() && self.classes == self.stand_ins {
            self.open(drawings)?;
            return Ok(self.drawings.len());
        }
        self.add(drawings)
    }

    pub fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        LabelledDrawing::new(to, Vec::new()).check()?;
        if self.classes.iter().any(|name| name == to) {
            return Err(Refusal::NameTaken(to.into()));
        }
        let labels = self.drawings.iter_mut().map(|kept| &mut kept.drawing.label);
        labels.chain(&mut self.classes).filter(|name| *name == from).for_each(|name| *name = to.into());
        Ok(())
    }

    /// Gives a drawing another of the project's classes, or another use.
    pub fn amend(&mut self, id: u32, label: &str, test: bool) {
        let is_known = self.classes.iter().any(|name| name == label);
        if let Some(kept) = self.drawings.iter_mut().find(|kept| kept.id == id && is_known) {
            (kept.drawing.label, kept.drawing.test) = (label.into(), test);
        }
    }

    /// Sets the use of all that one person drew.
    pub fn use_writer(&mut self, writer: &str, test: bool) {
        for kept in self.drawings.iter_mut().filter(|kept| kept.drawing.writer == writer) {
            kept.drawing.test = test;
        }
    }

    pub fn remove_class(&mut self, name: &str) -> RemovedPart {
        let classes: Vec<_> = self.classes.extract_if(.., |class| class == name).collect();
        let drawings: Vec<_> = self.drawings.extract_if(.., |kept| kept.drawing.label == name).collect();
        RemovedPart { file: file_of(&classes, drawings.iter()), classes: classes.len(), drawings: drawings.len() }
    }

    pub fn remove_drawing(&mut self, id: u32) -> RemovedPart {
        let drawings: Vec<_> = self.drawings.extract_if(.., |kept| kept.id == id).collect();
        RemovedPart { file: file_of(&[], drawings.iter()), classes: 0, drawings: drawings.len() }
    }

    /// A stroke file. It begins with a line for each class, so that their order and the empty ones are kept.
    pub fn file(&self) -> String {
        file_of(&self.classes, self.drawings.iter())
    }

    /// The same without the test drawings: all that training depends on.
    pub fn training_file(&self) -> String {
        file_of(&self.classes, self.drawings.iter().filter(|kept| !kept.drawing.test))
    }

    pub fn strokes(&self, id: u32) -> &[Stroke] {
        self.drawings.iter().find(|kept| kept.id == id).map_or(&[], |kept| &kept.drawing.strokes)
    }

    /// The class that a file is named after, as in "star 3.png".
    pub fn class_for(&self, file_name: &str) -> Option<&String> {
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).trim();
        let fits = |name: &&String| stem.strip_prefix(*name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        self.classes.iter().filter(fits).max_by_key(|name| name.len())
    }

    /// Sorts the drawings that were found in pictures into rows, each with a guess at its class: the one that its file
    /// is named after, or else the one in its place.
    pub fn rows_of(&self, pictures: Vec<TracedPicture>) -> Vec<FoundRow> {
        let mut rows: Vec<FoundRow> = Vec::new();
        // Files of one drawing each share a row for their class, or there would be a menu for every file.
        let mut shared = HashMap::new();
        for TracedPicture { name, lines } in pictures {
            let is_alone = lines.iter().flatten().count() == 1;
            for (place, drawings) in lines.into_iter().enumerate() {
                let label = self.class_for(&name).or(self.classes.get(place)).cloned().unwrap_or_default();
                let row = if is_alone { *shared.entry(label.clone()).or_insert(rows.len()) } else { rows.len() };
                match rows.get_mut(row) {
                    Some(row) => row.drawings.extend(drawings),
                    None => rows.push(FoundRow { label, drawings }),
                }
            }
        }
        rows
    }

    /// What to ask a person for next: the class of which they have drawn fewest, for this use.
    pub fn prompt(&self, writer: &str, test: bool) -> Option<DrawingPrompt> {
        let drawn = |label: &String| self.count(|one| one.label == *label && one.writer == writer && one.test == test);
        let prompts = self.classes.iter().map(|label| DrawingPrompt { label: label.clone(), number: drawn(label) + 1 });
        prompts.min_by_key(|prompt| prompt.number)
    }

    pub fn summary(&self) -> ProjectSummary {
        let classes: Vec<_> = self.classes.iter().map(|name| self.group(name, |one| &one.label)).collect();
        let tests: Vec<u32> = self.tests().map(|kept| kept.id).collect();
        let can_train = classes.iter().filter(|class| class.learnt > 0).count() >= 2;
        let most = classes.iter().map(|class| class.learnt).max().unwrap_or(0);
        let sizes = SIZES.into_iter().filter(|&size| size < most).chain([most]);
        let listed = |Kept { id, drawing: LabelledDrawing { label, writer, test, .. }, .. }: &Kept| ProjectDrawing {
            id: *id,
            label: label.clone(),
            writer: writer.clone(),
            test: *test,
        };
        ProjectSummary {
            people: self.writers().into_iter().map(|writer| self.group(writer, |one| &one.writer)).collect(),
            drawings: self.drawings.iter().rev().map(listed).collect(),
            sizes: if can_train && !tests.is_empty() { sizes.collect() } else { Vec::new() },
            is_full: classes.len() >= MAX_CLASSES,
            classes,
            tests,
            can_train,
        }
    }

    /// Scores a model of this project on its test drawings.
    pub fn test(&self, model: &Model) -> Result<ProjectScores> {
        let names = self.classes.iter().map(|name| LabelledDrawing::new(name, Vec::new()));
        let drawings: Vec<_> = names.chain(self.tests().map(|kept| kept.drawing.clone())).collect();
        let mistakes = Mistakes::of(model, &Examples::to_test(&drawings)?.images()?)?;
        let writers: Vec<&str> = self.tests().map(|kept| kept.drawing.writer.as_str()).collect();
        let score = |writer| {
            let all = writers.iter().filter(|other| **other == writer).count();
            RightOfAll { right: all - mistakes.misread.iter().filter(|one| writers[one.row] == writer).count(), all }
        };
        Ok(ProjectScores { people: self.writers().into_iter().map(score).collect(), mistakes })
    }

    fn tests(&self) -> impl Iterator<Item = &Kept> {
        self.drawings.iter().filter(|kept| kept.drawing.test)
    }

    /// In the order of their first drawings.
    fn writers(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.drawings.iter().map(|kept| kept.drawing.writer.as_str()).filter(|writer| seen.insert(*writer)).collect()
    }

    fn count(&self, is_chosen: impl Fn(&LabelledDrawing) -> bool) -> usize {
        self.drawings.iter().filter(|kept| is_chosen(&kept.drawing)).count()
    }

    fn group(&self, name: &str, name_of: fn(&LabelledDrawing) -> &String) -> DrawingGroup {
        let count = |test| self.count(|one| one.test == test && name_of(one) == name);
        DrawingGroup { name: name.into(), learnt: count(false), tests: count(true) }
    }
}

/// Whole numbers go without their ".0", which keeps files small.
fn ink_of(strokes: &[Stroke]) -> String {
    serde_json::to_string(strokes).unwrap_or_default().replace(".0,", ",").replace(".0]", "]")
}

fn file_of<'a>(classes: &[String], drawings: impl Iterator<Item = &'a Kept>) -> String {
    let quoted = |text: &str| Value::from(text);
    let classes = classes.iter().map(|name| format!("{{\"label\":{},\"strokes\":[]}}\n", quoted(name)));
    let drawings = drawings.map(|Kept { drawing, ink, .. }| {
        let (label, writer, test) = (quoted(&drawing.label), quoted(&drawing.writer), drawing.test);
        format!("{{\"label\":{label},\"writer\":{writer},\"test\":{test},\"strokes\":{ink}}}\n")
    });
    classes.chain(drawings).collect()
}

/// The drawings in one file's picture, line by line.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TracedPicture {
    pub name: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Strokes[][]"))]
    pub lines: Vec<Vec<Vec<Stroke>>>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FoundRow {
    /// Empty if there is no class to suggest.
    pub label: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Strokes[]"))]
    pub drawings: Vec<Vec<Stroke>>,
}

/// What a deletion took away. Adding the drawings in `file` brings it back, with their classes.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RemovedPart {
    pub file: String,
    pub classes: usize,
    pub drawings: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DrawingPrompt {
    pub label: String,
    /// Which of that person's drawings of the class it would be, counted from 1.
    pub number: usize,
}

/// The drawings of one class, or of one person.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DrawingGroup {
    pub name: String,
    pub learnt: usize,
    pub tests: usize,
}

/// A drawing without its strokes.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProjectDrawing {
    pub id: u32,
    pub label: String,
    pub writer: String,
    pub test: bool,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProjectSummary {
    pub classes: Vec<DrawingGroup>,
    pub people: Vec<DrawingGroup>,
    /// Newest first.
    pub drawings: Vec<ProjectDrawing>,
    /// The id of each row of a test.
    pub tests: Vec<u32>,
    /// Whether two classes have drawings to learn.
    pub can_train: bool,
    /// Whether there is no room for another class.
    pub is_full: bool,
    /// The numbers of examples a class for an experiment to try. There are none until it can be scored.
    pub sizes: Vec<usize>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProjectScores {
    pub mistakes: Mistakes,
    /// In the summary's order.
    pub people: Vec<RightOfAll>,
}
