store-failed = The database could not be read or written ({ $detail }). Nothing was changed.
store-none = There is no database yet.
stale-view = This was changed elsewhere in the meantime. Here it is as it stands now.
bad-call = { $why ->
    [fraction] { $value } is not a whole number.
    [negative] { $value } cannot go here: the number must be 0 or more.
    [range] The number { $value } is too large or too small here.
    [empty] A field is empty. Fill it in, then try again.
   *[other] Muster did not understand this request. Nothing was changed.
}
library-no-warband = That warband is not in the library.
library-copy = { $name } (copy)

file-not-found = There is no such file.
file-is-folder = This is a folder, not a file.
file-unreadable = The file cannot be read ({ $detail }).
file-forbidden = You do not have the right to use this file or its folder.
file-wrong-ending = Muster writes a .{ $own } file here, not a .{ $asked } one. End its name with .{ $own }.
file-no-folder = The folder does not exist.
file-disk-full = The disk is full. Free some space, or save elsewhere.
file-unwritable = The file cannot be written ({ $detail }).

budget-label = Budget
argad-budget-label = Head count

draft-too-large = What you typed is over { $most } MB, and will not be kept once Muster is closed.
forbidden = That is not yours to do. Ask an organiser.

read-too-many-in-one = One pair of brackets holds more than { $most } values, the most that Muster reads.
read-too-many-cards = Its lists and cards hold more than { $most } values, the most that Muster reads for such a file.
warband-new = New warband
warband-heading = The warband
file-in-use = This file is open in another program. Close it there and save again, or choose another name.
