## Lists and sequences

# "Y" becomes "e" before the sound of i ("Ana e Inés"), but not before a diphthong ("carbón y hierro").
list-pair =
    { $first } { BEGINS($last, "i í hi hí") ->
        [yes]
            { BEGINS($last, "hia hiá hie hié hio hió hiu io") ->
                [yes] y
               *[no] e
            }
       *[no] y
    } { $last }
# "O" becomes "u" before the sound of o.
list-either =
    { $first } { BEGINS($last, "o ó ho hó 8") ->
        [yes] u
       *[no] o
    } { $last }
list-in-order = { $first } y luego { $last }
list-more = { $first }, { $last }
list-facts = { $first } · { $last }
list-sum = { $first } + { $last }
list-sentences = { $first } { $last }
heading-and-body = { $head }. { $body }
as-sentence = { $line }.

## Figures

pounds = £{ $amount }
pounds-negative = −£{ $amount }
decimal = { $whole },{ $tenths }
date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
# It agrees with "puesto", so that it suits any player.
ordinal =
    { $place ->
        [1] 1.º
        [2] 2.º
        [3] 3.º
       *[4] 4.º
    }

## Industries. Any message that is given $industry may refer to these.

industry =
    { $industry ->
        [cotton] Algodonera
        [goods] Taller
        [pottery] Alfarería
        [coal] Mina de carbón
        [iron] Fundición
       *[brewery] Cervecería
    }
industry-short =
    { $industry ->
        [cotton] Algodón
        [goods] Taller
        [pottery] Alfarería
        [coal] Carbón
        [iron] Hierro
       *[brewery] Cervecería
    }
works =
    { $industry ->
        [cotton] algodonera
        [goods] taller
        [pottery] alfarería
        [coal] mina de carbón
        [iron] fundición
       *[brewery] cervecería
    }
works-plural =
    { $industry ->
        [cotton] algodoneras
        [goods] talleres
        [pottery] alfarerías
        [coal] minas de carbón
        [iron] fundiciones
       *[brewery] cervecerías
    }
a-works =
    { $industry ->
        [goods] un { works }
       *[other] una { works }
    }
the-works =
    { $industry ->
        [goods] el { works }
       *[other] la { works }
    }
that-works =
    { $industry ->
        [goods] ese { works }
       *[other] esa { works }
    }
ware =
    { $industry ->
        [cotton] algodón
        [goods] manufacturas
        [pottery] cerámica
        [coal] carbón
        [iron] hierro
       *[brewery] cerveza
    }
the-ware =
    { $industry ->
        [goods] las { ware }
        [pottery] la { ware }
        [brewery] la { ware }
       *[other] el { ware }
    }
cubes =
    { $count ->
        [one] { $count } { ware }
       *[other] { $count } de { ware }
    }
tile = { industry } { $level }
tile-short = { industry-short } { $level }
# $tile arrives as text, and "Taller" is the only masculine one.
the-tile =
    { BEGINS($tile, "taller") ->
        [yes] el { $tile }
       *[no] la { $tile }
    }
the-tile-capital =
    { BEGINS($tile, "taller") ->
        [yes] El { $tile }
       *[no] La { $tile }
    }

## The map

north-farm = Granja Norte
south-farm = Granja Sur
farm = Granja
route = { $from } – { $to }
era =
    { $era ->
        [canal] Era de los Canales
       *[rail] Era del Ferrocarril
    }
era-and-round = { era }, ronda { $round }
link-kind =
    { $era ->
        [canal] canal
       *[rail] vía
    }
link-kind-plural =
    { $era ->
        [canal] canales
       *[rail] vías
    }
bonus-vp = +{ $vp } PV
bonus-money = +{ $money }
bonus-income =
    { $spaces ->
        [one] +{ $spaces } casilla de ingresos
       *[other] +{ $spaces } casillas de ingresos
    }
bonus-develop = un desarrollo gratis

## Cards and actions

card-cotton-or-goods = Algodón / Taller
card-any-town = Cualquier ciudad
card-any-industry = Cualquier industria
card-breaks = Algodo|nera Algo|dón Alfa|rería Fundi|ción Cerve|cería Cual|quier indus|tria
action =
    { $action ->
        [build] Construir
        [link] Red
        [develop] Desarrollar
        [sell] Vender
        [loan] Préstamo
        [scout] Explorar
       *[pass] Pasar
    }
variant =
    { $variant ->
        [introductory] Introductoria
       *[standard] Estándar
    }

## Players

colour =
    { $colour ->
        [blue] Azul
        [red] Rojo
        [yellow] Amarillo
       *[teal] Turquesa
    }
person = Persona
bot =
    { $level ->
        [random] Bot aleatorio
        [easy] Bot fácil
        [casual] Bot aficionado
        [medium] Bot medio
        [steady] Bot sólido
        [keen] Bot astuto
        [hard] Bot difícil
        [strong] Bot fuerte
        [expert] Bot experto
        [master] Bot maestro
       *[unknown] Bot
    }
bot-with-style =
    { $style ->
        [cotton] { level }: algodón
        [pottery] { level }: cerámica
       *[goods] { level }: talleres
    }
bot-noun =
    { $level ->
        [random] bot aleatorio
        [easy] bot fácil
        [casual] bot aficionado
        [medium] bot medio
        [steady] bot sólido
        [keen] bot astuto
        [hard] bot difícil
        [strong] bot fuerte
        [expert] bot experto
        [master] bot maestro
       *[unknown] bot
    }
a-bot = un { bot-noun }
level =
    { $level ->
        [easy] Fácil
        [casual] Aficionado
        [medium] Medio
        [steady] Sólido
        [keen] Astuto
        [hard] Difícil
        [strong] Fuerte
        [expert] Experto
       *[master] Maestro
    }
bots-noun =
    { $level ->
        [random] bots aleatorios
        [easy] bots fáciles
        [casual] bots aficionados
        [medium] bots medios
        [steady] bots sólidos
        [keen] bots astutos
        [hard] bots difíciles
        [strong] bots fuertes
        [expert] bots expertos
        [master] bots maestros
       *[unknown] bots
    }
manner =
    { $character ->
        [brindley] Construye lo que tiene a mano, sin pensar en después. Para la primera partida.
        [darby] Ve una buena jugada de vez en cuando, pero rara vez desarrolla.
        [rennie] Planea a corto plazo y deja pasar la mitad de las ocasiones.
        [coade] Desarrolla con intención, pero aún se le escapan muchas cosas.
        [murdoch] Decide con criterio, acción por acción, y rara vez se despista.
        [telford] Sopesa cada par de acciones y no pasa nada por alto.
        [tinsley] Tiene muy buen ojo, pero nunca piensa en tu respuesta.
        [watt] Apuesta por cerveza, hierro y vías, y prevé tu respuesta.
        [brunel] Conoce todos los planes y piensa más que nadie. El más fuerte.
        [strutt] Desarrolla a fondo las algodoneras y vende las mejores.
        [spode] Avanza por las alfarerías hasta llegar a las grandes.
       *[boulton] Apunta a los talleres de nivel alto.
    }
bot-by-name = { $name } ({ bot-noun })

## The game

game-title = Brass: Birmingham

## Buttons and words that many screens share

back = Atrás
cancel = Cancelar
close = Cerrar
ok = Aceptar
on = Sí
off = No
try-again = Reintentar
undo = Deshacer
vp = PV
