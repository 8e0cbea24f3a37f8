# The map and the panels around it.

## The map

map = Map
map-whole = Whole map
map-key-canal = Canal
map-key-rail = Rail
map-key-both = Both
map-more-lit = { $count } more lit
map-round = { $round }/{ $rounds }
map-which = Which did you mean?
map-last-cube = last cube: flips
map-last-barrel = last beer: flips

## What stands on the map: said after a tap, and read out by screen readers

space-empty = { $town }, space { $number }: empty
    .body = It takes { $accepts }.
space-built = { $town }, space { $number }: { $name }’s { $tile }
link-icons =
    { $icons ->
        [one] { $icons } link icon
       *[other] { $icons } link icons
    }
tile-flipped = Flipped: { $vp } VP and { link-icons }.
tile-stock = { $count } { ware } left.
tile-unsold =
    { $beer ->
        [0] Unsold, takes no beer.
       *[other] Unsold, takes { $beer } beer.
    }
tile-yields =
    { $spaces ->
        [one] Once flipped: { $vp } VP, { link-icons }, { $spaces } income space.
       *[other] Once flipped: { $vp } VP, { link-icons }, { $spaces } income spaces.
    }
tile-leaving = It leaves the map when the Canal Era ends.
route-built = { $route }: { $name }’s { link-kind }
route-open = { $route }: open for a { link-kind }
route-closed = { $route }: closed
    .body = It takes no { link-kind }.
route-worth = Worth { $now } VP now.
route-worth-later = Worth { $now } VP now, and { $later } once its neighbours flip.
stall-closed = { $town }, merchant { $number }: closed in this game
    .body = { stall-still-counts }
stall-blank = { $town }, merchant { $number }: buys nothing
    .body = { stall-still-counts }
stall-still-counts = The town still gives links { $vp } VP, and leads to the coal market.
stall-buys = { $town }, merchant { $number }: buys { $wares }
stall-barrel = Selling with its barrel gives { $bonus }.
stall-no-barrel = Its barrel has gone, so bring your own beer.

## The round, the players and the markets

round-and-deck = Round { $round } of { $rounds } · deck { $deck }
turn-order = Turn order
player-actions-left =
    { $count ->
        [one] { $count } action left
       *[other] { $count } actions left
    }
# Each of these labels a figure.
player-spent = spent
player-income = income
player-links-left = links left
player-projected = proj.
markets = Markets
market =
    { $count ->
        [one] { industry-short } market: { $count } cube, the next for { $price }
       *[other] { industry-short } market: { $count } cubes, the next for { $price }
    }

## The hand, the mat and the actions

actions = Actions
hand-of = { $name }’s hand
hand-hidden = { $name }’s hand, hidden
card-held-up =
    { $count ->
        [0] This card could build nowhere
        [one] This card could build on the lit space
       *[other] This card could build on { $count } lit spaces
    }
    .body = With the map and money as they stand.
next-tiles = Next on your mat
mat-tile = { $tile }, for { $price }
mat-stack-empty = { industry }: none left
mats = Mats
mat-of = { $name }’s mat
mat-links-left =
    { $count ->
        [one] { $count } link left
       *[other] { $count } links left
    }
mat-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
mat-income = income { $income } (space { $space }), { $lower } after a loan
mat-income-lowest = income { $income } (space { $space }), too low for a loan
mat-choose = Choose { $tile }
mat-copies =
    { $count ->
        [0] gone
       *[other] ×{ $count }
    }
mat-next = next
mat-era-only =
    { $era ->
        [canal] canal only
       *[rail] rail only
    }
mat-undevelopable = can’t develop
mat-card-copies = { $card } ×{ $count }
mat-discards = Discards: { $cards }.
mat-no-discards = No discards in this era.
mat-key = Key
mat-key-vp = VP each era, once flipped
mat-key-income = Income spaces when it flips
mat-key-link = VP it gives each adjoining link
mat-key-beer = Beer it takes to sell

## The table of markets and next tiles

overview = Markets and tiles
overview-next = Each player’s next tiles
overview-money = { $money }, income { $income }
overview-stock =
    { $links ->
        [one] { $links } link
       *[other] { $links } links
    }, { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }

## A player's network

network =
    { $count ->
        [0] { $name } has nothing on the map
        [one] { $name }’s network: { $count } place
       *[other] { $name }’s network: { $count } places
    }
network-scored = { $vp } VP scored.
projection-sum = { $banked } scored + { $links } for links + { $tiles } for tiles
projection-game = { $total } VP if the game ended now: { projection-sum }.
projection-era = { $total } VP if the era ended now: { projection-sum }. Of that, { $lasting } will score again in the Rail Era.

## The income track

income-track = Income track
income-about = A flip moves you up by spaces. A loan drops you three levels, to the top space of that level.
income-rising =
    { $spaces ->
        [one] { $name }: { $income } a round, { $spaces } space to { $next }.
       *[other] { $name }: { $income } a round, { $spaces } spaces to { $next }.
    }
income-top = { $name }: { $income } a round, the top level.
income-loan = A loan would cut it to { $lower }, { $spaces } spaces down.
income-no-loan = That is too low for a loan.
income-level =
    { $spaces ->
        [one] { $income }: { $spaces } space
       *[other] { $income }: { $spaces } spaces
    }

## The cards of the deck

cards = Cards
cards-card = Card
cards-copies = Copies
cards-unseen = Unseen
cards-discarders = Discarded by
cards-discarded-by = Discarded by { $name }
cards-to-draw =
    { $count ->
        [one] { $count } card is left to draw.
       *[other] { $count } cards are left to draw.
    }
cards-about-holder = Unseen cards are neither discarded face up nor in { $name }’s hand.
cards-about = Unseen cards are those not discarded face up.
