//! Briskars: crews hired for gold, whose cards mostly hold values that the player must enter.

mod blanks;
mod crew;
mod dice;
mod face;
mod fields;
mod gear;
mod layout;
mod lines;
mod manoeuvres;
mod menu;
mod play;
mod rolls;
mod season;
mod spell;
mod taste;

use crate::ledger::{Contest, TieBreak};
use crate::{Block, Card, ContestPreset, Look, SpellFace};
use crate::{
    Catalog, Evaluated, Face, Field, Figure, Format, FormatOption, Game, Input, Kind, OptionValue,
    Preset, Roster, Section, Sheet, Subject, Voice,
    engine::{Evaluation, reserve},
    phrase,
};

pub struct Briskars;

const NO_FLOOR: &str = "no_floor";
const EQUIPMENT_MIN: &str = "equipment_min";
const EQUIPMENT_MAX: &str = "equipment_max";
const FIGHTERS_MAX: &str = "fighters_max";
const NO_MERCENARY_LEADER: &str = "no_mercenary_leader";

impl Game for Briskars {
    fn id(&self) -> &'static str {
        "briskars"
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "budget.over",
            "budget.under",
            "budget.equipment",
            "budget.fighters",
            "card.cost",
            "card.rule",
            "limit",
            "faction",
            "mercenaries",
            "leader",
            "gunner",
            "item.limit",
            "item.hands",
            "item.slot",
            "item.requires",
            "spell.caster",
            "spell.way",
            "no-ordnance",
            "reserve.budget",
            "reserve.faction",
            "round.model",
            "round.item",
        ]
    }

    fn fields(&self, kind: Kind) -> &'static [Field] {
        fields::of(kind)
    }

    fn layout(&self, kind: Kind) -> &'static [Block] {
        layout::of(kind)
    }

    fn blanks(&self, card: &Card) -> Vec<&'static str> {
        blanks::of(card)
    }

    fn fighter_keys(&self) -> &'static [&'static str] {
        &["items", "spells", "gunner"]
    }

    fn look(&self) -> Look {
        Look { emblem: "anchor", light: "#17616b", dark: "#74c5cd" }
    }

    fn presets(&self) -> Vec<Preset> {
        let preset = |name, budget, flag: Option<&str>| {
            let options = flag.map(|flag| (flag.to_owned(), OptionValue::Flag(true)));
            let format = Format { options: options.into_iter().collect(), ..Format::default() };
            Preset { name, budget: Some(budget), format }
        };
        let mut prices_2020 =
            preset(phrase!("briskars-preset-2020"), 500, Some(NO_MERCENARY_LEADER));
        prices_2020.format.packs.push("2020".into());
        vec![
            preset(phrase!("briskars-preset-starter"), 300, None),
            preset(phrase!("briskars-preset-full"), 500, None),
            preset(phrase!("briskars-preset-scenario"), 300, Some(NO_FLOOR)),
            prices_2020,
        ]
    }

    fn contest_presets(&self) -> Vec<ContestPreset> {
        let options = [(EQUIPMENT_MAX.to_owned(), OptionValue::Number(50))].into();
        let mut contest = Contest::tournament(Format { options, ..Format::default() });
        contest.points = Some([5, 3, 1]);
        contest.ties = Some(vec![TieBreak::Defeated, TieBreak::Objectives, TieBreak::Opponents]);
        contest.rounds = Some(4);
        vec![ContestPreset {
            name: phrase!("briskars-preset-tournament"),
            budget: Some(400),
            contest,
        }]
    }

    fn format_options(&self) -> &'static [FormatOption] {
        const GOLD: Input = Input::Number { min: 0, max: Roster::MOST_BUDGET };
        &[
            FormatOption { key: NO_FLOOR, input: Input::Flag },
            FormatOption { key: EQUIPMENT_MIN, input: GOLD },
            FormatOption { key: EQUIPMENT_MAX, input: GOLD },
            FormatOption { key: FIGHTERS_MAX, input: GOLD },
            FormatOption { key: NO_MERCENARY_LEADER, input: Input::Flag },
            FormatOption { key: Format::NAMED_LEADER, input: Input::Flag },
            FormatOption { key: Format::RESERVE, input: GOLD },
        ]
    }

    fn reserve_holds(&self) -> &'static [Kind] {
        &[Kind::Item]
    }

    fn evaluate(&self, catalog: &Catalog, roster: &Roster) -> Sheet {
        let mut list = Evaluation::gather(catalog, roster);
        // Who leads hangs on prices, and a card's discount may hang on who leads: list prices
        // decide for the cards, and the prices paid for the crew.
        list.add_up();
        list.sheet.leader = crew::dearest(&list);
        list.grant();
        list.price();
        crew::leader(&mut list);
        gear::wear_armour(&mut list);
        list.change_values();
        list.check_demands();
        list.check_limits();
        list.check_copies(gear::copies);
        crew::check(&mut list);
        gear::check(&mut list);
        let mut sheet = list.finish();
        let terms = reserve::Terms { joins: |_, _| true, uses: |_, _, _| true };
        reserve::check(catalog, roster, &mut sheet, 0, terms);
        sheet
    }

    fn menu(&self, list: Evaluated, subject: Subject) -> Vec<Section> {
        menu::of(list, subject)
    }

    fn apply_consequences(&self, catalog: &Catalog, roster: &mut Roster) {
        crew::forget_outranked_leader(catalog, roster);
    }

    fn face(&self, list: Evaluated, fighter: usize, voice: &dyn Voice) -> Face {
        face::of(list, fighter, voice)
    }

    fn spell_face(&self, spell: &Card, voice: &dyn Voice) -> Option<SpellFace> {
        Some(spell::face(spell, voice))
    }

    fn summary(&self, list: Evaluated, voice: &dyn Voice) -> Vec<Figure> {
        face::summary(list, voice)
    }
}
