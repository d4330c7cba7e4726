//! Rows that a page holds already are named, and not sent again.

use serde::Serialize;
use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hasher},
};
use ts_rs::TS;

/// Stands for a row's whole content.
pub type Digest = String;

#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
pub enum Part<T> {
    Held(Digest),
    Sent(Digest, T),
}

pub(super) fn parts<T: Serialize>(rows: Vec<T>, held: &HashSet<Digest>) -> Vec<Part<T>> {
    let part = |row: T| {
        let mut hasher = DefaultHasher::new();
        hasher.write(&serde_json::to_vec(&row).unwrap_or_default());
        let digest = format!("{:x}", hasher.finish());
        if held.contains(&digest) { Part::Held(digest) } else { Part::Sent(digest, row) }
    };
    rows.into_iter().map(part).collect()
}
