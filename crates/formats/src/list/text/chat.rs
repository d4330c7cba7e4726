//! What chat apps and forums add to a message: who sent it, when, and that it was edited.

use super::quoting::is_quote;
use muster_rules::fold;
use std::ops::Range;

/// No stamp is longer, with its sender's name.
pub(super) const LONGEST: usize = 120;

const DAYS: &str = "hier aujourd hui aujourdhui today yesterday lundi mardi mercredi jeudi \
    vendredi samedi dimanche lun mar mer jeu ven sam dim monday tuesday wednesday thursday friday \
    saturday sunday mon tue wed thu fri sat sun";
const MONTHS: &str = "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre \
    decembre janv fevr fev avr juil sept oct nov dec january february march april may june july \
    august september october november december jan feb mar apr jun jul aug sep";
const LINKS: &str = "a at le on am pm 1er";
const SPANS: &str = "s min mins minute minutes h heure heures hour hours j jour jours day days \
    semaine semaines week weeks mois month months";

/// How an app's own lines start, end, or read whole. Folded.
const STARTS: &str = "vous avez envoye|you sent|envoye de mon|envoye depuis|sent from my|vu par|\
    seen by|poste le|poste par|posted by|posted on|message par|derniere edition|\
    derniere modification|modifie en dernier|last edited|edited by|inscrit le|date d inscription|\
    vous avez repondu|you replied";
const ENDS: &str = "a ecrit|wrote|said|a dit|vous a repondu|replied to you|omis|omise|omitted|\
    message a ete supprime|message was deleted";
pub(super) const WHOLE: &str = "transfere|forwarded|envoye|sent|vu|seen|modifie|edited|repondre|reply|citer|\
    j aime|like|j aime repondre|like reply";
pub(super) const EDITED: &str =
    "modifie|edite|edited|ce message a ete modifie|this message was edited";
/// A forum's column about the author, as `Messages : 412`.
pub(super) const LABELS: &str =
    "messages|posts|inscription|joined|localisation|location|re|sujet|subject";

pub(super) fn among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|own| own == word)
}

/// `18:30`, `18h30`, `6:30:12pm`.
pub(super) fn is_clock(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let parts: Vec<_> = word.trim_end_matches(['a', 'p', 'm']).split([':', 'h']).collect();
    let under = |part: &str, most| part.len() < 3 && part.parse::<u8>().is_ok_and(|n| n < most);
    matches!(&parts[..], [hour, rest @ ..] if under(hour, 24)
        && matches!(rest.len(), 1 | 2)
        && rest.iter().all(|part| part.len() == 2 && under(part, 60)))
}

/// `14/03`, `3/14/26`, `2026-03-14`.
pub(super) fn is_date(word: &str) -> bool {
    let parts: Vec<_> = word.split(['/', '.', '-']).collect();
    let figures = |part: &&str| matches!(part.len(), 1 | 2 | 4) && part.parse::<u16>().is_ok();
    matches!(parts.len(), 2 | 3) && parts.iter().all(figures)
}

/// A moment that a line gives.
pub(super) struct When {
    pub span: Range<usize>,
    pub clock: bool,
    pub words: usize,
}

/// The first moment in `text`: a time, a date or `il y a 2 h`, with the words that belong to it.
pub(super) fn when(text: &str) -> Option<When> {
    let mut words = Vec::new();
    let mut at = 0;
    for part in text.split_inclusive(|c: char| !c.is_alphanumeric() && !":/.-".contains(c)) {
        let word = part.trim_matches(|c: char| !c.is_alphanumeric());
        let start = at + part.find(word).unwrap_or(0);
        words.extend((!word.is_empty()).then(|| (word, start..start + word.len())));
        at += part.len();
        if at > LONGEST {
            break;
        }
    }
    if !text.bytes().take(LONGEST).any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let folded: Vec<_> = words.iter().map(|(word, _)| fold(word)).collect();
    let is = |list, at: usize| folded.get(at).is_some_and(|word| among(list, word));
    let figure = |at: usize| words.get(at).is_some_and(|(word, _)| word.parse::<u16>().is_ok());
    let span = |run: Range<usize>| words[run.start].1.start..words[run.end - 1].1.end;
    for at in (0..words.len()).filter(|&at| figure(at) && is(SPANS, at + 1)) {
        let run = match at.checked_sub(3) {
            Some(start) if folded[start..at] == ["il", "y", "a"] => start..at + 2,
            _ if is("ago", at + 2) => at..at + 3,
            _ => continue,
        };
        return Some(When { words: run.len(), span: span(run), clock: true });
    }
    let dated = |at: usize| figure(at) && (at.saturating_sub(2)..at + 2).any(|at| is(MONTHS, at));
    let timely = |at: &usize| {
        let word = words[*at].0;
        is_clock(word)
            || is_date(word)
            || dated(*at)
            || [DAYS, MONTHS, LINKS].iter().any(|list| is(list, *at))
    };
    let clock = (0..words.len()).find(|&at| is_clock(words[at].0));
    let core = clock.or_else(|| {
        (0..words.len()).find(|&at| is_date(words[at].0) && words[at].0.len() > 5 || dated(at))
    })?;
    let start = core - (0..core).rev().take_while(timely).count();
    let end = core + (core..words.len()).take_while(timely).count();
    // `[18:30] Sam: …` and `[18:30] Le Borgne: …` name their senders.
    let closed = (core + 1..end).find(|&at| {
        let gap = &text[words[at - 1].1.end..words[at].1.start];
        gap.contains([']', ')', '-', '—'])
            || !is("am pm", at) && !is_date(words[at].0) && clock.is_some()
    });
    let run = start..closed.unwrap_or(end);
    let count = run.clone().filter(|&at| !is("am pm", at)).count();
    Some(When { words: count, span: span(run), clock: clock.is_some() })
}

/// What follows `Erwan : ` or `<Erwan> `, and the name.
pub(super) fn sender(text: &str) -> Option<(&str, &str)> {
    let (name, said) = match text.strip_prefix('<') {
        Some(text) => text.split_once('>')?,
        None => text.split_once(':')?,
    };
    let short = name.len() < 50 && name.split_whitespace().count() <= 6;
    (short && !name.contains(is_quote)).then(|| (name.trim(), said.trim_start()))
}

/// The line without `[14/03 18:30] Erwan : ` or `14/03/2026, 18:30 - Erwan: ` at its start.
pub(super) fn unstamped(line: &str) -> &str {
    let text = line.trim_start_matches(['>', ' ']);
    if !text.starts_with(|c: char| c.is_ascii_digit() || "[(".contains(c)) {
        return line;
    }
    let leads = |when: &When| when.span.start < 2 && (when.clock || text.starts_with('['));
    let Some(when) = when(text).filter(leads) else { return line };
    let rest = text[when.span.end..].trim_start_matches([']', ')', ' ', '-', '–', '—', ',']);
    sender(rest).map_or(rest, |(_, said)| said)
}

/// The line without `(modifié)` at its end.
pub(super) fn unedited(text: &str) -> &str {
    let mark = text.rfind(['(', '<', '[']).filter(|_| text.ends_with([')', '>', ']']));
    let mark = mark.filter(|&at| EDITED.split('|').any(|own| own == fold(&text[at..])));
    mark.map_or(text, |at| text[..at].trim_end())
}

pub(super) fn is_apps_own(text: &str) -> bool {
    let folded = format!(" {} ", fold(text));
    let label = text.split_once(':').map(|(label, _)| fold(label));
    STARTS.split('|').any(|own| folded[1..].strip_prefix(own).is_some_and(|s| s.starts_with(' ')))
        || ENDS
            .split('|')
            .any(|own| folded.trim_end().strip_suffix(own).is_some_and(|s| s.ends_with(' ')))
        || WHOLE.split('|').any(|own| own == folded.trim())
        || LABELS.split('|').any(|own| Some(own) == label.as_deref())
}
