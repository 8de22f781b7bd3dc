//! `train` and `eval` on images.

use std::fs;

use crate::{fails, succeeds, workplace, write_bars};

#[test]
fn trains_and_evaluates_every_learner_without_overwriting() {
    let folder = workplace();
    for (options, file) in [
        ("--preset quick --epochs 20", "model.safetensors"),
        ("--learner mlp --f16", "model-2.safetensors"),
        ("--learner perceptron --validation 30", "model-3.safetensors"),
        ("--depth 2 --outputs 20 --input-offset -0.1", "model-4.safetensors"),
        ("--from model.safetensors --rate 0.000001 --epochs 1", "model-5.safetensors"),
    ] {
        let trained = succeeds(folder.path(), &format!("train data {options}"));
        assert_eq!((trained["error"].as_f64(), trained["file"].as_str()), (Some(0.0), Some(file)), "{options}");
        let scored = succeeds(folder.path(), &format!("eval data --model {file}"));
        assert_eq!(scored["confusion"], serde_json::json!([[30, 0, 0], [0, 30, 0], [0, 0, 30]]));
        assert_eq!(scored["settings"], trained["settings"]);
    }
}

#[test]
fn the_weights_do_not_depend_on_the_number_of_threads() {
    let folder = workplace();
    let [one, three] = [1, 3].map(|threads| {
        succeeds(
            folder.path(),
            &format!("train data --outputs 300 --epochs 3 --batch-size 7 --augment warp --threads {threads} --out out"),
        );
        fs::read(folder.path().join("out")).unwrap()
    });
    assert!(one == three);
}

#[test]
fn a_saved_model_goes_on_with_the_recipe_that_is_asked_for() {
    let folder = workplace();
    let settings =
        |options: &str| succeeds(folder.path(), &format!("train data --epochs 1 {options}"))["settings"].clone();
    let (fast, paper) = (settings("--outputs 20 --out fast"), settings("--outputs 20 --recipe paper --out paper"));
    assert_eq!(settings("--from fast --recipe paper"), paper);
    assert_eq!(settings("--from paper --recipe fast"), fast);
    assert_eq!(settings("--from paper --recipe fast --rate 0.002"), settings("--outputs 20 --rate 0.002"));
    assert_eq!(settings("--from fast --optimiser sgd"), settings("--outputs 20 --optimiser sgd"));

    settings("--learner mlp --hidden 8,4 --out mlp");
    assert_eq!(settings("--from mlp")["hidden"], serde_json::json!([8, 4]));
    fails(folder.path(), "train data --from mlp --outputs 9", "do not suit");

    let own = settings("--outputs 20 --rate 0.003 --batch-size 9 --activation tanh --out own");
    assert_eq!(settings("--from own"), own);
    assert_eq!(settings("--from own --seed 5")["rate"], 0.003);
    let asked = settings("--from own --recipe paper");
    assert_eq!((&asked["activation"], &asked["batchSize"]), (&own["activation"], &paper["batchSize"]));
}

#[test]
fn validation_is_fair_whatever_the_order_of_the_file() {
    let folder = workplace();
    let sorted: Vec<u8> = (0..90).map(|row| row / 30).collect();
    let class_added_later: Vec<u8> = (0..=255).map(|row| if row < 236 { row % 2 } else { 2 }).collect();
    for (labels, counts) in [(sorted, [3, 30, 60]), (class_added_later, [20, 25, 50])] {
        write_bars(&folder.path().join("ordered"), &labels, &labels);
        for count in counts {
            let trained = succeeds(folder.path(), &format!("train ordered --validation {count} --out out"));
            assert_eq!(trained["error"], 0.0, "{count} of {}", labels.len());
        }
    }
}

#[test]
fn validation_takes_the_last_images_of_a_mixed_file() {
    let folder = workplace();
    let heights: Vec<u8> = (0..90).map(|row| row % 3).collect();
    let last_ten_wrong: Vec<u8> = (0..90).map(|row| if row < 80 { row % 3 } else { (row + 1) % 3 }).collect();
    write_bars(&folder.path().join("data"), &heights, &last_ten_wrong);
    assert_eq!(succeeds(folder.path(), "train data --validation 10")["error"], 1.0);
}

#[test]
fn test_images_that_the_model_cannot_be_scored_on_are_found_before_training() {
    let folder = workplace();
    succeeds(folder.path(), "train data --epochs 1 --out three");
    write_bars(&folder.path().join("more"), &[0, 1, 2, 0], &[0, 1, 2, 3]);
    for name in ["T10K-images.idx3-ubyte.gz", "T10K-labels.idx1-ubyte.gz"] {
        fs::rename(folder.path().join("more").join(name), folder.path().join("data").join(name)).unwrap();
    }
    fails(folder.path(), "train data --from three", "does not fit the images to score on");
}

#[test]
fn export_prints_the_code_and_the_room_that_it_needs() {
    let folder = workplace();
    succeeds(folder.path(), "train data --learner perceptron --out bars");
    let header = succeeds(folder.path(), "export c --model bars");
    assert!(header["code"].as_str().unwrap().contains("#define DIGITS_NAME \"bars\""));
    assert_eq!(header["footprint"]["boards"][0], serde_json::json!({ "name": "Arduino Uno R3", "fits": true }));
    assert!(succeeds(folder.path(), "export python --model bars")["code"].as_str().unwrap().contains("def classify"));
}

#[test]
fn mistakes_are_named() {
    let folder = workplace();
    fails(folder.path(), "train nowhere", "cannot open the folder nowhere");
    fails(folder.path(), "train .", "has no train-images-idx3-ubyte");
    fails(folder.path(), "train data --preset slow", "no preset named slow");
    fails(folder.path(), "train data --outputs 0", "outputs must be from 1");
    fails(folder.path(), "train data --activation step", "leaky-relu");
    fails(folder.path(), "train data --validation 90", "from 1 to 89");
    fails(folder.path(), "train data --out nowhere/model", "cannot write");
    fails(folder.path(), "train data --resume", "model.checkpoint.safetensors");
    fails(folder.path(), "eval data --model data/train-labels-idx1-ubyte", "not a safetensors file");

    let zipped = folder.path().join("data/T10K-images.idx3-ubyte.gz");
    fs::write(&zipped, &fs::read(&zipped).unwrap()[..100]).unwrap();
    fails(folder.path(), "train data", "cut short");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
