//! Printing that cannot end a run. `println!` panics when a reader such as `head` closes the pipe.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

/// Tells the user something, on standard error, if anyone is there.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints a command's result. A reader that has left has had all that it wants.
pub fn print(result: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot print the result"),
    }
}
