//! Osts written in one line.

use super::List;
use muster_rules::*;

/// Spearheads are parted by `|`, and may start with `@faction`. The first model of each leads, and
/// the very first is Warlord. `+` gives a model an item, a spell, an upgrade, an Order or a mount.
pub fn ost(faction: &str, pact: &str, spearheads: &str) -> List {
    let game = GameId::find("kharn-ages").unwrap();
    let mut roster = Roster::new(game, Some(faction.into()), None);
    roster.pact = (!pact.is_empty()).then(|| pact.into());
    for (models, spearhead) in spearheads.split('|').zip(0..) {
        let (own, models): (Vec<_>, Vec<_>) =
            models.split_whitespace().partition(|word| word.starts_with('@'));
        let faction = own.first().map(|own| own[1..].into());
        roster.spearheads.push(Spearhead { faction, ..Spearhead::default() });
        for (at, model) in models.into_iter().enumerate() {
            let (leader, warlord) = (at == 0, roster.fighters.is_empty());
            roster.fighters.push(Fighter {
                leader,
                warlord,
                spearhead,
                ..dressed(game.catalog(), model)
            });
        }
    }
    let list = List::of(roster);
    assert!(!list.rules(Severity::Unsure).contains(&"card.missing"), "{spearheads}");
    list
}

fn dressed(catalog: &Catalog, model: &str) -> Fighter {
    let mut ids = model.split('+').map(Id::new);
    let mut fighter = Fighter::of(ids.next().unwrap());
    for id in ids {
        let kinds = [Kind::Item, Kind::Spell, Kind::Mount, Kind::Upgrade];
        let card = kinds
            .into_iter()
            .find_map(|kind| catalog.get(kind, id))
            .unwrap_or_else(|| panic!("{id}"));
        match card.kind {
            Kind::Item => fighter.items.push(id.into()),
            Kind::Spell => fighter.spells.push(id.into()),
            Kind::Mount => fighter.mount = Some(id),
            _ if card.is("order") => fighter.orders.push(id),
            _ => fighter.upgrades.push(id.into()),
        }
    }
    fighter
}
