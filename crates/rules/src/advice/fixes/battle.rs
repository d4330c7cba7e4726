//! The edits that might mend an Ost or a reserve.

use crate::{CardRef, Edit, Evaluated, Finding, Id, Kind, OstEdit, Spearhead};

pub(super) fn edits(list: Evaluated, errors: &[&Finding]) -> Vec<Edit> {
    let roster = list.roster;
    let broken = |start: &str| errors.iter().any(|error| error.rule.starts_with(start));
    let mut cards: Vec<_> = roster.reserve.cards_used().collect();
    cards.dedup();
    let reserved = cards.into_iter().map(|card| Edit::Reserve { card, taken: false });
    let mut edits = Vec::new();
    if !roster.is_ost() {
        edits.extend(roster.has_battle_choices().then_some(OstEdit::Dissolve));
        return reserved.chain(edits.into_iter().map(Edit::Ost)).collect();
    }
    for (at, fighter) in roster.fighters.iter().enumerate() {
        let order = |&card| OstEdit::Order { fighter: fighter.id, card, taken: false };
        edits.extend(fighter.orders.iter().map(order));
        if broken("ost.warlord") && fighter.leader || broken("pact") && !fighter.warlord {
            edits.push(OstEdit::Warlord(fighter.id));
        }
        let named = errors.iter().any(|error| error.fighter == Some(at));
        if !fighter.leader && (named || broken("ost.") || broken("pact") || broken("leader")) {
            let others =
                (0..roster.spearheads.len()).filter(|&to| to != usize::from(fighter.spearhead));
            edits.extend(others.map(|to| OstEdit::Transfer { fighter: fighter.id, to }));
        }
    }
    for unit in roster.units() {
        if broken("ost.size") || unit.fighters.is_empty() {
            edits.push(OstEdit::Remove(unit.number));
        }
        let faction = roster.faction.filter(|&own| unit.faction != Some(own));
        edits.extend(faction.map(|faction| OstEdit::Faction { spearhead: unit.number, faction }));
    }
    if broken("ost.size") {
        edits.push(OstEdit::Add { spearhead: Spearhead::default(), cards: Vec::new() });
    }
    edits.dedup();
    reserved.chain(edits.into_iter().map(Edit::Ost)).collect()
}

/// How much of the player's list it disturbs, and the card and the fighter that it is about.
pub(super) fn weigh(edit: &OstEdit) -> (i32, Option<CardRef>, Option<Id>) {
    let card = |id: Id| Some(Kind::Upgrade.of(id));
    match *edit {
        OstEdit::Warlord(fighter) => (1, None, Some(fighter)),
        OstEdit::Order { card: id, .. } | OstEdit::Formation { card: id, .. } => {
            (2, card(id), None)
        }
        OstEdit::Transfer { fighter, .. } => (3, None, Some(fighter)),
        // A player builds his Ost around his Pact.
        OstEdit::Pact(pact) => (12, pact.and_then(card), Some("pact".into())),
        OstEdit::Remove(_) => (12, None, Some("remove".into())),
        _ => (3, None, None),
    }
}
