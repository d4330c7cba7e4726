//! What a card says, as data.

use crate::{Id, Kind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct CardRule {}

impl CardRule {
    pub fn visit_references(&mut self, _visit: &mut dyn FnMut(Kind, &mut Id)) {}
}
