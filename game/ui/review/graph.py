"""The expected final score over the moves. It has no width of its own, so its figures keep their size."""

from collections.abc import Callable, Sequence
from itertools import count, pairwise
from typing import TYPE_CHECKING

from game.text import Text
from game.ui.core.chart import Scale, curve
from game.ui.core.markup import Action, Node, h

if TYPE_CHECKING:
    from game.adviser.review import Verdict

#: In words, the graph is told at so many moves.
_TOLD = 4
#: On a phone, two signs touch within this part of the width.
_NEAR = 0.06


def graph(
    t: Text,
    verdicts: "Sequence[Verdict]",
    moves: int,
    score: int,
    marked: "Sequence[tuple[Verdict, str]]",
    show: Callable[[int], Action],
) -> Node:
    """Each of the `marked` moves has its sign. A click leads to the move under it."""
    start = verdicts[0].expected + verdicts[0].loss if verdicts else score
    points = [(0, start), *((verdict.number + 1, verdict.expected) for verdict in verdicts)]
    scale = Scale.around([score, *(value for _, value in points)])
    y, high = scale.y, scale.high

    def x(move: float) -> str:
        return f"{100 * move / moves:.1f}"

    columns = (
        h("rect", x=x(before + 0.5), width=x(move - before), height=100, on=show(move - 1))
        for (before, _), (move, _) in pairwise(points)
    )
    line = curve(((x(move), y(value)) for move, value in points), "100", columns)
    ticks = (
        h("text", move, x=f"{x(move)}%", y="100%", dy=16)
        for move in range(0, moves + 1, 10 + 10 * (moves > 80))
    )
    drops = (
        h(
            "line.drop",
            x1=f"{x(v.number + 1)}%",
            x2=f"{x(v.number + 1)}%",
            y1=f"{y(min(high, v.expected + v.loss))}%",
            y2=f"{y(v.expected)}%",
        )
        for v, _ in marked
    )
    signs = (
        h(
            "svg.sign",
            h("line", y2=offset),
            h("circle", cy=offset, r=9),
            h("text", sign, y=offset + 4),
            x=f"{x(verdict.number + 1)}%",
            y=f"{y(verdict.expected)}%",
            cls="" if verdict.loss else "fine",
            on=show(verdict.number),
        )
        for (verdict, sign), offset in zip(marked, _offsets(marked, moves), strict=True)
    )
    told = [points[(len(points) - 1) * part // _TOLD] for part in range(_TOLD + 1)]
    label = (
        t("After move {move}: {score}.", move=move, score=round(value)) for move, value in dict(told).items()
    )
    drawing = h("svg", scale.levels(), ticks, line, drops, signs, aria_hidden=True)
    return h("div.chart.review-graph", drawing, role="img", aria_label=" ".join(label))


def _offsets(marked: "Sequence[tuple[Verdict, str]]", moves: int) -> list[int]:
    """In pixels. Costly moves are signed under the line and fine ones over it, clear of their neighbours."""
    taken: list[tuple[int, int]] = []
    for verdict, _ in marked:
        near = {offset for number, offset in taken if abs(number - verdict.number) < _NEAR * moves}
        side = 1 if verdict.loss else -1
        taken.append((verdict.number, next(n for n in count(16 * side, 20 * side) if n not in near)))
    return [offset for _, offset in taken]
