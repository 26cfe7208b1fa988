"""Playing the daily deals. `game.storage.day_results` says which game of a date counts."""

from game.formats.daily import daily_setup, has_begun, is_short
from game.formats.record import Record, new_id
from game.storage.day_results import competes, is_stub, result_of, results, streak
from game.text import message
from game.ui.core.actions import do, go, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import day_in_words, dotted, help_taken, result_in_words, title_of
from game.ui.core.routes import Route
from game.ui.core.widgets import button, choice, figures, options, page, section
from game.ui.sharing import fair_play, my_games, par
from game.ui.sharing.daily_result import result_text, share_result
from game.ui.sharing.day_calendar import calendar
from game.ui.sharing.switching import afresh, switch_game
from game.ui.sharing.usual_players import with_usual_players

#: The history grows by this many days at a time.
DAYS_AT_ONCE = 14


class Daily(Screen):
    def __init__(self, short: bool = False) -> None:
        self.short = short
        #: The date that is chosen in the calendar, and its month in view. If empty, they follow today.
        self.day = self.month = ""
        #: Whether a date has been chosen at all.
        self.browsed = False
        #: How many results the history shows.
        self.days = DAYS_AT_ONCE

    def draw(self, ui: Ui) -> Node:
        t, past = ui.t, results(ui.app.saves, self.short)
        by_day, day = {record.day: record for record in past}, self.day or today(ui.app)
        deals = {"first": t("Base game"), "short": t("Short game")}
        return page(
            ui,
            t("Daily deal"),
            options(
                t("Kind of game"), "deal", deals, "short" if self.short else "first", send(choose_deal, self)
            ),
            _chosen_day(ui, self, day, by_day.get(day)),
            _streak(ui, past),
            choice(t("Standings"), t("This week’s deals among your friends"), go(Route.FRIENDS), "trophy"),
            calendar(
                ui,
                self.month or day[:7],
                by_day,
                day,
                lambda day: do(choose_day, self, day),
                lambda month: do(turn_to, self, month),
            ),
            _history(ui, self, past),
            cls="share-list",
        )


def today(app: App) -> str:
    return app.host.day(app.host.now())


def game_of(app: App, day: str, short: bool = False) -> Record | None:
    """The game of that date's result, or else one in progress: practice only if no game could count."""
    if (result := result_of(app.saves, day, short)) and not is_stub(result):
        return result
    undecided = result is None and has_begun(day, app.host.now())
    games = (r for r in app.saves.games() if r.day == day and is_short(r.setup) == short)
    begun = (record for record in games if record.score is None and not is_stub(record))
    return next((record for record in begun if competes(record) or not undecided), None)


def play_chosen(app: App, screen: Daily, players: tuple[str, ...] = ()) -> None:
    """Today's date is read now, since the screen may have been in view since before midnight."""
    day = screen.day or today(app)
    if (record := game_of(app, day, screen.short)) and record.moves:
        switch_game(app, do(App.resume, record.id))
    else:
        begin_day(app, day, players, screen.short)


def open_day(app: App, day: str, short: bool = False) -> None:
    """Follow the link to a date."""
    if not ((record := game_of(app, day, short)) and app.saves.game(record.id)):
        begin_day(app, day, (), short)
    elif record.moves:
        news = (
            message("You had begun this deal, so your game goes on.")
            if record.score is None
            else message("You have played this day already.")
        )
        switch_game(app, do(App.resume, record.id), news, afresh(do(begin_day, day, record.players, short)))
    else:
        switch_game(app, do(App.resume, record.id))


def begin_day(app: App, day: str, players: tuple[str, ...] = (), short: bool = False) -> None:
    """A game of that date that has been dealt but not touched is dealt again in its place."""
    record = Record(new_id(), "daily", daily_setup(day, short), players, app.first_of(players), day=day)
    if (last := game_of(app, day, short)) and not (last.moves or last.undos or last.hints or last.rival):
        record = record._replace(id=last.id)
    switch_game(app, do(App.begin, fair_play.as_chosen(app, record)))


def show_results(app: App, record: Record) -> None:
    """Those of this game's kind of deal."""
    app.show(Daily(is_short(record.setup)))


def choose_deal(_: App, screen: Daily, deal: str) -> None:
    screen.short = deal == "short"


def choose_day(app: App, screen: Daily, day: str) -> None:
    screen.day, screen.browsed = "" if day == today(app) else day, True


def turn_to(_: App, screen: Daily, month: str) -> None:
    screen.month = month


def show_more(_: App, screen: Daily) -> None:
    screen.days += DAYS_AT_ONCE


def _chosen_day(ui: Ui, screen: Daily, day: str, record: Record | None) -> Node:
    """A date that is chosen in the calendar below takes the focus, and so comes into view."""
    t = ui.t
    if record:
        note = (
            dotted(result_in_words(t, record), help_taken(t, record))
            if screen.day
            else t("A new deal comes at midnight.")
        )
    elif screen.day:
        note = t("The first game that you finish is your result.")
    else:
        note = t("Everyone gets the same tiles on this date. The first game that you finish is your result.")
    title = h(
        "h2", day_in_words(ui, day), key=day, tabindex=-1, data_enter="take-focus" if screen.browsed else None
    )
    head = h(
        "div.share-today", h("p.share-leaf", int(day[-2:]), aria_hidden=True), h("div", title, h("p", note))
    )
    return h("section.card", head, _result(ui, record) if record else _ways_in(ui, screen, day))


def _result(ui: Ui, record: Record) -> Child:
    t, whole = ui.t, not is_stub(record)
    text = h("textarea", result_text(ui, record), readonly=True, rows=6, data_testid="daily-result")
    label = t("Par") if record.par is None else t("Par: {score}", score=record.par)
    again = do(begin_day, record.day, record.players, is_short(record.setup))
    return (
        h("label.field", h("span", t("A result to paste, which spoils nothing")), text),
        h(
            "div.actions.share-even",
            share_result(ui, record),
            button(t("See the map"), do(my_games.open_game, record.id), "map") if whole else None,
            button(label, do(_show_par, record.id), "hint") if whole else None,
            button(t("Again, as practice"), again, "turn"),
        ),
    )


def _show_par(app: App, id: str) -> None:
    """A listed game has not been checked yet."""
    if record := app.saves.game(id):
        par.show_par(app, record)


def _ways_in(ui: Ui, screen: Daily, day: str) -> Child:
    t, play = ui.t, do(play_chosen, screen)
    if (begun := game_of(ui.app, day, screen.short)) and begun.moves:
        return button(
            t("Continue your game") if screen.day else t("Continue today’s game"), play, "play", "primary"
        )
    return (
        button(t("Play it late") if screen.day else t("Play today’s deal"), play, "play", "primary"),
        with_usual_players(ui, lambda players: do(play_chosen, screen, players)),
        fair_play.switch(ui),
    )


def _streak(ui: Ui, past: list[Record]) -> Node | None:
    t, run = ui.t, streak(past, today(ui.app))
    return (
        figures({t("Days in a row"): run.current, t("Longest streak"): run.longest}) if run.longest else None
    )


def _history(ui: Ui, screen: Daily, past: list[Record]) -> Node:
    t = ui.t
    if not past:
        return section(
            t("Your results"), h("p.tip", t("Finish a daily deal, and your result will stand here."))
        )
    scores = [record.score or 0 for record in past]
    best = max(scores)
    return section(
        t("Your results"),
        figures({t("Days"): len(scores), t("Best"): best, t("Average"): round(sum(scores) / len(scores))}),
        h("ul.share-days", [_day(ui, record, best) for record in past[: screen.days]]),
        button(t("Show earlier days"), do(show_more, screen)) if past[screen.days :] else None,
    )


def _day(ui: Ui, record: Record, best: int) -> Node:
    t, score = ui.t, record.score or 0
    width = f"{100 * score // max(1, best)}%"
    against = "" if record.par is None else t("Par: {score}", score=record.par)
    face = (
        h("strong", day_in_words(ui, record.day)),
        h("b", t.plural("{n} point", "{n} points", n=score)),
        h("svg", h("rect", width=width, height="100%", rx=3), aria_hidden=True),
        h("small", dotted(title_of(t, record.edition, score), against, help_taken(t, record))),
    )
    opens = do(my_games.open_game, record.id)
    row = h("div", face) if is_stub(record) else h("button", face, on=opens, type="button")
    return h("li", row, key=record.day, cls="share-winner" if score == best else "")
