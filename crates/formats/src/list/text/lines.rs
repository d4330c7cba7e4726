//! Cuts a text into lines and tokens. Nothing hangs on indentation or on which bullet, dash or
//! quote is used, since chat apps and forums change them all.

use super::{
    chat,
    keywords::{KEYS, Key, spellings},
    quoting::{is_quote, unescape},
};
use crate::list::packed::is_invisible;
use muster_rules::{Fault, fold, name_key, phrase};
use std::{collections::HashMap, ops::Range, sync::LazyLock};

pub(super) const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

const MOST_LINES: usize = 20_000;
const MOST_TOKENS: usize = 2000;

#[derive(Clone, Debug)]
pub(in crate::list) struct Line {
    pub number: usize,
    /// Without its bullet, and with single plain spaces.
    pub text: String,
    pub bulleted: bool,
    /// Its bullet is an arrow: the fighter is bound to the one above.
    pub attached: bool,
    pub after_blank: bool,
    /// It is set in bold or between rules, as headings are.
    pub marked: bool,
    /// It came with a time, so it may be only the sender's name.
    pub signed: bool,
    /// A chat shows it crossed out.
    pub struck: bool,
    /// It is a row of a spreadsheet.
    pub tabbed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// Folded. A number is a word too, since names hold some.
    Word(String),
    /// The number after `level`.
    Level(String),
    Times,
    Quoted(String),
    /// `#id` names a card exactly.
    Id(String),
    Open,
    Close,
    /// A colon or a dash, which a name may hold.
    Pause,
    /// A comma, a plus or a dot, which ends a name.
    Break,
}

/// The lines that say something.
pub(in crate::list) fn lines(text: &str) -> Result<Vec<Line>, Fault> {
    let text = text.replace("\r\n", "\n");
    let mut lines = Vec::new();
    let mut after_blank = false;
    for (raw, number) in text.split(LINE_ENDS).zip(1..) {
        let mut line = Line::new(number, raw);
        line.after_blank = after_blank;
        after_blank = !line.text.contains(|c: char| c.is_alphanumeric() || is_quote(c));
        if !after_blank {
            lines.push(line);
        }
        if lines.len() > MOST_LINES {
            return Err(phrase!("text-too-many-lines", most = MOST_LINES).into());
        }
    }
    Ok(lines)
}

impl Line {
    pub fn new(number: usize, raw: &str) -> Self {
        let mut spaced = String::with_capacity(raw.len());
        for c in raw.chars().filter(|&c| !is_invisible(c)) {
            if !c.is_whitespace() {
                spaced.push(c);
            } else if !spaced.ends_with(' ') {
                spaced.push(' ');
            }
        }
        let mut text = chat::unstamped(spaced.trim());
        let marked = text.starts_with("# ")
            || text.starts_with("##")
            || text.ends_with(['*', '_', '=', '-', '—', '~'])
            || text.rfind('[').is_some_and(|at| forum_tag(&text[at..]).is_some());
        if text.starts_with("```") && text.trim_matches('`').chars().all(char::is_alphanumeric) {
            text = "";
        }
        let (mut bulleted, mut attached) = (false, false);
        loop {
            let first = text.chars().next().unwrap_or('"');
            let length = if let Some(length) = forum_tag(text) {
                bulleted |= text.starts_with("[*]");
                length
            } else if let Some(length) = numbering(text) {
                bulleted = true;
                length
            } else if first.is_alphanumeric() || is_quote(first) || "★☆👑×".contains(first) {
                break;
            } else {
                attached |= "↳↪⤷└⮑→➜".contains(first) || text.starts_with("->");
                // Asterisks that touch a word are bold type, and `>` quotes a message.
                let styling = "*_".contains(first) && !text[1..].starts_with(' ');
                bulleted |= !styling && !" >#`([".contains(first);
                first.len_utf8()
            };
            text = &text[length..];
        }
        Self {
            number,
            text: text.to_owned(),
            bulleted,
            attached,
            after_blank: false,
            marked,
            signed: false,
            struck: spaced.contains(&format!("~~{text}"))
                && text.ends_with("~~")
                && !text.ends_with(" ~~"),
            tabbed: raw.trim().contains('\t'),
        }
    }

    /// This line, from some way in.
    pub(super) fn with_text(&self, text: &str) -> Self {
        Self { after_blank: self.after_blank, ..Self::new(self.number, text) }
    }

    /// The keyword that starts the line, and what follows it.
    pub(super) fn keyed(&self) -> Option<(Key, &str)> {
        static KNOWN: LazyLock<HashMap<String, Key>> =
            LazyLock::new(|| spellings(KEYS).map(|(key, word)| (name_key(word), key)).collect());
        let ends = |c: char| ":：·•∙⋅|=–—".contains(c);
        let dash = [" - ", " * ", " . "].into_iter().filter_map(|dash| self.text.find(dash)).min();
        let end = self.text.find(ends).into_iter().chain(dash.map(|at| at + 1)).min()?;
        let key = KNOWN.get(&name_key(self.text.get(..end).filter(|key| key.len() < 40)?))?;
        let mut rest = self.text[end..].chars();
        rest.next();
        Some((*key, rest.as_str().trim()))
    }

    pub fn place(&self, fault: impl Into<Fault>) -> Fault {
        fault.into().at(phrase!("place-line", line = self.number))
    }
}

/// The length of `1. `, `2) `, `3 - `, `a) ` or `II. ` at the start of `text`, or of the letter
/// that a word processor's hollow bullet becomes.
fn numbering(text: &str) -> Option<usize> {
    if text.starts_with("o ") {
        return Some(2);
    }
    let run = |holds: fn(&u8) -> bool| text.bytes().take(4).take_while(holds).count();
    let (length, marks) = match (run(u8::is_ascii_digit), run(|byte| b"IVX".contains(byte))) {
        (0, 0) => (run(u8::is_ascii_lowercase), &[") "][..]),
        (0, roman) => (roman, &[". ", ") "][..]),
        (digits, _) => (digits, &[". ", ") ", "/ ", "- ", " - "][..]),
    };
    let mark = marks.iter().find(|mark| text[length..].starts_with(**mark));
    mark.filter(|_| (1..4).contains(&length)).map(|mark| length + mark.len())
}

/// The length of `[b]`, `[/list]` or `[size=4]` at the start of `text`.
pub(super) fn forum_tag(text: &str) -> Option<usize> {
    const TAGS: &str = "b i u * li ul ol list code quote size color font center spoiler";
    let inside = text.strip_prefix('[')?;
    let end = inside.bytes().take(40).position(|byte| byte == b']')?;
    let name = inside[..end].trim_start_matches('/').split('=').next()?;
    TAGS.split(' ').any(|tag| tag.eq_ignore_ascii_case(name)).then_some(end + 2)
}

/// Each token, with where it lies in `text`. With `one_name`, a name runs from the first quote to
/// the last, and so may hold quotes itself.
pub(super) fn tokens(text: &str, one_name: bool) -> Result<Vec<(Token, Range<usize>)>, Fault> {
    let mut tokens: Vec<(Token, Range<usize>)> = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let (rest, after) = (&text[at..], at + first.len_utf8());
        let run = |holds: fn(char) -> bool| {
            text[after..].find(|c| !holds(c)).map_or(text.len(), |length| after + length)
        };
        let spaced = text[..at].ends_with(' ') || text[after..].starts_with(' ');
        let (token, end) = match first {
            _ if is_quote(first) => {
                let mut closings = text[after..].match_indices(is_quote);
                match if one_name { closings.next_back() } else { closings.next() } {
                    Some((length, quote)) => {
                        let name = unescape(&text[after..after + length]);
                        (Some(Token::Quoted(name)), after + length + quote.len())
                    }
                    None => (None, after),
                }
            }
            _ if first.is_alphanumeric() => {
                // Accents may come as marks of their own.
                let end = run(|c| c.is_alphanumeric() || ('\u{300}'..'\u{370}').contains(&c));
                word(&mut tokens, fold(&text[at..end]).replace(' ', ""), at..end);
                (None, end)
            }
            '#' if text[after..].starts_with(char::is_alphanumeric) => {
                let end = run(|c| c.is_alphanumeric() || c == '-');
                (Some(Token::Id(text[after..end].to_owned())), end)
            }
            '[' if forum_tag(rest).is_some() => (None, at + forum_tag(rest).unwrap_or(1)),
            '★' | '☆' | '👑' => (Some(Token::Word("leader".into())), after),
            '×' | '✕' | '✖' => (Some(Token::Times), after),
            '(' | '[' | '{' => (Some(Token::Open), after),
            ')' | ']' | '}' => (Some(Token::Close), after),
            ',' | '+' | ';' | '·' | '•' | '∙' | '⋅' | '|' | '/' | '=' => {
                (Some(Token::Break), after)
            }
            '.' if text[after..].starts_with(' ') && ends_sentence(&text[..at]) => {
                (Some(Token::Break), after)
            }
            '→' | '⇒' | '➜' => (Some(Token::Pause), after),
            '-' | '–' | '—' | '−' if spaced => (Some(Token::Break), after),
            ':' | '：' | '–' | '—' => (Some(Token::Pause), after),
            _ => (None, after),
        };
        tokens.extend(token.map(|token| (token, at..end)));
        at = end;
        if tokens.len() > MOST_TOKENS {
            return Err(phrase!("text-line-too-long", most = MOST_TOKENS).into());
        }
    }
    Ok(tokens)
}

/// Adds a word, parting what people run together: `2x`, `35ko`, `niv3`.
fn word(tokens: &mut Vec<(Token, Range<usize>)>, word: String, span: Range<usize>) {
    let is_level = |word: &str| {
        ["niveau", "niv", "nv", "nvx", "n", "no", "rang", "level", "lvl", "lv"].contains(&word)
    };
    let digit = |c: char| c.is_ascii_digit();
    let turn = word.find(|c| digit(c) != word.starts_with(digit)).unwrap_or(word.len());
    let (head, tail) = word.split_at(turn);
    if !tail.is_empty() && (head.starts_with(digit) || head == "x" || is_level(head)) {
        tokens.push((Token::Word(head.to_owned()), span.clone()));
        if tail.chars().all(digit) || !tail.contains(digit) {
            return self::word(tokens, tail.to_owned(), span);
        }
        return tokens.push((Token::Word(tail.to_owned()), span));
    }
    let numeral = word.chars().all(digit) || word.chars().all(|c| c == 'i');
    let announced =
        |(token, _): &mut (Token, _)| matches!(token, Token::Word(own) if is_level(own));
    match tokens.pop_if(|last| numeral && announced(last)) {
        Some((_, start)) => {
            tokens.pop_if(|(token, _)| *token == Token::Break);
            tokens.push((Token::Level(word), start.start..span.end));
        }
        None if word.is_empty() => {}
        None => tokens.push((Token::Word(word), span)),
    }
}

/// Whether a dot after `text` is no abbreviation's, as it is in `niv. 2` and `Cpt. Arvik`.
fn ends_sentence(text: &str) -> bool {
    text.chars().rev().take(6).take_while(|c| c.is_alphabetic()).count() > 5
}
