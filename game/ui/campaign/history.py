"""A campaign's results: the best of them, and each game with its map or a way to correct it."""

from collections.abc import Iterator

from game.campaign.campaign import Campaign, Entry
from game.ui.campaign.paper import reopen_copy
from game.ui.campaign.stored import final_position
from game.ui.core.actions import do, go
from game.ui.core.app import App, Screen, Ui
from game.ui.core.chart import Series, over_time
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.names import title_of
from game.ui.core.pictures import Thumbnail
from game.ui.core.portraits import portrait, title_art
from game.ui.core.routes import ToPad
from game.ui.core.widgets import actions, button, section
from game.ui.sharing import replay

_BEST = 10
#: Each map has to be replayed, so past games are shown this many at a time.
PAGE = 6


class PastGames:
    """How many games a screen lists, and the maps that are ready. None is a game that has no map."""

    def __init__(self, id: str, screen: Screen) -> None:
        self.id, self.screen, self.listed = id, screen, 0
        self.maps: dict[str, Thumbnail | None] = {}


def list_more(app: App, past: PastGames) -> None:
    past.listed += PAGE
    app.jobs["past games"] = _replaying(app, past)


def _replaying(app: App, past: PastGames) -> Iterator[bool]:
    campaign = app.saves.campaign(past.id)
    for entry in campaign.entries[::-1][: past.listed] if campaign else ():
        if entry.source == "screen" and entry.id not in past.maps and past.screen in app.screens:
            end = final_position(app, entry)
            past.maps[entry.id] = Thumbnail(end) if end else None
            yield True


def _watch(app: App, past: PastGames, entry: Entry) -> None:
    if final_position(app, entry):
        replay.watch_stored(app, entry.id)
    else:
        past.maps[entry.id] = None


def high_scores(ui: Ui, campaign: Campaign) -> Node:
    t = ui.t
    rows = (
        h(
            "li",
            h("span.campaign-place", place, aria_hidden=True),
            portrait(title_art(campaign.edition, entry.score)),
            h(
                "span.words",
                h("strong", title_of(t, campaign.edition, entry.score)),
                h("small", _when(ui, entry)),
            ),
            h("b", entry.score),
        )
        for place, entry in enumerate(campaign.high_scores()[:_BEST], 1)
    )
    return section(t("High scores"), h("ol.campaign-scores", rows))


def score_curve(ui: Ui, campaign: Campaign) -> Node | None:
    """From the second game on."""
    series = Series(ui.t("Scores over time"), [entry.score for entry in campaign.entries])
    if len(series.values) < 2:
        return None
    return section(series.heading, over_time(ui.t, series, lambda index: ui.t("Game {n}", n=index + 1)))


def past_games(ui: Ui, past: PastGames, campaign: Campaign) -> Node:
    t = ui.t

    def game(number: int, entry: Entry) -> Node:
        small_map = past.maps.get(entry.id)
        words = (
            h(
                "strong",
                t.plural(
                    "Game {number}: {n} point", "Game {number}: {n} points", number=number, n=entry.score
                ),
            ),
            h("small", title_of(t, campaign.edition, entry.score)),
            _free_line(ui, entry),
            h("small", _when(ui, entry)),
        )
        if small_map:
            on = do(_watch, past, entry)
            face = h("button", small_map.draw(ui), words, on=on, type="button")
        elif entry.source == "screen":
            face = h("div", h("span.picture", icon("map")), words)
        else:
            pad = entry.source == "pad"
            on = go(ToPad(campaign.id, entry.id)) if pad else do(reopen_copy, campaign.id)
            correct = h("span.campaign-correct", icon("edit"), t("Correct"))
            face = h("button", h("span.picture", icon("pad")), words, correct, on=on, type="button")
        return h("li", face, key=entry.id)

    newest = list(enumerate(campaign.entries, 1))[::-1]
    more = actions(button(t("Show earlier games"), do(list_more, past))) if newest[past.listed :] else None
    return section(
        t("Games so far"), h("ul.campaign-games", [game(*pair) for pair in newest[: past.listed]]), more
    )


def _free_line(ui: Ui, entry: Entry) -> Node | None:
    points = entry.pad and entry.pad.extra
    return (
        h("small", ui.t("Includes {points} from promos and other boxes", points=points)) if points else None
    )


def _when(ui: Ui, entry: Entry) -> str:
    return ui.t("From the paper sheet") if entry.source == "paper" else ui.date(entry.time)
