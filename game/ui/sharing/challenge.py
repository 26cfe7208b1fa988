"""Challenges: playing the deal of someone's finished game, against their score."""

from functools import lru_cache

from game.formats.record import FAIR, Record, new_id
from game.storage.day_results import competes, is_practice
from game.text import message
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import daily_name, help_taken, title_of, who
from game.ui.core.widgets import button, checkbox, choice, sheet
from game.ui.sharing import fair_play, replay
from game.ui.sharing.comparison import compare
from game.ui.sharing.friends_games import keep, look, standings_button, with_rival
from game.ui.sharing.switching import switch_game
from game.ui.sharing.usual_players import with_usual_players


class Invitation(Screen):
    """A finished game that has come by link. It is in the standings, whether or not it is taken up."""

    holds_link = True

    def __init__(self, theirs: Record, mine: Record | None, begun: Record | None = None) -> None:
        self.theirs = theirs
        #: The player's own latest finished game of this deal, if any.
        self.mine = mine
        #: Their game of this daily deal that is under way, which a second one would spoil.
        self.begun = begun

    def draw(self, ui: Ui) -> Node:
        t, theirs, mine = ui.t, self.theirs, self.mine
        banner = h(
            "div.share-banner",
            h("p", t("From {name}", name=who(t, theirs, message("Your friend")))) if theirs.players else None,
            h("p.share-medal", h("span.unseen", t("The score to beat"), " "), h("strong", theirs.score)),
            h("h2", title_of(t, theirs.edition, theirs.score or 0)),
            h("p", daily_name(ui, theirs)) if theirs.day else None,
            h("small", help_taken(t, theirs)),
        )
        main, other_ways = self._ways(ui)
        return sheet(
            ui,
            t("A challenge!"),
            banner,
            _suggestion(ui) if FAIR in theirs.remarks else None,
            h(
                "p.callout",
                t("This was a practice game: it does not count, and its tiles may have been known."),
            )
            if theirs.mode == "practice"
            else None,
            None if mine else _terms(ui),
            None if FAIR in theirs.remarks else fair_play.switch(ui),
            checkbox(t("Show their running score"), ui.app.saves.settings.pace, send(show_pace)),
            h("div.choices", other_ways) if any(other_ways) else None,
            h(
                "div.actions.pinned.share-even",
                button(t("Watch their game"), do(look, theirs.setup, do(replay.watch, theirs)), "eye"),
                main,
            ),
        )

    def _ways(self, ui: Ui) -> tuple[Node, list[Node | None]]:
        """The next step, and the others. Whoever has finished the deal came to compare."""
        t, theirs, mine, first = ui.t, self.theirs, self.mine, self.theirs.rival
        play, comparing = do(accept, theirs), do(compare, mine, theirs) if mine else None
        others = [
            choice(
                t("Compare with the game it answers"),
                None,
                do(look, theirs.setup, do(compare, first, theirs, False)),
                "map",
            )
            if first
            else None,
            standings_button(ui, theirs.setup, 1 if mine else 2),
            choice(t("Play this deal"), t("Start afresh"), play, "turn") if mine or self.begun else None,
            None if self.begun else with_usual_players(ui, lambda players: do(accept, theirs, players)),
        ]
        if self.begun:
            resume = do(switch_game, do(App.resume, self.begun.id))
            beside = choice(t("Compare with my game"), None, comparing, "map") if comparing else None
            return button(t("Continue your game"), resume, "play", "primary"), [beside, *others]
        if comparing:
            return button(t("Compare with my game"), comparing, "map", "primary"), others
        return button(t("Play this deal"), play, "play", "primary"), others


def _terms(ui: Ui) -> Node:
    return h(
        "p",
        ui.t("You get the same tiles in the same order. Their map stays hidden until you have finished."),
        " ",
        ui.t("If you look first, your result will say so."),
    )


def _suggestion(ui: Ui) -> Node:
    advice = h("p", ui.t("This was fair play. Choose it too, to play on equal terms."))
    return h("div.callout.flow", advice, fair_play.switch(ui))


def invite(app: App, theirs: Record) -> None:
    """A reply to a game that is here goes straight to the comparison, and a challenge in progress goes on."""
    saves = app.saves
    keep(app, with_rival(theirs))
    games = [
        mine
        for mine in saves.games()
        if mine.setup.key == theirs.setup.key and not _same_game(mine, theirs)
        if saves.game(mine.id)
    ]
    played = [mine for mine in games if mine.played_here]
    if (first := theirs.rival) and any(mine.id == first.id or mine.moves == first.moves for mine in played):
        look(app, theirs.setup, do(compare, first, theirs))
    elif begun := [mine for mine in games if mine.score is None and _same_game(mine.rival, theirs)]:
        switch_game(app, do(App.resume, begun[0].id))
    else:
        finished = (mine for mine in played if mine.score is not None and not is_practice(app.judged(mine)))
        daily = (mine for mine in played if mine.score is None and competes(app.judged(mine)))
        app.show(Invitation(theirs, next(finished, None), next(daily, None)))


def accept(app: App, theirs: Record, players: tuple[str, ...] = ()) -> None:
    """The challenge of a daily deal is that day's game too, unless the day has its result."""
    rival = theirs._replace(rival=None)
    record = Record(new_id(), "challenge", theirs.setup, players, app.first_of(players))
    record = fair_play.as_chosen(app, record._replace(day=theirs.day, rival=rival))
    switch_game(app, do(App.begin, record))


def show_pace(app: App, shown: bool) -> None:
    app.saves.change_settings(pace=shown)


def score_after(rival: Record, tiles: int) -> int:
    """The rival's score when they had placed this many tiles, or their last."""
    scores = _running_scores(rival)
    return scores[min(tiles, len(scores) - 1)]


@lru_cache(maxsize=1)
def _running_scores(rival: Record) -> list[int]:
    return list(
        {len(game.board.tiles): game.score() for (game,) in (at.sides for at in rival.positions())}.values()
    )


def _same_game(one: Record | None, other: Record) -> bool:
    return one is not None and (one.id, one.moves) == (other.id, other.moves)
