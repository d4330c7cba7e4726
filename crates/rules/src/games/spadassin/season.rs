impl crate::ledger::Season for super::Spadassin {}
