"""Par: the adviser's game on a deal, worked out between frames."""

from collections.abc import Iterator

from game.app.actions import do
from game.app.app import App
from game.app.message import message
from game.app.sharing.comparison import Comparison
from game.content.chance import normal_seed
from game.engine.game import Game
from game.formats.record import Record, new_id

#: The adviser plays a deal the same way every time, so its last few games are kept by deal.
_played: dict[tuple[str, frozenset[str]], Record] = {}
_KEPT = 16


class Working:
    """The job of playing one deal, which can be asked how far it has come."""

    def __init__(self, app: App, record: Record) -> None:
        self._dealt = Record(new_id(), "free", record.seed, record.unlocks)
        self.game: Game = self._dealt.positions()[0]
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
        from game.adviser.search import play_out

        playing = play_out(self.game)
        try:
            while True:
                before, self.game = self.game, next(playing)
                yield self.game is not before and _watched(app, record)
        except StopIteration as done:
            _played[_deal(record)] = self._dealt._replace(moves=done.value, score=self.game.score())
        if len(_played) > _KEPT:
            del _played[next(iter(_played))]
        app.run(do(_note_par, record.id, self.game.score()))
        news = message("compare.par-ready", n=self.game.score())
        if _watched(app, record):
            app.news.append(news)
        else:
            app.note(news, (message("compare.show"), do(show_par, record)))
        yield True


def show_par(app: App, record: Record) -> None:
    """Compare a finished game with the adviser's, which is begun now if need be."""
    app.show(Comparison(record, None))
    if (advised := advisers_game(record)) and advised.score is not None:
        _note_par(app, record.id, advised.score)
    elif not working(app, record):
        app.jobs[_job(record)] = Working(app, record)


def advisers_game(record: Record) -> Record | None:
    return _played.get(_deal(record))


def working(app: App, record: Record) -> Working | None:
    job = app.jobs.get(_job(record))
    return job if isinstance(job, Working) else None


def _deal(record: Record) -> tuple[str, frozenset[str]]:
    return normal_seed(record.seed), record.unlocks


def _job(record: Record) -> str:
    return f"par {normal_seed(record.seed)} {sorted(record.unlocks)}"


def _watched(app: App, record: Record) -> bool:
    top = app.screens[-1] if app.screens else None
    return isinstance(top, Comparison) and top.theirs is None and _deal(top.mine) == _deal(record)


def _note_par(app: App, id: str, par: int) -> None:
    """The game may have been played on or deleted meanwhile, so it is fetched anew."""
    if (stored := app.library.game(id)) and stored.par != par:
        app.library.put_game(stored._replace(par=par))
        if app.table and app.table.record.id == id:
            app.table.record = app.table.record._replace(par=par)
