//! Tournaments and leagues: their entries, their sheets, and the story of any campaign.

mod entries;
mod round_list;
mod sheets;
mod story;

pub use entries::{EntryList, EntryRow};
pub use muster_rules::ledger::{Contest, Draw, RoundStep, System, TieBreak};
pub use story::{StoryForm, StorySubject};

use crate::{
    Result, Upload,
    campaign::{Action, CampaignId, CampaignPreview, JoiningList, Terms},
    printing::PrintPreview,
    sharing::FormatFile,
};
use muster_rules::{GameId, Id, Layer, phrase};
use serde::Serialize;
use ts_rs::TS;

area! {
    /// Tournaments, leagues and stories.
    ContestArea, contest_area
}

commands! {
    ContestArea:
    #[role(Organiser)]
    fn create_contest(name: String, game: GameId, terms: Terms, contest: Contest) -> CampaignId;
    #[role(Organiser)]
    fn contest_format(game: GameId, file: Upload) -> ContestFormat;
    #[role(Organiser, club_campaign(&id))]
    fn set_contest_terms(id: CampaignId, terms: Terms, contest: Contest) -> CampaignPreview;
    #[role(Organiser, club_campaign(&id), own_lists(&lists))]
    fn check_entries(id: CampaignId, lists: Vec<JoiningList>) -> Vec<EntryRow>;
    #[role(Organiser, club_campaign(&id))]
    fn entered_lists(id: CampaignId) -> Vec<EntryRow>;
    #[role(Organiser, club_campaign(&id))]
    fn enter_lists(id: CampaignId, lists: Vec<EntryList>) -> usize;
    #[role(Player, own_warband(&id))]
    fn draw_from_warband(id: crate::WarbandId) -> crate::WarbandId;
    #[role(Player, own_seat(&id, &[warband]))]
    fn draw_from_entry(id: CampaignId, warband: Id) -> crate::WarbandId;
    #[role(Player, own_warband(&id))]
    fn send_round_list(id: crate::WarbandId) -> crate::campaign::CampaignPreview;
    #[role(Onlooker, club_campaign(&id))]
    fn story_text(id: CampaignId, subject: StorySubject) -> Vec<String>;
    #[role(Player, seen_warbands(&id, &[warband]))]
    fn campaign_card(id: CampaignId, warband: Id, fighter: Id) -> PrintPreview;
    files:
    #[role(Player, club_campaign(&id))]
    fn story_file(id: CampaignId, subject: StorySubject, form: StoryForm);
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct ContestFormat {
    pub budget: Option<i32>,
    pub contest: Contest,
    pub warnings: Vec<String>,
}

impl ContestArea<'_> {
    pub fn create_contest(
        &self,
        name: String,
        game: GameId,
        mut terms: Terms,
        mut contest: Contest,
    ) -> Result<CampaignId> {
        muster_formats::list::check_format(game, &mut contest.format)?;
        if contest.tournament {
            terms.purse = 0;
        }
        self.app.write(|_| {
            let id = self.app.campaign_area().create_campaign(name, game, terms)?;
            if contest != Contest::default() {
                self.app.campaign_area().campaign_act(
                    id.clone(),
                    None,
                    Action::Contest(contest.into()),
                )?;
            }
            Ok(id)
        })
    }

    /// A tournament under a format file, and the budget that the file sets.
    pub fn under_format(&self, game: GameId, file: FormatFile) -> Result<(Contest, Option<i32>)> {
        if let Some(own) = file.game.filter(|&own| own != game) {
            let [own, wanted] = [own, game].map(|game| crate::Arg::Word("game", game.id()));
            return Err(phrase!("pack-other-game", own = own, wanted = wanted).into());
        }
        let mut contest = Contest::tournament(file.format(game)?);
        self.app.catalog(game, &contest.format.packs)?.with(Layer::Official, &file.cards)?;
        contest.cards = file.cards;
        Ok((contest, file.budget))
    }

    fn contest_format(&self, game: GameId, file: Upload) -> Result<ContestFormat> {
        let load = || -> Result<_> {
            let (format, warnings) = self.app.sharing_area().read_format(&file.bytes()?)?;
            let (contest, budget) = self.under_format(game, format)?;
            let warnings = warnings.iter().map(|own| self.app.words().fault(own)).collect();
            Ok(ContestFormat { budget, contest, warnings })
        };
        load().map_err(|fault| fault.at(&*file.name))
    }

    /// An entry for each of the two that changes. Gives the last.
    pub fn set_contest_terms(
        &self,
        id: CampaignId,
        terms: Terms,
        mut contest: Contest,
    ) -> Result<CampaignPreview> {
        let campaigns = self.app.campaign_area();
        self.app.write(|_| {
            let state = campaigns.campaign(&id)?.ledger.state().clone();
            muster_formats::list::check_format(state.game, &mut contest.format)?;
            let act = |action| campaigns.campaign_act(id.clone(), None, action);
            if contest == *state.contest {
                return act(Action::Terms(terms));
            }
            if terms != state.terms {
                act(Action::Terms(terms))?;
            }
            act(Action::Contest(contest.into()))
        })
    }

    fn campaign_card(&self, id: CampaignId, warband: Id, fighter: Id) -> Result<PrintPreview> {
        let list = self.app.campaign_area().campaign(&id)?.list(warband)?;
        self.app.print_area().fighter_card(&list, list.roster.position(fighter))
    }
}
