# The bar: what it asks while a move is made, and what it says the move would do.

prompt = Prompt
end-turn = End turn
end-shortfall = Done
then-plays = Then { $name } plays
then-again = Then you play again
then-scoring = Then the era is scored

## Whose turn it is

hand-over = Pass the device to { $name }
    .body = Hands are hidden. The board stays open to everyone.
hand-over-shortfall = Pass the device to { $name }
    .body = They cannot pay their income, and must give up a tile.
reveal = I’m { $name }: show my hand
are-you = Are you { $name }?
    .body = Only { $name } should look. Any other hand is hidden first.
peeking = { $name }, this is your hand
    .body = You are looking out of turn.
my-hand = My hand
hide-hand = Hide my hand
has-shortfall = { $name } has a shortfall to settle
idle =
    { $actions ->
        [1] { $name }, your one action
       *[other] { $name }, action { $action } of { $actions }
    }
    .body = Tap a card, an action or the map.
idle-tiles-leaving = Tap a card, an action or the map. Crossed tiles leave with this era.
turn-complete = { $name }, your turn is complete
turn-last = { $name }, that was your last turn
    .body = You can still undo.
turn-next-place = You go { $place } next round. You can still undo.
turn-next-places =
    { $count ->
        [one] You go { $best } or { $worst } next round: { $rivals } goes after you by spending { $spent } or more.
       *[other] You go { $best } to { $worst } next round: { $rivals } go after you by spending { $spent } or more.
    }
shortfall-settled = { $name }, the shortfall is settled
    .body = You keep { $money }. You can still undo.
shortfall-unpaid = { $name }, the shortfall is settled
    .body = With no tile left, the last { $money } is paid in VP.

## Questions

ask-card-builds-nothing = { $card } builds nothing now
    .body = Choose another action to discard it for.
ask-build-in = Build in { $town }?
    .body = Tap a lit space, or another action to discard it for.
ask-build-with = Build with { $card }?
    .body = Tap a lit space, or another action to discard it for.
ask-industry = What will you build in { $town }?
    .body = Choose the industry.
ask-site = Where will you build?
    .body = Tap a lit space.
ask-site-or-overbuild = Where will you build?
    .body = Tap a lit space. An arrow overbuilds.
ask-canal = Where does the canal go?
    .body = { $price }. Each shows its VP now, and once its neighbours flip.
ask-rail = Where does the rail go?
    .body = { $price } and 1 coal. Each shows its VP now, and once its neighbours flip.
ask-second-rail = Where does the second rail go?
    .body = Two rails cost { $price }, 2 coal and 1 beer.
ask-development = Which tile will you develop?
    .body = It leaves your mat, for 1 iron.
ask-second-development = Which tile will you develop next?
    .body = It leaves your mat, for 1 iron.
ask-ware = What will you sell?
    .body = Tap a lit tile.
ask-further-ware = What else will you sell?
    .body = Tap a lit tile.
ask-buyer = Who buys from { $town }?
    .body = Choose a merchant.
ask-coal = Which mine gives the coal?
    .body = These are equally near.
ask-iron = Which works gives the iron?
    .body = Iron needs no link.
ask-beer = Whose beer will you use?
    .body = A brewery flips when its last barrel goes.
ask-bonus = Gloucester develops a tile: which?
    .body = It takes no iron.
ask-forfeit = { $name }, you are { $money } short
    .body = Give up a tile of yours for half its price. Tap one that is lit.
ask-discard = Which card will you use?
    .body = Tap it in your hand.
ask-cards =
    { $count ->
        [one] Choose a card
       *[other] Choose { $count } cards
    }

## A move in a few words

move-build = { $tile } in { $town }
move-overbuild = { $tile } over { $old } in { $town }
move-sell = Sell { $town }’s { ware } to { $buyer }
move-sell-several = Sell { $count } tiles
move-forfeit = Give up { $tile } in { $town }
move-link =
    { $era ->
        [canal] Canal: { $routes }
       *[rail] Rail: { $routes }
    }
move-develop = Develop { $tiles }
move-loan = Take a loan
move-scout = Scout for both wild cards
move-pass = Pass this action

## The button that confirms it

confirm-build = Build for { $price }
confirm-link = Link for { $price }
confirm-develop = Develop for { $price }
confirm-loan = Borrow { $money }
confirm-forfeit = Give up for { $money }
confirm-leaves = leaves { $money }
confirm-costs = costs { $price }

## Chips: the parts of a move, and their alternatives

source-own = { $town }
    .body =
        { $stock ->
            [1] Yours, last one: flips
           *[other] Yours, { $stock } left
        }
source-rival = { $town }
    .body =
        { $stock ->
            [1] { $name }’s, last one: flips
           *[other] { $name }’s, { $stock } left
        }
source-market = Market
source-merchant = { $town }’s barrel
cube-own = 1 { ware }
    .body = Yours, { $town }
cube-rival = 1 { ware }
    .body = { $name }’s, { $town }
cube-market = 1 { ware }
    .body = market { $price }
cube-merchant = 1 { ware }
    .body = { $town }’s barrel: { $bonus }
buyer-with-barrel = To { $town }
    .body = { $wares }, with barrel
buyer-without-barrel = To { $town }
    .body = { $wares }, no barrel
buyer-of-anything = anything
sale = { $town } { $level }, to { $buyer }
sale-merchant-beer = its barrel
sale-own-beer = your beer
sale-rival-beer = { $name }’s beer
sale-develops = develops { $tile }
developed-free = free develop
developed-paid = leaves your mat
discarded =
    { $count ->
        [one] Card
       *[other] Cards
    }
more-rail = 2nd rail
more-development = 2nd tile
more-sale = Sell more

## Consequences and warnings

flips = Flips { $tiles }
flips-own =
    { $count ->
        [one] your { works }
       *[other] { $count } of your { works-plural }
    }
flips-rival =
    { $count ->
        [one] { $name }’s { works }
       *[other] { $count } of { $name }’s { works-plural }
    }
removes-own = Removes your { $tile }
removes-rival = Removes { $name }’s { $tile }
sells-cubes =
    { $count ->
        [one] Sells { $count } cube for { $money }
       *[other] Sells { $count } cubes for { $money }
    }
income-stays =
    { $spaces ->
        [one] Income stays { $income }, +{ $spaces } space
       *[other] Income stays { $income }, +{ $spaces } spaces
    }
income-changes = Income { $from } to { $to }
points-change = { $change } VP
next-place = { $place } next round
next-places =
    { $count ->
        [2] { $best } or { $worst } next round
       *[other] { $best } to { $worst } next round
    }
warn-shortfall = You would be { $money } short when income is due
warn-wild-for = Spends a wild card where { $card } would do
warn-wild = Spends a wild card where another would do

## Bots

skip = Skip
bot-thinking = { $name } is thinking…
bot-paused = Paused: { $name } is to play
bots-pause = Pause
bots-resume = Resume
bot-elsewhere = { $name } is moving in another tab
    .body = This tab follows it.
bot-play-here = Play on here
bot-cannot-move = { $name } cannot move
bot-unstarted = The bots’ file did not download, or arrived damaged. Check your connection. Nothing is lost.
bot-stopped = It stopped while thinking. Nothing is lost.
bot-illegal = Its move broke a rule, and was not played. Nothing is lost.
bot-unknown = Its level is from a later release. Update the app to play on.
