"""The score pad for the printed box."""

from game.text import Entries

TEXT: Entries = {
    "title": "Score pad",
    "correct-title": "Correct the last entry",
    "campaign": "Enter it in a campaign?",
    "no-campaign": "No, just add it up",
    "to-sheet": "To the campaign sheet",
    "resumed": "Your sheet is as you left it.",
    "tasks-tip": "Tap each marker that you completed.",
    "flags": "Flags",
    "flags-tip": "For each flag in a closed territory, count that territory’s tiles.",
    "flags-forest": "Forest flags",
    "flags-grain": "Grain flags",
    "flags-village": "Village flags",
    "longest": "Longest lines",
    "longest-tip": "Count their tiles.",
    "bonuses": "Bonuses",
    "bonuses-tip": "Enter the points that each card scored.",
    "ticks": "Conditions",
    "ticks-tip": "The numbers cannot show these. Tick what came true.",
    "tick-hearts-desire": "One red heart alone scored {points} points.",
    "tick-flag-festival": "One closed territory with {flags} or more flags scored at least {points} points.",
    "minus": "{field}: less",
    "plus": "{field}: more",
    "stepped": "{field}: {points}.",
    "total-now": "Total: {points}.",
    "empty": "An empty field counts as 0.",
    "digits-only": "Use only the digits 0–9, for a whole number from 0 to {most}.",
    "fault": "Not entered yet. {field}: {fault}",
    "boxes": "Have you opened any boxes?",
    "spoiler": "Spoilers! Ticking a box puts the markers and bonuses of all its cards on the pad.",
    "show-boxes": "Choose the boxes",
    "earns": ("This game earns a card: {cards}.", "This game earns {n} cards: {cards}."),
    "circles": ("{n} circle", "{n} circles"),
    "clear": "Fresh sheet",
    "cleared": "Here is a fresh sheet.",
    "bring-back": "Bring the old one back",
    "enter": "Enter",
    "correct": "Correct",
    "entered": ("{n} point is on the campaign sheet.", "{n} points are on the campaign sheet."),
    "entered-elsewhere": (
        "Another tab has entered this sheet already. Enter it again only if this is another game."
    ),
    "corrected": ("The last entry now has {n} point.", "The last entry now has {n} points."),
    "withdraw": "Withdraw this entry",
    "withdraw-warning": (
        "Its score, its circles and all that they unlocked will be taken off the campaign sheet."
    ),
    "withdraw-confirm": "Yes, withdraw it",
    "withdrawn": "The entry is withdrawn.",
}
