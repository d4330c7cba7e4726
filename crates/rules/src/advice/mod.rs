//! Fixes, ways to fill a budget, and comparisons, all found by trying edits.
