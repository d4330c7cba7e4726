//! Lists on their way in and out.

mod bundle;
mod check;
mod export;
mod import;

pub use check::{Checked, Judging};
pub use export::{Exported, Form};
pub use import::ImportPreview;
pub use muster_formats::list::{FormatFile, MOST_BYTES as MOST_LIST_BYTES};

use crate::{EvaluatedList, Result, Upload, WarbandId};
use bundle::Bundle;
use export::Shares;
use muster_formats::{json::Read, list};
use std::collections::BTreeMap;

area! {
    /// Lists on their way in and out.
    SharingArea, sharing_area
}

commands! {
    SharingArea:
    #[role(Player, small_file(&file))]
    fn preview_import(file: Upload, answers: BTreeMap<String, String>) -> ImportPreview;
    #[role(Player, small_file(&file))]
    fn import_list(file: Upload, answers: BTreeMap<String, String>) -> WarbandId;
    #[role(Player, small_file(&file))]
    fn several_codes(file: Upload) -> Vec<String>;
    #[role(Player, own_warband(&id))]
    fn shares(id: WarbandId) -> Shares;
    files:
    #[role(Player, own_selection(&ids))]
    fn export_warbands(ids: Vec<WarbandId>, bundle: Bundle);
    #[role(Player, own_warband(&id))]
    fn warband_file(id: WarbandId, form: Form);
    #[role(Player, own_warband(&id))]
    fn format_file(id: WarbandId);
}

impl SharingArea<'_> {
    /// Reads a roster file, a text list or a share code, with the player's cards.
    pub fn read_list(&self, bytes: &[u8]) -> Result<Read<EvaluatedList>> {
        list::read(bytes, &|game, packs| self.app.catalog(game, packs)).map(evaluated)
    }
}

fn evaluated(read: list::ReadList) -> Read<EvaluatedList> {
    Read { value: EvaluatedList::new(read.catalog, read.roster), warnings: read.warnings }
}
