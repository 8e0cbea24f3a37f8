# Puzzles, and the day's puzzle and deal.

puzzles = Puzzles
title-puzzle = Puzzle · { game-title }
puzzles-about = Each has one clearly best turn, which you can find from your own hand and the board.
puzzles-difficulty = Difficulty
puzzles-solved = Solved { $solved } of { $count }
puzzles-own = Your own mistakes
    .body =
        { $count ->
            [0] Review a game, and they come back here
           *[other] { $count } to learn
        }
puzzles-loading = Fetching the puzzles…
puzzles-unreadable = The puzzles could not be loaded
    .body = Check your connection, and try again.
puzzle-missing = There is no such puzzle
    .body = Its link may have been cut short, or be from a later release.
puzzle-task = Find { $name }’s best turn
puzzle-number = Puzzle { $number }
puzzle-from-a-game = A turn that was missed in a real game
puzzle-next = Next puzzle
puzzle-leave = Leave the puzzle
theme =
    { $theme ->
        [two-rails] Two rails
        [beer] Beer
        [selling] Selling
        [markets] The markets
        [overbuilding] Overbuilding
        [order] Turn order
        [last-round] The last round
       *[any] Any theme
    }
difficulty =
    { $difficulty ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[any] Any
    }

## Each day

daily-puzzle = Daily puzzle
daily-puzzle-state =
    { $state ->
        [missed] Another tomorrow
        [solved]
            { $count ->
                [one] Solved
               *[other] Solved, { $count } days running
            }
       *[new]
            { $count ->
                [0] Find the best turn
               *[other] Keep up a run of { $count }
            }
    }
daily-deal = Daily deal
daily-deal-about = Same cards for all
daily-share = Share result
daily-bad-date = That is no date
    .body = A daily deal’s link ends in one such as 2026-12-29.

## Messages to send

post-message = Message
post-puzzle = Can you find the best turn in this { game-title } puzzle?
post-daily-puzzle = { game-title } daily puzzle, { $date }: { $squares }
    .body =
        { $state ->
            [solved] Solved at try { $count }.
            [hinted] Solved at try { $count }, with a hint.
           *[missed] It beat me.
        }
post-daily-deal = { game-title } daily deal, { $date }, against the hard bot: { $result }
