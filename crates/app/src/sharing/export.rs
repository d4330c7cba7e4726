//! A list in each form that it can leave in.

use super::SharingArea;
use crate::{Download, EvaluatedList, Result, WarbandId};
use muster_formats::{
    json,
    list::{self, FormatFile},
    safe_file_name,
};
use muster_rules::{Voice, phrase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ListForm")]
pub enum Form {
    Json,
    Text,
    Code,
    Ka1,
}

#[derive(Debug, Serialize, TS)]
pub struct Exported {
    pub text: String,
    /// What this form has no place for.
    pub left_out: Vec<String>,
}

/// All that the Share dialog offers to copy.
#[derive(Debug, Serialize, TS)]
pub struct Shares {
    pub text: String,
    pub short: String,
    pub code: String,
    /// Where the fan builder can take the list.
    pub ka1: Option<Exported>,
    /// They tell an Ost's Orders, which its opponent should not know.
    pub tells_orders: bool,
}

impl SharingArea<'_> {
    pub fn export(&self, list: &EvaluatedList, form: Form) -> Result<Exported> {
        let EvaluatedList { catalog, roster, .. } = list;
        let (text, left_out) = match form {
            Form::Json => (list::write_json(catalog, roster), Vec::new()),
            Form::Text => (list::write_text(catalog, roster, self.app.lang()), Vec::new()),
            Form::Code => (list::write_code(catalog, roster), Vec::new()),
            Form::Ka1 => {
                // A new id, since the fan builder replaces a saved list that has the same.
                let id = uuid::Uuid::new_v4().to_string();
                let now = chrono::Utc::now().to_rfc3339_opts(chrono::SecondsFormat::Millis, true);
                let written = list::write_ka1(catalog, roster, &id, &now)?;
                (written.code, written.left_out)
            }
        };
        let words = list.words(self.app.lang());
        Ok(Exported { text, left_out: left_out.iter().map(|what| words.say(what)).collect() })
    }

    /// A line for each fighter, or for all who are alike.
    pub fn short_text(&self, list: &EvaluatedList) -> String {
        list::write_short_text(&list.catalog, &list.roster, self.app.lang())
    }

    pub(super) fn shares(&self, id: WarbandId) -> Result<Shares> {
        let list = self.app.library_area().warband(&id)?;
        Ok(Shares {
            text: self.export(&list, Form::Text)?.text,
            short: self.short_text(&list),
            code: self.export(&list, Form::Code)?.text,
            tells_orders: list.roster.fighters.iter().any(|own| !own.orders.is_empty()),
            ka1: self.export(&list, Form::Ka1).ok(),
        })
    }

    pub(super) fn warband_file(&self, id: WarbandId, form: Form) -> Result<Download> {
        let list = self.app.library_area().warband(&id)?;
        let name = safe_file_name(
            &list.roster.name,
            if form == Form::Json { muster_formats::LIST_ENDING } else { "txt" },
        );
        Ok(Download { name, bytes: self.export(&list, form)?.text.into_bytes() })
    }

    /// The warband's budget, options and house rules, for `muster check --format`.
    pub(super) fn format_file(&self, id: WarbandId) -> Result<Download> {
        let roster = self.app.library_area().warband(&id)?.roster;
        let name = if roster.format.name.is_empty() { &roster.name } else { &roster.format.name };
        let name = self.app.words().say(&phrase!("share-format-file", name = name.as_str()));
        let bytes = json::write(&FormatFile::of(&roster)).into_bytes();
        Ok(Download { name: safe_file_name(&name, "json"), bytes })
    }
}
