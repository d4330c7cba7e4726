//! Games at the table.

commands! {}
