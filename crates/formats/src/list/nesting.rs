//! A roster file has an Ost's fighters inside their Spearheads, and a list in memory has them in a row.

use muster_rules::{Fault, Roster, phrase};
use serde_json::Value;

pub(super) fn flatten(roster: &mut Roster) -> Result<(), Fault> {
    let most = Roster::MOST_SPEARHEADS;
    super::bounds::at_most(roster.spearheads.len(), most, "spearheads")?;
    if !roster.fighters.is_empty() && roster.spearheads.iter().any(|own| !own.fighters.is_empty()) {
        return Err(phrase!("ost-both-keys").into());
    }
    for (spearhead, number) in roster.spearheads.iter_mut().zip(0..) {
        spearhead.fighters.iter_mut().for_each(|fighter| fighter.spearhead = number);
        roster.fighters.append(&mut spearhead.fighters);
    }
    let last = roster.spearheads.len().saturating_sub(1) as u8;
    roster.fighters.iter_mut().for_each(|own| own.spearhead = own.spearhead.min(last));
    roster.fighters.sort_by_key(|own| own.spearhead);
    Ok(())
}

/// The keys of its file.
pub(super) fn filed(roster: &Roster) -> Value {
    let mut nested = roster.clone();
    for (spearhead, unit) in nested.spearheads.iter_mut().zip(roster.units()) {
        spearhead.faction = unit.faction;
        spearhead.fighters = roster.fighters[unit.fighters].to_vec();
        spearhead.fighters.iter_mut().for_each(|fighter| fighter.spearhead = 0);
    }
    let mut file = serde_json::to_value(nested).expect("a roster is a struct");
    if let Some(keys) = file.as_object_mut().filter(|_| roster.is_ost()) {
        keys.shift_remove("fighters");
    }
    file
}
