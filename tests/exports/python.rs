use std::path::Path;
use std::{env, fs};

use goodness::export::python_script;
use goodness::{Dataset, FitOptions, Inputs, LearnerKind, Loss, Model, ModelOptions, NO_CLASS};
use tempfile::TempDir;

use crate::{EVERY_KIND, NAME, attempt, bar, check_answers, run, sample, samples_file};

const MAIN: &str = "import numpy, script
answer = getattr(script, 'classify', None) or script.predict
for sample in numpy.loadtxt('samples'):
    print(answer(sample), *script.scores(sample))
open('name', 'wb').write(script.NAME.encode())";

/// Draws a 7 in the ways that people save pictures, and a 4 for contrast.
const DRAW: &str = "import numpy as np, script
from PIL import Image, ImageDraw
SEVEN, FOUR = [(0, 0), (6, 0), (2, 10)], [(2, 0), (0, 6), (7, 6), (5, 6), (5, 1), (5, 11)]
def draw(mode, paper, ink, marks=((SEVEN, 60),), pen=5):
    picture = Image.new(mode, (400, 300), paper)
    for points, left in marks:
        ImageDraw.Draw(picture).line([(left + 12 * x, 40 + 12 * y) for x, y in points], ink, pen)
    return picture
plain = draw('RGB', 'white', 'black')
draw('RGB', 'white', 'navy', [(FOUR, 250)]).save('four.png')
plain.save('plain.png')
plain.convert('P').save('palette.png')
draw('L', 0, 255, pen=16).save('chalk.png')
draw('RGBA', (0, 0, 0, 0), 'black').save('clear.png')
draw('RGBA', (0, 0, 0, 0), 'white').save('clear-white.png')
Image.fromarray(np.asarray(draw('L', 230, 60)).astype(np.uint16) * 257).save('deep.png')
Image.fromarray((np.asarray(draw('L', 255, 90, pen=2)) * np.linspace(0.5, 1, 400)).astype(np.uint8)).save('shadow.jpg')
turned = Image.Exif()
turned[274] = 6
plain.rotate(90, expand=True).save('turned.jpg', exif=turned)
desk = Image.new('RGB', (700, 600), 'saddlebrown')
desk.paste(plain, (200, 100))
desk.save('desk.png')
Image.fromarray(script.read_image('plain.png')).save('mnist.png')
assert (script.read_image('mnist.png') == script.read_image('plain.png')).all()
draw('L', 255, 0, []).save('blank.png')
draw('L', 255, 0, [(FOUR, 60), (SEVEN, 200)]).save('two.png')";

pub fn python() -> String {
    env::var("PYTHON").unwrap_or("python3".into())
}

pub fn exported(model: &Model) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("script.py"), python_script(model, NAME).unwrap()).unwrap();
    folder
}

#[track_caller]
pub fn refuses(folder: &Path, file: &str, cause: &str) {
    let output = attempt(folder, &python(), &["script.py", file]);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && message.contains(cause) && !message.contains("Traceback"), "{message}");
}

fn ready_made() -> Model {
    Model::load(include_bytes!("../../models/digits.safetensors")).unwrap()
}

#[test]
fn the_script_gives_the_same_answers() {
    for model in EVERY_KIND.iter() {
        let folder = exported(model);
        fs::write(folder.path().join("samples"), samples_file(model)).unwrap();
        check_answers(model, &run(folder.path(), &python(), &["-c", MAIN]), 20, 1e-4);
        assert_eq!(fs::read_to_string(folder.path().join("name")).unwrap(), NAME);
    }
}

#[test]
fn run_on_a_sample_the_script_prints_its_label_or_name() {
    for model in EVERY_KIND.iter().filter(|model| model.config().classes == 3).chain(&EVERY_KIND[..1]) {
        let folder = exported(model);
        fs::write(folder.path().join("bytes"), bar(1)).unwrap();
        let sample = sample(model.config().inputs, 1);
        let words =
            if sample.len() == 784 { vec!["bytes".into()] } else { sample.iter().map(f32::to_string).collect() };
        let arguments: Vec<&str> = ["script.py"].into_iter().chain(words.iter().map(String::as_str)).collect();
        let label = model.classify(Inputs::Floats(&sample)).unwrap()[0];
        let answer = model.class_names().get(usize::from(label)).cloned().unwrap_or(label.to_string());
        assert_eq!(run(folder.path(), &python(), &arguments), answer + "\n");
    }
}

#[test]
fn a_mark_that_is_under_the_threshold_with_every_label_gets_a_question_mark() {
    let options = ModelOptions { loss: Some(Loss::Softmax), ..ModelOptions::new(LearnerKind::ForwardForward, 784, 10) };
    let mut model = Model::new(&options).unwrap();
    let images = Dataset::from_bytes([bar(4), bar(7), vec![0; 784]].concat(), vec![4, 7, NO_CLASS], 784).unwrap();
    model.fit(&images, &FitOptions::default()).unwrap();
    let folder = exported(&model);
    fs::write(folder.path().join("bar"), bar(4)).unwrap();
    fs::write(folder.path().join("nothing"), [0; 784]).unwrap();
    assert_eq!(run(folder.path(), &python(), &["script.py", "bar", "nothing"]), "4\n?\n");
}

#[test]
fn the_script_reads_pictures_and_explains_itself() {
    let folder = exported(&ready_made());
    let folder = folder.path();
    assert!(run(folder, &python(), &["script.py"]).contains("python script.py picture.png"));

    run(folder, &python(), &["-c", DRAW]);
    let pictures = "script.py four.png plain.png palette.png chalk.png clear.png clear-white.png deep.png shadow.jpg \
                    turned.jpg desk.png mnist.png";
    let printed = run(folder, &python(), &pictures.split(' ').collect::<Vec<_>>());
    assert_eq!(printed.replace('\n', ""), "47777777777");
    refuses(folder, "blank.png", "it is blank");
    refuses(folder, "two.png", "more than one mark");
    refuses(folder, "script.py", "Cannot read script.py");
    refuses(folder, "nothing.png", "No such file");
}
