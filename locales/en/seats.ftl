# Bots that stand in, ending a game early, and private notes.

seats = Hand over or end
seats-stand-in = Stand-in
seat-here = On this device
seat-stood-in = Played by { a-bot }
seat-hand-over = Hand to a bot
seat-gone-quiet = Ask for a bot
seat-take-back = Take the seat back
end-game = End the game

ask-stand-in = Let { a-bot } play for { $names }?
about-stand-in = The seat can be taken back at any time. The log says so, and the game will not count in the results.
stand-in-yes = Let the bot play
ask-end = End the game here?
about-end = The standings are kept as they are, and nobody wins. The log says so, and any player can take it up again.
vote-in-favour = In favour: { $names }.
vote-still-here = I am still playing
vote-away-too = { $name } is away too
proposal-declined = Nothing has changed
    .body = What was asked has been declined or called off, so play goes on.

ended = Ended by agreement
ended-resume = Play on
standings = VP: { $figures }.
standings-projected = Projected VP: { $figures }.

log-stand-in = { $name } is played by { a-bot } from here
log-returned = { $name } took their seat back
log-moved = { $name } moved to another device
log-ended = The game was ended by agreement
log-resumed = The game was taken up again

notes = Notes
notes-of = { $name }’s notes
notes-about = They are kept with this game on this device, and are in no link or room.
