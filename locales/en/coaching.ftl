# The review of a game, and trying its mistakes again.

review = Review
review-needs-hands = A review needs the hands, which a watch link does not hold. Ask for the game link.
review-progress = Reviewing: { $percent }%
review-stopped = Reviewed: { $percent }%
review-stop = Stop
review-go-on = Go on
review-close = Back to the result
review-chart = Each player’s expected lead, turn by turn
review-turns = Every turn
review-turn = { $name } · { $round }
review-waiting = Not reviewed yet
review-summary = Summing up
review-unfinished = Not all turns are reviewed yet
review-lost = Lost about { $vp } VP to better turns
review-costliest = Costliest turns
review-habits = Habits that cost most
review-practise = Learn from your mistakes
review-retry = Find it yourself
review-estimates = Losses are the master bot’s estimates, from what each player could see. A point for a rival counts as part of a loss.
review-side =
    { $side ->
        [played] Played
        [better] Better
       *[preferred] The master’s choice
    }
    .body = { $moves }
review-replies = Expected replies
review-reply = { $name }: { $moves }
review-means = { $name } had { $money }, an income of { $income }, and these cards: { $cards }.
outlook = Expected final VP: { $figures }.

## Grades

grade =
    { $grade ->
        [best] Best
        [good] Good
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
# As chess players write them.
grade-sign =
    { $grade ->
        [best] ★
        [good] ✓
        [inaccuracy] ?!
        [mistake] ?
       *[blunder] ??
    }
graded =
    { $grade ->
        [best] Best turn
        [good] Good turn
       *[costly] { grade }: lost about { $vp } VP
    }
grade-loss = −{ $vp }

## What was wrong. Each is a fact of the game as it went.

flaw-card = The actions were right, but they spent the { $card } card, which the better turn keeps.
flaw-passed = Passing gave an action away.
flaw-spare-loan = The loan was never needed: from here on, money never fell below { $money }.
flaw-idle-development = Developing led to nothing: no tile of the { industry } stack was built afterwards.
flaw-never-flipped = { $tile } in { $town } never flipped, so it scored nothing.
flaw-beer-left = It left the beer in { $town }, and { $name } used it first.
flaw-link-lost = It left { $route } open. { $name } took it, and it scored { $vp } VP.
flaw-space-lost = It left a space in { $town } that the better turn builds on, and { $name } took it.
flaw-not-sold =
    { $sold ->
        [never] { $tile } in { $town } could have been sold now, and never was.
       *[later] { $tile } in { $town } could have been sold now.
    }
flaw-market-missed = The { ware } market had room. The better turn sells it { $count } cubes at once, for { $money }.
flaw-no-two-rails = The better turn lays two rails in one action, and this one does not.
flaw-fed-rival = It flipped { $name }’s { $tile } in { $town }, which the better turn does not.
flaw-weak-link =
    { $vp ->
        [0] The link { $route } scored nothing.
       *[other] The link { $route } scored only { $vp } VP.
    }
flaw-no-loan = With no loan, the next turn began with only { $money }.
flaw-late-loan = The loan came after the rise in income, which ends at { $money }. Borrowing first would have left it at { $other }.
flaw-passing-tile = { $tile } leaves with the Canal Era, so it can score only once.
flaw-no-beer = The player had no beer of their own.
flaw-stuck = { $tile } cannot be built in the Rail Era, so it blocks its stack.
flaw-no-development = The better turn develops { $tile } away, and this one develops nothing.
flaw-no-development-to = The better turn develops { $tile } away to reach { $next }, and this one develops nothing.
flaw-dear-cubes = It paid the markets { $money } for cubes, where the better turn pays { $other }.
flaw-order = Spending { $money } meant moving { $place } in the next round. Against the same spending by the others, the better turn’s { $less } would have moved { $sooner }.
flaw-fewer-points = At once it adds { $vp } VP to the projected score, where the better turn adds { $other }.

habit =
    { $habit ->
        [idle] Actions that gained nothing
        [unflipped] Tiles left unflipped
        [beer] Beer left for a rival
        [races] Places lost to a rival
        [markets] Misreading the markets
        [links] Too little from links
        [gifts] Flipping rivals’ tiles
        [money] Timing loans
        [developing] Developing too little
        [order] Losing the turn order
       *[cards] Spending the wrong card
    }: { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }, about { $vp } VP
    .body =
        { $habit ->
            [idle] Before a loan or a development, ask what you will build with it.
            [unflipped] Before you build, know what will flip the tile. Sell while the beer is there.
            [beer] Beer that a rival can reach may be gone by your next turn, so use it first.
            [races] Of two good moves, first make the one that a rival could take from you.
            [markets] Build a mine or an iron works when its market has room, and buy when cubes are cheap.
            [links] Count the link icons that a route will touch, and keep beer for two rails at a time.
            [gifts] Where you have a choice of cubes, avoid a rival’s last one.
            [money] Borrow before the turn that needs the money, and before a move that raises your income.
            [developing] Develop early. Higher tiles can score in both eras, and most level I tiles block their stacks in the Rail Era.
            [order] Spending less than the others lets you move before them.
           *[cards] Discard the cards whose towns and industries you can no longer use.
        }

## Finding a turn

drill-task = Find a better turn ({ $place } of { $of })
    .body = The one played lost about { $vp } VP.
drill-played = What was played: { $moves }.
drill-complete = Is this your turn?
    .body = Undo changes it.
drill-check = Check
drill-judging = Checking…
drill-failed = It could not be checked
drill-nudge = { $actions }
    .body = Those are the best turn’s actions.
drill-give-up = Show the answer
drill-wrong = There is better
# Near to the best turn.
drill-close = Close
    .body = The best turn is worth about { $vp } VP more.
drill-other-order = The right actions
    .body = But in this order they lose about { $vp } VP.
drill-nearly = The right pieces
    .body = But the choice of cubes, beer or cards loses about { $vp } VP.
drill-as-played = That is what was played
    .body = There was better.
drill-solved = Solved
drill-as-good = Solved: yours is about as good as this
drill-answer = The answer
drill-expected = Then, as expected, { $name }
drill-previous = Previous turn of the line
drill-reply = Next turn of the line
drill-next = Next mistake
drill-done = Done
drill-leave = Back to the review
