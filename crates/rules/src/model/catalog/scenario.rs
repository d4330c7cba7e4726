//! A scenario: a card that any game can have, and that no list holds.

use super::{Block, BlockShape, Card, Field, Input, Place};
use crate::Text;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug)]
pub struct Scenario<'a>(pub &'a Card);

/// A way to score. A goal that scores both each turn and at the end makes two.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Objective<'a> {
    pub key: &'static str,
    pub goal: Option<&'a Text>,
    pub points: i32,
    pub each_turn: bool,
}

/// The fields of each goal: its words, its points each turn, and its points at the end.
const GOALS: [[&str; 3]; 5] = [
    ["texts.goal_1", "stats.each_1", "stats.end_1"],
    ["texts.goal_2", "stats.each_2", "stats.end_2"],
    ["texts.goal_3", "stats.each_3", "stats.end_3"],
    ["texts.goal_4", "stats.each_4", "stats.end_4"],
    ["texts.goal_5", "stats.each_5", "stats.end_5"],
];

const fn text(key: &'static str) -> Field {
    Field::new(key, Input::Text)
}

const fn points(key: &'static str) -> Field {
    Field::number(key, -99, 99)
}

impl<'a> Scenario<'a> {
    pub(crate) const FIELDS: &'static [Field] = &[
        Field::number("stats.turns", 1, 99),
        Field::number("stats.budget", 0, 9999),
        text("texts.table"),
        text("texts.deployment"),
        text("texts.format"),
        text(GOALS[0][0]),
        points(GOALS[0][1]),
        points(GOALS[0][2]),
        text(GOALS[1][0]),
        points(GOALS[1][1]),
        points(GOALS[1][2]),
        text(GOALS[2][0]),
        points(GOALS[2][1]),
        points(GOALS[2][2]),
        text(GOALS[3][0]),
        points(GOALS[3][1]),
        points(GOALS[3][2]),
        text(GOALS[4][0]),
        points(GOALS[4][1]),
        points(GOALS[4][2]),
        Field::number("stats.prize", 0, 9999),
        Field::number("stats.prize_point", 0, 999),
        Field::number("stats.prize_xp", 0, 99),
    ];

    pub(crate) fn layout() -> &'static [Block] {
        static BLOCKS: LazyLock<Vec<Block>> = LazyLock::new(|| {
            let line = |keys: &[&'static str]| keys.iter().map(|key| Place::new(key, 1)).collect();
            let prose = |key| vec![Place::new(key, 1).prose()];
            let setting = vec![
                line(&["stats.turns", "stats.budget", "texts.format"]),
                prose("texts.table"),
                prose("texts.deployment"),
            ];
            let goals = GOALS.iter().enumerate().map(|(at, [goal, each, end])| {
                let places = [(goal, "goal", 6), (each, "each", 2), (end, "end", 2)];
                let line =
                    places.map(|(key, caption, width)| Place::new(key, width).captioned(caption));
                let shape = [BlockShape::Row, BlockShape::Spare].get(at).copied();
                Block::new(
                    (at == 0).then_some("objectives"),
                    shape.unwrap_or(BlockShape::NextSpare),
                    vec![line.into()],
                )
            });
            let rewards = vec![line(&["stats.prize", "stats.prize_point", "stats.prize_xp"])];
            let setting = Block::new(Some("setting"), BlockShape::Values, setting);
            let rewards = Block::new(Some("rewards"), BlockShape::Values, rewards);
            [setting].into_iter().chain(goals).chain([rewards]).collect()
        });
        &BLOCKS
    }

    pub fn turns(self) -> Option<i32> {
        self.0.stats.get("turns")
    }

    pub fn budget(self) -> Option<i32> {
        self.0.stats.get("budget")
    }

    pub fn objectives(self) -> impl Iterator<Item = Objective<'a>> {
        let own = |field: &'static str| field.split_once('.').map_or(field, |(_, key)| key);
        GOALS.into_iter().flat_map(move |[goal, each, end]| {
            [(each, true), (end, false)].into_iter().filter_map(move |(field, each_turn)| {
                let points = self.0.stats.get(own(field)).filter(|&points| points != 0)?;
                Some(Objective { key: own(field), goal: self.0.text(own(goal)), points, each_turn })
            })
        })
    }
}
