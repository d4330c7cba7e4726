impl crate::play::Play for super::KharnAges {}
