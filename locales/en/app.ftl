store-failed = The database could not be read or written ({ $detail }). Nothing was changed.
store-none = There is no database yet.
stale-view = This was changed elsewhere in the meantime. Here it is as it stands now.
bad-call = This cannot be done ({ $detail }).
library-no-warband = That warband is not in the library.
library-copy = { $name } (copy)

file-not-found = There is no such file.
file-is-folder = This is a folder, not a file.
file-unreadable = The file cannot be read ({ $detail }).
file-no-folder = The folder does not exist.
file-disk-full = The disk is full. Free some space, or save elsewhere.
file-unwritable = The file cannot be written ({ $detail }).

budget-label = Budget
argad-budget-label = Head count

draft-too-large = What you typed is over { $most } MB, and will not be kept once Muster is closed.
