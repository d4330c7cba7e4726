impl crate::ledger::Season for super::Argad {}
