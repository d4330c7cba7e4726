//! Khârn-Âges: one Spearhead, for a skirmish.

mod bonds;
mod casting;
mod consequences;
mod dice;
mod face;
mod fields;
mod gear;
mod magic;
mod manoeuvres;
mod menu;
mod mount;
mod offers;
mod options;
mod play;
mod plight;
mod rolls;
mod season;
mod spearhead;
mod taste;

use crate::{Abilities, Look};
use crate::{
    Catalog, Evaluated, Face, Field, Figure, Format, FormatOption, Game, Input, Kind, OptionValue,
    Preset, Roster, Section, Sheet, Subject, Voice, engine::Evaluation, phrase,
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
        ]
    }

    fn format_options(&self) -> &'static [FormatOption] {
        &[FormatOption { key: NO_FREE_WEAPON_CAP, input: Input::Flag }]
    }

    fn evaluate(&self, catalog: &Catalog, roster: &Roster) -> Sheet {
        judge(granted(catalog, roster))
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

/// The list with every card and skill handed out, and nothing priced or checked yet.
fn granted<'a>(catalog: &'a Catalog, roster: &'a Roster) -> Evaluation<'a> {
    let mut list = Evaluation::gather(catalog, roster);
    gear::set_aside_orphans(&mut list);
    list.grant();
    list
}

fn judge(mut list: Evaluation) -> Sheet {
    let ties = bonds::ties(&list);
    list.price();
    gear::price_upgrades(&mut list);
    bonds::bodyguards(&mut list);
    gear::wear_armour(&mut list);
    list.change_values();
    spearhead::check(&mut list, &ties);
    list.check_limits();
    list.check_demands();
    list.check_copies(gear::copies);
    gear::check(&mut list);
    magic::check(&mut list);
    bonds::check(&mut list, &ties);
    list.finish()
}
