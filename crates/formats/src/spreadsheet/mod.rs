//! A game's cards as a table: CSV out, CSV or XLSX in.

mod cell;
mod grid;
mod header;
mod open;
mod parse;
mod read;
mod target;
mod write;
mod xlsx;

pub(crate) use cell::needs_guard;
pub use cell::{fields, mastery_fields, show};
pub(crate) use header::has_header;
pub use read::read;
pub use write::{separator_of, write, write_separated};
