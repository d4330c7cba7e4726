//! A story as messages for a chat.

use muster_rules::{Grid, Passage, Story};

/// Chats refuse a longer message. They count in UTF-16.
pub const LONGEST_PART: usize = 1999;
/// No character takes more than two units, escaped or not.
const LONGEST_LINE: usize = 950;

/// Cut between lines, and where it can be between paragraphs.
pub fn parts(story: &Story) -> Vec<String> {
    let mut paragraphs =
        vec![[marked("**", &story.title, "**"), marked("", &story.subtitle, "")].concat()];
    let mut after_heading = false;
    for passage in &story.passages {
        let (opens, lines) = match passage {
            Passage::Heading(text) => (true, marked("__**", text, "**__")),
            Passage::Lead(text) => (!after_heading, marked("**", text, "**")),
            Passage::Line(text) => (false, marked("- ", text, "")),
            Passage::Account(text) => {
                (false, text.lines().flat_map(|line| marked("> ", line, "")).collect())
            }
            Passage::Table(grid) | Passage::Slip(grid, _) => (!after_heading, rows(grid)),
            _ => continue,
        };
        after_heading = matches!(passage, Passage::Heading(_));
        match paragraphs.last_mut().filter(|_| !opens) {
            Some(last) => last.extend(lines),
            None => paragraphs.push(lines),
        }
    }
    let mut parts = Vec::<String>::new();
    for paragraph in paragraphs {
        let whole = paragraph.join("\n");
        let pieces = if length(&whole) <= LONGEST_PART { vec![whole] } else { paragraph };
        for (at, piece) in pieces.into_iter().filter(|piece| !piece.is_empty()).enumerate() {
            let gap = if at == 0 { "\n\n" } else { "\n" };
            match parts
                .last_mut()
                .filter(|last| length(last) + gap.len() + length(&piece) <= LONGEST_PART)
            {
                Some(last) => last.extend([gap, &piece]),
                None => parts.push(piece),
            }
        }
    }
    parts
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Few chats draw tables, so each row is a line whose figures carry their column's name.
fn rows(grid: &Grid) -> Vec<String> {
    let row = |row: &Vec<Option<String>>| {
        let cells = row.iter().zip(&grid.columns).filter_map(|(cell, column)| {
            let cell = cell.as_deref().filter(|cell| !cell.is_empty())?;
            Some(if cell.parse::<i64>().is_ok() {
                format!("{column} {cell}")
            } else {
                cell.to_owned()
            })
        });
        marked("", &cells.collect::<Vec<_>>().join(" · "), "")
    };
    marked("**", &grid.title, "**").into_iter().chain(grid.rows.iter().flat_map(row)).collect()
}

/// A text between marks, on as many lines as its length takes.
fn marked(open: &str, text: &str, close: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_control() || matches!(c, ' ' | '\u{2028}' | '\u{2029}'));
    let mut lines = Vec::<Vec<char>>::new();
    for word in words.map(|word| word.chars().filter(|&c| !turns_text(c)).collect::<Vec<_>>()) {
        for piece in word.chunks(LONGEST_LINE) {
            match lines.last_mut().filter(|last| last.len() + piece.len() < LONGEST_LINE) {
                Some(last) => last.extend([' '].iter().chain(piece)),
                None => lines.push(piece.to_vec()),
            }
        }
    }
    lines.iter().map(|line| format!("{open}{}{close}", inert(line))).collect()
}

fn turns_text(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Neither a mark, a link nor a mention.
fn inert(line: &[char]) -> String {
    let mut text = String::new();
    for (at, &letter) in line.iter().enumerate() {
        if "\\*_~`|[]<>".contains(letter) || at == 0 && "#-+".contains(letter) {
            text.push('\\');
        }
        text.push(letter);
        // A chat finds mentions, channels and addresses even after a backslash.
        if "@#".contains(letter)
            || letter == ':'
                && line.get(at + 1).is_some_and(|next| next.is_alphanumeric() || *next == '/')
        {
            text.push('\u{200b}');
        }
    }
    text
}
