"""The standings of one deal. They show scores to anyone, and maps only after playing or choosing to look."""

from game.editions.setup import Setup
from game.formats.record import Record
from game.storage.day_results import date_of, is_practice, is_stub
from game.text import message
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Action, Child, Node, h
from game.ui.core.names import dotted, help_taken
from game.ui.core.widgets import button, choice, page
from game.ui.sharing import challenge, par, spoilers
from game.ui.sharing.friends_games import NOT_STORED, has_played, own_games
from game.ui.sharing.switching import switch_game
from game.ui.standings import entry, passing_on
from game.ui.standings.ranking import Row, own_result, ranked
from game.ui.standings.wording import deal_name


class DealStandings(Screen):
    def __init__(self, setup: Setup) -> None:
        self.setup = self.shows_par_of = setup

    def draw(self, ui: Ui) -> Node:
        t, saves, setup = ui.t, ui.app.saves, self.setup
        mine = own_games(saves, setup)
        rows, played = ranked(saves, setup, mine), has_played(mine)
        day = next(filter(None, (date_of(row.game) for row in rows)), "")
        counted, rest = [row for row in rows if row.place], [row for row in rows if not row.place]
        lines = [_line(ui, row) for row in counted]
        score, line = _par(ui, rows)
        lines.insert(sum(score is None or row.score >= score for row in counted), line)
        hidden = not (played or saves.has_looked(setup))
        send = choice(t("Pass the standings on"), None, do(passing_on.offer, setup), "share")
        return page(
            ui,
            t("Standings"),
            h("p.callout.bad", t("The friends’ games of this deal cannot be read."))
            if saves.friends.unreadable(setup)
            else None,
            h(
                "section.card",
                h("h2.standings-name", deal_name(ui, setup, day)),
                h("p.tip", t("The maps stay hidden until you have played this deal.")) if hidden else None,
                None if any(row.sender is None for row in counted) else _way_in(ui, mine, rows),
                h("ul.standings-rows", lines),
            ),
            h(
                "section.card",
                h("h2", t("Not ranked")),
                h("ul.standings-rows", [_line(ui, row) for row in rest]),
            )
            if rest
            else None,
            send if passing_on.worth_sending(rows) else None,
            None if saves.friends.all_stored else h("p.callout", t(NOT_STORED)),
        )


def open_standings(app: App, setup: Setup) -> None:
    """Par is worked out once the player has a game to set beside it, so it gives nothing away."""
    app.show(DealStandings(setup))
    rows = ranked(app.saves, setup, own_games(app.saves, setup))
    if _known_par(rows) is None and (mine := own_result(rows)) and app.saves.game(mine.id):
        with app.under(app.screens):
            par.show_par(app, mine)


def _way_in(ui: Ui, mine: list[Record], rows: list[Row]) -> Node | None:
    """Practice leaves the player's place in the standings open."""
    real = (game for game in mine if game.score is None and not is_practice(ui.app.judged(game)))
    if begun := next((game for game in real if game.played_here), None):
        return button(
            ui.t("Continue your game"), do(switch_game, do(App.resume, begun.id)), "play", "primary"
        )
    if not rows:
        return None
    leader = rows[0]
    invitation = do(spoilers.warn_first, leader.game.setup, do(_invite, leader))
    return button(ui.t("Play this deal"), invitation, "play", "primary")


def _invite(app: App, row: Row) -> None:
    if entry.is_sound(app, row):
        app.show(challenge.Invitation(row.game, None))


def _line(ui: Ui, row: Row) -> Node:
    t, game = ui.t, row.game
    why_not = "" if row.place else t("Practice") if is_practice(game) else t("A later try")
    face = _face(row.place or None, row.name(t), dotted(why_not, help_taken(t, game)), row.score)
    opens = None if is_stub(game) else do(entry.open_row, row)
    return _item(face, opens, "standings-own" * (row.sender is None) + " standings-first" * (row.place == 1))


def _known_par(rows: list[Row]) -> int | None:
    return next((row.game.par for row in rows if row.game.par is not None), None)


def _par(ui: Ui, rows: list[Row]) -> tuple[int | None, Node]:
    score, mine = _known_par(rows), own_result(rows)
    if mine and par.working(ui.app, mine):
        detail = message("The adviser is playing…")
    elif mine or score is not None:
        detail = message("What the adviser scores with the same tiles")
    else:
        detail = message("Worked out once you have played")
    face = _face(None, ui.t("Par"), ui.t(detail), score)
    return score, _item(face, do(_show_par, mine.id) if mine else None, "standings-par")


def _show_par(app: App, id: str) -> None:
    if mine := app.saves.game(id):
        par.show_par(app, mine)


def _face(place: int | None, name: str, detail: str, score: int | None) -> Child:
    words = h("span.words", h("strong", name), " ", h("small", detail))
    return h("span.standings-place", place), " ", words, " ", h("b", score)


def _item(face: Child, opens: Action | None, cls: str) -> Node:
    return h("li", h("button", face, on=opens, type="button") if opens else h("div", face), cls=cls.strip())
