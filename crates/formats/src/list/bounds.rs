//! Limits, well above what players bring, that keep sums from overflowing and checks quick.

use crate::json::excerpt;
use muster_rules::{
    CardEntry, Fault, Fighter, Format, GameId, Input, OptionValue, Reserve, Roster, Slot, Stats,
    name_key, phrase,
};

const MOST_NAME: usize = Roster::MOST_NAME;
const MOST_NOTES: usize = Roster::MOST_NOTES;
pub(super) const MOST_PICKS: usize = 200;
const MOST_PICKS_IN_ALL: usize = 10_000;
const MOST_CARDS: usize = 1000;
pub(super) const MOST_COUNT: i32 = 999;
const MOST_VALUE: i32 = 999;

pub(super) fn within(value: i32, min: i32, max: i32) -> Result<(), Fault> {
    if (min..=max).contains(&value) {
        return Ok(());
    }
    Err(phrase!("out-of-range", value = value, min = min, max = max).into())
}

pub(super) fn at_most(count: usize, most: usize, key: &str) -> Result<(), Fault> {
    if count > most {
        return Err(Fault::from(phrase!("list-too-many", count = count, most = most)).at(key));
    }
    Ok(())
}

fn short(text: &str, most: usize, key: &str) -> Result<(), Fault> {
    if text.len() > most && text.chars().count() > most {
        return Err(Fault::from(phrase!("list-too-long", most = most)).at(key));
    }
    Ok(())
}

pub(super) fn check_roster(roster: &Roster) -> Result<(), Fault> {
    if roster.fighters.len() > Roster::MOST_FIGHTERS {
        return Err(phrase!("too-many-fighters", most = Roster::MOST_FIGHTERS).into());
    }
    short(&roster.name, MOST_NAME, "name")?;
    short(&roster.notes, MOST_NOTES, "notes")?;
    check_budget(roster.budget)?;
    at_most(roster.upgrades.len(), MOST_PICKS, "upgrades")?;
    at_most(roster.formations.len(), Roster::MOST_RESERVED, "formations")?;
    let Reserve { fighters, items, spells } = &roster.reserve;
    at_most(fighters.len() + items.len() + spells.len(), Roster::MOST_RESERVED, "reserve")?;
    roster.spearheads.iter().try_for_each(|own| short(&own.name, MOST_NAME, "spearheads"))?;
    check_cards(&roster.cards)?;
    at_most(roster.priced.as_ref().map_or(0, |priced| priced.cards.len()), MOST_CARDS, "priced")?;
    check_picks_in_all(roster.fighters.iter().chain(fighters).map(picks).sum())
}

pub(super) fn check_picks_in_all(picks: usize) -> Result<(), Fault> {
    at_most(picks, MOST_PICKS_IN_ALL, "items")
}

pub(super) fn check_budget(budget: Option<i32>) -> Result<(), Fault> {
    within(budget.unwrap_or(0), 0, Roster::MOST_BUDGET).map_err(|fault| fault.at("budget"))
}

pub(super) fn check_cards(cards: &[CardEntry]) -> Result<(), Fault> {
    at_most(cards.len(), MOST_CARDS, "cards")
}

fn picks(fighter: &Fighter) -> usize {
    let earned = fighter.earned.as_ref().map_or(0, |own| own.items.len() + own.skills.len());
    Slot::ALL.iter().map(|&slot| fighter.picks(slot).len()).sum::<usize>()
        + earned
        + fighter.orders.len()
}

pub(super) fn check_fighter(fighter: &Fighter) -> Result<(), Fault> {
    short(&fighter.id, MOST_NAME, "id")?;
    short(&fighter.name, MOST_NAME, "name")?;
    short(&fighter.notes, MOST_NOTES, "notes")?;
    short(fighter.portrait.as_deref().unwrap_or_default(), MOST_NAME, "portrait")?;
    at_most(picks(fighter), MOST_PICKS, "items")?;
    within(fighter.heads(), 1, MOST_COUNT).map_err(|fault| fault.at("count"))?;
    check_stats(&fighter.stats)?;
    if let Some(earned) = &fighter.earned {
        check_stats(&earned.stats)?;
        within(earned.xp, -Roster::MOST_BUDGET, Roster::MOST_BUDGET).map_err(|f| f.at("xp"))?;
    }
    for class in [fighter.class, fighter.earned.as_ref().and_then(|earned| earned.class)] {
        if let Some(muster_rules::Class::Number(class)) = class {
            within(class, -MOST_VALUE, MOST_VALUE).map_err(|fault| fault.at("class"))?;
        }
    }
    let values = Slot::ALL.iter().flat_map(|&slot| fighter.picks(slot)).filter_map(|p| p.value);
    values.map(i32::from).try_for_each(|x| within(x, 0, MOST_VALUE).map_err(|f| f.at("value")))
}

fn check_stats(stats: &Stats) -> Result<(), Fault> {
    stats.iter().try_for_each(|(stat, value)| {
        within(value, -MOST_VALUE, MOST_VALUE).map_err(|fault| fault.at(excerpt(&stat)).at("stats"))
    })
}

/// Refuses a pack, an option or a rule that the game lacks: passing over one would change the
/// verdict. Spellings are put right.
pub fn check_format(game: GameId, format: &mut Format) -> Result<(), Fault> {
    short(&format.name, MOST_NAME, "name")?;
    let mut packs = Vec::new();
    for pack in &format.packs {
        let known = game.packs().keys().map(|id| id.as_str());
        let pack = among(phrase!("what-pack"), pack, known).map_err(|fault| fault.at("packs"))?;
        if !packs.contains(&pack.into()) {
            packs.push(pack.into());
        }
    }
    format.packs = packs;
    for (key, value) in std::mem::take(&mut format.options) {
        let key = check_option(game, &key, value).map_err(|fault| fault.at("options"))?;
        format.options.insert(key.to_owned(), value);
    }
    for (rule, change) in std::mem::take(&mut format.house_rules) {
        let rule = among(phrase!("what-rule"), &rule, game.rules().iter().copied());
        format.house_rules.insert(rule.map_err(|f| f.at("house_rules"))?.to_owned(), change);
    }
    Ok(())
}

fn check_option(game: GameId, key: &str, value: OptionValue) -> Result<&'static str, Fault> {
    let options = game.format_options();
    let key = among(phrase!("what-option"), key, options.iter().map(|option| option.key))?;
    let input = options.iter().find(|option| option.key == key).map(|option| option.input);
    let wrong = |value: String, words| phrase!("not-one-of", value = value, words = words).into();
    match (input, value) {
        (Some(Input::Number { min, max }), OptionValue::Number(value)) => within(value, min, max),
        (Some(Input::Number { .. }), OptionValue::Flag(value)) => {
            Err(wrong(value.to_string(), phrase!("read-a-number")))
        }
        (_, OptionValue::Number(value)) => Err(wrong(value.to_string(), phrase!("read-a-flag"))),
        (_, OptionValue::Flag(_)) => Ok(()),
    }
    .map_err(|fault| fault.at(key))?;
    Ok(key)
}

/// The one of `known` that `name` spells.
pub(super) fn among(
    what: muster_rules::Phrase,
    name: &str,
    known: impl Iterator<Item = &'static str> + Clone,
) -> Result<&'static str, Fault> {
    let key = name_key(name);
    let found = known.clone().find(|known| name_key(known) == key);
    found.ok_or_else(|| Fault::unknown(what, name, known))
}
