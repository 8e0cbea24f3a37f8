review = Revisión
review-needs-hands = La revisión necesita las manos, y un enlace «Para mirar» no las incluye. Pide el enlace «Para jugar».
review-progress = Revisando: { $percent } %
review-stopped = Revisado: { $percent } %
review-stop = Detener
review-go-on = Seguir
review-close = Volver al resultado
review-chart = Ventaja esperada de cada jugador, turno a turno
review-turns = Todos los turnos
review-turn = { $name } · { $round }
review-waiting = Aún sin revisar
review-summary = En resumen
review-unfinished = Aún quedan turnos por revisar
review-lost = Perdió ~{ $vp } PV frente a los mejores turnos
review-costliest = Los turnos más costosos
review-habits = Los hábitos más costosos
review-practise = Aprende de tus errores
review-retry = Encuéntralo tú
review-estimates = Las pérdidas son estimaciones del bot maestro, según lo que podía ver cada jugador. Los puntos dados a un rival cuentan como parte de la pérdida.
review-side =
    { $side ->
        [played] Lo jugado
        [better] Mejor
       *[preferred] La elección del maestro
    }
    .body = { $moves }
review-replies = Respuestas esperadas
review-reply = { $name }: { $moves }
review-means = { $name } tenía { $money }, ingresos de { $income } y estas cartas: { $cards }.
outlook = PV finales esperados: { $figures }.

## Grades

grade =
    { $grade ->
        [best] Óptimo
        [good] Bueno
        [inaccuracy] Imprecisión
        [mistake] Error
       *[blunder] Error grave
    }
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
        [best] El mejor turno
        [good] Buen turno
       *[costly] { grade }: perdió ~{ $vp } PV
    }
grade-loss = −{ $vp }

## What was wrong. Each is a fact of the game as it went.

flaw-card = Las acciones eran las correctas, pero gastaron la carta { $card }, que el mejor turno conserva.
flaw-passed = Al pasar se desperdició una acción.
flaw-spare-loan = El préstamo no hizo falta: desde aquí, el dinero nunca bajó de { $money }.
flaw-idle-development = Desarrollar no sirvió de nada: después no se construyó ninguna loseta de la pila de { works-plural }.
flaw-never-flipped = { the-tile-capital } de { $town } nunca se volteó, así que no puntuó.
flaw-beer-left = Dejó la cerveza de { $town }, y { $name } la usó antes.
flaw-link-lost = Dejó libre la ruta { $route }. { $name } la ocupó y sumó { $vp } PV con ella.
flaw-space-lost = Dejó libre un espacio de { $town } en el que construye el mejor turno, y { $name } lo ocupó.
flaw-not-sold =
    { $sold ->
        [never] { the-tile-capital } de { $town } ya se podía vender, y nunca se vendió.
       *[later] { the-tile-capital } de { $town } ya se podía vender.
    }
flaw-market-missed =
    Había hueco en el mercado de { ware }. El mejor turno le vende al instante { $count ->
        [one] { $count } cubo
       *[other] { $count } cubos
    } por { $money }.
flaw-no-two-rails = El mejor turno coloca dos vías en una acción, y este no.
flaw-fed-rival = Volteó { the-tile } de { $name } en { $town }, cosa que el mejor turno evita.
flaw-weak-link =
    { $vp ->
        [0] El enlace { $route } no dio puntos.
       *[other] El enlace { $route } solo dio { $vp } PV.
    }
flaw-no-loan = Sin préstamo, el turno siguiente empezó con solo { $money }.
flaw-late-loan = El préstamo llegó después de subir los ingresos, que quedan en { $money }. Pedirlo antes los habría dejado en { $other }.
flaw-passing-tile = { the-tile-capital } se retira al terminar la Era de los Canales, así que solo puede puntuar una vez.
flaw-no-beer = No tenía cerveza propia.
flaw-stuck = { the-tile-capital } no se puede construir en la Era del Ferrocarril, así que bloquea su pila.
flaw-no-development = El mejor turno desarrolla { $tile }, y este no desarrolla nada.
flaw-no-development-to = El mejor turno desarrolla { $tile } para llegar a { $next }, y este no desarrolla nada.
flaw-dear-cubes = Pagó { $money } por cubos del mercado, mientras que el mejor turno paga { $other }.
flaw-order = Al gastar { $money }, su puesto en la ronda siguiente fue el { $place }. Con el mismo gasto de los demás, el mejor turno, que gasta { $less }, le habría dado el { $sooner }.
flaw-fewer-points = A corto plazo suma { $vp } PV a la puntuación prevista, mientras que el mejor turno suma { $other }.

habit =
    { $habit ->
        [idle] Acciones sin provecho
        [unflipped] Losetas sin voltear
        [beer] Dejar la cerveza a un rival
        [races] Ceder lugares a un rival
        [markets] Leer mal los mercados
        [links] Enlaces que rinden poco
        [gifts] Voltear losetas rivales
        [money] Préstamos a destiempo
        [developing] Desarrollar poco
        [order] Descuidar el orden de turno
       *[cards] Gastar la carta equivocada
    }: { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }, ~{ $vp } PV
    .body =
        { $habit ->
            [idle] Antes de pedir un préstamo o desarrollar, pregúntate qué vas a construir con ello.
            [unflipped] Antes de construir, ten claro cómo se volteará la loseta. Vende mientras haya cerveza.
            [beer] La cerveza al alcance de un rival puede no durar hasta tu próximo turno: úsala primero.
            [races] Entre dos buenas jugadas, haz primero la que un rival podría quitarte.
            [markets] Construye minas y fundiciones cuando haya hueco en su mercado, y compra cuando los cubos estén baratos.
            [links] Cuenta los iconos de enlace que tocará cada ruta, y guarda cerveza para colocar las vías de dos en dos.
            [gifts] Si puedes elegir entre varios cubos, evita el último de un rival.
            [money] Pide el préstamo antes del turno en que necesitas el dinero, y antes de una jugada que suba tus ingresos.
            [developing] Desarrolla pronto. Las losetas superiores pueden puntuar en ambas eras, y casi todas las de nivel I bloquean su pila en la Era del Ferrocarril.
            [order] Si gastas menos que los demás, juegas antes que ellos.
           *[cards] Descarta las cartas de ciudades e industrias que ya no puedas usar.
        }

## Finding a turn

drill-task = Encuentra un turno mejor ({ $place } de { $of })
    .body = El que se jugó perdió ~{ $vp } PV.
drill-played = Lo que se jugó: { $moves }.
drill-complete = ¿Juegas así el turno?
    .body = Puedes cambiarlo con Deshacer.
drill-check = Comprobar
drill-judging = Comprobando…
drill-failed = No se pudo comprobar
drill-nudge = { $actions }
    .body = Esas son las acciones del mejor turno.
drill-give-up = Ver la solución
drill-wrong = Hay algo mejor
drill-close = Casi
    .body = El mejor turno vale ~{ $vp } PV más.
drill-other-order = Las acciones son esas
    .body = Pero en este orden pierden ~{ $vp } PV.
drill-nearly = Las piezas son esas
    .body = Pero la elección de cubos, cerveza o cartas pierde ~{ $vp } PV.
drill-as-played = Eso es lo que se jugó
    .body = Había algo mejor.
drill-solved = Resuelto
drill-as-good = Resuelto: tu turno vale casi lo mismo que este
drill-answer = La solución
drill-expected = Respuesta esperada de { $name }
drill-previous = Turno anterior de la secuencia
drill-reply = Turno siguiente de la secuencia
drill-next = Siguiente error
drill-done = Listo
drill-leave = Volver a la revisión
