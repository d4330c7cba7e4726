//! A spell's card: its range, duration, rate, difficulty and effects.

use super::lines::{number, text};
use crate::{
    Arg, Card, Figure, SpellFace, Voice,
    engine::faces::figure,
    phrase,
    play::spells::{Casting, Lasts, Rate},
};

pub const RANGE: &str = "stats.range_short";
/// One of [`DURATIONS`]. It may be left out beside a number of [`ROUNDS`].
pub const DURATION: &str = "texts.duration";
pub const DURATIONS: &[&str] = &["immediate", "durable", "permanent"];
pub const ROUNDS: &str = "stats.rounds";
/// How many times it may be cast in [`RATE_ROUNDS`] rounds, or else in one.
pub const RATE: &str = "stats.rate";
pub const RATE_ROUNDS: &str = "stats.rate_rounds";
pub const DIFFICULTY: &str = "stats.difficulty";
pub const EFFECT: &str = "reminder";
pub const CRITICAL_HIT: &str = "texts.critical_hit";
pub const CRITICAL_FAILURE: &str = "texts.critical_failure";

/// The keys without which its card has a blank.
pub fn due(spell: &Card) -> Vec<&'static str> {
    let lasts = if is_durable(spell) { ROUNDS } else { DURATION };
    let difficulty = (!spell.is("active")).then_some(DIFFICULTY);
    [RANGE, lasts, RATE, EFFECT].into_iter().chain(difficulty).collect()
}

fn is_durable(spell: &Card) -> bool {
    spell.notation("duration").map_or(number(spell, ROUNDS).is_some(), |word| word == "durable")
}

/// What the Table keeps count of.
pub(super) fn casting(spell: &Card) -> Casting {
    let count = |key| number(spell, key).map(i32::unsigned_abs);
    let rounds = count(RATE_ROUNDS).or(Some(1));
    let lasts = match (is_durable(spell), spell.notation("duration")) {
        (true, _) => count(ROUNDS).map_or(Lasts::Open, Lasts::Rounds),
        (_, Some("permanent")) => Lasts::Open,
        _ => Lasts::Instant,
    };
    Casting { spell: spell.id, rate: count(RATE).map(|casts| Rate { casts, rounds }), lasts }
}

fn duration(spell: &Card, voice: &dyn Voice) -> Option<String> {
    if is_durable(spell) {
        return Some(voice.say(&phrase!("briskars-spell-rounds", rounds = number(spell, ROUNDS)?)));
    }
    let word = DURATIONS.iter().find(|word| spell.notation("duration") == Some(word))?;
    Some(voice.show(&Arg::Word("word", word)))
}

pub fn face(spell: &Card, voice: &dyn Voice) -> SpellFace {
    let said = |key| text(spell, key).map(|text| text.get(voice.lang()).to_owned());
    let optional = |key, value: Option<String>| Some(figure(voice, key, Some(value?)));
    let rate = number(spell, RATE).map(|casts| {
        let rounds = number(spell, RATE_ROUNDS).unwrap_or(1);
        voice.say(&phrase!("briskars-spell-rate", casts = casts, rounds = rounds))
    });
    // An active spell is rolled against its target, and may have no difficulty.
    let difficulty = Some(figure(voice, "difficulty", number(spell, DIFFICULTY)))
        .filter(|difficulty| difficulty.value.is_some() || !spell.is("active"));
    let characteristics = [
        optional("ap", spell.stats.get("ap").map(|ap| ap.to_string())),
        Some(figure(voice, "range", number(spell, RANGE))),
        difficulty,
    ];
    let sort = spell.category.map(|word| voice.show(&Arg::Word("word", word.as_str())));
    let facts = [
        optional("spell", sort),
        Some(figure(voice, "duration", duration(spell, voice))),
        Some(figure(voice, "rate", rate)),
        Some(figure(voice, "effect", said(EFFECT))),
        optional("critical_hit", said(CRITICAL_HIT)),
        optional("critical_failure", said(CRITICAL_FAILURE)),
    ];
    SpellFace {
        characteristics: characteristics.into_iter().flatten().collect(),
        facts: facts.into_iter().flatten().collect(),
    }
}

/// All that is known of it, for its mage's card: the figures, then the effects.
pub fn reminder(spell: &Card, voice: &dyn Voice) -> String {
    let SpellFace { characteristics, facts } = face(spell, voice);
    let (mut figures, mut sentences) = (Vec::new(), Vec::new());
    for Figure { key, short, value, .. } in characteristics.into_iter().chain(facts) {
        let Some(value) = value else { continue };
        match key.as_str() {
            "ap" | "range" | "difficulty" => figures.push(format!("{short}\u{a0}{value}")),
            "spell" | "duration" | "rate" => figures.push(value),
            "effect" => sentences.push(value),
            _ => sentences.push(voice.say(&phrase!("briskars-named", name = short, text = value))),
        }
    }
    let figures = (!figures.is_empty()).then(|| figures.join(" · ") + ".");
    figures.into_iter().chain(sentences).collect::<Vec<_>>().join(" ")
}
