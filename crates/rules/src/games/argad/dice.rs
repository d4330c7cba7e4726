impl crate::odds::Dice for super::Argad {}
