"""The home screen: one obvious next step, and under it the other ways to play."""

from functools import cache

from game.art.palette import Palette
from game.formats.puzzle_progress import Progress, read_progress
from game.formats.record import Record
from game.landscape.map import map_svg
from game.landscape.scenes import showcase
from game.storage import day_results
from game.ui.core.actions import do, go
from game.ui.core.app import App, Pastime, Screen, Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Action, Node, h
from game.ui.core.names import dotted, names, occasion, players_of
from game.ui.core.routes import Route, ToCampaign, ToPad, ToSetup
from game.ui.core.status import status
from game.ui.core.widgets import button, choice, picture
from game.ui.sharing import whose_turn

#: Of the games that wait for a move, this many have a button.
_DUE_SHOWN = 3


class Home(Screen):
    hub = True

    def draw(self, ui: Ui) -> Node:
        t, table = ui.t, ui.app.table
        due = whose_turn.due_games(ui.app.saves)
        # The game on the table goes first, unless it is over or waits for someone else.
        under_way = table is not None and (table.playing or isinstance(table, Pastime))
        due = [record for record in due if not (table and under_way and table.record.id == record.id)]
        learning, step = (False, None) if due and not under_way else _next_step(ui)
        ways = (
            choice(t("Campaigns"), t("Earn titles and open boxes"), go(Route.CAMPAIGNS), "flag"),
            choice(t("Free play"), t("One game, outside any campaign"), go(Route.FREE_PLAY), "tile"),
            choice(t("Duel"), t("Against a friend or the computer"), go(ToSetup("duel")), "duel"),
            choice(t("Short game"), t("Ten minutes"), go(ToSetup("short")), "short"),
            _daily(ui),
            _puzzles(ui),
        )
        played = any(record.score is not None for record in ui.app.saves.games())
        links = (
            [] if learning else button(t("Learn to play"), go(Route.TUTORIAL), "learn", "quiet"),
            button(t("Score pad"), go(ToPad()), "pad", "quiet"),
            button(t("Build on"), go(Route.BUILD), "tile", "quiet"),
            button(t("My games"), go(Route.MY_GAMES), "map", "quiet"),
            button(t("Records"), go(Route.RECORDS), "odds", "quiet") if played else [],
            button(t("Standings"), go(Route.FRIENDS), "trophy", "quiet") if played else [],
            button(t("Open a link"), go(Route.OPEN_LINK), "link", "quiet"),
            button(t("Rules"), go(Route.RULES), "book", "quiet"),
            button(t("Settings"), go(Route.SETTINGS), "settings", "quiet"),
            button(t("About"), go(Route.ABOUT), "info", "quiet"),
        )
        title = h(
            "header",
            h("h1", t("Dorfromantik"), tabindex=-1),
            h("p", t("The board game, in an unofficial fan edition")),
        )
        menu = h(
            "div.flow",
            title,
            step,
            _turns(ui, due, leading=not step),
            h("div.choices", ways),
            h("div.links", links),
            status(ui),
        )
        return h("div.layer", h("main.page.home", _landscape(ui.palette), menu))


def _turns(ui: Ui, due: list[Record], *, leading: bool) -> Node | None:
    """The games in which someone far away waits. If they are `leading`, the first is the next step."""
    t, more = ui.t, len(due) - _DUE_SHOWN
    games = [
        choice(
            whose_turn.in_words(t, record),
            dotted(players_of(t, record), occasion(ui, record)),
            do(App.resume, record.id),
            "duel" if record.is_match else "players",
            cls="primary" if leading and n == 0 else "",
            key=record.id,
        )
        for n, record in enumerate(due[:_DUE_SHOWN])
    ]
    if more > 0:
        rest = t.plural("{n} more game waits for you", "{n} more games wait for you", n=more)
        games.append(button(rest, go(Route.MY_GAMES), kind="quiet"))
    return h("div.due", games) if games else None


def _daily(ui: Ui) -> Node:
    t, host = ui.t, ui.app.host
    if day_results.result_of(ui.app.saves, host.day(host.now())) is None:
        return choice(t("Daily deal"), t("The same tiles for everyone today"), go(Route.DAILY), "calendar")
    return _done(t("Daily deal"), t("Today’s is played"), Route.DAILY, "calendar")


def _puzzles(ui: Ui) -> Node:
    t, host = ui.t, ui.app.host
    if not read_progress(ui.app.saves.settings.puzzles).get(host.day(host.now()), Progress()).solved:
        return choice(t("Puzzles"), t("A few tiles and a goal"), go(Route.PUZZLES), "puzzle")
    return _done(t("Puzzles"), t("Today’s is solved"), Route.PUZZLES, "puzzle")


def _done(label: str, done: str, route: Route, symbol: str) -> Node:
    sign = h("span.done", icon("check"), role="img", aria_label=done)
    return choice((label, " ", sign), h("span", done, aria_hidden=True), go(route), symbol)


def _next_step(ui: Ui) -> tuple[bool, Node]:
    """Whether it is the tutorial, and its button."""
    app, t = ui.app, ui.t
    saves, table = app.saves, app.table

    def step(label: str, detail: str, on: Action, symbol: str) -> tuple[bool, Node]:
        return symbol == "learn", choice(label, detail, on, symbol, cls="primary")

    if isinstance(table, Pastime):
        placed = t.plural("{n} tile placed", "{n} tiles placed", n=len(table.game.board.tiles))
        return step(t("Continue your landscape"), placed, do(App.close), "play")
    if table and not (table.finished or table.locked):
        record, placed = (
            table.record,
            t.plural("{n} tile placed", "{n} tiles placed", n=len(table.game.board.tiles)),
        )
        what = t("Learn to play") if not table.saved else occasion(ui, record)
        return step(
            t("Continue your game"),
            dotted(what, players_of(t, record), whose_turn.in_words(t, record) or placed),
            do(App.close),
            "play",
        )
    if campaigns := saves.campaigns():
        latest = next((c for c in campaigns if c.id == saves.settings.campaign), campaigns[0])
        whose = dotted(names([latest.name]), names(latest.players))
        return step(t("Continue the campaign"), whose, go(ToCampaign(latest.id)), "play")
    if "tutorial" in saves.settings.seen or saves.current:
        return step(
            t("Start a campaign"),
            t("Earn titles, and open five boxes of new tiles"),
            go(Route.CAMPAIGNS),
            "play",
        )
    return step(t("Learn to play"), t("A few minutes, on the real board"), go(Route.TUTORIAL), "learn")


@cache
def _landscape(palette: Palette) -> Node:
    return picture(map_svg(showcase(), palette, background=False), "showcase")
