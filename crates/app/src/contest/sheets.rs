//! Standings, pairings and result slips, as tables of words.

use crate::{
    Words,
    campaign::{CampaignView, RoundView, SeatView, StandingView},
    printing::records::{Column, figure, grid},
};
use muster_rules::{Arg, Grid, Passage, Voice, ledger::TieBreak, phrase};

/// With `apart`, the rank has a column of its own, as a spreadsheet wants it.
pub fn standings(view: &CampaignView, words: &Words, apart: bool) -> Grid {
    let (all, contest) = (&view.standings, &view.contest.terms);
    let counts = contest.scoring().is_some();
    let name = |it: &StandingView| match (apart, it.retired) {
        (true, _) => it.name.clone(),
        (_, true) => {
            words.say(&phrase!("contest-ranked-retired", rank = it.rank, name = it.name.as_str()))
        }
        _ => format!("{}. {}", it.rank, it.name),
    };
    let tie = |tie: TieBreak| move |it: &StandingView| figure(it.tally.map(|own| own.of(tie)));
    let ties: Vec<_> = contest.tie_breaks().iter().map(|&own| (own.key(), tie(own))).collect();
    let first: [Column<StandingView>; 9] = [
        ("rank", apart, &|it| it.rank.to_string()),
        ("warband", true, &name),
        ("player", all.iter().any(|it| !it.player.is_empty()), &|it| it.player.clone()),
        ("club", all.iter().any(|it| !it.club.is_empty()), &|it| it.club.clone()),
        ("points", counts, &|it| figure(it.tally.map(|own| own.points))),
        ("bonus", counts && all.iter().any(|it| it.bonus != 0), &|it| it.bonus.to_string()),
        ("won", true, &|it| it.won.to_string()),
        ("drawn", true, &|it| it.drawn.to_string()),
        ("lost", true, &|it| it.lost.to_string()),
    ];
    let retired = |it: &StandingView| if it.retired { "×".to_owned() } else { String::new() };
    let last: [Column<StandingView>; 3] = [
        ("retired", apart && all.iter().any(|it| it.retired), &retired),
        ("defeated", !counts && view.season.rules.counts_defeated, &|it| it.defeated.to_string()),
        ("rating", all.iter().any(|it| it.rating.is_some()), &|it| figure(it.rating)),
    ];
    let ties = ties.iter().map(|(key, cell)| -> Column<StandingView> { (key, counts, cell) });
    grid(words, String::new(), all, &first.into_iter().chain(ties).chain(last).collect::<Vec<_>>())
}

pub fn title(round: &RoundView, words: &Words) -> String {
    let number = words.say(&phrase!("contest-round", round = round.number));
    round.scenario_name.iter().fold(number, |text, name| format!("{text} · {name}"))
}

fn called(seat: &SeatView) -> String {
    match seat.player.as_str() {
        "" => seat.name.clone(),
        player => format!("{player} · {}", seat.name),
    }
}

fn columns(words: &Words, keys: &[&'static str]) -> Vec<String> {
    keys.iter().map(|key| words.show(&Arg::Word("print-column", key))).collect()
}

pub fn pairings(round: &RoundView, words: &Words) -> Grid {
    let played = round.tables.iter().any(|table| table.result.is_some());
    // Kept on one line, in a narrow column.
    let table =
        |number| words.say(&phrase!("contest-table", table = number)).replace(' ', "\u{a0}");
    let rows = round.tables.iter().map(|own| {
        let result = own.result.as_ref().map(|result| result.told.clone());
        [
            table(own.number),
            called(&own.seats[0]),
            words.say(&phrase!("contest-versus", name = called(&own.seats[1]))),
            result.unwrap_or_default(),
        ]
    });
    let bye = round
        .bye
        .iter()
        .map(|bye| [words.say(&phrase!("contest-bye")), called(bye), String::new(), String::new()]);
    let shown = 3 + usize::from(played);
    Grid {
        title: String::new(),
        columns: columns(words, &["table", "warband", "opponent", "result"][..shown]),
        rows: rows.chain(bye).map(|row| row.into_iter().take(shown).map(Some).collect()).collect(),
    }
}

/// A row for each warband at each table of these rounds.
pub fn results(rounds: &[RoundView], words: &Words) -> Grid {
    let mut rows = Vec::new();
    for round in rounds {
        let row =
            |table: Option<usize>, seat: &SeatView, other: &str, rest: [Option<String>; 3]| {
                let named = [&seat.name, &seat.player, other].map(|text| Some(text.to_owned()));
                let placed = [Some(round.number), table].map(|own| own.map(|own| own.to_string()));
                placed.into_iter().chain(named).chain(rest).collect()
            };
        for (table, side) in round.tables.iter().flat_map(|table| [(table, 0), (table, 1)]) {
            let (seat, result) = (&table.seats[side], table.result.as_ref());
            let score = result.map(|own| match own.winner {
                Some(winner) if winner == seat.id => phrase!("campaign-told-won"),
                Some(_) => phrase!("campaign-told-lost"),
                None => phrase!("campaign-told-drawn"),
            });
            let rest = [
                score.map(|score| words.say(&score)),
                result.and_then(|own| own.objectives[side]).map(|own| own.to_string()),
                result.map(|own| own.defeated[side].to_string()),
            ];
            rows.push(row(Some(table.number), seat, &table.seats[1 - side].name, rest));
        }
        let bye = || [Some(words.say(&phrase!("contest-bye"))), None, None];
        rows.extend(round.bye.iter().map(|seat| row(None, seat, "", bye())));
    }
    let keys =
        ["round", "table", "warband", "player", "opponent", "result", "objectives", "defeated"];
    Grid { title: String::new(), columns: columns(words, &keys), rows }
}

/// With the names filled in, and the result if it is known.
pub fn slips(round: &RoundView, words: &Words) -> Vec<Passage> {
    let slips = round.tables.iter().map(|table| {
        let result = table.result.as_ref();
        let row = |side: usize| {
            let seat = &table.seats[side];
            let ticked = |winner| result.filter(|own| own.winner == winner).map(|_| "×".to_owned());
            let figures =
                [result.and_then(|own| own.objectives[side]), result.map(|own| own.defeated[side])];
            let figures =
                figures.map(|own| Some(own.map(|own| own.to_string()).unwrap_or_default()));
            [Some(called(seat)), ticked(Some(seat.id)), ticked(None)]
                .into_iter()
                .chain(figures)
                .collect()
        };
        let number = words.say(&phrase!("contest-table", table = table.number));
        let grid = Grid {
            title: format!("{number} · {}", title(round, words)),
            columns: columns(words, &["warband", "win", "draw", "objectives", "defeated"]),
            rows: vec![row(0), row(1)],
        };
        Passage::Slip(grid, vec![words.say(&phrase!("contest-signature")); 2])
    });
    slips.collect()
}
