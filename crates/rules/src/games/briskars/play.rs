impl crate::play::Play for super::Briskars {}
