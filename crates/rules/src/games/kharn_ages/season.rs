impl crate::ledger::Season for super::KharnAges {}
