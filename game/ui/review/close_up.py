"""A picture of one placement, with the land and the markers around it."""

from collections.abc import Generator

from game.art.drawing import moved
from game.art.geometry import HEX_PATH, RADIUS, centre
from game.art.palette import LIGHT, Palette
from game.art.pieces import heart, marker
from game.engine.game import Game
from game.engine.hexes import Cell, neighbours
from game.engine.markers import Fate, Task
from game.engine.moves import Move
from game.engine.tasks import at_rest
from game.engine.tiles import DOUBLES
from game.landscape.map import tiles_art
from game.landscape.tile import marker_spot, tile_art, tile_svg
from game.ui.core.markup import Node, h
from game.ui.core.pictures import Painting
from game.ui.core.widgets import picture

#: The side of the square that is shown, in the map's units.
_SIDE = 310
_INLAND, _PIN_SCALE = 0.6, 1.25


class CloseUp(Painting):
    def __init__(self, game: Game, move: Move, *, ghost: bool) -> None:
        """A `ghost` was not played: it is pale, and its ring is dashed."""
        super().__init__()
        assert game.hand is not None
        self._game, self._move, self._tile, self._ghost = game, move, game.hand.tile, ghost
        # A tile on the coast is shown off centre, or half the picture would be empty.
        here = complex(*centre(move.cell))
        land = [complex(*centre(cell)) for cell in neighbours(move.cell) if cell in game.board.tiles]
        self._middle = here + _INLAND * (sum(land) / len(land) - here) if land else here

    def stand_in(self, palette: Palette) -> Node:
        tile = picture(tile_svg(self._tile, self._move.rotation, palette), "tile")
        return h("span.share-map.share-blank", tile)

    def svg(self, palette: Palette) -> Generator[None, None, str]:
        near = {cell: placed for cell, placed in self._game.board.tiles.items() if self._shows(cell, RADIUS)}
        for placed in near.values():
            tile_art(placed.tile, placed.rotation, palette)
            yield
        art = tiles_art(near, palette)
        yield
        art += self._placed(palette) + self._pins(palette)
        x, y = round(self._middle.real - _SIDE / 2), round(self._middle.imag - _SIDE / 2)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x:g} {y:g} {_SIDE} {_SIDE}" width="{_SIDE}"'
            f' height="{_SIDE}" font-family="sans-serif">{art}</svg>'
        )

    def _shows(self, cell: Cell, margin: float) -> bool:
        away = complex(*centre(cell)) - self._middle
        return max(abs(away.real), abs(away.imag)) < _SIDE / 2 + margin

    def _placed(self, palette: Palette) -> str:
        move = self._move
        face = "".join(tile_art(self._tile, move.rotation, palette))
        face += heart(move.heart, palette) if move.heart else ""
        rim = LIGHT.stroke("paper", 11, HEX_PATH)
        if self._ghost:
            ring = (
                f'<g stroke-dasharray="12 13" stroke-dashoffset="6">{LIGHT.stroke("good", 6, HEX_PATH)}</g>'
            )
            return moved(f'<g opacity=".8">{face}</g>{rim}{ring}', *centre(move.cell))
        return moved(face + rim + LIGHT.stroke("gold", 6, HEX_PATH), *centre(move.cell))

    def _pins(self, palette: Palette) -> str:
        """The markers as the placement leaves them. None covers the tile that this is about."""
        game, move = self._game, self._move
        progress = {task: at_rest(game.board, task) for task in game.active}
        progress |= {step.task: step for step in game.trial(move)}
        pins = ""
        for task, _, size, _, fate in sorted(progress.values(), key=lambda step: step.task.cell[::-1]):
            if self._shows(task.cell, -RADIUS / 2):
                parts = game.gauges(task, move) if task.marker.type in DOUBLES else ()
                sizes = [(part.size, part.fate in (Fate.WAITING, Fate.COMPLETED)) for part in parts]
                pin = marker(*task.marker, size, palette, "" if fate is Fate.WAITING else fate, sizes)
                (x, y), (dx, dy) = centre(task.cell), self._spot(task)
                pins += moved(pin, x + dx, y + dy, _PIN_SCALE)
        return pins

    def _spot(self, task: Task) -> tuple[float, float]:
        if placed := self._game.board.tiles.get(task.cell):
            return marker_spot(placed.tile, placed.rotation)
        return 0, 4 - RADIUS
