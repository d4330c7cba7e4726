//! The catalogue screen: cards, packs, spreadsheets and the collection.

mod browse;
mod changes;
mod collection;
mod costs;
mod details;
mod differences;
mod exchange;
mod import;
mod layers;
mod listing;
mod review;
mod vocabulary;

pub use changes::{CatalogChange, CatalogReport, ImportReport};

pub use differences::{CardDifference, ListDifference};
pub use import::{ImportChoices, SameName, SheetChange};
pub use listing::ListedCard;
pub use muster_formats::pack::MOST_BYTES as MOST_CARD_FILE_BYTES;

use crate::{Upload, WarbandId};
use browse::CardTable;
use collection::Shelf;
use details::CardDetails;
use exchange::LoadedFormat;
pub use exchange::PackShelf;
use muster_rules::{CardRef, CardRule, Format, GameId, Id, Kind};
use vocabulary::RuleVocabulary;

area! {
    /// The catalogue, and what the player adds to it.
    CardArea, card_area
}

commands! {
    CardArea:
    #[role(Onlooker)]
    fn search_cards(game: GameId, text: String) -> Vec<CardRef>;
    #[role(Player)]
    fn card_table(game: GameId, kind: Kind) -> CardTable;
    #[role(Player)]
    fn card_details(game: GameId, kind: Kind, id: Option<Id>) -> CardDetails;
    #[role(Player)]
    fn rule_vocabulary(game: GameId) -> RuleVocabulary;
    #[role(Player)]
    fn describe_rule(game: GameId, rule: CardRule) -> String;
    fn preview_catalog(game: Option<GameId>, change: CatalogChange) -> CatalogReport;
    fn change_catalog(game: Option<GameId>, change: CatalogChange) -> CatalogReport;
    fn preview_cards(game: Option<GameId>, file: Upload, choices: ImportChoices) -> ImportReport;
    fn import_cards(game: Option<GameId>, file: Upload, choices: ImportChoices) -> ImportReport;
    fn forget_waiting(game: GameId, card: CardRef) -> ();
    fn pack_shelf(game: GameId) -> PackShelf;
    #[role(Player, small_file(&file))]
    fn load_format(game: GameId, file: Upload) -> LoadedFormat;
    fn set_owned(game: GameId, profile: Id, owned: u32) -> ();
    #[role(Player, own_warband(&id))]
    fn shelf(id: WarbandId) -> Shelf;
    files:
    fn edits_as_pack(game: GameId, name: String);
    fn pack_file(game: GameId, name: String);
    fn cards_as_csv(game: GameId, kind: Option<Kind>);
    #[role(Player)]
    fn format_as_file(game: GameId, budget: Option<i32>, format: Format);
}
