use super::{
    BASE64, BATTLE, BUDGET, CATALOG, Document, GRANT, Ka1Fighter, Mount, Ost, PACKS, PREFIX,
    SCHEMA, SKIRMISH, Spearhead, game,
};
use base64::Engine;
use flate2::{Compression, write::DeflateEncoder};
use muster_rules::{
    Arg, Card, Catalog, Fault, Fighter, Format, Id, Kind, Lang, Phrase, Pick, Roster, Unit,
    evaluate, phrase,
};
use serde_json::json;
use std::collections::BTreeMap;

pub struct Ka1 {
    pub code: String,
    /// What the format has no place for.
    pub left_out: Vec<Phrase>,
}

/// `id` tells this list from the others in the fan builder; `now` is an ISO 8601 instant in UTC.
pub fn write_ka1(catalog: &Catalog, roster: &Roster, id: &str, now: &str) -> Result<Ka1, Fault> {
    if roster.game != game() {
        return Err(phrase!("ka1-other-game", game = Arg::Word("game", roster.game.id())).into());
    }
    let mut writer = Writer { catalog, roster, left_out: Vec::new() };
    let document = writer.document()?;
    let (sheet, names) = (evaluate(catalog, roster), roster.names(catalog, Lang::Fr));
    let entries = document.fers_de_lance.iter().flat_map(|own| &own.members).filter_map(|member| {
        let position = roster.position(Id::new(&member.instance_id))?;
        let (name, cost) = (&names[position], sheet.fighters[position].cost);
        Some(json!({"instanceId": member.instance_id, "displayName": name, "cost": cost}))
    });
    let snapshot = json!({"totalCost": sheet.total, "entries": entries.collect::<Vec<_>>()});
    let mut document = json!(document);
    document["id"] = id.into();
    document["createdAt"] = now.into();
    document["updatedAt"] = now.into();
    document["snapshot"] = snapshot;

    let mut stream = DeflateEncoder::new(Vec::new(), Compression::best());
    serde_json::to_writer(&mut stream, &document).expect("writing to memory");
    let code = BASE64.encode(stream.finish().expect("writing to memory"));
    Ok(Ka1 { code: format!("{PREFIX}:{code}"), left_out: writer.left_out })
}

struct Writer<'a> {
    catalog: &'a Catalog,
    roster: &'a Roster,
    left_out: Vec<Phrase>,
}

impl<'a> Writer<'a> {
    fn leave(&mut self, what: Phrase) {
        if !self.left_out.contains(&what) {
            self.left_out.push(what);
        }
    }

    /// A card and the fan builder's id for it, unless it lacks that card.
    fn card(&mut self, kind: Kind, id: Id) -> Option<(&'a Card, Id)> {
        let changed = self.catalog.overridden(kind.of(id));
        let own = changed.is_some_and(|changed| changed.official.is_none());
        let card = self
            .catalog
            .get(kind, id)
            .filter(|card| !own && !is_of_an_ost(card) || card.ka1.is_some());
        match card {
            None => self.leave(phrase!("ka1-out-card", card = kind.of(id))),
            Some(_) if changed.is_some() => {
                self.leave(phrase!("ka1-out-values", card = kind.of(id)))
            }
            Some(_) => {}
        }
        card.map(|card| (card, card.ka1.unwrap_or(id)))
    }

    fn id(&mut self, kind: Kind, id: Id) -> Option<Id> {
        self.card(kind, id).map(|(_, id)| id)
    }

    fn ids(&mut self, kind: Kind, picks: &[Pick]) -> Vec<Id> {
        picks.iter().filter_map(|pick| self.id(kind, pick.item)).collect()
    }

    fn spearhead(&mut self, unit: Unit) -> Result<Spearhead, Fault> {
        let (roster, fighters) = (self.roster, &self.roster.fighters[unit.fighters]);
        let faction = unit.faction.and_then(|faction| self.id(Kind::Faction, faction));
        let faction_id = faction.ok_or_else(|| phrase!("ka1-own-faction"))?;
        let mut members: Vec<_> = fighters.iter().filter_map(|f| self.member(f)).collect();
        let written: Vec<_> = members.iter().map(|member| Id::new(&member.instance_id)).collect();
        let kept = || fighters.iter().filter(|fighter| written.contains(&fighter.id));
        for (member, fighter) in members.iter_mut().zip(kept()) {
            let attached = kept().filter(|other| other.master == Some(fighter.id));
            member.attached_instance_ids = attached.map(|other| other.id.to_string()).collect();
            let charge = fighter.guards.filter(|charge| written.contains(charge));
            member.bodyguard_of_instance_id = charge.unwrap_or_default().to_string();
        }
        let leader = kept().find(|fighter| fighter.leader).map(|fighter| fighter.id);
        Ok(Spearhead {
            id: format!("fdl{}", unit.number + 1),
            name: roster
                .spearheads
                .get(unit.number)
                .map(|own| own.name.clone())
                .unwrap_or_default(),
            faction_id,
            leader_instance_id: leader.unwrap_or_default().to_string(),
            members,
        })
    }

    fn document(&mut self) -> Result<Document, Fault> {
        let roster = self.roster;
        let fers_de_lance =
            roster.units().map(|unit| self.spearhead(unit)).collect::<Result<_, _>>()?;
        let cards = roster
            .upgrades
            .iter()
            .chain(&roster.pact)
            .chain(&roster.formations)
            .filter_map(|&card| self.id(Kind::Upgrade, card));
        let card_ids: Vec<_> = cards.collect();

        let named = roster.fighters.iter().map(|fighter| &fighter.name).filter(|n| !n.is_empty());
        let named: Vec<_> = named.map(String::as_str).collect();
        let any = |has: fn(&Fighter) -> bool| roster.fighters.iter().any(has);
        let losses = [
            (!named.is_empty(), phrase!("ka1-out-names", names = Arg::all(named))),
            (!roster.notes.is_empty(), phrase!("ka1-out-notes")),
            (roster.format != Format::default(), phrase!("ka1-out-format")),
            (
                roster.budget.is_none() && !roster.is_ost(),
                phrase!("ka1-out-budget", budget = BUDGET),
            ),
            (any(|fighter| fighter.warlord), phrase!("ka1-out-warlord")),
            (
                any(|fighter| !fighter.orders.is_empty()) || roster.pions > 0,
                phrase!("ka1-out-orders"),
            ),
            (!roster.reserve.is_empty(), phrase!("ka1-out-reserve")),
            (any(|fighter| fighter.earned.is_some()), phrase!("ka1-out-earned")),
            (any(|fighter| fighter.portrait.is_some()), phrase!("ka1-out-portraits")),
        ];
        self.left_out.extend(losses.into_iter().filter_map(|(lost, what)| lost.then_some(what)));
        Ok(Document {
            schema_version: SCHEMA.into(),
            catalog_version: CATALOG.into(),
            name: roster.name.clone(),
            format: if roster.is_ost() { BATTLE } else { SKIRMISH }.into(),
            points_limit: roster.budget,
            fers_de_lance,
            ost: (!card_ids.is_empty()).then_some(Ost { card_ids }),
        })
    }

    fn member(&mut self, fighter: &Fighter) -> Option<Ka1Fighter> {
        let mut member = Ka1Fighter {
            instance_id: fighter.id.to_string(),
            profile_id: self.id(Kind::Profile, fighter.profile?)?,
            added_equipment_ids: Vec::new(),
            removed_base_equipment_ids: self.ids(Kind::Item, &fighter.dropped),
            spell_ids: self.ids(Kind::Spell, &fighter.spells),
            added_equipment_counts: BTreeMap::new(),
            grimoire_id: None,
            munitions: BTreeMap::new(),
            origin: fighter.origin.and_then(|origin| self.id(Kind::Faction, origin)),
            special_card_ids: Vec::new(),
            special_card_counts: BTreeMap::new(),
            equipment_upgrades: BTreeMap::new(),
            granted_spell_ids: BTreeMap::new(),
            attached_instance_ids: Vec::new(),
            bodyguard_of_instance_id: String::new(),
            mount: fighter.mount.and_then(|id| self.id(Kind::Mount, id)).map(|mount_id| Mount {
                mount_id,
                added_equipment_ids: Vec::new(),
                removed_base_equipment_ids: Vec::new(),
                equipment_upgrades: BTreeMap::new(),
            }),
            mount_option_ids: BTreeMap::new(),
            note: fighter.notes.clone(),
        };
        let granted = self.ids(Kind::Spell, &fighter.granted_spells);
        member.granted_spell_ids.extend((!granted.is_empty()).then(|| (GRANT.into(), granted)));
        let mut keep =
            |pick: &Pick,
             kind: Kind,
             write: fn(&mut Self, &mut Ka1Fighter, Pick) -> Option<bool>| {
                if write(self, &mut member, *pick) == Some(false) {
                    self.leave(phrase!("ka1-out-copy", card = kind.of(pick.item)));
                }
            };
        fighter.items.iter().for_each(|pick| keep(pick, Kind::Item, Self::item));
        fighter.upgrades.iter().for_each(|pick| keep(pick, Kind::Upgrade, Self::upgrade));
        fighter.ammunition.iter().for_each(|pick| keep(pick, Kind::Ammunition, Self::pack));
        Some(member)
    }

    /// This and the next two give `false` for a copy that the format has no place for.
    fn item(&mut self, member: &mut Ka1Fighter, pick: Pick) -> Option<bool> {
        let (card, id) = self.card(Kind::Item, pick.item)?;
        Some(match &mut member.mount {
            Some(mount) if card.is("barding") => once(&mut mount.added_equipment_ids, id),
            _ if card.is("grimoire") => {
                member.grimoire_id.is_none() && member.grimoire_id.replace(id).is_none()
            }
            _ if once(&mut member.added_equipment_ids, id) => true,
            _ => stack(card, &mut member.added_equipment_counts, id),
        })
    }

    fn upgrade(&mut self, member: &mut Ka1Fighter, pick: Pick) -> Option<bool> {
        let (card, id) = self.card(Kind::Upgrade, pick.item)?;
        if let Some(item) = pick.on {
            let item = self.id(Kind::Item, item)?;
            let mount = member.mount.as_mut().filter(|m| m.added_equipment_ids.contains(&item));
            let upgrades =
                mount.map_or(&mut member.equipment_upgrades, |m| &mut m.equipment_upgrades);
            return Some(once(upgrades.entry(item).or_default(), id));
        }
        Some(if card.is("mount") {
            member.mount_option_ids.insert(id, pick.value.unwrap_or(1)).is_none()
        } else {
            once(&mut member.special_card_ids, id)
                || stack(card, &mut member.special_card_counts, id)
        })
    }

    fn pack(&mut self, member: &mut Ka1Fighter, pick: Pick) -> Option<bool> {
        let id = self.id(Kind::Ammunition, pick.item)?;
        let tier = (0..).zip(PACKS).find(|(_, price)| Some(*price) == pick.value);
        let (Some(weapon), Some((tier, _))) = (pick.on, tier) else { return Some(false) };
        let weapon = self.id(Kind::Item, weapon)?;
        Some(member.munitions.entry(weapon).or_default().insert(id, tier).is_none())
    }
}

/// The fan builder has none of the cards that only an Ost may hold.
fn is_of_an_ost(card: &Card) -> bool {
    ["pact", "order", "formation", "pion"].iter().any(|own| card.is(own))
        || card.requirements().any(|when| !when.pacts.is_empty())
}

fn once(ids: &mut Vec<Id>, id: Id) -> bool {
    let new = !ids.contains(&id);
    ids.extend(new.then_some(id));
    new
}

/// Counts a further copy. The fan builder has no second weapon or shield of a kind.
fn stack(card: &Card, counts: &mut BTreeMap<Id, i32>, id: Id) -> bool {
    let stacks = !["melee", "shooting", "shield"].iter().any(|held| card.is(held));
    if stacks {
        *counts.entry(id).or_insert(1) += 1;
    }
    stacks
}
