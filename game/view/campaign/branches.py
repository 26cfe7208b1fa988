"""The open branches of the track as buttons: for thumbs, keyboards and screen readers."""

from collections.abc import Callable, Collection

from game.app.actions import Action
from game.app.campaigns.branches import Branch, branches
from game.text import Text
from game.view.campaign.track_map import place_name
from game.view.markup import Node, h
from game.view.widgets import choice


def branch_buttons(
    t: Text, crossed: Collection[str], cross: Callable[[tuple[str, ...]], Action], *, off: bool = False
) -> Node:
    """Each branch has one button that goes as far as it can, and one that crosses a single circle."""

    def row(branch: Branch) -> Node:
        start, end = place_name(t, branch.start), place_name(t, branch.end)
        heart = (h("br"), t("campaign.to-heart", n=branch.to_heart)) if branch.to_heart else None
        detail = t("campaign.to-go", n=len(branch.circles), start=start), heart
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

    return h("ul.saga-branches", map(row, branches(crossed)))
