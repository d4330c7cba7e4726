//! Muster's share code: the roster file, deflated and checksummed, in letters and digits alone,
//! which no chat app takes for formatting.

use super::{Catalogs, ReadList, packed, read_json};
use crate::json;
use flate2::{Compression, Crc, write::DeflateEncoder};
use muster_rules::{Catalog, Fault, Id, Roster, phrase};
use serde_json::Value;
use std::io::Write;

pub(super) const PREFIX: &str = "MU1";
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Eight bytes fit in eleven digits.
const BLOCK: usize = 11;

/// DEFLATE starts with this in its window. Codes depend on every byte: another needs a new prefix.
const DICTIONARY: &str = concat!(
    r#""earned":{"xp":"format":{"packs":["options":{"house_rules":{"warning","off"},"notes":""#,
    r#""alignment":"class":"gait":"load":"count":"from":"flaws":["skills":["gunner":"f"#,
    r#""cards":[{"cost":"limit":"melee":false,"ways":[],"stats":{"constitution":"dexterity":"#,
    r#""strength":"mind":"movement":"shoot":"combat":"nerve":"origin":"mount":"master":"f"#,
    r#""guards":"f"granted_spells":["upgrades":["ammunition":[{"item":"","on":"","value":"#,
    r#""dropped":["spells":["leader_proposed":true,{"game":"argad","spadassin","kharn-ages","#,
    r#"{"game":"briskars","name":"","faction":"","budget":300,"fighters":[{"profile":""#,
    r#"","leader":true,"items":[""]},{"name":"","profile":""}],"priced":{"catalog":"","total":"#,
    r#","verdict":"unsure","verdict":"illegal","verdict":"legal","cards":[]}}"#,
);

pub fn write_code(catalog: &Catalog, roster: &Roster) -> String {
    let mut roster = roster.for_export(catalog);
    // The total is enough to show that prices have changed.
    roster.priced.iter_mut().for_each(|priced| priced.cards.clear());
    let in_order = roster.fighters.iter().zip(1..).all(|(own, n)| *own.id == format!("f{n}"));
    let mut file = super::nesting::filed(&roster);
    if in_order {
        drop_ids(&mut file);
    }
    let text =
        if roster.needs_version_2() { json::versioned_line(&file, true) } else { file.to_string() };
    let mut bytes = deflate(text.as_bytes()).expect("writing to memory");
    bytes.extend(checksum(text.as_bytes()));
    format!("{PREFIX}:{}", bytes.chunks(8).flat_map(digits).map(char::from).collect::<String>())
}

/// Takes the ids off the fighters of a list or of a Spearhead: its reader numbers them again.
fn drop_ids(holder: &mut Value) {
    let fighters = holder.get_mut("fighters").and_then(Value::as_array_mut).into_iter().flatten();
    fighters.filter_map(Value::as_object_mut).for_each(|fighter| drop(fighter.shift_remove("id")));
    holder
        .get_mut("spearheads")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
        .for_each(drop_ids);
}

fn deflate(text: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut stream = DeflateEncoder::new(Vec::new(), Compression::best());
    stream.write_all(DICTIONARY.as_bytes())?;
    stream.flush()?;
    stream.get_mut().clear();
    stream.write_all(text)?;
    stream.finish()
}

fn checksum(text: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(text);
    crc.sum().to_be_bytes()
}

/// The last block is padded, so that words after a code cannot change it.
fn digits(block: &[u8]) -> [u8; BLOCK] {
    let mut bytes = [0; 8];
    bytes[..block.len()].copy_from_slice(block);
    let mut number = u64::from_be_bytes(bytes);
    std::array::from_fn(|_| {
        let digit = DIGITS[(number % 62) as usize];
        number /= 62;
        digit
    })
}

/// `text` is what follows the prefix.
pub(super) fn read(text: &str, catalogs: Catalogs) -> Result<ReadList, Fault> {
    let letters = text.chars().filter(|&c| !packed::is_filler(c) && c != '-');
    let digit = |c| DIGITS.iter().position(|&digit| char::from(digit) == c).map(|at| at as u8);
    let digits: Vec<u8> = letters.map_while(digit).collect();
    // The dictionary goes first, as a stored block.
    let length = DICTIONARY.len() as u16;
    let mut bytes =
        [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY.as_bytes()].concat();
    for block in digits.chunks_exact(BLOCK) {
        let add = |number: u64, &digit| number.wrapping_mul(62).wrapping_add(u64::from(digit));
        bytes.extend(block.iter().rev().fold(0, add).to_be_bytes());
    }
    let mut out = Vec::new();
    let end = packed::inflate(&bytes, &mut out)?;
    let file = out.get(DICTIONARY.len()..).unwrap_or_default();
    let sum = bytes.get(end..end + 4).ok_or_else(|| phrase!("code-cut-off"))?;
    let file = str::from_utf8(file).ok().filter(|_| sum == checksum(file));
    let mut read =
        json::parse::<Roster>(file.ok_or_else(|| phrase!("code-damaged"))?, super::MOST_BYTES)?;
    super::nesting::flatten(&mut read.value)?;
    if read.value.fighters.iter().all(|fighter| fighter.id == Id::default()) {
        read.value.number_fighters();
    }
    read_json(read, catalogs)
}
