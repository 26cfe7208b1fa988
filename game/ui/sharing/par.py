"""Par: the adviser's game on a deal, worked out between frames."""

from collections.abc import Iterator

from game.adviser import search
from game.engine.game import Game
from game.formats.record import Record, new_id
from game.text import Text, message, plural
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import who
from game.ui.core.pictures import sketch
from game.ui.core.widgets import page
from game.ui.sharing.comparison import lines_compared, side

#: The adviser plays a deal the same way every time, so its last few games are kept by deal.
_played: dict[object, Record] = {}
_KEPT = 16


class Working:
    """The job of playing one deal, which can be asked how far it has come."""

    def __init__(self, app: App, record: Record) -> None:
        self._dealt = Record(new_id(), "free", record.setup)
        self.game: Game = self._dealt.positions()[0].sides[0]
        self._pile = len(self.game.landscape)
        self._steps = self._play(app, record)

    def __iter__(self) -> "Working":
        return self

    def __next__(self) -> bool:
        return next(self._steps)

    @property
    def percent(self) -> int:
        """The game ends with the Landscape pile."""
        return 100 * (self._pile - len(self.game.landscape)) // (self._pile + 1)

    def _play(self, app: App, record: Record) -> Iterator[bool]:
        yield False  # The screen is drawn before the adviser is loaded.
        playing = search.play_out(self.game)
        try:
            while True:
                before, self.game = self.game, next(playing)
                yield self.game is not before and _watched(app, record)
        except StopIteration as done:
            _played[record.setup.key] = self._dealt._replace(moves=done.value, score=self.game.score())
        if len(_played) > _KEPT:
            del _played[next(iter(_played))]
        app.run(do(_note_par, record.id, self.game.score()))
        par = self.game.score() if record.par is None else record.par
        news = plural("Par is {n} point.", "Par is {n} points.", n=par)
        if _watched(app, record):
            app.news.append(news)
        else:
            app.note(news, (message("Show"), do(show_par, record)))
        yield True


class Par(Screen):
    """A finished game beside the adviser's, which may still be in the making."""

    def __init__(self, mine: Record) -> None:
        self.mine, self.shows_par_of = mine, mine.setup

    def draw(self, ui: Ui) -> Node:
        t, mine, theirs = ui.t, self.mine, advisers_game(self.mine)
        names = who(t, mine, message("You")), t("The adviser")
        advised = (
            side(ui, names[1], theirs, mine, message("The adviser’s game"))
            if theirs
            else _making(ui, working(ui.app, mine))
        )
        maps = h("div.share-sides", side(ui, names[0], mine, theirs), advised)
        return page(
            ui,
            t("Par"),
            h("div.share-verdict", h("h2", _verdict(t, mine, theirs)), _older(t, mine, theirs)),
            h("div.share-compared", maps, theirs and lines_compared(t, names, mine, theirs, counts=False)),
            h(
                "p.share-note",
                t("The adviser plays the same deal, and sees no more of the piles than you did."),
                " ",
                None if theirs else t("You can go back and play on. You will be told when it has finished."),
            ),
            cls="wide",
        )


def _verdict(t: Text, mine: Record, theirs: Record | None) -> str:
    if theirs is None:
        return t("The adviser is playing…")
    lead = (mine.score or 0) - ((theirs.score or 0) if mine.par is None else mine.par)
    return (
        t(
            plural("You beat par by {n} point!", "You beat par by {n} points!")
            if lead > 0
            else plural("You are {n} point short of par.", "You are {n} points short of par."),
            n=abs(lead),
        )
        if lead
        else t("Exactly par!")
    )


def _older(t: Text, mine: Record, theirs: Record | None) -> Node | None:
    if theirs is None or mine.par in (None, theirs.score):
        return None
    return h("p", t("Par stays at {par}, as an earlier adviser set it. Here is today’s.", par=mine.par))


def _making(ui: Ui, job: Working | None) -> Node:
    progress = h(
        "progress", value=job.percent if job else 0, max=100, aria_label=ui.t("The adviser is playing…")
    )
    so_far = sketch(job.game.board, ui.palette) if job else None
    return h("section.card.share-side", h("h2", ui.t("The adviser")), so_far, h("div.share-foot", progress))


def show_par(app: App, record: Record) -> None:
    """Compare a finished game with the adviser's, which is begun now if need be."""
    app.show(Par(record))
    if (advised := advisers_game(record)) and advised.score is not None:
        _note_par(app, record.id, advised.score)
    elif not working(app, record):
        app.jobs[_job(record)] = Working(app, record)


def working_out(app: App, ids: list[str]) -> Iterator[bool]:
    """A job that gives these stored games their par, one after another and without a word."""
    for id in ids:
        if (record := app.saves.game(id)) and record.par is None:
            end = Game.start(record.setup.deal())
            for game in search.play_out(end):
                end = game
                yield False
            app.run(do(_note_par, id, end.score()))
            yield True


def advisers_game(record: Record) -> Record | None:
    return _played.get(record.setup.key)


def working(app: App, record: Record) -> Working | None:
    job = app.jobs.get(_job(record))
    return job if isinstance(job, Working) else None


def _job(record: Record) -> str:
    return f"par {hash(record.setup.key)}"


def _watched(app: App, record: Record) -> bool:
    shown = app.screens[-1].shows_par_of if app.screens else None
    return shown is not None and shown.key == record.setup.key


def _note_par(app: App, id: str, par: int) -> None:
    """The game may have been played on or deleted meanwhile, so it is fetched anew. A stored par stays."""
    if (stored := app.saves.game(id)) and stored.par is None:
        app.amend(stored._replace(par=par))
