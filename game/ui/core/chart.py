"""Line charts. They have no width of their own, so their figures keep their size on any screen."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.text import Text
from game.ui.core.markup import Node, h

#: The first of these that needs no more than six lines lies between them.
_STEPS = (5, 10, 20, 25, 50, 100, 200, 500, 2500)
#: Beyond this many games, a point stands for several.
MOST_POINTS = 40


class Scale(NamedTuple):
    """The upright axis."""

    low: int
    high: int
    step: int

    @classmethod
    def around(cls, values: Sequence[float]) -> "Scale":
        least, most = min(values), max(values)
        step = next((step for step in _STEPS if most // step - least // step < 5), _STEPS[-1])
        return cls(int(least // step) * step, int(most // step + 1) * step, step)

    def y(self, value: float) -> str:
        """In hundredths of the height, from the top."""
        return f"{100 * (self.high - value) / (self.high - self.low):.1f}"

    def levels(self, sign: str = "") -> Iterable[Node]:
        for value in range(self.low, self.high + 1, self.step):
            figure = h("text.score", f"{value:{sign}}" if value else 0, x=-6, y=4)
            yield h("svg", h("line.level", x2="100%"), figure, y=f"{self.y(value)}%")


def curve(points: Iterable[tuple[str, str]], floor: str, *more: Iterable[Node]) -> Node:
    """A line through points that are in hundredths, shaded as far as the height `floor`."""
    line = "M" + " ".join(f"{x} {y}" for x, y in points)
    paths = h("path.area", d=f"{line}V{floor}H0Z"), h("path.curve", d=line)
    return h("svg", paths, more, viewBox="0 0 100 100", preserveAspectRatio="none")


class Series(NamedTuple):
    """A number for each of some games, the oldest first."""

    heading: str
    values: Sequence[int]
    #: Whether the numbers are leads, which are shown with their sign and against zero.
    signed: bool = False


def over_time(t: Text, series: Series, name: Callable[[int], str]) -> Node:
    """A chart with its best point in gold, and the same as a table. `name` says which game is at an index."""
    values, sign = series.values, "+" * series.signed
    size = -(-len(values) // MOST_POINTS)
    # The latest games make a whole point, and the earliest what is left.
    spans = list(pairwise([0, *reversed(range(len(values), 0, -size))]))
    means = [round(sum(values[start:stop]) / (stop - start)) for start, stop in spans]
    scale = Scale.around([*means, *[0] * series.signed])
    places = [f"{100 * n / (len(means) - 1):.1f}" for n in range(len(means))] if means[1:] else ["50"]
    points = list(zip(places, map(scale.y, means), strict=True))
    best = means.index(max(means))
    dots = (
        h("circle", cx=f"{x}%", cy=f"{y}%", r=6 if n == best else 3, cls="chart-top" if n == best else "")
        for n, (x, y) in enumerate(points)
    )
    zero = f"{scale.y(0)}%"
    drawing = h(
        "svg",
        scale.levels(sign),
        h("line.zero", x2="100%", y1=zero, y2=zero) if series.signed else None,
        curve(points, scale.y(0 if series.signed else scale.low)) if means[1:] else None,
        dots,
        h("text.chart-from", name(0), y="100%", dy=18),
        h("text.chart-to", name(len(values) - 1), x="100%", y="100%", dy=18) if values[1:] else None,
        aria_hidden=True,
    )
    rows = (
        h(
            "tr",
            h("th", " – ".join(dict.fromkeys((name(start), name(stop - 1)))), scope="row"),
            h("td", f"{mean:{sign}}" if mean else 0),
        )
        for (start, stop), mean in reversed(list(zip(spans, means, strict=True)))
    )
    told = t(
        "First: {first}. Latest: {latest}. Best: {best}.",
        first=values[0],
        latest=values[-1],
        best=max(values),
    )
    return h(
        "div.chart-figure",
        h("div.chart", drawing, role="img", aria_label=told),
        h("p.tip", t("Each point is the average of several games.")) if size > 1 else None,
        h("details", h("summary", t("As a table")), h("table", h("tbody", rows), aria_label=series.heading)),
    )
