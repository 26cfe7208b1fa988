"""A field as a patchwork of plots, each with its own gold and its own run of furrows."""

from itertools import pairwise

from game.art.geometry import polygon, towards, xy
from game.art.palette import Palette
from game.engine.chance import Chance

_FURROW = 5


def _halves(plot: list[complex], through: complex, heading: complex) -> list[list[complex]]:
    """A plot cut in two along a line."""
    halves: list[list[complex]] = [[], []]
    for a, b in pairwise([*plot, plot[0]]):
        here, there = ((a - through) / heading).imag, ((b - through) / heading).imag
        halves[here > 0].append(a)
        if (here > 0) != (there > 0):
            for half in halves:
                half.append(a + (b - a) * here / (here - there))
    return [half for half in halves if half]


def _row(start: complex, run: complex) -> str:
    """One stroke of a brush: it bends a little, and tapers at both ends."""
    bow, body = run * (0.5 - 0.08j), run / abs(run) * 1.7j
    return f"M{xy(start)}q{xy(bow - body)} {xy(run)}q{xy(bow + body - run)} {xy(-run)}"


def _furrows(plot: list[complex], heading: complex) -> str:
    """Parallel rows that leave a headland at each end."""
    border = [point / heading / _FURROW for point in plot]
    cuts: dict[int, list[float]] = {}
    for a, b in pairwise([*border, border[0]]):
        low, high = sorted((a.imag, b.imag))
        for row in range(int(low // 1) + 1, int(high // 1) + 1):
            cuts.setdefault(row, []).append(a.real + (b - a).real * (row - a.imag) / (b - a).imag)
    step = heading * _FURROW
    return "".join(
        _row(complex(start + 0.6, row) * step, (end - start - 1.2) * step)
        for row, found in cuts.items()
        for start, end in zip(sorted(found)[::2], sorted(found)[1::2], strict=False)
        if end - start > 2
    )


def patchwork(border: list[complex], edges: int, chance: Chance, palette: Palette) -> str:
    """The plots of a field that has so many edges."""
    plots, heading = [border], towards(chance.between(0, 3))
    for _ in range((0, 1, 2, 2, 3, 3)[edges - 1]):
        plot = plots.pop(0)
        plots += _halves(plot, sum(plot) / len(plot) + heading * 3j, heading)
        heading *= towards(1.4 if len(plots) == 2 else 0.2)
    first, shapes = chance.below(3), [polygon(plot) for plot in plots]
    rows = "".join(_furrows(plot, heading * towards(1.4 * index)) for index, plot in enumerate(plots))
    return (
        palette.fill("grain-pale", "".join(shapes[first::3]))
        + palette.fill("grain-ripe", "".join(shapes[(first + 1) % 3 :: 3]))
        + palette.fill("furrow", rows)
        + palette.stroke("headland", 1.3, "".join(shapes[1:]))
    )
