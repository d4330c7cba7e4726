//! The keys of a roster file, as the `card:`, `format:`, `more:` and `data:` lines give them: in
//! the reader's language, and with cards by name. The file's own keys and ids are read too.

use super::{
    lines::Line,
    quoting::{data, json_of_data},
};
use crate::{
    json,
    list::{MOST_BYTES, ask::Asker},
};
use muster_rules::{Fault, GameId, Id, Input, Kind, Lang};
use muster_words::Words;
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use std::sync::{Arc, Mutex, PoisonError};

/// Each key and its French. Like the keywords, they are part of the format.
const KEYS: &str = "profile=profil|item=objet|spell=sort|skill=compétence|flaw=défaut|\
    upgrade=amélioration|mount=monture|ammunition=munitions|way=voie|group=groupe|name=nom|\
    also=autres graphies|ka1=code KA1|category=type|family=famille|level=niveau|class=classe|\
    alignment=alignement|cost=coût|limit=limitation|limit_each=limitation par combattant|\
    characters=personnages|hands=mains|melee=arme de mêlée|firearm=arme à feu|shoots=tire|\
    ways=voies de magie|brotherhood=confrérie|recruits=recrute|ordnance=artillerie|origins=origines|\
    groups=groupes|stats=valeurs|texts=textes|mastery=dés de maîtrise|skills=compétences|\
    gear=équipement de base|rules=règles|unknown=valeurs inconnues|reminder=rappel|en=anglais|\
    fr=français|value=valeur|about=précision|house_rules=règles maison|earned=acquis|xp=XP|\
    items=objets|id=identifiant|leader_proposed=leader proposé|upgrades=améliorations|spells=sorts|\
    granted_spells=sorts offerts|dropped=retiré|flaws=défauts|origin=origine|from=issu de|\
    gait=allure|load=charge|count=nombre|on=sur|whom=pour|others=les autres|when=quand|unless=sauf si|\
    effect=effet|cites=cite|requires=exige|wants=souhaite|forbids=interdit|at_most=au plus|\
    at_least=au moins|keeps=garde|goes_on=va sur|gives=donne|price=prix|joins=rejoint|bound=lié|\
    guards=protège|picks_spell=choisit un sort|of=parmi|copies=exemplaires|per_level=par niveau|\
    in_warband=dans la bande|raise=augmente|stat=caractéristique|how=comment|amount=montant|\
    floor=plancher|best=meilleur|divided_by=divisé par|add=ajoute|per=par|free=gratuit|\
    place_of=à la place de|to=à|by=selon|most=maximum|ward=protégé|off=remise|new_die=nouveau dé|\
    every_die=chaque dé|profiles=profils|levels=niveaux|generic=générique|has=possède|kind=genre|\
    cards=cartes|except=sauf|categories=types|is=est|is_not=n’est pas|bearer=porteur|\
    present=présents|warband=bande|alignments=alignements|who=qui|pact=pacte|\
    spearheads=Fers de Lance|reserve=réserve|fighters=combattants|warlord=Seigneur de guerre|\
    orders=ordres|personage=personnage|armoured=en armure|foreign=étranger|together=ensemble|\
    pacts=pactes|opens=ouvre|demands=impose|allies=alliés|markers=marqueurs|says=libellé|\
    in_each=dans chacun|per_spearhead=par Fer de Lance|minority=minorité|times=fois|\
    dearest=les plus chers|shared_per=partagé par|per_level_of=par niveau de|unlimited=sans limite";

/// The fixed words that some keys take, and their French.
const WORDS: &str = "off=désactivée|warning=avertissement|personage=personnage|any=illimitée|\
    1 or 2=1 ou 2|piece=pièce|living=vivante|good=bons|bad=mauvais|rogue=truands|\
    henchman=homme de main|lieutenant=homme de confiance|chief=chef|hero=héros|adult=adulte|\
    hampered=gêné|slow=lent|heavy=lourde|very heavy=très lourde|set=fixe|add=ajoute|\
    at_least=au moins|at_most=au plus|attack=attaque|defence=défense";
const WORDED: &str = "house_rules limit limit_each hands ordnance alignment alignments class gait load \
    how mastery new_die every_die";
/// The keys that take a yes or a no.
const FLAGS: &str = "options melee firearm leader leader_proposed others generic ordnance free \
    per_level in_warband mount level warlord mage personage unique armoured foreign in_each \
    per_spearhead minority unlimited";

fn straight(letter: char) -> char {
    if letter == '’' { '\'' } else { letter }
}

type Pairs = Arc<[(String, String)]>;

fn pairs(table: &'static str) -> Vec<(String, String)> {
    let pairs = table.split('|').filter_map(|pair| pair.split_once('='));
    pairs.map(|(own, french)| (own.to_owned(), french.to_owned())).collect()
}

/// The kind of card that a key names.
fn kind_named(key: &str) -> Option<Kind> {
    Some(match key {
        "brotherhood" | "recruits" | "origins" | "origin" | "factions" | "warband" => Kind::Faction,
        "profiles" | "place_of" => Kind::Profile,
        "gear" | "items" => Kind::Item,
        _ => return Kind::ALL.into_iter().find(|kind| key.trim_end_matches('s') == kind.key()),
    })
}

/// Turns a file's keys and words into a reader's, or back.
struct Dictionary {
    game: GameId,
    lang: Lang,
    writing: bool,
}

impl Dictionary {
    fn new(game: GameId, lang: Lang, writing: bool) -> Self {
        Self { game, lang, writing }
    }

    fn translate(&self, word: &str, pairs: &[(String, String)]) -> String {
        // Chat apps change apostrophes.
        let same = |from: &str| from.chars().map(straight).eq(word.chars().map(straight));
        let pairs = pairs.iter().filter(|_| self.lang == Lang::Fr);
        let mut turned =
            pairs.map(|(own, french)| if self.writing { (own, french) } else { (french, own) });
        turned.find(|(from, _)| same(from)).map_or(word, |(_, to)| to).to_owned()
    }

    /// One of the game's sets of words, with their French. Each is gathered once.
    fn words(&self, set: &str) -> Pairs {
        static SETS: Mutex<Vec<(GameId, String, Pairs)>> = Mutex::new(Vec::new());
        let mut sets = SETS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((.., pairs)) =
            sets.iter().find(|(game, own, _)| *game == self.game && own == set)
        {
            return pairs.clone();
        }
        let pairs: Pairs = self.gather(set).into();
        sets.push((self.game, set.to_owned(), pairs.clone()));
        pairs
    }

    fn gather(&self, set: &str) -> Vec<(String, String)> {
        let words = Words::of_game(Lang::Fr, self.game);
        let worded = |family, keys: Vec<&str>| {
            let pair = |key: &str| Some((key.to_owned(), words.word(family, key, None)?));
            keys.into_iter().filter_map(pair).collect()
        };
        match set {
            "house_rules" => worded("rule", self.game.rules().to_vec()),
            "options" => {
                worded("option", self.game.format_options().iter().map(|own| own.key).collect())
            }
            "stats" => {
                let fields = Kind::ALL.into_iter().flat_map(|kind| self.game.fields(kind));
                worded(
                    "stat",
                    fields.filter_map(|field| Some(field.key.split_once('.')?.1)).collect(),
                )
            }
            "category" => self.categories(),
            "words" => pairs(WORDS),
            _ => pairs(KEYS),
        }
    }

    fn table(&self, table: Map<String, Value>, parent: &str) -> Value {
        let keys = self.words(match parent {
            "house_rules" | "options" => parent,
            "stats" | "texts" | "at_least" => "stats",
            _ => "keys",
        });
        let entry = |(key, value): (String, Value)| {
            let turned = self.translate(&key, &keys);
            let own = if self.writing { &key } else { &turned };
            let under = if matches!(parent, "house_rules" | "options") { parent } else { own };
            let value = self.value(value, under);
            (turned, value)
        };
        Value::Object(table.into_iter().map(entry).collect())
    }

    fn value(&self, value: Value, key: &str) -> Value {
        let among = |keys: &str| keys.split_whitespace().any(|own| own == key);
        let french = self.lang == Lang::Fr;
        match value {
            Value::Object(table) => self.table(table, key),
            Value::Array(list) => list.into_iter().map(|own| self.value(own, key)).collect(),
            Value::Bool(flag) if self.writing && french => if flag { "oui" } else { "non" }.into(),
            Value::String(word)
                if !self.writing && among(FLAGS) && matches!(&*word, "oui" | "non") =>
            {
                (word == "oui").into()
            }
            Value::String(word) if among(WORDED) => {
                self.translate(&word, &self.words("words")).into()
            }
            Value::String(word) if key == "category" => {
                self.translate(&word, &self.words(key)).into()
            }
            Value::String(word) => {
                kind_named(key).and_then(|kind| self.card(kind, &word)).unwrap_or(word).into()
            }
            other => other,
        }
    }

    fn categories(&self) -> Vec<(String, String)> {
        let words = Words::of_game(Lang::Fr, self.game);
        let fields = Kind::ALL.into_iter().flat_map(|kind| self.game.fields(kind));
        let lists = fields.filter_map(|field| match field.input {
            Input::Word { words } if field.key == "category" => Some(words),
            _ => None,
        });
        let pair = |word: &&str| Some((word.to_string(), words.word("word", word, None)?));
        lists.flatten().filter_map(pair).collect()
    }

    /// A built-in card's name for its id, or its id for its name, where that is the card's alone.
    fn card(&self, kind: Kind, word: &str) -> Option<String> {
        let catalog = self.game.catalog();
        let name = match self.writing {
            true => catalog.get(kind, Id::known(word)?)?.label(self.lang),
            false => word.to_owned(),
        };
        // What has no capital is an id, maybe of a player's card.
        let named = name.contains(char::is_uppercase).then(|| catalog.named(kind, &name))?;
        let [card] = named[..] else { return None };
        Some(if self.writing { name } else { card.id.to_string() })
    }
}

/// A table as a line gives it. Should its words not read back the same, it keeps the file's keys.
pub(super) fn write_data(game: GameId, lang: Lang, table: &Value) -> String {
    let worded = data(&Dictionary::new(game, lang, true).value(table.clone(), ""), lang);
    let back = serde_json::from_str(&json_of_data(&worded)).ok();
    let back = back.map(|back| Dictionary::new(game, Lang::Fr, false).table(back, ""));
    if back.as_ref() == Some(table) { worded } else { data(table, lang) }
}

pub(super) fn read_data<T: DeserializeOwned + JsonSchema>(
    game: GameId,
    line: &Line,
    rest: &str,
    asker: &mut Asker,
) -> Result<T, Fault> {
    let table = parse(line, &json_of_data(rest), asker)?;
    parse(line, &Dictionary::new(game, Lang::Fr, false).table(table, "").to_string(), asker)
}

fn parse<T: DeserializeOwned + JsonSchema>(
    line: &Line,
    json: &str,
    asker: &mut Asker,
) -> Result<T, Fault> {
    let read = json::parse(json, MOST_BYTES).map_err(|mut fault| {
        // A column of the JSON is not one of the line.
        fault.place.retain(
            |place| !matches!(place, muster_rules::Arg::Phrase(p) if p.key == "place-column"),
        );
        line.place(fault)
    })?;
    asker.warnings.extend(read.warnings.into_iter().map(|warning| line.place(warning)));
    Ok(read.value)
}

/// `value`, with the keys of a `more:` line laid over it.
pub(super) fn with_more<T>(
    game: GameId,
    value: &T,
    line: &Line,
    rest: &str,
    asker: &mut Asker,
) -> Result<T, Fault>
where
    T: Serialize + DeserializeOwned + JsonSchema,
{
    let mut keys = serde_json::json!(value);
    for (key, value) in read_data::<serde_json::Map<_, _>>(game, line, rest, asker)? {
        if !matches!(&*key, "game" | "fighters" | "cards" | "format" | "priced") {
            keys[key] = value;
        }
    }
    parse(line, &keys.to_string(), asker)
}
