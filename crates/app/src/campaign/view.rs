//! The list of campaigns, and one campaign at a glance.

use super::ActionView;
use super::CampaignArea;
use super::{CampaignChoice, CampaignId, ContestView, EntryView, OpenCampaign, PromptView};
use crate::{Result, Role, Words, games::OptionView};
use muster_rules::Catalog;
use muster_rules::{
    Arg, GameId, Id, Kind, Voice,
    ledger::{CampaignRules, Change, Contest, Event, Member, Outcome, Standing, Tally, Terms},
};
use serde::Serialize;
use ts_rs::TS;

/// Finding each one's rival costs a replay, and deciding one often settles the next.
const CONFLICTS_SHOWN: usize = 10;

#[derive(Debug, Serialize, TS)]
pub struct CampaignSummary {
    pub id: CampaignId,
    pub name: String,
    pub game: GameId,
    /// In the order of the standings.
    pub warbands: Vec<String>,
    pub games: usize,
    pub updated_at: String,
    pub deleted: bool,
    pub tournament: bool,
}

/// What a game's campaigns have.
#[derive(Debug, Serialize, TS)]
pub struct SeasonView {
    pub game: GameId,
    pub name: String,
    pub rules: CampaignRules,
    pub actions: Vec<ActionView>,
    /// Heads the posts and the warband's own actions.
    pub posts_title: String,
    pub options: Vec<OptionView>,
    /// A reminder says who holds the post while it is vacant.
    pub posts: Vec<CampaignChoice>,
    pub rulings: Vec<String>,
    pub contest_presets: Vec<ContestPresetView>,
}

#[derive(Debug, Serialize, TS)]
pub struct ContestPresetView {
    pub name: String,
    pub budget: Option<i32>,
    pub contest: Contest,
}

#[derive(Debug, Serialize, TS)]
pub struct CampaignView {
    pub id: CampaignId,
    pub revision: String,
    pub name: String,
    pub season: SeasonView,
    pub terms: Terms,
    pub games: usize,
    pub standings: Vec<StandingView>,
    /// Advances that wait for a choice.
    pub pending: Vec<PromptView>,
    pub conflicts: Vec<ConflictView>,
    pub set_aside: usize,
    pub dead: Vec<FallenView>,
    /// The entry that each would take or bring back.
    pub undo: Option<String>,
    pub redo: Option<String>,
    pub contest: ContestView,
}

#[derive(Debug, Serialize, TS)]
pub struct StandingView {
    pub rank: usize,
    pub id: Id,
    pub name: String,
    pub player: String,
    pub faction: Option<String>,
    pub faction_id: Option<Id>,
    pub won: i32,
    pub drawn: i32,
    pub lost: i32,
    pub defeated: i32,
    /// The points that an organiser gave or took.
    pub bonus: i32,
    /// Its format allows a reserve, from which to draw each round's list.
    pub draws: bool,
    pub purse: i32,
    pub debts: i32,
    /// Today's.
    pub value: i32,
    /// Its line-up's, in a game that rates fighters.
    pub rating: Option<i32>,
    pub experience: i32,
    pub fighters: i32,
    pub losses: i32,
    pub needs_leader: bool,
    /// Whether the caller is its player, may act for it, and may read its list.
    pub own: bool,
    pub acts: bool,
    pub seen: bool,
    pub club: String,
    pub retired: bool,
    /// If the campaign counts points.
    pub tally: Option<Tally>,
    /// Where its points come from, and what parts it from the one above.
    pub why: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct ConflictView {
    pub entry: EntryView,
    /// The earlier entry that stands in its way.
    pub rival: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct FallenView {
    pub warband: Id,
    pub warband_name: String,
    pub fighter: Id,
    pub name: String,
    pub date: String,
    /// How he died.
    pub end: String,
    pub games: i32,
    pub felled: i32,
}

impl CampaignView {
    /// Round 0 is the current one.
    pub fn round(&self, number: usize) -> Result<&super::RoundView> {
        let rounds = &self.contest.rounds;
        let round = if number == 0 { rounds.last() } else { rounds.get(number - 1) };
        round.ok_or_else(|| {
            muster_rules::phrase!("contest-not-paired", round = number.max(1)).into()
        })
    }
}

impl SeasonView {
    fn new(catalog: &Catalog, words: &Words) -> Self {
        let game = catalog.game();
        let (rules, word) =
            (*game.campaign_rules(), |family, word| words.show(&Arg::Word(family, word)));
        let options = rules.options.iter().map(|option| OptionView {
            key: option.key,
            label: word("campaign-option", option.key),
            input: option.input,
        });
        let post = |&post: &&'static str| CampaignChoice {
            id: post.into(),
            label: word("campaign-post", post),
            reminder: words.word("campaign-vacant", post, None).unwrap_or_default(),
        };
        Self {
            game,
            name: words.game(game),
            rules,
            actions: rules
                .actions
                .iter()
                .map(|action| ActionView::new(action, catalog, words))
                .collect(),
            posts_title: word("campaign", "posts"),
            options: options.collect(),
            posts: rules.posts.iter().map(post).collect(),
            rulings: rules.rulings.iter().map(|ruling| word("campaign-ruling", ruling)).collect(),
            contest_presets: (game.contest_presets().into_iter())
                .map(|own| ContestPresetView {
                    name: words.say(&own.name),
                    budget: own.budget,
                    contest: own.contest,
                })
                .collect(),
        }
    }
}

impl CampaignArea<'_> {
    pub fn campaigns(&self) -> Result<Vec<CampaignSummary>> {
        let summary = |saved: muster_store::SavedCampaign| {
            let ledger = self.campaign(&saved.id)?.ledger;
            let standings = ledger.state().standings();
            Ok(CampaignSummary {
                id: saved.id,
                name: saved.name,
                game: ledger.state().game,
                warbands: standings.iter().map(|place| place.warband.name().to_owned()).collect(),
                games: ledger.games().count(),
                updated_at: saved.updated_at,
                deleted: saved.deleted,
                tournament: ledger.state().contest.tournament,
            })
        };
        let role = self.app.role();
        let visible = self.app.read(|tables| {
            let mut visible = Vec::new();
            for saved in tables
                .campaigns()?
                .into_iter()
                .filter(|own| role >= Role::Organiser || !own.deleted)
            {
                if role == Role::Owner || tables.club_campaign(&saved.id)?.is_some() {
                    visible.push(saved);
                }
            }
            Ok(visible)
        })?;
        visible.into_iter().map(summary).collect()
    }

    pub(super) fn seasons(&self) -> Result<Vec<SeasonView>> {
        let season =
            |game: GameId| SeasonView::new(game.catalog(), &Words::of_game(self.app.lang(), game));
        Ok(GameId::all().map(season).collect())
    }

    pub fn open_campaign(&self, id: CampaignId) -> Result<CampaignView> {
        self.campaign(&id)?.view()
    }
}

impl OpenCampaign<'_> {
    pub fn view(&self) -> Result<CampaignView> {
        let (ledger, state, words) = (&self.ledger, self.ledger.state(), self.words());
        let (mut standings, mut pending) = (Vec::new(), Vec::new());
        let (sight, runs_it) = (self.sight()?, self.app.role() >= Role::Organiser);
        let (tallies, mut above) = (state.counted_tallies(), None);
        for Standing { rank, warband } in state.standings() {
            let tally = tallies.get(&warband.id).copied();
            let why =
                tally.map(|tally| self.why_ranked(warband, tally, above.replace((warband, tally))));
            let list = self.evaluate(warband)?;
            let acts = sight.acts_for(warband.id);
            let waiting = warband
                .living()
                .filter(|_| acts)
                .filter_map(|m| state.game.pending_advance(&list, warband.id, m));
            pending.extend(waiting.map(|prompt| self.prompt(state, &prompt)));
            let sum =
                |of: fn(&Member) -> i32| warband.living().map(of).fold(0, i32::saturating_add);
            let faction = warband.list.faction.map(|id| Kind::Faction.of(id));
            standings.push(StandingView {
                rank,
                id: warband.id,
                name: warband.name().to_owned(),
                player: warband.player.clone(),
                faction: faction.map(|faction| list.catalog.label(faction, words.lang())),
                faction_id: warband.list.faction,
                won: warband.won,
                drawn: warband.drawn,
                lost: warband.lost,
                defeated: warband.defeated,
                bonus: warband.record.bonus,
                draws: warband.entry.as_ref().is_some_and(|entry| entry.format.reserve().is_some()),
                purse: warband.purse,
                debts: warband.debts(),
                value: list.sheet.total,
                rating: list.line_up_rating(warband),
                experience: sum(|member| member.earned.xp),
                fighters: sum(|member| member.hired.heads()),
                losses: warband.losses(),
                own: sight.own.contains(&warband.id),
                acts,
                seen: sight.sees(warband.id),
                club: warband.club.clone(),
                retired: warband.retired,
                tally,
                why: why.unwrap_or_default(),
                needs_leader: acts
                    && !warband.retired
                    && state.game.campaign_rules().keeps_leader
                    && warband.leader.is_none()
                    && warband.living().next().is_some(),
            });
        }
        let conflict = |row| ConflictView {
            entry: self.entry(&sight, row),
            rival: ledger.rival(row).map(|rival| words.say(&ledger.title(rival))),
        };
        Ok(CampaignView {
            id: self.id().to_owned(),
            revision: self.revision.clone(),
            name: ledger.campaign().name.clone(),
            season: SeasonView::new(&*self.shared(&[])?, &words),
            terms: state.terms.clone(),
            games: ledger.games().count(),
            contest: self.contest_view(&sight)?,
            standings,
            pending,
            conflicts: ledger
                .set_aside()
                .filter(|_| runs_it)
                .take(CONFLICTS_SHOWN)
                .map(conflict)
                .collect(),
            set_aside: ledger.set_aside().filter(|_| runs_it).count(),
            dead: self
                .roll_of_the_dead()
                .into_iter()
                .filter(|one| sight.sees(one.warband))
                .collect(),
            undo: ledger
                .undoable()
                .filter(|&row| self.may_take_back(&sight, row))
                .map(|row| words.say(&ledger.title(row))),
            redo: ledger.redoable().filter(|_| runs_it).map(|row| words.say(&ledger.title(row))),
        })
    }

    /// The last to die first.
    fn roll_of_the_dead(&self) -> Vec<FallenView> {
        let (state, words) = (self.ledger.state(), self.words());
        let mut dead = Vec::new();
        for (row, part) in
            self.ledger.games().rev().flat_map(|row| row.followed.iter().map(move |p| (row, p)))
        {
            for change in &part.changes {
                let &Change::Fighter(id, ref event) = change else { continue };
                let died =
                    matches!(event, Event::Fought { outcome: Outcome::Dead, .. } | Event::Lost(_));
                let Some(warband) = died.then(|| state.get(part.warband)).flatten() else {
                    continue;
                };
                dead.extend(warband.get(id).map(|member| {
                    FallenView {
                        warband: warband.id,
                        warband_name: warband.name().to_owned(),
                        fighter: id,
                        name: member.shown(words.lang()),
                        date: row.date().to_owned(),
                        end: state
                            .describe_change(warband.id, change)
                            .map(|end| words.say(&end))
                            .unwrap_or_default(),
                        games: member.games,
                        felled: member.felled,
                    }
                }));
            }
        }
        dead
    }
}
