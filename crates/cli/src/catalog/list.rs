use crate::output::emit;
use muster_app::{
    App, Arg, GameId, Kind, Result, Voice, Words, cards::ListedCard, json_line, phrase,
};
use serde_json::Map;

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
        let kinds = app.card_area().list_cards(game, self.search)?;
        if self.json {
            let lists = kinds.iter().map(|(kind, cards)| {
                (plural(*kind), cards.iter().map(|card| card.entry.clone()).collect())
            });
            return emit(&json_line(&lists.collect::<Map<_, _>>()));
        }
        let words = Words::of_game(app.lang(), game);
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

fn table(kind: Kind, cards: &[ListedCard], words: &Words) -> String {
    let row = |card: &ListedCard| {
        let cost = card.cost.map(|cost| cost.to_string()).unwrap_or_default();
        [card.name.clone(), cost, card.faction.clone().unwrap_or_default(), card.id.to_string()]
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
