//! Notices when the catalogue has moved under a saved list.

use crate::{Arg, CardEntry, Catalog, Finding, Kind, Priced, Roster, Sheet, phrase};

/// What to remember of a list's prices when it is written.
pub fn priced(catalog: &Catalog, roster: &Roster, sheet: &Sheet) -> Priced {
    let used = roster.cards_used();
    let entry = |reference| {
        let mut entry = CardEntry::whole(catalog.card(reference)?);
        let added = catalog.overridden(reference).is_some_and(|o| o.official.is_none());
        let priced = reference.kind == Kind::Profile || entry.values.contains_key("cost");
        if !added {
            entry.retain(|field, _| matches!(field, "name" | "cost" | "faction" | "level"));
        }
        (added || (priced && used.contains(&reference))).then_some(entry)
    };
    // Only players' cards can name others that may vanish.
    let cards = if catalog.has_overrides() { roster.cards_needed(catalog) } else { used.clone() };
    Priced {
        catalog: catalog.version(),
        total: sheet.total,
        verdict: sheet.verdict(),
        cards: cards.into_iter().filter_map(entry).collect(),
    }
}

/// `price.changed`: the list's price or verdict is not what it was when written, and why.
pub fn drift(catalog: &Catalog, roster: &Roster, sheet: &Sheet) -> Option<Finding> {
    let priced = roster.priced.as_ref()?;
    let repriced = |entry: &CardEntry| {
        let was = entry.values.get("cost").and_then(|cost| cost.as_i64());
        let now = catalog.card(entry.card)?.cost.map(i64::from);
        let shown = |cost: Option<i64>| cost.map_or("?".into(), Arg::from);
        (was != now)
            .then(|| phrase!("drift-card", card = entry.card, was = shown(was), now = shown(now)))
    };
    let mut reasons: Vec<_> = priced.cards.iter().filter_map(repriced).collect();
    let (was, now) = (priced.verdict, sheet.verdict());
    if reasons.is_empty() && priced.total == sheet.total && was == now {
        return None;
    }
    if reasons.is_empty() {
        reasons.push(phrase!("drift-rules"));
    }
    let why = Arg::all(reasons);
    let says = if was == now {
        phrase!("drift-total", was = priced.total, now = sheet.total, why = why)
    } else {
        let (before, after) = (Arg::Word("verdict", was.key()), Arg::Word("verdict", now.key()));
        let total = sheet.total;
        phrase!(
            "drift-verdict",
            was = priced.total,
            now = total,
            before = before,
            after = after,
            why = why
        )
    };
    Some(Finding::warning("price.changed", says))
}

impl Roster {
    /// This list as it leaves the computer: with its prices, and the players' cards that it needs.
    pub fn for_export(&self, catalog: &Catalog) -> Self {
        if self.drawn_from.is_some() {
            return Self { drawn_from: None, ..self.clone() }.for_export(catalog);
        }
        let needed = self.cards_needed(catalog).into_iter();
        let cards = needed.filter_map(|card| catalog.player_entry(card)).collect();
        let priced = priced(catalog, self, &crate::evaluate(catalog, self));
        let mut exported = Self { cards, priced: Some(Box::new(priced)), ..self.clone() };
        exported.replace_ambiguous_ids();
        exported
    }
}
