//! The parts of a card's face that are alike in every game.

use crate::{
    Arg, Card, CardRef, Evaluated, Face, Fielded, FieldedSkill, Fighter, Figure, Grid, Kind, Lang,
    Missing, Phrase, Priceable, Reminder, Slot, Track, TrackKind, Voice,
    engine::combatant::Combatant, phrase,
};

/// One fighter of an evaluated list, and the voice to describe him in.
#[derive(Clone, Copy)]
pub(crate) struct FaceBuilder<'a> {
    pub list: Evaluated<'a>,
    pub at: usize,
    pub fighter: &'a Fighter,
    pub fielded: &'a Fielded,
    pub profile: Option<&'a Card>,
    pub voice: &'a dyn Voice,
}

/// A figure named by the message `stat-<key>` and its `.short`.
pub(crate) fn figure(voice: &dyn Voice, key: &'static str, value: Option<impl ToString>) -> Figure {
    Figure {
        key: key.to_owned(),
        label: voice.show(&Arg::Word("stat", key)),
        short: voice.short(key),
        value: value.map(|value| value.to_string()),
        ..Figure::default()
    }
}

/// A row of boxes, with no mark or captions.
pub(crate) fn track(
    key: impl Into<String>,
    kind: TrackKind,
    label: String,
    boxes: Option<i32>,
) -> Track {
    let boxes = boxes.map(|boxes| boxes.clamp(0, 999).unsigned_abs());
    let (mark, card, missing) = (None, None, None);
    Track { key: key.into(), kind, label, boxes, mark, captions: Vec::new(), card, missing }
}

/// A modifier as a card prints it: `+1`, `0`, `−2`.
pub(crate) fn signed(modifier: i32) -> String {
    if modifier == 0 { "0".to_owned() } else { format!("{modifier:+}").replace('-', "−") }
}

/// A table that is all words. Its title and columns are the message `table-<name>`, each row is
/// `table-<row>`, and a `|` parts the cells.
pub(crate) fn worded_table(voice: &dyn Voice, name: &'static str, rows: &[&'static str]) -> Grid {
    let cells = |name| {
        let line = voice.show(&Arg::Word("table", name));
        line.split('|').map(|cell| cell.trim().to_owned()).collect::<Vec<_>>().into_iter()
    };
    let mut heading = cells(name);
    Grid {
        title: heading.next().unwrap_or_default(),
        columns: heading.collect(),
        rows: rows.iter().map(|row| cells(row).map(Some).collect()).collect(),
    }
}

/// `text` with each X that stands alone replaced.
fn with_x(text: &str, x: &str) -> String {
    let is_part = |letter: char| letter.is_alphanumeric();
    let filled = text.split_inclusive(|letter| !is_part(letter)).map(|word| {
        match word.strip_prefix('X').filter(|rest| !rest.starts_with(is_part)) {
            Some(rest) => format!("{x}{rest}"),
            None => word.to_owned(),
        }
    });
    filled.collect()
}

impl Card {
    /// Its reminder, with its X filled in where that is known.
    pub fn reminder_for(&self, x: Option<impl ToString>, lang: Lang) -> String {
        let text = self.reminder.get(lang);
        x.map_or_else(|| text.to_owned(), |x| with_x(text, &x.to_string()))
    }

    /// The X of the skill that it grants, where the player picks none.
    fn usual_x(&self) -> Option<i32> {
        self.rules.iter().find_map(|rule| match &rule.effect {
            crate::CardEffect::Skill(grant) => grant.value,
            _ => None,
        })
    }
}

impl<'a> FaceBuilder<'a> {
    pub fn new(list: Evaluated<'a>, at: usize, voice: &'a dyn Voice) -> Self {
        let (fighter, fielded) = (&list.roster.fighters[at], &list.sheet.fighters[at]);
        let profile = fighter.profile.and_then(|id| list.catalog.get(Kind::Profile, id));
        Self { list, at, fighter, fielded, profile, voice }
    }

    pub fn side(&self) -> Combatant<'a> {
        Combatant { list: self.list, position: self.at }
    }

    pub fn show(&self, arg: impl Into<Arg>) -> String {
        self.voice.show(&arg.into())
    }

    pub fn say(&self, phrase: Phrase) -> String {
        self.voice.say(&phrase)
    }

    /// His name, his profile if he goes by another, these characteristics and his reminders.
    pub fn face(&self, characteristics: &[&'static str]) -> Face {
        let profile = self.profile.map(|profile| self.show(profile.reference()));
        let goes_by_it = |own: &String| ["", own].contains(&self.fighter.name.as_str());
        Face {
            name: self.show(Arg::Fighter(self.at)),
            descriptors: profile.into_iter().filter(|own| !goes_by_it(own)).collect(),
            characteristics: characteristics.iter().map(|key| self.stat(key)).collect(),
            reminders: self.reminders(),
            ..Face::default()
        }
    }

    pub fn missing(&self, stat: &str) -> Option<Missing> {
        let profile = self.profile.filter(|_| self.fielded.stats.get(stat).is_none())?;
        self.list.catalog.missing(profile, stat)
    }

    /// A value as fielded, with where each change comes from.
    pub fn stat(&self, key: &'static str) -> Figure {
        let changes = self.fielded.stat_changes.iter().filter(|change| change.stat == key);
        let changes = changes.map(|change| match change.was {
            Some(was) => phrase!("stat-moved", was = was, now = change.now, card = change.from),
            None => phrase!("stat-given", now = change.now, card = change.from),
        });
        Figure {
            missing: self.missing(key),
            changes: changes.map(|change| self.say(change)).collect(),
            ..figure(self.voice, key, self.fielded.stats.get(key))
        }
    }

    /// The sum of some values; unknown if one of them is.
    pub fn sum(&self, key: &'static str, parts: &[&'static str]) -> Figure {
        let values = parts.iter().map(|part| self.fielded.stats.get(part));
        let sum: Option<i64> = values.map(|value| value.map(i64::from)).sum();
        let missing = parts.iter().find_map(|part| self.missing(part));
        Figure { missing, ..figure(self.voice, key, sum) }
    }

    /// As many boxes as one of his values.
    pub fn track(&self, stat: &'static str, kind: TrackKind) -> Track {
        let label = self.show(Arg::Word("stat", stat));
        Track {
            missing: self.missing(stat),
            ..track(stat, kind, label, self.fielded.stats.get(stat))
        }
    }

    /// The cards of a kind that he has, each once, with the number of copies.
    pub fn cards(&self, kind: Kind) -> Vec<(&'a Card, i32)> {
        let lines = self.fielded.lines.iter();
        let kept = lines.filter(|line| !matches!(line.what, Priceable::Picked(Slot::Dropped, _)));
        let cards = kept.filter_map(|line| line.card().filter(|card| card.kind == kind));
        let mut counted: Vec<(&Card, i32)> = Vec::new();
        for card in cards.filter_map(|card| self.list.catalog.card(card)) {
            match counted.iter_mut().find(|(own, _)| own.id == card.id) {
                Some((_, copies)) => *copies += 1,
                None => counted.push((card, 1)),
            }
        }
        counted
    }

    /// A track for each item that has `uses`.
    pub fn uses(&self) -> Vec<Track> {
        self.item_tracks("uses", TrackKind::Uses, |item| item.stats.get("uses"))
    }

    /// A track for each firearm, of the shots that it holds between two reloadings.
    pub fn loaded(&self, shots: impl Fn(&Card) -> Option<i32>) -> Vec<Track> {
        self.item_tracks("loaded", TrackKind::Ammunition, shots)
    }

    fn item_tracks(
        &self,
        key: &str,
        kind: TrackKind,
        each: impl Fn(&Card) -> Option<i32>,
    ) -> Vec<Track> {
        let track = |(item, copies): (&Card, i32)| {
            let boxes = each(item)?.saturating_mul(copies);
            let label = self.show(item.reference());
            let track = track(format!("{key}:{}", item.id), kind, label, Some(boxes));
            Some(Track { card: Some(item.reference()), ..track })
        };
        self.cards(Kind::Item).into_iter().filter_map(track).collect()
    }

    pub fn reminder(&self, card: CardRef) -> Reminder {
        let text = self.list.catalog.card(card).map(|card| card.reminder.get(self.voice.lang()));
        Reminder { card, name: self.show(card), text: text.unwrap_or_default().into(), from: None }
    }

    pub fn skill(&self, skill: &FieldedSkill) -> Reminder {
        let mut reminder = self.reminder(Kind::Skill.of(skill.skill));
        let about = skill.about.as_ref().map(|about| about.get(self.voice.lang()));
        let x = skill.value.map(|value| value.to_string()).or(about.map(str::to_owned));
        if let Some(x) = &x {
            reminder.text = with_x(&reminder.text, x);
        }
        match x.map(|x| with_x(&reminder.name, &x)).filter(|name| *name != reminder.name) {
            Some(name) => reminder.name = name,
            None => {
                reminder.name.extend(skill.value.map(|value| format!(" {value}")));
                reminder.name.extend(about.map(|about| format!(" ({about})")));
            }
        }
        Reminder { from: skill.from.map(|card| self.show(card)), ..reminder }
    }

    /// His profile's own rule, then his skills, flaws, special cards, items and spells.
    pub fn reminders(&self) -> Vec<Reminder> {
        let own = self.profile.filter(|profile| !profile.reminder.is_empty());
        let own = own.map(|profile| self.reminder(profile.reference()));
        let skills = self.fielded.skills.iter().map(|skill| self.skill(skill));
        let kinds = [Kind::Flaw, Kind::Upgrade, Kind::Item, Kind::Ammunition, Kind::Spell];
        let cards = kinds.into_iter().flat_map(|kind| self.cards(kind)).map(|(card, copies)| {
            let mut reminder = self.reminder(card.reference());
            if card.kind == Kind::Upgrade {
                let pick = self.fighter.upgrades.iter().find(|pick| pick.item == card.id);
                let x = pick.and_then(|pick| pick.value).map(i32::from).or(card.usual_x());
                reminder.text = card.reminder_for(x, self.voice.lang());
            }
            if copies > 1 {
                reminder.name += &format!(" ×{copies}");
            }
            reminder
        });
        own.into_iter().chain(skills).chain(cards).collect()
    }
}
