//! Chooses the size of a card's text, and what a card that must stay one card leaves out.

use super::{Deck, body};
use crate::{
    CardSort,
    company::Subject,
    design::Pen,
    draw::Drawing,
    layout::{Flow, Prose},
};
use std::cmp::Reverse;

/// A spell's card has no boxes to make room for, and nor has the stash's.
const BOOST: f32 = 1.2;

impl Deck {
    /// Gives these fighters one size of text: the largest that costs none of them a further side.
    pub fn fitted(mut self, subjects: &[Subject], one_each: bool) -> Self {
        let mut sizes = self.frame.cut.sizes;
        for subject in subjects.iter().filter(|subject| subject.sort.fights()) {
            if sizes.len() > 1 {
                let displaced = self.first_side(subject).1;
                sizes = self.sizes_for(subject, &displaced, sizes, 1.0);
                if one_each && self.set(subject, &displaced, sizes[0]).len() > 1 {
                    sizes = self.sizes_to_abridge(subject, &displaced, sizes);
                }
            }
        }
        (self.size, self.one_each) = (sizes.first().copied(), one_each);
        self
    }

    /// For a card that cannot hold all its texts: small type keeps more of them, and the smallest
    /// is taken only if the names need it.
    fn sizes_to_abridge<'a>(
        &self,
        subject: &Subject,
        displaced: &[String],
        sizes: &'a [f32],
    ) -> &'a [f32] {
        let small = sizes.iter().position(|&size| size <= self.frame.cut.figures());
        let bare = without(subject, &longest_first(subject));
        self.sizes_for(&bare, displaced, &sizes[small.unwrap_or(0)..], 1.0)
    }

    /// Those of `sizes`, largest first, that take no more sides than the smallest.
    fn sizes_for<'a>(
        &self,
        subject: &Subject,
        displaced: &[String],
        sizes: &'a [f32],
        boost: f32,
    ) -> &'a [f32] {
        let Some((&smallest, larger)) = sizes.split_last() else { return sizes };
        let sides = |size: f32| self.set(subject, displaced, size).len();
        let least = std::cell::LazyCell::new(|| sides(smallest));
        let fits =
            |&size: &f32| matches!(sides(size * boost), count if count == 1 || count <= *least);
        &sizes[larger.iter().position(fits).unwrap_or(larger.len())..]
    }

    /// The contents of each side.
    pub(super) fn bodies(&self, subject: &Subject, displaced: &[String]) -> Vec<Drawing> {
        let size = self.size.filter(|_| subject.sort.fights()).unwrap_or_else(|| {
            let boost = if subject.sort.fights() { 1.0 } else { BOOST };
            match self.sizes_for(subject, displaced, self.frame.cut.sizes, boost) {
                [smallest] => *smallest,
                sizes => sizes[0] * boost,
            }
        });
        let whole = self.set(subject, displaced, size);
        if whole.len() == 1 || !self.one_each || !subject.sort.fights() {
            return whole;
        }
        let (mut sides, moved) = abridged(subject, |front| self.set(front, displaced, size));
        if self.has_backs && sides.len() % 2 == 1 && !longest_first(&moved).is_empty() {
            // The front has every name, so a back that overflows with names alone loses none.
            sides.extend(abridged(&moved, |back| self.set_texts(back, size)).0.into_iter().take(1));
        }
        sides
    }

    fn set(&self, subject: &Subject, displaced: &[String], size: f32) -> Vec<Drawing> {
        let (cut, pen) = (self.frame.cut, Pen { palette: self.frame.palette, size });
        let mut flow = Flow::new(cut.body(true).width);
        displaced.iter().for_each(|text| flow.paragraph(&Prose::new(text, pen.bold())));
        let figures = Pen { size: cut.figures(), ..pen };
        subject.pending.iter().for_each(|text| body::pending(&mut flow, text, figures));
        // The stash's table is all that its card holds.
        let figures = if subject.sort == CardSort::Stash { pen } else { figures };
        body::values(&mut flow, &subject.face, self.frame.design, &self.dice, figures);
        body::texts(&mut flow, subject, pen);
        flow.frames(cut.body(true).height, cut.body(false).height)
    }

    fn set_texts(&self, subject: &Subject, size: f32) -> Vec<Drawing> {
        let room = self.frame.cut.body(false);
        let mut flow = Flow::new(room.width);
        body::texts(&mut flow, subject, Pen { palette: self.frame.palette, size });
        flow.frames(room.height, room.height)
    }
}

/// One of a card's texts, by its place.
#[derive(Clone, Copy, PartialEq)]
enum Passage {
    Reminder(usize),
    Fact(usize),
}

fn longest_first(subject: &Subject) -> Vec<Passage> {
    let reminders = subject.face.reminders.iter().enumerate();
    let reminders = reminders.map(|(at, it)| (it.text.len(), Passage::Reminder(at)));
    let facts = subject.facts.iter().enumerate();
    let facts =
        facts.map(|(at, (_, text))| (text.as_ref().map_or(0, String::len), Passage::Fact(at)));
    let mut all: Vec<_> = reminders.chain(facts).filter(|&(length, _)| length > 0).collect();
    all.sort_by_key(|&(length, _)| Reverse(length));
    all.into_iter().map(|(_, passage)| passage).collect()
}

/// Each passage keeps its name.
fn without(subject: &Subject, passages: &[Passage]) -> Subject {
    let mut short = subject.clone();
    for passage in passages {
        match *passage {
            Passage::Reminder(at) => short.face.reminders[at].text.clear(),
            Passage::Fact(at) => short.facts[at].1 = Some("…".into()),
        }
    }
    short
}

/// Lays a subject out on as few sides as its names alone would take, without as few of its longest
/// texts as that needs. Also gives a subject with just the texts that were left out.
fn abridged(subject: &Subject, set: impl Fn(&Subject) -> Vec<Drawing>) -> (Vec<Drawing>, Subject) {
    let longest = longest_first(subject);
    let sides = |count: usize| set(&without(subject, &longest[..count]));
    let (least, counts) = (sides(longest.len()).len(), Vec::from_iter(0..longest.len()));
    let count = counts.partition_point(|&count| sides(count).len() > least);
    fn among<T: Clone>(all: &[T], kept: impl Fn(usize) -> bool) -> Vec<T> {
        (0..all.len()).filter(|&at| kept(at)).map(|at| all[at].clone()).collect()
    }
    let (left_out, mut moved) = (&longest[..count], subject.clone());
    moved.face.reminders =
        among(&subject.face.reminders, |at| left_out.contains(&Passage::Reminder(at)));
    moved.facts = among(&subject.facts, |at| left_out.contains(&Passage::Fact(at)));
    (sides(count), moved)
}
