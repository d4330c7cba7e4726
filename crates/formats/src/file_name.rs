/// The endings that the systems open with Muster. Files are still read by their content alone.
pub const LIST_ENDING: &str = "muster-list";
pub const PACK_ENDING: &str = "muster-pack";
pub const CAMPAIGN_ENDING: &str = "muster-campaign";

/// A file name for a player's `name` that Windows, macOS and Linux all accept.
pub fn safe_file_name(name: &str, extension: &str) -> String {
    let options = sanitize_filename::Options { windows: true, truncate: false, replacement: " " };
    // These would let a name show its extension backwards.
    let turns = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name: String = name.chars().filter(|c| !turns(c)).take(60).collect();
    let name = name.trim_start_matches(|c: char| c.is_whitespace() || c == '.' || c == '-');
    let mut stem = name.to_owned();
    // Taking out one fault can uncover another: `CON?` becomes `CON`.
    loop {
        let safe = sanitize_filename::sanitize_with_options(&stem, options.clone());
        let safe = safe.split_whitespace().collect::<Vec<_>>().join(" ");
        let safe = safe.trim_start_matches(['.', '-', ' ']);
        if safe == stem {
            break;
        }
        stem = safe.to_owned();
    }
    format!("{}.{extension}", if stem.is_empty() { "Muster" } else { &stem })
}
