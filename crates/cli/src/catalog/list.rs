use crate::output::emit;
use muster_app::{
    App, Lang, Result, Words,
    formats::json,
    rules::{Arg, Card, GameId, Kind, Voice, phrase},
};
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Arguments {
    /// briskars, kharn-ages, spadassin or argad
    game: String,
    /// Prints one JSON object, with a list for each kind of card
    #[arg(long)]
    json: bool,
    /// Only the cards whose name, in either language, has these words
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,
}

impl Arguments {
    pub fn run(self, app: App) -> Result<()> {
        let game = GameId::find(&self.game)?;
        let app = if self.search.is_some() { app } else { app.only_reading() };
        let found = self.search.map(|text| app.search_cards(game, text)).transpose()?;
        let catalog = app.catalog(game, &[])?;
        let wanted = |card: &&Card| found.as_ref().is_none_or(|f| f.contains(&card.reference()));
        let kinds =
            Kind::ALL.map(|kind| (kind, Vec::from_iter(catalog.cards(kind).filter(wanted))));
        if self.json {
            let lists = kinds.iter().map(|(kind, cards)| {
                (plural(*kind), cards.iter().map(|card| entry(card, app.lang())).collect())
            });
            return emit(&json::line(&lists.collect::<Map<_, _>>()));
        }
        let words = Words::of_catalog(app.lang(), &catalog);
        let tables = kinds.iter().filter(|(_, cards)| !cards.is_empty());
        let tables: Vec<_> = tables.map(|(kind, cards)| table(*kind, cards, &words)).collect();
        if tables.is_empty() {
            crate::output::tell(&words.say(&phrase!("cards-none-found")));
            return Ok(());
        }
        emit(&tables.join("\n"))
    }
}

fn plural(kind: Kind) -> String {
    let ending = if kind == Kind::Ammunition { "" } else { "s" };
    format!("{}{ending}", kind.key())
}

/// The card's keys as a pack writes them, but with its name in one language.
fn entry(card: &Card, lang: Lang) -> Value {
    let mut entry = card.to_map();
    entry.shift_remove("kind");
    entry.insert("name".into(), json!(card.label(lang)));
    entry.into()
}

fn table(kind: Kind, cards: &[&Card], words: &Words) -> String {
    let row = |card: &&Card| {
        let cost = card.cost.map(|cost| cost.to_string());
        let faction = card.faction.map(|faction| words.show(&Kind::Faction.of(faction).into()));
        [
            card.label(words.lang()),
            cost.unwrap_or_default(),
            faction.unwrap_or_default(),
            card.id.to_string(),
        ]
    };
    let rows: Vec<_> = cards.iter().map(row).collect();
    let width = |at: usize| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0);
    let [names, costs, factions] = [0, 1, 2].map(|at| width(at).min(60));
    let mut text = words.show(&Arg::Word("kinds", kind.key())) + "\n";
    for [name, cost, faction, id] in &rows {
        text += &format!("  {name:names$}  {cost:>costs$}  {faction:factions$}  {id}\n");
    }
    text
}
