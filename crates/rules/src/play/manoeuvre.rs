//! What a fighter can spend his AP on.

use super::{Actor, Band, Lapse, condition::Note, spells::Casting};
use crate::{
    Arg, Fault, Id, Phrase, TrackKind,
    odds::d10::{Rolled, Throw},
    phrase,
    reference::Rulebook,
};

/// The groups that manoeuvres are listed in, each named by the message `manoeuvres-<group>`.
pub(crate) const MOVE: &str = "move";
pub(crate) const ATTACK: &str = "attack";
pub(crate) const MAGIC: &str = "magic";
pub(crate) const DEFENCE: &str = "defence";
pub(crate) const OTHER: &str = "other";
pub(crate) const BOOST: &str = "boost";
const GROUPS: [&str; 6] = [MOVE, ATTACK, MAGIC, DEFENCE, BOOST, OTHER];

#[derive(Clone, Debug)]
pub struct Manoeuvre {
    pub key: String,
    pub group: &'static str,
    pub label: Arg,
    /// Its entry in the reference.
    pub rule: Id,
    /// `None` where his card has not been typed in.
    pub ap: Option<u32>,
    /// What it comes to besides its roll: a distance, a damage.
    pub figures: Vec<Phrase>,
    throw: Option<Throw>,
    needs: Option<i32>,
    effects: Vec<Effect>,
}

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    /// For [`Actor::done`].
    Counts(&'static str),
    Marks(&'static str),
    Clears(&'static str),
    /// Lowers a count by so much: his target's if that is an ally, else his own.
    Eases(&'static str, u32),
    /// Ticks a box of a gauge, or frees them all.
    Spends(String),
    Refills(String),
    Casts(Casting),
}

impl Manoeuvre {
    /// Named as its entry is.
    pub(crate) fn new(actor: Actor, rule: &str, group: &'static str, ap: Option<u32>) -> Self {
        let entry = Rulebook::of(actor.game().id()).and_then(|book| book.entry(rule));
        let label = entry.map_or_else(|| rule.into(), |entry| entry.title.clone().into());
        let (figures, throw, needs, effects) = Default::default();
        let (key, rule) = (rule.to_owned(), Id::new(rule));
        Self { key, group, label, rule, ap, figures, throw, needs, effects }
    }

    /// Done with one of his weapons or spells, among several.
    pub(crate) fn using(self, id: &str, name: impl Into<Arg>) -> Self {
        let label = phrase!("manoeuvre-using", action = self.label.clone(), what = name.into());
        self.keyed(id).called(label)
    }

    /// Tells it from the others of its entry.
    pub(crate) fn keyed(self, id: &str) -> Self {
        Self { key: format!("{}:{id}", self.key), ..self }
    }

    pub(crate) fn called(self, label: impl Into<Arg>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub(crate) fn rolling(self, throw: Option<Throw>, needs: Option<i32>) -> Self {
        Self { throw, needs, ..self }
    }

    pub(crate) fn telling(mut self, figure: impl Into<Option<Phrase>>) -> Self {
        self.figures.extend(figure.into());
        self
    }

    pub(crate) fn with(mut self, effect: impl Into<Option<Effect>>) -> Self {
        self.effects.extend(effect.into());
        self
    }

    pub(super) fn missed(mut self) -> Self {
        self.effects
            .retain(|own| !matches!(own, Effect::Marks(_) | Effect::Clears(_) | Effect::Eases(..)));
        self
    }

    /// Its dice and what he adds to them, with what they must reach.
    pub fn sum(&self) -> Option<Phrase> {
        let sum = phrase!("manoeuvre-sum", sum = self.throw?.detail(), dice = self.throw?.dice);
        Some(
            self.needs
                .map_or(sum.clone(), |needs| phrase!("odds-reaches", sum = sum, needs = needs)),
        )
    }

    /// For a roll that nobody opposes.
    pub fn chance(&self) -> Option<f64> {
        Some(self.throw?.chance(Some(self.needs?), None))
    }

    /// Whether what [`Self::roll`] told is a failure.
    pub fn is_miss(rolled: &Phrase) -> bool {
        matches!(rolled.key, "rolled-fumble" | "rolled-failed")
    }

    /// Rolls its dice, each of which `die` gives, and tells what they come to.
    pub fn roll(&self, die: impl FnMut() -> i32) -> Option<Phrase> {
        let Rolled { faces, criticals, total } = self.throw?.roll(die);
        let faces = Arg::all(faces);
        let Some(total) = total else { return Some(phrase!("rolled-fumble", faces = faces)) };
        Some(match self.needs {
            _ if criticals > 0 => {
                phrase!("rolled-critical", faces = faces, total = total, criticals = criticals)
            }
            Some(needs) if total >= needs => phrase!("rolled-passed", faces = faces, total = total),
            Some(_) => phrase!("rolled-failed", faces = faces, total = total),
            None => phrase!("rolled-total", faces = faces, total = total),
        })
    }
}

/// The reference's plain actions that are open to him. `stat` gives a characteristic as it now is.
pub(crate) fn plain(
    actor: Actor,
    dice: Option<Throw>,
    stat: impl Fn(&str) -> Option<i32>,
) -> Vec<Manoeuvre> {
    let entries = Rulebook::of(actor.game().id()).into_iter().flat_map(Rulebook::entries);
    let open = entries.filter_map(|entry| {
        let (action, id) = (entry.action.as_ref()?, entry.id.as_str());
        let has_card = entry.cards.is_empty() || actor.combatant().card_for(id).is_some();
        let is_marked = action.marks.is_some_and(|state| actor.is(&state));
        let is_bare =
            action.armoured && actor.gauges().iter().all(|own| own.kind != TrackKind::Armour);
        if !has_card || is_marked || is_bare || (action.once && actor.done(id) > 0) {
            return None;
        }
        let sum = action.adds.iter().map(|key| stat(key)).sum::<Option<i32>>();
        let dice = dice.filter(|_| action.needs.is_some());
        let throw = dice.zip(sum).map(|(dice, sum)| dice.of_action(action, sum));
        let group = action.group.map_or(OTHER, |group| group.as_str());
        let plain = Manoeuvre::new(actor, id, group, Some(action.ap))
            .rolling(throw, action.needs.filter(|_| !action.rises))
            .telling(
                action
                    .needs
                    .filter(|_| action.rises)
                    .map(|needs| phrase!("manoeuvre-rises", needs = needs)),
            )
            .with(action.once.then_some(Effect::Counts(id)))
            .with(action.moves.then_some(Effect::Counts(MOVE)))
            .with(action.marks.map(|state| Effect::Marks(state.as_str())));
        let plain =
            action.clears.iter().fold(plain, |it, state| it.with(Effect::Clears(state.as_str())));
        let Some(state) = action.eases.map(Id::as_str) else { return Some(vec![plain]) };
        let whole = Manoeuvre { ap: Some(2 * action.ap), ..plain.clone() }.keyed("all");
        let whole =
            whole.telling(phrase!("manoeuvre-eases-all")).with(Effect::Eases(state, u32::MAX));
        Some(vec![plain.telling(phrase!("manoeuvre-eases")).with(Effect::Eases(state, 1)), whole])
    });
    open.flatten().collect()
}

impl Actor<'_> {
    /// Those that he can pay for now. Outside his activation, he only defends, or casts in answer.
    pub fn manoeuvres(self) -> Vec<Manoeuvre> {
        let status = self.status();
        if !status.stands() || status.is_waiting() {
            return Vec::new();
        }
        let has = |effect: &Effect| match effect {
            Effect::Spends(gauge) => self.left(gauge) != Some(0),
            Effect::Refills(gauge) => status.spent(gauge) > 0,
            Effect::Casts(casting) => casting.is_allowed(self),
            _ => true,
        };
        let mut all = self.game().manoeuvres(self);
        all.retain(|own| {
            let affords = own.ap.zip(self.actions_left()).is_none_or(|(ap, left)| ap <= left);
            affords
                && own.effects.iter().all(has)
                && (status.is_active() || [DEFENCE, MAGIC, BOOST].contains(&own.group))
        });
        all.sort_by_key(|own| {
            let is_urgent = own.group == DEFENCE && !status.is_active();
            (!is_urgent, GROUPS.iter().position(|group| *group == own.group))
        });
        all
    }

    pub fn manoeuvre(self, key: &str) -> Result<Manoeuvre, Fault> {
        let found = self.manoeuvres().into_iter().find(|own| own.key == key);
        found.ok_or_else(|| {
            phrase!("table-cannot-do", name = self.side().faces[self.place.fighter].name.as_str())
                .into()
        })
    }
}

impl Band<'_> {
    pub(super) fn manoeuvre(&mut self, actor: Actor, done: &Manoeuvre, target: Option<Actor>) {
        let fighter = actor.place().fighter;
        self.lose_actions(fighter, |_, _| done.ap.unwrap_or(0));
        if done.group != BOOST {
            self.lapse(fighter, Lapse::AtManoeuvre);
        }
        self.statuses[fighter].note_more(Note::Done, &format!("any-{}", done.group), 1);
        for effect in &done.effects {
            let status = &mut self.statuses[fighter];
            match effect {
                Effect::Counts(what) => status.note_more(Note::Done, what, 1),
                Effect::Marks(state) => self.mark(fighter, state, 1),
                Effect::Clears(state) => status.set_state(state, 0),
                Effect::Eases(state, by) => {
                    let ally =
                        target.map(Actor::place).filter(|own| own.side == actor.place().side);
                    let status = &mut self.statuses[ally.map_or(fighter, |own| own.fighter)];
                    status.set_state(state, status.state(state).saturating_sub(*by));
                }
                Effect::Spends(gauge) if actor.left(gauge).is_some() => {
                    status.spend(gauge, status.spent(gauge) + 1);
                }
                Effect::Spends(_) => {}
                Effect::Refills(gauge) => status.spend(gauge, 0),
                Effect::Casts(casting) => casting.note(status, actor, target),
            }
        }
    }
}

impl Actor<'_> {
    /// Whether he has done any manoeuvre of a group since his activation opened.
    pub(crate) fn has_done(self, group: &str) -> bool {
        self.done(&format!("any-{group}")) > 0
    }
}
