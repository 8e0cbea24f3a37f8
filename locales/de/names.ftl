## Lists and sequences

list-pair = { $first } und { $last }
list-either = { $first } oder { $last }
list-in-order = { $first }, dann { $last }
list-more = { $first }, { $last }
list-facts = { $first } · { $last }
list-sum = { $first } + { $last }
list-sentences = { $first } { $last }
heading-and-body = { $head }. { $body }
as-sentence = { $line }.

## Figures

pounds = { $amount } £
pounds-negative = −{ $amount } £
decimal = { $whole },{ $tenths }
date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
# In a sentence it is always "an 2. Stelle", which has no gender.
ordinal = { $place }.

## Industries. Any message that is given $industry may refer to these.

# All six are feminine, so "die", "eine" and "deine" suit every $tile.
industry =
    { $industry ->
        [cotton] Spinnerei
        [goods] Manufaktur
        [pottery] Töpferei
        [coal] Kohlemine
        [iron] Eisenhütte
       *[brewery] Brauerei
    }
industry-short =
    { $industry ->
        [cotton] Spinnerei
        [goods] Manufaktur
        [pottery] Töpferei
        [coal] Kohle
        [iron] Eisen
       *[brewery] Brauerei
    }
works-plural =
    { $industry ->
        [cotton] Spinnereien
        [goods] Manufakturen
        [pottery] Töpfereien
        [coal] Kohleminen
        [iron] Eisenhütten
       *[brewery] Brauereien
    }
a-works = eine { industry }
ware =
    { $industry ->
        [cotton] Baumwolle
        [goods] Güter
        [pottery] Keramik
        [coal] Kohle
        [iron] Eisen
       *[brewery] Bier
    }
# The same in the nominative and the accusative.
ware-negated =
    { $industry ->
        [iron] kein { ware }
        [brewery] kein { ware }
       *[other] keine { ware }
    }
cubes = { $count } { ware }
tile = { industry } { $level }
tile-short = { industry-short } { $level }

## The map

north-farm = Nordhof
south-farm = Südhof
farm = Hof
# A farm takes an article, and a town takes none.
in-town =
    { BEGINS($town, "nordhof südhof") ->
        [yes] im { $town }
       *[no] in { $town }
    }
from-town =
    { BEGINS($town, "nordhof südhof") ->
        [yes] vom { $town }
       *[no] aus { $town }
    }
route = { $from } – { $to }
era =
    { $era ->
        [canal] Kanalepoche
       *[rail] Eisenbahnepoche
    }
era-and-round = { era }, Runde { $round }
link-kind =
    { $era ->
        [canal] Kanal
       *[rail] Schiene
    }
link-kind-plural =
    { $era ->
        [canal] Kanäle
       *[rail] Schienen
    }
bonus-vp = +{ $vp } SP
bonus-money = +{ $money }
bonus-income =
    { $spaces ->
        [one] +{ $spaces } Einkommensfeld
       *[other] +{ $spaces } Einkommensfelder
    }
bonus-develop = gratis entwickeln

## Cards and actions

card-cotton-or-goods = Spinnerei / Manufaktur
card-any-town = Ortsjoker
card-any-industry = Industriejoker
card-breaks = Kanal|epoche Eisenbahn|epoche Spin|nerei Manu|faktur Töp|ferei Kohle|mine Eisen|hütte Braue|rei Orts|joker Indus|trie|joker
action =
    { $action ->
        [build] Bauen
        [link] Netzwerk
        [develop] Entwickeln
        [sell] Verkauf
        [loan] Kredit
        [scout] Erkunden
       *[pass] Passen
    }
variant =
    { $variant ->
        [introductory] Einführung
       *[standard] Standard
    }

## Players

colour =
    { $colour ->
        [blue] Blau
        [red] Rot
        [yellow] Gelb
       *[teal] Türkis
    }
person = Mensch
bot =
    { $level ->
        [random] Zufalls-Bot
        [easy] Leichter Bot
        [casual] Lockerer Bot
        [medium] Mittlerer Bot
        [steady] Solider Bot
        [keen] Eifriger Bot
        [hard] Schwerer Bot
        [strong] Starker Bot
        [expert] Experten-Bot
        [master] Meister-Bot
       *[unknown] Bot
    }
bot-with-style =
    { $style ->
        [cotton] { level }: Baumwolle
        [pottery] { level }: Keramik
       *[goods] { level }: Güter
    }
# Nominative only.
bot-noun =
    { $level ->
        [random] Zufalls-Bot
        [easy] leichter Bot
        [casual] lockerer Bot
        [medium] mittlerer Bot
        [steady] solider Bot
        [keen] eifriger Bot
        [hard] schwerer Bot
        [strong] starker Bot
        [expert] Experten-Bot
        [master] Meister-Bot
       *[unknown] Bot
    }
a-bot = ein { bot-noun }
level =
    { $level ->
        [easy] Leicht
        [casual] Locker
        [medium] Mittel
        [steady] Solide
        [keen] Eifrig
        [hard] Schwer
        [strong] Stark
        [expert] Experte
       *[master] Meister
    }
bots-noun =
    { $level ->
        [random] Zufalls-Bots
        [easy] leichte Bots
        [casual] lockere Bots
        [medium] mittlere Bots
        [steady] solide Bots
        [keen] eifrige Bots
        [hard] schwere Bots
        [strong] starke Bots
        [expert] Experten-Bots
        [master] Meister-Bots
       *[unknown] Bots
    }
# The singular is in the nominative, so no preposition may stand before it.
manner =
    { $character ->
        [brindley] Baut, was sich gerade anbietet, ohne an später zu denken. Für die erste Partie.
        [darby] Findet hin und wieder einen guten Zug, entwickelt aber selten.
        [rennie] Plant ein wenig voraus und verpasst jede zweite Chance.
        [coade] Entwickelt mit Plan, übersieht aber noch einiges.
        [murdoch] Urteilt sicher, Aktion für Aktion, und übersieht selten eine.
        [telford] Wägt jedes Aktionspaar ab und übersieht nichts.
        [tinsley] Hat einen geübten Blick, bedenkt aber nie deine Antwort.
        [watt] Setzt auf Bier, Eisen und Schienen und rechnet mit deiner Antwort.
        [brunel] Kennt jeden Plan und denkt am längsten nach. Niemand ist stärker.
        [strutt] Entwickelt die Spinnereien weit und verkauft die besten.
        [spode] Arbeitet sich zu den großen Töpfereien vor.
       *[boulton] Arbeitet auf die hohen Manufakturen hin.
    }
bot-by-name = { $name } ({ bot-noun })

## The game

game-title = Brass: Birmingham

## Buttons and words that many screens share

back = Zurück
cancel = Abbrechen
close = Schließen
ok = OK
on = An
off = Aus
try-again = Noch einmal
undo = Zurück
vp = SP
