//! Keeps what a player types as he types it, so that leaving or closing never loses it.

use crate::Result;
use crate::settings::SettingsArea;
use muster_rules::phrase;
use std::collections::BTreeMap;

commands! {
    SettingsArea:
    fn drafts() -> BTreeMap<String, String>;
    fn keep_draft(key: String, text: Option<String>) -> ();
}

/// Room for the longest list that the importer takes, with its answers.
const MOST_MEGABYTES: usize = 8;

impl SettingsArea<'_> {
    fn drafts(&self) -> Result<BTreeMap<String, String>> {
        self.app.read(|tables| Ok(tables.drafts()?.into_iter().collect()))
    }

    /// `None` drops the draft.
    fn keep_draft(&self, key: String, text: Option<String>) -> Result<()> {
        if key.len() + text.as_ref().map_or(0, String::len) > MOST_MEGABYTES << 20 {
            return Err(phrase!("draft-too-large", most = MOST_MEGABYTES).into());
        }
        self.app.write(|tables| Ok(tables.set_draft(&key, text.as_deref())?))
    }
}
