//! Games in progress.
