//! The forms of Briskars cards, in the order that one reads the card.

use super::{
    lines::{ABILITIES, Sort, WEAPONS, Weapon},
    spell,
};
use crate::{Block, BlockShape, Kind, Place};
use BlockShape::{Figures, NextSpare, Row, Spare, Values};
use std::sync::LazyLock;

pub fn of(kind: Kind) -> &'static [Block] {
    static PROFILE: LazyLock<Vec<Block>> = LazyLock::new(profile);
    static ITEM: LazyLock<Vec<Block>> = LazyLock::new(item);
    static SPELL: LazyLock<Vec<Block>> = LazyLock::new(spell);
    match kind {
        Kind::Profile => &PROFILE,
        Kind::Item => &ITEM,
        Kind::Spell => &SPELL,
        _ => &[],
    }
}

const fn named(key: &'static str, width: u8) -> Place {
    Place::new(key, width)
}

const fn captioned(key: &'static str, caption: &'static str, width: u8) -> Place {
    Place::new(key, width).captioned(caption)
}

fn armour() -> Block {
    let line = vec![
        captioned("stats.armour_fail", "below", 1),
        captioned("stats.armour_threshold", "threshold", 1),
        captioned("stats.armour_success", "from", 1),
        captioned("stats.armour_boxes", "life", 1),
    ];
    Block::new(Some("armour"), Values, vec![line])
}

fn weapon(weapon: &Weapon, is_first_other: bool) -> Block {
    let figure = |key: Option<_>, caption| Some(captioned(key?, caption, 2));
    let figures = [
        figure(Some(weapon.ap), "ap"),
        Some(captioned(weapon.damage, "damage", 3)),
        figure(Some(weapon.range), if weapon.sort == Sort::Melee { "reach" } else { "range" }),
        figure(weapon.long, "long"),
        figure(weapon.reload, "reload"),
        figure(weapon.rate, "rate"),
    ];
    let figures: Vec<_> = figures.into_iter().flatten().collect();
    let name = |caption| captioned(weapon.name, caption, 6);
    let note = |width| captioned(weapon.note, "effect", width);
    let close = |caption| [vec![name(caption)], figures.clone()].concat();
    match weapon.sort {
        Sort::Melee => {
            let rest = vec![note(8), captioned("melee", "armed", 5)];
            Block::new(Some("weapons"), Row, vec![close("melee"), rest])
        }
        Sort::Thrust => Block::new(None, Row, vec![close("thrust"), vec![note(1)]]),
        Sort::Shot => {
            let first = vec![captioned(weapon.name, "shot", 8), named("firearm", 5)];
            Block::new(None, Row, vec![first, figures, vec![note(1)]])
        }
        Sort::Other => {
            let shape = if is_first_other { Spare } else { NextSpare };
            Block::new(None, shape, vec![vec![named(weapon.name, 1)], figures, vec![note(1)]])
        }
    }
}

fn profile() -> Vec<Block> {
    let characteristics = vec![
        ["stats.constitution", "stats.dexterity", "stats.strength", "stats.mind"]
            .map(|key| named(key, 1))
            .into(),
        ["stats.movement", "stats.ap", "stats.hp"].map(|key| named(key, 1)).into(),
    ];
    let mut blocks = vec![Block::new(None, Figures, characteristics), armour()];
    let first_other = WEAPONS.iter().position(|own| own.sort == Sort::Other);
    blocks.extend(WEAPONS.iter().enumerate().map(|(at, own)| weapon(own, first_other == Some(at))));
    blocks.extend(ABILITIES.iter().enumerate().map(|(at, ability)| {
        let lines = vec![
            vec![named(ability.name, 11), captioned(ability.ap, "ap", 2)],
            vec![captioned(ability.text, "text", 1).prose()],
        ];
        let (title, shape) = if at == 0 { (Some("abilities"), Spare) } else { (None, NextSpare) };
        Block::new(title, shape, lines)
    }));
    let hiring = vec![
        vec![named("limit", 4), named("cost", 3), named("faction", 5)],
        vec![named("ways", 1)],
    ];
    blocks.push(Block::new(Some("hiring"), Values, hiring));
    blocks
}

fn item() -> Vec<Block> {
    let figures = vec![
        captioned("stats.ap", "ap", 2),
        captioned("texts.damage", "damage", 3),
        captioned("stats.range_short", "range", 2),
        captioned("stats.range_long", "long", 2),
        captioned("stats.reload", "reload", 2),
        captioned("stats.rate", "rate", 2),
    ];
    let effect = vec![captioned("reminder", "effect", 1).prose()];
    vec![
        Block::new(None, Values, vec![vec![named("category", 2), named("cost", 1)], effect]),
        Block::new(Some("weapon"), Values, vec![figures]),
        armour(),
    ]
}

fn spell() -> Vec<Block> {
    let figures = vec![
        vec![
            named(spell::RANGE, 3),
            named(spell::DURATION, 5),
            captioned(spell::ROUNDS, "rounds", 3),
        ],
        vec![
            named(spell::RATE, 3),
            captioned(spell::RATE_ROUNDS, "every", 5),
            named(spell::DIFFICULTY, 3),
        ],
        vec![named("category", 8), captioned("stats.ap", "ap", 3)],
    ];
    let effects = vec![
        vec![captioned(spell::EFFECT, "effect", 1).prose()],
        vec![named(spell::CRITICAL_HIT, 1)],
        vec![named(spell::CRITICAL_FAILURE, 1)],
    ];
    vec![
        Block::new(None, Values, figures),
        Block::new(Some("effects"), Values, effects),
        Block::new(Some("learning"), Values, vec![vec![named("cost", 1)], vec![named("ways", 1)]]),
    ]
}
