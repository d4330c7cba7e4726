## The paste box

import-open = Import a list
import-title = Import a list
import-label = Paste or type a list, or a share code
import-example =
    Fangs, 300 Ko
    2 larbins
    1 goulue level 2 + dagger
import-file = Open a file…
import-file-hint = or drop it on the window
import-drop = Drop a list to import it
import-unreadable = “{ $name }” could not be opened: it is a folder, is missing, or is too large.
import-result = What Muster reads
import-takes = What you can bring
import-takes-code = A share code, Muster’s or the Khârn-Âges fan builder’s (KA1), even in the middle of a message.
import-takes-text = A list copied from a chat or a forum.
import-takes-typed = A list typed your own way, one fighter a line.
import-takes-file = A file that a friend saved from Muster.
import-promise = You see the list before it is added. Where Muster is in doubt, it asks.
import-questions = To be settled
import-line = Line { $line }: { $text }
import-fighters = Fighters
import-leader = Leader
import-own-cards = This list brings its own values for: { $cards }. They stay with it, and your catalogue does not change.
import-waiting = { $count ->
    [one] One more file is waiting.
   *[other] { $count } more files are waiting.
}
import-is-campaign = This is a whole campaign. If you already have it, only what is new is added.
import-campaign = Import this campaign
import-skip = Skip this one
import-add = Add to my warbands
import-add-all = Add these { $count } lists
import-clear = Clear the text
import-code-refused = Code { $number }: { $message }

## The Share dialog

share-open = Share
share-title = Share “{ $name }”
share-forms = Ways to share
share-text = Text
share-text-hint = For a chat or a forum. Anyone can read it, and Muster reads it back whole.
share-short = Short
share-short-hint = A line a fighter, and one for all who are alike, with their price together. Muster reads it back too.
share-code = Code
share-code-hint = The whole list in one word, with your own cards. Your friend pastes it into “Import a list”.
share-ka1 = KA1 code
share-ka1-hint = For a friend who uses the Khârn-Âges fan builder on the web.
share-left-out = This code leaves out { $what }.
share-and = {"; "}
share-to-copy = What will be copied
share-copy = Copy
share-copied = Copied. Paste it where you like.
share-copy-yourself = It is selected: press Ctrl+C to copy it.
share-files = Files
share-save-named = Save: { $file }
share-file-roster = Roster file
share-file-roster-hint = The list, its prices and your own cards. It is what an organiser asks for.
share-file-phone = Phone page
share-file-phone-hint = One page to open at the table, with no connection and no app.
share-file-text = Text file
share-file-text-hint = The same text as for a chat, to attach or to keep.
share-file-format = Format file
share-file-format-hint = For organisers: this list’s budget, options and house rules, to check every entry against.
import-is-pack = This is a pack of cards. The Catalogue shows what it would change before it is taken in.
import-pack = Open it in the Catalogue
import-title-campaign = Import a campaign
import-title-pack = Import a pack
