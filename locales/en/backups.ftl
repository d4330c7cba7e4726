## Faults of the database

store-damaged = The database is damaged, or is not Muster’s. It has been left as it is. Restore a backup to carry on.
store-newer = The database was written by a newer version of Muster. It has been left as it is. Install the latest version to open it.
store-full = The disk is full, so nothing was changed. What was saved before is safe. Free some space, then try again.
store-read-only = Muster cannot write in its data folder, so nothing was changed. Check that it is a folder and that you may write there, then try again.
store-busy = Another program is holding the database, so nothing was changed. Close it, then try again.

## Backups and exported libraries

backup-noun = backup
backup-none = There is no backup that can be restored.
backup-not-a-library = This is not a library exported by Muster. Nothing was changed.
backup-damaged = This file is damaged or incomplete. Nothing was changed. Try another copy.
backup-newer = This file is from a newer version of Muster. Nothing was changed. Install the latest version to read it.
backup-library-sound = The database is sound, so it stays as it is.

## The command line

backup-holding = { $warbands ->
    [one] { $warbands } warband
   *[other] { $warbands } warbands
  }, { $campaigns ->
    [one] { $campaigns } campaign
   *[other] { $campaigns } campaigns
  }
backup-unreadable = cannot be read by this version
backup-replaced = The library now holds: { $holding }.
backup-set-aside = The old database is kept as { $path }.
backup-is-database = This is the database itself. Export to another file.
backup-needs-replace = This library is not empty, and an import replaces all of it. Add --replace to go on: it is backed up first.
backup-way-restore = `muster backup restore latest` goes back to the last backup, and `muster library start-afresh` starts an empty library. Both keep this file, under another name.
backup-way-elsewhere = To work elsewhere: `muster library export -o FILE`, then `muster --data DIR library import FILE`.
backup-failed = The command is done, but the automatic backup failed. { $why }
