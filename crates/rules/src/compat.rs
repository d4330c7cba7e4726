//! Names that a release had, for programs written against it. Nothing else uses them.

#![allow(deprecated)]

use crate::GameId;
use crate::{Catalog, Fault, Game, Roster, Sheet};
use std::sync::LazyLock;

impl dyn Game {
    #[deprecated(note = "renamed to `apply_consequences`")]
    pub fn settle(&self, catalog: &Catalog, roster: &mut Roster) {
        self.apply_consequences(catalog, roster);
    }

    #[deprecated(note = "renamed to `apply_consequences_and_evaluate`")]
    pub fn settle_and_evaluate(&self, catalog: &Catalog, roster: &mut Roster) -> Sheet {
        self.apply_consequences_and_evaluate(catalog, roster)
    }

    #[deprecated(note = "use `campaign_rules`")]
    pub fn customs(&self) -> &'static ledger::Customs {
        static ALL: LazyLock<Vec<ledger::Customs>> =
            LazyLock::new(|| GameId::all().map(ledger::Customs::of).collect());
        &ALL[GameId::all().position(|game| game.id() == self.id()).unwrap_or(0)]
    }
}

/// What `muster_rules::odds` had.
pub mod odds {
    #[deprecated(note = "renamed to `Combatant`")]
    pub type Side<'a> = crate::odds::Combatant<'a>;
}

/// What `muster_rules::ledger` had.
pub mod ledger {
    use super::Fault;
    use crate::{Id, Phrase, ledger::*};

    #[deprecated(note = "use `CampaignRules`, whose `questions` replace `report_keys`")]
    #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, ts_rs::TS)]
    pub struct Customs {
        pub purse: i32,
        pub options: &'static [crate::FormatOption],
        pub report_keys: &'static [&'static str],
        pub trade: bool,
        pub keeps_leader: bool,
        pub experience: bool,
        pub shares: bool,
        pub counts_defeated: bool,
        pub posts: &'static [&'static str],
        #[serde(skip)]
        pub line_up_rules: &'static [&'static str],
        #[serde(skip)]
        pub line_up_as_paid: bool,
        #[serde(skip)]
        pub rulings: &'static [&'static str],
    }

    impl Customs {
        pub(super) fn of(game: crate::GameId) -> Self {
            let CampaignRules {
                purse,
                options,
                trade,
                keeps_leader,
                experience,
                shares,
                counts_defeated,
                posts,
                line_up_rules,
                line_up_as_paid,
                rulings,
                questions,
                ..
            } = *game.campaign_rules();
            let report_keys = Vec::from_iter(questions.iter().map(|question| question.key)).leak();
            Self {
                purse,
                options,
                trade,
                keeps_leader,
                experience,
                shares,
                counts_defeated,
                posts,
                line_up_rules,
                line_up_as_paid,
                rulings,
                report_keys,
            }
        }
    }
    #[deprecated(note = "renamed to `EntryContext`")]
    pub type Desk<'a> = EntryContext<'a>;
    #[deprecated(note = "renamed to `EntryBuilder`")]
    pub type Draft<'a> = EntryBuilder<'a>;
    #[deprecated(note = "renamed to `PreparedEntry`")]
    pub type Drafted = PreparedEntry;
    #[deprecated(note = "renamed to `CampaignList`")]
    pub type Mustered = CampaignList;
    #[deprecated(note = "renamed to `Precondition`")]
    pub type Proviso = Precondition;

    impl Ledger {
        #[deprecated(note = "renamed to `prepare`")]
        pub fn draft(
            &self,
            action: Action,
            context: &mut EntryContext,
        ) -> Result<PreparedEntry, Fault> {
            self.prepare(action, context)
        }
    }

    impl State {
        #[deprecated(note = "renamed to `describe_change`")]
        pub fn tell(&self, warband: Id, change: &Change) -> Option<Phrase> {
            self.describe_change(warband, change)
        }
    }

    impl Warband {
        #[deprecated(note = "renamed to `evaluate`")]
        pub fn muster(&self, cards: Cards) -> Result<CampaignList, Fault> {
            self.evaluate(cards)
        }

        #[deprecated(note = "renamed to `evaluate_alone`")]
        pub fn muster_alone(&self, cards: Cards, fighter: Id) -> Result<CampaignList, Fault> {
            self.evaluate_alone(cards, fighter)
        }
    }
}

/// What `muster_rules::ledger::sample` had.
pub mod sample {
    use super::Fault;
    use crate::ledger::{Action, Ledger, PreparedEntry};

    #[deprecated(note = "renamed to `prepare`")]
    pub fn draft(
        ledger: &Ledger,
        action: Action,
        rng: &mut fastrand::Rng,
    ) -> Result<PreparedEntry, Fault> {
        crate::ledger::sample::prepare(ledger, action, rng)
    }
}
