impl crate::odds::Dice for super::Spadassin {}
