//! Cuts a conversation into the lists that its players sent.

use super::{
    chat::{LONGEST, When, sender, when},
    head::exported,
    lines::{LINE_ENDS, lines},
};
use muster_rules::{fold, name_key};
use std::collections::HashMap;

/// What one player sent, as far as it may be one list.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Message {
    pub player: String,
    pub club: String,
    pub text: String,
    /// Where each later message starts in `text`, if it came in several.
    starts: Vec<usize>,
}

const CODES: [&str; 2] = ["MU1:", "KA1:"];
/// Muster's text has this many lines at most above the one that gives its total.
const ABOVE_TOTAL: usize = 1;
/// How the words start by which a player says that he sends his list anew. Folded.
const ANEW: &str =
    "corrig correct pardon oups oops sorry erratum nouvelle updated fixed finalement";

impl Message {
    /// Whether it is a code, a file or an exported list, and so neither talk nor part of a longer list.
    pub fn is_whole(&self) -> bool {
        has_code(&self.text)
            || self.text.trim_start().starts_with('{')
            || self.text.lines().any(gives_total)
    }

    /// The messages that were joined to make it.
    pub fn pieces(&self) -> Vec<&str> {
        let cuts: Vec<_> =
            [0].iter().chain(&self.starts).copied().chain([self.text.len()]).collect();
        cuts.windows(2).filter_map(|two| self.text.get(two[0]..two[1])).collect()
    }

    /// Whether it begins his list again, by saying so or by repeating its first line.
    fn replaces(&self, earlier: &Self) -> bool {
        let first = |text: &str| text.lines().map(fold).find(|line| !line.is_empty());
        let Some(line) = first(&self.text) else { return false };
        let is_anew = |word: &str| ANEW.split(' ').any(|own| word.starts_with(own));
        line.split(' ').any(is_anew)
            || earlier
                .pieces()
                .iter()
                .any(|piece| piece.lines().count() > 2 && first(piece).as_ref() == Some(&line))
    }
}

fn has_code(text: &str) -> bool {
    CODES.iter().any(|code| text.contains(code))
}

fn gives_total(line: &str) -> bool {
    line.len() < 2 * LONGEST && lines(line).is_ok_and(|lines| exported(&lines).is_some())
}

/// Whether a line can only open a list.
fn gives_list(line: &str) -> bool {
    has_code(line) || line.trim_start().starts_with(['{', '"', '“', '«']) || gives_total(line)
}

/// In their order. Talk is among them: only a reader can tell it from a typed list.
pub fn messages(text: &str) -> Vec<Message> {
    if text.trim_start().starts_with('{') {
        return vec![Message { text: text.to_owned(), ..Message::default() }];
    }
    let mut sent = vec![Message::default()];
    // Discord may copy the dash between a sender and the time on a line of its own.
    let text = text
        .replace("\r\n", "\n")
        .replace(LINE_ENDS, "\n")
        .replace("\n — \n", " — ")
        .replace("\n—\n", " — ");
    let all: Vec<_> = text.lines().collect();
    for (at, &line) in all.iter().enumerate() {
        let blank_above = at == 0 || all[at - 1].trim().is_empty();
        let Some(last) = sent.last_mut() else { break };
        let said = match header(line, all.get(at + 1).copied().unwrap_or_default(), blank_above) {
            Some((player, said)) => {
                let player = player.map_or_else(|| last.player.clone(), str::to_owned);
                sent.push(Message { player, ..Message::default() });
                said
            }
            None => line,
        };
        add_line(&mut sent, said);
    }
    let mut joined = Vec::<Message>::new();
    for message in sent {
        match joined.last_mut().filter(|last| last.player == message.player) {
            // A typed list may come in several messages, and a club in one of its own.
            Some(last)
                if message.text.trim().is_empty()
                    || !last.is_whole()
                        && !message.is_whole()
                        && !message.player.is_empty()
                        && !message.replaces(last) =>
            {
                last.starts.push(last.text.len());
                last.text += &message.text;
                last.club = if message.club.is_empty() { last.club.clone() } else { message.club };
            }
            _ => joined.push(message),
        }
    }
    // A player gives his club once, before his list or after it.
    let clubs: HashMap<_, _> =
        (joined.iter().filter(|own| !own.player.is_empty() && !own.club.is_empty()))
            .map(|own| (own.player.clone(), own.club.clone()))
            .collect();
    for message in joined.iter_mut().filter(|own| own.club.is_empty()) {
        message.club = clubs.get(&message.player).cloned().unwrap_or_default();
    }
    joined.retain(|message| !message.text.trim().is_empty());
    joined
}

fn add_line(sent: &mut Vec<Message>, line: &str) {
    let Some(last) = sent.last_mut() else { return };
    let labelled = sender(line.trim()).map(|(label, value)| (name_key(label), value.trim()));
    match labelled.as_ref().map(|(label, value)| (label.as_str(), *value)) {
        Some(("club" | "association" | "asso", club)) => return last.club = club.to_owned(),
        Some(("joueur" | "joueuse" | "player" | "pseudo", player))
            if !last.player.is_empty()
                && (last.is_whole() || last.text.trim().lines().count() > 1) =>
        {
            return sent.push(Message { player: player.to_owned(), ..Message::default() });
        }
        Some(("joueur" | "joueuse" | "player" | "pseudo", player)) => {
            return last.player = player.to_owned();
        }
        _ => {}
    }
    let is_rule = line.trim().len() > 2 && line.trim().chars().all(|c| "-=_—".contains(c));
    let is_code = has_code(line) && has_code(&last.text);
    let is_second = !is_code && gives_total(line) && last.is_whole();
    if is_code || is_second || is_rule && last.player.is_empty() {
        // The second list's name stands above its total.
        let above =
            last.text.trim_end().rmatch_indices('\n').nth(ABOVE_TOTAL - 1).filter(|_| is_second);
        let text =
            above.map(|(at, _)| at).map(|at| last.text.split_off(at + 1)).unwrap_or_default();
        let (player, club) = (last.player.clone(), last.club.clone());
        sent.push(Message { player, club, text, ..Message::default() });
    }
    if let Some(last) = sent.last_mut().filter(|_| !is_rule) {
        last.text.extend([line, "\n"]);
    }
}

/// If a message starts on this line: its sender, unless he is the last one's, and what he says on it.
fn header<'a>(line: &'a str, next: &str, blank_above: bool) -> Option<(Option<&'a str>, &'a str)> {
    let text = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{200e}');
    let may_be_name = |name: &str| {
        name.starts_with(|c: char| !c.is_ascii_digit() && !"-•*".contains(c))
            && name.len() < 50
            && name.split(' ').count() <= 6
    };
    // Without a time beside it, `Sundars 300` is a list's first line.
    let is_name =
        |name: &str| may_be_name(name) && name.split(' ').all(|word| word.parse::<i32>().is_err());
    let Some(When { span, .. }) = when(text).filter(|own| own.clock) else {
        // A name on a line of its own, above the time.
        let timed =
            when(next).is_some_and(|own| own.clock && own.span.len() + 5 >= next.trim().len());
        let is_dashed = next.trim_start().starts_with(['—', '–']);
        if timed
            && (is_dashed && may_be_name(text) || blank_above && is_name(text))
            && !has_code(text)
        {
            return Some((Some(text), ""));
        }
        // `Erwan : MU1:…`, and `Erwan :` above his list.
        let (name, said) = sender(text).filter(|(name, _)| is_name(name))?;
        let is_talk = fold(name)
            .split(' ')
            .any(|word| ["code", "liste", "list", "mu1", "ka1"].contains(&word));
        let names_code = CODES.iter().any(|code| said.starts_with(code));
        let names_list =
            said.is_empty() && blank_above && name.split(' ').count() <= 2 && gives_list(next);
        return (!is_talk && (names_code || names_list)).then_some((Some(name), said));
    };
    let after = text[span.end..].trim_start_matches([']', ')', ' ', '-', '–', '—', ',']);
    let name =
        text[..span.start].trim_end_matches(['—', '–', '-', ',', '(', '[', '·', '•', '|', ' ']);
    match (name, sender(after)) {
        ("", Some((name, said))) if !has_code(&format!("{name}:")) => Some((Some(name), said)),
        ("", _) => Some((None, after)),
        _ if after.is_empty() && (is_name(name) || may_be_name(name) && text.contains('—')) => {
            Some((Some(name), ""))
        }
        _ => after
            .strip_prefix(':')
            .filter(|_| is_name(name))
            .map(|said| (Some(name), said.trim_start())),
    }
}
