//! Reads a text list: Muster's, the fan builder's, or one as people type it.

use super::senders;
use super::{
    Dialect,
    choose::Chooser,
    head,
    keywords::Key,
    lexicon::Lexicon,
    lines::Line,
    reader::{Reader, ost, reserve},
    whole,
    worded::read_data,
};
use crate::{
    json::excerpt,
    list::{
        Catalogs, ReadList,
        ask::{Answers, Asker, Unread},
        bounds, keys,
        resolve::{Names, homes, resolve},
    },
};
use muster_rules::{CardEntry, Roster, evaluate, phrase};

pub(in crate::list) fn read(
    lines: &[Line],
    catalogs: Catalogs,
    answers: &Answers,
) -> Result<ReadList, Unread> {
    let mut asker = Asker::new(answers);
    let mut lines = senders::unsigned(lines, head::exported(lines).is_some());
    let exported = head::exported(&lines);
    let (game, dialect) = match exported {
        Some((_, game, dialect)) => (game, dialect),
        None => (head::game(&lines, catalogs, &mut asker)?, Dialect::Typed),
    };
    if dialect == Dialect::Typed {
        senders::without_senders(&mut lines, &Lexicon::shared(&catalogs(game, &[])?));
    }
    let mut roster = Roster::new(game, None, None);
    let (greeting, lines) = lines.split_at(exported.map_or(0, |(position, ..)| position));
    let mut greeting = greeting.iter();
    if lines.first().is_some_and(|heading| !heading.after_blank || greeting.len() == 1) {
        roster.name = greeting.next_back().map(head::title).unwrap_or_default();
    }
    greeting.for_each(|line| {
        asker.warn(line.number, phrase!("text-left-out", words = excerpt(&line.text)))
    });

    // The list's own cards are named on lines above their own.
    for line in lines {
        match line.keyed() {
            Some((Key::Card, rest)) => {
                roster.cards.push(read_data::<CardEntry>(game, line, rest, &mut asker)?)
            }
            Some((Key::Format, rest)) if rest.contains(':') => {
                roster.format = read_data(game, line, rest, &mut asker)?
            }
            _ => {}
        }
    }
    let own = roster.clone();
    bounds::check_roster(&roster)?;
    bounds::check_format(game, &mut roster.format).map_err(|fault| fault.at("format"))?;
    keys::unknown_card_keys(game, &mut roster.cards);
    let catalog = catalogs(game, &roster.format.packs)?.with_roster(&roster)?;
    let lexicon = Lexicon::shared(&catalog);
    let mut reader = Reader::new(&catalog, &lexicon, dialect, own, asker);
    reader.spearheads = (game.has_osts() && ost::is_ost(lines, dialect)).then(Vec::new);
    for (position, line) in lines.iter().enumerate() {
        reader.line(line, &lines[position + 1..])?;
        if reader.asker.is_full() {
            reader.asker.settled()?;
        }
    }
    let Reader {
        mut roster, mut drafts, head, mut asker, spearheads, reserved, reserve_sum, ..
    } = reader;
    if !roster.is_ost() {
        roster.spearheads = spearheads.unwrap_or_default();
    }
    bounds::at_most(roster.spearheads.len(), Roster::MOST_SPEARHEADS, "spearheads")?;
    roster.faction = roster.faction.or(roster.spearheads.first().and_then(|own| own.faction));
    if dialect == Dialect::Typed
        && drafts.is_empty()
        && asker.questions.is_empty()
        && roster.faction.is_none()
    {
        return Err(phrase!("text-no-list").into());
    }
    // Trying namesakes against a price is dear, and only lists of a playable size need it.
    drafts.iter_mut().skip(60).for_each(|draft| draft.price = None);
    whole::faction(&catalog, &mut roster, &drafts, &mut asker)?;
    let (homes, mut fighters) = (homes(&roster), Vec::new());
    for draft in &drafts {
        let home = homes.get(usize::from(draft.fighter.spearhead)).unwrap_or(&roster);
        let names = Names { catalog: &catalog, roster: home };
        fighters.push(Chooser { names, dialect, asker: &mut asker }.fighter(draft)?);
    }
    asker.settled()?;
    whole::enlist(&catalog, &lexicon, &mut roster, &drafts, fighters)?;
    let (mut reserve, names) =
        (roster.reserve.clone(), Names { catalog: &catalog, roster: &roster });
    Chooser { names, dialect, asker: &mut asker }.reserve(&reserved, &mut reserve)?;
    asker.settled()?;
    roster.reserve = reserve;
    if dialect == Dialect::Typed {
        head.warn(&mut asker);
        asker.warnings.extend(whole::propose_leaders(&catalog, &mut roster));
        asker.warnings.extend(ost::hand_orders_up(&mut roster));
        asker.warnings.extend(reserve::assume_option(&mut roster, reserve_sum));
        if !head.budgeted && game.presets().first().is_some_and(|preset| preset.budget.is_some()) {
            asker.warnings.push(phrase!("text-no-budget").into());
        }
    }
    let list = resolve(roster, catalogs)?;
    let total = evaluate(&list.catalog, &list.roster).total;
    if let Some(stated) = head.total.filter(|&stated| stated != total) {
        asker.warnings.insert(0, phrase!("text-total", stated = stated, total = total).into());
    }
    Ok(list.warned(asker.warnings))
}
