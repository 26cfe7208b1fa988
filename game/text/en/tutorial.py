"""The tutorial, and the cards on which new pieces explain themselves."""

from game.text import Entries

TEXT: Entries = {
    # The lessons
    "welcome": (
        "Welcome! Let’s build a little land. This is a Task tile. Its marker wishes for a forest of 4 tiles."
    ),
    "touch": "Lovely! This task wishes for a stream of 4 tiles. Every new tile has to touch the land.",
    "turning": "Now a village of 4. You may turn any tile. Give these houses room to grow, at the top right.",
    "grow": (
        "Three tasks are waiting, so now you get Landscape tiles. Put trees against trees, and the forest "
        "grows."
    ),
    "lines": (
        "A stream must meet a stream, and a track a track. All other edges may touch as they like. Let the "
        "stream flow on!"
    ),
    "count": "Your forest has 2 tiles. Each tile counts once, with many trees or with few. Make it 3!",
    "exact": (
        "One more! A task wants its number exactly. If the forest jumped from 3 tiles to 5, the task would "
        "be lost."
    ),
    "new-task": "Hooray, 4 points to keep! Only two tasks are left, so a new one comes: a track of 6 tiles.",
    "two-at-once": "The best tiles help twice. This one makes the track longer and the village bigger.",
    "slip": "Let’s make a mistake on purpose! Place this tile with its houses facing away from the village.",
    "oops": (
        "Oh no! The village is closed in at 3 tiles and cannot grow, so its task is lost. Luckily, you can "
        "take a move back."
    ),
    "mend": "The task is back! Now turn the tile so that houses meet houses.",
    "flag": (
        "4 more points! And look, a flag. It gives a point for each tile of its field, but only once the "
        "field is closed."
    ),
    "close": "Closed means that no edge of the field faces an empty cell. This tile fills the last gap.",
    "last": (
        "3 points for the flag! Here is the last tile, so the game is about to end. Can you finish the "
        "stream?"
    ),
    "well-done": "Well done, you can play!",
    "end": (
        "Tasks and closed flags score, and so do your longest track and stream. An unfinished task costs "
        "nothing."
    ),
    "real-game": (
        "A whole game has up to 70 tiles, and 100 points is a fine start. In a campaign, your points open "
        "boxes of new tiles."
    ),
    "stuck": "Not sure where a tile should go? The light bulb on the map gives a hint.",
    # What to do next
    "begin-by-touch": "Press Place to lay the first tile.",
    "begin-by-mouse": "Click the tile on the map to place it.",
    "begin-by-keys": "Press Enter on the map, or Place.",
    "choose-by-touch": "Tap the golden cell.",
    "choose-by-mouse": "Point at the golden cell.",
    "choose-by-keys": "Go to the golden cell with the arrows or N.",
    "turn-by-touch": "Tap it again to turn it, until it looks like this.",
    "turn-by-mouse": "Turn it with a right-click or R, until it looks like this.",
    "turn-by-keys": "Press R to turn it, until it looks like this.",
    "place-by-touch": "That’s it! Press Place.",
    "place-by-mouse": "That’s it! Click the tile on the map to place it.",
    "place-by-keys": "That’s it! Press Enter on the map, or Place.",
    "undo-by-touch": "Tap Undo, the button with this arrow.",
    "undo-by-mouse": "Click Undo, the button with this arrow.",
    "undo-by-keys": "Press U to undo.",
    "first-choose": "That would fit too! This time, please use the golden cell.",
    "first-turn": "Nearly! Turn the tile until it looks like the little picture.",
    "first-undo": "Let’s save the village first. Undo your last move.",
    "where": "The golden cell: {cell}. The tile should lie like this: {edges}",
    "without-sight": (
        "Press Place to begin. Later, Hint or the list of placements takes you straight to each move."
    ),
    "wanted": "The move of this lesson",
    "progress": "Lessons done",
    "skip": "Skip",
    # New pieces
    "new": "New: {name}",
    "got-it": "Got it",
    "crossing-title": "Crossing lines",
    "crossing": "Here track and stream cross. Each goes its own way, and both have to fit.",
    "seven-title": "A marker with a 7",
    "seven": "A big task! It asks for exactly 7 tiles and is worth 7 points.",
}
