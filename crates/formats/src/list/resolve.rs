//! Turns the names in a roster into ids.

use super::{Catalogs, ReadList, bounds, keys};
use crate::json::{MOST_WARNINGS, excerpt};
use muster_rules::{
    Arg, Card, Catalog, Fault, Fighter, Id, Kind, Lang, Pick, Reserve, Roster, Severity, Slot,
    Unit, evaluate, name_key, phrase,
};
use std::collections::{HashMap, HashSet};

/// Trying namesakes is dear, and only lists of a playable size need it.
const MOST_TRIED: usize = 60;

/// Checks a roster that came from outside, and makes an id of each name in it.
pub fn resolve(mut roster: Roster, catalogs: Catalogs) -> Result<ReadList, Fault> {
    let game = roster.game;
    roster.drawn_from = None;
    super::nesting::flatten(&mut roster)?;
    bounds::check_roster(&roster)?;
    let unused = keys::clear_unused_in_list(&mut roster)?;
    bounds::check_format(game, &mut roster.format).map_err(|fault| fault.at("format"))?;
    let base = catalogs(game, &roster.format.packs)?;
    let mut warnings = keys::unknown_card_keys(game, &mut roster.cards);
    warnings.extend(unused);
    if let Some(priced) = &mut roster.priced {
        warnings.extend(keys::unknown_card_keys(game, &mut priced.cards));
    }
    aim_own_cards(&base, &mut roster);
    let catalog = base.with_roster(&roster)?;

    if game.catalog().cards(Kind::Faction).next().is_none() {
        warnings.extend(roster.faction.take().map(|_| keys::unused(game, "faction")));
    } else {
        let faction = roster.faction.ok_or_else(|| phrase!("read-key-missing", key = "faction"))?;
        roster.faction = Some(catalog.find(Kind::Faction, &faction)?.id);
    }
    // An alignment is there to judge fighters who come from another list.
    if !game.abilities().borrows_profiles {
        warnings.extend(roster.alignment.take().map(|_| keys::unused(game, "alignment")));
    }
    let Roster { upgrades, pact, formations, .. } = &mut roster;
    for (key, ids) in [
        ("upgrades", &mut upgrades[..]),
        ("pact", pact.as_mut_slice()),
        ("formations", &mut formations[..]),
    ] {
        for id in ids {
            *id = catalog.find(Kind::Upgrade, id).map_err(|fault| fault.at(key))?.id;
        }
    }
    for number in 0..roster.spearheads.len() {
        let found = roster.spearheads[number].faction.map(|own| catalog.find(Kind::Faction, &own));
        let found = found.transpose().map_err(|fault| fault.at(roster.spearhead_name(number)))?;
        roster.spearheads[number].faction =
            found.map(|card| card.id).filter(|&id| Some(id) != roster.faction);
    }

    let homes = homes(&roster);
    let mut fighters = std::mem::take(&mut roster.fighters);
    for (position, fighter) in fighters.iter_mut().enumerate() {
        let names = Names { catalog: &catalog, roster: &homes[usize::from(fighter.spearhead)] };
        let unused = keys::clear_unused(game, fighter).into_iter();
        warnings.extend(unused.map(|warning| warning.at(place(position, fighter))));
        let checked = bounds::check_fighter(fighter).and_then(|()| names.fighter(fighter));
        checked.map_err(|fault| fault.at(place(position, fighter)))?;
    }
    roster.fighters = fighters;
    link(&catalog, &mut roster)?;
    let reserve = Names { catalog: &catalog, roster: &roster }.reserve(&mut warnings);
    roster.reserve = reserve.map_err(|fault| fault.at("reserve"))?;
    warnings.truncate(MOST_WARNINGS);
    Ok(ReadList { roster, catalog, warnings })
}

/// For each Spearhead, or else for the list, an empty list of its faction.
pub(super) fn homes(roster: &Roster) -> Vec<Roster> {
    let home = |unit: Unit| Roster {
        alignment: roster.alignment,
        format: roster.format.clone(),
        upgrades: roster.upgrades.clone(),
        ..Roster::new(roster.game, unit.faction, roster.budget)
    };
    roster.units().map(home).collect()
}

fn place(position: usize, fighter: &Fighter) -> Arg {
    let number = position + 1;
    match fighter.name.as_str() {
        "" => phrase!("place-fighter", number = number),
        name => phrase!("place-fighter-named", number = number, name = excerpt(name)),
    }
    .into()
}

/// An entry for a name that several factions share is about the list's own.
fn aim_own_cards(catalog: &Catalog, roster: &mut Roster) {
    let faction = roster.faction.and_then(|name| catalog.named(Kind::Faction, &name).pop());
    let Some(faction) = faction.map(|faction| faction.id) else { return };
    for entry in roster.cards.iter_mut().filter(|entry| !entry.values.contains_key("name")) {
        let mut named = catalog.named(entry.card.kind, &entry.card.id);
        named.retain(|card| card.faction == Some(faction));
        if let [card] = named[..] {
            entry.card.id = card.id;
        }
    }
}

/// Tells apart cards of one name, by the list and the fighter that they are for.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub catalog: &'a Catalog,
    /// The list, without its fighters.
    pub roster: &'a Roster,
}

impl Names<'_> {
    pub fn rank_profile(&self, card: &Card, from: Option<Id>) -> i32 {
        i32::from(card.faction.is_some() && card.faction == from.or(self.roster.faction))
    }

    /// What is given up is printed gear. What is bought is the namesake that he may have: the
    /// rules say which, when it is tried.
    pub fn rank_pick(&self, fighter: &Fighter, slot: Slot, pick: Pick) -> i32 {
        let printed = i32::from(self.printed(fighter, pick.item));
        match slot {
            Slot::Dropped => return printed,
            Slot::Ammunition => return self.shoots(pick.on, pick.item).into(),
            _ => {}
        }
        let Fighter { profile, mount, origin, class, .. } = *fighter;
        let mut alone = Fighter { profile, mount, origin, class, ..Fighter::default() };
        alone.items.extend(pick.on.filter(|_| slot != Slot::Flaws).map(Pick::from));
        alone.picks_mut(slot).push(pick);
        let mut roster = Roster::new(self.roster.game, self.roster.faction, None);
        roster.fighters.push(alone);
        let findings = evaluate(self.catalog, &roster).findings;
        let errors = findings.iter().filter(|finding| finding.severity == Severity::Error);
        printed - 2 * errors.map(|_| 1).sum::<i32>()
    }

    /// Whether an upgrade is bought with a value, as `Brutalité X` is.
    pub fn takes_value(&self, upgrade: Id) -> bool {
        let card = self.catalog.get(Kind::Upgrade, upgrade);
        card.is_some_and(|card| card.stats.get("highest").is_some())
    }

    pub fn shoots(&self, weapon: Option<Id>, ammunition: Id) -> bool {
        let shot = weapon.and_then(|id| self.catalog.get(Kind::Item, id)?.shoots);
        let card = self.catalog.get(Kind::Ammunition, ammunition);
        card.is_some_and(|card| shot.is_some() && card.category == shot)
    }

    pub fn carries(&self, fighter: &Fighter, item: Id) -> bool {
        fighter.items.iter().any(|own| own.item == item) || self.printed(fighter, item)
    }

    pub fn printed(&self, fighter: &Fighter, item: Id) -> bool {
        let profile = fighter.profile.and_then(|id| self.catalog.get(Kind::Profile, id));
        profile.is_some_and(|profile| profile.gear.contains(&item))
    }

    fn id(&self, kind: Kind, name: Id, rank: impl Fn(&Card) -> i32) -> Result<Id, Fault> {
        if self.catalog.get(kind, name).is_some() {
            return Ok(name);
        }
        match self.catalog.named(kind, &name)[..] {
            [card] => Ok(card.id),
            _ => self.catalog.find_by(kind, &name, rank).map(|card| card.id),
        }
    }

    fn each<'a>(&self, kind: Kind, ids: impl IntoIterator<Item = &'a mut Id>) -> Result<(), Fault> {
        ids.into_iter().try_for_each(|id| self.id(kind, *id, |_| 0).map(|found| *id = found))
    }

    /// Of namesakes in a reserve, the one meant is the one that the whole list can use.
    pub fn rank_reserved(&self, card: &Card) -> i32 {
        let mut roster = Roster { reserve: Reserve::default(), ..self.roster.clone() };
        roster.fighters.truncate(MOST_TRIED);
        roster.reserve.add(card.reference());
        let findings = evaluate(self.catalog, &roster).findings;
        let refused =
            findings.iter().filter(|own| matches!(own.rule, "reserve.faction" | "reserve.level"));
        self.rank_profile(card, None) - 2 * refused.map(|_| 1).sum::<i32>()
    }

    fn reserve(&self, warnings: &mut Vec<Fault>) -> Result<Reserve, Fault> {
        let mut reserve = self.roster.reserve.clone();
        let id = |kind, name| self.id(kind, name, |card| self.rank_reserved(card));
        for (position, fighter) in reserve.fighters.iter_mut().enumerate() {
            warnings.extend(keys::clear_unused(self.roster.game, fighter));
            let checked = bounds::check_fighter(fighter).and_then(|()| {
                fighter.profile =
                    fighter.profile.map(|name| id(Kind::Profile, name)).transpose()?;
                self.fighter(fighter)
            });
            checked.map_err(|fault| fault.at(place(position, fighter)))?;
        }
        for (kind, picks) in [(Kind::Item, &mut reserve.items), (Kind::Spell, &mut reserve.spells)]
        {
            for pick in picks {
                self.each(Kind::Spell, &mut pick.spell)?;
                *pick = Pick { spell: pick.spell, ..id(kind, pick.item)?.into() };
            }
        }
        Ok(reserve)
    }

    fn fighter(&self, fighter: &mut Fighter) -> Result<(), Fault> {
        self.each(Kind::Faction, &mut fighter.from).map_err(|fault| fault.at("from"))?;
        self.each(Kind::Faction, &mut fighter.origin).map_err(|fault| fault.at("origin"))?;
        self.each(Kind::Mount, &mut fighter.mount)?;
        self.each(Kind::Upgrade, &mut fighter.orders).map_err(|fault| fault.at("orders"))?;
        fighter.count.take_if(|count| *count == 1);
        if let Some(name) = fighter.profile {
            let id = self.id(Kind::Profile, name, |card| self.rank_profile(card, fighter.from))?;
            fighter.profile = Some(id);
        } else if !self.roster.game.abilities().plain_fighters {
            return Err(phrase!("read-key-missing", key = "profile").into());
        }
        for slot in Slot::ALL {
            for position in 0..fighter.picks(slot).len() {
                let pick = self.pick(fighter, slot, fighter.picks(slot)[position])?;
                fighter.picks_mut(slot)[position] = pick;
            }
        }
        if let Some(earned) = &mut fighter.earned {
            self.each(Kind::Skill, &mut earned.skills)?;
            self.each(Kind::Item, &mut earned.items)?;
        }
        Ok(())
    }

    fn pick(&self, fighter: &Fighter, slot: Slot, mut pick: Pick) -> Result<Pick, Fault> {
        self.each(Kind::Spell, &mut pick.spell)?;
        if let Some(on) = pick.on {
            let carried = |card: &Card| i32::from(self.carries(fighter, card.id));
            pick.on = Some(match slot {
                Slot::Flaws => {
                    bounds::among(phrase!("what-stat"), &on, keys::stats(self.roster.game))?.into()
                }
                _ => self.id(Kind::Item, on, carried)?,
            });
        }
        let rank = |card: &Card| self.rank_pick(fighter, slot, Pick { item: card.id, ..pick });
        Ok(Pick { item: self.id(slot.kind(), pick.item, rank)?, ..pick })
    }
}

/// Gives each fighter an id of his own, and points links at those ids.
fn link(catalog: &Catalog, roster: &mut Roster) -> Result<(), Fault> {
    let mut ids = HashSet::new();
    for (position, fighter) in roster.fighters.iter().enumerate() {
        if !fighter.id.is_empty() && !ids.insert(fighter.id) {
            let cause = phrase!("list-id-twice", id = excerpt(&fighter.id));
            return Err(Fault::from(cause).at(place(position, fighter)));
        }
    }
    if roster.fighters.iter().any(|fighter| fighter.id.is_empty()) {
        roster.number_fighters();
    }
    let mut links = roster.fighters.iter().flat_map(Fighter::links).flatten();
    if let Some(id) = links.find(|&id| ids.contains(&id) && roster.names_another(id)) {
        return Err(phrase!("list-fighter-ambiguous", name = excerpt(&id)).into());
    }
    let by_name = |link: &&mut Option<Id>| link.is_some_and(|other| !ids.contains(&other));
    if !roster.fighters.iter_mut().flat_map(Fighter::links_mut).any(|link| by_name(&link)) {
        return Ok(());
    }
    let callers = Callers::of(catalog, roster);
    for (position, fighter) in roster.fighters.iter_mut().enumerate() {
        let place = place(position, fighter);
        for name in fighter.links_mut().into_iter().filter(by_name).flatten() {
            *name = callers.find(name).map_err(|fault| fault.at(place.clone()))?;
        }
    }
    Ok(())
}

/// Finds a list's fighters by their names, in either language.
pub(super) struct Callers {
    names: Vec<String>,
    ids: HashMap<String, HashSet<Id>>,
}

impl Callers {
    pub fn of(catalog: &Catalog, roster: &Roster) -> Self {
        let names = Lang::ALL.map(|lang| roster.names(catalog, lang)).concat();
        let mut ids = HashMap::<_, HashSet<_>>::new();
        for (name, fighter) in names.iter().zip(roster.fighters.iter().cycle()) {
            for key in muster_rules::name_keys(name, fighter.heads()) {
                ids.entry(key).or_default().insert(fighter.id);
            }
        }
        Self { names, ids }
    }

    pub fn find(&self, name: &str) -> Result<Id, Fault> {
        let mut found = self.ids.get(&name_key(name)).into_iter().flatten();
        match (found.next(), found.next()) {
            (Some(id), None) => Ok(*id),
            (None, _) => Err(Fault::unknown(phrase!("what-fighter"), name, &self.names)),
            _ => Err(phrase!("list-fighter-ambiguous", name = excerpt(name)).into()),
        }
    }
}
