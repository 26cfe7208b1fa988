"""The misty water that the land lies in."""

from collections.abc import Collection
from functools import cache, lru_cache

from game.art.geometry import centre, corner, towards, xy
from game.art.palette import Palette
from game.engine.chance import Chance
from game.engine.hexes import Cell, neighbours
from game.landscape.tile import THICKNESS

#: How far each wash of the shallows reaches from the centre of a tile on the coast.
_WASHES = (122, 82)


def _stroke(start: complex, run: complex, body: float) -> str:
    """A stroke of a brush, thick in the middle and thin at the ends."""
    belly = run / abs(run) * body * -1j
    return f"M{xy(start)}q{xy(run * 0.4 + belly * 2)} {xy(run)}q{xy(run * -0.5 - belly / 2)} {xy(-run)}"


@cache
def _puddle(kind: int, reach: int) -> str:
    """Relative path data for an uneven round wash about a point."""
    chance = Chance("shallows", f"{kind} {reach}")
    points = [towards(step * 0.75) * reach * chance.between(0.82, 1.14) for step in range(8)]
    bends = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
    curves = "".join(f"q{xy((b - a) / 2)} {xy((c - a) / 2)}" for a, b, c in bends)
    return f"m{xy((points[-1] + points[0]) / 2)}{curves}"


@lru_cache(maxsize=1024)
def _washes(cell: Cell) -> list[str]:
    start = f"M{xy(complex(*centre(cell)) + THICKNESS * 1j)}"
    return [start + _puddle((cell[0] + 3 * cell[1]) % 7, reach) for reach in _WASHES]


@lru_cache(maxsize=2048)
def _foam(cell: Cell, side: int) -> str:
    """Surf at the foot of a tile, and now and then a ripple farther out."""
    chance, out = Chance("foam", f"{cell} {side}"), towards(side)
    start = complex(*centre(cell)) + corner(side) + THICKNESS * (1j if side < 4 else 0.1j)
    run = corner(side + 1) - corner(side)
    surf = _stroke(start - run * 0.06, run * chance.between(0.6, 1.1), chance.between(3, 5.5))
    far = start + out * chance.between(8, 15) + run * chance.between(0, 0.6)
    return surf if chance.below(3) else surf + _stroke(far, run * chance.between(0.25, 0.6), 1.8)


@lru_cache(maxsize=1024)
def _swell(cell: Cell) -> tuple[str, str]:
    """A dark trough in open water, and now and then a crest over it."""
    chance = Chance("swell", str(cell))
    at = complex(*centre(cell)) + complex(chance.between(-70, -10), chance.between(-30, 30))
    step, count = chance.between(12, 22), 2 + chance.below(3)
    crests = (
        _stroke(at + index * step + chance.between(-3, 3) * 1j, step * 1.1, -2.4) for index in range(count)
    )
    return _stroke(at + 9j, step * count * 1.3, -5), "".join(crests) if chance.below(2) else ""


def water(cells: Collection[Cell], palette: Palette) -> str:
    """Shallows that pale towards the shore, surf and a swell: four paths for a map of any size."""
    if not palette.inks["aura"]:
        return ""
    shore = [
        (cell, side, at) for cell in cells for side, at in enumerate(neighbours(cell)) if at not in cells
    ]
    near = {at for _, _, at in shore}
    beyond = {other for cell in near for other in neighbours(cell)}.difference(near, cells)
    swells = [_swell(cell) for cell in sorted(beyond)]
    # Bays are shallow throughout, or scraps of deep water would be left between the washes.
    bays = sorted(
        cell for cell in near if sum(other in near or other in cells for other in neighbours(cell)) > 4
    )
    washes = zip(*map(_washes, dict.fromkeys([*(cell for cell, _, _ in shore), *bays])), strict=True)
    foam = [_foam(cell, side) for cell, side, _ in shore] + [crest for _, crest in swells]
    return (
        palette.fill("deep", "".join(trough for trough, _ in swells))
        + "".join(palette.fill("aura", "".join(wash)) for wash in washes)
        + palette.fill("surf", "".join(foam))
    )
