"""The home screen, the menu, a new game, the settings and the credits."""

from game.text import Entries

TEXT: Entries = {
    "home": "Accueil",
    "tagline": "Le jeu de plateau, en édition non officielle",
    "continue": "Reprendre la partie",
    "continue-campaign": "Reprendre la campagne",
    "start-campaign": "Commencer une campagne",
    "start-campaign-detail": "Gagnez des titres et ouvrez cinq boîtes",
    "learn": "Apprendre à jouer",
    "learn-detail": "Quelques minutes, sur le vrai plateau",
    "campaigns": "Campagnes",
    "campaigns-detail": "Gagner des titres, ouvrir des boîtes",
    "free": "Partie libre",
    "free-detail": "Une partie hors campagne",
    "daily": "Donne du jour",
    "daily-detail": "Les mêmes tuiles pour tous",
    "games": "Mes parties",
    "paste": "Ouvrir un lien",
    "pad": "Bloc de score",
    "pad-detail": "Pour le jeu en boîte",
    "rules": "Règles",
    "settings": "Réglages",
    "backup": "Sauvegardes",
    "about": "À propos",
    "players": "Joueurs",
    "players-detail": (
        "Jusqu’à six joueurs se relaient sur cet appareil, avec un score commun. En solo, le nom est inutile."
    ),
    "player": "Joueur {n}",
    "add-player": "Ajouter un joueur",
    "remove-player": "Retirer le joueur {n}",
    "seed": "Mot de donne (facultatif)",
    "seed-detail": "Les mêmes mots donnent toujours la même donne.",
    "seed-too-long": "Un mot de donne compte au plus {n} caractères.",
    "extras": "Matériel des boîtes",
    "spoiler": "Attention\u00a0: ceci dévoile le contenu des cinq boîtes de la campagne.",
    "show-extras": "Les voir quand même",
    "box-tiles": "Ses tuiles",
    "track-hearts": "De la feuille de campagne",
    "mute": "Couper le son",
    "unmute": "Remettre le son",
    "all": "Tout",
    "none": "Rien",
    "start": "Commencer la partie",
    "kept": "Votre partie en cours reste dans «\u00a0Mes parties\u00a0».",
    "language": "Langue",
    "auto": "Automatique",
    "theme": "Thème",
    "light": "Jour",
    "dark": "Soir",
    "contrast": "Contraste élevé",
    "stillness": "Réduire les animations",
    "by-device": "Votre appareil le demande.",
    "sound": "Son",
    "odds": "Afficher les chances",
    "odds-detail": (
        "Compte les tuiles cachées utiles à chaque objectif, et signale ceux qui sont sans espoir."
    ),
    "saved": "Enregistré sur cet appareil",
    "not-saved": "Non enregistré",
    "fan": (
        "Ceci est une édition de fans non officielle, avec ses propres dessins, tuiles et textes. Elle "
        "n’est ni réalisée ni approuvée par les auteurs ou les éditeurs du jeu."
    ),
    "credits": (
        "Dorfromantik, le jeu de plateau, a été créé par Lukas Zach et Michael Palm et est édité par "
        "Pegasus Spiele, d’après le jeu vidéo de Toukana Interactive. S’il vous plaît ici, la boîte est "
        "plus belle encore."
    ),
    "privacy": (
        "Il n’y a ni compte ni serveur. Vos parties restent dans ce navigateur. Les textes allemands et "
        "français ont été écrits par un modèle de langage."
    ),
    "single-file": "Télécharger tout le jeu en un fichier",
    "licences": "Licences",
}
