//! `muster odds`.

use crate::{
    lists::read,
    output::{Status, emit, tell},
};
use muster_app::{
    App, Fault, GameId, Lang, Result, Voice, Words,
    advice::Roll,
    advice::{Contender, OddsCell, OddsView},
    json_line, phrase,
};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("source").required(true).args(["list", "game"]),
    after_help = "Example: muster odds melee \"Major Abelii\" Maruti --game briskars --set target.constitution=4"
)]
pub struct Odds {
    roll: Kind,
    /// A fighter of the list, or a profile of the game
    fighter: String,
    /// Whom he attacks or casts at
    #[arg(required_if_eq_any = [("roll", "melee"), ("roll", "shot"), ("roll", "brawl"), ("roll", "grapple"), ("roll", "blast")])]
    target: Option<String>,
    /// The list that the fighters are in; - for standard input
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
    /// The game whose profiles they are, without a list
    #[arg(long)]
    game: Option<String>,
    /// The target's list, if it is another
    #[arg(long, value_name = "FILE", requires = "target")]
    against: Option<PathBuf>,
    /// Enters a value or a circumstance. The answer lists the keys
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Writes one line of JSON, with the whole spread of damage
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Melee,
    Shot,
    Spell,
    Morale,
    /// A kick or a head-butt
    Brawl,
    /// A hold or a disengagement
    Grapple,
    /// A template or a grenade
    Blast,
    /// The actions with a fixed difficulty
    Test,
}

impl Odds {
    pub fn run(self, app: &App) -> Result<Status> {
        let list = match &self.list {
            Some(file) => read(app, file)?,
            None => app
                .advice_area()
                .blank_list(GameId::find(self.game.as_deref().unwrap_or_default())?)?,
        };
        let against = self.against.as_ref().map(|file| read(app, file)).transpose()?;
        let fighter = Contender::named(&list, &self.fighter)?;
        let target = self
            .target
            .as_ref()
            .map(|name| Contender::named(against.as_ref().unwrap_or(&list), name));
        let pair = |pair: &String| match pair.split_once('=') {
            Some((key, value)) => Ok((key.trim().to_owned(), value.to_owned())),
            None => Err(Fault::from(phrase!("odds-bad-pair", pair = pair.as_str()))),
        };
        let given = self.set.iter().map(pair).collect::<Result<_>>()?;
        let roll = match self.roll {
            Kind::Melee => Roll::Melee,
            Kind::Shot => Roll::Shot,
            Kind::Spell => Roll::Spell,
            Kind::Morale => Roll::Morale,
            Kind::Brawl => Roll::Brawl,
            Kind::Grapple => Roll::Grapple,
            Kind::Blast => Roll::Blast,
            Kind::Test => Roll::Test,
        };
        let view = app.advice_area().odds(
            roll,
            &fighter,
            target.transpose()?.as_ref().unwrap_or(&fighter),
            &given,
        )?;

        let words = app.words();
        let keys = || view.values.iter().map(|value| &value.key);
        if let Some(unread) = given.keys().find(|key| !keys().any(|own| own == *key)) {
            return Err(Fault::unknown(phrase!("odds-what-key"), unread, keys()));
        }
        emit(&if self.json { json_line(&view) } else { described(&view, &words) })?;
        if view.rows.is_empty() {
            tell(&words.say(&phrase!(
                "odds-nothing-to-roll",
                name = view.fighter.as_str(),
                roll = roll.key()
            )));
        }
        let unknown: Vec<_> = view.values.iter().filter(|value| value.value.is_none()).collect();
        for value in &unknown {
            let (label, key) = (value.label.as_str(), value.key.as_str());
            tell(&words.say(&phrase!("odds-unknown-value", label = label, key = key)));
        }
        let mut cells = view.rows.iter().flat_map(|row| &row.cells);
        Ok(if cells.any(|cell| cell.chance.is_none()) { Status::Unsure } else { Status::Fine })
    }
}

fn described(view: &OddsView, words: &Words) -> String {
    let titled = |label: &str, detail: &Option<String>| match detail {
        Some(detail) => format!("{label} ({detail})"),
        None => label.to_owned(),
    };
    let columns: Vec<_> = view.columns.iter().map(|own| titled(&own.label, &own.detail)).collect();
    let width = columns.iter().map(|title| title.chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for row in &view.rows {
        lines.push(titled(&row.heading.label, &row.heading.detail));
        let cells = columns.iter().zip(&row.cells);
        lines.extend(
            cells.map(|(title, cell)| format!("  {title:width$}  {}", figures(cell, words))),
        );
    }
    let values = view
        .values
        .iter()
        .map(|own| format!("{}={} · {}", own.key, own.value.as_deref().unwrap_or("?"), own.label));
    let sections = [
        (phrase!("odds-title-values"), values.collect()),
        (phrase!("odds-title-left-out"), view.left_out.clone()),
        (phrase!("odds-title-rulings"), view.rulings.clone()),
    ];
    for (title, entries) in sections.iter().filter(|(_, entries)| !entries.is_empty()) {
        lines.push(format!("\n{}", words.say(title)));
        lines.extend(entries.iter().map(|entry| format!("  {entry}")));
    }
    lines.join("\n")
}

fn figures(cell: &OddsCell, words: &Words) -> String {
    let french = words.lang() == Lang::Fr;
    let decimal = |figure: f64| format!("{figure:.2}").replace('.', if french { "," } else { "." });
    let percent = |chance: f64| decimal(100.0 * chance) + if french { "\u{a0}%" } else { "%" };
    let mut figures = vec![format!("{:>8}", cell.chance.map_or("?".to_owned(), percent))];
    figures.extend(
        cell.mean.map(|mean| words.say(&phrase!("odds-figure-mean", mean = decimal(mean)))),
    );
    figures
        .extend(cell.out.map(|out| words.say(&phrase!("odds-figure-out", chance = percent(out)))));
    figures.extend(cell.also.iter().map(|end| format!("{} {}", end.label, percent(end.chance))));
    figures.join(" · ")
}
