"""Which score reaches the next box or card, in words that name neither."""

from game.campaign.campaign import Campaign
from game.campaign.reach import Reach, next_reach
from game.text import Text, message
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h


def _line(t: Text, reach: Reach, score: int | None) -> tuple[str, str]:
    """A symbol and a few words."""
    prize = message("The next box") if reach.box else message("The next card")
    if reach.points is None:
        return "flag", t("{prize}: more than one game away", prize=prize)
    if not reach.points:
        return "flag", t("{prize}: any score will do", prize=prize)
    if score is not None and score >= reach.points:
        return "check", t("{prize}: you have the {points} points", prize=prize, points=reach.points)
    return "flag", t("{prize}: score {points} points", prize=prize, points=reach.points)


def reach_in_a_game(t: Text, campaign: Campaign, score: int) -> Node | None:
    if not (reach := next_reach(campaign)):
        return None
    symbol, words = _line(t, reach, score)
    return h("p.campaign-reach.quiet", icon(symbol), h("span", words))


def reach_on_the_sheet(t: Text, campaign: Campaign) -> Node | None:
    if not (reach := next_reach(campaign)):
        return None
    symbol, words = _line(t, reach, None)
    more = (
        t.plural("{n} circle to go.", "{n} circles to go.", n=reach.circles),
        (" ", t("With fewer points it takes more than one game.")) if reach.points else None,
    )
    return h("p.campaign-reach", icon(symbol), h("span.words", h("strong", words), h("small", more)))
