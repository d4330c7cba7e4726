//! What the vocabulary's tables are declared with, and how their references are walked.

use crate::{Id, Kind};

/// Declares plain tables. A key in brackets is required; the others may be left out, and are not
/// written when empty. An unknown key is refused: passing over it would widen the rule.
macro_rules! words {
    ($($(#[$about:meta])* $name:ident {
        $([$(#[$needed_doc:meta])* $needed:ident: $needed_type:ty],)*
        $($(#[$doc:meta])* $key:ident: $type:ty,)*
    })*) => {$(
        $(#[$about])*
        #[derive(
            Clone, Debug, Default, PartialEq,
            serde::Serialize, serde::Deserialize, schemars::JsonSchema, ts_rs::TS,
        )]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$needed_doc])* pub $needed: $needed_type,)*
            $(
                $(#[$doc])*
                #[serde(default, skip_serializing_if = "crate::is_default")]
                pub $key: $type,
            )*
        }
    )*};
}
pub(super) use words;

pub(super) type Visit<'a> = &'a mut dyn FnMut(Kind, &mut Id);

pub(super) fn visit<'a>(each: Visit, kind: Kind, ids: impl IntoIterator<Item = &'a mut Id>) {
    ids.into_iter().for_each(|id| each(kind, id));
}
