//! A table either is refused, or has a value or a gap in every row of every column.
#![no_main]

use goodness::table::{ReadOptions, Table};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(table) = Table::read(file, &ReadOptions::default()) else { return };
    table.check().unwrap();
});
