impl crate::ledger::Season for super::Briskars {}
