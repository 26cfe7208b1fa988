"""The rulebook."""

from game.text import Entries

TEXT: Entries = {
    "contents": "Sommaire",
    "next": "Suite\u00a0: {title}",
    "about-house": (
        "Quand aucune source publique ne donne la règle imprimée, cette édition fixe la sienne et la "
        "signale par «\u00a0Règle maison\u00a0»."
    ),
    # Chapters
    "goal-title": "Le but",
    "goal": "Créer un pays ensemble",
    "pieces-title": "Le matériel",
    "pieces": "Tuiles, marqueurs et zones",
    "turn-title": "Un tour",
    "turn": "Révéler, poser, vérifier",
    "placing-title": "Poser une tuile",
    "placing": "Ce qui est permis ou non",
    "tasks-title": "Les objectifs",
    "tasks": "Atteindre le nombre exact",
    "flags-title": "Drapeaux et longues lignes",
    "flags": "Deux autres façons de marquer",
    "end-title": "La fin et le score",
    "end": "Points et titres",
    "campaign-title": "La campagne",
    "campaign": "Cercles, boîtes et cartes",
    "unlocked-title": "Vos pièces débloquées",
    "unlocked": "Les règles de vos cartes",
    "confusions-title": "Les pièges classiques",
    "confusions": "Réponses aux questions fréquentes",
    "tips-title": "Conseils",
    "tips": "Pour marquer davantage",
    # Passages
    "together-title": "Un pays, un score",
    "together": (
        "Tuile après tuile, vous créez un pays de forêts, de champs et de villages, parcouru de voies "
        "ferrées et de rivières. Jouez en solo, ou à tour de rôle jusqu’à six. Le score est commun, et "
        "personne ne perd."
    ),
    "points-title": "D’où viennent les points",
    "points": (
        "L’essentiel vient des objectifs\u00a0: des souhaits comme «\u00a0une forêt de 5 tuiles "
        "exactement\u00a0». S’y ajoutent les drapeaux, la plus longue voie ferrée et la plus longue "
        "rivière. Battez votre record\u00a0!"
    ),
    "terrains-title": "Six terrains",
    "terrains": (
        "Une tuile a six bords, et chacun montre un terrain. La voie ferrée et la rivière sont des "
        "lignes\u00a0: elles ne bifurquent jamais, mais peuvent finir en cul-de-sac. La prairie n’a ni "
        "objectif ni drapeau."
    ),
    "tiles-title": "Tuiles et marqueurs",
    "tiles": (
        "Une première partie compte 48 tuiles Paysage, dont 3 sont écartées sans être vues, et 25 tuiles "
        "Objectif. Chaque terrain, sauf la prairie, a cinq tuiles Objectif et cinq marqueurs\u00a0: 4, 5, "
        "5, 6 et 6. Toutes les piles sont mélangées."
    ),
    "territories-title": "Les zones",
    "territories": (
        "Des tuiles qui se touchent par un même terrain forment une zone. Sa taille est son nombre de "
        "tuiles. Sur une tuile, tous les bords d’un même terrain sont reliés. Un bord qui donne sur une "
        "case vide est ouvert\u00a0; une zone sans bord ouvert est fermée."
    ),
    "territories-house": "Les bords de prairie d’une tuile sont reliés eux aussi.",
    "reveal-title": "1. Révélez une tuile",
    "reveal": (
        "S’il y a moins de trois marqueurs en jeu, vous recevez une tuile Objectif et un marqueur de son "
        "terrain. Sinon, ou s’il n’en reste plus, vous recevez une tuile Paysage. La partie commence donc "
        "par trois tuiles Objectif."
    ),
    "place-title": "2. Posez-la",
    "place": (
        "Tournez la tuile à votre guise et posez-la contre le paysage. Les cases claires montrent où elle "
        "peut aller. Une tuile Objectif emporte son marqueur."
    ),
    "place-house": (
        "Une tuile qui ne va nulle part quitte le jeu avec son marqueur, et vous en révélez une autre."
    ),
    "settle-title": "3. Vérifiez les objectifs",
    "settle": (
        "Chaque marqueur en jeu est alors réussi, perdu, ou attend encore. Le jeu le vérifie pour vous. "
        "Puis c’est à la personne suivante."
    ),
    "touch-title": "Toucher le paysage",
    "touch": (
        "Une nouvelle tuile doit toucher le paysage par au moins un bord. Forêts, champs, villages et "
        "prairies n’ont pas à se raccorder."
    ),
    "lines-title": "Les lignes doivent continuer",
    "lines": (
        "Une voie ferrée ne peut donner que sur une voie ferrée ou une case vide\u00a0; une rivière, que "
        "sur une rivière ou une case vide."
    ),
    "own-marker-title": "Laisser sa chance à l’objectif",
    "own-marker": (
        "Une tuile Objectif ne peut pas faire échouer son propre marqueur. Sa zone ne doit être ni plus "
        "grande que le nombre, ni fermée et plus petite. Elle peut atteindre le nombre aussitôt."
    ),
    "exact-title": "Réussir un objectif",
    "exact": (
        "Un marqueur demande une taille\u00a0: sa zone doit compter exactement ce nombre de tuiles, tuile "
        "Objectif comprise. Le marqueur quitte alors le paysage et vous rapporte sa valeur."
    ),
    "cancelled-title": "Perdre un objectif",
    "cancelled": (
        "Un objectif est perdu si sa zone dépasse le nombre, ou se ferme alors qu’elle est trop petite. Il "
        "ne rapporte rien, ne coûte rien, et laisse la place à un nouvel objectif."
    ),
    "flag-title": "Les drapeaux",
    "flag": (
        "Un drapeau rapporte 1 point par tuile de sa zone, mais seulement si elle est fermée à la fin de la "
        "partie. Avec deux drapeaux, la zone compte deux fois."
    ),
    "longest-title": "Les plus longues lignes",
    "longest": (
        "Votre plus longue voie ferrée rapporte 1 point par tuile, tout comme votre plus longue rivière. "
        "Elles peuvent être ouvertes ou fermées."
    ),
    "over-title": "La fin",
    "over": "La partie s’arrête quand vous devriez recevoir une tuile Paysage et qu’il n’en reste plus.",
    "score-title": "Le score",
    "score": (
        "Additionnez les marqueurs réussis, les drapeaux des zones fermées, la plus longue voie ferrée, la "
        "plus longue rivière, puis les cartes débloquées. Rien ne retire de points."
    ),
    "titles-title": "Votre titre",
    "titles": (
        "Chaque score vaut un titre et, en campagne, des cercles. Les grands titres demandent les pièces "
        "des boîtes."
    ),
    "circles-title": "Cocher des cercles",
    "circles": (
        "Après chaque partie, votre score permet de cocher des cercles sur la feuille de campagne\u00a0: à "
        "côté d’un cercle coché ou d’un hexagone atteint, sur autant de chemins que vous voulez, jusqu’à "
        "les avoir tous dépensés. Un hexagone est atteint dès qu’un cercle voisin est coché. Il débloque "
        "une nouveauté, tout comme un cercle à cœur."
    ),
    "boxes-title": "Boîtes et cartes",
    "boxes": (
        "Cinq boîtes renferment des tuiles et des cartes, en jeu dès la partie suivante. Certaines cartes "
        "posent d’abord une condition\u00a0: remplissez-la en une partie commencée avec la carte visible, "
        "et sa récompense vous reste acquise. Ce que vous débloquez a son chapitre dans ce livre. Le reste "
        "demeure une surprise\u00a0!"
    ),
    "counts-title": "Les parties qui comptent",
    "counts": (
        "Chaque partie d’une campagne rapporte au moins un cercle. Quand tout est coché, la campagne "
        "continue pour les records."
    ),
    "counts-house": (
        "Seules comptent les parties distribuées dans la campagne ou saisies sur le bloc de score. Vous "
        "pouvez annuler librement jusqu’à la confirmation du résultat."
    ),
    "size-title": "Compte-t-on les tuiles ou les bords\u00a0?",
    "size": (
        "Les tuiles. Une tuile couverte de forêt compte pour 1, tout comme une tuile avec un seul bord de "
        "forêt."
    ),
    "closing-title": "Faut-il le même terrain pour fermer un bord\u00a0?",
    "closing": "Non. Toute tuile voisine ferme un bord, quoi qu’elle montre.",
    "holes-title": "Un trou ferme-t-il une zone\u00a0?",
    "holes": "Non. Un bord qui donne sur un trou reste ouvert tant que le trou n’est pas comblé.",
    "closed-exactly-title": "Et si la dernière tuile ferme aussi la zone\u00a0?",
    "closed-exactly": "L’objectif est réussi. Ouverte ou fermée, seule compte la taille exacte.",
    "ruining-title": "Une tuile peut-elle ruiner un autre objectif\u00a0?",
    "ruining": "Oui, même une tuile Objectif. Elle doit seulement épargner son propre marqueur.",
    "hopeless-title": "Peut-on abandonner un objectif sans espoir\u00a0?",
    "hopeless": (
        "Non. Tant que sa zone est ouverte et trop petite, le marqueur reste et compte parmi vos trois. Si "
        "vous parvenez à fermer la zone ou à la rendre trop grande, un nouvel objectif arrive."
    ),
    "sharing-title": "Des objectifs peuvent-ils partager une zone\u00a0?",
    "sharing": (
        "Oui. Chaque marqueur compte toute la zone\u00a0: une seule tuile peut donc en réussir plusieurs."
    ),
    "growing-on-title": "Une zone réussie peut-elle encore grandir\u00a0?",
    "growing-on": "Oui. Les points d’un objectif réussi sont acquis pour de bon.",
    "last-tasks-title": "La dernière tuile Paysage marque-t-elle la fin\u00a0?",
    "last-tasks": (
        "Pas toujours. S’il reste ensuite moins de trois marqueurs, vous posez des tuiles Objectif jusqu’à "
        "en avoir trois de nouveau, ou jusqu’à épuisement."
    ),
    "tasks-first-title": "Les objectifs d’abord",
    "tasks-first": (
        "Les marqueurs d’une première partie valent 130 points, bien plus que ne rapportent d’ordinaire "
        "drapeaux et lignes. Et chaque objectif terminé vous donne une tuile de plus à poser."
    ),
    "prepare-title": "Prenez de l’avance",
    "prepare": (
        "Gardez des zones ouvertes de 3, 4 ou 5 tuiles. Une nouvelle tuile Objectif peut alors réussir "
        "aussitôt. Un 4 terminé est un bon départ pour un 5, et un 5 pour un 6."
    ),
    "room-title": "Laissez de la place",
    "room": (
        "Donnez à chaque objectif deux ou trois bords ouverts, pour que beaucoup de tuiles puissent "
        "l’aider. Séparez les zones d’un même terrain, sauf si vous comptez les réunir."
    ),
    "line-ends-title": "Dirigez les lignes vers l’extérieur",
    "line-ends": (
        "Peu de tuiles conviennent à une case où arrivent plusieurs lignes. Éloignez voies et rivières du "
        "paysage, et les unes des autres."
    ),
    "twice-title": "Faites servir chaque tuile deux fois",
    "twice": (
        "La plupart des tuiles montrent au moins deux terrains. Cherchez la case où les deux sont utiles. "
        "Si une tuile n’aide aucun objectif, agrandissez un drapeau ou votre plus longue ligne."
    ),
    "flag-timing-title": "Fermez les drapeaux à temps",
    "flag-timing": (
        "Reliez un drapeau à une zone dont les objectifs sont terminés, et gardez-lui peu de bords ouverts. "
        "Commencez à la fermer quand il reste une dizaine de tuiles\u00a0: un drapeau ouvert ne rapporte "
        "rien."
    ),
    "aids-title": "Demandez de l’aide",
    "aids": (
        "L’ampoule propose un coup et dit pourquoi. Le menu montre les tuiles pas encore vues, et les "
        "réglages peuvent afficher les chances de chaque objectif."
    ),
    # Labels in pictures and tables
    "task-tile": "Tuile Objectif",
    "marker": "Marqueur",
    "fewer-than-three": "0, 1 ou 2 marqueurs\u00a0: une tuile Objectif",
    "three": "3 marqueurs\u00a0: une tuile Paysage",
    "column-from": "Dès",
    "column-title": "Titre",
    "column-circles": "Cercles",
    # What the engine finds
    "scores": ("{line}\u00a0: {n} point", "{line}\u00a0: {n} points"),
    "refused-line-cut": "Interdit\u00a0: une ligne est coupée",
    "refused-task-too-large": "Interdit\u00a0: trop grand pour son propre marqueur",
    "refused-task-closed-short": "Interdit\u00a0: fermé et trop petit pour son propre marqueur",
    # What each figure shows, for those who see it and those who do not
    "shows-landscape": (
        "Un petit pays de forêts, de champs et de villages, avec une rivière et une voie ferrée."
    ),
    "shows-joined": (
        "Trois tuiles se touchent forêt contre forêt. Celle de gauche les touche par sa prairie\u00a0: sa "
        "forêt est une zone à part. Les flèches montrent les bords ouverts."
    ),
    "shows-unmatched": "La nouvelle tuile, encadrée d’or, met un champ contre une forêt.",
    "shows-line-joined": "Une rivière rejoint une rivière.",
    "shows-line-cut": "Une rivière bute sur un village.",
    "shows-line-mixed": "Une rivière bute sur une voie ferrée.",
    "shows-own-too-large": "Une tuile Objectif marquée 4 serait la cinquième tuile d’une forêt.",
    "shows-own-closed": "Une tuile Objectif mettrait son seul bord de champ contre un village.",
    "shows-grows": "La nouvelle tuile, encadrée d’or, agrandit un village marqué 4.",
    "shows-completes": "Une tuile de plus rejoint le même village.",
    "shows-too-large": "La nouvelle tuile relie une forêt de 3 tuiles à une forêt d’une tuile.",
    "shows-closed-short": "La nouvelle tuile ferme les derniers bords d’un petit champ avec sa prairie.",
    "shows-flag-open": "Ce champ à drapeau est encore ouvert\u00a0: il ne rapporte rien pour l’instant.",
    "shows-flag-closed": "Une troisième tuile agrandit le champ et ne laisse aucun bord ouvert.",
    "shows-longest": "Entre une voie de 3 tuiles et une voie de 2, seule la plus longue compte.",
    "shows-whole-game": (
        "Le pays du tutoriel\u00a0: trois 4 réussis, un champ fermé à drapeau, une rivière, et une voie "
        "dont l’objectif est inachevé."
    ),
    "shows-wide": "Deux tuiles pleines d’arbres.",
    "shows-narrow": "Une mince bande d’arbres sur trois tuiles est une forêt plus grande.",
    "shows-any-neighbour": "Les maisons de la nouvelle tuile ferment un champ à drapeau.",
    "shows-hole": (
        "Six tuiles forment un anneau. Une forêt à drapeau donne sur le trou du milieu\u00a0: elle ne "
        "rapporte encore rien."
    ),
    "shows-just-closed": "La quatrième tuile d’un village marqué 4 ne laisse aucun bord ouvert.",
    "shows-ruins": "Une tuile Objectif de forêt ferme le seul bord ouvert d’un village marqué 5.",
    "shows-hopeless": (
        "Trois voies arrivent sur une même case vide. Aucune voie ne bifurque\u00a0: aucune ne peut la "
        "remplir, et le marqueur est bloqué."
    ),
    "shows-shared": "Deux marqueurs 5 se trouvent dans un même village quand arrive sa cinquième tuile.",
    "shows-at-once": "Une forêt de 4 tuiles est prête quand arrive une tuile Objectif marquée 5.",
}
