# Why something cannot be done, in a sentence about this position.

read-the-rule = Read the rule

## The turn and the hand

no-part = That is no part of this move
    .body = Choose something lit, or cancel and start again.
no-game-over = The game is over
no-move-left = You have no move left
    .body = End your turn, or undo.
no-not-your-turn = It is not your turn
no-shortfall-first = The shortfall comes first
    .body = Give up a tile on the map to cover it.
no-shortfall = There is no shortfall
    .body = A tile is given up only to cover one.
no-such-card = There is no { $card } card in hand to use
no-too-few-cards = You have too few cards to scout
    .body = Scouting discards three.
no-holds-wild = You already hold a wild card
    .body = Use your wild cards before you scout again.
no-fourth-card = Scouting discards three cards
    .body = Tap one of them to take it back first.
no-income-too-low = Your income is too low for a loan
    .body = It would fall below { $lowest }, where the track ends.
no-too-dear = That costs { $price }, and you have { $cash }
    .body = The price includes any cubes from the market.
no-incomplete = The move is not complete
    .body = Every action uses up a card from your hand.

## Building and developing

no-wrong-industry = That space in { $town } takes no { works }
    .body = It is for { $accepts }.
no-card = You have no card for that { works }
    .body = It takes the town’s card, or a card for { a-works } if the town is in your network.
no-card-for-farm = You have no card for that { works }
    .body = A farm takes a Brewery or Any industry card, and must be in your network.
no-space-in-town = { $town } has no space for { a-works }
    .body = Choose another card, or another industry.
no-other-town = The { $town } card builds only in { $town }
    .body = Choose another card to build elsewhere.
no-wild-farm = Any town does not include the farms
    .body = A farm takes a Brewery or Any industry card.
no-other-industry = The { $card } card builds no { works }
    .body = Choose another card, or another space.
no-not-in-network = { $town } is not in your network
    .body = An industry card builds only where you have a tile or a link.
no-first-overbuild = That space is taken
    .body = With nothing on the map, an industry card builds only on an empty space.
no-stack-empty = No { works } is left on your mat
no-canal-tile = { $tile } is for the Canal Era only
    .body = Develop it to reach the next level.
no-rail-tile = { $tile } must wait for the Rail Era
no-undevelopable = { $tile } cannot be developed
    .body = It leaves your mat only by being built.
no-more-developments = No more tiles in this action
    .body = It develops up to two.
no-overbuild-industry = { $tile } stands on that space in { $town }
    .body = Only a higher level of the same industry can replace it.
no-overbuild-rival = That space in { $town } is a rival’s
    .body = Of a rival’s tiles, only coal mines and iron works can be overbuilt.
no-overbuild-level = { $new } cannot replace { $old }
    .body = Overbuilding takes a higher level.
no-overbuild-stocked = There is still { ware } to be had
    .body = A rival’s tile can be overbuilt only when none is left on the map or in the market.
no-one-a-town = You already have a tile in { $town }
    .body = In the Canal Era you may have only one in a town.
no-dedicated-first = { $town } has a free space for { a-works } alone
    .body = That one must be used before a shared space.

## Links

no-more-links = No more links in this action
    .body = It lays one canal, or up to two rails.
no-route-era = { $route } takes no { link-kind }
    .body =
        { $era ->
            [canal] It opens in the Rail Era.
           *[rail] It is for canals only.
        }
no-route-taken = { $route } already has a link
no-route-network = { $route } does not touch your network
    .body = A link must start where you have a tile or another link.
no-links-left = You have no links left
    .body = All { $count } are on the map.

## Selling

no-not-your-tile = You have no tile on that space in { $town }
no-nothing-to-sell = You have nothing to sell
    .body = Selling flips a cotton mill, manufacturer or pottery of yours.
no-not-for-sale = Your { works } is not sold
    .body = It flips when its last { ware } is used.
no-already-sold = That tile in { $town } has already flipped
no-demand = No merchant buys { ware }
no-does-not-buy = That merchant in { $town } does not buy { ware }
no-buyer = No buyer of { ware } is connected to { $town }
    .body = Anyone’s links will do, to a merchant that shows it.
no-buyer-connected = { $town } is not connected to { $buyer }
    .body = A sale travels along links, anyone’s.
no-bonus = This sale earns no free develop
    .body = Only Gloucester’s barrels give one.

## Coal, iron and beer

no-coal = Not enough coal reaches { $town }
    .body = The town needs a link to a mine with coal, or to a merchant.
no-coal-for-rail = No coal reaches { $route }
    .body = A rail burns one coal: it must connect to a mine with coal, or to a merchant.
no-beer =
    { $count ->
        [one] The sale in { $town } needs { $count } barrel of beer
       *[other] The sale in { $town } needs { $count } barrels of beer
    }
    .body = Beer comes from your breweries, a connected rival’s, or the buyer’s own barrel.
no-beer-for-rails = No brewery has beer
    .body = Two rails take one barrel, and never a merchant’s.
no-beer-at-rail = No beer reaches { $route }
    .body = Two rails take a barrel of yours, or a rival’s that is connected to the second rail.
no-wrong-count = This takes { $needed } { ware }, not { $named }
no-none-on-space = There is no { ware } on that space in { $town }
no-none-in-market = No { ware } can be bought for this
no-none-from-merchant = No { ware } can be had from a merchant for this
no-not-connected = The { ware } in { $town } is not connected
    .body = It must travel along links, anyone’s, to where it is needed.
no-nearer-mine = The mine in { $nearer } is nearer than the one in { $named }
    .body = Coal comes from the nearest mine, whoever owns it.
no-tiles-first = There is { ware } in { $town }
    .body = The market is used only when no tile can supply it.

## In place of a heading above, where no place was chosen and every place fails

nowhere-card = No card of yours builds that now
nowhere-network = Your network has no space for that
nowhere-taken = Every fitting space in reach is taken
nowhere-cheap = The cheapest costs { $price }, and you have { $cash }
nowhere-coal = Not enough coal reaches where you could build
nowhere-route = No free route touches your network
nowhere-coal-for-rail = No coal reaches where you could lay a rail
nowhere-beer-for-rail = No beer reaches a second rail
nowhere-coal-and-beer = No free route has both coal and beer in reach
    .body = A second rail takes one of each.

## The few words that fit under a choice that is unavailable

brief-none-left = none left
brief-no-card = no card
brief-out-of-reach = out of reach
brief-one-a-town = one a town
brief-no-route = no free route
brief-no-links = no links left
brief-no-coal = no coal
brief-no-beer = no beer
brief-no-buyer = no buyer
brief-too-dear = too dear
brief-no-space = no space
