impl crate::odds::Dice for super::Briskars {}
