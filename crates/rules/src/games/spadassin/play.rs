impl crate::play::Play for super::Spadassin {}
