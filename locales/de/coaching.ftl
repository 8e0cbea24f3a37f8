review = Auswertung
review-needs-hands = Die Auswertung braucht die Handkarten, und die fehlen in einem Zuschauerlink. Lass dir den Partielink schicken.
review-progress = Auswertung: { $percent } %
review-stopped = Ausgewertet: { $percent } %
review-stop = Stopp
review-go-on = Weiter
review-close = Zurück zum Ergebnis
review-chart = Der erwartete Vorsprung, Zug für Zug
review-turns = Alle Züge
review-turn = { $name } · { $round }
review-waiting = Noch nicht ausgewertet
review-summary = Fazit
review-unfinished = Noch nicht alle Züge ausgewertet
review-lost = Etwa { $vp } SP durch schwächere Züge verloren
review-costliest = Die teuersten Züge
review-habits = Die teuersten Gewohnheiten
review-practise = Aus Fehlern lernen
review-retry = Selbst finden
review-estimates = Die Verluste schätzt der Meister-Bot anhand dessen, was jeweils zu sehen war. Punkte für die Konkurrenz zählen anteilig als Verlust.
review-side =
    { $side ->
        [played] Gespielt
        [better] Besser
       *[preferred] Die Wahl des Meisters
    }
    .body = { $moves }
review-replies = Erwartete Antworten
review-reply = { $name }: { $moves }
review-means = { $name } hatte { $money }, ein Einkommen von { $income } und diese Karten: { $cards }.
outlook = Erwartete SP am Ende: { $figures }.

## Grades

grade =
    { $grade ->
        [best] Optimal
        [good] Gut
        [inaccuracy] Ungenau
        [mistake] Fehler
       *[blunder] Patzer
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
        [best] Bester Zug
        [good] Guter Zug
       *[costly] { grade }: etwa { $vp } SP verloren
    }
grade-loss = −{ $vp }

## What was wrong. Each is a fact of the game as it went.

flaw-card = Die Aktionen stimmten, kosteten aber die Karte „{ $card }“, die der bessere Zug behält.
flaw-passed = Das Passen hat eine Aktion verschenkt.
flaw-spare-loan = Der Kredit war unnötig: Von hier an fiel das Geld nie unter { $money }.
flaw-idle-development = Das Entwickeln führte zu nichts: Danach wurde keine { industry } mehr gebaut.
flaw-never-flipped = Die { $tile } { in-town } wurde nie umgedreht und brachte daher nichts.
flaw-beer-left = Das Bier { in-town } blieb liegen, und { $name } griff zuerst zu.
flaw-link-lost = { $route } blieb frei. { $name } nahm die Strecke, und sie brachte { $vp } SP.
flaw-space-lost = Der Zug ließ { in-town } einen Bauplatz frei, den der bessere Zug belegt, und { $name } nahm ihn.
flaw-not-sold =
    { $sold ->
        [never] Die { $tile } in { $town } hätte sich jetzt verkaufen lassen und blieb unverkauft.
       *[later] Die { $tile } in { $town } hätte sich schon jetzt verkaufen lassen.
    }
flaw-market-missed = Im { ware }markt war Platz. Der bessere Zug verkauft dort sofort { $count } Würfel für { $money }.
flaw-no-two-rails = Der bessere Zug legt zwei Schienen in einer Aktion, dieser nicht.
flaw-fed-rival = Der Zug drehte die { $tile } von { $name } { in-town } um, was der bessere vermeidet.
flaw-weak-link =
    { $vp ->
        [0] Die Verbindung { $route } brachte nichts.
       *[other] Die Verbindung { $route } brachte nur { $vp } SP.
    }
flaw-no-loan = Ohne Kredit begann der nächste Zug mit nur { $money }.
flaw-late-loan = Der Kredit kam erst nach dem Anstieg des Einkommens, das so bei { $money } landet. Andersherum läge es bei { $other }.
flaw-passing-tile = Die { $tile } wird nach der Kanalepoche entfernt und kann daher nur einmal punkten.
flaw-no-beer = Eigenes Bier fehlte.
flaw-stuck = Die { $tile } lässt sich in der Eisenbahnepoche nicht bauen und blockiert daher ihren Stapel.
flaw-no-development = Der bessere Zug entwickelt die { $tile } weg, dieser entwickelt nichts.
flaw-no-development-to = Der bessere Zug entwickelt die { $tile } weg, um an die { $next } zu kommen. Dieser entwickelt nichts.
flaw-dear-cubes = Würfel vom Markt kosteten { $money }, beim besseren Zug wären es { $other }.
flaw-order = Ausgaben von { $money } führten in der nächsten Runde an die { $place } Stelle. Mit den Ausgaben des besseren Zugs ({ $less }) wäre es die { $sooner } Stelle gewesen, sofern die anderen gleich viel ausgeben.
flaw-fewer-points = Der Zug erhöht die Prognose sofort um { $vp } SP, der bessere um { $other }.

habit =
    { $habit ->
        [idle] Aktionen ohne Nutzen
        [unflipped] Nicht umgedrehte Plättchen
        [beer] Anderen Bier überlassen
        [races] Andere waren schneller
        [markets] Märkte falsch eingeschätzt
        [links] Zu wenige SP aus Verbindungen
        [gifts] Fremde Plättchen umgedreht
        [money] Kredite zur falschen Zeit
        [developing] Zu wenig entwickelt
        [order] Zugreihenfolge verspielt
       *[cards] Falsche Karte abgeworfen
    }: { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }, etwa { $vp } SP
    .body =
        { $habit ->
            [idle] Frag dich vor jedem Kredit und jedem Entwickeln, was du damit bauen willst.
            [unflipped] Überlege vor dem Bauen, wie das Plättchen umgedreht wird. Verkaufe, solange Bier da ist.
            [beer] Bier, das andere erreichen, kann bis zu deinem nächsten Zug weg sein. Verbrauche es also zuerst.
            [races] Von zwei guten Aktionen kommt zuerst die, die dir jemand wegnehmen könnte.
            [markets] Baue Minen und Eisenhütten, wenn ihr Markt Platz hat, und kaufe, wenn die Würfel billig sind.
            [links] Zähle die Verbindungssymbole an einer Strecke und heb Bier für zwei Schienen auf einmal auf.
            [gifts] Hast du die Wahl, dann meide den letzten Würfel auf einem fremden Plättchen.
            [money] Nimm den Kredit vor dem Zug, der das Geld braucht, und bevor dein Einkommen steigt.
            [developing] Entwickle früh. Höhere Plättchen können in beiden Epochen punkten, und die meisten der Stufe I blockieren in der Eisenbahnepoche ihren Stapel.
            [order] Gibst du weniger aus als die anderen, bist du vor ihnen am Zug.
           *[cards] Wirf die Karten ab, deren Orte und Industrien dir nichts mehr nützen.
        }

## Finding a turn

drill-task = Finde einen besseren Zug ({ $place } von { $of })
    .body = Der gespielte kostete etwa { $vp } SP.
drill-played = Gespielt wurde: { $moves }.
drill-complete = Ist das dein Zug?
    .body = Mit „Zurück“ änderst du ihn.
drill-check = Prüfen
drill-judging = Wird geprüft …
drill-failed = Der Zug ließ sich nicht prüfen
drill-nudge = { $actions }
    .body = Daraus besteht der beste Zug.
drill-give-up = Lösung zeigen
drill-wrong = Es geht besser
drill-close = Knapp daneben
    .body = Der beste Zug bringt etwa { $vp } SP mehr.
drill-other-order = Die richtigen Aktionen
    .body = In dieser Reihenfolge verlieren sie aber etwa { $vp } SP.
drill-nearly = Der richtige Ansatz
    .body = Die Wahl von Würfeln, Bier oder Karten kostet aber etwa { $vp } SP.
drill-as-played = So wurde gespielt
    .body = Es ging besser.
drill-solved = Gelöst
drill-as-good = Gelöst: Dein Zug ist etwa so gut wie dieser
drill-answer = Die Lösung
drill-expected = Dann voraussichtlich { $name }
drill-previous = Voriger Zug der Variante
drill-reply = Nächster Zug der Variante
drill-next = Nächster Fehler
drill-done = Fertig
drill-leave = Zurück zur Auswertung
