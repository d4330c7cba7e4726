//! Takes in a pack or a spreadsheet, as far as the player wants it.

use super::{differences::value_differences, layers::Layers, review::check_rules};
use crate::{Result, Upload, Words};
use muster_formats::{
    pack::{PackFile, value_of},
    spreadsheet,
};
use muster_rules::{Arg, CardEntry, CardRef, Fault, GameId, Id, Lang, Voice, phrase};
use serde::{Deserialize, Serialize};
use std::{collections::HashSet, path::Path};
use ts_rs::TS;

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct ImportChoices {
    /// A spreadsheet's changes, by [`SheetChange::key`]; `profile:augure` is all of that card's.
    pub leave_out: Vec<String>,
    /// Leaves out every change that [`SheetChange::overwrites`].
    pub keep_edits: bool,
    /// Without it, a pack replaces its namesake, unless that name is the default one.
    pub same_name: Option<SameName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SameName {
    Replace,
    KeepBoth,
}

/// One value of a card, or a whole new card.
#[derive(Debug, Serialize, TS)]
pub struct SheetChange {
    /// `profile:augure:cost`, or `profile:gull` for a new card.
    pub key: String,
    pub name: String,
    pub added: bool,
    pub says: String,
    /// It replaces a value that the player or a pack gave, perhaps after the sheet was exported.
    pub overwrites: bool,
    pub left_out: bool,
}

pub(super) fn enter_sheet(
    layers: &mut Layers,
    file: &Upload,
    choices: &ImportChoices,
    lang: Lang,
    notes: &mut Notes,
) -> Result<()> {
    let old = layers.catalog(&[])?;
    let read = spreadsheet::read(&file.bytes()?, &old, lang).map_err(|faults| {
        let words = Words::of_catalog(lang, &old);
        let faults: Vec<_> = faults.iter().map(|fault| words.fault(fault)).collect();
        phrase!("sheet-refused", faults = format!("\n{}", faults.join("\n")))
    })?;
    notes.warnings = read.warnings;
    let (mut entries, mut whole) = (read.value, layers.clone());
    whole.enter(&[], &entries)?;
    let new = whole.catalog(&[])?;
    let voices = [&old, &new].map(|catalog| Words::of_catalog(lang, catalog));

    let wanted_out: HashSet<_> = choices.leave_out.iter().collect();
    let mut keys = Vec::new();
    for entry in &mut entries {
        let Some(card) = new.card(entry.card) else { continue };
        let (was, card_key) = (old.card(entry.card), format!("{}:{}", card.kind.key(), card.id));
        let mut offer = |key: String, says, overwrites| {
            let left_out = wanted_out.contains(&key)
                || wanted_out.contains(&card_key)
                || (overwrites && choices.keep_edits);
            let (name, added) = (card.shown(lang), was.is_none());
            keys.push(key.clone());
            notes.changes.push(SheetChange { key, name, added, says, overwrites, left_out });
            left_out
        };
        let values = value_differences(layers.game, was, card, &voices);
        if was.is_none() {
            let values: Vec<_> = values.into_iter().map(|(_, says)| says).collect();
            if offer(card_key.clone(), values.join(" · "), false) {
                entry.values.clear();
            }
            continue;
        }
        for (field, says) in values {
            if offer(format!("{card_key}:{field}"), says, is_given(layers, entry.card, &field)) {
                entry.retain(|own, _| own != field);
            }
        }
        keys.push(card_key);
    }
    let known: HashSet<_> = keys.iter().collect();
    if let Some(key) = choices.leave_out.iter().find(|key| !known.contains(key)) {
        return Err(Fault::unknown(phrase!("what-change"), key, &keys));
    }
    let count = notes.changes.iter().filter(|one| one.overwrites && !one.left_out).count();
    notes.warnings.extend((count > 0).then(|| phrase!("sheet-overwrites", count = count).into()));
    if notes.changes.iter().any(|change| change.left_out) {
        entries.retain(|entry: &CardEntry| !entry.values.is_empty());
        return layers.enter(&[], &entries);
    }
    *layers = whole;
    Ok(())
}

/// Whether the player, or a pack that is on, gave this value.
fn is_given(layers: &Layers, card: CardRef, field: &str) -> bool {
    let has = |entry: &CardEntry| value_of(entry, field).is_some();
    layers.edit(card).is_some_and(has) || layers.pack_with(card, has).is_some()
}

/// `None` for a file that is not meant as a pack.
pub(super) fn read_pack(
    file: &Upload,
    game: Option<GameId>,
    notes: &mut Notes,
) -> Result<Option<PackFile>> {
    let bytes = file.bytes()?;
    if !PackFile::is_one(&bytes) {
        return Ok(None);
    }
    let read = PackFile::read(&bytes, game)?;
    let mut pack = read.value;
    if let Some((own, wanted)) = pack.game.zip(game).filter(|(own, wanted)| own != wanted) {
        let [own, wanted] = [own, wanted].map(|game| Arg::Word("game", game.id()));
        return Err(phrase!("pack-other-game", own = own, wanted = wanted).into());
    }
    if pack.name.is_empty() {
        let stem = Path::new(&file.name).file_stem().unwrap_or_default();
        pack.name = stem.to_string_lossy().into_owned();
    }
    notes.warnings = read.warnings;
    Ok(Some(pack))
}

/// Everyone's pack has this name until he picks one, so it says nothing of whose it is.
fn is_default_name(name: &str, game: GameId) -> bool {
    let default = |words: Words| words.say(&phrase!("pack-default-name", game = words.game(game)));
    Lang::ALL.into_iter().any(|lang| default(Words::new(lang)) == name)
}

pub(super) fn put_pack(
    layers: &mut Layers,
    mut pack: PackFile,
    choices: &ImportChoices,
    notes: &mut Notes,
) -> Result<()> {
    if layers.has_other_pack(&pack.name, &pack.cards) {
        let (name, unnamed) = (pack.name.clone(), is_default_name(&pack.name, layers.game));
        let usual = if unnamed { SameName::KeepBoth } else { SameName::Replace };
        let choice = choices.same_name.unwrap_or(usual);
        if choice == SameName::KeepBoth {
            let mut names = (2..).map(|number| format!("{name} ({number})"));
            let free = names.find(|name| !layers.has_other_pack(name, &pack.cards));
            pack.name = free.unwrap_or_default();
            notes.warnings.push(phrase!("pack-beside", name = &*name, now = &*pack.name).into());
        } else {
            notes.warnings.push(phrase!("pack-replaces", name = &*name).into());
        }
        notes.same_name = Some((name, choice));
    }
    layers.put_pack(pack.name.clone(), &pack.cards)?;
    let unfinished = pack.cards.iter().filter_map(|entry| {
        Some(check_rules(entry).err()?.at(phrase!("place-card", name = entry.card.id)))
    });
    notes.warnings.extend(unfinished);
    for entry in &layers.packs[layers.position(&pack.name)?].cards {
        let Some(edit) = layers.edit(entry.card) else { continue };
        let hidden = entry.fields().into_iter();
        let hidden =
            hidden.filter(|(key, value)| value_of(edit, key).is_some_and(|own| own != *value));
        let fields: Vec<_> =
            hidden.map(|(key, _)| Arg::Word("field", Id::new(&key).as_str())).collect();
        if !fields.is_empty() {
            let says = phrase!("pack-hidden", card = entry.card, fields = Arg::All(fields));
            notes.warnings.push(says.into());
        }
    }
    notes.pack = Some(pack.name);
    Ok(())
}

#[derive(Default)]
pub(super) struct Notes {
    pub pack: Option<String>,
    pub same_name: Option<(String, SameName)>,
    pub changes: Vec<SheetChange>,
    pub warnings: Vec<Fault>,
}
