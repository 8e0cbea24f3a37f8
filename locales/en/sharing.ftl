# Links, playing by them, and taking back.

## The dialog

share = Share
share-kind = Kind of link
share-game = Game link
share-watch = Watch link
share-about-game = It resumes this game on any device. It holds the whole deal, so it guards against accidents and not against cheats.
share-about-watch = It shows the board and the log as they are now, and holds no hand or deck. It is safe to post during a game.
share-open-turn = The moves of this turn are left out until it is ended.
share-opens-at = It opens the replay at move { $move }.
share-link = Link
share-qr = QR code
share-send = Send…
copy = Copy
copied = Copied. Paste it into a message.
not-copied = The browser did not allow copying. Select the link and copy it, or save a file.
not-shared = The browser did not send it. Copy the link instead.

## The words sent with a link

invite-turn = { $name }, it is your turn in { game-title } ({ era-and-round }).
invite-shortfall = { $name }, you have a shortfall to settle in { game-title } ({ era-and-round }).
invite-bot = Our game of { game-title } ({ era-and-round }). { $name }, a bot, moves when you open it.
invite-result = { $names }: our game of { game-title } is over. Here is the result.
invite-watch = Watch { $names } play { game-title } ({ era-and-round }).
invite-move = Have a look at move { $move } of this game of Brass.
invite-ended = { $names }: our game of { game-title } has been ended by agreement.
invite-poll = { $voter }, a question about our game of { game-title }: { $question } Open the link to accept or decline.
invite-played = • { $line }
invite-answer = Here is my answer about our game of { game-title }. It is { $name }’s turn ({ era-and-round }).
invite-vote = { $voter }, may we go back to { which-turn }? Open the link to accept or decline.

## Seats

seats-carry-on = Carry on by link
seats-change = Change who plays here
seats-ask = Who plays on this device?
    .body = It will show only their cards. Choose one seat, or several.
seats-warning =
    { $count ->
        [one] You would see { $names }’s hand, and the log will tell everyone.
       *[other] You would see the hands of { $names }, and the log will tell everyone.
    }
seats-choose = Choose a seat
seats-play-as = Play as { $names }

## Waiting

your-turn = { $name }, it is your turn
    .body = Your hand stays hidden until you ask for it.
waiting-for = It is { $name }’s turn
waiting-unsent = Send the link, or open the one that comes back.
waiting-sent = Sent. Open the link that comes back.
watching = Watching: it is { $name }’s turn
    .body = This is the game as it stood when the link was made.
send-to = Send link to { $name }
send-answer = Send your answer
send-again = Send again
send-result = Send the result
share-picture = Share a picture of the result
paste-link = Paste a link

## Taking back

which-turn = { $name }’s turn in round { $round } of the { era }
take-back-turn = Take back a turn
take-back-last = Take back your last turn?
    .body = The bots’ moves since then are undone too. The cards will come in the same order.
take-back-last-yes = Take it back
take-back = Go back to { which-turn }?
    .body =
        { $count ->
            [one] That undoes { $count } move.
           *[other] That undoes { $count } moves.
        } Cards drawn since then have been seen, and will come in the same order.
        The game as it stands is kept as a copy on the home screen.
take-back-ask = Ask the others
vote = Go back to { which-turn }?
    .body = In favour: { $names }. Cards drawn since then have been seen.
vote-accept = Accept
vote-decline = Decline
vote-withdraw = Call it off

## A game that arrives

arrived-taken-back = The game has gone back
    .body = It has returned to an earlier turn. What was undone is kept as a copy on the home screen.
arrived-declined = The game is not going back
    .body = The request was declined or called off, so play goes on.
arrived-superseded = That is an older copy
    .body = The game has been taken back since. You are looking at the newer game, and the older is kept as a copy on the home screen.
arrived-behind = That is an older copy
    .body =
        { $count ->
            [one] This device already has { $count } move more.
           *[other] This device already has { $count } moves more.
        } Nothing was changed: you are looking at the newer game.
arrived-forked = This game has forked
    .body =
        It parts from the one on this device at move { $move }, in round { $round } of the { era }. Here, { $told }
        { arrived-both-kept }
arrived-forked-back = This game has forked
    .body =
        It was taken back to round { $round } of the { era }, while the one on this device went on.
        { arrived-both-kept }
arrived-both-kept = Both are kept, and the home screen lists them. You are looking at the one that has just arrived.
