use crate::output::{emit, tell};
use muster_app::{
    App, Result, Upload, Words,
    cards::{CatalogChange, CatalogReport, MOST_CARD_FILE_BYTES},
    read_file,
    rules::{Arg, GameId, Voice, phrase},
};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Import {
    /// Told apart by content; - is standard input
    file: PathBuf,
    /// briskars, kharn-ages, spadassin or argad [default: the one that a pack names]
    #[arg(long)]
    game: Option<String>,
    /// Says what would change, and changes nothing
    #[arg(long)]
    dry_run: bool,
}

impl Import {
    pub fn run(self, app: App) -> Result<()> {
        let game = self.game.as_deref().map(GameId::find).transpose()?;
        let name = self.file.display().to_string();
        let bytes = read_file(&self.file, MOST_CARD_FILE_BYTES).map_err(|f| f.at(&*name))?;
        let (change, lang) = (CatalogChange::Import(Upload::new(name, &bytes)), app.lang());
        let report = match self.dry_run {
            true => app.only_reading().preview_catalog(game, change)?,
            false => app.change_catalog(game, change)?,
        };
        show(&report, &Words::of_game(lang, report.game), self.dry_run)
    }
}

#[derive(clap::Args)]
pub struct Packs {
    /// briskars, kharn-ages, spadassin or argad
    game: String,
    /// Turns this pack on
    #[arg(long, value_name = "NAME", group = "change")]
    on: Option<String>,
    /// Turns this pack off
    #[arg(long, value_name = "NAME", group = "change")]
    off: Option<String>,
    /// Removes this pack
    #[arg(long, value_name = "NAME", group = "change")]
    remove: Option<String>,
}

impl Packs {
    pub fn run(self, app: App) -> Result<()> {
        let game = GameId::find(&self.game)?;
        let words = Words::of_game(app.lang(), game);
        let change = match (self.on, self.off, self.remove) {
            (Some(pack), ..) => CatalogChange::Switch { pack, on: true },
            (_, Some(pack), _) => CatalogChange::Switch { pack, on: false },
            (.., Some(pack)) => CatalogChange::Remove { pack },
            _ => {
                let shelf = app.only_reading().pack_shelf(game)?;
                for pack in shelf.packs {
                    emit(&words.say(&match pack.on {
                        true => phrase!("pack-is-on", name = pack.name, count = pack.cards),
                        false => phrase!("pack-is-off", name = pack.name, count = pack.cards),
                    }))?;
                }
                return emit(&words.say(&phrase!("pack-edits", count = shelf.edits)));
            }
        };
        show(&app.change_catalog(Some(game), change)?, &words, false)
    }
}

fn show(report: &CatalogReport, words: &Words, dry_run: bool) -> Result<()> {
    report.warnings.iter().for_each(|warning| tell(warning));
    for card in &report.cards {
        let fate = Arg::Word("cards-fate", card.fate);
        emit(&words.say(&phrase!(
            "cards-line",
            name = &*card.name,
            kind = card.card.kind,
            fate = fate
        )))?;
        card.values.iter().try_for_each(|value| emit(&format!("  {value}")))?;
    }
    for list in &report.lists {
        let [before, after] = [list.before, list.after].map(|v| Arg::Word("verdict", v.key()));
        let (name, was, now) = (&*list.name, list.was, list.now);
        let says = phrase!(
            "cards-list",
            name = name,
            was = was,
            now = now,
            before = before,
            after = after
        );
        emit(&words.say(&says))?;
        if !list.lost.is_empty() {
            let lost = phrase!("cards-list-lost", cards = Arg::all(list.lost.clone()));
            emit(&format!("  {}", words.say(&lost)))?;
        }
    }
    let count = report.cards.len();
    tell(&words.say(&match dry_run {
        true => phrase!("cards-would-change", count = count),
        false => phrase!("cards-changed", count = count),
    }));
    Ok(())
}
