"""The state of the whole app: one table, the screens over it, and what there is to say."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Literal, NamedTuple

from game.art import seasons
from game.art.palette import PALETTES, Palette
from game.campaign.refusal import Refused
from game.editions.setup import Setup
from game.engine.chance import normal_seed
from game.formats.record import FAIR, WATCHED, Record
from game.storage import facts
from game.storage.backend import Stale
from game.storage.day_results import competes, judged, marked_if_late
from game.storage.store import SaveStore
from game.text import LANGUAGES, Message, Text, message
from game.ui.core.host import Host, Sound
from game.ui.core.markup import Action, Node
from game.ui.core.routes import Place, Route, ToLandscape
from game.ui.core.table import Table

#: Something that has happened on the table, which the view puts into words for a screen reader.
News = Literal["began", "moved", "undone", "pointed", "turned", "asked", "hand", "standing", "hinted"]


_text = cache(Text)


class Toast(NamedTuple):
    """A passing note, perhaps with buttons. `number` tells it from an equal one just before."""

    number: int
    message: Message
    buttons: tuple[tuple[Message, Action], ...]


class Screen(ABC):
    """Something shown over the table. It remembers what it has to, and draws itself."""

    #: The id of the campaign whose sheet this is, which a reload comes back to.
    bookmark = ""
    #: Whether it gives way to whatever is chosen in it.
    passing = False
    #: Whether it is a place to set out from, which stays under a campaign's sheet.
    hub = False
    #: Whether it tells of the game on the table, and so leaves with it.
    of_table = False
    #: Whether it shows a link that is stored nowhere but in the address.
    holds_link = False
    #: Whether people think and count over it for longer than a phone stays on.
    keeps_awake = False
    #: Whether it lists the saves that cannot be read, so that no notice need.
    lists_problems = False
    #: The deal whose par it shows, so that no notice need.
    shows_par_of: Setup | None = None

    @abstractmethod
    def draw(self, ui: "Ui") -> Node: ...


class Pastime(Table, ABC):
    """A table that holds no game. It stores, draws and speaks by itself, and has its own keys."""

    saved = False

    @abstractmethod
    def save(self, app: "App") -> None: ...

    @abstractmethod
    def catch_up(self, app: "App") -> None: ...

    @abstractmethod
    def draw(self, ui: "Ui") -> Node: ...

    @abstractmethod
    def say(self, ui: "Ui", news: News) -> list[str] | None:
        """None where the words of a game will do."""

    @abstractmethod
    def keys(self) -> Mapping[str, Action]: ...


class App:
    def __init__(self, host: Host, saves: SaveStore, router: "Callable[[App, Place], None]") -> None:
        self._router = router
        self.host = host
        self.saves = saves
        self.table: Table | None = None
        self._screens: tuple[Screen, ...] = ()
        #: What has gone wrong. It stays until it is dismissed, or the player leaves where it was raised.
        self.alert: Message | None = None
        #: The last alert about a link, which keeps the link in the address for as long as it shows.
        self.link_alert: Message | None = None
        self.toast: Toast | None = None
        #: Notices that the player has waved away for this visit, by name.
        self.dismissed: set[str] = set()
        #: Waiting to be announced.
        self.news: list[News | Message] = []
        #: Work that is done in slices between frames. A job that yields True has something new to show.
        self.jobs: dict[str, Iterator[object]] = {}
        #: The width and height that a map has on the screen, once its camera has said.
        self.room = (0.0, 0.0)
        self._toasts = 0

    @property
    def screens(self) -> tuple[Screen, ...]:
        """The lowest first. With neither a table nor a screen, the home screen shows."""
        return self._screens

    @property
    def link_failed(self) -> bool:
        return self.alert is not None and self.alert is self.link_alert

    @property
    def needs_screen(self) -> bool:
        """Over a game or a pad, people think and count for longer than a phone waits."""
        playing = self.table and self.table.playing and not any(screen.hub for screen in self.screens)
        return bool(playing) or any(screen.keeps_awake for screen in self.screens)

    @property
    def _place(self) -> Screen | str:
        """What the player is looking at: the topmost screen, or else the game on the table, by its id."""
        return self.screens[-1] if self.screens else self.table.record.id if self.table else ""

    def run(self, action: Action, *value: object) -> None:
        """Carry out an intent. Any may find that another tab was quicker, or be refused by a campaign."""
        alert, place = self.alert, self._place
        try:
            action(self, *value)
        except Stale:
            self.catch_up()
            self.note(message("Another tab was further along, so this one has caught up."))
        except Refused as refusal:
            # A move that could not be stored must not stay on the table.
            self.catch_up()
            self.alert = refusal.message
        if self.alert is alert and self._place != place:
            self.alert = None

    def go(self, place: Place) -> None:
        self._router(self, place)

    def show(self, screen: Screen) -> None:
        """Open a screen over the others, in the place of any of its kind."""
        self.keep_only(lambda other: not other.passing and type(other) is not type(screen))
        self._screens += (screen,)

    def close(self, screen: Screen | None = None) -> None:
        """Close this screen, or else the topmost."""
        closing = (screen,) if screen else self._screens[-1:]
        self.keep_only(lambda other: other not in closing)

    def close_all(self) -> None:
        self._screens = ()

    def keep_only(self, stays: Callable[[Screen], bool]) -> None:
        self._screens = tuple(filter(stays, self._screens))

    @contextmanager
    def under(self, screens: tuple[Screen, ...]) -> Iterator[None]:
        """Change the game on the table, and have these screens over it afterwards."""
        yield
        self._screens = screens

    def note(self, text: Message, *buttons: tuple[Message, Action] | None) -> None:
        self._toasts += 1
        self.toast = Toast(self._toasts, text, tuple(filter(None, buttons)))
        self.news.append(text)

    def sound(self, sound: Sound) -> None:
        if self.saves.settings.sound:
            self.host.play(sound)

    def sit(self, table: Table) -> None:
        """Put a game on the table and close all screens. The game before stays among the saves."""
        if table.saved:
            table.locked = self._is_final(table.record)
            self.saves.set_current(table.record.id)
        self.table, self._screens, moves = table, (), table.record.moves
        self.jobs.pop("hint", None)
        self.news.append("began")
        if table.saved and table.record.has_bot:
            self.go(Route.COMPUTER)
            if table.record.moves != moves:
                self.save()

    def first_of(self, players: tuple[str, ...]) -> int:
        """Who begins, by lot."""
        return self.host.entropy() % max(1, len(players))

    def begin(self, record: Record) -> None:
        """Store a new game and sit down to it."""
        record = record if record.moves else self._marked_if_known(self._dated(record))
        if not record.moves and self.saves.has_looked(record.setup):
            record = record._replace(remarks=record.remarks | {WATCHED})
        table = Table(self.judged(record)._replace(time=self.host.now()))
        self.saves.put_game(table.record)
        self.sit(table)

    def resume(self, id: str) -> bool:
        """Sit down to a stored game or landscape, if it is there and whole."""
        if self.saves.has_landscape(id):
            self.go(ToLandscape(id))
            return True
        if table := self._load(id):
            self.sit(table)
        return table is not None

    def leave(self) -> None:
        """Go back from a tutorial or a replay, to the game in progress or else to the home screen."""
        table = self._load(self.saves.current)
        self.table, self._screens = None, ()
        if table and not table.finished:
            self.sit(table)
        elif self.saves.has_landscape(self.saves.current):
            self.resume(self.saves.current)

    def clear_table(self) -> None:
        """Take the game off the table, with the screens that tell of it."""
        self.table = None
        self.keep_only(lambda screen: not screen.of_table)

    def save(self) -> None:
        table = self.table
        if isinstance(table, Pastime):
            table.save(self)
        elif table and table.saved:
            record = self.judged(table.record) if table.finished else table.record
            record = record if table.locked else self._dated(record)
            if table.finished and not record.facts:
                record = self._marked_if_known(record)
            record = record._replace(facts=facts.facts_of(record, table.games[-1]) if table.finished else b"")
            received = min(record.received, len(record.moves))
            table.record = record._replace(
                time=self.host.now(), undone=tuple(table.undone), received=received
            )
            self.saves.put_game(table.record)
            table.locked = self._is_final(table.record)
            self.saves.set_current(table.record.id)

    def amend(self, record: Record) -> None:
        """Store what has been worked out about a game, which may be the one on the table."""
        self.saves.put_game(record)
        if self.table and self.table.record.id == record.id:
            self.table.record = self.table.record._replace(
                par=record.par, exercises=record.exercises, facts=record.facts
            )

    def catch_up(self) -> None:
        """Take over what another tab has done to the game on the table."""
        table = self.table
        if isinstance(table, Pastime):
            table.catch_up(self)
        if not (table and table.saved):
            return
        id = table.record.id
        if record := self.saves.game(id):
            if self.judged(record) != table.record:
                self.table = table = self._table_of(record)
            table.locked = self._is_final(table.record)
        elif any(problem.id == id and not problem.aside for problem in self.saves.problems):
            # It may not be written over, so a further move could not be saved.
            self.clear_table()

    def judged(self, record: Record) -> Record:
        """The game as it counts now: as practice, if it cannot be its date's result."""
        return judged(self.saves, record, self.host.now())

    def _dated(self, record: Record) -> Record:
        return marked_if_late(record, self.host.day(self.host.now())) if record.day else record

    def _marked_if_known(self, record: Record) -> Record:
        """Fair play, as it begins or ends, says if another game here has shown tiles of its deal."""
        if FAIR not in record.remarks or record.is_match:
            return record
        seed, key = normal_seed(record.seed), record.setup.tiles_key
        others = (game for game in self.saves.games() if game.id != record.id)
        alike = (game for game in others if normal_seed(game.seed) == seed and game.setup.tiles_key == key)
        known = any(game.moves or game.undos for game in alike)
        return record._replace(remarks=record.remarks | {WATCHED}) if known else record

    def _load(self, id: str) -> Table | None:
        record = self.saves.game(id) if id else None
        return self._table_of(record) if record else None

    def _table_of(self, stored: Record) -> Table:
        table = Table(self.judged(stored), self.saves.positions(stored.id))
        table.undone = list(stored.undone)
        return table

    def _is_final(self, record: Record) -> bool:
        """Whether the game's score has become a date's result or a campaign's."""
        return record.score is not None and (competes(record) or self.saves.credited(record))


class Ui(NamedTuple):
    app: App
    t: Text
    #: light or dark.
    theme: str
    contrast: bool
    #: Whether motion is turned off.
    still: bool

    @classmethod
    def of(cls, app: App) -> "Ui":
        """The player's settings, and the device's where the player has left the choice open."""
        settings, host = app.saves.settings, app.host
        wanted = (settings.language, *(tag.lower().partition("-")[0] for tag in host.languages))
        dark = host.wants("dark") if settings.theme == "auto" else settings.theme == "dark"
        return cls(
            app,
            _text(host.language(next((language for language in wanted if language in LANGUAGES), "en"))),
            "dark" if dark else "light",
            settings.contrast or host.wants("contrast"),
            settings.motion == "reduced" or host.wants("stillness"),
        )

    @property
    def palette(self) -> Palette:
        season = self.app.saves.settings.season
        if season != "summer" and not self.contrast:
            return seasons.palette_of(season, self.theme == "dark")
        return PALETTES["contrast" if self.contrast else self.theme]

    def date(self, time: int) -> str:
        return self.app.host.date_in_words(self.app.host.day(time), self.t.language)
