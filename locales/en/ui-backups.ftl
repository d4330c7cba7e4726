backups-take = Back up now
backups-taken = The backup is taken and verified.
backups-failing = Automatic backups are failing.
backups-here = On this computer
backups-how = Muster takes a backup every hour while you work, when you close it, and before each import, restore or update. It keeps the latest, then one a day, then one a month. Those that you take yourself stay until you delete them.
backups-none = No backup yet
backups-when = Taken
backups-contents = Holds
backups-size = Size
backups-unreadable = Cannot be read
backups-holding = { $warbands ->
    [0] No warband
    [one] { $warbands } warband
   *[other] { $warbands } warbands
  }{ $campaigns ->
    [0] { "" }
    [one] , { $campaigns } campaign
   *[other] , { $campaigns } campaigns
  }
backups-reason-automatic = Automatic
backups-reason-manual = At your request
backups-reason-import = Before an import
backups-reason-restore = Before a restore
backups-reason-migration = Before an update
backups-restore = Restore
backups-restore-of = Restore the backup of { $moment }
backups-delete-of = Delete the backup of { $moment }
backups-delete-text = This backup goes for good. Your library and the other backups are not touched.
backups-library = The whole library
backups-export-why = One file holds every warband, campaign, card and photo. Keep a copy on a USB stick in case this computer fails, or use it to move to another.
backups-export = Export the library…
backups-import = Import a library…
backups-import-of = Import “{ $name }”
backups-folder = Data folder: { $folder }

## Before the library is replaced

backups-now = Now
backups-after = Afterwards
backups-replace = Replace the library
backups-replace-safe = This replaces the whole library. What it holds now is backed up first, so you can come back to it.
backups-replace-aside = The file that cannot be read is not erased. It stays in the data folder, under another name.
backups-working = One moment…
backups-replaced = The library is ready. { $holding }.
backups-set-aside = The old file is kept as { $path }.

## When the database cannot be opened

trouble-store-damaged = Your library is damaged
trouble-store-damaged-why = Muster cannot read the file that holds your warbands and campaigns, and has left it as it is. A backup or an exported library puts you back on your feet.
trouble-store-newer = Your library is from a newer Muster
trouble-store-newer-why = Install the latest version of Muster, and you will find everything as you left it. This version has not touched the file.
trouble-store-full = The disk is full
trouble-store-full-why = What you saved is safe, but Muster has no room to work. Free some space, for example by emptying the bin, then try again.
trouble-store-read-only = Muster cannot write in its folder
trouble-store-read-only-why = Nothing is lost. Give yourself the right to write in the folder named below, or unlock the drive that holds it, then try again.
trouble-other = Your library could not be opened
trouble-restore = Go back to a backup
trouble-retry = Try again
trouble-still = The trouble is still there.
trouble-afresh = Start an empty library
trouble-afresh-go = Start afresh
