//! A campaign's sheet and the blank game report, in words.

use crate::{
    EvaluatedList, Lang, Result, Words,
    campaign::{CampaignView, CampaignWarband, MemberView, OpenCampaign},
};
use muster_print::{BlankReport, Chronicle, InCampaign};
use muster_rules::{About, Asks, Question, Times};
use muster_rules::{Arg, GameId, Grid, Id, Voice, ledger::Fate, phrase};

/// A season's account runs to many pages; the window and the spreadsheet hold all of it.
const LAST_LINES: usize = 20;
/// Rows for a warband whose fighters are to be written in.
const BLANK_ROWS: usize = 8;

/// A column: its word, whether the game has it, and its cell.
pub(crate) type Column<'a, T> = (&'static str, bool, &'a dyn Fn(&T) -> String);

pub(crate) fn grid<T>(words: &Words, title: String, rows: &[T], columns: &[Column<T>]) -> Grid {
    let columns: Vec<_> = columns.iter().filter(|(_, shown, _)| *shown).collect();
    let row = |row| columns.iter().map(|(_, _, cell)| Some(cell(row))).collect();
    let name = |column: &&Column<T>| words.show(&Arg::Word("print-column", column.0));
    Grid {
        title,
        columns: columns.iter().map(name).collect(),
        rows: rows.iter().map(row).collect(),
    }
}

pub fn chronicle(open: &OpenCampaign, view: &CampaignView, warbands: &[Id]) -> Result<Chronicle> {
    let (words, rules, all) = (open.words(), view.season.rules, &view.standings);
    let mut tables = vec![grid(
        &words,
        words.say(&phrase!("print-table-standings")),
        all,
        &[
            ("warband", true, &|it| format!("{}. {}", it.rank, it.name)),
            ("player", all.iter().any(|it| !it.player.is_empty()), &|it| it.player.clone()),
            ("points", view.contest.ties.is_some(), &|it| figure(it.tally.map(|own| own.points))),
            ("won", true, &|it| it.won.to_string()),
            ("drawn", true, &|it| it.drawn.to_string()),
            ("lost", true, &|it| it.lost.to_string()),
            ("defeated", rules.counts_defeated, &|it| it.defeated.to_string()),
            ("fighters", true, &|it| it.fighters.to_string()),
            ("losses", true, &|it| it.losses.to_string()),
            ("xp", rules.experience, &|it| it.experience.to_string()),
            ("value", rules.trade, &|it| it.value.to_string()),
            ("rating", all.iter().any(|it| it.rating.is_some()), &|it| figure(it.rating)),
            ("debts", all.iter().any(|it| it.debts != 0), &|it| it.debts.to_string()),
            ("purse", !view.contest.terms.tournament, &|it| it.purse.to_string()),
        ],
    )];
    for &warband in warbands {
        let warband = open.warband(warband, None, None)?;
        tables.extend([
            careers(&words, view, &warband),
            stash(&words, view, &warband),
            account(&words, &warband),
        ]);
    }
    tables.retain(|table| !table.rows.is_empty());
    let subtitle = phrase!("print-season", game = view.season.name.as_str(), games = view.games);
    Ok(Chronicle { title: view.name.clone(), subtitle: words.say(&subtitle), tables })
}

fn careers(words: &Words, view: &CampaignView, warband: &CampaignWarband) -> Grid {
    let rules = view.season.rules;
    let story = |member: &MemberView| {
        let state = match member.fate {
            Fate::Dead => Some(phrase!("print-dead")),
            Fate::Serving => member.reserve.then(|| phrase!("print-reserve")),
            Fate::Left => Some(phrase!("print-gone")),
        };
        let state = state.map(|state| words.say(&state));
        let gear = member.gear.iter().map(|gear| gear.label.clone());
        state.into_iter().chain(member.injuries.clone()).chain(gear).collect::<Vec<_>>().join(", ")
    };
    let title = words.say(&phrase!("print-table-careers", warband = warband.name.as_str()));
    grid(
        words,
        title,
        &warband.members,
        &[
            ("fighter", true, &|it| it.fighter.name.clone()),
            ("story", true, &story),
            ("games", true, &|it| it.games.to_string()),
            ("felled", true, &|it| it.felled.to_string()),
            ("xp", rules.experience, &|it| it.xp.to_string()),
            ("purse", rules.shares, &|it| it.purse.to_string()),
            ("paid", rules.trade, &|it| it.paid.to_string()),
            ("value", rules.trade, &|it| {
                format!("{}{}", it.fighter.cost, if it.fighter.exact { "" } else { "+" })
            }),
            ("rating", warband.members.iter().any(|it| it.rating.is_some()), &|it| {
                figure(it.rating)
            }),
        ],
    )
}

pub(crate) fn figure(known: Option<i32>) -> String {
    known.map_or_else(|| "?".to_owned(), |figure| figure.to_string())
}

fn stash(words: &Words, view: &CampaignView, warband: &CampaignWarband) -> Grid {
    let trade = view.season.rules.trade;
    grid(
        words,
        words.say(&phrase!("print-table-stash", warband = warband.name.as_str())),
        &warband.stash,
        &[
            ("gear", true, &|it| it.label.clone()),
            ("paid", trade, &|it| it.paid.to_string()),
            ("value", trade, &|it| figure(it.value)),
        ],
    )
}

/// A campaign warband's line-up for its sheets, with its stash among the notes.
pub fn line_up_sheet(open: &OpenCampaign, warband: Id) -> Result<EvaluatedList> {
    let mut list = open.line_up(warband)?;
    if let Some(stash) = open.stash_line(warband, None)? {
        list.roster.notes = format!("{stash}\n{}", list.roster.notes).trim_end().to_owned();
    }
    Ok(list)
}

/// What a warband's cards show of its campaign.
pub fn in_campaign(open: &OpenCampaign, warband: Id, with_stash: bool) -> Result<InCampaign> {
    let (warband, words) = (open.ledger.state().warband(warband)?, open.words());
    let mut shown = InCampaign::default();
    shown.advances.extend(warband.living().map(|member| (member.id, member.pending.len())));
    let stash = warband.stash.iter().filter(|_| with_stash);
    shown.stash.extend(stash.map(|gear| (gear.card(), words.show(&gear.label()))));
    Ok(shown)
}

fn account(words: &Words, warband: &CampaignWarband) -> Grid {
    let (earlier, last) =
        warband.account.split_at(warband.account.len().saturating_sub(LAST_LINES));
    let mut grid = grid(
        words,
        words.say(&phrase!("print-table-account", warband = warband.name.as_str())),
        last,
        &[
            ("reason", true, &|it| it.reason.clone()),
            ("game", last.iter().any(|it| it.game.is_some()), &|it| {
                it.game.clone().unwrap_or_default()
            }),
            ("date", true, &|it| it.date.clone()),
            ("amount", true, &|it| format!("{:+}", it.amount).replace('-', "−")),
            ("balance", true, &|it| it.balance.to_string()),
        ],
    );
    if let Some(before) = earlier.last() {
        let mut row =
            vec![Some(words.say(&phrase!("print-brought-forward", lines = earlier.len())))];
        row.resize(grid.columns.len() - 1, Some(String::new()));
        row.push(Some(before.balance.to_string()));
        grid.rows.insert(0, row);
    }
    grid
}

/// For a game outside any campaign.
pub fn friendly_report(list: &EvaluatedList, lang: Lang) -> BlankReport {
    report(
        list.roster.game,
        &list.words(lang).say(&phrase!("print-report")),
        std::slice::from_ref(list),
        lang,
    )
}

/// With room to write in the warbands that are not given, up to two.
pub fn report(game: GameId, title: &str, line_ups: &[EvaluatedList], lang: Lang) -> BlankReport {
    let (words, questions) = (Words::of_game(lang, game), game.campaign_rules().questions);
    let ask = |key: &&'static str| words.show(&Arg::Word("print-ask", key));
    // A fighter's cell has no room for several rolls.
    let spacious = |own: &Question| {
        own.about == About::Warband
            || matches!((own.asks, own.times), (Asks::Roll { .. }, Times::Many))
    };
    let printed = |of_warband: bool| {
        let asked = questions.iter().filter(move |own| spacious(own) == of_warband);
        asked.filter_map(|own| words.word("question", own.key, Some("print")))
    };
    let side =
        |list: &EvaluatedList| (list.roster.name.clone(), list.words(lang).shown_names().to_vec());
    let mut sides: Vec<_> = line_ups.iter().map(side).collect();
    sides.resize(sides.len().max(2), (String::new(), vec![String::new(); BLANK_ROWS]));
    BlankReport {
        title: title.to_owned(),
        subtitle: words.game(game),
        of_game: ["date", "winner"].iter().map(ask).collect(),
        of_warband: printed(true).collect(),
        ticks: ["out", "fled", "dead"].iter().map(ask).collect(),
        of_fighter: ["by", "used"].iter().map(ask).chain(printed(false)).collect(),
        sides,
    }
}
