//! Reads and writes what players exchange. Bytes come in and go out: no file is opened here.

pub mod campaign;
mod compat;
mod decode;
mod file_name;
pub mod json;
pub mod list;
pub mod markdown;
pub mod pack;
pub mod spreadsheet;

pub use decode::{MB, decode};
pub use file_name::{CAMPAIGN_ENDING, LIST_ENDING, PACK_ENDING, safe_file_name};
