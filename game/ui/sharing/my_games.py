"""The list of all games on this device."""

from game.engine.match import Match
from game.engine.moves import IllegalMove
from game.formats.record import Record, Seat
from game.storage.day_results import is_stub, leave_stub
from game.text import Text, message
from game.ui.core.actions import do, go, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import dotted, occasion, players_of, remarks_on, result_in_words, side_name
from game.ui.core.pictures import position_of, thumbnail
from game.ui.core.routes import Route
from game.ui.core.widgets import button, icon_button, name, options, page, select
from game.ui.sharing import my_landscapes, replay, sifting, whose_turn
from game.ui.sharing.switching import switch_game

#: Each game on a page is replayed for its small map.
PAGE = 6


class MyGames(Screen):
    def __init__(self, app: App) -> None:
        """The list opens on the unfinished games, unless all are finished or a landscape is being built."""
        games = _games(app)
        self.kind = "finished" if games and all(r.score is not None for r in games) else "unfinished"
        self.landscapes = my_landscapes.Landscapes()
        if self.landscapes.listed(app) and (not games or app.saves.has_landscape(app.saves.current)):
            self.kind = "landscapes"
        self.page = 0
        #: Keys of `sifting.filters` and `sifting.ORDERS`.
        self.filter, self.order = "all", "newest"
        #: Games deleted here keep their place in the list until it is closed, and can be brought back.
        self.deleted: dict[str, Record] = {}

    def draw(self, ui: Ui) -> Node:
        app, t = ui.app, ui.t
        games = listed(app, self)
        kinds = {
            "unfinished": [record for record in games if record.score is None],
            "finished": [record for record in games if record.score is not None],
        }
        chosen, landscapes = self.kind, self.landscapes.listed(app)
        labels = {
            "unfinished": t("In progress ({n})", n=len(kinds["unfinished"])),
            "finished": t("Finished ({n})", n=len(kinds["finished"])),
        }
        if landscapes or chosen == "landscapes":
            labels["landscapes"] = t("Landscapes ({n})", n=len(landscapes))
        controls, order = None, "newest"
        if len(kinds.get(chosen, ())) > 1:
            controls, order, kinds[chosen] = _sifted(t, self, kinds[chosen])
        pages = -(-len(kinds.get(chosen, landscapes)) // PAGE)
        at = max(0, min(self.page, pages - 1))
        shown = slice(at * PAGE, (at + 1) * PAGE)
        cards = (
            [_card(ui, self, record) for record in kinds[chosen][shown]]
            if chosen in kinds
            else [self.landscapes.card(ui, landscape) for landscape in landscapes[shown]]
        )
        return page(
            ui,
            t("My games"),
            options(t("Show"), "kind", labels, chosen, send(choose_kind, self)),
            controls,
            _pager(ui, self, at, pages, order) if pages > 1 else None,
            h("ul.share-games", cards) if cards else h("p.card.share-note", t("There is no game here yet.")),
            cls="share-list",
            tools=button(t("Records"), go(Route.RECORDS), "odds", "quiet"),
        )


def listed(app: App, games: MyGames) -> list[Record]:
    """Newest first."""
    if not games.deleted:
        return _games(app)
    records = games.deleted | {record.id: record for record in _games(app)}
    return sorted(records.values(), key=lambda record: (record.time, record.id), reverse=True)


def _sifted(t: Text, games: MyGames, records: list[Record]) -> tuple[Node, str, list[Record]]:
    """The controls, the order, and the games that are left. An unsuitable choice is passed over."""
    filters = sifting.filters(records)
    orders = {
        key: sifting.ORDERS[key] for key in (sifting.ORDERS if games.kind == "finished" else sifting.BY_TIME)
    }
    only = games.filter if games.filter in filters else "all"
    order = games.order if games.order in orders else "newest"
    controls = h(
        "div.share-sifting",
        select(
            t("Kind of game"), {k: t(f.name) for k, f in filters.items()}, only, send(choose_filter, games)
        ),
        select(t("Order"), {k: t(o.name) for k, o in orders.items()}, order, send(choose_order, games)),
    )
    return controls, order, sorted(filter(filters[only].keeps, records), key=orders[order].rank)


def is_deleted(app: App, games: MyGames, record: Record) -> bool:
    return record.id in games.deleted and all(other.id != record.id for other in app.saves.games())


def choose_kind(_: App, games: MyGames, kind: str) -> None:
    games.kind, games.page = kind, 0


def choose_filter(_: App, games: MyGames, filter: str) -> None:
    games.filter, games.page = filter, 0


def choose_order(_: App, games: MyGames, order: str) -> None:
    games.order, games.page = order, 0


def turn_to(app: App, games: MyGames, page: int, pages: int) -> None:
    games.page = page

    app.news.append(message("Page {page} of {pages}", page=page + 1, pages=pages))


def open_game(app: App, id: str) -> None:
    switch_game(app, do(App.resume, id))


def delete(app: App, games: MyGames, record: Record) -> None:
    stays = leave_stub(app.saves, record)
    app.saves.delete_game(record.id)
    games.deleted[record.id] = record
    if app.table and app.table.record.id == record.id:
        app.clear_table()

    app.news.append(message("The game is deleted."))
    if stays:
        app.note(message("Your result for that day stays."))


def bring_back(app: App, record: Record) -> None:
    """A tab that had the game open may have stored it again, with more moves."""
    if not app.saves.game(record.id):
        app.saves.put_game(record)
    app.news.append(message("The game is back."))


def _games(app: App) -> list[Record]:
    return [record for record in app.saves.games() if not is_stub(record)]


def _pager(ui: Ui, games: MyGames, at: int, pages: int, order: str) -> Node:
    t = ui.t
    back, on = (
        (t("Newer games"), t("Older games")) if order == "newest" else (t("Previous page"), t("Next page"))
    )
    return h(
        "div.share-pager",
        icon_button(back, do(turn_to, games, at - 1, pages), "previous", off=at == 0),
        h("p", t("Page {page} of {pages}", page=at + 1, pages=pages)),
        icon_button(on, do(turn_to, games, at + 1, pages), "forward", off=at == pages - 1),
    )


def _card(ui: Ui, games: MyGames, record: Record) -> Node:
    t, score = ui.t, record.score
    gone = is_deleted(ui.app, games, record)
    standing = _under_way(t, record) if score is None else result_in_words(t, record)
    par = "" if record.par is None or score is None else t("Par: {score}", score=record.par)
    about = h(
        "div.words",
        h("h2", occasion(ui, ui.app.judged(record))),
        h("p", t("The game is deleted.") if gone else standing),
        h("small", dotted(ui.date(record.time), par, *remarks_on(t, record), players_of(t, record))),
        None if record.day else h("small", name(record.seed)),
        id=f"game-{record.id}",
    )
    return h(
        "li.card.share-game",
        thumbnail(ui, record),
        about,
        _buttons(ui, games, record, gone),
        key=record.id,
        cls="share-gone" if gone else "",
    )


def _under_way(t: Text, record: Record) -> str:
    """A match's moves are not counted, since their number tells of the hidden one."""
    if not record.is_match:
        return dotted(
            t.plural("{n} move made", "{n} moves made", n=len(record.moves)), whose_turn.in_words(t, record)
        )
    try:
        match = position_of(record)
    except IllegalMove:
        return ""
    assert isinstance(match, Match)
    waiting = t("Waiting for {name}", name=side_name(t, record, match.mover))
    whose = (t("Your move") if match.mover == record.own_side else waiting) * (Seat("link") in record.seats)
    return dotted(t("Round {n}", n=match.round + 1), whose)


def _buttons(ui: Ui, games: MyGames, record: Record, gone: bool) -> Node:
    """Delete and its way back are one element, so that focus stays on it."""
    t, finished, about = ui.t, record.score is not None, f"game-{record.id}"
    if gone:
        back = button(t("Bring it back"), do(bring_back, record), "undo", aria_describedby=about)
        return h("div.actions", None, None, back)
    label = t("Open") if finished else t.in_context("game", "Continue")
    watch = do(replay.watch_stored, record.id)
    remove = do(delete, games, record)
    return h(
        "div.actions",
        button(label, do(open_game, record.id), kind="primary", aria_describedby=about),
        icon_button(t("Watch the replay"), watch, "play", aria_describedby=about) if finished else None,
        icon_button(t("Delete"), remove, "trash", aria_describedby=about),
    )
