# The names of things, and the ways that words and figures are put together.
# docs/words.md explains the arguments that many messages share.

## Lists and sequences

list-pair = { $first } and { $last }
list-either = { $first } or { $last }
list-in-order = { $first } then { $last }
# The items before the last, and lists that have no "and".
list-more = { $first }, { $last }
# Separate facts on one line.
list-facts = { $first } · { $last }
# The terms of a price.
list-sum = { $first } + { $last }
# Two whole sentences, one after the other.
list-sentences = { $first } { $last }
# A heading read out with the line under it.
heading-and-body = { $head }. { $body }
# A line that has no full stop of its own.
as-sentence = { $line }.

## Figures

pounds = £{ $amount }
pounds-negative = −£{ $amount }
# To one decimal place.
decimal = { $whole }.{ $tenths }
date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
ordinal =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[4] 4th
    }

## Industries. Any message that is given $industry may refer to these.

industry =
    { $industry ->
        [cotton] Cotton mill
        [goods] Manufacturer
        [pottery] Pottery
        [coal] Coal mine
        [iron] Iron works
       *[brewery] Brewery
    }
industry-short =
    { $industry ->
        [cotton] Cotton
        [goods] Manufacturer
        [pottery] Pottery
        [coal] Coal
        [iron] Iron
       *[brewery] Brewery
    }
# The tile, within a sentence.
works =
    { $industry ->
        [cotton] cotton mill
        [goods] manufacturer
        [pottery] pottery
        [coal] coal mine
        [iron] iron works
       *[brewery] brewery
    }
works-plural =
    { $industry ->
        [cotton] cotton mills
        [goods] manufacturers
        [pottery] potteries
        [coal] coal mines
        [iron] iron works
       *[brewery] breweries
    }
a-works =
    { $industry ->
        [iron] an { works }
       *[other] a { works }
    }
# What it makes. Coal, iron and beer are named by the industry that makes them.
ware =
    { $industry ->
        [cotton] cotton
        [goods] goods
        [pottery] pottery
        [coal] coal
        [iron] iron
       *[brewery] beer
    }
cubes = { $count } { ware }
tile = { industry } { $level }
tile-short = { industry-short } { $level }

## The map

north-farm = North Farm
south-farm = South Farm
# On the map, where there is little room.
farm = Farm
route = { $from } – { $to }
era =
    { $era ->
        [canal] Canal Era
       *[rail] Rail Era
    }
era-and-round = { era }, round { $round }
# The kind of link that an era has.
link-kind =
    { $era ->
        [canal] canal
       *[rail] rail
    }
bonus-vp = +{ $vp } VP
bonus-money = +{ $money }
bonus-income =
    { $spaces ->
        [one] +{ $spaces } income space
       *[other] +{ $spaces } income spaces
    }
bonus-develop = a free develop

## Cards and actions

card-cotton-or-goods = Cotton / Manufacturer
card-any-town = Any town
card-any-industry = Any industry
# Where the long words of these names, of the industries' and of the eras', may break where room is short.
card-breaks = Manu|facturer
action =
    { $action ->
        [build] Build
        [link] Network
        [develop] Develop
        [sell] Sell
        [loan] Loan
        [scout] Scout
       *[pass] Pass
    }
variant =
    { $variant ->
        [introductory] Introductory
       *[standard] Standard
    }

## Players

colour =
    { $colour ->
        [blue] Blue
        [red] Red
        [yellow] Yellow
       *[teal] Teal
    }
person = Person
bot =
    { $level ->
        [random] Random bot
        [easy] Easy bot
        [casual] Casual bot
        [medium] Medium bot
        [steady] Steady bot
        [keen] Keen bot
        [hard] Hard bot
        [strong] Strong bot
        [expert] Expert bot
        [master] Master bot
       *[unknown] Bot
    }
bot-with-style =
    { $style ->
        [cotton] { level }: cotton
        [pottery] { level }: pottery
       *[goods] { level }: goods
    }
# Within a sentence.
bot-noun =
    { $level ->
        [random] random bot
        [easy] easy bot
        [casual] casual bot
        [medium] medium bot
        [steady] steady bot
        [keen] keen bot
        [hard] hard bot
        [strong] strong bot
        [expert] expert bot
        [master] master bot
       *[unknown] bot
    }
a-bot =
    { $level ->
        [easy] an { bot-noun }
        [expert] an { bot-noun }
       *[other] a { bot-noun }
    }
# Where it is plain that bots are meant.
level =
    { $level ->
        [easy] Easy
        [casual] Casual
        [medium] Medium
        [steady] Steady
        [keen] Keen
        [hard] Hard
        [strong] Strong
        [expert] Expert
       *[master] Master
    }
bots-noun =
    { $level ->
        [random] random bots
        [easy] easy bots
        [casual] casual bots
        [medium] medium bots
        [steady] steady bots
        [keen] keen bots
        [hard] hard bots
        [strong] strong bots
        [expert] expert bots
        [master] master bots
       *[unknown] bots
    }
# How each character plays.
manner =
    { $character ->
        [brindley] Builds what comes to hand, with no thought for later. For a first game.
        [darby] Sees a good move now and then, but seldom develops.
        [rennie] Plans a little way ahead, and misses half of the chances.
        [coade] Develops with a purpose, but still overlooks a good deal.
        [murdoch] Judges soundly, one action at a time, and seldom misses one.
        [telford] Weighs every pair of actions, and overlooks nothing.
        [tinsley] Has an expert’s eye, but never looks at your reply.
        [watt] Plays beer, iron and rails, and looks at your reply first.
        [brunel] Knows every plan, and thinks the longest. The strongest of all.
        [strutt] Develops deep into the cotton mills, and sells the best of them.
        [spode] Works down the potteries to the large ones.
       *[boulton] Works towards the high manufacturers.
    }
bot-by-name = { $name } ({ bot-noun })

## The game

game-title = Brass: Birmingham

## Buttons and words that many screens share

back = Back
cancel = Cancel
close = Close
ok = OK
on = On
off = Off
try-again = Try again
undo = Undo
vp = VP
