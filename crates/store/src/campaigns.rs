//! Campaigns and their entries.
