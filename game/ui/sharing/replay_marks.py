"""A review's marks over the replay's slider: a bar for each costly move, and a dot for each of the finest."""

from game.ui.coach.reviews import Review
from game.ui.core.markup import Node, h

#: In pixels. A bar has one for each point that was lost, on top of the least.
_HEIGHT, _LEAST = 14, 3


def marks(review: Review, moves: int) -> Node:
    drawn = []
    for verdict in filter(None, map(review.remark_on, review.reasons)):
        x = f"{100 * (verdict.number + 1) / moves:.1f}%"
        top = max(0, _HEIGHT - _LEAST - round(verdict.loss))
        drawn.append(
            h("line", x1=x, x2=x, y1=top, y2=_HEIGHT)
            if verdict.loss
            else h("circle", cx=x, cy=_HEIGHT - 4, r=3)
        )
    return h("svg.share-marks", drawn, aria_hidden=True)
