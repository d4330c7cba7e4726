//! Seeded random lists, for property tests and benchmarks. The same seed gives the same list for
//! as long as the catalogue stays the same.

use crate::{Catalog, Edit, Evaluated, GameId, Kind, Offer, Roster, Severity, Subject, evaluate};
use fastrand::Rng;

/// A list built as a careful player would: `fighters` recruits (fewer if the rules allow no more),
/// then about two options each, none of which breaks a rule. Its budget is what it costs.
pub fn tidy(game: GameId, seed: u64, fighters: usize) -> Roster {
    let mut roster = walk(game, seed, fighters, true);
    roster.budget = Some(evaluate(game.catalog(), &roster).total.min(Roster::MOST_BUDGET));
    roster
}

/// A list of `fighters` recruits, with options taken whatever they break.
pub fn wild(game: GameId, seed: u64, fighters: usize) -> Roster {
    walk(game, seed, fighters, false)
}

/// A Khârn-Âges Ost of so many Spearheads and fighters in each, with options that break no rule of
/// a Spearhead. Most have a Pact, met or not, and Orders.
pub fn ost(game: GameId, seed: u64, spearheads: usize, fighters: usize) -> Roster {
    let (catalog, rng) = (game.catalog(), &mut Rng::with_seed(seed));
    let mut roster = walk(game, seed, 0, true);
    (roster.budget, roster.spearheads) = (Some(3000), vec![Default::default(); spearheads]);
    for number in (0..spearheads).flat_map(|number| std::iter::repeat_n(number, fighters)) {
        step(catalog, &mut roster, Subject::Spearhead(number), rng, true);
    }
    for _ in 0..2 * roster.fighters.len() {
        let subject = Subject::Fighter(rng.usize(..roster.fighters.len()));
        step(catalog, &mut roster, subject, rng, true);
    }
    (0..6).for_each(|_| _ = step(catalog, &mut roster, Subject::Warband, rng, false));
    roster
}

/// The list with a reserve of so many cards, taken whatever they break.
pub fn with_reserve(mut roster: Roster, seed: u64, cards: usize) -> Roster {
    let (catalog, rng) = (roster.game.catalog(), &mut Rng::with_seed(seed));
    roster.format.options.insert(crate::Format::RESERVE.into(), crate::OptionValue::Number(100));
    (0..cards).for_each(|_| _ = step(catalog, &mut roster, Subject::Reserve, rng, false));
    roster
}

/// A list's fighters so many times over, each copy linked within itself.
pub fn repeated(roster: &Roster, copies: usize) -> Roster {
    let mut long = roster.clone();
    for round in 1..copies {
        let rename = |id: crate::Id| crate::Id::new(&format!("{id}-{round}"));
        for mut copy in roster.fighters.clone() {
            (copy.id, copy.leader) = (rename(copy.id), false);
            copy.links_mut().into_iter().for_each(|link| *link = link.map(rename));
            long.fighters.push(copy);
        }
    }
    long
}

/// Every edit that the menu of `subject` offers, untried.
pub fn edits(list: Evaluated, subject: Subject) -> Vec<Edit> {
    fn leaves(offer: Offer) -> Vec<Edit> {
        match offer.choices.is_empty() {
            true => vec![offer.edit],
            false => offer.choices.into_iter().flat_map(leaves).collect(),
        }
    }
    let sections = list.roster.game.menu(list, subject).into_iter();
    sections.flat_map(|section| section.offers).flat_map(leaves).collect()
}

fn walk(game: GameId, seed: u64, fighters: usize, careful: bool) -> Roster {
    let (catalog, rng) = (game.catalog(), &mut Rng::with_seed(seed));
    let factions: Vec<_> = catalog.cards(Kind::Faction).map(|faction| faction.id).collect();
    let budget = game.presets().first().and_then(|preset| preset.budget);
    let mut roster = Roster::new(game, rng.choice(factions), budget);
    roster.name = format!("Sample {seed}");
    while roster.fighters.len() < fighters
        && step(catalog, &mut roster, Subject::Recruits, rng, careful)
    {}
    for _ in 0..2 * roster.fighters.len() {
        let subject = Subject::Fighter(rng.usize(..roster.fighters.len()));
        step(catalog, &mut roster, subject, rng, careful);
    }
    roster
}

/// Takes one offer at random; false if none will do.
fn step(
    catalog: &Catalog,
    roster: &mut Roster,
    subject: Subject,
    rng: &mut Rng,
    careful: bool,
) -> bool {
    let sheet = evaluate(catalog, roster);
    let list = Evaluated { catalog, roster, sheet: &sheet };
    let mut edits = edits(list, subject);
    rng.shuffle(&mut edits);
    let size = roster.fighters.len();
    let grows = |next: &Roster| match subject {
        Subject::Recruits | Subject::Spearhead(_) => next.fighters.len() > size,
        _ => next.fighters.len() == size,
    };
    let harmless = |next: &Roster| {
        let sheet = evaluate(catalog, next);
        let mut added = list.added_findings(next, &sheet);
        !added.any(|finding| finding.severity == Severity::Error && !finding.is_about_sums())
    };
    let mut tried = edits.iter().filter_map(|edit| roster.edited(catalog, edit).ok());
    let next = tried.find(|next| grows(next) && (!careful || harmless(next)));
    next.map(|next| *roster = next).is_some()
}
