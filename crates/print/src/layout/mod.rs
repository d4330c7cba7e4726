//! Measured layout: text wrapped by its real widths, tables, and their flow over cards and pages.

mod flow;
mod table;
mod text;

pub use flow::Flow;
pub use table::{Cell, Column, Row, Table};
pub use text::{Align, LEADING, Prose};
