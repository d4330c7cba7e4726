//! The share code of the Khârn-Âges fan builder: `KA1:`, then a deflated JSON document in base64.

mod read;
mod write;

use super::packed;
use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use muster_rules::{Fault, GameId, Id, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use std::{collections::BTreeMap, sync::LazyLock};

pub(super) use read::read;
pub use write::{Ka1, write_ka1};

pub(super) const PREFIX: &str = "KA1";
const SCHEMA: &str = "1";
/// The fan builder's catalogue that the cards' `ka1` ids come from.
const CATALOG: &str = "0.5.6";
const SKIRMISH: &str = "escarmouche";
const BATTLE: &str = "bataille";
const BUDGET: i32 = 300;
/// The one heading that the format files granted spells under.
const GRANT: &str = "e-1785779843666";
/// The price of each tier of ammunition.
pub(super) const PACKS: [i16; 2] = [5, 15];

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

pub(super) fn game() -> GameId {
    static GAME: LazyLock<GameId> =
        LazyLock::new(|| GameId::find("kharn-ages").expect("a game of the registry"));
    *GAME
}

/// What tells a list from one that this reader cannot take, whatever else is in it.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Head {
    schema_version: String,
    format: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Document {
    schema_version: String,
    #[serde(default)]
    catalog_version: String,
    #[serde(default)]
    name: String,
    format: String,
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    points_limit: Option<i32>,
    fers_de_lance: Vec<Spearhead>,
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    ost: Option<Ost>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Ost {
    #[serde(default)]
    card_ids: Vec<Id>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Spearhead {
    #[serde(default)]
    id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    faction_id: Id,
    #[serde(default)]
    leader_instance_id: String,
    members: Vec<Ka1Fighter>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Ka1Fighter {
    instance_id: String,
    profile_id: Id,
    #[serde(default)]
    added_equipment_ids: Vec<Id>,
    #[serde(default)]
    removed_base_equipment_ids: Vec<Id>,
    #[serde(default)]
    spell_ids: Vec<Id>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    added_equipment_counts: BTreeMap<Id, i32>,
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    grimoire_id: Option<Id>,
    /// The tier of each type, by weapon.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    munitions: BTreeMap<Id, BTreeMap<Id, i32>>,
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    origin: Option<Id>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    special_card_ids: Vec<Id>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    special_card_counts: BTreeMap<Id, i32>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    equipment_upgrades: BTreeMap<Id, Vec<Id>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    granted_spell_ids: BTreeMap<Id, Vec<Id>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    attached_instance_ids: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    bodyguard_of_instance_id: String,
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    mount: Option<Mount>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    mount_option_ids: BTreeMap<Id, i16>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Mount {
    mount_id: Id,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    added_equipment_ids: Vec<Id>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    removed_base_equipment_ids: Vec<Id>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    equipment_upgrades: BTreeMap<Id, Vec<Id>>,
}

/// The format leaves out what has no value, and forbids `null`.
fn not_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(d: D) -> Result<Option<T>, D::Error> {
    T::deserialize(d).map(Some)
}

/// Inflates the code at the start of `text` into `document`, as far as it goes.
fn unpack(text: &str, document: &mut Vec<u8>) -> Result<(), Fault> {
    let mut letters = Vec::with_capacity(text.len().min(4096));
    for letter in text.chars() {
        match letter {
            'A'..='Z' | 'a'..='z' | '0'..='9' | '-' | '_' => letters.push(letter as u8),
            '+' | '‐' | '‑' => letters.push(b'-'),
            '/' => letters.push(b'_'),
            // What typing aids make of two hyphens.
            '–' | '—' => letters.extend(b"--"),
            _ if packed::is_filler(letter) => {}
            _ => break,
        }
    }
    letters.truncate(letters.len() - usize::from(letters.len() % 4 == 1));
    let bytes = BASE64.decode(letters).map_err(|_| phrase!("code-damaged"))?;
    packed::inflate(&bytes, document).map(drop)
}

/// The document in the code that starts `text`.
pub(super) fn document(text: &str) -> Result<String, Fault> {
    let mut document = Vec::new();
    unpack(text, &mut document)?;
    String::from_utf8(document).map_err(|_| phrase!("code-damaged").into())
}

/// Whether `text` is a code, whole or not, that has lost its prefix.
pub(super) fn is_bare(text: &str) -> bool {
    let start: String = text.chars().take(1000).collect();
    let mut document = Vec::new();
    // Only its start matters here.
    let _ = unpack(&start, &mut document);
    document.starts_with(b"{") && document.iter().take(20).any(|&byte| byte == b'"')
}
