//! Where a run is saved. All that could stop the saving is found before training starts.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, anyhow, bail, ensure};
use goodness::{Model, Precision};
use same_file::Handle;

use crate::files;

const MODEL: &str = ".safetensors";
const CHECKPOINT: &str = ".checkpoint.safetensors";
const RESERVATION: &str = ".reserved.tmp";
/// A model's header grows a little as it counts its steps.
const SPARE_BYTES: u64 = 4096;

#[derive(Debug, thiserror::Error)]
#[error("another run is saving to {}; give this one its own --out", .0.display())]
pub struct Taken(PathBuf);

/// The sole right to write a model file and its checkpoint.
pub struct Destination {
    pub path: PathBuf,
    pub checkpoint: PathBuf,
    /// Locked, to keep other runs away, and as large as the model, to keep its room on the disk. It becomes the model
    /// file. The system unlocks it if the program is killed.
    reservation: Handle,
}

impl Destination {
    /// Claims `out`, or else the first of model.safetensors, model-2.safetensors, … that is not in use.
    pub fn claim_or_choose(out: Option<&Path>) -> Result<Self> {
        if let Some(path) = out {
            return Self::claim(path);
        }
        for path in numbered("model").map(|name| PathBuf::from(name + MODEL)).filter(|path| !path.exists()) {
            match Self::claim(&path) {
                // The name's last holder may have finished a moment ago.
                Ok(_) if path.exists() => {}
                Err(error) if error.is::<Taken>() => {}
                claimed => return claimed,
            }
        }
        bail!("there is no free name for the model; give --out")
    }

    pub fn claim(path: &Path) -> Result<Self> {
        let claim = || {
            check_replaceable(path)?;
            let file = File::options().write(true).create(true).truncate(false).open(sibling(path, RESERVATION))?;
            // Some network drives have no locks, which is no reason not to train.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Ok(None);
            }
            // The last holder may have renamed the file between our opening and our locking.
            let reservation = Handle::from_file(file)?;
            anyhow::Ok(is_at(&reservation, &sibling(path, RESERVATION)).then_some(reservation))
        };
        let reservation = claim().with_context(|| cannot_write(path))?.ok_or_else(|| Taken(path.into()))?;
        Ok(Self { path: path.into(), checkpoint: sibling(path, CHECKPOINT), reservation })
    }

    /// Refuses to start afresh over an unfinished run.
    pub fn check_unused(&self) -> Result<()> {
        let name = self.checkpoint.display();
        ensure!(!self.checkpoint.exists(), "{name} holds an unfinished run; add --resume, or delete it");
        Ok(())
    }

    /// Takes the room that `model` will need.
    pub fn reserve(&self, model: &Model, precision: Precision) -> Result<()> {
        let bytes = model.save_as(precision)?.len() as u64 + SPARE_BYTES;
        let mut file = self.reservation.as_file();
        let filled = io::copy(&mut io::repeat(0).take(bytes), &mut file).and_then(|_| file.sync_all());
        filled.with_context(|| cannot_write(&self.path))
    }

    /// Saves a finished model, or failing that saves it elsewhere and says where.
    pub fn save(&self, model: &Model, precision: Precision) -> Result<()> {
        let save = || {
            let (bytes, mut file) = (model.save_as(precision)?, self.reservation.as_file());
            file.rewind()?;
            file.write_all(&bytes)?;
            file.set_len(bytes.len() as u64)?;
            file.sync_all()?;
            let reserved = sibling(&self.path, RESERVATION);
            ensure!(is_at(&self.reservation, &reserved), "{} was removed", reserved.display());
            anyhow::Ok(fs::rename(reserved, &self.path)?)
        };
        match save() {
            Ok(()) => Ok(()),
            Err(error) => Err(rescue(&model.save()?, MODEL, error.context(cannot_write(&self.path)))),
        }
    }

    /// Call this last, when all that the run has made is saved.
    pub fn remove_checkpoint(&self) -> Result<()> {
        if self.checkpoint.exists() {
            fs::remove_file(&self.checkpoint)
                .with_context(|| format!("cannot remove {}", self.checkpoint.display()))?;
        }
        Ok(())
    }
}

impl Drop for Destination {
    fn drop(&mut self) {
        let reserved = sibling(&self.path, RESERVATION);
        if is_at(&self.reservation, &reserved) {
            let _ = fs::remove_file(reserved);
        }
    }
}

/// `name`, `name-2`, `name-3`, …
pub fn numbered(name: &str) -> impl Iterator<Item = String> {
    (1..10_000).map(move |number| if number == 1 { name.into() } else { format!("{name}-{number}") })
}

/// The model files that unfinished runs without `--out` were going to write.
pub fn unfinished_runs() -> Vec<PathBuf> {
    let paths = numbered("model").map(|name| PathBuf::from(name + MODEL));
    paths.filter(|path| sibling(path, CHECKPOINT).exists() && !path.exists()).collect()
}

/// Keeps a checkpoint that could not be written in its place.
pub fn rescue_checkpoint(bytes: &[u8], cause: anyhow::Error) -> anyhow::Error {
    rescue(bytes, CHECKPOINT, cause)
}

/// Writes `bytes` to the present folder or else the system's temporary one, and adds the place to `cause`.
fn rescue(bytes: &[u8], suffix: &str, cause: anyhow::Error) -> anyhow::Error {
    let write_in = |folder: PathBuf| {
        let mut file = tempfile::Builder::new().prefix("rescued-").suffix(suffix).tempfile_in(folder)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        anyhow::Ok(file.keep()?.1)
    };
    match write_in(".".into()).or_else(|_| write_in(std::env::temp_dir())) {
        Ok(path) => anyhow!("{cause:#}. The run is saved in {} instead", path.display()),
        Err(_) => cause,
    }
}

/// A model may take the place of an older model or an empty file, and of nothing else.
fn check_replaceable(path: &Path) -> Result<()> {
    let name = path.to_string_lossy();
    ensure!(!name.ends_with(is_separator) && !path.is_dir(), "it names a folder, and a file's name is needed");
    ensure!(path.file_name().is_some() && !name.ends_with("/."), "it is not a file's name");
    ensure!(!name.ends_with(CHECKPOINT) && !name.ends_with(RESERVATION), "names like it are kept for unfinished runs");
    let Ok(found) = path.metadata() else { return Ok(()) };
    let is_model = || files::read(path).is_ok_and(|bytes| Model::load(&bytes).is_ok());
    ensure!(found.is_file() && (found.len() == 0 || is_model()), "it exists, and is not a model file");
    ensure!(!found.permissions().readonly(), "it is read-only");
    Ok(())
}

fn sibling(model_file: &Path, suffix: &str) -> PathBuf {
    (model_file.to_string_lossy().trim_end_matches(MODEL).to_owned() + suffix).into()
}

fn is_at(file: &Handle, path: &Path) -> bool {
    Handle::from_path(path).is_ok_and(|found| found == *file)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
