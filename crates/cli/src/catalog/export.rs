use crate::output::save;
use muster_app::{App, Fault, GameId, Kind, Result, phrase};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game; or, with --game, the file to write
    #[arg(value_name = "GAME|FILE", required_unless_present = "game")]
    what: Option<PathBuf>,
    /// briskars, kharn-ages, spadassin or argad
    #[arg(long)]
    game: Option<String>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// [default: csv for a file that ends in .csv, else pack]
    #[arg(long = "as", value_name = "FORM")]
    form: Option<Form>,
    /// The pack's name
    #[arg(long, default_value = "", hide_default_value = true)]
    name: String,
    /// For CSV, only the cards of this kind
    #[arg(long, value_parser = Kind::IN_CATALOG.map(Kind::key))]
    kind: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// Your edits, for the club
    #[value(alias = "json")]
    Pack,
    /// Every card, to fill in with a spreadsheet
    Csv,
}

impl Arguments {
    pub fn run(self, app: App) -> Result<()> {
        let (game, path) = match self.game {
            Some(game) => (game, self.output.or(self.what)),
            None => (self.what.unwrap_or_default().display().to_string(), self.output),
        };
        let (app, game) = (app.only_reading(), GameId::find(&game)?);
        let ending = path.as_ref().and_then(|path| path.extension()).unwrap_or_default();
        let kind =
            Kind::IN_CATALOG.into_iter().find(|kind| self.kind.as_deref() == Some(kind.key()));
        let form = match (self.form, &*ending.to_string_lossy().to_lowercase()) {
            (_, "xlsx" | "xls" | "ods") => return Err(Fault::from(phrase!("cards-only-csv"))),
            (Some(form), _) => form,
            (None, ending) if ending == "csv" || kind.is_some() => Form::Csv,
            (None, _) => Form::Pack,
        };
        let file = match form {
            Form::Pack => app.card_area().edits_as_pack(game, self.name)?,
            Form::Csv => app.card_area().cards_as_csv(game, kind)?,
        };
        save(&app, path.as_deref(), &file.bytes)
    }
}
