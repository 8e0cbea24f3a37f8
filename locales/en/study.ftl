# The replay, the scratch board, hints and the review.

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
replay-try-in-full = Try moves from here on a scratch board
replay-play-on = Play on
replay-play-on-in-full = Play on from here as a new game
replay-link = Link
replay-link-in-full = Link to this move
go-back = Go back
go-back-in-full = Go back to this turn

## Branching off

scratch-title = Scratch board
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
    .body = The expert bot sees only what you can see.
hint-failed = There is no hint
hint-second-action = Second action: { $move }.
advice-unstarted = The bots could not be loaded. Check your connection, or reload.
advice-stopped = The expert bot stopped while thinking. Nothing is lost.

## What a move does for its player. Each is given $subject, which says which move it is.

why-subject =
    { $subject ->
        [first] The first move
        [second] The second
        [only] It
       *[this] This
    }
why-worth =
    { $scorings ->
        [2] { $vp } VP twice
       *[other] { $vp } VP
    }
why-flips-at-once = { why-subject } sells all its cubes to the market, so it flips at once for { why-worth }.
why-brewery = { why-subject } gives you beer, and { why-worth } once that is used.
why-supplies = { why-subject } supplies { ware }, and scores { why-worth } once that is used.
why-ware = { why-subject } scores { why-worth } once it is sold.
why-link-points =
    { $points ->
        [none] will score once tiles flip beside it
        [later] scores { $later } VP once the tiles beside it flip
        [more] scores { $now } VP, or { $later } once the tiles beside it flip
       *[now] scores { $now } VP so far
    }
why-link = { why-subject } { why-link-points }.
why-link-grows = { why-subject } takes your network to { $towns }, and { why-link-points }.
why-develop = { why-subject } brings the better tiles on your mat nearer.
why-develop-uncovers = { why-subject } lets you build { $tiles } next.
why-sell = { why-subject } flips { $tiles } for { $vp } VP.
why-sell-raises = { why-subject } flips { $tiles } for { $vp } VP, and raises your income from { $from } to { $to }.
why-loan = { why-subject } gives you { $money } to spend, and lowers your income from { $from } to { $to }.
why-scout = { why-subject } lets you build where your hand cannot.
why-pass = { why-subject } keeps your money, since nothing else looks worth its price.
why-forfeit = { why-subject } raises { $money }.

## The review

review = Review
review-start = Review this game
review-about = The expert bot goes through every turn, seeing only what that player could see. It takes up to a minute.
review-needs-hands = A review needs the hands, which a watch link does not hold. Ask for the game link.
review-progress = Reviewing: { $percent }%
review-outlook = Expected final VP, turn by turn
review-costliest = Costliest turns
review-no-mistake = No clear mistake.
review-estimates = These figures are estimates, and a ring on the chart marks each costly turn. Differences too small to be sure of are left out.
review-cost = Lost about { $vp } VP
review-played = As played
review-better = Better
review-played-cost = { $name } played this, which cost about { $vp } VP by the bot’s estimate.
review-better-worth = For { $name } this was worth about { $vp } VP more, by the bot’s estimate.
