impl crate::odds::Dice for super::KharnAges {}
