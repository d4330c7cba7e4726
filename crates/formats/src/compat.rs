//! Names that a release had, for programs written against it. Nothing else uses them.

/// What `muster_formats::list` had.
pub mod list {
    #[deprecated(note = "renamed to `ReadList`")]
    pub type List = crate::list::ReadList;
}

/// What `muster_formats::pack` had.
pub mod pack {
    use muster_rules::{CardEntry, Catalog, Fault};

    #[deprecated(note = "renamed to `resolve_entries`")]
    pub fn settle(under: &Catalog, entries: &[CardEntry]) -> Result<Vec<CardEntry>, Fault> {
        crate::pack::resolve_entries(under, entries)
    }
}
