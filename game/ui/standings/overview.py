"""All standings: the daily deals week by week, and the other deals that friends have sent."""

from game.editions.registry import DEFAULT, EDITIONS, named
from game.formats.daily import is_day
from game.formats.standings import Glance
from game.storage.day_results import competes, is_stub
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import day_in_words
from game.ui.core.widgets import button, icon_button, options, page, section
from game.ui.sharing.friends_games import NOT_STORED
from game.ui.standings import chats, friends, week
from game.ui.standings.wording import deal_button

#: The list of other deals grows by this many at a time.
_AT_ONCE = 10


class Overview(Screen):
    def __init__(self) -> None:
        #: A date in the week that is shown, or none for this week.
        self.day = ""
        #: The id of the edition whose daily deals are shown, or none for the one that was played last.
        self.edition = ""
        self.shown = _AT_ONCE

    def draw(self, ui: Ui) -> Node:
        t, store = ui.t, ui.app.saves.friends
        deals = store.deals()
        ways = h(
            "div.actions.share-even",
            button(t("Paste a chat"), do(chats.offer), "copy", "primary"),
            button(t("Friends"), do(_open_friends), "players") if deals else None,
        )
        about = t("Every finished game that a friend sends you is kept here, and ranked with yours.")
        return page(
            ui,
            t("Standings"),
            h("section.card", None if deals else h("p", about), ways),
            None if store.all_stored else h("p.callout", t(NOT_STORED)),
            _week(ui, self, [deal for deal in deals if deal.day]),
            _others(ui, self, deals),
        )


def _week(ui: Ui, screen: Overview, dailies: list[Glance]) -> Node:
    t, saves, host = ui.t, ui.app.saves, ui.app.host
    own = [game for game in saves.games() if is_stub(game) or (competes(game) and game.score is not None)]
    in_use = {DEFAULT.id, *(deal.edition for deal in dailies), *(game.edition.id for game in own)}
    editions = {id: t(named(id).name) for id in EDITIONS if id in in_use}
    dated = [(deal.day, deal.edition) for deal in dailies] + [(game.day, game.edition.id) for game in own]
    known = (pair for pair in dated if pair[1] in editions)
    _, latest = max(known, key=lambda pair: (pair[0], pair[1] == DEFAULT.id), default=("", DEFAULT.id))
    edition = screen.edition or latest
    dailies = [deal for deal in dailies if deal.edition == edition]
    own = [game for game in own if game.edition.id == edition]
    today = host.day(host.now())
    days, this_week = week.week_of(screen.day or today), week.week_of(today)
    deals = sorted((deal for deal in dailies if deal.day in days), key=lambda deal: deal.day, reverse=True)
    lines = week.lines_of(saves, deals, [game for game in own if game.day in days])
    # Weeks in which nobody has played are passed over.
    played = sorted({today, *(deal.day for deal in dailies), *(game.day for game in own)})
    earlier = next((day for day in reversed(played) if day < days[0] and is_day(day)), "")
    later = next((day for day in played if days[-1] < day <= this_week[-1] and is_day(day)), "")
    title = t("This week") if days == this_week else t("Week of {day}", day=day_in_words(ui, days[0]))
    head = h(
        "div.standings-pager",
        icon_button(t("Earlier week"), do(_turn_to, screen, earlier), "previous", off=not earlier),
        h("h2", title, aria_live="polite"),
        icon_button(t("Later week"), do(_turn_to, screen, later), "forward", off=not later),
    )
    which = options(t("Daily deal"), "edition", editions, edition, send(_choose, screen))
    return h(
        "section.card",
        head,
        which if len(editions) > 1 else None,
        week.table(ui, days, lines, title) if lines else h("p.tip", t("No daily deal has been played yet.")),
        _buttons(ui, deals),
    )


def _others(ui: Ui, screen: Overview, deals: list[Glance]) -> Node | None:
    """With the daily deal of a friend for whom next week has begun."""
    sunday = week.week_of(ui.app.host.day(ui.app.host.now()))[-1]
    if not (deals := [deal for deal in deals if not deal.day or deal.day > sunday]):
        return None
    more = button(ui.t("Show more"), do(_show_more, screen)) if deals[screen.shown :] else None
    buttons = _buttons(ui, deals[: screen.shown])
    return section(ui.t("Other deals"), buttons, more) if buttons or more else None


def _buttons(ui: Ui, deals: list[Glance]) -> Child:
    buttons = [deal_button(ui, ui.app.saves.friends.games(deal.id)) for deal in deals]
    return h("div.choices.standings-name", buttons) if any(buttons) else None


def _open_friends(app: App) -> None:
    app.show(friends.FriendList())


def _turn_to(_: App, screen: Overview, day: str) -> None:
    screen.day = day or screen.day


def _choose(_: App, screen: Overview, edition: str) -> None:
    screen.edition = edition


def _show_more(_: App, screen: Overview) -> None:
    screen.shown += _AT_ONCE
