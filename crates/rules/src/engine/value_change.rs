//! A value that a player gave a card, in words.

use crate::{Arg, Catalog, Id, Input, Kind, Lang, Text, ValueChange, phrase};
use serde::Deserialize;
use serde_json::Value;

const LONGEST_TEXT: usize = 40;

impl ValueChange {
    /// `Cost 70 instead of 64`, `Damage 1D5+2`; the field's name alone for a text as long as a rule.
    pub fn describe(&self, catalog: &Catalog, kind: Kind) -> Arg {
        let field = Arg::Word("field", self.field.as_str());
        let known = catalog.game().fields(kind).iter().find(|own| self.field == own.key);
        let shown = |value: &Option<Value>| {
            let value = value.as_ref()?;
            value.as_i64().map(Arg::from).or_else(|| shown(value, known?.input))
        };
        match (shown(&self.was), shown(&self.now)) {
            (Some(was), Some(now)) => {
                phrase!("value-changed", field = field, was = was, now = now).into()
            }
            (None, Some(now)) => phrase!("value-given", field = field, now = now).into(),
            _ => field,
        }
    }
}

fn shown(value: &Value, input: Input) -> Option<Arg> {
    let id = |value: &Value| value.as_str().map(Id::new);
    let each = |one: &dyn Fn(&Value) -> Option<Arg>| {
        let all: Option<Vec<_>> = value.as_array()?.iter().map(one).collect();
        all.filter(|all| !all.is_empty()).map(Arg::All)
    };
    Some(match input {
        Input::Flag => phrase!("value-word", word = value.as_bool()?.to_string()).into(),
        Input::Limit => phrase!("value-word", word = value.as_str()?).into(),
        Input::Hands => phrase!("value-word", word = "hands").into(),
        Input::Text => {
            let is_short = |text: &Text| text.get(Lang::En).chars().nth(LONGEST_TEXT).is_none();
            Arg::Text(Text::deserialize(value).ok().filter(is_short)?)
        }
        Input::Word { .. } => Arg::Word("word", id(value)?.as_str()),
        Input::Card { kind } => kind.of(id(value)?).into(),
        Input::Cards { kind } => each(&|card| Some(kind.of(id(card)?).into()))?,
        Input::Skills => each(&|skill| {
            let skill = crate::PrintedSkill::deserialize(skill).ok()?;
            let card = Kind::Skill.of(skill.skill);
            Some(match skill.value {
                Some(value) => phrase!("value-given", field = card, now = value).into(),
                None => card.into(),
            })
        })?,
        Input::Number { .. } | Input::Mastery => return None,
    })
}
