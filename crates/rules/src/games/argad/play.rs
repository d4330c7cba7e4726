impl crate::play::Play for super::Argad {}
