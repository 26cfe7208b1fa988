"""The open branches of the track as buttons: for thumbs, keyboards and screen readers."""

from collections.abc import Callable, Collection

from game.app.actions import Action
from game.app.campaigns.branches import Branch, branches
from game.content import track
from game.text import Text
from game.view.campaign.track_map import place_name
from game.view.markup import Node, h
from game.view.widgets import choice


def branch_buttons(
    t: Text, crossed: Collection[str], cross: Callable[[tuple[str, ...]], Action], *, off: bool = False
) -> Node:
    """Each branch has one button that goes as far as it can, and one that crosses a single circle."""
    ways = branches(crossed)
    ends = [*track.reached(crossed), *(way.end for way in ways)]

    def row(branch: Branch) -> Node:
        start, end = place_name(t, branch.start), place_name(t, branch.end)
        # The end alone names a branch, unless another one leads there too or has done so.
        plain = ends.count(branch.end) == 1
        detail = t("campaign.to-go" if plain else "campaign.to-go-from", n=len(branch.circles), start=start)
        if branch.to_heart:
            detail += " " + t("campaign.to-heart", n=branch.to_heart)
        symbol = "heart" if branch.to_heart else "box" if branch.end.startswith("box-") else "next"
        one = t("campaign.one-circle", start=start, end=end)
        return h(
            "li",
            choice(
                t("campaign.towards", end=end),
                detail,
                cross(branch.circles),
                symbol,
                aria_disabled=off or None,
            ),
            h(
                "button.button.round",
                "+1",
                on=cross(branch.circles[:1]),
                type="button",
                aria_label=one,
                title=one,
                aria_disabled=off or None,
            ),
            key=f"{branch.start} {branch.end}",
        )

    return h("ul.saga-branches", map(row, ways))
