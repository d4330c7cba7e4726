//! Writes a list for people to read. Each fighter is read back at once, and written more exactly
//! if that does not give him whole.

mod battle;

use super::{
    Dialect,
    alike::{gathered, is_given},
    choose::Chooser,
    keywords::{Key, Tag, designed},
    lexicon::Lexicon,
    lines::{Line, lines},
    quoting::{is_plain, quoted, quoted_if_needed},
    reader::Reader,
    worded::write_data,
};
use crate::list::{
    ask::{Answers, Asker},
    resolve::{Callers, Names},
};
use muster_rules::{
    Arg, CardRef, Catalog, Class, Fighter, Format, Id, Kind, Lang, Pick, Roster, Sheet, Slot,
    Verdict, Voice, evaluate, fold, shown_name,
};
use muster_words::Words;
use serde_json::{Map, Value, json};
use std::{ops::Range, sync::Arc};

pub fn write_text(catalog: &Arc<Catalog>, roster: &Roster, lang: Lang) -> String {
    write(catalog, &roster.for_export(catalog), lang, None)
}

/// A line for each fighter, or for all who are alike. They are read back side by side.
pub fn write_short_text(catalog: &Arc<Catalog>, roster: &Roster, lang: Lang) -> String {
    let roster = roster.for_export(catalog);
    let (roster, runs) = gathered(&roster, &evaluate(catalog, &roster));
    write(catalog, &roster, lang, Some(&runs))
}

/// `runs` asks for the short text, and says how many fighters share each of its lines.
fn write(catalog: &Arc<Catalog>, roster: &Roster, lang: Lang, runs: Option<&[usize]>) -> String {
    let writer = Writer {
        catalog,
        roster,
        lang,
        words: Words::of_list(lang, catalog, roster),
        sheet: evaluate(catalog, roster),
        lexicon: Lexicon::shared(catalog),
        callers: Callers::of(catalog, roster),
        short: runs.is_some(),
    };
    let (mut units, mut start) = (vec![Vec::new(); roster.spearheads.len().max(1)], 0);
    for &length in runs.unwrap_or(&vec![1; roster.fighters.len()]) {
        units[roster.unit_of(start).number].extend(writer.run(start..start + length));
        start += length;
    }
    let tag = format!(" · {}", Tag::SuggestedLeader.written(lang));
    let says_so = |line: &String| line.starts_with('•') && line.ends_with(&tag);
    let suggested: Vec<_> = units.iter().map(|lines| lines.iter().any(says_so)).collect();
    let mut more = Map::new();
    writer.head_spearheads(&mut units, &suggested, &mut more);
    let reserve = writer.reserve(&mut more);
    let cards = roster.cards.iter().map(|card| writer.keyed(Key::Card, &writer.data(&json!(card))));
    let head = writer.head(suggested[0] && !roster.is_ost(), more);
    let parts = [vec![head], units, vec![reserve, cards.collect()]].concat();
    let parts = parts.iter().filter(|part| !part.is_empty()).map(|part| part.join("\n") + "\n");
    parts.collect::<Vec<_>>().join("\n")
}

struct Writer<'a> {
    catalog: &'a Catalog,
    roster: &'a Roster,
    lang: Lang,
    words: Words<'a>,
    sheet: Sheet,
    lexicon: Arc<Lexicon>,
    callers: Callers,
    short: bool,
}

/// How a fighter is written.
#[derive(Clone, Copy)]
struct Manner {
    /// With what tells namesakes apart.
    exact: bool,
    /// With his cards on his own line.
    inline: bool,
}

impl Writer<'_> {
    fn keyed(&self, key: Key, value: &str) -> String {
        format!("{}{} {value}", key.written(self.lang), self.colon())
    }

    fn data(&self, table: &Value) -> String {
        write_data(self.roster.game, self.lang, table)
    }

    fn notes(&self, notes: &str) -> Vec<String> {
        let lines = notes.split('\n').filter(|_| !notes.is_empty());
        lines.map(|line| self.keyed(Key::Note, &quoted_if_needed(line))).collect()
    }

    /// Whether the card's name, alone, can only be that card.
    fn is_clear(&self, card: CardRef) -> bool {
        let pieces = self.lexicon.pieces(&self.catalog.label(card, self.lang), true);
        matches!(pieces.as_deref(), Ok([piece]) if piece.cards(card.kind).eq([card.id]))
    }

    /// `suggested` is whether a fighter's line already says that the builder chose the leader.
    fn head(&self, suggested: bool, mut more: Map<String, Value>) -> Vec<String> {
        let (roster, lang, mut lines) = (self.roster, self.lang, Vec::new());
        if !roster.name.is_empty() {
            let line = Line::new(0, &roster.name);
            let plain = is_plain(&roster.name)
                && line.text == roster.name
                && line.keyed().is_none()
                && !fold(&roster.name).contains("total");
            lines.push(if plain { roster.name.clone() } else { quoted(&roster.name) });
        }
        let mut heading = vec![self.words.game(roster.game)];
        match roster.faction.map(|id| Kind::Faction.of(id)) {
            Some(faction) if self.is_clear(faction) => {
                heading.push(self.catalog.label(faction, lang))
            }
            faction => more.extend(faction.map(|faction| ("faction".into(), json!(faction.id)))),
        }
        heading.extend(roster.alignment.map(|own| Tag::Alignment(own).written(lang).to_owned()));
        heading.push(match roster.budget {
            Some(budget) => format!("{} {budget}", Tag::Budget.written(lang)),
            None => Tag::NoBudget.written(lang).to_owned(),
        });
        let plus = if self.sheet.exact { "" } else { "+" };
        heading.push(format!("{} {}{plus}", Tag::Total.written(lang), self.sheet.total));
        if self.sheet.verdict() == Verdict::Illegal {
            heading.push(Tag::Illegal.written(lang).to_owned());
        }
        lines.push(heading.join(" · "));
        if roster.format != Format::default() {
            lines.push(self.keyed(Key::Format, &self.data(&json!(roster.format))));
        }
        for (key, name, ids, value) in [
            (Key::Picks(Slot::Upgrades), "upgrades", &roster.upgrades[..], json!(roster.upgrades)),
            (Key::Pact, "pact", roster.pact.as_slice(), json!(roster.pact)),
            (Key::Formations, "formations", &roster.formations[..], json!(roster.formations)),
        ] {
            let cards = || ids.iter().map(|&id| Kind::Upgrade.of(id));
            if !cards().all(|card| self.is_clear(card)) {
                more.insert(name.into(), value);
            } else if !ids.is_empty() {
                let names: Vec<_> = cards().map(|card| self.catalog.label(card, lang)).collect();
                lines.push(self.keyed(key, &names.join(", ")));
            }
        }
        lines.extend((roster.pions > 0).then(|| self.keyed(Key::Pions, &roster.pions.to_string())));
        lines.extend(self.notes(&roster.notes));
        if roster.leader_proposed && !suggested {
            more.insert("leader_proposed".into(), true.into());
        }
        if !more.is_empty() {
            lines.push(self.keyed(Key::More, &self.data(&more.into())));
        }
        lines
    }

    /// The lines of one fighter, or of several alike.
    fn run(&self, run: Range<usize>) -> Vec<String> {
        let fighter = &self.roster.fighters[run.start];
        // The ids that Muster gave are given again, and a photo stays on its computer.
        let mut own = Fighter {
            id: if is_given(fighter.id) { Id::default() } else { fighter.id },
            portrait: None,
            spearhead: 0,
            ..fighter.clone()
        };
        own.links_mut().into_iter().for_each(|link| *link = None);
        own.count.take_if(|count| *count == 1);
        own.count = own.count.or(u16::try_from(run.len()).ok().filter(|&count| count > 1));
        let layouts = [true, false].into_iter().filter(|&inline| self.short || !inline);
        let manners =
            layouts.flat_map(|inline| [false, true].map(|exact| Manner { exact, inline }));
        let mut tries = manners.map(|manner| self.lines(&own, run.clone(), manner));
        let whole = tries.find(|lines| self.read_back(lines, run.start).as_ref() == Some(&own));
        if whole.is_none() && run.len() > 1 {
            return run.flat_map(|at| self.run(at..at + 1)).collect();
        }
        let mut lines = whole.unwrap_or_else(|| {
            let mut keys = json!(own);
            keys.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, value| value != ""));
            vec![format!("• {}", self.keyed(Key::Data, &self.data(&keys)))]
        });
        let links = [
            (Key::Gunner, fighter.gunner),
            (Key::Master, fighter.master),
            (Key::Guards, fighter.guards),
        ];
        for (key, other) in links {
            let Some(other) = other.and_then(|other| self.roster.position(other)) else { continue };
            let name = &self.words.shown_names()[other];
            let clear =
                self.callers.find(name).is_ok_and(|id| id == self.roster.fighters[other].id);
            let name = if clear { quoted_if_needed(name) } else { format!("#{}", other + 1) };
            lines.push(format!("    {}", self.keyed(key, &name)));
        }
        lines
    }

    fn read_back(&self, written: &[String], position: usize) -> Option<Fighter> {
        let (lines, answers) = (lines(&written.join("\n")).ok()?, Answers::new());
        let mut roster = Roster::new(self.roster.game, self.roster.unit_of(position).faction, None);
        let mut reader =
            Reader::new(self.catalog, &self.lexicon, Dialect::Muster, roster, Asker::new(&answers))
                .past_heading();
        lines.iter().try_for_each(|line| reader.line(line, &[])).ok()?;
        roster = reader.roster;
        let ([draft], mut asker) = (&reader.drafts[..], reader.asker) else { return None };
        let names = Names { catalog: self.catalog, roster: &roster };
        let mut fighter =
            Chooser { names, dialect: Dialect::Muster, asker: &mut asker }.fighter(draft).ok()?;
        fighter.count = u16::try_from(draft.copies).ok().filter(|&count| count != 1);
        (asker.questions.is_empty() && asker.warnings.is_empty()).then_some(fighter)
    }

    /// With `exact`, a name that several cards share is followed by what tells them apart.
    fn label(&self, card: CardRef, exact: bool) -> String {
        let label = self.catalog.label(card, self.lang);
        let label =
            if card.kind == Kind::Profile { shown_name(&label, 1, self.lang) } else { label };
        if !exact || self.is_clear(card) {
            return label;
        }
        let own = self
            .catalog
            .card(card)
            .filter(|own| own.kind == Kind::Profile && own.origins.len() < 2);
        let namesakes = self.catalog.named(card.kind, &label);
        let alone = |faction: &Id| {
            namesakes.iter().filter(|card| card.faction == Some(*faction)).count() == 1
        };
        match own.and_then(|own| own.faction).filter(alone) {
            Some(faction) => format!("{label} ({})", self.label(Kind::Faction.of(faction), false)),
            None => format!("{label} #{}", card.id),
        }
    }

    fn lines(&self, fighter: &Fighter, run: Range<usize>, manner: Manner) -> Vec<String> {
        let Manner { exact, inline } = manner;
        let label = |kind: Kind, id: Option<Id>| id.map(|id| self.label(kind.of(id), exact));
        let stat = |(stat, value): (Id, i32)| {
            format!("{} {value}", self.words.show(&Arg::Word("stat", stat.as_str())))
        };
        let stats: Vec<_> = fighter.stats.iter().map(stat).collect();
        let mut details = vec![
            (Key::From, label(Kind::Faction, fighter.from)),
            (Key::Origin, label(Kind::Faction, fighter.origin)),
            (Key::Stats, (!stats.is_empty()).then(|| stats.join(", "))),
            (Key::Mount, label(Kind::Mount, fighter.mount)),
        ];
        for slot in Slot::ALL {
            let runs = fighter.picks(slot).chunk_by(Pick::eq);
            let picks: Vec<_> = runs.map(|run| self.pick(slot, run[0], run.len(), exact)).collect();
            details.push((Key::Picks(slot), (!picks.is_empty()).then(|| picks.join(", "))));
        }
        let orders = fighter
            .orders
            .chunk_by(Id::eq)
            .map(|run| self.pick(Slot::Upgrades, run[0].into(), run.len(), exact));
        let orders: Vec<_> = orders.collect();
        details.push((Key::Orders, (!orders.is_empty()).then(|| orders.join(", "))));
        let mut cards = String::new();
        for (key, value) in details.iter_mut().filter(|_| inline) {
            cards.extend(match key {
                Key::Picks(Slot::GrantedSpells) => None,
                Key::Picks(Slot::Dropped) if fighter.dropped.len() > 1 => None,
                Key::Picks(Slot::Dropped) => {
                    value.take().map(|card| format!(", {} {card}", Tag::Without.written(self.lang)))
                }
                Key::Picks(_) | Key::Mount | Key::Stats => {
                    value.take().map(|all| format!(", {all}"))
                }
                _ => None,
            });
        }
        let mut more = Map::new();
        more.extend((!fighter.id.is_empty()).then(|| ("id".into(), json!(fighter.id))));
        more.extend(fighter.earned.as_ref().map(|earned| ("earned".into(), json!(earned))));
        details.push((Key::More, (!more.is_empty()).then(|| self.data(&more.into()))));
        let details = details.into_iter().filter_map(|(key, value)| Some(self.keyed(key, &value?)));
        let details = details.chain(self.notes(&fighter.notes)).map(|line| format!("    {line}"));
        [self.first_line(fighter, run, exact, &cards)].into_iter().chain(details).collect()
    }

    fn first_line(&self, fighter: &Fighter, run: Range<usize>, exact: bool, cards: &str) -> String {
        let (lang, game) = (self.lang, self.roster.game);
        let mut line = String::from("• ");
        line.extend(fighter.count.map(|count| format!("{count} × ")));
        line += &match fighter.profile {
            Some(profile) => self.label(Kind::Profile.of(profile), exact),
            None if matches!(fighter.class, Some(Class::Rank(_))) => designed(lang).into(),
            None => {
                game.unnamed(&Fighter { leader: fighter.leader, ..Fighter::default() }, lang).into()
            }
        };
        if !fighter.name.is_empty() {
            line += &format!(" {}", quoted(&fighter.name));
        }
        line += cards;
        // Where each character costs one head, a price would say nothing.
        if game.abilities().has_money {
            let fielded = &self.sheet.fighters[run.clone()];
            let cost = fielded.iter().map(|own| own.cost).fold(0, i32::saturating_add);
            let (price, cost) = (self.words.money(cost), cost.to_string());
            let known = fielded.iter().flat_map(|own| &own.lines).all(|line| line.cost.is_some());
            let price = if known { price } else { price.replacen(&cost, &format!("{cost}+"), 1) };
            line += &format!(" - {price}");
        }
        let class = fighter.class.map(|class| match class {
            Class::Number(class) => format!("{} {class}", Tag::Class.written(lang)),
            Class::Rank(rank) => {
                format!("{} {}", Tag::Class.written(lang), Tag::Rank(rank).written(lang))
            }
        });
        let leader = match (
            fighter.leader,
            self.roster.has_proposed_leader(self.roster.unit_of(run.start).number),
        ) {
            (true, true) => Some(Tag::SuggestedLeader),
            (true, false) => (!fighter.warlord).then_some(Tag::Leader),
            _ => self.sheet.leads(run.start).then_some(Tag::RuledLeader),
        };
        let tags = [
            fighter.gait.map(Tag::Gait),
            fighter.load.map(Tag::Load),
            fighter.warlord.then_some(Tag::Warlord),
            leader,
        ];
        let tags = tags.into_iter().flatten().map(|tag| tag.written(lang).to_owned());
        [line].into_iter().chain(class).chain(tags).collect::<Vec<_>>().join(" · ")
    }

    fn pick(&self, slot: Slot, pick: Pick, copies: usize, exact: bool) -> String {
        let mut text = self.label(slot.kind().of(pick.item), exact);
        let mut details = Vec::new();
        details.extend(pick.spell.map(|spell| self.label(Kind::Spell.of(spell), false)));
        details.extend(pick.on.map(|on| match slot {
            Slot::Flaws => self.words.show(&Arg::Word("stat", on.as_str())),
            _ => self.label(Kind::Item.of(on), exact),
        }));
        match pick.value {
            Some(price) if slot == Slot::Ammunition => details.push(self.words.money(price.into())),
            Some(value) => text += &format!(" {value}"),
            None => {}
        }
        if !details.is_empty() {
            text += &format!(" ({})", details.join(", "));
        }
        if copies > 1 { format!("{text} ×{copies}") } else { text }
    }
}
