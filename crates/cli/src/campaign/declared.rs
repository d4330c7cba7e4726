//! Any game's own questions and actions, which need no command of their own.

use super::{act, actions::Whose};
use crate::output::emit;
use clap::Subcommand;
use muster_app::{
    App, Fault, Id, Result, Voice,
    campaign::{About, Action, Answers, Asks, QuestionView},
    phrase,
};
use serde_json::Value;

#[derive(Subcommand)]
pub enum Command {
    /// What the game's reports ask, and what `do` can do between games
    Questions { name: String },
    /// Takes one of the game's actions between games
    Do {
        #[command(flatten)]
        whose: Whose,
        /// As `questions` lists them
        action: String,
        /// Whom it is for, if not the whole warband
        #[arg(long)]
        fighter: Option<Id>,
        /// Answers one of its questions
        #[arg(long, value_name = "KEY=VALUE")]
        set: Vec<String>,
    },
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::Questions { name } => emit(&questions(app, name)?),
            Self::Do { whose: Whose { name, warband }, action, fighter, set } => {
                let actions = app.campaign_area().open_campaign(name.clone())?.season.actions;
                let asked = actions
                    .iter()
                    .find(|own| own.key == action)
                    .map_or(&[][..], |own| &own.questions);
                let answers =
                    Answers(set.iter().map(|pair| answer(pair, asked)).collect::<Result<_>>()?);
                act(app, name, Action::Declared { action, warband, fighter, answers })
            }
        }
    }
}

fn answer(pair: &str, asked: &[QuestionView]) -> Result<(String, Value)> {
    let (key, text) =
        pair.split_once('=').ok_or_else(|| Fault::from(phrase!("odds-bad-pair", pair = pair)))?;
    let is_text = asked.iter().any(|own| own.key == key && own.asks == Asks::Text);
    let value = serde_json::from_str(text).ok().filter(|_| !is_text);
    Ok((key.to_owned(), value.unwrap_or_else(|| text.into())))
}

fn questions(app: &App, name: String) -> Result<String> {
    let (area, words) = (app.campaign_area(), app.words());
    let mut lines = vec![words.say(&phrase!("campaign-questions"))];
    for question in area.campaign_report_form(name.clone(), None)?.questions {
        let line = if question.about == About::Fighter { "fighters[]." } else { "" };
        let path = question.path.join(".").replace('*', "WARBAND");
        lines.push(described(&format!("{line}{path}"), &question));
    }
    lines.push(words.say(&phrase!("campaign-actions")));
    for action in area.open_campaign(name)?.season.actions {
        let fighter = if action.about == About::Fighter { " --fighter" } else { "" };
        lines.push(format!("  {}{fighter} · {}", action.key, action.title));
        lines.extend(
            action.questions.iter().map(|own| described(&format!("  --set {}", own.key), own)),
        );
    }
    Ok(lines.join("\n"))
}

fn described(place: &str, question: &QuestionView) -> String {
    let takes = match question.asks {
        Asks::Number { min, max } => format!(" ({min}…{max})"),
        Asks::Roll { dice, sides } => format!(" ({dice}D{sides})"),
        Asks::Word { .. } => {
            format!(" ({})", Vec::from_iter(question.choices.iter().map(|own| &*own.id)).join(", "))
        }
        _ => String::new(),
    };
    format!("  {place} · {}{takes}", question.label)
}
