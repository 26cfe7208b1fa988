"""The rulebook's examples. The engine plays each one, and what it finds is what the figure says."""

from functools import cache
from typing import NamedTuple

from game.engine.board import Board
from game.engine.game import Deal, Game, Hand
from game.engine.markers import Marker
from game.engine.moves import Move
from game.engine.tiles import FOREST, GRAIN, TRACK, Terrain, Tile
from game.text import Message, message
from game.ui.learning.lessons import LESSONS


class Example(NamedTuple):
    """Unless it is `about` a territory or is `scored`, an example is about placing its last tile."""

    shows: Message
    #: With semicolons between them: a cell, a tile as it lies, and after a colon its marker's value.
    tiles: str
    #: The terrain of the first tile whose territory is pointed out.
    about: Terrain = ""
    scored: bool = False

    @property
    def tries_a_move(self) -> bool:
        return not (self.about or self.scored)


_STREAM = "0,0 SMMSFF"
_VILLAGE = "0,0 VVMMMM task=V :4; 1,0 VMVVGG; 0,1 MFFMVV"
_FOREST = "0,0 FFFFMM; -1,0 FFMMFF; -1,1 FMMGFF; 0,1 MVMFFM"
_FLAG = "0,0 GGMFFM flags=G; 1,0 MMGGMM sheep=2"
_DOUBLE = "0,0 FFFGGG task=FG :6; 1,0 MVVFMG; 0,1 VVVVVM; -1,0 GGGGGM; -1,1 VVVGGM"

EXAMPLES = {
    "joined": Example(
        message(
            "Three tiles meet forest to forest. The tile on the left touches them with meadow, so its "
            "trees are a forest of their own. Arrows mark open edges."
        ),
        "0,0 FFMFMM; 1,0 FFFFMG; 0,1 MMVVFF; -1,0 MMFFFM",
        about=FOREST,
    ),
    "unmatched": Example(
        message("The new tile, in the golden frame, puts grain against forest."), "0,0 FFMMVF; 1,0 MMGGGM"
    ),
    "line-joined": Example(message("A stream meets a stream."), f"{_STREAM}; 1,0 MSMSVV"),
    "line-cut": Example(message("A stream runs into a village."), f"{_STREAM}; 1,0 MMVVVM"),
    "line-mixed": Example(message("A stream runs into a track."), f"{_STREAM}; 1,0 TGGTMM"),
    "own-too-large": Example(
        message("A Task tile with a 4 would be the fifth tile of a forest."),
        f"{_FOREST}; 1,0 MMMFFM task=F :4",
    ),
    "own-closed": Example(
        message("A grain Task tile would put its only grain edge against a village."),
        "0,0 VVMMMV; 1,0 FFMGMM task=G :5",
    ),
    "grows": Example(message("The new tile, in the golden frame, adds to a village with a 4."), _VILLAGE),
    "completes": Example(message("One more tile joins the same village."), f"{_VILLAGE}; 2,0 MMVVVM"),
    "too-large": Example(
        message("The new tile joins a forest of 3 to a forest of 1."),
        "0,0 FFMFMM task=F :4; -1,0 FMMFFM; 0,1 MMGGFM; 1,1 MVVMFM; 1,0 MFMFMM",
    ),
    "closed-short": Example(
        message("The new tile covers the last open edges of a small field with meadow."),
        "0,0 GGMMMM task=G :4; 0,1 MMFFGG; 1,0 VVMMMV",
    ),
    "flag-open": Example(
        message("This field with a flag is still open, so it scores nothing yet."), _FLAG, about=GRAIN
    ),
    "flag-closed": Example(
        message("A third tile adds to the field and leaves no edge open."), f"{_FLAG}; 0,1 MVVMGG"
    ),
    "longest": Example(
        message("Of a track of 3 tiles and a track of 2, only the longer one scores."),
        "0,0 TMMTFF; 1,0 TMMTVV; 2,0 MMMTMT; 0,1 TGGTMM; 1,1 MTMTMM",
        scored=True,
    ),
    "wide": Example(message("Two tiles full of trees."), "0,0 FFFFFF; 1,0 FFFFFM", about=FOREST),
    "narrow": Example(
        message("A thin strip of trees across three tiles is the larger forest."),
        "0,0 FMMMGG; 1,0 FMMFMM; 2,0 MVVFMM",
        about=FOREST,
    ),
    "any-neighbour": Example(
        message("The houses of the new tile close a field with a flag."), f"{_FLAG}; 0,1 MMVVVV"
    ),
    "hole": Example(
        message(
            "Six tiles lie in a ring. A forest with a flag faces the hole in the middle, so it scores "
            "nothing yet."
        ),
        "0,0 MMFFFM flags=F; -1,1 MMMMFF; 0,-1 MFFMMM; -1,-1 MMVVVM; -2,0 MMGVMV; -2,1 MGGGMM",
        about=FOREST,
    ),
    "just-closed": Example(
        message("The fourth tile of a village with a 4 leaves no edge open."), f"{_VILLAGE}; 2,0 GGMVMM"
    ),
    "ruins": Example(
        message("A forest Task tile covers the only open edge of a village with a 5."),
        "0,0 VMMGGM task=V :5; 1,0 FFMMMF task=F :4",
    ),
    "hopeless": Example(
        message(
            "Three tracks run into one empty cell. No track branches, so none can fill it, and the "
            "marker is stuck."
        ),
        "0,0 TMFFFM task=T :4; 1,-1 GTMMTG; 0,1 VVTMMT",
        about=TRACK,
    ),
    "shared": Example(
        message("Two markers with a 5 stand in one village when its fifth tile comes."),
        "0,0 VVMVMM task=V :5; -1,0 VMFFMM; 1,0 VMVVMM; 2,0 MMVVMM task=V :5; 0,1 MMGGVV",
    ),
    "at-once": Example(
        message("A forest of 4 tiles is waiting when a Task tile with a 5 turns up."),
        f"{_FOREST}; 1,0 MMMFFM task=F :5",
    ),
    "whole-game": Example(
        message(
            "The land of the tutorial: three completed 4s, a closed field with a flag, a stream, and a "
            "track whose task is unfinished."
        ),
        ";".join("{},{} {} :{}".format(*lesson.cell, lesson.lying, lesson.marker) for lesson in LESSONS),
        scored=True,
    ),
    "wrap-completes": Example(
        message("The new tile, in the golden frame, is the fourth neighbour of a Wraparound with a 4."),
        "0,0 GGGFFM; 1,0 FMGMVM task=W :4; 0,1 VVVGGM; 1,1 FFGMVM; 2,0 FFFVVM",
    ),
    "wrap-too-many": Example(
        message("A Wraparound with a 3 would have four neighbours."),
        "0,0 GGGFFM; 0,1 VVVGGM; 1,1 FFGMVM; 2,0 FFFVVM; 1,0 FMGMVM task=W :3",
    ),
    "wrap-grows": Example(
        message("The new tile, in the golden frame, is the third neighbour of a Wraparound with a 5."),
        "0,0 VVMMFM task=W :5; 1,0 FFFVVM; 0,1 GGGVVM; -1,1 GGMVMM",
    ),
    "double-one-left": Example(
        message("The new tile closes the forest at 2, so it is struck out. The field can still grow."),
        _DOUBLE,
    ),
    "double-completes": Example(
        message("Three tiles later, the same field has its sixth tile."),
        f"{_DOUBLE}; -2,0 GGGFFM; -2,1 GGMFMM; -3,1 GFFMGG",
    ),
}


@cache
def position(example: Example) -> tuple[Game, Move]:
    """The game, and the example's last move: still to be tried, or else played. Raises `IllegalMove`."""
    game = Game(Deal((), (), {}), Board(), (), (), {}, ())
    *earlier, (hand, move) = map(_placement, example.tiles.split(";"))
    for held, placement in earlier:
        game = game._replace(hand=held).play(placement)
    game = game._replace(hand=hand)
    return game if example.tries_a_move else game.play(move), move


def _placement(text: str) -> tuple[Hand, Move]:
    cell, rest = text.split(maxsplit=1)
    notation, _, value = rest.partition(":")
    tile = Tile.parse(notation)
    q, r = map(int, cell.split(","))
    return Hand(tile, Marker(tile.task, int(value)) if tile.task else None), Move((q, r))
