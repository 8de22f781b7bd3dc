use std::path::Path;
use std::{env, fs};

use goodness::export::c_header;
use goodness::{Model, Task};

use crate::{EVERY_KIND, NAME, check_answers, run, samples_file};

const MAIN: &str = r#"#include <stdio.h>
#include "export.h"
int main(void) {
    FILE *samples = fopen("samples", "r");
    for (;;) {
        INPUT x[DIGITS_INPUTS];
        float scores[DIGITS_CLASSES], number;
        for (int i = 0; i < DIGITS_INPUTS; i++) {
            if (fscanf(samples, "%f", &number) != 1) return fputs(NAMED, fopen("name", "wb")) < 0;
            x[i] = (INPUT)number;
        }
        digits_scores(x, scores);
        printf("%g", (double)digits_classify(x));
        for (int k = 0; k < DIGITS_CLASSES; k++) printf(" %g", scores[k]);
        puts("");
    }
}
"#;

/// Compiles `main` with the model's header, strictly, and runs it.
pub fn compile_and_run(folder: &Path, model: &Model, main: &str) -> String {
    fs::write(folder.join("export.h"), c_header(model, NAME).unwrap()).unwrap();
    fs::write(folder.join("main.c"), main).unwrap();
    let flags = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "main.c", "-o", "main", "-lm"];
    run(folder, &env::var("CC").unwrap_or("cc".into()), &flags);
    run(folder, folder.join("main").to_str().unwrap(), &[])
}

#[test]
fn the_header_gives_the_same_answers() {
    for model in EVERY_KIND.iter() {
        let folder = tempfile::tempdir().unwrap();
        let named = if model.class_names().is_empty() { "DIGITS_NAME" } else { "digits_class_name(0)" };
        let mut main = MAIN.replace("NAMED", named);
        if model.config().task == Task::Regression {
            main = main.replace("classify", "predict");
        }
        let (main, tolerance) = match model.config().inputs {
            784 => (format!("#define INPUT uint8_t\n{main}"), 0.02),
            _ => {
                (format!("#define INPUT float\n{main}").replace("digits_", "model_").replace("DIGITS_", "MODEL_"), 1e-4)
            }
        };
        fs::write(folder.path().join("samples"), samples_file(model)).unwrap();
        check_answers(model, &compile_and_run(folder.path(), model, &main), 20, tolerance);
        assert_eq!(fs::read_to_string(folder.path().join("name")).unwrap(), NAME);
    }
}
