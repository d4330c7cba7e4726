use super::{
    BATTLE, BUDGET, CATALOG, Document, GRANT, Head, Ka1Fighter, PACKS, SCHEMA, SKIRMISH, game,
};
use crate::{
    json::{self, excerpt},
    list::{
        Catalogs, MOST_BYTES, ReadList,
        bounds::{self, MOST_PICKS},
        resolve::{Names, resolve},
    },
};
use muster_rules::{
    Arg, Card, CardEntry, CardRef, Catalog, Fault, Fighter, Id, Kind, Pick, Roster, Slot,
    Spearhead, phrase,
};
use std::{
    collections::{BTreeMap, HashMap},
    sync::LazyLock,
};

/// A code with more unknown cards than this is damaged, rather than new.
const MOST_NEW: usize = 40;

/// Reads the JSON inside a code.
pub(in crate::list) fn read(text: &str, catalogs: Catalogs) -> Result<ReadList, Fault> {
    let document = json::parse_foreign::<Document>(text, MOST_BYTES).map_err(|fault| {
        let head = json::parse_foreign::<Head>(text, MOST_BYTES).ok();
        let other = head.and_then(|head| check_kind(&head.schema_version, &head.format).err());
        other.unwrap_or_else(|| fault.at(phrase!("place-code")))
    })?;
    check_kind(&document.schema_version, &document.format)?;
    let spearheads = &document.fers_de_lance[..];
    let first = spearheads.first().ok_or_else(|| phrase!("ka1-no-spearhead"))?;
    bounds::at_most(spearheads.len(), Roster::MOST_SPEARHEADS, "fersDeLance")?;
    let is_ost = document.format == BATTLE || spearheads.len() > 1;
    if spearheads.iter().map(|own| own.members.len()).sum::<usize>() > Roster::MOST_FIGHTERS {
        return Err(phrase!("too-many-fighters", most = Roster::MOST_FIGHTERS).into());
    }
    let mut warnings = Vec::new();
    if document.catalog_version != CATALOG {
        let version = excerpt(&document.catalog_version);
        warnings.push(phrase!("ka1-catalog", version = version, known = CATALOG).into());
    }
    let base = catalogs(game(), &[])?;
    let factions = spearheads.iter().map(|own| card(&base, Kind::Faction, own.faction_id));
    let factions = factions.collect::<Result<Vec<_>, _>>()?;
    // The code names no faction for an Ost: most of its Spearheads have it.
    let count = |faction: &Id| factions.iter().filter(|own| *own == faction).count();
    let faction = factions.iter().copied().rev().max_by_key(count).unwrap_or_default();
    let budget = document.points_limit.or((!is_ost).then_some(BUDGET));
    let mut roster = Roster::new(game(), Some(faction), budget);
    if is_newer(&document.catalog_version) {
        let unknown = named(&document).filter(|&named| known(&base, named).is_none());
        for named in unknown {
            let entry = blank_card(named, faction);
            if roster.cards.len() < MOST_NEW
                && roster.cards.iter().all(|own| own.card != entry.card)
            {
                let (name, version) = (excerpt(&named.id), excerpt(&document.catalog_version));
                warnings.push(phrase!("ka1-new-card", name = name, version = version).into());
                roster.cards.push(entry);
            }
        }
    }
    let catalog = base.with_roster(&roster)?;
    roster.name.clone_from(if document.name.is_empty() { &first.name } else { &document.name });
    for &upgrade in document.ost.iter().flat_map(|ost| &ost.card_ids) {
        roster.upgrades.push(card(&catalog, Kind::Upgrade, upgrade)?);
    }
    for ((spearhead, &faction), home) in spearheads.iter().zip(&factions).zip(0..) {
        let alone = Roster::new(game(), Some(faction), None);
        let mut fighters = Vec::with_capacity(spearhead.members.len());
        for (member, number) in spearhead.members.iter().zip(roster.fighters.len() + 1..) {
            let fighter = fighter(Names { catalog: &catalog, roster: &alone }, member);
            let fighter = fighter.map_err(|f| f.at(phrase!("place-fighter", number = number)))?;
            let (id, leader) = (
                Id::new(&format!("f{number}")),
                member.instance_id == spearhead.leader_instance_id,
            );
            fighters.push(Fighter { id, leader, spearhead: home, ..fighter });
        }
        link(&spearhead.members, &mut fighters, &mut warnings)?;
        roster.fighters.extend(fighters);
        let (name, faction) = (spearhead.name.clone(), Some(faction));
        roster.spearheads.extend(is_ost.then(|| Spearhead {
            name,
            faction,
            ..Spearhead::default()
        }));
    }
    if let Some(leader) = roster.fighters.iter_mut().find(|own| is_ost && own.leader) {
        leader.warlord = true;
        warnings.push(phrase!("ka1-warlord-assumed").into());
    }
    Ok(resolve(roster, &|_, _| Ok(base.clone()))?.warned(warnings))
}

fn check_kind(schema: &str, format: &str) -> Result<(), Fault> {
    if schema != SCHEMA {
        Err(phrase!("ka1-newer", version = excerpt(schema)).into())
    } else if format != SKIRMISH && format != BATTLE {
        let cause =
            phrase!("not-one-of", value = excerpt(format), words = Arg::any([SKIRMISH, BATTLE]));
        Err(Fault::from(cause).at("format"))
    } else {
        Ok(())
    }
}

fn is_newer(version: &str) -> bool {
    let parts = |version: &str| {
        version.split(['.', '-']).map_while(|part| part.parse().ok()).collect::<Vec<u32>>()
    };
    parts(version) > parts(CATALOG)
}

/// The cards that a code names, by the fan builder's ids, but for factions.
fn named(document: &Document) -> impl Iterator<Item = CardRef> {
    let mut named = Vec::new();
    let mut add = |kind: Kind, ids: &mut dyn Iterator<Item = &Id>| {
        named.extend(ids.take(MOST_PICKS).map(|&id| kind.of(id)));
    };
    add(Kind::Upgrade, &mut document.ost.iter().flat_map(|ost| &ost.card_ids));
    for member in document.fers_de_lance.iter().flat_map(|own| &own.members).take(MOST_NEW * 5) {
        add(Kind::Profile, &mut [&member.profile_id].into_iter());
        let items = member.added_equipment_ids.iter().chain(&member.removed_base_equipment_ids);
        add(Kind::Item, &mut items.chain(&member.grimoire_id).chain(member.munitions.keys()));
        add(
            Kind::Spell,
            &mut member.spell_ids.iter().chain(member.granted_spell_ids.values().flatten()),
        );
        add(
            Kind::Upgrade,
            &mut member.special_card_ids.iter().chain(member.mount_option_ids.keys()),
        );
        add(Kind::Ammunition, &mut member.munitions.values().flat_map(BTreeMap::keys));
        for mount in member.mount.iter() {
            add(Kind::Mount, &mut [&mount.mount_id].into_iter());
            add(
                Kind::Item,
                &mut mount.added_equipment_ids.iter().chain(&mount.removed_base_equipment_ids),
            );
        }
        let of_mount = member.mount.iter().map(|mount| &mount.equipment_upgrades);
        for upgrades in of_mount.chain([&member.equipment_upgrades]) {
            add(Kind::Item, &mut upgrades.keys());
            add(Kind::Upgrade, &mut upgrades.values().flatten());
        }
    }
    named.into_iter()
}

/// A card of the list's own that has nothing but a name, for the player to fill in.
fn blank_card(named: CardRef, faction: Id) -> CardEntry {
    let name = excerpt(&named.id);
    let mut entry = CardEntry::new(named.kind.of(Id::slug(&format!("ka1 {name}"))));
    entry.set("name", name.replace('-', " ").into());
    entry.set("ka1", named.id.as_str().into());
    if named.kind == Kind::Profile {
        entry.set("faction", faction.as_str().into());
    }
    entry
}

fn theirs(card: &Card) -> CardRef {
    card.kind.of(card.ka1.unwrap_or(card.id))
}

/// The cards that the fan builder calls so: arrows and bolts share their names.
fn known(catalog: &Catalog, named: CardRef) -> Option<Vec<Id>> {
    static BUILT_IN: LazyLock<HashMap<CardRef, Vec<Id>>> = LazyLock::new(|| {
        let mut index = HashMap::<_, Vec<_>>::new();
        game()
            .catalog()
            .all()
            .for_each(|card| index.entry(theirs(card)).or_default().push(card.id));
        index
    });
    // A pack may bring cards that the fan builder has added since.
    let added = || catalog.cards(named.kind).find(|card| theirs(card) == named);
    BUILT_IN.get(&named).cloned().or_else(|| added().map(|card| vec![card.id]))
}

fn cards(catalog: &Catalog, kind: Kind, name: Id) -> Result<Vec<Id>, Fault> {
    let names = catalog.cards(kind).map(|card| theirs(card).id.as_str());
    known(catalog, kind.of(name)).ok_or_else(|| Fault::unknown(kind, &name, names))
}

fn card(catalog: &Catalog, kind: Kind, name: Id) -> Result<Id, Fault> {
    Ok(cards(catalog, kind, name)?[0])
}

fn fighter(names: Names, member: &Ka1Fighter) -> Result<Fighter, Fault> {
    let card = |kind, name: Id| card(names.catalog, kind, name);
    let pick = |kind, name: &Id| card(kind, *name).map(Pick::from);
    // A count stands for all the copies; older codes repeat the id instead.
    let copies = |kind, ids: &[Id], counts: &BTreeMap<Id, i32>| {
        let mut picks = Vec::new();
        for id in ids.iter().take(MOST_PICKS + 1) {
            let (pick, count) = (pick(kind, id)?, counts.get(id).copied());
            bounds::within(count.unwrap_or(1), 1, MOST_PICKS as i32).map_err(|f| f.at(*id))?;
            if count.is_none() || !picks.contains(&pick) {
                picks.extend((0..count.unwrap_or(1)).map(|_| pick));
            }
        }
        Ok::<_, Fault>(picks)
    };
    let plain = |kind, ids: &[Id]| copies(kind, ids, &BTreeMap::new());
    let mut fighter = Fighter {
        profile: Some(card(Kind::Profile, member.profile_id)?),
        items: copies(Kind::Item, &member.added_equipment_ids, &member.added_equipment_counts)?,
        dropped: plain(Kind::Item, &member.removed_base_equipment_ids)?,
        spells: plain(Kind::Spell, &member.spell_ids)?,
        upgrades: copies(Kind::Upgrade, &member.special_card_ids, &member.special_card_counts)?,
        origin: member.origin.map(|origin| card(Kind::Faction, origin)).transpose()?,
        notes: member.note.clone(),
        ..Fighter::default()
    };
    fighter.items.extend(plain(Kind::Item, member.grimoire_id.as_slice())?);
    for (grant, spells) in member.granted_spell_ids.iter().filter(|(_, spells)| !spells.is_empty())
    {
        if *grant != GRANT {
            return Err(Fault::unknown("grantedSpellIds", grant, [GRANT]));
        }
        fighter.granted_spells = plain(Kind::Spell, spells)?;
    }
    if let Some(mount) = &member.mount {
        fighter.mount = Some(card(Kind::Mount, mount.mount_id)?);
        fighter.items.extend(plain(Kind::Item, &mount.added_equipment_ids)?);
        fighter.dropped.extend(plain(Kind::Item, &mount.removed_base_equipment_ids)?);
    }
    let of_mount = member.mount.iter().flat_map(|mount| &mount.equipment_upgrades);
    for (&item, upgrades) in member.equipment_upgrades.iter().chain(of_mount) {
        let on = Some(card(Kind::Item, item)?);
        let upgrades = plain(Kind::Upgrade, upgrades)?.into_iter();
        fighter.upgrades.extend(upgrades.map(|pick| Pick { on, ..pick }));
    }
    for (option, &value) in &member.mount_option_ids {
        let pick = pick(Kind::Upgrade, option)?;
        let has_value = value != 1 || names.takes_value(pick.item);
        fighter.upgrades.push(Pick { value: has_value.then_some(value), ..pick });
    }
    for (&weapon, packs) in &member.munitions {
        let on = Some(card(Kind::Item, weapon)?);
        for (&name, &tier) in packs {
            bounds::within(tier, 0, 1).map_err(|fault| fault.at(name).at("munitions"))?;
            let pack = |item| Pick { item, spell: None, on, value: Some(PACKS[tier as usize]) };
            let packs = cards(names.catalog, Kind::Ammunition, name)?.into_iter().map(pack);
            let fitting =
                packs.max_by_key(|&pack| names.rank_pick(&fighter, Slot::Ammunition, pack));
            fighter.ammunition.extend(fitting);
        }
    }
    bounds::check_fighter(&fighter)?;
    Ok(fighter)
}

fn link(
    members: &[Ka1Fighter],
    fighters: &mut [Fighter],
    warnings: &mut Vec<Fault>,
) -> Result<(), Fault> {
    let place = |position: usize| phrase!("place-fighter", number = position + 1);
    let mut positions = HashMap::new();
    for (position, member) in members.iter().enumerate() {
        if positions.insert(member.instance_id.as_str(), position).is_some() {
            let cause = phrase!("list-id-twice", id = excerpt(&member.instance_id));
            return Err(Fault::from(cause).at(place(position)));
        }
    }
    for (position, member) in members.iter().enumerate() {
        let mut warn = |says| warnings.push(Fault::from(says).at(place(position)));
        for attached in member.attached_instance_ids.iter().take(Roster::MOST_FIGHTERS) {
            match positions.get(attached.as_str()) {
                Some(&other) if fighters[other].master.is_none() => {
                    fighters[other].master = Some(fighters[position].id);
                }
                _ => warn(phrase!("ka1-attached", id = excerpt(attached))),
            }
        }
        if !member.bodyguard_of_instance_id.is_empty() {
            // A link cannot dangle. Pointed at himself, it breaks the same rule.
            let charge = positions.get(member.bodyguard_of_instance_id.as_str());
            fighters[position].guards = Some(fighters[*charge.unwrap_or(&position)].id);
            if charge.is_none() {
                warn(phrase!("ka1-guards-nobody"));
            }
        }
    }
    Ok(())
}
