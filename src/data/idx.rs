//! IDX, the format of MNIST: two zero bytes, a type, a count of dimensions, each dimension's size, then the values.

use super::Dataset;
use crate::error::{Error, Result};

/// The most bytes in an IDX file, once unzipped: over twenty times MNIST.
pub const MAX_BYTES: usize = 1 << 30;

const UNSIGNED_BYTES: u8 = 0x08;

impl Dataset {
    /// Reads an unzipped pair of IDX files. The images stay where they are in memory.
    pub fn from_idx(mut images: Vec<u8>, mut labels: Vec<u8>) -> Result<Self> {
        let [count, height, width] = strip_header("IDX image file", &mut images)?;
        let [label_count] = strip_header("IDX label file", &mut labels)?;
        if count != label_count {
            return Err(Error::unreadable(
                "pair of IDX files",
                format!("it has {count} images but {label_count} labels"),
            ));
        }
        Self::from_bytes(images, labels, height * width)
    }
}

/// Leaves only the values in `file`, and returns the dimensions' sizes.
fn strip_header<const DIMENSIONS: usize>(kind: &'static str, file: &mut Vec<u8>) -> Result<[usize; DIMENSIONS]> {
    let refuse = |cause: String| Err(Error::unreadable(kind, cause));
    match file[..] {
        [0, 0, UNSIGNED_BYTES, found, ..] if usize::from(found) == DIMENSIONS => {}
        [0, 0, UNSIGNED_BYTES, found, ..] => return refuse(format!("it has {found} dimensions, not {DIMENSIONS}")),
        [0, 0, 0x09..=0x0E, ..] => return refuse("its values are not unsigned bytes".into()),
        _ => return refuse("it does not begin with an IDX header".into()),
    }
    let header_length = 4 + 4 * DIMENSIONS;
    let Some(header) = file.get(4..header_length) else { return refuse("its header is cut short".into()) };
    let sizes: [usize; DIMENSIONS] =
        std::array::from_fn(|axis| u32::from_be_bytes(header.as_chunks().0[axis]) as usize);

    let declared = sizes.iter().fold(1_usize, |product, &size| product.saturating_mul(size));
    let held = file.len() - header_length;
    if declared == 0 {
        return refuse("it is empty".into());
    }
    if declared > MAX_BYTES {
        return refuse(format!("it declares a size of {sizes:?}, which is past the limit of 1 GiB"));
    }
    if held != declared {
        return refuse(match held < declared {
            true => format!("it is cut short, with {held} values where its header declares {declared}"),
            false => format!("it is too long, with {held} values where its header declares {declared}"),
        });
    }
    file.drain(..header_length);
    Ok(sizes)
}
