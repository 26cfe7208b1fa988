"""The intents that only look: choosing a cell, turning the tile, and asking about the map."""

from typing import Literal

from game.engine.hexes import ORIGIN, Cell
from game.engine.markers import Task
from game.engine.moves import Move
from game.engine.score import ScoreLine
from game.engine.tiles import CLOUD, TERRAINS
from game.ui.core.app import App
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.words import column_and_row
from game.ui.play import moves

Pointer = Literal["hover", "click", "tap"]


def point(app: App, pointer: Pointer, cell: Cell, side: int, map: int = 0) -> None:
    """A pointer is on a cell, nearest to one of its sides. Only a click on what is previewed ever places."""
    table = app.table
    if not table:
        return
    turn = table.turns[map]
    board, again = turn.game.board, turn.spot == cell
    if pointer != "hover" or table.plays_on(map):
        table.front = map
    if placed := board.tiles.get(cell):
        asked = board.territory(cell, placed.edges[side]) if pointer == "tap" else None
        turn.ask(None if asked and asked is turn.territory else cell, placed.edges[side])
        if pointer != "tap" and not turn.on_idea:
            turn.choose(None)
    elif cell not in board.frontier or not table.plays_on(map):
        turn.ask(None)
    elif again and pointer == "click" and turn.move:
        moves.place(app)
    elif again and pointer == "tap" and turn.move:
        rotate(app, 1)
    else:
        _choose(table, cell)
        if pointer != "hover":
            app.news.append("pointed")
            if turn.refusal:
                app.sound("refuse")
    turn.steered, turn.close_up = False, pointer == "tap" and turn.spot == cell
    if pointer != "hover":
        turn.pressed = turn.asked


def look_away(app: App) -> None:
    for turn in app.table.turns if app.table else ():
        turn.ask(None)


def look_at(app: App, side: int | None = None) -> None:
    """Bring one map to the front, or else the next."""
    if table := app.table:
        table.front = (table.front + 1) % len(table.turns) if side is None else side
        app.news.append("standing")


def rotate(app: App, step: int) -> None:
    """Turn the tile in hand."""
    table = app.table
    if not (table and table.plays_on(table.side)):
        return
    turn, table.front = table.turn, table.side
    if turn.steered and turn.spot is not None:
        turn.ask(None)  # The camera has gone to a task, and comes back to the preview.
    turn.rotate(step)
    app.news.append("turned")
    app.sound("turn")


def rotate_by_key(app: App, step: int) -> None:
    """Turn the tile in hand. On a placed tile that the arrows have led to, go on to its next territory."""
    table = app.table
    if table and (turn := table.front_turn).walked and turn.asked is not None:
        terrains = _terrains(turn, turn.asked)
        at = terrains.index(turn.territory.terrain) if turn.territory else 0
        turn.ask(turn.asked, terrains[(at + step) % len(terrains)], walked=True)
        app.news.append("asked")
    else:
        rotate(app, step)


def next_spot(app: App, step: int = 1) -> None:
    """Move the preview to the next legal cell, in reading order. While a pick is due, choose the next one."""
    table = app.table
    if not (table and table.playing):
        return
    turn = table.turn
    if ids := [pick.id for pick in turn.offers][::step]:
        choose_pick(app, ids[(ids.index(turn.pick) + 1) % len(ids) if turn.pick else 0])
        return
    cells = sorted(turn.legal, key=lambda cell: cell[::-1], reverse=step < 0)
    here = turn.spot or turn.asked
    later = (cell for cell in cells if here and (cell[::-1] > here[::-1]) == (step > 0) and cell != here)
    _choose(table, next(later, cells[0]))
    turn.steered = turn.close_up = True
    app.news.append("pointed")


def choose_pick(app: App, id: str) -> None:
    if app.table and any(pick.id == id for pick in app.table.turn.offers):
        app.table.turn.pick, app.table.front = id, app.table.side
        app.close_all()
        app.news.append("pointed")


def preview(app: App, move: Move) -> None:
    """Show one legal placement, and go back to the table."""
    if (table := app.table) and table.playing and move.rotation in table.turn.legal.get(move.cell, ()):
        table.turn.preview(move)
        table.front = table.side
        app.close_all()
        app.news.append("pointed")


def walk(app: App, east: int, south: int) -> None:
    """Step to the nearest tile or empty cell in one of four directions."""
    table = app.table
    if not table:
        return
    turn = table.front_turn
    board = turn.game.board
    here = turn.spot or turn.asked or next(reversed(board.tiles), ORIGIN)
    column, row = column_and_row(here)
    ahead = []
    for cell in (*board.tiles, *(board.frontier if table.plays_on(table.front) else ())):
        other_column, other_row = column_and_row(cell)
        along = (other_column - column) * east + (other_row - row) * south
        aside = abs(other_row - row if east else other_column - column)
        if along > 0:
            ahead.append(((aside, along) if east else (along, aside), cell))
    cell = min(ahead)[1] if ahead else here
    if not (cell in board.tiles or table.plays_on(table.front)):
        return
    if cell in board.tiles:
        turn.choose(None)
        turn.ask(cell, _terrains(turn, cell)[0], walked=True)
    else:
        _choose(table, cell)
    turn.steered = True
    app.news.append("asked" if cell in board.tiles else "pointed")


def show_task(app: App, side: int, task: Task) -> None:
    if app.table:
        turn, app.table.front = app.table.turns[side], side
        turn.ask(task.cell, task.marker.type)
        turn.task, turn.steered = task, True
        app.news.append("asked")


def light(app: App, lines: tuple[ScoreLine, ...], side: int | None = None) -> None:
    """Light up the tiles of some score lines, or put them out if they are lit."""
    if app.table:
        app.table.front = app.table.front if side is None else side
        for turn in app.table.turns:
            turn.lit = lines if turn is app.table.front_turn and turn.lit != lines else ()
            turn.ask(None)
        app.close_all()


def _choose(table: Table, cell: Cell) -> None:
    turn, table.front = table.turn, table.side
    turn.ask(None)
    turn.lit = ()
    turn.choose(cell)


def _terrains(turn: Turn, cell: Cell) -> list[str]:
    edges = turn.game.board.tiles[cell].edges
    return [terrain for terrain in TERRAINS if terrain in edges and terrain != CLOUD] or [CLOUD]
