"""The tutorial, and the cards on which new pieces explain themselves."""

from game.text import Entries

TEXT: Entries = {
    # The lessons
    "welcome": (
        "Bienvenue\u00a0! Créons un petit pays. Voici une tuile Objectif. Son marqueur demande une forêt de "
        "4 tuiles."
    ),
    "touch": (
        "Joli\u00a0! Cet objectif demande une rivière de 4 tuiles. Chaque nouvelle tuile doit toucher le "
        "paysage."
    ),
    "turning": (
        "Et un village de 4. Toute tuile peut tourner. Laissez à ces maisons la place de grandir, en haut à "
        "droite."
    ),
    "grow": (
        "Trois objectifs attendent\u00a0: place aux tuiles Paysage. Mettez les arbres contre les arbres, et "
        "la forêt grandit."
    ),
    "lines": (
        "Rivière contre rivière, voie contre voie\u00a0: c’est obligatoire. Les autres bords sont libres. "
        "Prolongez la rivière\u00a0!"
    ),
    "count": (
        "Votre forêt a 2 tuiles. Chaque tuile compte pour un, avec beaucoup d’arbres ou peu. Passez à "
        "3\u00a0!"
    ),
    "exact": (
        "Encore une\u00a0! Il faut le nombre exact. Si la forêt sautait de 3 tuiles à 5, l’objectif serait "
        "perdu."
    ),
    "new-task": (
        "Hourra, 4 points acquis\u00a0! Il ne reste que deux objectifs, alors en voici un nouveau\u00a0: "
        "une voie de 6 tuiles."
    ),
    "two-at-once": "Les meilleures tuiles aident deux fois. Celle-ci allonge la voie et agrandit le village.",
    "slip": "Faisons une erreur exprès\u00a0! Posez cette tuile avec ses maisons dos au village.",
    "oops": (
        "Oh non\u00a0! Le village est fermé à 3 tuiles\u00a0: son objectif est perdu. Par chance, vous "
        "pouvez annuler un coup."
    ),
    "mend": "L’objectif est de retour\u00a0! Tournez la tuile pour mettre les maisons contre les maisons.",
    "flag": (
        "Encore 4 points\u00a0! Et voici un drapeau. Il donne un point par tuile de son champ, mais "
        "seulement si le champ est fermé."
    ),
    "close": (
        "Fermé veut dire qu’aucun bord du champ ne donne sur une case vide. Cette tuile comble le dernier "
        "trou."
    ),
    "last": (
        "3 points pour le drapeau\u00a0! Voici la dernière tuile, la partie va se terminer. Finirez-vous la "
        "rivière\u00a0?"
    ),
    "well-done": "Bravo, vous savez jouer\u00a0!",
    "end": (
        "Les objectifs, les drapeaux fermés, la plus longue voie et la plus longue rivière comptent. Un "
        "objectif inachevé ne coûte rien."
    ),
    "real-game": (
        "Une vraie partie compte jusqu’à 70 tuiles, et 100 points sont un beau début. En campagne, vos "
        "points ouvrent des boîtes de nouvelles tuiles."
    ),
    "stuck": "Vous hésitez\u00a0? L’ampoule vous donne un conseil.",
    # What to do next
    "begin-by-touch": "Touchez «\u00a0Poser\u00a0» pour commencer.",
    "begin-by-mouse": "Cliquez sur la tuile au centre pour la poser.",
    "begin-by-keys": "Entrée sur la case, ou «\u00a0Poser\u00a0».",
    "choose-by-touch": "Touchez la case dorée.",
    "choose-by-mouse": "Pointez la case dorée.",
    "choose-by-keys": "Allez à la case dorée avec les flèches ou N.",
    "turn-by-touch": "Touchez-la pour la tourner comme ceci.",
    "turn-by-mouse": "Tournez-la comme ceci, avec un clic droit ou R.",
    "turn-by-keys": "Tournez-la comme ceci avec R.",
    "place-by-touch": "C’est ça\u00a0! Touchez «\u00a0Poser\u00a0».",
    "place-by-mouse": "C’est ça\u00a0! Cliquez sur la case pour la poser.",
    "place-by-keys": "C’est ça\u00a0! Entrée sur la case, ou «\u00a0Poser\u00a0».",
    "undo-by-touch": "Touchez la flèche «\u00a0Annuler\u00a0», en bas.",
    "undo-by-mouse": "Cliquez sur la flèche «\u00a0Annuler\u00a0», en bas.",
    "undo-by-keys": "Annulez avec U.",
    "first-choose": "Ce serait permis\u00a0! Cette fois, prenez la case dorée.",
    "first-turn": "Presque\u00a0! Tournez la tuile comme sur la petite image.",
    "first-undo": "Sauvons d’abord le village. Annulez votre dernier coup.",
    "where": "La case dorée\u00a0: {cell}. La tuile doit être tournée ainsi\u00a0: {edges}",
    "without-sight": (
        "Commencez par «\u00a0Poser\u00a0». Ensuite, le conseil ou la liste des placements vous mène droit "
        "à chaque coup."
    ),
    "wanted": "Le coup de cette leçon",
    "progress": "Leçons terminées",
    "skip": "Passer",
    # New pieces
    "new": "Nouveau\u00a0: {name}",
    "got-it": "Compris",
    "crossing-title": "Lignes croisées",
    "crossing": (
        "Ici, la voie ferrée et la rivière se croisent. Chacune suit son chemin, et les deux doivent se "
        "raccorder."
    ),
    "seven-title": "Un marqueur 7",
    "seven": "Un grand objectif\u00a0! Il demande exactement 7 tuiles et rapporte 7 points.",
}
