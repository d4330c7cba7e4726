//! Spadassin: bands of four or five swashbucklers.

mod band;
mod checks;
mod dice;
mod evaluate;
mod face;
mod menu;
mod play;
mod rolls;
mod season;
mod swordsman;
mod tables;
mod taste;

use crate::{Abilities, Look};
use crate::{
    Catalog, Evaluated, Face, Field, Fighter, Figure, Format, Game, Grid, Input, Kind, Lang,
    Preset, Rank, Roster, Section, Sheet, Subject, Voice, phrase,
};

pub struct Spadassin;

const ITEM_TYPES: &[&str] = &["melee", "firearm", "armour", "special"];
const SKILL_TYPES: &[&str] = &["fencing", "botte", "shooting", "movement", "vigour", "daring"];

const PROFILE: &[Field] = &[
    Field::new("faction", Input::Card { kind: Kind::Faction }),
    Field::new("class", Input::Word { words: &["henchman", "lieutenant", "chief", "hero"] })
        .expected(),
    Field::COST,
    Field::new("limit", Input::Limit),
    Field::number("stats.shoot", 2, 6).expected(),
    Field::number("stats.combat", 2, 6).expected(),
    Field::number("stats.strength", 1, 9).expected(),
    Field::number("stats.endurance", 1, 9).expected(),
    Field::number("stats.wounds", 1, 99).expected(),
    Field::number("stats.attacks", 1, 99).expected(),
    Field::number("stats.nerve", 2, 6).expected(),
    Field::number("stats.reputation", 0, 4).expected(),
    Field::number("stats.fate", 0, 3).expected(),
    Field::new("groups", Input::Cards { kind: Kind::Group }),
    Field::new("skills", Input::Skills),
    Field::new("gear", Input::Cards { kind: Kind::Item }),
];
const ITEM: &[Field] = &[
    Field::new("category", Input::Word { words: ITEM_TYPES }),
    Field::COST,
    Field::new("limit", Input::Limit),
    Field::number("stats.save", 2, 6),
    Field::number("stats.shots", 1, 9),
    Field::number("stats.uses", 1, 9),
    Field::number("stats.strength", 1, 10),
    Field::number("stats.parry_dice", 1, 3),
    Field::number("stats.poison", 1, 9),
    Field::number("stats.band_morale", 1, 5),
];
const SKILL: &[Field] = &[
    Field::new("category", Input::Word { words: SKILL_TYPES }),
    Field::number("stats.attack_dice", 1, 3),
    Field::number("stats.parry_dice", 1, 3),
    Field::number("stats.charge_dice", 1, 3),
    Field::number("stats.double_strength", 0, 1),
    Field::number("stats.melee_wound", 1, 3),
    Field::number("stats.shot_bonus", 1, 3),
    Field::number("stats.shot_wound", 1, 3),
    Field::number("stats.extra_shots", 1, 3),
    Field::number("stats.recovery", 1, 9),
    Field::number("stats.fearless", 0, 1),
];
const FLAW: &[Field] = &[Field::number("stats.malus", 1, 5), Field::number("stats.clumsy", 0, 1)];
const GROUP: &[Field] =
    &[Field::number("stats.morale", -5, 5), Field::number("stats.outnumbered", -5, 5)];
const FACTION: &[Field] = &[
    Field::new("alignment", Input::Word { words: &["good", "bad", "rogue"] }),
    Field::number("stats.fearless", 0, 1),
];

impl Game for Spadassin {
    fn id(&self) -> &'static str {
        "spadassin"
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "budget.over",
            "size",
            "composition",
            "limit",
            "coherence",
            "design",
            "card.cost",
            "card.rule",
            "skill.count",
            "skill.conflict",
            "skill.forbidden",
            "flaw",
            "item.limit",
            "item.requires",
        ]
    }

    fn fields(&self, kind: Kind) -> &'static [Field] {
        match kind {
            Kind::Profile => PROFILE,
            Kind::Item => ITEM,
            Kind::Skill => SKILL,
            Kind::Flaw => FLAW,
            Kind::Group => GROUP,
            Kind::Faction => FACTION,
            _ => &[],
        }
    }

    fn fighter_keys(&self) -> &'static [&'static str] {
        &["from", "class", "stats", "items", "skills", "flaws"]
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            plain_fighters: true,
            designs_fighters: true,
            borrows_profiles: true,
            picks_skills: true,
            ..Abilities::USUAL
        }
    }

    fn look(&self) -> Look {
        Look { emblem: "swords", light: "#2f4390", dark: "#a9b8f5" }
    }

    fn presets(&self) -> Vec<Preset> {
        let preset = |budget| Preset {
            name: phrase!("spadassin-money", amount = budget),
            budget: Some(budget),
            format: Format::default(),
        };
        [120, 150, 200].map(preset).into()
    }

    fn evaluate(&self, catalog: &Catalog, roster: &Roster) -> Sheet {
        band::Band::new(catalog, roster).sheet()
    }

    fn menu(&self, list: Evaluated, subject: Subject) -> Vec<Section> {
        match subject {
            Subject::Spearhead(_) | Subject::Reserve => Vec::new(),
            Subject::Recruits => menu::recruits(list),
            Subject::Warband => menu::alignment(list),
            Subject::Fighter(position) => menu::fighter(list, position),
        }
    }

    fn apply_consequences(&self, catalog: &Catalog, roster: &mut Roster) {
        band::apply_consequences(catalog, roster);
    }

    fn face(&self, list: Evaluated, fighter: usize, voice: &dyn Voice) -> Face {
        face::face(list, fighter, voice)
    }

    fn summary(&self, list: Evaluated, voice: &dyn Voice) -> Vec<Figure> {
        face::summary(list, voice)
    }

    fn tables(&self, voice: &dyn Voice) -> Vec<Grid> {
        tables::tables(voice)
    }

    fn unnamed(&self, fighter: &Fighter, lang: Lang) -> &'static str {
        let [en, fr] = match fighter.class.and_then(swordsman::rank) {
            Some(Rank::Hero) => ["Hero", "Héros"],
            Some(Rank::Chief) => ["Chief", "Chef"],
            Some(Rank::Lieutenant) => ["Lieutenant", "Homme de confiance"],
            _ => ["Henchman", "Homme de main"],
        };
        if lang == Lang::En { en } else { fr }
    }
}
