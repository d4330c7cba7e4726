//! What a player can do, an area at a time: `app.campaign_area().create_campaign(…)`. The window
//! and the command line both come through here, and through nothing below.

#[macro_use]
mod macros;

mod access;
pub mod advice;
mod app;
mod backups;
pub mod builder;
mod caller;
pub mod campaign;
mod card_form;
mod card_photos;
pub mod cards;
mod catalogs;
pub mod club;
mod commands;
mod compat;
pub mod contest;
mod dispatch;
mod drafts;
mod files;
mod games;
mod ids;
mod labels;
mod library;
pub mod printing;
mod quota;
pub mod reference;
mod scenario;
mod selection;
mod separator;
mod settings;
pub mod sharing;
pub mod table;
mod watch;

pub use app::{App, News, PageNews};
pub use backups::{BackupArea, BackupSummary, Backups, LibraryContents, Replaced};
pub use caller::{Caller, Role};
pub use catalogs::EvaluatedList;
pub use commands::{Refusal, Reply};
pub use compat::*;
pub use dispatch::{command_names, is_heavy, typescript};
pub use files::{Download, Upload, json_line, read_file};
pub use library::{LibraryArea, NewWarband, WarbandId};
pub use muster_rules::{
    Arg, Edit, Fault, GameId, Id, Kind, Lang, Phrase, Setting, Severity, Verdict, Voice, phrase,
    shown_name,
};
pub use muster_store::Changed;
pub use muster_words::Words;
pub use scenario::{ObjectiveView, ScenarioView};
pub use separator::Separator;
pub use settings::SettingsArea;

pub type Result<T, E = Fault> = std::result::Result<T, E>;
