## Lists and sequences

list-pair = { $first } et { $last }
list-either = { $first } ou { $last }
list-in-order = { $first } puis { $last }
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
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
# It follows "en" or a colon, where it has no gender.
ordinal =
    { $place ->
        [1] 1er
        [2] 2e
        [3] 3e
       *[4] 4e
    }

## Industries. Any message that is given $industry may refer to these.

# All six are feminine and begin with a consonant, which every "la { $tile }" relies on.
industry =
    { $industry ->
        [cotton] Filature
        [goods] Manufacture
        [pottery] Poterie
        [coal] Mine de charbon
        [iron] Forge
       *[brewery] Brasserie
    }
industry-short =
    { $industry ->
        [cotton] Filature
        [goods] Manufacture
        [pottery] Poterie
        [coal] Mine
        [iron] Forge
       *[brewery] Brasserie
    }
works =
    { $industry ->
        [cotton] filature
        [goods] manufacture
        [pottery] poterie
        [coal] mine de charbon
        [iron] forge
       *[brewery] brasserie
    }
works-plural =
    { $industry ->
        [cotton] filatures
        [goods] manufactures
        [pottery] poteries
        [coal] mines de charbon
        [iron] forges
       *[brewery] brasseries
    }
a-works = une { works }
ware =
    { $industry ->
        [cotton] coton
        [goods] biens
        [pottery] céramique
        [coal] charbon
        [iron] fer
       *[brewery] bière
    }
the-ware =
    { $industry ->
        [goods] les { ware }
        [pottery] la { ware }
        [brewery] la { ware }
       *[other] le { ware }
    }
# Only coal, iron and beer are taken in part, or counted.
some-ware =
    { $industry ->
        [brewery] de la { ware }
       *[other] du { ware }
    }
cubes =
    { $count ->
        [one] { $count } { ware }
       *[other] { $count } { ware }s
    }
tile = { industry } { $level }
tile-short = { industry-short } { $level }

## The map

north-farm = Ferme nord
south-farm = Ferme sud
farm = Ferme
# A farm takes an article, and Oxford and Uttoxeter an elision.
the-town =
    { BEGINS($town, "ferme") ->
        [yes] la { $town }
       *[no] { $town }
    }
at-town = à { the-town }
of-town =
    { BEGINS($town, "a e i o u") ->
        [yes] d’{ $town }
       *[no] de { the-town }
    }
route = { $from } – { $to }
era =
    { $era ->
        [canal] Ère des canaux
       *[rail] Ère du rail
    }
# Within a sentence.
era-noun =
    { $era ->
        [canal] ère des canaux
       *[rail] ère du rail
    }
era-and-round = { era }, manche { $round }
link-kind =
    { $era ->
        [canal] canal
       *[rail] rail
    }
bonus-vp = +{ $vp } PV
bonus-money = +{ $money }
bonus-income =
    { $spaces ->
        [one] +{ $spaces } case de revenu
       *[other] +{ $spaces } cases de revenu
    }
bonus-develop = développement gratuit

## Cards and actions

card-cotton-or-goods = Filature / Manufacture
card-any-town = Joker lieu
card-any-industry = Joker industrie
card-breaks = Fila|ture Manu|facture Bras|serie indus|trie
action =
    { $action ->
        [build] Construire
        [link] Réseau
        [develop] Développer
        [sell] Vendre
        [loan] Emprunt
        [scout] Prospecter
       *[pass] Passer
    }
variant =
    { $variant ->
        [introductory] Initiation
       *[standard] Standard
    }

## Players

# "De" is elided before a vowel, and before the mute h or the y of the commoner first names.
of-name =
    { BEGINS($name, "a à â ä á e é è ê ë i î ï í o ô ö ó u û ü ú æ œ yv ys hé hec hel hen her hip hor hub hug") ->
        [yes] d’{ $name }
       *[no] de { $name }
    }
of-names =
    { BEGINS($names, "a à â ä á e é è ê ë i î ï í o ô ö ó u û ü ú æ œ yv ys hé hec hel hen her hip hor hub hug") ->
        [yes] d’{ $names }
       *[no] de { $names }
    }
colour =
    { $colour ->
        [blue] Bleu
        [red] Rouge
        [yellow] Jaune
       *[teal] Turquoise
    }
person = Humain
bot =
    { $level ->
        [random] Bot aléatoire
        [easy] Bot facile
        [casual] Bot amateur
        [medium] Bot moyen
        [steady] Bot solide
        [keen] Bot aguerri
        [hard] Bot difficile
        [strong] Bot fort
        [expert] Bot expert
        [master] Bot maître
       *[unknown] Bot
    }
bot-with-style =
    { $style ->
        [cotton] { level } : coton
        [pottery] { level } : poterie
       *[goods] { level } : biens
    }
bot-noun =
    { $level ->
        [random] bot aléatoire
        [easy] bot facile
        [casual] bot amateur
        [medium] bot moyen
        [steady] bot solide
        [keen] bot aguerri
        [hard] bot difficile
        [strong] bot fort
        [expert] bot expert
        [master] bot maître
       *[unknown] bot
    }
a-bot = un { bot-noun }
level =
    { $level ->
        [easy] Facile
        [casual] Amateur
        [medium] Moyen
        [steady] Solide
        [keen] Aguerri
        [hard] Difficile
        [strong] Fort
        [expert] Expert
       *[master] Maître
    }
bots-noun =
    { $level ->
        [random] bots aléatoires
        [easy] bots faciles
        [casual] bots amateurs
        [medium] bots moyens
        [steady] bots solides
        [keen] bots aguerris
        [hard] bots difficiles
        [strong] bots forts
        [expert] bots experts
        [master] bots maîtres
       *[unknown] bots
    }
manner =
    { $character ->
        [brindley] Construit ce qui se présente, sans penser à la suite. Pour une première partie.
        [darby] Trouve un bon coup de temps en temps, mais développe rarement.
        [rennie] Anticipe un peu, et laisse passer une occasion sur deux.
        [coade] Développe à bon escient, mais bien des choses lui échappent.
        [murdoch] Juge bien, une action à la fois, et en manque rarement une bonne.
        [telford] Pèse chaque paire d’actions, et rien ne lui échappe.
        [tinsley] A l’œil d’un expert, mais ne prévoit jamais votre réponse.
        [watt] Mise sur la bière, le fer et le rail, et prévoit votre réponse.
        [brunel] Connaît tous les plans et réfléchit le plus longtemps. Le plus fort de tous.
        [strutt] Développe ses filatures à fond, et vend les meilleures.
        [spode] Enchaîne les poteries pour atteindre les plus grosses.
       *[boulton] Vise les manufactures de haut niveau.
    }
bot-by-name = { $name } ({ bot-noun })

## The game

game-title = Brass: Birmingham

## Buttons and words that many screens share

back = Retour
cancel = Annuler
close = Fermer
ok = OK
on = Oui
off = Non
try-again = Réessayer
undo = Défaire
vp = PV
