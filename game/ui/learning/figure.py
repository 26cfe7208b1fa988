"""An example as a figure: drawn like the map on the table, with the engine's verdict under it."""

from collections.abc import Iterator

from game.art.geometry import HEX_PATH, bounds, centre
from game.art.palette import Palette
from game.editions.registry import name_of
from game.engine.board import Board
from game.engine.game import Game
from game.engine.hexes import ORIGIN, Cell
from game.engine.markers import Progress
from game.engine.moves import Move, Refusal
from game.engine.score import totals
from game.engine.tasks import KINDS
from game.engine.tiles import TASK_TYPES, WRAPAROUND
from game.landscape.map import tiles_art
from game.text import Text, message
from game.ui.core import words
from game.ui.core.effects import effects_of
from game.ui.core.icons import icon
from game.ui.core.markup import Child, Node, h, raw
from game.ui.core.turn import Turn
from game.ui.core.words import Remark
from game.ui.learning.examples import EXAMPLES, Example, position
from game.ui.play.land import at
from game.ui.play.overlay import highlight, pin

_REFUSALS = {
    Refusal.LINE_CUT: message("Not allowed: a line is cut off"),
    Refusal.TASK_TOO_LARGE: message("Not allowed: too large for its own marker"),
    Refusal.TASK_CLOSED_SHORT: message("Not allowed: closed and too small for its own marker"),
}
_SYMBOLS = {"good": "check", "bad": "close", "plain": "info"}


def figure(t: Text, palette: Palette, id: str) -> Node:
    example = EXAMPLES[id]
    game, move = position(example)
    board = game.board.with_tile(move.cell, game.hand.tile, 0) if game.hand else game.board
    tiles, turn = board.tiles, Turn(game)
    if example.about:
        turn.ask(ORIGIN, example.about)
    markers = sorted(_markers(game, move), key=lambda progress: progress.task.cell[::-1])
    drawing = h(
        "svg",
        raw("g", tiles_art(tiles, palette)),
        highlight(turn),
        [
            h("g.rule-count", h("circle", r=9), h("text", number, y=4.5), transform=at(cell, 0, 29))
            for number, cell in enumerate(_counted(example, board, markers), 1)
        ],
        _new_tile(game, move) if game.hand else None,
        [_pin(progress, game.gauges(progress.task, move), board, palette) for progress in markers],
        viewBox=" ".join(map(str, bounds(tiles, 18))),
        role="img",
        aria_label=t(example.shows),
    )
    found = [
        h("li", icon(_SYMBOLS[remark.tone]), h("span", remark.text), cls=remark.tone)
        for remark in verdict(t, example)
    ]
    caption = h("figcaption", h("p", t(example.shows), aria_hidden=True), h("ul", found))
    return h("figure.rule-figure", drawing, caption, cls="large" if len({r for _, r in tiles}) > 2 else "")


def verdict(t: Text, example: Example) -> list[Remark]:
    """What the engine makes of an example, in the words that the table would use."""
    game, move = position(example)
    if example.scored:
        lines = totals(game.score_lines())
        lines |= {"total": game.score()} if len(lines) > 1 else {}
        return [
            Remark(
                t.plural(
                    "{line}: {n} point",
                    "{line}: {n} points",
                    line=t("Total") if id == "total" else t(name_of(id)),
                    n=n,
                ),
                "good" if id == "total" else "plain",
            )
            for id, n in lines.items()
        ]
    if example.about:
        territory = game.board.territory(ORIGIN, example.about)
        assert territory is not None
        return [Remark(words.territory_in_words(t, territory))]
    if why := game.why_not(move):
        crowded = why is Refusal.TASK_TOO_LARGE and game.hand and game.hand.tile.task == WRAPAROUND
        return [Remark(t("Not allowed: too many neighbours") if crowded else t(_REFUSALS[why]), "bad")]
    effects = effects_of(game, move)
    return [Remark(t("It fits here."), "good")] if effects.kind == "other" else words.remarks(t, effects)


def _counted(example: Example, board: Board, markers: list[Progress]) -> list[Cell]:
    """The tiles to number: those of the territory that is pointed out, or of the first marker or flag."""
    if markers and (task := markers[0].task).marker.type not in TASK_TYPES:
        cells = KINDS[task.marker.type].standing(board, task).cells
        return [cell for cell in board.tiles if cell in cells]
    patches = [(ORIGIN, example.about)]
    patches += ((cell, placed.tile.task or placed.tile.flags) for cell, placed in board.tiles.items())
    territory = next(filter(None, (board.territory(*patch) for patch in patches)), None)
    return sorted(territory.cells, key=centre) if territory and not example.scored else []


def _pin(progress: Progress, gauges: list[Progress], board: Board, palette: Palette) -> Node:
    task, _, size, _, fate = progress
    return pin(task, board.tiles[task.cell].tile, 0, size, fate, palette, "", tuple(gauges))


def _new_tile(game: Game, move: Move) -> Child:
    rim = h("g.outline", h("path", d=HEX_PATH), h("path", d=HEX_PATH))
    if not game.why_not(move):
        return h("g.rule-new", rim, transform=at(move.cell))
    sign = h("g.refused", h("circle", r=13), h("path", d="M-5-5 5 5M5-5-5 5"), transform="translate(36 28)")
    return h("g.rule-new.is-refused", rim, sign, transform=at(move.cell))


def _markers(game: Game, move: Move) -> Iterator[Progress]:
    """Each marker as the move that is being tried would leave it."""
    coming = {progress.task: progress for progress in game.trial(move)} if game.hand else {}
    yield from coming.values()
    for task in game.active:
        if task not in coming:
            standing = game.standing(task)
            yield Progress(task, standing.size, standing.size, standing.open_edges, standing.fate)
