"""What separates two moves, in words. "It" is the better move."""

from collections.abc import Sequence

from game.adviser.differences import Difference
from game.editions.registry import name_of
from game.engine.markers import Marker
from game.text import Text, message, plural
from game.ui.core.words import task_name, terrain_name

_CARD = plural(
    "It brings “{card}” to {n} point instead of {other}.",
    "It brings “{card}” to {n} points instead of {other}.",
)
#: ``n`` is our number, and ``other`` theirs.
_OURS = {
    "completes": message("It completes {task}."),
    "rescues": message("It rescues {task}, which the other move would lose."),
    "keeps-task": message("It does not cancel {task}."),
    "keeps-hope": message("It keeps {task} possible: otherwise no tile to come could finish it."),
    "helpful": plural(
        "It leaves {n} helpful tile for {task} instead of {other}.",
        "It leaves {n} helpful tiles for {task} instead of {other}.",
    ),
    "finishing": plural(
        "It leaves {n} tile that can finish {task} instead of {other}.",
        "It leaves {n} tiles that can finish {task} instead of {other}.",
    ),
    "nearer": plural(
        "It leaves {n} tile missing for {task} instead of {other} (helpful tiles: {also}).",
        "It leaves {n} tiles missing for {task} instead of {other} (helpful tiles: {also}).",
    ),
    "flag-larger": plural(
        "It gives the flag ({terrain}) {n} tile instead of {other} (gaps: {also}).",
        "It gives the flag ({terrain}) {n} tiles instead of {other} (gaps: {also}).",
    ),
    "flag-open": plural(
        "It keeps the flag ({terrain}) open, and {n} unseen tile can add to it.",
        "It keeps the flag ({terrain}) open, and {n} unseen tiles can add to it.",
    ),
    "flag-gaps": plural(
        "It leaves the flag ({terrain}) {n} gap to fill instead of {other}.",
        "It leaves the flag ({terrain}) {n} gaps to fill instead of {other}.",
    ),
    "flag-fit": plural(
        "It leaves {n} tile that fits the hardest gap of the flag ({terrain}) instead of {other}.",
        "It leaves {n} tiles that fit the hardest gap of the flag ({terrain}) instead of {other}.",
    ),
    "flag-growing": plural(
        "It leaves {n} tile that can add to the flag ({terrain}) instead of {other}.",
        "It leaves {n} tiles that can add to the flag ({terrain}) instead of {other}.",
    ),
    "flag-joining": plural(
        "It leaves {n} tile that can join another territory to the flag ({terrain}) instead of {other}.",
        "It leaves {n} tiles that can join another territory to the flag ({terrain}) instead of {other}.",
    ),
    "line-longer": message(
        "It makes the longest line ({terrain}) {n} long instead of {other} (tiles that extend it: {also})."
    ),
    "line-growing": plural(
        "It leaves {n} tile that can extend the longest line ({terrain}) instead of {other}.",
        "It leaves {n} tiles that can extend the longest line ({terrain}) instead of {other}.",
    ),
    "line-joining": plural(
        "It leaves {n} tile that can join another line to the longest ({terrain}) instead of {other}.",
        "It leaves {n} tiles that can join another line to the longest ({terrain}) instead of {other}.",
    ),
    "ends": plural(
        "It leaves fewer loose ends ({terrain}): {n} gap instead of {other}.",
        "It leaves fewer loose ends ({terrain}): {n} gaps instead of {other}.",
    ),
    "pieces": plural(
        "It keeps things together: {n} open territory ({terrain}) instead of {other}.",
        "It keeps things together: {n} open territories ({terrain}) instead of {other}.",
    ),
    "awaits-flag": plural(
        "It has {n} tile ({terrain}) ready instead of {other}, for a flag that may still come.",
        "It has {n} tiles ({terrain}) ready instead of {other}, for a flag that may still come.",
    ),
    "ready": plural(
        "It has {n} tile ready instead of {other} for {task}, which may still come.",
        "It has {n} tiles ready instead of {other} for {task}, which may still come.",
    ),
    "vacant": plural(
        "It leaves {n} small territory ({terrain}) for coming tasks instead of {other}.",
        "It leaves {n} small territories ({terrain}) for coming tasks instead of {other}.",
    ),
    "nook": plural(
        "It leaves a gap with {n} neighbour instead of {other} for {task}, which may still come.",
        "It leaves a gap with {n} neighbours instead of {other} for {task}, which may still come.",
    ),
    "card": _CARD,
    "card-total": _CARD,
    "card-nearer": plural(
        "It leaves {n} cell to fill for “{card}” instead of {other}.",
        "It leaves {n} cells to fill for “{card}” instead of {other}.",
    ),
    "aim": message("It plays for the card “{card}”."),
    "card-later": message("It gives “{card}” more room to score later."),
    "heart": message("It uses a heart where {n} of 6 sides match or still can."),
    "keeps-heart": message("It saves the heart, which would match on {other} of 6 sides at most."),
    "heart-sides": plural(
        "It leaves the hearts {n} side that matches or still can, instead of {other}.",
        "It leaves the hearts {n} sides that match or still can, instead of {other}.",
    ),
    "store": message("It keeps this tile in the warehouse and draws another (helpful: {n} of {also})."),
    "store-idle": message("It keeps this tile in the warehouse, as no task can use it now."),
    "fetch": message("It fetches the tile from the warehouse, which has a better place."),
    "goes-on": message("It brings one more tile instead of ending the game."),
    "final": plural(
        "It ends the game with {n} point instead of {other}.",
        "It ends the game with {n} points instead of {other}.",
    ),
    "points": plural(
        "It brings the score to {n} point instead of {other}.",
        "It brings the score to {n} points instead of {other}.",
    ),
    "final-even": plural("It makes sure of {n} point at the end.", "It makes sure of {n} points at the end."),
    "pick-hearts": plural(
        "It brings {n} heart (Landscape tiles left: {also}).",
        "It brings {n} hearts (Landscape tiles left: {also}).",
    ),
    "pick-points": plural(
        "It can score {n} point at once instead of {other}.",
        "It can score {n} points at once instead of {other}.",
    ),
    "pick-later": plural(
        "It is likely to bring about {n} point in all instead of {other}.",
        "It is likely to bring about {n} points in all instead of {other}.",
    ),
    "vague": message("It leaves better chances for the tiles to come."),
    "first": message("The first tile starts the map, whichever way it is turned."),
    "best": message("No other move promises more."),
    "next-best": message("It is the best of the other choices."),
}
#: ``n`` is their number.
_THEIRS = {
    "spares": plural(
        "It saves a wait: {task} would otherwise depend on {n} helpful tile.",
        "It saves a wait: {task} would otherwise depend on {n} helpful tiles.",
    ),
    "gives-up": plural(
        "It makes room for a new task: {task} would have {n} helpful tile.",
        "It makes room for a new task: {task} would have {n} helpful tiles.",
    ),
    "flag-safe": plural(
        "It makes sure of the flag ({terrain}) instead of leaving {n} gap to fill.",
        "It makes sure of the flag ({terrain}) instead of leaving {n} gaps to fill.",
    ),
}
SENTENCES = _OURS | _THEIRS


def comparison(t: Text, differences: Sequence[Difference]) -> str:
    """Whole sentences about the better move."""
    return " ".join(_sentence(t, difference) for difference in differences)


def _sentence(t: Text, difference: Difference) -> str:
    kind, ours, theirs, terrain, value, also, card = difference
    return t(
        SENTENCES[kind],
        n=theirs if kind in _THEIRS else ours,
        other=theirs,
        also=also,
        task=task_name(t, Marker(terrain, value)) if value else "",
        terrain=terrain_name(t, terrain) if terrain else "",
        card=t(name_of(card)) if card else "",
    )
