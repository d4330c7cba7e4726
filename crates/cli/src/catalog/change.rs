use crate::output::{emit, tell};
use muster_app::{
    App, Arg, GameId, Result, Upload, Voice, Words,
    cards::{CatalogChange, CatalogReport, ImportChoices, MOST_CARD_FILE_BYTES, SameName},
    phrase, read_file,
};
use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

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
    /// Leaves out one of a spreadsheet's changes (profile:augure:cost), or a card's (profile:augure)
    #[arg(long, value_name = "CHANGE")]
    leave_out: Vec<String>,
    /// Leaves out a spreadsheet's changes to values that you or a pack gave
    #[arg(long)]
    keep_edits: bool,
    /// Keeps a pack of the same name, and numbers the new one
    #[arg(long, conflicts_with = "replace")]
    keep_both: bool,
    /// Replaces a pack of the same name
    #[arg(long)]
    replace: bool,
}

impl Import {
    pub fn run(self, app: App) -> Result<()> {
        let game = self.game.as_deref().map(GameId::find).transpose()?;
        let name = self.file.display().to_string();
        let bytes = read_file(&self.file, MOST_CARD_FILE_BYTES).map_err(|f| f.at(&*name))?;
        let (file, lang) = (|| Upload::new(name.clone(), &bytes), app.lang());
        let same_name = match (self.keep_both, self.replace) {
            (true, _) => Some(SameName::KeepBoth),
            (_, true) => Some(SameName::Replace),
            _ => None,
        };
        let mut choices =
            ImportChoices { leave_out: self.leave_out, keep_edits: self.keep_edits, same_name };
        let asks = io::stdin().is_terminal() && io::stderr().is_terminal();
        if asks && same_name.is_none() && !self.dry_run {
            let shared = app.card_area().preview_cards(game, file(), choices.clone())?.same_name;
            choices.same_name = shared.map(|(pack, _)| ask(&pack, &app.words()));
        }
        let unchosen = choices.same_name.is_none();
        let outcome = match self.dry_run {
            true => app.only_reading().card_area().preview_cards(game, file(), choices)?,
            false => app.card_area().import_cards(game, file(), choices)?,
        };
        let words = Words::of_game(lang, outcome.report.game);
        show(&outcome.report, &words, self.dry_run)?;
        for change in outcome.changes.iter().filter(|change| change.overwrites || change.left_out) {
            let (name, says, key) = (&*change.name, &*change.says, &*change.key);
            tell(&words.say(&match change.left_out {
                true => phrase!("sheet-left-out", name = name, says = says),
                false => phrase!("sheet-overwritten", name = name, says = says, key = key),
            }));
        }
        if unchosen && outcome.same_name.is_some() {
            tell(&words.say(&phrase!("pack-same-name-flags")));
        }
        Ok(())
    }
}

/// Anything but a yes keeps both packs.
fn ask(pack: &str, words: &Words) -> SameName {
    tell(&words.say(&phrase!("pack-same-name-question", name = pack)));
    let answer = io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default();
    let yes = words.say(&phrase!("cell-yes-words"));
    match yes.split(", ").any(|word| word.eq_ignore_ascii_case(answer.trim())) {
        true => SameName::Replace,
        false => SameName::KeepBoth,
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
                let shelf = app.only_reading().card_area().pack_shelf(game)?;
                for pack in shelf.packs {
                    emit(&words.say(&match pack.on {
                        true => phrase!("pack-is-on", name = pack.name, count = pack.cards),
                        false => phrase!("pack-is-off", name = pack.name, count = pack.cards),
                    }))?;
                }
                return emit(&words.say(&phrase!("pack-edits", count = shelf.edits)));
            }
        };
        show(&app.card_area().change_catalog(Some(game), change)?, &words, false)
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
