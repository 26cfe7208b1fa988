"""Playing the daily deal. `game.storage.day_results` says which game of a date counts."""

from game.formats.daily import daily_setup, has_begun
from game.formats.record import Record, new_id
from game.storage.day_results import competes, is_stub, result_of, results
from game.text import message
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import day_in_words, help_taken, title_of
from game.ui.core.widgets import button, page, section
from game.ui.sharing import my_games
from game.ui.sharing.daily_result import result_text, share_result
from game.ui.sharing.switching import afresh, switch_game
from game.ui.sharing.usual_players import with_usual_players

#: The history grows by this many days at a time.
DAYS_AT_ONCE = 14


class Daily(Screen):
    def __init__(self) -> None:
        #: How many results the history shows.
        self.days = DAYS_AT_ONCE

    def draw(self, ui: Ui) -> Node:
        return page(ui, ui.t("Daily deal"), _today(ui), _history(ui, self))


def today(app: App) -> str:
    return app.host.day(app.host.now())


def game_of(app: App, day: str) -> Record | None:
    """The game of that date's result, or else one in progress: practice only if no game could count."""
    if (result := result_of(app.saves, day)) and not is_stub(result):
        return result
    undecided = result is None and has_begun(day, app.host.now())
    begun = (r for r in app.saves.games() if r.day == day and r.score is None and not is_stub(r))
    return next((record for record in begun if competes(record) or not undecided), None)


def play_today(app: App, players: tuple[str, ...] = ()) -> None:
    """The date is read now, since the screen may have been in view since before midnight."""
    day = today(app)
    if (record := game_of(app, day)) and record.moves:
        switch_game(app, do(App.resume, record.id))
    else:
        begin_day(app, day, players)


def open_day(app: App, day: str) -> None:
    """Follow the link to a date."""
    if not ((record := game_of(app, day)) and app.saves.game(record.id)):
        begin_day(app, day)
    elif record.moves:
        news = (
            message("You had begun this deal, so your game goes on.")
            if record.score is None
            else message("You have played this day already.")
        )
        switch_game(app, do(App.resume, record.id), news, afresh(do(begin_day, day, record.players)))
    else:
        switch_game(app, do(App.resume, record.id))


def begin_day(app: App, day: str, players: tuple[str, ...] = ()) -> None:
    """A game of that date that has been dealt but not touched is dealt again in its place."""
    record = Record(new_id(), "daily", daily_setup(day), players, app.first_of(players), day=day)
    if (last := game_of(app, day)) and not (last.moves or last.undos or last.hints or last.rival):
        record = record._replace(id=last.id)
    switch_game(app, do(App.begin, record))


def show_more(_: App, screen: Daily) -> None:
    screen.days += DAYS_AT_ONCE


def _today(ui: Ui) -> Node:
    t, day = ui.t, today(ui.app)
    record = result_of(ui.app.saves, day)
    leaf = h("p.share-leaf", int(day[-2:]), aria_hidden=True)
    about = h(
        "div",
        h("h2", day_in_words(ui, day)),
        h(
            "p",
            (
                t("A new deal comes at midnight.")
                if record
                else t(
                    "Everyone gets the same tiles on this date. The first game that you finish is "
                    "your result."
                )
            ),
        ),
    )
    head = h("div.share-today", leaf, about)
    if record is None:
        return h("section.card", head, _ways_in(ui, day))
    text = h("textarea", result_text(ui, record), readonly=True, rows=6, data_testid="daily-result")
    return h(
        "section.card",
        head,
        h("label.field", h("span", t("A result to paste, which spoils nothing")), text),
        h(
            "div.actions.share-even",
            share_result(ui, record),
            None if is_stub(record) else button(t("See the map"), do(my_games.open_game, record.id), "map"),
            button(t("Again, as practice"), do(begin_day, day, record.players), "turn"),
        ),
    )


def _ways_in(ui: Ui, day: str) -> Child:
    if (begun := game_of(ui.app, day)) and begun.moves:
        return button(ui.t("Continue today’s game"), do(play_today), "play", "primary")
    return (
        button(ui.t("Play today’s deal"), do(play_today), "play", "primary"),
        with_usual_players(ui, lambda players: do(play_today, players)),
    )


def _history(ui: Ui, screen: Daily) -> Node:
    t, past = ui.t, results(ui.app.saves)
    if not past:
        return section(
            t("Your results"), h("p.tip", t("Finish a daily deal, and your result will stand here."))
        )
    scores = [record.score or 0 for record in past]
    figures = {t("Days"): len(scores), t("Best"): max(scores), t("Average"): round(sum(scores) / len(scores))}
    return section(
        t("Your results"),
        h("dl.share-figures", [h("div", h("dt", name), h("dd", n)) for name, n in figures.items()]),
        h("ul.share-days", [_day(ui, record, max(scores)) for record in past[: screen.days]]),
        button(t("Show earlier days"), do(show_more, screen)) if past[screen.days :] else None,
    )


def _day(ui: Ui, record: Record, best: int) -> Node:
    t, score = ui.t, record.score or 0
    width = f"{100 * score // max(1, best)}%"
    face = (
        h("strong", day_in_words(ui, record.day)),
        h("b", t.plural("{n} point", "{n} points", n=score)),
        h("svg", h("rect", width=width, height="100%", rx=3), aria_hidden=True),
        h("small", f"{title_of(t, record.edition, score)} · {help_taken(t, record)}"),
    )
    opens = do(my_games.open_game, record.id)
    row = h("div", face) if is_stub(record) else h("button", face, on=opens, type="button")
    return h("li", row, key=record.day, cls="share-winner" if score == best else "")
