//! Packs, spreadsheets and formats, as files for other people.

use super::CardArea;
use super::layers::Layers;
use crate::{Download, Result, Upload, Words};
use muster_formats::{json, list::FormatFile, pack::PackFile, safe_file_name, spreadsheet};
use muster_rules::{Arg, CardEntry, Fault, Format, GameId, Kind, Roster, Voice, phrase};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct PackShelf {
    pub packs: Vec<PackSummary>,
    /// How many cards the player has edited or added.
    pub edits: usize,
    /// How many of those wait, wholly or in part, for a card that is gone.
    pub waiting: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct PackSummary {
    pub name: String,
    pub on: bool,
    pub cards: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct LoadedFormat {
    pub budget: Option<i32>,
    pub format: Format,
    pub warnings: Vec<String>,
}

impl CardArea<'_> {
    pub fn pack_shelf(&self, game: GameId) -> Result<PackShelf> {
        let layers = self.layers(game)?;
        let catalog = self.app.catalog(game, &[])?;
        let packs = layers.packs.iter().map(|pack| PackSummary {
            name: pack.name.clone(),
            on: pack.enabled,
            cards: pack.cards.len(),
        });
        let waiting = layers.edits.iter().filter(|edit| {
            catalog.card(edit.card).is_none() || !catalog.waiting(edit.card).is_empty()
        });
        Ok(PackShelf {
            packs: packs.collect(),
            edits: layers.edits.len(),
            waiting: waiting.count(),
        })
    }

    fn layers(&self, game: GameId) -> Result<Layers> {
        Ok(self
            .app
            .peek(|tables| Layers::read(tables, game))?
            .unwrap_or_else(|| Layers::none(game)))
    }

    /// The cards that the player has edited, with any of a pack's that they name, so that the
    /// file stands alone. Without a `name`, one is made from the game's.
    pub fn edits_as_pack(&self, game: GameId, name: String) -> Result<Download> {
        let catalog = self.app.catalog(game, &[])?;
        let mut needed: Vec<_> = self.layers(game)?.edits.iter().map(|edit| edit.card).collect();
        let mut next = 0;
        while let Some(&card) = needed.get(next) {
            next += 1;
            let Some(mut card) = catalog.card(card).cloned() else { continue };
            card.visit_references(&mut |_, kind, id| {
                if game.catalog().get(kind, *id).is_none() && !needed.contains(&kind.of(*id)) {
                    needed.push(kind.of(*id));
                }
            });
        }
        let cards = needed.into_iter().filter_map(|card| catalog.player_entry(card)).collect();
        let name = match name.trim() {
            "" => self
                .app
                .words()
                .say(&phrase!("pack-default-name", game = self.app.words().game(game))),
            name => name.to_owned(),
        };
        Ok(download(&PackFile { game: Some(game), name, cards }))
    }

    /// An imported pack, to pass on.
    pub(super) fn pack_file(&self, game: GameId, name: String) -> Result<Download> {
        let mut layers = self.layers(game)?;
        let mut cards = layers.packs.remove(layers.position(&name)?).cards;
        cards.iter_mut().for_each(|card| card.retain(|key, _| key != CardEntry::RENAMES));
        Ok(download(&PackFile { game: Some(game), name, cards }))
    }

    pub fn cards_as_csv(&self, game: GameId, kind: Option<Kind>) -> Result<Download> {
        let words = Words::of_game(self.app.lang(), game);
        let what = kind.map_or(phrase!("cards-all").into(), |kind| Arg::Word("kinds", kind.key()));
        let name = format!("{} - {}", words.game(game), words.show(&what));
        let bytes = spreadsheet::write_separated(
            &*self.app.catalog(game, &[])?,
            kind,
            self.app.lang(),
            self.app.separator(),
        );
        Ok(Download { name: safe_file_name(&name, "csv"), bytes })
    }

    pub(super) fn format_as_file(
        &self,
        game: GameId,
        budget: Option<i32>,
        format: Format,
    ) -> Result<Download> {
        let words = self.app.words();
        let name = if format.name.is_empty() { words.game(game) } else { format.name.clone() };
        let name = words.say(&phrase!("share-format-file", name = name));
        let file = FormatFile::of(&Roster { format, ..Roster::new(game, None, budget) });
        Ok(Download { name: safe_file_name(&name, "json"), bytes: json::write(&file).into_bytes() })
    }

    pub(super) fn load_format(&self, game: GameId, file: Upload) -> Result<LoadedFormat> {
        let load = || -> Result<LoadedFormat> {
            let json::Read { value: read, mut warnings } = FormatFile::read(&file.bytes()?)?;
            if let Some(own) = read.game.filter(|&own| own != game) {
                let [own, wanted] = [own, game].map(|game| Arg::Word("game", game.id()));
                return Err(phrase!("pack-other-game", own = own, wanted = wanted).into());
            }
            warnings.extend((!read.cards.is_empty()).then(|| phrase!("cards-in-format").into()));
            let words = Words::of_game(self.app.lang(), game);
            let warnings = warnings.iter().map(|warning| words.fault(warning)).collect();
            Ok(LoadedFormat { budget: read.budget, format: read.format(game)?, warnings })
        };
        load().map_err(|fault: Fault| fault.at(&*file.name))
    }
}

fn download(pack: &PackFile) -> Download {
    Download {
        name: safe_file_name(&pack.name, muster_formats::PACK_ENDING),
        bytes: pack.write().into_bytes(),
    }
}
