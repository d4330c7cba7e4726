//! Harvest, a made-up game: a sheaf pays 5 in dry weather and 3 in wet, and a barrel costs 7.

use muster_rules::{
    advice::Taste,
    ledger::{Action, Aftermath, CampaignRules, EntryBuilder, Reason, Season},
    odds::{Dice, Form, Gauge, Roll, Table},
    play::Play,
    *,
};

pub struct Harvest;

pub fn register() -> GameId {
    let messages = [include_str!("en.ftl"), include_str!("fr.ftl")];
    GameId::host(Guest { game: &Harvest, cards: include_str!("cards.json"), messages })
}

impl Game for Harvest {
    fn id(&self) -> &'static str {
        "harvest"
    }

    fn rules(&self) -> &'static [&'static str] {
        &[]
    }

    fn fields(&self, kind: Kind) -> &'static [Field] {
        const PROFILE: &[Field] = &[Field::COST, Field::number("stats.vigour", 1, 9)];
        if kind == Kind::Profile { PROFILE } else { &[] }
    }

    fn fighter_keys(&self) -> &'static [&'static str] {
        &[]
    }

    fn presets(&self) -> Vec<Preset> {
        Vec::new()
    }

    fn evaluate(&self, catalog: &Catalog, roster: &Roster) -> Sheet {
        let cards =
            roster.fighters.iter().filter_map(|own| catalog.get(Kind::Profile, own.profile?));
        let fighters = Vec::from_iter(cards.map(|card| Fielded {
            cost: card.cost.unwrap(),
            lines: vec![Line::new(Priceable::Profile(card.id), card.cost)],
            stats: card.stats.clone(),
            ..Fielded::default()
        }));
        let total = fighters.iter().map(|fighter| fighter.cost).sum();
        Sheet {
            total,
            exact: true,
            leader: (!fighters.is_empty()).then_some(0),
            fighters,
            ..Sheet::default()
        }
    }

    fn menu(&self, list: Evaluated, subject: Subject) -> Vec<Section> {
        let recruit =
            |card: &Card| Offer::of(card.reference(), Edit::Recruit(Fighter::of(card.id).into()));
        let offers = list.catalog.cards(Kind::Profile).map(recruit).collect();
        Vec::from_iter(
            (subject == Subject::Recruits).then(|| Section::new("", Kind::Profile, offers)),
        )
    }

    fn face(&self, list: Evaluated, fighter: usize, voice: &dyn Voice) -> Face {
        let vigour = Figure {
            key: "vigour".into(),
            label: voice.show(&Arg::Word("stat", "vigour")),
            short: voice.short("vigour"),
            value: list.sheet.fighters[fighter].stats.get("vigour").map(|value| value.to_string()),
            ..Figure::default()
        };
        Face {
            name: voice.show(&Arg::Fighter(fighter)),
            characteristics: vec![vigour],
            ..Face::default()
        }
    }
}

const RULES: CampaignRules = CampaignRules {
    purse: 100,
    questions: &[
        Question::of_fighter("sheaves", Asks::Number { min: 0, max: 9 }).spelt("gerbes"),
        Question::of_warband("weather", Asks::Word { rows: &["dry, sec", "wet, humide"] })
            .spelt("temps"),
    ],
    actions: &[GameAction {
        key: "feast",
        about: About::Warband,
        questions: &[Question::of_warband("barrels", Asks::Number { min: 1, max: 9 })],
    }],
    ..CampaignRules::PLAIN
};

impl Season for Harvest {
    fn campaign_rules(&self) -> &'static CampaignRules {
        &RULES
    }

    fn after_game(&self, builder: &mut EntryBuilder, game: &mut Aftermath) -> Result<(), Fault> {
        game.fighters.iter().try_for_each(|fighter| {
            let wet = game.sides[fighter.side].answers.text("weather") == Some("wet");
            let sum =
                fighter.report.answers.number("sheaves").unwrap_or(0) * if wet { 3 } else { 5 };
            builder.gold(
                fighter.warband,
                sum,
                Reason::new("sheaves").about(fighter.warband, fighter.id),
            )
        })
    }

    fn between_games(&self, builder: &mut EntryBuilder, action: &mut Action) -> Result<(), Fault> {
        let Action::Declared { warband, answers, .. } = action else {
            return Err(builder.not_in_game());
        };
        builder.gold(*warband, -7 * answers.number("barrels").unwrap_or(1), Reason::new("feast"))
    }
}

impl Dice for Harvest {
    fn rolls(&self) -> &'static [Roll] {
        &[]
    }

    fn odds(&self, _: Roll, _: &mut Form) -> Table {
        unreachable!("it has no roll")
    }

    fn gauges(&self) -> &'static [(&'static str, Gauge)] {
        &[]
    }
}

impl Play for Harvest {}

impl Taste for Harvest {}
