# Bots that stand in, ending a game early, and private notes.

seats = Hand over or end
seats-stand-in = Stand-in
seats-about = A bot can play your seat for a while, or another’s if the rest agree.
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
vote-in-favour =
    { $count ->
        [0] In favour: { $names }.
       *[other] In favour: { $names }. Still to answer: { $awaited }.
    }
vote-still-here = I am still playing
vote-away-too = Add { $name }
proposal-declined = Nothing has changed
    .body = “{ $question }” has been declined or called off, so play goes on.
stood-in = A bot is playing your seat
    .body = The other players agreed to it, and any turn that you had begun is dropped. You can take the seat back at any time.

ended = Ended by agreement
ended-resume = Resume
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
