card-photo-wrong-kind = Only a profile, an item or a spell can have a photo.
library-label-too-long = A tag or a player’s name holds { $most } characters at most.
library-too-many-tags = “{ $name }” would have more than { $most } tags. Take some off first.
library-none-selected = Select a warband first.
library-too-many-selected = This takes { $most } warbands at most at a time. Select fewer.
library-several = { $count ->
    [one] { $count } warband
   *[other] { $count } warbands
}
