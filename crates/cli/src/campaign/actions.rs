//! Between games, and mending: each command is one action.

use super::{act, announce};
use clap::{Args, Subcommand, ValueEnum};
use muster_app::{
    App, Edit, Id, Result, Setting,
    campaign::{Action, Advance, Decision, Parting},
    campaign::{OpenCampaign, Purchase},
    phrase,
};

#[derive(Subcommand)]
pub enum Command {
    /// Takes the last entry back; again, the one before
    Undo { name: String },
    /// Brings back what was last undone
    Redo { name: String },
    /// Takes an old entry back, and works out the later ones again
    Withdraw {
        name: String,
        /// Its number or id, as `log` shows them
        entry: Id,
    },
    /// Settles an entry that an import set aside
    Decide { name: String, entry: Id, decision: Verdict },
    /// Hires a fighter
    Hire {
        #[command(flatten)]
        whose: Whose,
        /// As `offers` lists them
        profile: String,
        /// His name
        #[arg(long, value_name = "NAME")]
        called: Option<String>,
        #[command(flatten)]
        deal: Deal,
    },
    /// Buys anything that `offers` lists: gear, a spell, a mount, a card of the whole list
    Buy {
        #[command(flatten)]
        whose: Whose,
        card: String,
        /// Who gets it [default: the whole list]
        #[arg(long = "for", value_name = "FIGHTER")]
        fighter: Option<Id>,
        #[command(flatten)]
        deal: Deal,
    },
    /// Raises a model a level, for the difference in price
    Raise {
        #[command(flatten)]
        whose: Whose,
        fighter: Id,
        /// Even if it breaks a rule
        #[arg(long)]
        force: bool,
        /// Shows the price and the gear that cannot follow him, and records nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Lets a fighter go, with his gear
    Dismiss {
        #[command(flatten)]
        whose: Whose,
        fighter: Id,
        /// Pays back what was paid
        #[arg(long, conflicts_with = "sell")]
        refund: bool,
        /// Pays this price, or his value today
        #[arg(long, value_name = "PRICE")]
        sell: Option<Option<i32>>,
    },
    /// Sells something for its value today
    Sell {
        #[command(flatten)]
        held: Held,
        /// In place of its value
        #[arg(long)]
        price: Option<i32>,
    },
    /// Gives something back for what was paid
    Refund(Held),
    /// Parts with something for nothing
    Remove(Held),
    /// Hands gear over, between fighters and the stash
    Move {
        #[command(flatten)]
        held: Held,
        /// [default: the stash]
        #[arg(long, value_name = "FIGHTER")]
        to: Option<Id>,
        /// Even if it breaks a rule
        #[arg(long)]
        force: bool,
    },
    /// Names a new leader
    Lead {
        #[command(flatten)]
        whose: Whose,
        fighter: Id,
        /// Even if it breaks a rule
        #[arg(long)]
        force: bool,
    },
    /// Chooses who is fielded; the others are reserves
    LineUp {
        #[command(flatten)]
        whose: Whose,
        #[arg(required = true)]
        fighters: Vec<Id>,
        /// Even if it breaks a rule
        #[arg(long)]
        force: bool,
    },
    /// Renames a warband, or one of its fighters
    Call {
        #[command(flatten)]
        whose: Whose,
        new_name: String,
        #[arg(long)]
        fighter: Option<Id>,
    },
    /// Says who plays a warband
    Player {
        #[command(flatten)]
        whose: Whose,
        player: String,
    },
    /// Enters gold by hand
    Gold {
        #[command(flatten)]
        whose: Whose,
        #[command(flatten)]
        by_hand: ByHand,
        /// Briskars: into his own purse
        #[arg(long)]
        fighter: Option<Id>,
    },
    /// Enters experience by hand
    Xp {
        #[command(flatten)]
        whose: Whose,
        fighter: Id,
        #[command(flatten)]
        by_hand: ByHand,
    },
    /// Passes gold or gear to another warband
    Give {
        #[command(flatten)]
        whose: Whose,
        /// The warband that gets it
        to: Id,
        #[arg(long, default_value_t = 0, required_unless_present = "gear")]
        gold: i32,
        /// It goes to their stash
        #[arg(long, value_name = "CARD")]
        gear: Option<String>,
        /// Who has the gear [default: the stash]
        #[arg(long, value_name = "FIGHTER", requires = "gear")]
        from: Option<Id>,
    },
    /// Notes a lasting injury, or moves a characteristic for good
    Alter {
        #[command(flatten)]
        whose: Whose,
        fighter: Id,
        /// As `show --json` names it, such as `movement`
        #[arg(long, requires = "by")]
        stat: Option<Id>,
        /// Negative to lower it
        #[arg(long, allow_negative_numbers = true, requires = "stat")]
        by: Option<i32>,
        /// Goes in the ledger
        #[arg(long)]
        reason: String,
    },
    /// A fighter misses his warband's next games
    Rest {
        #[command(flatten)]
        whose: Whose,
        fighter: Id,
        /// 0 brings him back
        games: i32,
        /// Goes in the ledger
        #[arg(long, default_value = "", hide_default_value = true)]
        reason: String,
    },
    /// Spadassin: changes a fighter's reputation
    Reputation {
        #[command(flatten)]
        whose: Whose,
        fighter: Id,
        #[command(flatten)]
        by_hand: ByHand,
    },
    /// Spadassin: settles a fighter's pending advance
    Advance {
        #[command(flatten)]
        whose: Whose,
        fighter: Id,
        /// A characteristic or a skill
        choice: Option<Id>,
        /// The new roll, if the one that waited can no longer change anything
        #[arg(long)]
        roll: Option<i32>,
    },
    /// Briskars: fills a post, or without a fighter leaves it free
    Post {
        #[command(flatten)]
        whose: Whose,
        /// captain, quartermaster or cook
        post: Id,
        fighter: Option<Id>,
    },
    /// Briskars: pays the chest's debts, then shares loot among the crew
    Share {
        #[command(flatten)]
        whose: Whose,
        /// [default: all that is left]
        amount: Option<i32>,
    },
}

#[derive(Args)]
pub struct Whose {
    /// The campaign
    pub name: String,
    pub warband: Id,
}

#[derive(Args)]
pub struct Deal {
    /// The further choice that it needs: a gunner, an origin, a spell
    #[arg(long, value_name = "CHOICE")]
    with: Option<String>,
    /// The whole price, in place of the cards'
    #[arg(long)]
    price: Option<i32>,
    /// The cost of its one card that has none, such as a spell: it becomes that card's
    #[arg(long)]
    cost: Option<i32>,
    /// Even if it breaks a rule
    #[arg(long)]
    force: bool,
}

#[derive(Args)]
pub struct Held {
    #[command(flatten)]
    whose: Whose,
    card: String,
    /// Who has it [default: the stash]
    #[arg(long, value_name = "FIGHTER")]
    from: Option<Id>,
}

#[derive(Args)]
pub struct ByHand {
    /// Negative to take away
    #[arg(allow_negative_numbers = true)]
    pub amount: i32,
    /// Goes in the ledger
    #[arg(long)]
    pub reason: String,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Verdict {
    /// It never counts
    Discard,
    /// Enters it again, after everything else
    Retry,
    /// Takes back the earlier entry that stands in its way
    Prefer,
}

impl Whose {
    fn act(
        self,
        app: &App,
        action: impl FnOnce(&OpenCampaign, Id) -> Result<Action>,
    ) -> Result<()> {
        let action = action(&app.campaign_area().campaign(&self.name)?, self.warband)?;
        act(app, self.name, action)
    }

    fn buy(
        self,
        app: &App,
        deal: &Deal,
        edit: impl FnOnce(&OpenCampaign, Id) -> Result<Edit>,
    ) -> Result<()> {
        let (Self { name, warband }, &Deal { price, cost, force, .. }) = (self, deal);
        let open = app.campaign_area().campaign(&name)?;
        let edit = edit(&open, warband)?;
        let cost = cost.map(|cost| open.unpriced(warband, &edit).map(|card| (card, cost)));
        let costs = cost.into_iter().collect::<Result<_>>()?;
        drop(open);
        announce(
            app,
            &app.campaign_area().campaign_buy(
                name,
                None,
                Purchase { warband, edit, costs, price, force },
            )?,
        )
    }

    fn edit(
        self,
        app: &App,
        force: bool,
        edit: impl FnOnce(&OpenCampaign, Id) -> Result<Edit>,
    ) -> Result<()> {
        self.act(app, |open, warband| {
            Ok(Action::Edit { warband, edit: edit(open, warband)?, price: None, force })
        })
    }
}

impl Held {
    fn part(self, app: &App, parting: Parting) -> Result<()> {
        let Self { whose, card, from: holder } = self;
        whose.act(app, |open, warband| match open.holding(warband, holder, &card)? {
            Some((slot, pick)) => Ok(Action::Discard { warband, holder, slot, pick, parting }),
            None => {
                let edit = open.returning(warband, holder, &card);
                let edit = edit.map_err(|_| phrase!("campaign-not-held", item = card))?;
                Ok(Action::Release { warband, edit, parting })
            }
        })
    }
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::Undo { name } => act(app, name, Action::Undo),
            Self::Redo { name } => act(app, name, Action::Redo),
            Self::Withdraw { name, entry } => act(app, name, Action::Withdraw { entry }),
            Self::Decide { name, entry, decision } => {
                let decision = match decision {
                    Verdict::Discard => Decision::Discard,
                    Verdict::Retry => Decision::Retry,
                    Verdict::Prefer => Decision::Prefer,
                };
                act(app, name, Action::Decide { entry, decision })
            }
            Self::Hire { whose, profile, called, deal } => whose.buy(app, &deal, |open, band| {
                open.hiring(band, &profile, deal.with.as_deref(), called)
            }),
            Self::Buy { whose, card, fighter, deal } => whose.buy(app, &deal, |open, band| {
                open.buying(band, fighter, &card, deal.with.as_deref())
            }),
            Self::Raise { whose: Whose { name, warband }, fighter, force, dry_run: true } => {
                let edit = app.campaign_area().campaign(&name)?.raising(warband, fighter)?;
                let action = Action::Edit { warband, edit, price: None, force };
                announce(app, &app.campaign_area().campaign_preview(name, action, false)?)
            }
            Self::Raise { whose, fighter, force, .. } => {
                whose.edit(app, force, |open, band| open.raising(band, fighter))
            }
            Self::Lead { whose, fighter, force } => whose
                .edit(app, force, |open, band| Ok(Edit::Lead(Some(open.fighter(band, fighter)?)))),
            Self::Call { whose, new_name, fighter } => whose.edit(app, false, |open, band| {
                let Some(fighter) = fighter else { return Ok(Edit::Rename(new_name)) };
                Ok(Edit::Set {
                    fighter: open.fighter(band, fighter)?,
                    setting: Setting::Name(new_name),
                })
            }),
            Self::Dismiss { whose, fighter, refund, sell } => whose.act(app, |open, warband| {
                let parting = sell
                    .map_or(if refund { Parting::Refund } else { Parting::Remove }, Parting::Sell);
                Ok(Action::Release {
                    warband,
                    edit: Edit::Dismiss(open.fighter(warband, fighter)?),
                    parting,
                })
            }),
            Self::Sell { held, price } => held.part(app, Parting::Sell(price)),
            Self::Refund(held) => held.part(app, Parting::Refund),
            Self::Remove(held) => held.part(app, Parting::Remove),
            Self::Move { held: Held { whose, card, from }, to, force } => {
                whose.act(app, |open, warband| {
                    let held = open.holding(warband, from, &card)?;
                    let (slot, pick) =
                        held.ok_or_else(|| phrase!("campaign-not-held", item = card))?;
                    Ok(Action::Move { warband, from, to, slot, pick, force })
                })
            }
            Self::LineUp { whose: Whose { name, warband }, fighters, force } => {
                act(app, name, Action::LineUp { warband, fighters, force })
            }
            Self::Player { whose: Whose { name, warband }, player } => {
                act(app, name, Action::Player { warband, player })
            }
            Self::Gold {
                whose: Whose { name, warband },
                by_hand: ByHand { amount, reason },
                fighter,
            } => act(app, name, Action::Gold { warband, fighter, amount, reason }),
            Self::Xp {
                whose: Whose { name, warband },
                fighter,
                by_hand: ByHand { amount, reason },
            } => act(app, name, Action::Experience { warband, fighter, amount, reason }),
            Self::Reputation {
                whose: Whose { name, warband },
                fighter,
                by_hand: ByHand { amount, reason },
            } => act(app, name, Action::Reputation { warband, fighter, amount, reason }),
            Self::Advance { whose: Whose { name, warband }, fighter, choice, roll } => {
                let advances = vec![Some(Advance { roll, choice, dice: None })];
                act(app, name, Action::Advance { warband, fighter, advances })
            }
            Self::Give { whose, to, gold, gear, from: holder } => {
                whose.act(app, |open, warband| {
                    let held = |card: String| -> Result<_> {
                        open.holding(warband, holder, &card)?
                            .ok_or_else(|| phrase!("campaign-not-held", item = card).into())
                    };
                    Ok(Action::Give {
                        warband,
                        to,
                        gold,
                        holder,
                        gear: gear.map(held).transpose()?,
                    })
                })
            }
            Self::Alter { whose: Whose { name, warband }, fighter, stat, by, reason } => act(
                app,
                name,
                Action::Alter { warband, fighter, stat, by: by.unwrap_or(0), reason },
            ),
            Self::Rest { whose: Whose { name, warband }, fighter, games, reason } => {
                act(app, name, Action::Rest { warband, fighter, games, reason })
            }
            Self::Post { whose: Whose { name, warband }, post, fighter } => {
                act(app, name, Action::Post { warband, post, fighter })
            }
            Self::Share { whose: Whose { name, warband }, amount } => {
                act(app, name, Action::Share { warband, amount })
            }
        }
    }
}
