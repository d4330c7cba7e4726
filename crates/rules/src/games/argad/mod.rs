//! Argad!, with its pirate rules. There are no points: each character costs one head.

mod character;
mod crew;
mod dice;
mod face;
mod menu;
mod play;
mod season;
mod tables;
mod taste;

use crate::{Abilities, Look};
use crate::{
    Catalog, Evaluated, Face, Field, Fighter, Figure, Format, Game, Grid, Input, Kind, Lang,
    Preset, Roster, Section, Sheet, Subject, Voice, phrase,
};

pub struct Argad;

const ITEM_TYPES: &[&str] = &["melee", "firearm", "armour"];

const ITEM: &[Field] = &[
    Field::new("category", Input::Word { words: ITEM_TYPES }),
    Field::number("stats.length", 1, 4),
    Field::number("stats.improvised", 0, 1),
    Field::number("stats.heavy", 0, 1),
    Field::number("stats.range_1", 1, 999),
    Field::number("stats.hit_1", 2, 7),
    Field::number("stats.range_2", 1, 999),
    Field::number("stats.hit_2", 2, 7),
    Field::number("stats.range_3", 1, 999),
    Field::number("stats.hit_3", 2, 7),
    Field::number("stats.red", 1, 6),
    Field::number("stats.white", 0, 6),
    Field::number("stats.reload", 0, 9),
    Field::number("stats.load", 0, 2),
    Field::number("stats.armour", 1, 6),
    Field::number("stats.pace", 1, 99),
];
const PROFILE: &[Field] =
    &[Field::number("class", 1, 5), Field::new("gear", Input::Cards { kind: Kind::Item })];
const SKILL: &[Field] = &[Field::number("stats.swimming", 1, 2)];

impl Game for Argad {
    fn id(&self) -> &'static str {
        "argad"
    }

    fn rules(&self) -> &'static [&'static str] {
        &["class", "leader", "size", "card.rule"]
    }

    fn fields(&self, kind: Kind) -> &'static [Field] {
        match kind {
            Kind::Profile => PROFILE,
            Kind::Item => ITEM,
            Kind::Skill => SKILL,
            _ => &[],
        }
    }

    fn fighter_keys(&self) -> &'static [&'static str] {
        &["class", "gait", "load", "count", "items", "skills"]
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            has_money: false,
            plain_fighters: true,
            groups_fighters: true,
            picks_skills: true,
            ..Abilities::USUAL
        }
    }

    fn look(&self) -> Look {
        Look { emblem: "skull", light: "#7a5410", dark: "#dfb566" }
    }

    fn presets(&self) -> Vec<Preset> {
        let preset = |name, budget| Preset { name, budget, format: Format::default() };
        let heads = [10, 20, 30, 60].map(|n| preset(phrase!("argad-preset", heads = n), Some(n)));
        [preset(phrase!("argad-preset-free"), None)].into_iter().chain(heads).collect()
    }

    fn evaluate(&self, catalog: &Catalog, roster: &Roster) -> Sheet {
        crew::evaluate(catalog, roster)
    }

    fn menu(&self, list: Evaluated, subject: Subject) -> Vec<Section> {
        match subject {
            Subject::Spearhead(_) | Subject::Reserve => Vec::new(),
            Subject::Recruits => menu::recruits(list),
            Subject::Warband => Vec::new(),
            Subject::Fighter(position) => menu::character(list, position),
        }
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
        match (lang, fighter.leader) {
            (Lang::En, true) => "Captain",
            (Lang::Fr, true) => "Capitaine",
            (Lang::En, false) => "Hand",
            (Lang::Fr, false) => "Matelot",
        }
    }
}
