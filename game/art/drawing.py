"""A small language for upright things, and a painter that sets many of them down in few paths.

A drawing is text, with its foot at 0,0: from back to front, the name of an ink and then its shapes, as in
``trunk R-1-5 2 5; leaf O0-9 6``. Shapes are filled, but ``trunk:1.5`` draws lines of that width. They are
absolute path data (M, L, H, V, Q, C, Z), ``O x y r`` for a circle, ``O x y rx ry`` for an ellipse and
``R x y width height`` for a box. ``flue M x y`` and ``hub M x y`` draw nothing: they mark the top of a
chimney, and where a mill's sails go.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.art.geometry import xy
from game.art.palette import Palette

Drawing = str

#: These inks lie on the ground, under everything that stands.
_ON_THE_GROUND = ("glade", "yard", "garden", "bed", "shadow", "glow", "stem")
_PEN = re.compile(r"([a-z][a-z-]*):?([\d.]*)([^a-z]*)")
_COMMAND = re.compile(r"([A-Z])([^A-Z]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3}


class Prop(NamedTuple):
    """A drawing on its spot. A negative `scale` mirrors it, and it covers things up to `lead` in front."""

    drawing: Drawing
    spot: complex = 0j
    scale: float = 1
    lead: float = 0


class _Shape(NamedTuple):
    """One subpath. An ellipse has the one command O, its centre and its radii."""

    commands: list[str]
    points: list[complex]


class _Stamp(NamedTuple):
    """A drawing as relative path data, which fits any spot: @ stands for the move to that spot."""

    layers: list[tuple[str, float, str]]
    marks: list[tuple[str, complex]]
    left: float
    right: float
    top: float
    bottom: float


def put(drawing: Drawing, x: float, y: float, scale: float = 1) -> Drawing:
    """A drawing as a part of a larger one."""
    return f"\nat {x} {y} {scale}\n{drawing}\nback\n"


def _shapes(data: str) -> Iterator[_Shape]:
    shape = _Shape([], [])
    for command, text in _COMMAND.findall(data):
        values = [float(number) for number in _NUMBER.findall(text)]
        if command in "MOR" and shape.points:
            yield shape
            shape = _Shape([], [])
        if command == "O":
            yield _Shape(["O"], [complex(*values[:2]), complex(values[2], values[-1])])
        elif command == "R":
            x, y, width, height = values
            steps = (0, width, complex(width, height), complex(0, height), 0)
            yield _Shape(["L"] * 4, [complex(x, y) + step for step in steps])
        elif command in "HVZ":
            last = shape.points[-1]
            if command == "Z":
                shape.points.append(shape.points[0])
            else:
                x, y = (values[0], last.imag) if command == "H" else (last.real, values[0])
                shape.points.append(complex(x, y))
            shape.commands.append("L")
        else:
            shape.points.extend(map(complex, values[::2], values[1::2]))
            count = len(values) // 2 // _POINTS[command]
            shape.commands.extend(["L"] * (count - 1) if command == "M" else [command] * count)
    if shape.points:
        yield shape


def _relative(commands: list[str], points: list[complex]) -> str:
    # Overlapping shapes in one path cut holes in each other unless they all wind the same way.
    if sum((a.conjugate() * b).imag for a, b in zip(points, points[1:] + points[:1], strict=True)) < 0:
        commands, points = commands[::-1], points[::-1]
    data, at = f"@m{xy(points[0])}", 0
    for command in commands:
        start, end = points[at], at + _POINTS[command]
        data += command.lower() + " ".join([xy(point - start) for point in points[at + 1 : end + 1]])
        at = end
    return data


@lru_cache(maxsize=1024)
def _stamp(drawing: Drawing, scale: float) -> _Stamp:
    layers, marks, reach, frames = [], [], [0j], [(0j, scale)]
    for pen, width, data in _PEN.findall(drawing):
        origin, size = frames[-1]
        if pen == "at":
            x, y, factor = map(float, _NUMBER.findall(data))
            frames.append((origin + complex(x * size, y * abs(size)), size * factor))
        elif pen == "back":
            frames.pop()
        elif pen in ("flue", "hub"):
            x, y = map(float, _NUMBER.findall(data))
            marks.append((pen, origin + complex(x * size, y * abs(size))))
        else:
            path = ""
            for commands, given in _shapes(data):
                points = [origin + complex(p.real * size, p.imag * abs(size)) for p in given]
                if commands == ["O"]:
                    middle, radii = points[0], given[1] * abs(size)
                    arc, across = f"a{xy(radii)} 0 1 1 ", 2 * round(radii.real, 1)
                    path += f"@m{xy(middle - radii.real)}{arc}{across:g} 0{arc}{-across:g} 0"
                    points = [middle - radii, middle + radii]
                else:
                    path += _relative(commands, points)
                if pen not in _ON_THE_GROUND:
                    reach += points
            layers.append((pen, round(float(width or 0) * abs(size), 1), path.replace(" -", "-")))
    xs, ys = [point.real for point in reach], [point.imag for point in reach]
    return _Stamp(layers, marks, min(xs), max(xs), min(ys), max(ys))


def paint(props: Iterable[Prop], palette: Palette) -> tuple[str, str]:
    """Markup for what the props cast on the ground, and for the props themselves, far ones first.

    A shape joins an earlier path of its ink whenever nothing that it must cover was drawn since. So a
    wood of thirty trees is a few dozen nodes, and each tree still hides those behind it.
    """
    ground = dict.fromkeys(_ON_THE_GROUND, "")
    pens: list[tuple[str, float]] = []
    paths: list[str] = []
    drawn: list[tuple[float, float, float, int]] = []
    for drawing, spot, scale, _ in sorted(props, key=lambda prop: round(prop.spot.imag + prop.lead, 1)):
        stamp, move = _stamp(drawing, scale), f"M{xy(spot)}"
        left, right, top = spot.real + stamp.left, spot.real + stamp.right, spot.imag + stamp.top
        above = max([last for a, b, foot, last in drawn if foot > top and a < right and b > left], default=0)
        for ink, width, data in stamp.layers:
            if ink in ground:
                ground[ink] += data.replace("@", move)
                continue
            if (ink, width) in pens[above:]:
                above = pens.index((ink, width), above)
            else:
                above = len(pens)
                pens.append((ink, width))
                paths.append("")
            paths[above] += data.replace("@", move)
            above += 1
        drawn.append((left + 1, right - 1, spot.imag + stamp.bottom, above))
    return "".join(palette.fill(ink, data) for ink, data in ground.items()), "".join(
        palette.stroke(ink, width, data) if width else palette.fill(ink, data)
        for (ink, width), data in zip(pens, paths, strict=True)
    )


def marked(props: Iterable[Prop], name: str) -> list[complex]:
    """Where the props have a mark of this name."""
    marks = ((prop.spot, *mark) for prop in props for mark in _stamp(prop.drawing, prop.scale).marks)
    return [spot + point for spot, mark, point in marks if mark == name]


def draw(drawing: Drawing, palette: Palette, scale: float = 1) -> str:
    """One drawing with its foot at 0,0."""
    return "".join(paint([Prop(drawing, 0j, scale)], palette))


def moved(markup: str, x: float, y: float, scale: float = 1) -> str:
    size = f" scale({scale:g})" if scale != 1 else ""
    return f'<g transform="translate({x:g} {y:g}){size}">{markup}</g>'


def picture(markup: str, box: Iterable[float]) -> str:
    """An ornament for a page, which takes its size from CSS and is hidden from screen readers."""
    return f'<svg viewBox="{" ".join(f"{n:g}" for n in box)}" aria-hidden="true">{markup}</svg>'


def extent(drawing: Drawing) -> tuple[float, float, float, float]:
    """The left, right, top and bottom of what stands in a drawing."""
    stamp = _stamp(drawing, 1)
    return stamp.left, stamp.right, stamp.top, stamp.bottom
