//! `muster fill` and `muster odds`.

mod odds;

use crate::{
    lists::read,
    output::{Status, emit, tell},
};
use muster_app::{
    App, Result, Voice, Words,
    advice::Only,
    advice::{FillWish, ProposalView},
    phrase,
};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Proposes legal ways to spend the rest of a list's budget, best first
    Fill(Fill),
    /// Works out the chances of an attack, a spell or a morale test
    Odds(odds::Odds),
}

#[derive(clap::Args)]
pub struct Fill {
    /// A roster file, a text list or a share code; - for standard input
    file: PathBuf,
    /// Writes each proposal as a whole roster file, one a line
    #[arg(long)]
    json: bool,
    /// Adds nothing else
    #[arg(long)]
    only: Option<Addition>,
    /// Recruits only miniatures of your collection
    #[arg(long)]
    owned: bool,
    /// Another number gives other proposals
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Addition {
    Fighters,
    Gear,
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        let app = app.only_reading();
        match self {
            Self::Fill(fill) => fill.run(&app),
            Self::Odds(odds) => odds.run(&app),
        }
    }
}

impl Fill {
    fn run(self, app: &App) -> Result<Status> {
        let list = read(app, &self.file)?;
        let only = self.only.map(|only| match only {
            Addition::Fighters => Only::Fighters,
            Addition::Gear => Only::Gear,
        });
        let filling =
            app.advice_area().fill(&list, FillWish { only, owned: self.owned, seed: self.seed })?;
        let words = list.words(app.lang());
        if let Some(why) = filling.why_not {
            tell(&why);
            return Ok(list
                .roster
                .budget
                .map_or(Status::BadInput, |_| list.sheet.verdict().into()));
        }
        let written = filling.proposals.iter().zip(1..).map(|(proposal, number)| match self.json {
            true => proposal.file(&list),
            false => described(proposal, number, &words),
        });
        emit(&written.collect::<Vec<_>>().join("\n"))?;
        Ok(Status::Fine)
    }
}

fn described(proposal: &ProposalView, number: i32, words: &Words) -> String {
    let (total, budget) = (words.money(proposal.total), proposal.roster.budget.unwrap_or(0));
    let mut text =
        words.say(&phrase!("fill-proposal", number = number, total = total, budget = budget));
    for addition in &proposal.additions {
        let name = match addition.joining {
            0 => format!("  {}", addition.name),
            1 => format!("+ {}", addition.name),
            heads => format!("+ {heads} × {}", addition.name),
        };
        let lines: Vec<_> = addition.lines.iter().map(|line| line.label.as_str()).collect();
        let gear =
            if lines.is_empty() { String::new() } else { format!(" · {}", lines.join(", ")) };
        text += &format!("\n  {:>+5} {name}{gear}", addition.cost);
    }
    text + "\n"
}
