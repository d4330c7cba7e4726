//! Fixes, ways to fill a budget, odds and comparisons.

commands! {}
