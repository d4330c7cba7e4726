//! Keeps what a player types as he types it, so that leaving or closing never loses it.

use crate::Result;
use crate::settings::SettingsArea;
use muster_rules::phrase;
use std::collections::BTreeMap;

commands! {
    SettingsArea:
    #[role(Onlooker)]
    fn drafts() -> BTreeMap<String, String>;
    #[role(Player)]
    fn keep_draft(key: String, text: Option<String>) -> ();
}

/// Room for the longest list that the importer takes, with its answers.
const MOST_MEGABYTES: usize = 8;

impl SettingsArea<'_> {
    fn drafts(&self) -> Result<BTreeMap<String, String>> {
        let (drafts, prefix) = (self.app.read(|tables| Ok(tables.drafts()?))?, self.draft_prefix());
        let own = |(key, text): (String, String)| {
            let key = key.strip_prefix(&prefix).filter(|key| !key.starts_with('@'))?;
            Some((key.to_owned(), text))
        };
        Ok(drafts.into_iter().filter_map(own).collect())
    }

    /// Keeps each player's drafts apart. The owner's have none.
    fn draft_prefix(&self) -> String {
        match self.app.role() {
            crate::Role::Owner => String::new(),
            _ => format!("@{}/", self.app.player().unwrap_or_default()),
        }
    }

    /// `None` drops the draft.
    fn keep_draft(&self, key: String, text: Option<String>) -> Result<()> {
        if key.len() + text.as_ref().map_or(0, String::len) > MOST_MEGABYTES << 20 {
            return Err(phrase!("draft-too-large", most = MOST_MEGABYTES).into());
        }
        self.app
            .write(|tables| Ok(tables.set_draft(&(self.draft_prefix() + &key), text.as_deref())?))
    }
}
