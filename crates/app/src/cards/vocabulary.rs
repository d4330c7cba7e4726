//! The form for a card rule, made from the vocabulary's JSON Schema: a word added there shows
//! here, and needs only its messages `vocab-<type>-<key>`.

use super::CardArea;
use super::browse;
use crate::card_form::{capitalised, is_in_row};
use crate::{Result, Words};
use muster_formats::spreadsheet::mastery_fields;
use muster_rules::CardEffect;
use muster_rules::{Arg, CardRule, Catalog, GameId, Id, Kind, Voice, phrase};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct RuleVocabulary {
    pub rule: RuleShape,
    /// What the shapes pick from, by name.
    pub lists: BTreeMap<String, Vec<RuleChoice>>,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RuleShape {
    Table {
        keys: Vec<RuleKey>,
    },
    /// A table with exactly one of these keys.
    OneOf {
        keys: Vec<RuleKey>,
    },
    List {
        of: Box<RuleShape>,
    },
    /// With `by_kind`, the list is `<from>-<kind>`, for the `kind` key beside this one.
    Pick {
        from: String,
        many: bool,
        by_kind: bool,
    },
    Number {
        min: i64,
    },
    /// True, or absent.
    Flag,
    Text,
    Stats,
}

#[derive(Debug, Serialize, TS)]
pub struct RuleKey {
    pub key: String,
    pub label: String,
    /// Shown from the start, rather than added on demand.
    pub always: bool,
    pub shape: RuleShape,
}

#[derive(Debug, Serialize, TS)]
pub struct RuleChoice {
    pub value: Value,
    pub label: String,
}

impl CardArea<'_> {
    pub(super) fn rule_vocabulary(&self, game: GameId) -> Result<RuleVocabulary> {
        let catalog = self.app.catalog(game, &[])?;
        let words = Words::of_catalog(self.app.lang(), &catalog);
        let schema = schemars::schema_for!(CardRule).to_value();
        let mut form = Form { schema: &schema, lists: lists(&catalog, &words), words, game };
        let rule = form.table("CardRule", &schema);
        Ok(RuleVocabulary { rule, lists: form.lists })
    }
}

struct Form<'a> {
    schema: &'a Value,
    words: Words<'a>,
    game: GameId,
    lists: BTreeMap<String, Vec<RuleChoice>>,
}

fn entries(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn is(node: &Value, sort: &str) -> bool {
    node["type"] == sort || entries(&node["type"]).any(|own| own == sort)
}

impl Form<'_> {
    fn label(&self, owner: &str, key: &str) -> String {
        let label = self.words.word("vocab", &format!("{}-{key}", owner.to_lowercase()), None);
        label.unwrap_or_else(|| key.to_owned())
    }

    fn table(&mut self, name: &str, node: &Value) -> RuleShape {
        let mut keys = self.keys(name, node);
        keys.sort_by_key(|key| !key.always);
        RuleShape::Table { keys }
    }

    /// Leaves out the keys that have nothing to pick from in this game.
    fn keys(&mut self, owner: &str, node: &Value) -> Vec<RuleKey> {
        let mut keys = Vec::new();
        for (key, property) in node["properties"].as_object().into_iter().flatten() {
            let shape = self.shape(key, property);
            let required = entries(&node["required"]).any(|required| required == key);
            let in_vain = matches!(&shape, RuleShape::Pick { from, by_kind: false, .. }
                if self.lists.get(from).is_none_or(Vec::is_empty));
            let in_vain = in_vain || property["x-ost"] == true && !self.game.has_osts();
            if required || !in_vain {
                // An amount that is never absent is what its rule is about.
                let always = required || property["type"] == "integer";
                keys.push(RuleKey {
                    key: key.clone(),
                    label: self.label(owner, key),
                    always,
                    shape,
                });
            }
        }
        keys
    }

    fn shape(&mut self, key: &str, node: &Value) -> RuleShape {
        let many = is(node, "array");
        let pick = |from: &str, by_kind| RuleShape::Pick { from: from.into(), many, by_kind };
        let inner =
            if many { &node["items"] } else { entries(&node["anyOf"]).next().unwrap_or(node) };
        let name = inner["$ref"].as_str().and_then(|path| path.rsplit('/').next());
        match (key, node["x-card"].as_str()) {
            ("id", _) | (_, Some("kind")) => return pick("cards", true),
            (_, Some(kind)) => return pick(&format!("cards-{kind}"), false),
            ("categories", _) => return pick("categories", true),
            ("new_die" | "every_die", _) => return pick("mastery", false),
            ("kind" | "levels" | "alignments" | "hands" | "cites", _) => return pick(key, false),
            _ if node["x-stat"] == true && key == "stat" => return pick("stats", false),
            _ if node["x-stat"] == true => return RuleShape::Stats,
            _ if node["type"] == "boolean" => return RuleShape::Flag,
            _ if is(node, "boolean") => return pick("yes-no", false),
            _ if is(node, "integer") => {
                return RuleShape::Number { min: node["minimum"].as_i64().unwrap_or(-9999) };
            }
            _ => {}
        }
        let (name, schema) = (name.unwrap_or_default(), self.schema);
        let defined = &schema["$defs"][name];
        let cases: Vec<_> = entries(&defined["oneOf"]).collect();
        if is(defined, "object") {
            let table = self.table(name, defined);
            return if many { RuleShape::List { of: Box::new(table) } } else { table };
        }
        if cases.is_empty() {
            return RuleShape::Text;
        }
        if cases.iter().all(|case| case["const"].is_string()) {
            let word = |case: &&Value| RuleChoice {
                value: case["const"].clone(),
                label: self.label(name, case["const"].as_str().unwrap_or_default()),
            };
            self.lists.insert(name.to_owned(), cases.iter().map(word).collect());
            return pick(name, false);
        }
        let mut keys: Vec<_> = cases.into_iter().flat_map(|case| self.keys(name, case)).collect();
        let (particular, own) = (CardEffect::PARTICULAR, self.game.abilities().card_effects);
        keys.retain(|RuleKey { key, .. }| {
            name != "CardEffect" || !particular.contains(&&**key) || own.contains(&&**key)
        });
        RuleShape::OneOf { keys }
    }
}

fn lists(catalog: &Catalog, words: &Words) -> BTreeMap<String, Vec<RuleChoice>> {
    let game = catalog.game();
    let choice =
        |value: Value, label: Arg| RuleChoice { value, label: capitalised(&words.show(&label)) };
    let word = |family, word: &'static str| choice(word.into(), Arg::Word(family, word));
    let figure = |number: i32| choice(number.into(), number.into());
    let distinct = |mut ids: Vec<Id>| {
        ids.sort();
        ids.dedup();
        ids.into_iter().map(Id::as_str)
    };
    let has = |kind, key| game.fields(kind).iter().any(|field| field.key == key);

    let mut lists = BTreeMap::<String, Vec<RuleChoice>>::new();
    for kind in browse::kinds(catalog) {
        let mut cards: Vec<_> = catalog.cards(kind).collect();
        cards.sort_by_cached_key(|card| muster_rules::fold(&card.label(words.lang())));
        let named = cards.iter().map(|card| {
            let twins = catalog.named(kind, &card.label(words.lang())).len() > 1;
            let label = match card.faction.filter(|_| twins).map(|id| Kind::Faction.of(id)) {
                Some(faction) => {
                    phrase!("what-detailed", noun = card.reference(), details = faction).into()
                }
                None => card.reference().into(),
            };
            choice(json!(card.id), label)
        });
        lists.insert(format!("cards-{}", kind.key()), named.collect());
        let categories = distinct(cards.iter().filter_map(|card| card.category).collect());
        lists.insert(
            format!("categories-{}", kind.key()),
            categories.map(|c| word("word", c)).collect(),
        );
    }
    let mut add = |name: &str, wanted: bool, choices: Vec<RuleChoice>| {
        lists.insert(name.into(), if wanted { choices } else { Vec::new() });
    };
    let own = game.fields(Kind::Profile).iter().filter(|f| !is_in_row(game, Kind::Profile, f.key));
    let stats = own.filter_map(|field| field.key.strip_prefix("stats."));
    let mut stats: Vec<_> = stats.collect();
    // Built-in rules also change values that no card prints.
    for rule in game.catalog().all().flat_map(|card| &card.rules) {
        if let CardEffect::Value(value) = &rule.effect
            && !stats.contains(&value.stat.as_str())
        {
            stats.push(value.stat.as_str());
        }
    }
    add("stats", true, stats.into_iter().map(|stat| word("stat", stat)).collect());
    add("kind", true, browse::kinds(catalog).map(|kind| word("kind", kind.key())).collect());
    add("levels", has(Kind::Profile, "level"), (1..=3).map(figure).collect());
    let alignments = ["good", "bad", "rogue"].map(|alignment| word("word", alignment));
    add("alignments", has(Kind::Faction, "alignment"), alignments.into());
    let either = choice("1 or 2".into(), phrase!("cell-either-hand").into());
    add("hands", has(Kind::Item, "hands"), (0..=2).map(figure).chain([either]).collect());
    let mastery = mastery_fields(game).into_iter().map(|field| word("mastery", field.as_str()));
    add("mastery", true, mastery.collect());
    add("cites", true, game.rules().iter().map(|rule| word("rule", rule)).collect());
    let answers = [(true, phrase!("cell-yes")), (false, phrase!("cell-no"))];
    add("yes-no", true, answers.map(|(flag, says)| choice(flag.into(), says.into())).into());
    lists
}
