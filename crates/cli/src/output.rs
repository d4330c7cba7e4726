//! Standard output, standard error and the exit status. Unlike `println!`, nothing here panics
//! when the reader has gone.

use muster_app::{App, Fault, Result, Verdict, phrase};
use std::{
    borrow::Cow,
    io::{self, IsTerminal, Write},
    path::Path,
    process::ExitCode,
};

/// In rising order: over several files, the highest stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine,
    Unsure,
    Illegal,
    BadInput,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Legal => Self::Fine,
            Verdict::Unsure => Self::Unsure,
            Verdict::Illegal => Self::Illegal,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Fine => 0,
            Status::Illegal => 1,
            Status::BadInput => 2,
            Status::Unsure => 3,
        })
    }
}

/// Writes the command's result to standard output, ending with one new line.
pub fn emit(text: &str) -> Result<()> {
    written(writeln!(io::stdout().lock(), "{}", harmless(text.trim_end_matches('\n'))))
}

/// Writes a file, or for `-` or no path the same to standard output.
pub fn save(app: &App, path: Option<&Path>, bytes: &[u8]) -> Result<()> {
    let own = ending_of(bytes);
    if let Some(path) = path.filter(|&path| path != "-") {
        check_ending(path, own)?;
        return app.write_file(path, bytes);
    }
    // Escapes mean the same in JSON. A spreadsheet gets them only on its way to a terminal.
    let escaped = own == "json" || (own == "csv" && io::stdout().is_terminal());
    let text = str::from_utf8(bytes).ok().filter(|_| escaped).map(harmless);
    let bytes = text.as_deref().map_or(bytes, str::as_bytes);
    written(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()))
}

/// Of the sorts of file that commands save.
fn ending_of(bytes: &[u8]) -> &'static str {
    match bytes {
        [b'{', ..] => "json",
        _ if bytes.starts_with(b"%PDF") => "pdf",
        _ if bytes.starts_with(b"\x89PNG") => "png",
        _ if bytes.starts_with(b"PK\x03\x04") => "zip",
        _ if bytes.starts_with(b"SQLite") => "muster",
        _ => "csv",
    }
}

/// Refuses a name under which another program would open the file, and fail.
pub fn check_ending(path: &Path, own: &'static str) -> Result<()> {
    const TEXTS: [&str; 4] = ["txt", "md", "json", "csv"];
    const OTHERS: [&str; 24] = [
        "pdf", "png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "heic", "svg", "ps",
        "eps", "html", "htm", "doc", "docx", "odt", "rtf", "xls", "xlsx", "ods", "pptx", "zip",
    ];
    let asked = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let holds_data = TEXTS.contains(&&*asked) || asked.starts_with("muster");
    let misleads =
        OTHERS.contains(&&*asked) || (matches!(own, "pdf" | "png" | "zip") && holds_data);
    if misleads && asked != own {
        let cause = phrase!("file-wrong-ending", own = own, asked = asked);
        return Err(Fault::from(cause).at(path.display().to_string()));
    }
    Ok(())
}

/// Spells out, as JSON does, what a terminal would obey: control codes and changes of direction.
fn harmless(text: &str) -> Cow<'_, str> {
    let is_obeyed = |&(at, letter): &(usize, char)| match letter {
        '\n' | '\t' => false,
        '\r' => !text[at..].starts_with("\r\n"),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
        _ => letter.is_control(),
    };
    let (mut plain, mut done) = (String::new(), 0);
    for (at, letter) in text.char_indices().filter(is_obeyed) {
        plain += &format!("{}\\u{:04x}", &text[done..at], u32::from(letter));
        done = at + letter.len_utf8();
    }
    if done == 0 { text.into() } else { (plain + &text[done..]).into() }
}

fn written(outcome: io::Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(phrase!("file-unwritable", detail = error.to_string()).into())
        }
        _ => Ok(()),
    }
}

/// Writes a message for people to standard error.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr().lock(), "{}", harmless(message));
}
