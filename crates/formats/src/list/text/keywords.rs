//! The words of a text list. They are part of a file format, so they are here and not in
//! `locales/`, where a better wording would strand lists already sent.

use muster_rules::{Alignment, Gait, Lang, Load, Rank, Slot};

/// What a line that starts `keyword:` holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key {
    Picks(Slot),
    Mount,
    Origin,
    From,
    Gunner,
    Master,
    Guards,
    Stats,
    Name,
    Note,
    Format,
    Card,
    /// Further keys of the roster file.
    More,
    /// A whole fighter, as the roster file has him.
    Data,
    Pact,
    Formations,
    Pions,
    Orders,
}

/// A word with a meaning inside a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tag {
    Leader,
    /// The builder's choice, which it may revise.
    SuggestedLeader,
    /// Said for the reader's sake: nobody chose him.
    RuledLeader,
    Warlord,
    Class,
    Rank(Rank),
    Gait(Gait),
    Load(Load),
    Alignment(Alignment),
    Printed,
    Dropped,
    Bought,
    Without,
    Ammunition,
    Free,
    Money,
    Budget,
    NoBudget,
    Total,
    /// Announces a sum that is neither the budget nor the total.
    Subtotal,
    /// Heads a part of the list, or follows a count of fighters.
    Section,
    /// The list itself.
    Crew,
    /// Said for the reader's sake: the verdict is worked out again.
    Illegal,
    Skirmish,
    Battle,
    /// Says nothing that a list needs.
    Filler,
}

/// A meaning, then its English and French spellings. The first of each is the one written.
type Spellings<T> = &'static [(T, &'static str, &'static str)];

pub(super) const KEYS: Spellings<Key> = &[
    (
        Key::Picks(Slot::Items),
        "equipment|item|items|gear|weapons",
        "équipement|équip|équipements|objets|armes|matériel|grimoire",
    ),
    (Key::Picks(Slot::Dropped), "without|dropped", "sans|retiré"),
    (Key::Picks(Slot::Spells), "spells|spell", "sorts|sort"),
    (Key::Picks(Slot::GrantedSpells), "granted spells|granted spell", "sorts offerts|sort offert"),
    (Key::Picks(Slot::Skills), "skills|skill", "compétences|compétence"),
    (Key::Picks(Slot::Flaws), "flaws|flaw", "défauts|défaut"),
    (Key::Picks(Slot::Upgrades), "upgrades|upgrade", "améliorations|amélioration"),
    (Key::Picks(Slot::Ammunition), "ammunition|ammo", "munitions"),
    (Key::Mount, "mount", "monture"),
    (Key::Origin, "origin", "origine"),
    (Key::From, "from", "issu de"),
    (Key::Gunner, "served by|gunner", "servi par|servie par|servant|artilleur"),
    (Key::Master, "bound to|master", "lié à|liée à"),
    (Key::Guards, "protects|bodyguard of", "protège|garde du corps de"),
    (Key::Stats, "values|stats", "valeurs|caractéristiques"),
    (Key::Name, "name", "nom"),
    (Key::Note, "note|notes", "note"),
    (Key::Format, "format", "format"),
    (Key::Card, "card", "carte"),
    (Key::More, "more", "suite"),
    (Key::Data, "data", "données"),
    (Key::Pact, "pact", "pacte"),
    (Key::Formations, "formations|formation", "formations"),
    (Key::Pions, "PIONs|PION", "PIONs"),
    (Key::Orders, "orders|order", "ordres|ordre"),
];

pub(super) const TAGS: Spellings<Tag> = &[
    (Tag::Leader, "leader|captain", "leader|meneur|meneuse|chef|capitaine|vassal"),
    (Tag::Warlord, "Warlord", "Seigneur de guerre|SdG"),
    (Tag::SuggestedLeader, "suggested leader", "leader proposé|meneur proposé"),
    (Tag::RuledLeader, "leader by the rules", "leader d’office|meneur d’office"),
    (Tag::Class, "class", "classe|cl"),
    (Tag::Rank(Rank::Henchman), "henchman", "homme de main|sbire"),
    (Tag::Rank(Rank::Lieutenant), "lieutenant", "homme de confiance|lieutenant"),
    (Tag::Rank(Rank::Chief), "chief", "chef"),
    (Tag::Rank(Rank::Hero), "hero", "héros"),
    (Tag::Gait(Gait::Adult), "adult", "adulte"),
    (Tag::Gait(Gait::Hampered), "hampered", "gêné|gênée"),
    (Tag::Gait(Gait::Slow), "slow", "lent|lente"),
    (Tag::Load(Load::Heavy), "heavy load", "charge lourde"),
    (Tag::Load(Load::VeryHeavy), "very heavy load", "charge très lourde"),
    (Tag::Alignment(Alignment::Good), "good", "bons|bon"),
    (Tag::Alignment(Alignment::Bad), "bad", "mauvais"),
    (Tag::Alignment(Alignment::Rogue), "rogue", "truands|truand"),
    (Tag::Printed, "printed", "de base"),
    (Tag::Dropped, "dropped", "retiré|retirée"),
    (Tag::Bought, "bought", "acheté|achetée"),
    (Tag::Without, "without", "sans"),
    (Tag::Ammunition, "ammunition|ammo", "munitions"),
    (Tag::Free, "free", "gratuit|gratuite"),
    (
        Tag::Money,
        "gold|gp|krowns|kr|crowns|points|point|pts|pt",
        "PO|Ko|kouronnes|écus|écu|or|pièces d’or",
    ),
    (Tag::Budget, "budget|limit|max", "budget|limite|maximum|format"),
    (Tag::NoBudget, "no budget", "sans budget"),
    (Tag::Total, "total|grand total|spent", "total|total général|coût total|dépensé|dépensés"),
    (
        Tag::Subtotal,
        "subtotal|remaining|left|unspent",
        "sous-total|reste|restant|restants|restantes|il reste|il me reste|reliquat",
    ),
    (
        Tag::Section,
        "officers|leaders|heroes|characters|troops|troop|units|models|minis|miniatures|fighters|\
         henchmen|sailors|soldiers|allies|reinforcements|artillery|ordnance|core|elites|specialists|\
         infantry|cavalry|mages|members|recruits|command|others|support",
        "officiers|officier|chefs|héros|personnages|persos|troupes|troupe|unités|figurines|figurine|\
         figs|fig|combattants|hommes de main|hommes d’équipage|hommes|sbires|matelots|marins|soldats|\
         alliés|renforts|artillerie|élites|spécialistes|infanterie|cavalerie|piétaille|membres|\
         recrues|commandement|état-major|autres|soutien|effectif|effectifs|composition",
    ),
    (
        Tag::Crew,
        "list|crew|warband|band|gang|army|team|roster",
        "liste|bande|équipage|armée|équipe|compo|fer de lance|ost",
    ),
    (Tag::Illegal, "illegal list", "liste invalide"),
    (Tag::Skirmish, "skirmish", "escarmouche"),
    (Tag::Battle, "battle", "bataille"),
    (
        Tag::Filler,
        "a|an|the|and|with|w|of|on|one|plus|for|my|his|her|armed with|equipped with",
        "un|une|le|la|les|l|et|avec|de|du|des|d|sur|en|à|pour|ma|mon|mes|son|sa|ses|puis|ainsi que|\
         équipé|équipée|équipés|équipées|armé|armés",
    ),
    (Tag::Filler, "game|faction|alignment", "jeu|alignement"),
];

/// What a fighter of one's own design is called, whatever his class.
pub(super) fn designed(lang: Lang) -> &'static str {
    if lang == Lang::En { "Fighter" } else { "Combattant" }
}

/// A number in figures, or a small one in words.
pub(super) fn number(word: &str) -> Option<i32> {
    const SMALL: [&str; 2] = [
        "two three four five six seven eight nine ten",
        "deux trois quatre cinq six sept huit neuf dix",
    ];
    let spelt = SMALL.iter().flat_map(|words| words.split(' ').zip(2..));
    word.parse().ok().or_else(|| spelt.into_iter().find(|(own, _)| *own == word).map(|(_, n)| n))
}

pub(super) fn spellings<T: Copy>(table: Spellings<T>) -> impl Iterator<Item = (T, &'static str)> {
    table.iter().flat_map(|&(meaning, en, fr)| {
        en.split('|').chain(fr.split('|')).map(move |spelling| (meaning, spelling))
    })
}

fn written<T: PartialEq>(table: Spellings<T>, meaning: T, lang: Lang) -> &'static str {
    let row = table.iter().find(|(own, ..)| *own == meaning).expect("every word is in its table");
    let spellings = if lang == Lang::En { row.1 } else { row.2 };
    spellings.split('|').next().unwrap_or_default()
}

impl Key {
    pub fn written(self, lang: Lang) -> &'static str {
        written(KEYS, self, lang)
    }

    /// Whether what follows is the player's own text, to be taken as it is.
    pub fn is_free_text(self) -> bool {
        matches!(
            self,
            Self::Name | Self::Note | Self::Format | Self::Card | Self::More | Self::Data
        )
    }

    /// Whether what follows is another fighter.
    pub fn is_link(self) -> bool {
        matches!(self, Self::Gunner | Self::Master | Self::Guards)
    }

    /// The fighter's key that a game must use for such a line to mean anything.
    pub fn needs(self) -> Option<&'static str> {
        Some(match self {
            Self::Picks(Slot::Dropped) => "dropped",
            Self::Picks(Slot::Spells) => "spells",
            Self::Picks(Slot::GrantedSpells) => "granted_spells",
            Self::Picks(Slot::Skills) => "skills",
            Self::Picks(Slot::Flaws) => "flaws",
            Self::Picks(Slot::Upgrades) => "upgrades",
            Self::Picks(Slot::Ammunition) => "ammunition",
            Self::Mount => "mount",
            Self::Origin => "origin",
            Self::From => "from",
            Self::Gunner => "gunner",
            Self::Master => "master",
            Self::Guards => "guards",
            Self::Stats => "stats",
            Self::Pact | Self::Formations | Self::Pions | Self::Orders => "orders",
            _ => return None,
        })
    }
}

impl Tag {
    pub fn written(self, lang: Lang) -> &'static str {
        written(TAGS, self, lang)
    }

    /// As [`Key::needs`].
    pub fn needs(self) -> Option<&'static str> {
        Some(match self {
            Self::Class | Self::Rank(_) => "class",
            Self::Warlord => "warlord",
            Self::Gait(_) => "gait",
            Self::Load(_) => "load",
            Self::Alignment(_) => "from",
            Self::Printed | Self::Dropped | Self::Without => "dropped",
            Self::Ammunition => "ammunition",
            _ => return None,
        })
    }
}
