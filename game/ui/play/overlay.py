"""What floats over the land: the previewed tile, the markers, and outlines."""

from functools import lru_cache

from game.art.geometry import HEX_PATH, outline
from game.art.palette import Palette
from game.art.pieces import heart, marker
from game.editions.card import scoring_cards
from game.engine.board import Board, Territory
from game.engine.hexes import Cell, neighbours
from game.engine.markers import Fate, Progress, Task
from game.engine.moves import Move
from game.engine.tasks import KINDS, at_rest
from game.engine.tiles import DOUBLES, Tile
from game.landscape.tile import marker_spot, tile_art
from game.ui.core.markup import Node, h, raw
from game.ui.core.turn import Turn
from game.ui.play.land import at

_CROSS = "M-13-13l26 26m0-26l-26 26"
#: An arrow over the middle of the east side, pointing out of the tile.
_OPEN_EDGE = "M39-9l13 9-13 9z"
_NUMBER = '<circle r="13"/><text y="6.4">{}</text>'
#: The marker of a previewed tile waits on its top corner, and leaves its edges to be seen.
_CLEAR_OF_TILE = (0, -46)


def tile_preview(turn: Turn, palette: Palette) -> Node | None:
    if turn.spot is None or not turn.game.hand:
        return None
    if not turn.move:
        return h(
            "g.refused",
            h("path", d=HEX_PATH, transform="scale(.88)"),
            h("path", d=_CROSS),
            transform=at(turn.spot),
        )
    art = tile_art(turn.game.hand.tile, turn.rotation, palette)
    lifted = h(
        "g",
        raw("g", art.base + art.ground),
        h("path.rim", d=HEX_PATH),
        raw("g", art.props + art.flags + (heart(turn.heart, palette) if turn.heart else "")),
        transform="translate(0 -6)",
    )
    return h(
        "g.preview", h("path.shadow", d=HEX_PATH, transform="translate(0 3)"), lifted, transform=at(turn.spot)
    )


def hinted_tile(turn: Turn, palette: Palette) -> Node | None:
    """Each idea stays on the map, pale and ringed, while the preview is another move."""
    hand, drawn = turn.game.hand, []
    for move, *_ in turn.ideas:
        if hand and move.places and move != turn.move:
            art = tile_art(hand.tile, move.rotation, palette)
            pale = raw("g", art.base + art.ground + (heart(move.heart, palette) if move.heart else ""))
            ring = h("path.marked", d=HEX_PATH, transform="scale(.92)")
            drawn.append(h("g.hinted", pale, ring, transform=at(move.cell)))
    return h("g", drawn) if drawn else None


def idea_numbers(turn: Turn) -> Node | None:
    """On each idea's cell. That of the preview is at its foot, and leaves the tile to be seen."""
    drawn = [
        h(
            "g",
            raw("g.idea", _NUMBER.format(turn.number_of(move))),
            transform=at(move.cell, 0, 40 * (move.cell == turn.spot)),
        )
        for move, *_ in turn.ideas
        if turn.numbered and move.places
    ]
    return h("g", drawn) if drawn else None


def pins(turn: Turn, move: Move | None, palette: Palette) -> Node:
    """The markers, each showing the size that it would have after the previewed move."""
    return _pins(turn, move._replace(heart="") if move else None, palette)


@lru_cache(maxsize=4)
def _pins(turn: Turn, move: Move | None, palette: Palette) -> Node:
    game = turn.game
    coming = {progress.task: progress for progress in game.trial(move)} if move else {}
    cells = {task.cell for task in game.active}
    drawn = []
    for task in sorted({*game.active, *coming}, key=lambda task: task.cell[::-1]):
        if placed := game.board.tiles.get(task.cell):
            tile, rotation = placed.tile, placed.rotation
        else:
            assert game.hand and move
            tile, rotation = game.hand.tile, move.rotation
        _, _, size, _, fate = coming.get(task) or at_rest(game.board, task)
        parts = tuple(game.gauges(task, move)) if task.marker.type in DOUBLES else ()
        q, r = task.cell
        lean = ("west", "", "east")[1 + ((q - 1, r) in cells) - ((q + 1, r) in cells)]
        drawn.append(pin(task, tile, rotation, size, fate, palette, lean if placed else "coming", parts))
    return h("g", drawn)


@lru_cache(maxsize=16)
def pin(
    task: Task,
    tile: Tile,
    rotation: int,
    size: int,
    fate: Fate,
    palette: Palette,
    cls: str,
    parts: tuple[Progress, ...] = (),
) -> Node:
    """`parts` are the two territories of a Double."""
    sizes = tuple((part.size, part.fate in (Fate.WAITING, Fate.COMPLETED)) for part in parts)
    bubble = marker(*task.marker, size, palette, "" if fate is Fate.WAITING else fate, sizes)
    art = raw("g", bubble, data_enter="fly" if cls == "won" else None)
    where = at(task.cell, *(_CLEAR_OF_TILE if cls == "coming" else marker_spot(tile, rotation)))
    return h("g", h("g.pin", art, cls=cls), transform=where, key=str(task.cell))


def highlight(turn: Turn) -> Node | None:
    board = turn.game.board
    if turn.asked is not None:
        here = h("path.here", d=HEX_PATH, transform=at(turn.asked) + " scale(.8)") if turn.steered else None
        territory = _territory(board, turn.territory) if turn.territory else None
        return h("g", _task(board, turn.task) if turn.task else territory, here)
    if turn.lit:
        cells = frozenset().union(*(line.cells for line in turn.lit))
        veil = h("path.veil", d=outline(board.tiles.keys() - cells))
        return h("g", veil, [_outline(line.cells, line.terrain) for line in turn.lit], key="lit")
    return None


def _task(board: Board, task: Task) -> Node:
    """The territories that count for a task or, if none does, the six cells around it."""
    if terrains := KINDS[task.marker.type].terrains:
        return h("g", [_territory(board, board.territories[board.roots[task.cell, one]]) for one in terrains])
    around = neighbours(task.cell)
    gaps = [
        h("path.gap", d=HEX_PATH, transform=at(cell) + " scale(.8)")
        for cell in around
        if cell not in board.tiles
    ]
    filled = [_outline(frozenset([cell]), task.marker.type) for cell in around if cell in board.tiles]
    return h("g", filled, gaps, cls=f"of-{task.marker.type}")


@lru_cache(maxsize=8)
def _territory(board: Board, territory: Territory) -> Node:
    arrows = (
        h("path.open-edge", d=_OPEN_EDGE, transform=f"{at(cell)} rotate({60 * side})")
        for cell, side in board.open_sides(territory)
    )
    return h("g", _outline(territory.cells, territory.terrain), arrows, cls=f"of-{territory.terrain}")


def _outline(cells: frozenset[Cell], terrain: str) -> Node:
    border = outline(cells)
    return h("g.outline", h("path", d=border), h("path", d=border), cls=f"of-{terrain}" if terrain else "")


@lru_cache(maxsize=2)
def figures(turn: Turn, palette: Palette) -> Node:
    drawn = (figure for card in scoring_cards(turn.game) for figure in card.figures(turn.game.board, palette))
    return h("g", [raw("g", art, transform=at(cell)) for cell, art in drawn])
