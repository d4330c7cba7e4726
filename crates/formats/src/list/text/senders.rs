//! Takes the senders' names, and what chat apps add, out of a pasted conversation.

use super::chat::When;
use super::chat::{LONGEST, is_apps_own, sender, unedited, when};
use super::{
    lexicon::Lexicon,
    lines::Line,
    pieces::Piece,
    quoting::{is_plain, is_quote},
};
use std::collections::HashMap;

/// What is left of a line once the app's part is gone. `None` if that is all of it.
pub(super) fn said(line: &Line) -> Option<Line> {
    let text = unedited(&line.text);
    let kept = |text: &str, signed| Some(Line { text: text.to_owned(), signed, ..line.clone() });
    if line.keyed().is_some() || text.contains(is_quote) && !text.contains(" » ") {
        return kept(text, false);
    }
    if text.len() < LONGEST && is_apps_own(text) {
        return None;
    }
    let Some(When { span, clock, words }) = when(text) else { return kept(text, false) };
    let (before, after) = (text[..span.start].trim_end(), &text[span.end..]);
    let name = before.trim_end_matches(['—', '–', '-', '»', ',', '(', '[', '·', '•', '|', ' ']);
    let after = after.trim_start_matches([']', ')', ',', '.', ' ']);
    let figured = name.split(' ').any(|word| word.parse::<i32>().is_ok()) || name.contains('+');
    let stamp = clock || name.is_empty() || before.ends_with(['—', '»']);
    match after.strip_prefix(':').map(str::trim_start) {
        _ if !stamp => kept(text, false),
        // `Erwan (18:30) : Maruti`
        Some(said) if !said.is_empty() && !figured => Some(line.with_text(said)),
        None if !after.is_empty() && !after.starts_with("par ") && !after.starts_with("by ") => {
            kept(text, false)
        }
        _ if name.is_empty() || !figured && (name != before || words > 1) => None,
        // Some apps end each message with its time, and others the sender's name.
        _ => kept(name, true),
    }
}

/// The lines that the player wrote. In an exported list, what Muster could have written stays.
pub(super) fn unsigned(lines: &[Line], exported: bool) -> Vec<Line> {
    let mut kept: Vec<Line> = Vec::with_capacity(lines.len());
    for (position, line) in lines.iter().enumerate() {
        let noted = matches!(line.keyed(), Some((key, _)) if key.is_free_text());
        let name = position == 0 && is_plain(&line.text) || line.text.starts_with(is_quote);
        if noted || exported && name {
            kept.push(line.clone());
            continue;
        }
        match said(line).filter(|said| !said.text.is_empty()) {
            Some(said) if exported && line.bulleted => kept.push(Line { signed: false, ..said }),
            Some(said) => kept.push(said),
            None if exported && line.bulleted => kept.push(line.clone()),
            // The sender's name may have a line of its own, above the time.
            None if position == 1
                && when(&line.text).is_some_and(|w| w.clock && w.span.start == 0) =>
            {
                kept.iter_mut().for_each(|first| first.signed = true)
            }
            None => {}
        }
    }
    kept
}

/// Takes `Erwan : ` off the lines, where several start with it and it is no card's name.
pub(super) fn without_senders(lines: &mut [Line], lexicon: &Lexicon) {
    let mut counts = HashMap::<String, usize>::new();
    for (name, _) in lines.iter().filter(|l| l.keyed().is_none()).filter_map(|l| sender(&l.text)) {
        *counts.entry(name.to_owned()).or_default() += 1;
    }
    // Two fighters may bear one name, but not most of a list.
    counts.retain(|name, count| {
        let unknown = |pieces: Vec<Piece>| pieces.iter().any(Piece::is_unknown);
        *count > 1 && *count * 2 >= lines.len() && lexicon.pieces(name, false).is_ok_and(unknown)
    });
    for line in lines {
        if let Some((_, said)) = sender(&line.text).filter(|(name, _)| counts.contains_key(*name)) {
            *line = line.with_text(said);
        }
    }
}
