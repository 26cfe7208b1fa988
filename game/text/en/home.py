"""The home screen, the menu, a new game, the settings and the credits."""

from game.text import Entries

TEXT: Entries = {
    "home": "Home",
    "tagline": "The board game, in an unofficial fan edition",
    "continue": "Continue your game",
    "continue-campaign": "Continue the campaign",
    "start-campaign": "Start a campaign",
    "start-campaign-detail": "Earn titles, and open five boxes of new tiles",
    "learn": "Learn to play",
    "learn-detail": "A few minutes, on the real board",
    "campaigns": "Campaigns",
    "campaigns-detail": "Earn titles and open boxes",
    "free": "Free play",
    "free-detail": "One game, outside any campaign",
    "daily": "Daily deal",
    "daily-detail": "The same tiles for everyone today",
    "games": "My games",
    "paste": "Open a link",
    "pad": "Score pad",
    "pad-detail": "For the printed box",
    "rules": "Rules",
    "settings": "Settings",
    "backup": "Saves and backup",
    "about": "About",
    "players": "Players",
    "players-detail": (
        "Up to six take turns on this device and share one score. Playing alone needs no name."
    ),
    "player": "Player {n}",
    "add-player": "Add a player",
    "remove-player": "Remove player {n}",
    "seed": "Seed (optional)",
    "seed-detail": "The same words always give the same deal.",
    "seed-too-long": "A seed can have at most {n} characters.",
    "extras": "Pieces from the boxes",
    "spoiler": "Spoiler: this shows what is in all five campaign boxes.",
    "show-extras": "Show them anyway",
    "box-tiles": "Its tiles",
    "track-hearts": "From the campaign sheet",
    "mute": "Turn sound off",
    "unmute": "Turn sound on",
    "all": "Everything",
    "none": "Nothing",
    "start": "Start the game",
    "kept": "Your game in progress stays under My games.",
    "language": "Language",
    "auto": "Automatic",
    "theme": "Theme",
    "light": "Day",
    "dark": "Dusk",
    "contrast": "High contrast",
    "stillness": "Reduce motion",
    "by-device": "Your device asks for this.",
    "sound": "Sound",
    "odds": "Show the odds",
    "odds-detail": "Counts the unseen tiles that could help each task, and warns of hopeless ones.",
    "saved": "Saved on this device",
    "not-saved": "Not saved",
    "fan": (
        "This is an unofficial fan edition with its own art, tiles and words. It is not made or endorsed "
        "by the game’s designers or publishers."
    ),
    "credits": (
        "Dorfromantik: The Board Game was designed by Lukas Zach and Michael Palm and is published by "
        "Pegasus Spiele, after the video game by Toukana Interactive. If you like it here, the printed "
        "box is lovelier still."
    ),
    "privacy": (
        "There is no account and no server. Your games stay in this browser. The German and French texts "
        "are model-written."
    ),
    "single-file": "Download the whole game as one file",
    "licences": "Licences",
}
