"""The rulebook."""

from game.text import Entries

TEXT: Entries = {
    "contents": "Contents",
    "next": "Next: {title}",
    "about-house": (
        "Where no public source gives the printed rule, this edition sets its own and marks it “House rule”."
    ),
    # Chapters
    "goal-title": "The goal",
    "goal": "Build a land together",
    "pieces-title": "The pieces",
    "pieces": "Tiles, markers and territories",
    "turn-title": "A turn",
    "turn": "Reveal, place, check",
    "placing-title": "Placing a tile",
    "placing": "What fits, and what does not",
    "tasks-title": "Tasks",
    "tasks": "Hit the number exactly",
    "flags-title": "Flags and long lines",
    "flags": "Two more ways to score",
    "end-title": "The end and the score",
    "end": "Points and titles",
    "campaign-title": "The campaign",
    "campaign": "Circles, boxes and cards",
    "unlocked-title": "Your unlocked pieces",
    "unlocked": "The rules of your cards",
    "confusions-title": "Easy to get wrong",
    "confusions": "Answers to common questions",
    "tips-title": "Tips",
    "tips": "How to score more",
    # Passages
    "together-title": "One land, one score",
    "together": (
        "Tile by tile, you build a land of forests, fields and villages, with tracks and streams between "
        "them. Play alone, or take turns with up to five others. You all share one score, and nobody loses."
    ),
    "points-title": "Where points come from",
    "points": (
        "Most points come from tasks: wishes such as “a forest of exactly 5 tiles”. Flags, your longest "
        "track and your longest stream add more. Try to beat your best score!"
    ),
    "terrains-title": "Six terrains",
    "terrains": (
        "A tile has six edges, and each shows one terrain. Track and stream are lines: they never branch, "
        "but they may stop at a dead end. Meadow has no tasks and no flags."
    ),
    "tiles-title": "Tiles and markers",
    "tiles": (
        "A first game has 48 Landscape tiles, of which 3 are put away unseen, and 25 Task tiles. Each "
        "terrain but meadow has five Task tiles and five markers: 4, 5, 5, 6 and 6. All piles are shuffled."
    ),
    "territories-title": "Territories",
    "territories": (
        "Tiles whose edges meet with the same terrain make a territory. Its size is its number of tiles. On "
        "one tile, all edges of a terrain belong together. An edge that faces an empty cell is open, and a "
        "territory with no open edge is closed."
    ),
    "territories-house": "The meadow edges of one tile belong together too.",
    "reveal-title": "1. Reveal a tile",
    "reveal": (
        "With fewer than three markers on the map, you get a Task tile and a marker of its terrain. "
        "Otherwise, or when no Task tile is left, you get a Landscape tile. So a game starts with three "
        "Task tiles."
    ),
    "place-title": "2. Place it",
    "place": (
        "Turn the tile as you like and lay it beside the land. The pale cells show where it can go. A Task "
        "tile takes its marker along."
    ),
    "place-house": "A tile that fits nowhere leaves the game with its marker, and you reveal again.",
    "settle-title": "3. Check the tasks",
    "settle": (
        "Every marker on the map is now completed, is cancelled, or goes on waiting. The game checks them "
        "for you. Then it is the next player’s turn."
    ),
    "touch-title": "Touch the land",
    "touch": (
        "A new tile must touch the land along at least one edge. Forest, grain, village and meadow do not "
        "have to match."
    ),
    "lines-title": "Lines must go on",
    "lines": (
        "A track may face only a track or an empty cell. A stream may face only a stream or an empty cell."
    ),
    "own-marker-title": "Give a new task a chance",
    "own-marker": (
        "A Task tile may not fail its own marker. Its territory may not be larger than the number, nor "
        "closed and smaller. It may hit the number at once."
    ),
    "exact-title": "Completing a task",
    "exact": (
        "A marker asks for a size: the territory that it stands in must have exactly that many tiles, the "
        "Task tile included. Then the marker leaves the map, and its number is your points."
    ),
    "cancelled-title": "Losing a task",
    "cancelled": (
        "A task is cancelled if its territory jumps past the number, or is closed while still too small. It "
        "gives no points, but takes none away, and makes room for a new task."
    ),
    "flag-title": "Flags",
    "flag": (
        "A flag scores 1 point for each tile of its territory, but only if that is closed by the end of the "
        "game. Two flags in one territory score it twice."
    ),
    "longest-title": "The longest lines",
    "longest": (
        "Your longest track scores 1 point for each tile, and so does your longest stream. They may be open "
        "or closed."
    ),
    "over-title": "The end",
    "over": "The game ends when you are due a Landscape tile and none is left.",
    "score-title": "The score",
    "score": (
        "Add up your completed markers, your flags in closed territories, your longest track and your "
        "longest stream, and then any unlocked cards. Nothing ever takes points away."
    ),
    "titles-title": "Your title",
    "titles": (
        "Every score earns a title, and in a campaign some circles too. The high titles need pieces from "
        "the boxes."
    ),
    "circles-title": "Crossing circles",
    "circles": (
        "After each game, your score lets you cross circles on the campaign sheet. Cross any circle next to "
        "a crossed one or to a hex that you have reached, on as many paths as you like, until all are "
        "spent. A hex is reached when a circle beside it is crossed. It unlocks something new, and so does "
        "a circle with a heart."
    ),
    "boxes-title": "Boxes and cards",
    "boxes": (
        "Five boxes hold new tiles and cards, which are in play from the next game. Some cards set a "
        "condition first: meet it in one game that began with the card in view, and its reward is in every "
        "later game. What you unlock gets a chapter in this book. The rest stays a surprise!"
    ),
    "counts-title": "Which games count",
    "counts": (
        "Every game of a campaign brings at least one circle. When no circle is left to cross, the campaign "
        "goes on for high scores."
    ),
    "counts-house": (
        "Only games that are dealt fresh in the campaign, or entered on the score pad, count for it. You "
        "may undo freely until you confirm the result."
    ),
    "size-title": "Do I count tiles or edges?",
    "size": "Tiles. A tile that is all forest counts 1, and so does a tile with a single forest edge.",
    "closing-title": "Must a tile match to close an edge?",
    "closing": "No. Any neighbour closes an edge, whatever it shows.",
    "holes-title": "Does a hole close a territory?",
    "holes": "No. An edge that faces a hole is open until the hole is filled.",
    "closed-exactly-title": "What if the last tile also closes the territory?",
    "closed-exactly": "The task is completed. Open or closed, the exact size is all that it needs.",
    "ruining-title": "May a tile ruin another task?",
    "ruining": "Yes, any tile may, even a Task tile. It only has to spare its own marker.",
    "hopeless-title": "Can I give up a hopeless task?",
    "hopeless": (
        "No. While its territory is open and too small, the marker stays and counts as one of your three. "
        "If you can close the territory or make it too large, you get a new task."
    ),
    "sharing-title": "May tasks share a territory?",
    "sharing": "Yes. Each marker looks at the whole territory, so one tile can complete several.",
    "growing-on-title": "May a finished territory keep growing?",
    "growing-on": "Yes. The points of a completed task are yours for good.",
    "last-tasks-title": "Is the last Landscape tile the end?",
    "last-tasks": (
        "Not always. If fewer than three markers stand after it, you go on placing Task tiles until there "
        "are three again, or no Task tile is left."
    ),
    "tasks-first-title": "Tasks come first",
    "tasks-first": (
        "The markers of a first game are worth 130 points, far more than flags and lines usually bring. And "
        "each finished task gives you an extra tile to place."
    ),
    "prepare-title": "Build before you are asked",
    "prepare": (
        "Keep open territories of 3, 4 or 5 tiles ready. A new Task tile can then finish at once. A "
        "finished 4 is a fine start for a 5, and a 5 for a 6."
    ),
    "room-title": "Leave room",
    "room": (
        "Give each task two or three open edges, so that many tiles can help it. Keep territories of the "
        "same terrain apart unless you mean to join them."
    ),
    "line-ends-title": "Point lines outwards",
    "line-ends": (
        "Few tiles fit a cell that several lines run into. Let tracks and streams lead away from the land, "
        "and from each other."
    ),
    "twice-title": "Make each tile work twice",
    "twice": (
        "Most tiles show two terrains or more. Look for the cell where both help. If a tile helps no task, "
        "let it grow a flag or your longest line."
    ),
    "flag-timing-title": "Close flags in time",
    "flag-timing": (
        "Join a flag to a territory whose tasks are done, and keep its open edges few. Start closing it "
        "while about ten tiles are left: an open flag scores nothing."
    ),
    "aids-title": "Ask for help",
    "aids": (
        "The light bulb suggests a move and says why. The menu shows the unseen tiles, and the settings can "
        "show the odds for each task."
    ),
    # Labels in pictures and tables
    "task-tile": "Task tile",
    "marker": "Task marker",
    "fewer-than-three": "0, 1 or 2 markers: a Task tile",
    "three": "3 markers: a Landscape tile",
    "column-from": "From",
    "column-title": "Title",
    "column-circles": "Circles",
    # What the engine finds
    "scores": ("{line}: {n} point", "{line}: {n} points"),
    "refused-line-cut": "Not allowed: a line is cut off",
    "refused-task-too-large": "Not allowed: too large for its own marker",
    "refused-task-closed-short": "Not allowed: closed and too small for its own marker",
    # What each figure shows, for those who see it and those who do not
    "shows-landscape": "A small land of forests, fields and villages, with a stream and a track.",
    "shows-joined": (
        "Three tiles meet forest to forest. The tile on the left touches them with meadow, so its trees are "
        "a forest of their own. Arrows mark open edges."
    ),
    "shows-unmatched": "The new tile, in the golden frame, puts grain against forest.",
    "shows-line-joined": "A stream meets a stream.",
    "shows-line-cut": "A stream runs into a village.",
    "shows-line-mixed": "A stream runs into a track.",
    "shows-own-too-large": "A Task tile with a 4 would be the fifth tile of a forest.",
    "shows-own-closed": "A grain Task tile would put its only grain edge against a village.",
    "shows-grows": "The new tile, in the golden frame, adds to a village with a 4.",
    "shows-completes": "One more tile joins the same village.",
    "shows-too-large": "The new tile joins a forest of 3 to a forest of 1.",
    "shows-closed-short": "The new tile covers the last open edges of a small field with meadow.",
    "shows-flag-open": "This field with a flag is still open, so it scores nothing yet.",
    "shows-flag-closed": "A third tile adds to the field and leaves no edge open.",
    "shows-longest": "Of a track of 3 tiles and a track of 2, only the longer one scores.",
    "shows-whole-game": (
        "The land of the tutorial: three completed 4s, a closed field with a flag, a stream, and a track "
        "whose task is unfinished."
    ),
    "shows-wide": "Two tiles full of trees.",
    "shows-narrow": "A thin strip of trees across three tiles is the larger forest.",
    "shows-any-neighbour": "The houses of the new tile close a field with a flag.",
    "shows-hole": (
        "Six tiles lie in a ring. A forest with a flag faces the hole in the middle, so it scores nothing "
        "yet."
    ),
    "shows-just-closed": "The fourth tile of a village with a 4 leaves no edge open.",
    "shows-ruins": "A forest Task tile covers the only open edge of a village with a 5.",
    "shows-hopeless": (
        "Three tracks run into one empty cell. No track branches, so none can fill it, and the marker is "
        "stuck."
    ),
    "shows-shared": "Two markers with a 5 stand in one village when its fifth tile comes.",
    "shows-at-once": "A forest of 4 tiles is waiting when a Task tile with a 5 turns up.",
}
