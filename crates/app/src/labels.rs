//! Tags and a player's name. They file a list in one library, and do not travel with it.

use crate::{
    Fault, LibraryArea, Result, WarbandId,
    library::{MOST_TAGS, saved},
    selection::{MOST_SELECTED, selected},
};
use muster_rules::phrase;
use muster_store::{LabelCounts, Labels};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use ts_rs::TS;

const MOST_LETTERS: usize = 40;

commands! {
    LibraryArea:
    #[role(Player)]
    fn library_labels(deleted: bool) -> LabelsInUse;
    #[role(Player, own_selection(&ids))]
    fn warband_labels(ids: Vec<WarbandId>) -> LabelsInUse;
    #[role(Player, own_selection(&ids))]
    fn label_warbands(ids: Vec<WarbandId>, change: LabelChange) -> ();
}

/// Each label in alphabetical order, with how many warbands bear it.
#[derive(Debug, Serialize, TS)]
struct LabelsInUse {
    tags: Vec<(String, u32)>,
    players: Vec<(String, u32)>,
}

/// What it does not name stays as it is on each warband.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default)]
struct LabelChange {
    add: Vec<String>,
    remove: Vec<String>,
    /// An empty name takes the player away.
    player: Option<String>,
}

impl From<LabelCounts> for LabelsInUse {
    fn from(LabelCounts { tags, players }: LabelCounts) -> Self {
        Self { tags, players }
    }
}

impl LibraryArea<'_> {
    fn library_labels(&self, deleted: bool) -> Result<LabelsInUse> {
        self.app.read(|tables| Ok(tables.label_counts(self.app.player(), deleted)?.into()))
    }

    fn warband_labels(&self, ids: Vec<WarbandId>) -> Result<LabelsInUse> {
        let ids = selected(ids, MOST_SELECTED)?;
        self.app.read(|tables| Ok(tables.label_counts_of(&ids)?.into()))
    }

    fn label_warbands(&self, ids: Vec<WarbandId>, change: LabelChange) -> Result<()> {
        let ids = selected(ids, MOST_SELECTED)?;
        let add = change.add.iter().filter_map(|tag| tidied(tag).transpose());
        let add: Vec<_> = add.collect::<Result<_>>()?;
        let player = change.player.as_deref().map(tidied).transpose()?;
        let remove: HashSet<_> = change.remove.iter().map(|tag| tag.to_lowercase()).collect();
        self.app.write(|tables| {
            for id in &ids {
                let (name, was) = (saved(tables, id)?.roster.name, tables.labels(id)?);
                let mut tags = was.tags.clone();
                tags.retain(|tag| !remove.contains(&tag.to_lowercase()));
                for tag in &add {
                    if tags.iter().all(|own| own.to_lowercase() != tag.to_lowercase()) {
                        tags.push(tag.clone());
                    }
                    if tags.len() > MOST_TAGS {
                        let many = phrase!("library-too-many-tags", name = name, most = MOST_TAGS);
                        return Err(many.into());
                    }
                }
                let now = Labels { tags, player: player.clone().unwrap_or(was.player.clone()) };
                if now != was {
                    tables.set_labels(id, &now)?;
                }
            }
            Ok(())
        })
    }
}

/// A label on one line, with single spaces. `None` if nothing is left.
fn tidied(typed: &str) -> Result<Option<String>> {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
    let label = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if label.chars().count() > MOST_LETTERS {
        let start: String = label.chars().take(MOST_LETTERS).chain(['…']).collect();
        return Err(Fault::from(phrase!("library-label-too-long", most = MOST_LETTERS)).at(start));
    }
    Ok(Some(label).filter(|label| !label.is_empty()))
}
