use super::{BUDGET, CATALOG, Document, GRANT, Head, Member, PACKS, SCHEMA, SKIRMISH, game};
use crate::{
    json::{self, excerpt},
    list::{
        Catalogs, List, MOST_BYTES,
        bounds::{self, MOST_PICKS},
        resolve::{Names, resolve},
    },
};
use muster_rules::{Card, CardRef, Catalog, Fault, Fighter, Id, Kind, Pick, Roster, Slot, phrase};
use std::{
    collections::{BTreeMap, HashMap},
    sync::LazyLock,
};

/// Reads the JSON inside a code.
pub(in crate::list) fn read(text: &str, catalogs: Catalogs) -> Result<List, Fault> {
    let document = json::parse_foreign::<Document>(text, MOST_BYTES).map_err(|fault| {
        let head = json::parse_foreign::<Head>(text, MOST_BYTES).ok();
        let other = head.and_then(|head| check_kind(&head.schema_version, &head.format).err());
        other.unwrap_or_else(|| fault.at(phrase!("place-code")))
    })?;
    check_kind(&document.schema_version, &document.format)?;
    let [spearhead] = &document.fers_de_lance[..] else {
        return Err(phrase!("ka1-spearheads", count = document.fers_de_lance.len()).into());
    };
    if spearhead.members.len() > Roster::MOST_FIGHTERS {
        return Err(phrase!("too-many-fighters", most = Roster::MOST_FIGHTERS).into());
    }
    let mut warnings = Vec::new();
    if document.catalog_version != CATALOG {
        let version = excerpt(&document.catalog_version);
        warnings.push(phrase!("ka1-catalog", version = version, known = CATALOG).into());
    }
    let catalog = catalogs(game(), &[])?;
    let faction = card(&catalog, Kind::Faction, spearhead.faction_id)?;
    let budget = document.points_limit.unwrap_or(BUDGET);
    let mut roster = Roster::new(game(), Some(faction), Some(budget));
    roster.name.clone_from(if document.name.is_empty() { &spearhead.name } else { &document.name });
    for &upgrade in document.ost.iter().flat_map(|ost| &ost.card_ids) {
        roster.upgrades.push(card(&catalog, Kind::Upgrade, upgrade)?);
    }
    let mut fighters = Vec::with_capacity(spearhead.members.len());
    for (member, number) in spearhead.members.iter().zip(1_usize..) {
        let fighter = fighter(Names { catalog: &catalog, roster: &roster }, member);
        let fighter = fighter.map_err(|f| f.at(phrase!("place-fighter", number = number)))?;
        let leader = member.instance_id == spearhead.leader_instance_id;
        fighters.push(Fighter { id: Id::new(&format!("f{number}")), leader, ..fighter });
    }
    link(&spearhead.members, &mut fighters, &mut warnings)?;
    roster.fighters = fighters;
    Ok(resolve(roster, &|_, _| Ok(catalog.clone()))?.warned(warnings))
}

fn check_kind(schema: &str, format: &str) -> Result<(), Fault> {
    if schema != SCHEMA {
        Err(phrase!("ka1-newer", version = excerpt(schema)).into())
    } else if format == "bataille" {
        Err(phrase!("ka1-battle").into())
    } else if format != SKIRMISH {
        let cause = phrase!("not-one-of", value = excerpt(format), words = SKIRMISH);
        Err(Fault::from(cause).at("format"))
    } else {
        Ok(())
    }
}

/// The cards that the fan builder calls `name`: arrows and bolts share their names.
fn cards(catalog: &Catalog, kind: Kind, name: Id) -> Result<Vec<Id>, Fault> {
    fn theirs(card: &Card) -> CardRef {
        card.kind.of(card.ka1.unwrap_or(card.id))
    }
    static BUILT_IN: LazyLock<HashMap<CardRef, Vec<Id>>> = LazyLock::new(|| {
        let mut index = HashMap::<_, Vec<_>>::new();
        game()
            .catalog()
            .all()
            .for_each(|card| index.entry(theirs(card)).or_default().push(card.id));
        index
    });
    if let Some(ids) = BUILT_IN.get(&kind.of(name)) {
        return Ok(ids.clone());
    }
    // A pack may bring cards that the fan builder has added since.
    match catalog.cards(kind).find(|card| theirs(card).id == name) {
        Some(card) => Ok(vec![card.id]),
        None => {
            let known = catalog.cards(kind).map(|card| theirs(card).id.as_str());
            Err(Fault::unknown(kind, &name, known))
        }
    }
}

fn card(catalog: &Catalog, kind: Kind, name: Id) -> Result<Id, Fault> {
    Ok(cards(catalog, kind, name)?[0])
}

fn fighter(names: Names, member: &Member) -> Result<Fighter, Fault> {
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
    members: &[Member],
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
