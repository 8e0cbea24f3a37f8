# Importing and exporting, and what can be wrong with a file or a link.

import = Import a game
import-about = Paste a link, with or without the message around it, or a game record. Or choose a file, or drop one here.
import-choose = Choose a file
import-paste = Link or record
import-open = Open
export = Export game
export-about = The record holds the whole deal. Anyone who reads it can see every hand, and every card still to be drawn.
export-save = Save as a file

## A file of games

importing = Importing games
importing-progress = { $done } of { $games }
imported = Games imported
imported-not-all = Not every game was imported
imported-none = The file held no game.
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
imported-added = { games-count } added.
imported-updated = { games-count } brought up to date.
imported-known = { games-count } already here.
imported-unreadable = { games-count } kept, though unreadable. { $cause }
imported-progress = Its progress has been added to yours.
imported-no-progress = Its progress could not be read, so only its games count.
imported-cut-short = { games-count } not imported, because the file is cut short. Export it again.
imported-left-out = { games-count } not imported, because this browser’s storage is full. Keep the file.
file-cut-short = That file is cut short: the end of its game is missing. Export it again.
file-unreadable = That file could not be read.
file-later = That file is from a later release. Update the app to open it.
file-too-large = That file is over the limit of { $games } games or { $size } MiB.

## Names and seeds

bad-name-empty = A player needs a name.
bad-name-long = A name has at most { $limit } characters.
bad-name-control = A name cannot hold a line break or a control character.
bad-seed = A seed is 1 to 32 characters, from 0 to 9 and a to f.

## Records

record-at-line = Line { $line }: { $cause }
record-too-large = That is too large for a game record. The limit is { $size } KiB.
record-not-text = This is not text in UTF-8 or UTF-16, so names would be garbled. Save the file as UTF-8.
record-not-one = That holds neither a link to a game nor a record, which begins “brass { $version }”.
record-later = This record is in format { $version }, from a later release. Update the app to open it.
record-player-count = A game has two to four “player:” lines, not { $count }.
record-repeated = “{ $key }” is given twice.
record-no-deal = The header has neither “{ $key }:” nor a “seed:” to deal it from.
record-merchants = The merchants must be these, one on each space in use: { $tiles }.
record-deck = This deck has { $found } of { $card }, where it should have { $expected }.
record-header-late = A header line must come before the first move.
record-unexpected = Expected { record-wanted }, but found “{ $found }”.
record-missing = Expected { record-wanted }, but it is missing.
record-wanted =
    { $wanted ->
        [header-line] a header line, such as “player: Ada”
        [move] a move (build, link, develop, sell, loan, scout, pass or liquidate)
        [industry] an industry
        [space] a space, such as dudley.1
        [route] a route, such as birmingham/dudley
        [stall] a merchant space, such as oxford.1
        [source] a space, “market” or “merchant”
        [card] a card
        [card-option] “card=” and one card
        [three-cards] “cards=” and three cards
        [option] an option that this move takes
        [variant] “standard” or “introductory”
        [merchant-town] a merchant town and its tiles, such as oxford=any,blank
        [merchant-tile] a merchant tile (any, cotton, goods, pottery or blank)
        [text] text without control characters
       *[other] something else
    }
record-illegal = This move is not allowed. { $reason }
record-ambiguous =
    This could be more than one move. Write out which:
    { $moves }
record-vague = Too much is left out to work this move out. Write out its “to=” and “beer=”.
record-unreadable = This cannot be read.

## Links

link-cut-short = This link is cut short. Ask for it again, or paste the whole message.
link-altered = This link was altered on its way, or a part of it is missing. Ask for it again.
link-lower-cased = This link was put in lower case on its way, and it needs its capitals. Ask for it again.
link-too-large = This link is over the limit of { $limit } characters. Use a file instead.
link-later = This link is in format { $version }, from a later release. Update the app to open it.
link-illegal = Move { $move } of this link: { $cause }
link-unreadable = This link cannot be read.
