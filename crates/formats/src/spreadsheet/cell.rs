//! A card's value as people write it, in a cell or on the screen.

use muster_rules::{
    Arg, Field, GameId, Id, Input, Kind, Phrase, PrintedSkill, Text, Voice, phrase,
};
use muster_words::Words;
use serde::Deserialize;
use serde_json::Value;

pub(super) const NAME: Field = Field::new("name", Input::Text);
pub(super) const REMINDER: Field = Field::new("reminder", Input::Text);
pub(super) const SOURCE: Field = Field::new("source", Input::Text);

/// The game's own fields, between those that every card has.
pub fn fields(game: GameId, kind: Kind) -> impl Iterator<Item = Field> {
    [NAME].into_iter().chain(game.fields(kind).iter().copied()).chain([REMINDER, SOURCE])
}

/// What a mastery die may be used for: whatever the game's own cards use one for.
pub fn mastery_fields(game: GameId) -> Vec<Id> {
    let mut fields = Vec::new();
    for field in game.catalog().all().flat_map(|card| &card.mastery).flatten() {
        if !fields.contains(field) {
            fields.push(*field);
        }
    }
    fields
}

pub(super) fn limit_words() -> [(&'static str, Phrase); 3] {
    [
        ("unique", phrase!("cell-unique")),
        ("personage", phrase!("cell-personage")),
        ("any", phrase!("cell-any")),
    ]
}

pub fn show(input: Input, value: &Value, words: &Words) -> String {
    written(input, value, words, &|kind, id| words.show(&kind.of(id).into()))
}

/// As [`show`], with other cards called as `name` says.
pub(super) fn written(
    input: Input,
    value: &Value,
    words: &Words,
    name: &dyn Fn(Kind, Id) -> String,
) -> String {
    let word = |family, word: &str| words.show(&Arg::Word(family, Id::new(word).as_str()));
    let list = |values: &[Value], apart: &str, each: &dyn Fn(&Value) -> String| match values {
        [] => words.say(&phrase!("cell-none")),
        _ => values.iter().map(each).collect::<Vec<_>>().join(apart),
    };
    match (input, value) {
        (_, Value::Null) => String::new(),
        (_, Value::Bool(true)) => words.say(&phrase!("cell-yes")),
        (_, Value::Bool(false)) => words.say(&phrase!("cell-no")),
        (Input::Limit, Value::String(limit)) => {
            let found = limit_words().into_iter().find(|(key, _)| key == limit);
            found.map_or_else(|| limit.clone(), |(_, says)| words.say(&says))
        }
        (Input::Hands, Value::String(_)) => words.say(&phrase!("cell-either-hand")),
        (Input::Word { .. }, Value::String(own)) => word("word", own),
        (Input::Mastery, Value::String(own)) => word("mastery", own),
        (Input::Card { kind } | Input::Cards { kind }, Value::String(id)) => {
            name(kind, Id::new(id))
        }
        (Input::Mastery, Value::Array(dice)) => {
            let apart = if dice.iter().any(Value::is_array) { " | " } else { " + " };
            list(dice, apart, &|die| written(input, die, words, name))
        }
        (_, Value::Array(values)) => list(values, ", ", &|own| written(input, own, words, name)),
        (Input::Skills, _) => PrintedSkill::deserialize(value).map_or_else(
            |_| value.to_string(),
            |PrintedSkill { skill, value, about }| {
                let value = value.map(|value| format!(" {value}")).unwrap_or_default();
                let about = about.map(|about| format!(" ({})", about.get(words.lang())));
                name(Kind::Skill, skill) + &value + &about.unwrap_or_default()
            },
        ),
        _ => Text::deserialize(value)
            .map_or_else(|_| value.to_string(), |text| text.get(words.lang()).to_owned()),
    }
}

/// Whether a spreadsheet would take this text for a formula, a date or a fraction. It is then
/// written after an apostrophe.
pub(crate) fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim_start();
    let figures = text.chars().all(|c| c.is_ascii_digit() || " /-:.,%".contains(c));
    text.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'])
        || (figures && text.contains(['/', '-', ':', '.', ',', '%']))
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

/// Whether `cell` still says `text`. Spacing and the style of quotes and dashes do not count, and a
/// question mark stands for any letter beyond ASCII.
pub(super) fn reads_as(cell: &str, text: &str) -> bool {
    let plain = |letter| match letter {
        '’' | '‘' | 'ʼ' => '\'',
        '“' | '”' => '"',
        '−' | '–' => '-',
        _ => letter,
    };
    let same = |(own, other): (char, char)| {
        plain(own) == plain(other) || (own == '?' && !other.is_ascii())
    };
    let [cell, text] = [cell, text].map(|text| text.split_whitespace().flat_map(str::chars));
    cell.clone().count() == text.clone().count() && cell.zip(text).all(same)
}
