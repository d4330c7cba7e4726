use muster_formats::{json::schema, list::FormatFile, pack::PackFile};
use muster_rules::{
    Roster,
    chasse_partie::Round,
    ledger::{Campaign, Report},
};
use std::{env, fs, path::Path};

#[test]
fn the_published_schemas_are_those_of_the_readers() {
    let schemas = [
        ("roster", schema::<Roster>()),
        ("format", schema::<FormatFile>()),
        ("pack", schema::<PackFile>()),
        ("report", schema::<Report>()),
        ("campaign", schema::<Campaign>()),
        ("round", schema::<Round>()),
    ];
    for (name, schema) in schemas {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../schema/{name}.json"));
        if env::var_os("MUSTER_WRITE_SCHEMAS").is_some() {
            fs::write(&path, format!("{:#}\n", schema.as_value())).unwrap();
        }
        let published = serde_json::from_slice::<serde_json::Value>(&fs::read(path).unwrap());
        assert!(
            published.unwrap() == *schema.as_value(),
            "schema/{name}.json is stale: MUSTER_WRITE_SCHEMAS=1 cargo test --workspace --test lists schemas"
        );
    }
}
