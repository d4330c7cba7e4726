//! Chooses the size of a card's text, and what a card that must stay one card leaves out.

use super::{Deck, body};
use crate::{
    company::Subject,
    design::Pen,
    draw::Drawing,
    layout::{Flow, Prose},
};
use std::cmp::Reverse;

/// A spell's card has no boxes to make room for.
const SPELL_BOOST: f32 = 1.2;

fn is_spell(subject: &Subject) -> bool {
    subject.face.tracks.is_empty()
}

impl Deck {
    /// Gives these fighters one size of text: the largest that costs none of them a further side.
    pub fn fitted(mut self, subjects: &[Subject], one_each: bool) -> Self {
        let mut sizes = self.frame.cut.sizes;
        for subject in subjects.iter().filter(|subject| !is_spell(subject)) {
            if sizes.len() > 1 {
                sizes = self.sizes_for(subject, &self.first_side(subject).1, sizes, 1.0);
            }
        }
        (self.size, self.one_each) = (sizes.first().copied(), one_each);
        self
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
        let size = self.size.filter(|_| !is_spell(subject)).unwrap_or_else(|| {
            let boost = if is_spell(subject) { SPELL_BOOST } else { 1.0 };
            match self.sizes_for(subject, displaced, self.frame.cut.sizes, boost) {
                [smallest] => *smallest,
                sizes => sizes[0] * boost,
            }
        });
        let whole = self.set(subject, displaced, size);
        if whole.len() == 1 || !self.one_each || is_spell(subject) {
            return whole;
        }
        let (mut sides, moved) = abridged(subject, |front| self.set(front, displaced, size));
        if self.has_backs && sides.len() == 1 {
            sides.extend(abridged(&moved, |back| self.set_texts(back, size)).0);
        }
        sides
    }

    fn set(&self, subject: &Subject, displaced: &[String], size: f32) -> Vec<Drawing> {
        let (cut, pen) = (self.frame.cut, Pen { palette: self.frame.palette, size });
        let mut flow = Flow::new(cut.body(true).width);
        displaced.iter().for_each(|text| flow.paragraph(&Prose::new(text, pen.bold())));
        body::values(
            &mut flow,
            &subject.face,
            self.frame.design,
            Pen { size: cut.figures(), ..pen },
        );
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

/// Lays a subject out without as few of its longest texts as lets it fit one side, its notes
/// last. Each keeps its name. Also gives a subject with just the texts that were left out.
fn abridged(subject: &Subject, set: impl Fn(&Subject) -> Vec<Drawing>) -> (Vec<Drawing>, Subject) {
    let reminders = &subject.face.reminders;
    let mut longest: Vec<_> =
        (0..reminders.len()).filter(|&at| !reminders[at].text.is_empty()).collect();
    longest.sort_by_key(|&at| Reverse(reminders[at].text.len()));
    let without = |count: usize| {
        let mut short = subject.clone();
        longest.iter().take(count).for_each(|&at| short.face.reminders[at].text.clear());
        if count > longest.len() {
            short.facts.iter_mut().for_each(|(_, text)| *text = Some("…".into()));
        }
        set(&short)
    };
    let counts: Vec<_> = (0..=longest.len()).collect();
    let count = counts.partition_point(|&count| without(count).len() > 1);
    let mut moved = subject.clone();
    let left_out =
        (0..reminders.len()).filter(|at| longest.iter().take(count).any(|own| own == at));
    moved.face.reminders = left_out.map(|at| reminders[at].clone()).collect();
    moved.facts.retain(|_| count > longest.len());
    (without(count), moved)
}
