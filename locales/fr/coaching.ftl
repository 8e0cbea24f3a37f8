review = Bilan
review-needs-hands = Le bilan a besoin des mains, absentes d’un lien spectateur. Demandez le lien de jeu.
review-progress = Bilan en cours : { $percent } %
review-stopped = Bilan fait à { $percent } %
review-stop = Arrêter
review-go-on = Continuer
review-close = Retour au résultat
review-chart = L’avance prévue de chaque joueur, tour par tour
review-turns = Tous les tours
review-turn = { $name } · { $round }
review-waiting = Pas encore évalué
review-summary = En résumé
review-unfinished = Il reste des tours à évaluer
review-lost = Manque à gagner : environ { $vp } PV
review-costliest = Tours les plus coûteux
review-habits = Habitudes les plus coûteuses
review-practise = Apprendre de vos erreurs
review-retry = Chercher vous-même
review-estimates = Les pertes sont estimées par le bot maître, d’après ce que chaque joueur pouvait voir. Un point laissé à un adversaire compte aussi comme une perte.
review-side =
    { $side ->
        [played] Joué
        [better] Mieux
       *[preferred] Le choix du maître
    }
    .body = { $moves }
review-replies = Réponses attendues
review-reply = { $name } : { $moves }
review-means = { $name } avait { $money }, un revenu de { $income } et ces cartes : { $cards }.
outlook = PV finaux attendus : { $figures }.

## Grades

grade =
    { $grade ->
        [best] Meilleur
        [good] Bon
        [inaccuracy] Imprécision
        [mistake] Erreur
       *[blunder] Gaffe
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
        [best] Meilleur tour
        [good] Bon tour
       *[costly] { grade } : perd environ { $vp } PV
    }
grade-loss = −{ $vp }

## What was wrong. Each is a fact of the game as it went.

flaw-card = Les actions étaient les bonnes, mais elles ont coûté la carte { $card }, que le meilleur tour conserve.
flaw-passed = Passer a fait perdre une action.
flaw-spare-loan = L’emprunt n’a jamais servi : par la suite, l’argent n’est jamais descendu sous { $money }.
flaw-idle-development = Développer n’a mené à rien : aucune { works } n’a été construite ensuite.
flaw-never-flipped = La { $tile } { of-town } n’a jamais été retournée, et n’a donc rien rapporté.
flaw-beer-left = Ce tour a laissé la bière { of-town }, et { $name } l’a utilisée en premier.
flaw-link-lost = Ce tour a laissé libre le tracé { $route }. { $name } l’a pris, et y a marqué { $vp } PV.
flaw-space-lost = Ce tour a laissé { at-town } un emplacement où le meilleur tour construit, et { $name } l’a pris.
flaw-not-sold =
    { $sold ->
        [never] La { $tile } { of-town } pouvait être vendue dès ce tour, et ne l’a jamais été.
       *[later] La { $tile } { of-town } pouvait être vendue dès ce tour.
    }
flaw-market-missed = Il y avait de la place au marché du { ware }. Le meilleur tour y vend aussitôt { cubes }, pour { $money }.
flaw-no-two-rails = Le meilleur tour pose deux rails en une action, contrairement à celui-ci.
flaw-fed-rival = Ce tour a retourné la { $tile } { of-name } { at-town }, ce que le meilleur tour évite.
flaw-weak-link =
    { $vp ->
        [0] La liaison { $route } n’a rien rapporté.
       *[other] La liaison { $route } n’a rapporté que { $vp } PV.
    }
flaw-no-loan = Faute d’emprunt, le tour suivant a commencé avec seulement { $money }.
flaw-late-loan = L’emprunt a suivi la hausse du revenu, qui finit à { $money }. Emprunter d’abord l’aurait laissé à { $other }.
flaw-passing-tile = La { $tile } disparaît avec l’ère des canaux, et ne peut donc marquer qu’une fois.
flaw-no-beer = Ce joueur n’avait pas de bière dans ses propres brasseries.
flaw-stuck = La { $tile } ne peut pas être construite à l’ère du rail, et bloque donc sa pile.
flaw-no-development = Le meilleur tour développe la { $tile }, alors que celui-ci ne développe rien.
flaw-no-development-to = Le meilleur tour développe la { $tile } pour atteindre la { $next }, alors que celui-ci ne développe rien.
flaw-dear-cubes = Ce tour a acheté pour { $money } de cubes aux marchés, contre { $other } pour le meilleur tour.
flaw-order = Après avoir dépensé { $money }, il a fallu jouer en { $place } à la manche suivante. À dépenses adverses égales, le meilleur tour ({ $less }) aurait permis de jouer en { $sooner }.
flaw-fewer-points = Dans l’immédiat, ce tour ajoute { $vp } PV au score prévu, contre { $other } pour le meilleur tour.

habit =
    { $habit ->
        [idle] Actions sans profit
        [unflipped] Tuiles jamais retournées
        [beer] Bière laissée à l’adversaire
        [races] Places prises par l’adversaire
        [markets] Marchés mal évalués
        [links] Liaisons peu rentables
        [gifts] Tuiles adverses retournées
        [money] Emprunts à contretemps
        [developing] Trop peu de développement
        [order] Ordre du tour négligé
       *[cards] Mauvaise carte défaussée
    } : { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }, environ { $vp } PV
    .body =
        { $habit ->
            [idle] Avant d’emprunter ou de développer, demandez-vous ce que cela vous permettra de construire.
            [unflipped] Avant de construire, sachez ce qui retournera la tuile. Vendez tant qu’il y a de la bière.
            [beer] Une bière à la portée d’un adversaire peut disparaître avant votre prochain tour : utilisez-la d’abord.
            [races] Entre deux bons coups, commencez par celui qu’un adversaire pourrait vous souffler.
            [markets] Construisez une mine ou une forge quand son marché a de la place, et achetez quand les cubes sont à bas prix.
            [links] Comptez les icônes de liaison que touchera un tracé, et gardez de la bière pour poser les rails par deux.
            [gifts] Quand vous avez le choix, évitez de prendre le dernier cube d’un adversaire.
            [money] Empruntez avant le tour où il faudra l’argent, et avant un coup qui augmente votre revenu.
            [developing] Développez tôt. Les tuiles supérieures peuvent marquer aux deux ères, et la plupart des tuiles de niveau I bloquent leur pile à l’ère du rail.
            [order] Dépenser moins que les autres vous fait jouer avant eux.
           *[cards] Défaussez les cartes dont la ville ou l’industrie ne peut plus vous servir.
        }

## Finding a turn

drill-task = Trouvez un meilleur tour ({ $place } sur { $of })
    .body = Le tour joué a coûté environ { $vp } PV.
drill-played = Tour joué : { $moves }.
drill-complete = Est-ce votre réponse ?
    .body = Touchez Défaire pour la modifier.
drill-check = Vérifier
drill-judging = Vérification…
drill-failed = La vérification a échoué
drill-nudge = { $actions }
    .body = Ce sont les actions du meilleur tour.
drill-give-up = Voir la solution
drill-wrong = Il y a mieux
drill-close = Presque
    .body = Le meilleur tour vaut environ { $vp } PV de plus.
drill-other-order = Les bonnes actions
    .body = Mais dans cet ordre, elles perdent environ { $vp } PV.
drill-nearly = La bonne idée
    .body = Mais le choix des cubes, de la bière ou des cartes perd environ { $vp } PV.
drill-as-played = C’est ce qui a été joué
    .body = Il y avait mieux.
drill-solved = Résolu
drill-as-good = Résolu : votre tour vaut à peu près celui-ci
drill-answer = La solution
drill-expected = Puis la réponse attendue { of-name }
drill-previous = Tour précédent de la variante
drill-reply = Tour suivant de la variante
drill-next = Erreur suivante
drill-done = Terminé
drill-leave = Retour au bilan
