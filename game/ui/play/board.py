"""The map in panes that the camera moves as one: free cells, the land, its life, and what floats above."""

from collections.abc import Collection
from functools import lru_cache

from game.art.geometry import HEX_PATH, bounds
from game.engine.board import Board
from game.engine.events import Events
from game.engine.hexes import Cell
from game.engine.tiles import DOUBLES
from game.ui.core.app import Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.play import aids, by_turns
from game.ui.play.edges import heart_sides, preview_marks
from game.ui.play.flags import flags
from game.ui.play.ghost import ghost_tile
from game.ui.play.land import at, land, sheet, surroundings
from game.ui.play.life import life
from game.ui.play.living import living
from game.ui.play.overlay import figures, highlight, hinted_tile, idea_numbers, pins, tile_preview

#: The room that a Double's marker needs over its preview.
_TALL_MARKER = 60


def board(
    ui: Ui, table: Table, side: int = 0, label: str = "", ringed: tuple[Cell, ...] = (), marks: Child = None
) -> Node:
    turn, events, playing, palette = (
        table.turns[side],
        table.events_on(side),
        table.plays_on(side),
        ui.palette,
    )
    marked = table.marked + ringed if side == table.side else ()
    ghost = table.ghost() if side == table.side else None
    settings, game = ui.app.saves.settings, turn.game
    fresh = by_turns.new_cells(table) if table.fresh else []
    last = [] if table.finished or marked or fresh else [*game.board.tiles][-1:]
    return h(
        "div.board",
        _pane(
            sheet(game.board),
            surroundings(game.board, palette),
            _spots(turn) if playing else None,
            aids.cell_marks(turn) if playing and settings.marks else None,
        ),
        # A screen makes the table inert. Unless the land is so already, all its shapes are then restyled.
        h("div.pane", land(game.board, palette), inert=True),
        living(ui, turn.game.board, table.finished),
        _pane(
            sheet(game.board),
            None if ui.still else life(turn, events, palette),
            heart_sides(game.board),
            aids.sizes(game.board) if settings.sizes and not table.finished else None,
            marks,
            by_turns.rings(fresh) if fresh else None,
            flags(turn, events, palette),
            highlight(turn),
            h(
                "g",
                [h("path.marked", d=HEX_PATH, transform=at(cell) + " scale(.86)") for cell in marked],
                [
                    h(path, d=HEX_PATH, transform=at(cell) + " scale(.93)")
                    for cell in last
                    for path in ("path.last.under", "path.last")
                ],
            ),
            ghost_tile(*ghost, palette) if ghost else None,
            hinted_tile(turn, palette),
            tile_preview(turn, palette) if playing else None,
            figures(turn, palette),
            None if table.finished else pins(turn, turn.move if playing else None, palette),
            preview_marks(game, turn.move) if playing and turn.move else None,
            idea_numbers(turn),
        ),
        cls="previewing" if playing and turn.move else None,
        role="application",
        tabindex=0 if side == table.front else -1,
        aria_label=label or ui.t("Map"),
        aria_description=ui.t(
            "Arrow keys walk the map. N goes to the next legal cell, Space turns the tile, and Enter "
            "places it. L lists all placements, and the question mark all keys."
        ),
        data_scene=f"{table.record.id} {table.record.turned[side : side + 1]} {table.record.arrived}"
        + " finished" * table.finished,
        data_last=_box(last if table.finished else fresh or last, 18),
        data_news=bool(fresh) or None,
        data_close_up=_box([turn.spot] if playing and turn.close_up and turn.spot else [], 60),
        data_map=_extent(turn.game.board, table.finished),
        data_whole=table.finished,
        data_wanted=_box(
            [*_wanted(turn, events, table.finished), *([ghost[1].cell] if ghost else ())],
            _TALL_MARKER if _holds_a_double(turn) else 18,
        ),
    )


def _holds_a_double(turn: Turn) -> bool:
    return turn.game.hand is not None and turn.game.hand.tile.task in DOUBLES


def _pane(*children: Child) -> Node:
    return h("div.pane", h("svg", children, aria_hidden=True))


@lru_cache(maxsize=2)
def _spots(turn: Turn) -> Node:
    return h("g", map(_spot, turn.legal))


@lru_cache(maxsize=512)
def _spot(cell: Cell) -> Node:
    place = at(cell) + " scale(.88)"
    return h("path.spot", d=HEX_PATH, transform=place, key=str(cell), data_cell="{},{}".format(*cell))


@lru_cache(maxsize=4)
def _extent(board: Board, finished: bool) -> str:
    return (
        _box(board.tiles, 24)
        if finished
        else _box([*board.tiles, *board.frontier], 4 if board.tiles else _TALL_MARKER)
    )


def _wanted(turn: Turn, events: Events, finished: bool) -> Collection[Cell]:
    """The cells that must be in view. Never the one under a pointer: the map would slide away from it."""
    if finished and turn.asked is None:
        return ()  # The whole map is shown, and making room for one cell would push some of it out.
    if turn.steered:
        return [cell for cell in (turn.spot, turn.asked) if cell is not None][-1:]
    if turn.spot is None and turn.asked is None and events.placed:
        return [events.placed]
    return ()


def _box(cells: Collection[Cell], margin: float = 4) -> str:
    return " ".join(f"{number:.0f}" for number in bounds(cells, margin)) if cells else ""
