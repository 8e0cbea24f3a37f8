# The replay, the analysis board and hints.

## The replay

replay = Replay
replay-slider = Moves made
replay-position = Move { $move } of { $moves }
replay-start = The start of the game
    .body = Step or drag to go through it. The arrow keys work too.
stride =
    { $stride ->
        [move] Move
        [turn] Turn
       *[round] Round
    }
stride-back =
    { $stride ->
        [move] Previous move
        [turn] Previous turn
       *[round] Previous round
    }
stride-on =
    { $stride ->
        [move] Next move
        [turn] Next turn
       *[round] Next round
    }
replay-try = Try moves
replay-try-in-full = Try moves from here on an analysis board
replay-play-on = Play on
replay-play-on-in-full = Play on from here as a new game
replay-link = Link
replay-link-in-full = Link to this move
go-back = Go back
go-back-in-full = Go back to this turn

## Branching off

analyse = Analyse
scratch-title = Analysis board
analysis-title = Analysis: { $name } to move
analysis-lead = { $name } to move · forecast { $lead } VP
analysis-thinking = The master is thinking…
analysis-replying = The master is replying…
analysis-best = Best: { $moves }.
analysis-help-offered = The master’s help counts as a hint.
analysis-best-turns = Show the best turns
analysis-reply = Let the master reply
variations = Variations
variations-start = Where the analysis began
variation-instead = Or: { $moves }
scratch = You move for everyone, and nothing is saved.
scratch-made-up = You move for everyone, and the hidden cards are made up.
branched = This is a new game
    .body = The first game is unchanged, on the home screen. The cards will come in the same order.
branched-made-up = This is a new game
    .body = The first game is unchanged, on the home screen. So that this one gives nothing away, every card that you could not see has been dealt afresh.
cannot-branch = Play cannot go on from here
    .body = No deal could be made up that fits the moves so far.

## Hints

hint = Hint
hint-rank =
    { $rank ->
        [1] Best
        [2] Second
       *[3] Third
    }
hint-gap =
    { $vp ->
        [0] about as good
       *[other] ends about { $vp } VP lower
    }
hint-thinking = Looking for good moves…
    .body = The master bot sees only what you can see.
hint-follow = Draft it
hint-failed = There is no hint
hint-second-action = Second action: { $move }.
advice-unstarted = The bots could not be loaded. Check your connection, or reload.
advice-stopped = The master bot stopped while thinking. Nothing is lost.

## What a move does. They are told of any player, so none of them says “you”.

why-worth =
    { $scorings ->
        [2] { $vp } VP twice
       *[other] { $vp } VP
    }
why-flips-at-once = It sells all its cubes to the market, so it flips at once for { why-worth }.
why-brewery = It brews beer, and scores { why-worth } once that is used.
why-supplies = It supplies { ware }, and scores { why-worth } once that is used.
why-ware = It scores { why-worth } once it is sold.
why-link-points =
    { $points ->
        [none] will score once tiles flip beside it
        [later] scores { $later } VP once the tiles beside it flip
        [more] scores { $now } VP, or { $later } once the tiles beside it flip
       *[now] scores { $now } VP so far
    }
why-link = It { why-link-points }.
why-link-grows = It takes the network to { $towns }, and { why-link-points }.
why-develop = It brings the better tiles on the mat nearer.
why-develop-uncovers = It uncovers { $tiles } on the mat.
why-sale = { $tile } from { $town } to { $buyer } ({ why-worth })
why-sell = It sells { $sales }.
why-sell-raises = It sells { $sales }, and income rises from { $from } to { $to }.
why-loan = It leaves { $money } to spend, and income falls from { $from } to { $to }.
why-rivals-beer = The turn uses { $name }’s beer in { $town }.
why-borrows-first = The loan comes before the rise in income, since levels are closer together lower down the track.
why-moves-first = Spending only { $money } means moving first in the next round.
why-scout = The wild cards can build where this hand cannot.
why-pass = It spends nothing.
why-forfeit = It raises { $money }.
why-takes = It takes { $price }
