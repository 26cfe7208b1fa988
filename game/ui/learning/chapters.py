"""What the rulebook says, and in which order."""

from collections.abc import Collection
from functools import partial

from game.editions.registry import DEFAULT
from game.text import in_context, message
from game.ui.learning import other_games, plates
from game.ui.learning.passage import Chapter, Passage

#: The chapter that has the unlocked cards in place of passages.
UNLOCKED = "unlocked"

CHAPTERS = {
    "goal": Chapter(
        message("The goal"),
        message("Build a land together"),
        "VVFMGM",
        (
            Passage(
                message("One land, one score"),
                message(
                    "Tile by tile, you build a land of forests, fields and villages, with tracks and "
                    "streams between them. Play alone, or take turns with up to five others. You all share "
                    "one score, and nobody loses."
                ),
                plate=plates.landscape,
            ),
            Passage(
                message("Where points come from"),
                message(
                    "Most points come from tasks: wishes such as “a forest of exactly 5 tiles”. Flags, your "
                    "longest track and your longest stream add more. Try to beat your best score!"
                ),
            ),
        ),
    ),
    "pieces": Chapter(
        message("The pieces"),
        message("Tiles, markers and territories"),
        "FFGMMM sheep=2",
        (
            Passage(
                message("Six terrains"),
                message(
                    "A tile has six edges, and each shows one terrain. Track and stream are lines: they "
                    "never branch, but they may stop at a dead end. Meadow has no tasks and no flags."
                ),
                plate=plates.terrains,
            ),
            Passage(
                message("Tiles and markers"),
                message(
                    "A first game has 48 Landscape tiles, of which 3 are put away unseen, and 25 Task "
                    "tiles. Each terrain but meadow has five Task tiles and five markers: 4, 5, 5, 6 and 6. "
                    "All piles are shuffled."
                ),
                plate=plates.pieces,
            ),
            Passage(
                message("Territories"),
                message(
                    "Tiles whose edges meet with the same terrain make a territory. Its size is its "
                    "number of tiles. On one tile, all edges of a terrain belong together. An edge that "
                    "faces an empty cell is open, and a territory with no open edge is closed."
                ),
                ("joined",),
                house=message("The meadow edges of one tile belong together too."),
            ),
        ),
    ),
    "turn": Chapter(
        message("A turn"),
        message("Reveal, place, check"),
        "TGGTMM crossings=1",
        (
            Passage(
                message("1. Reveal a tile"),
                message(
                    "With fewer than three markers on the map, you get a Task tile and a marker of its "
                    "terrain. Otherwise, or when no Task tile is left, you get a Landscape tile. So a game "
                    "starts with three Task tiles."
                ),
                plate=plates.piles,
            ),
            Passage(
                message("2. Place it"),
                message(
                    "Turn the tile as you like and lay it beside the land. The pale cells show where it can "
                    "go. A Task tile takes its marker along."
                ),
                house=message(
                    "A tile that fits nowhere leaves the game with its marker, and you reveal again."
                ),
            ),
            Passage(
                message("3. Check the tasks"),
                message(
                    "Every marker on the map is now completed, is cancelled, or goes on waiting. The game "
                    "checks them for you. Then it is the next player’s turn."
                ),
            ),
        ),
    ),
    "placing": Chapter(
        message("Placing a tile"),
        message("What fits, and what does not"),
        "SMFSMV",
        (
            Passage(
                message("Touch the land"),
                message(
                    "A new tile must touch the land along at least one edge. Forest, grain, village and "
                    "meadow do not have to match."
                ),
                ("unmatched",),
            ),
            Passage(
                message("Lines must go on"),
                message(
                    "A track may face only a track or an empty cell. A stream may face only a stream or "
                    "an empty cell."
                ),
                ("line-joined", "line-cut", "line-mixed"),
            ),
            Passage(
                message("Give a new task a chance"),
                message(
                    "A Task tile may not fail its own marker. Its territory may not be larger than the "
                    "number, nor closed and smaller. It may hit the number at once."
                ),
                ("own-too-large", "own-closed"),
            ),
        ),
    ),
    "tasks": Chapter(
        in_context("chapter", "Tasks"),
        message("Hit the number exactly"),
        "VVVVMM task=V",
        (
            Passage(
                message("Completing a task"),
                message(
                    "A marker asks for a size: the territory that it stands in must have exactly that many "
                    "tiles, the Task tile included. Then the marker leaves the map, and its number is your "
                    "points."
                ),
                ("grows", "completes"),
            ),
            Passage(
                message("Losing a task"),
                message(
                    "A task is cancelled if its territory jumps past the number, or is closed while "
                    "still too small. It gives no points, but takes none away, and makes room for a new "
                    "task."
                ),
                ("too-large", "closed-short"),
            ),
        ),
    ),
    "flags": Chapter(
        message("Flags and long lines"),
        message("Two more ways to score"),
        "FFFGMM flags=G",
        (
            Passage(
                in_context("chapter", "Flags"),
                message(
                    "A flag scores 1 point for each tile of its territory, but only if that is closed by "
                    "the end of the game. Two flags in one territory score it twice."
                ),
                ("flag-open", "flag-closed"),
            ),
            Passage(
                message("The longest lines"),
                message(
                    "Your longest track scores 1 point for each tile, and so does your longest stream. They "
                    "may be open or closed."
                ),
                ("longest",),
            ),
        ),
    ),
    "end": Chapter(
        message("The end and the score"),
        message("Points and titles"),
        "SMGGGM task=S",
        (
            Passage(
                message("The end"),
                message("The game ends when you are due a Landscape tile and none is left."),
            ),
            Passage(
                message("The score"),
                message(
                    "Add up your completed markers, your flags in closed territories, your longest track "
                    "and your longest stream, and then any unlocked cards. Nothing ever takes points away."
                ),
                ("whole-game",),
            ),
            Passage(
                message("Your title"),
                message(
                    "Every score earns a title, and in a campaign some circles too. The high titles need "
                    "pieces from the boxes."
                ),
                plate=partial(plates.titles, DEFAULT),
            ),
        ),
    ),
    "campaign": Chapter(
        message("The campaign"),
        message("Circles, boxes and cards"),
        "TMFFFM task=T",
        (
            Passage(
                message("Crossing circles"),
                message(
                    "After each game, your score lets you cross circles on the campaign sheet. Cross any "
                    "circle next to a crossed one or to a hex that you have reached, on as many paths as "
                    "you like, until all are spent. A hex is reached when a circle beside it is crossed. It "
                    "unlocks something new, and so does a circle with a heart."
                ),
            ),
            Passage(
                message("Boxes and cards"),
                message(
                    "Five boxes hold new tiles and cards, which are in play from the next game. Some cards "
                    "set a condition first: meet it in one game that began with the card in view, and its "
                    "reward is in every later game. What you unlock gets a chapter in this book. The rest "
                    "stays a surprise!"
                ),
                plate=plates.boxes,
            ),
            Passage(
                message("Which games count"),
                message(
                    "Every game of a campaign brings at least one circle. When no circle is left to "
                    "cross, the campaign goes on for high scores."
                ),
                house=message(
                    "Only games that are dealt fresh in the campaign, or entered on the score pad, "
                    "count for it. You may undo freely until you confirm the result."
                ),
            ),
        ),
    ),
    UNLOCKED: Chapter(
        message("Your unlocked pieces"), message("The rules of your cards"), "GGGGGG task=G", ()
    ),
    "confusions": Chapter(
        message("Easy to get wrong"),
        message("Answers to common questions"),
        "SMSMTT task=S",
        (
            Passage(
                message("Do I count tiles or edges?"),
                message(
                    "Tiles. A tile that is all forest counts 1, and so does a tile with a single forest edge."
                ),
                ("wide", "narrow"),
            ),
            Passage(
                message("Must a tile match to close an edge?"),
                message("No. Any neighbour closes an edge, whatever it shows."),
                ("any-neighbour",),
            ),
            Passage(
                message("Does a hole close a territory?"),
                message("No. An edge that faces a hole is open until the hole is filled."),
                ("hole",),
            ),
            Passage(
                message("What if the last tile also closes the territory?"),
                message("The task is completed. Open or closed, the exact size is all that it needs."),
                ("just-closed",),
            ),
            Passage(
                message("May a tile ruin another task?"),
                message("Yes, any tile may, even a Task tile. It only has to spare its own marker."),
                ("ruins",),
            ),
            Passage(
                message("Can I give up a hopeless task?"),
                message(
                    "No. While its territory is open and too small, the marker stays and counts as one of "
                    "your three. If you can close the territory or make it too large, you get a new task."
                ),
                ("hopeless",),
            ),
            Passage(
                message("May tasks share a territory?"),
                message("Yes. Each marker looks at the whole territory, so one tile can complete several."),
                ("shared",),
            ),
            Passage(
                message("May a finished territory keep growing?"),
                message("Yes. The points of a completed task are yours for good."),
            ),
            Passage(
                message("Is the last Landscape tile the end?"),
                message(
                    "Not always. If fewer than three markers stand after it, you go on placing Task tiles "
                    "until there are three again, or no Task tile is left."
                ),
            ),
        ),
    ),
    "tips": Chapter(
        message("Tips"),
        message("How to score more"),
        "FFFFFF task=F",
        (
            Passage(
                message("Tasks come first"),
                message(
                    "The markers of a first game are worth 130 points, far more than flags and lines "
                    "usually bring. And each finished task gives you an extra tile to place."
                ),
            ),
            Passage(
                message("Build before you are asked"),
                message(
                    "Keep open territories of 3, 4 or 5 tiles ready. A new Task tile can then finish at "
                    "once. A finished 4 is a fine start for a 5, and a 5 for a 6."
                ),
                ("at-once",),
            ),
            Passage(
                message("Leave room"),
                message(
                    "Give each task two or three open edges, so that many tiles can help it. Keep "
                    "territories of the same terrain apart unless you mean to join them."
                ),
            ),
            Passage(
                message("Point lines outwards"),
                message(
                    "Few tiles fit a cell that several lines run into. Let tracks and streams lead away "
                    "from the land, and from each other."
                ),
            ),
            Passage(
                message("Make each tile work twice"),
                message(
                    "Most tiles show two terrains or more. Look for the cell where both help. If a tile "
                    "helps no task, let it grow a flag or your longest line."
                ),
            ),
            Passage(
                message("Close flags in time"),
                message(
                    "Join a flag to a territory whose tasks are done, and keep its open edges few. Start "
                    "closing it while about ten tiles are left: an open flag scores nothing."
                ),
            ),
            Passage(
                message("Ask for help"),
                message(
                    "The light bulb suggests a move and says why. The buttons that then appear show other "
                    "ideas and rate your own move. The menu shows the unseen tiles, and the settings can "
                    "show the odds for each task."
                ),
            ),
        ),
    ),
    **other_games.CHAPTERS,
}


def contents(unlocks: Collection[str]) -> list[str]:
    return [id for id in CHAPTERS if unlocks or id != UNLOCKED]
