//! Keeps what a player types as he types it, so that leaving or closing never loses it.

use crate::{App, Result, WarbandId, builder::BuilderView, library::current};
use muster_rules::{Edit, Id, phrase};
use std::collections::BTreeMap;

commands! {
    fn drafts() -> BTreeMap<String, String>;
    fn keep_draft(key: String, text: Option<String>) -> ();
    fn amend_warband(id: WarbandId, revision: i64, edit: Edit, selected: Option<Id>) -> BuilderView;
}

/// Room for the longest list that the importer takes, with its answers.
const MOST_MEGABYTES: usize = 8;

impl App {
    fn drafts(&self) -> Result<BTreeMap<String, String>> {
        self.read(|tables| Ok(tables.drafts()?.into_iter().collect()))
    }

    /// `None` drops the draft.
    fn keep_draft(&self, key: String, text: Option<String>) -> Result<()> {
        if key.len() + text.as_ref().map_or(0, String::len) > MOST_MEGABYTES << 20 {
            return Err(phrase!("draft-too-large", most = MOST_MEGABYTES).into());
        }
        self.write(|tables| Ok(tables.set_draft(&key, text.as_deref())?))
    }

    /// Replaces the last edit, so that a word saved letter by letter is one step to undo.
    fn amend_warband(
        &self,
        id: WarbandId,
        revision: i64,
        edit: Edit,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.write(|tables| {
            if current(tables, &id, Some(revision))?.can_undo {
                tables.step_warband(&id, -1)?;
            }
            self.save_edit(&id, None, &edit)
        })?;
        self.open_warband(id, selected)
    }
}
