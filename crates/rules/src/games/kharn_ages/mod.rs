//! Khârn-Âges: one Spearhead for a skirmish, or an Ost of them for a battle.

mod barda;
mod bonds;
mod casting;
mod consequences;
mod dice;
mod evaluate;
mod face;
mod fields;
mod gear;
mod magic;
mod manoeuvres;
mod menu;
mod mount;
mod offers;
mod options;
mod ost;
mod play;
mod plight;
mod rolls;
mod season;
mod spearhead;
mod taste;

use crate::{Abilities, ContestPreset, Look};
use crate::{
    Catalog, Evaluated, Face, Field, Figure, Format, FormatOption, Game, Input, Kind, OptionValue,
    Preset, Roster, Section, Sheet, Subject, Voice, ledger::Contest, phrase,
};

pub struct KharnAges;

const NO_FREE_WEAPON_CAP: &str = "no_free_weapon_cap";

impl Game for KharnAges {
    fn id(&self) -> &'static str {
        "kharn-ages"
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "budget.over",
            "leader",
            "limit",
            "faction",
            "faction.origin",
            "item.requires",
            "item.forbidden",
            "item.dropped",
            "item.limit",
            "item.slot",
            "item.free",
            "item.seal",
            "item.upgrade",
            "item.ammunition",
            "spell.caster",
            "spell.way",
            "spell.requires",
            "spell.slots",
            "spell.pages",
            "spell.grimoire",
            "spell.granted",
            "spell.twice",
            "card.requires",
            "card.limit",
            "card.cost",
            "card.rule",
            "bond.master",
            "bond.levels",
            "bond.guard",
            "mount.rider",
            "mount.option",
            "mount.gear",
            "slave.owner",
            "slave.count",
            "slave.gear",
            "ost.size",
            "ost.value",
            "ost.half",
            "ost.warlord",
            "ost.faction",
            "pact",
            "order.bearer",
            "order.faction",
            "order.count",
            "formation",
            "pion",
            "reserve.budget",
            "reserve.level",
            "reserve.faction",
            "reserve.free",
            "item.amulet",
            "round.model",
            "round.item",
        ]
    }

    fn fields(&self, kind: Kind) -> &'static [Field] {
        fields::of(kind)
    }

    fn fighter_keys(&self) -> &'static [&'static str] {
        &[
            "items",
            "dropped",
            "spells",
            "granted_spells",
            "upgrades",
            "ammunition",
            "mount",
            "origin",
            "master",
            "guards",
            "warlord",
            "orders",
            "spearhead",
        ]
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            binds_fighters: true,
            drops_printed_gear: true,
            card_effects: crate::CardEffect::PARTICULAR,
            ..Abilities::USUAL
        }
    }

    fn look(&self) -> Look {
        Look { emblem: "axe", light: "#8c2f23", dark: "#eb9f8e" }
    }

    fn presets(&self) -> Vec<Preset> {
        let preset =
            |name, budget| Preset { name, budget: Some(budget), format: Format::default() };
        let mut by_the_book = preset(phrase!("kharn-ages-preset-starter-book"), 300);
        by_the_book.format.options.insert(NO_FREE_WEAPON_CAP.into(), OptionValue::Flag(true));
        vec![
            preset(phrase!("kharn-ages-preset-starter"), 300),
            preset(phrase!("kharn-ages-preset-skirmish"), 400),
            preset(phrase!("kharn-ages-preset-tournament"), 500),
            by_the_book,
            Preset { format: barda::format(), ..preset(phrase!("kharn-ages-preset-barda"), 500) },
        ]
    }

    fn contest_presets(&self) -> Vec<ContestPreset> {
        let contest = Contest::tournament(barda::format());
        vec![ContestPreset { name: phrase!("kharn-ages-preset-barda"), budget: Some(500), contest }]
    }

    fn has_osts(&self) -> bool {
        true
    }

    fn reserve_holds(&self) -> &'static [Kind] {
        &[Kind::Profile, Kind::Item, Kind::Spell]
    }

    fn format_options(&self) -> &'static [FormatOption] {
        &[
            FormatOption { key: NO_FREE_WEAPON_CAP, input: Input::Flag },
            FormatOption {
                key: Format::RESERVE,
                input: Input::Number { min: 0, max: Roster::MOST_BUDGET },
            },
            FormatOption { key: Format::TURNS, input: Input::Number { min: 1, max: 99 } },
        ]
    }

    fn evaluate(&self, catalog: &Catalog, roster: &Roster) -> Sheet {
        evaluate::list(catalog, roster)
    }

    fn menu(&self, list: Evaluated, subject: Subject) -> Vec<Section> {
        menu::of(list, subject)
    }

    fn apply_consequences(&self, catalog: &Catalog, roster: &mut Roster) {
        consequences::roster(catalog, roster);
    }

    fn refit(&self, catalog: &Catalog, fighter: &mut crate::Fighter, was: crate::Id) {
        consequences::refit(catalog, fighter, was);
    }

    fn apply_consequences_and_evaluate(&self, catalog: &Catalog, roster: &mut Roster) -> Sheet {
        consequences::and_evaluate(catalog, roster)
    }

    fn face(&self, list: Evaluated, fighter: usize, voice: &dyn Voice) -> Face {
        face::of(list, fighter, voice)
    }

    fn faces(&self, list: Evaluated, voice: &dyn Voice) -> Vec<Face> {
        face::all(list, voice)
    }

    fn summary(&self, list: Evaluated, voice: &dyn Voice) -> Vec<Figure> {
        face::summary(list, voice)
    }
}
