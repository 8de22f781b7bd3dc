//! Finding, reading and writing files.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::MultiGzDecoder;
use goodness::data::{PIXELS, idx, strokes};
use goodness::table::{ReadOptions, Table};
use goodness::{Dataset, Model};

use crate::console::say;

/// Reads a whole file, unzipping it if it is gzipped. Browsers often unzip a download and keep its name, or the
/// reverse, so the contents decide.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let mut file = File::open(path)?;
        ensure!(file.metadata()?.len() <= idx::MAX_BYTES as u64, "it is past the limit of 1 GiB");
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        if !bytes.starts_with(&[0x1F, 0x8B, 0x08]) {
            return Ok(bytes);
        }
        let mut plain = Vec::new();
        let mut unzipped = MultiGzDecoder::new(&bytes[..]).take(idx::MAX_BYTES as u64 + 1);
        unzipped.read_to_end(&mut plain).context("its gzip data is cut short or damaged")?;
        ensure!(plain.len() <= idx::MAX_BYTES, "unzipped, it is past the limit of 1 GiB");
        Ok(plain)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes beside `path` and then renames, so that a crash leaves the old file or the new one, never half of one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        let folder = path.parent().unwrap_or(Path::new("."));
        // `File::create_new` gives the usual permissions, where tempfile's own would be private.
        let mut scratch = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        scratch.write_all(bytes)?;
        scratch.as_file().sync_all()?;
        scratch.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

pub fn read_model(path: &Path) -> Result<Model> {
    Model::load(&read(path)?).with_context(|| path.display().to_string())
}

/// Reads a table, and says what was assumed about it.
pub fn read_table(path: &Path, options: &ReadOptions) -> Result<Table> {
    let table = Table::read(&read(path)?, options).with_context(|| path.display().to_string())?;
    table.notes.iter().for_each(say);
    Ok(table)
}

/// The images and labels of one part, `train` or `t10k`, of an MNIST-like folder.
pub fn read_idx(folder: &Path, part: &str) -> Result<Dataset> {
    let images = find(folder, &format!("{part}-images-idx3-ubyte"))?;
    let labels = find(folder, &format!("{part}-labels-idx1-ubyte"))?;
    Dataset::from_idx(read(&images)?, read(&labels)?)
        .with_context(|| format!("{} and {}", images.display(), labels.display()))
}

/// Mirrors of MNIST differ in letter case, in `.idx` against `-idx`, and in `.gz`.
fn find(folder: &Path, name: &str) -> Result<PathBuf> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot open the folder {}", folder.display()))?;
    let matches = |path: &PathBuf| {
        let found = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        path.is_file() && found.trim_end_matches(".gz").replace('.', "-") == name
    };
    match entries.flatten().map(|entry| entry.path()).filter(matches).min() {
        Some(path) => Ok(path),
        None => bail!("{} has no {name} or {name}.gz", folder.display()),
    }
}

/// A stroke file as images, `copies` of each drawing.
pub fn read_strokes(path: &Path, copies: usize) -> Result<Dataset> {
    let convert = |file: &[u8]| {
        let (images, labels) = strokes::training_images(&strokes::read_file(file)?, copies, 1)?;
        Dataset::from_bytes(images, labels, PIXELS)
    };
    convert(&read(path)?).with_context(|| path.display().to_string())
}
