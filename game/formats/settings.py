"""The player's settings. To add one, give it a field and a default, and list its choices if it has any."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.formats.save import MAX_TIME, Document, entry, is_id, open_entry
from game.text.names import MAX_PLAYERS, clean_name

MAX_WORD = 64
MAX_SEEN = 1000
#: Beyond this many drafts, the one that has been left alone for longest gives way.
MAX_DRAFTS = 50
#: In characters, the names and texts of one draft's fields together.
MAX_DRAFT = 8000
#: In characters: a puzzle a day for 25 years.
MAX_PUZZLES = 200_000

#: A form as far as it is filled in: the text of each field, by name.
Draft = Mapping[str, str]

CHOICES = {
    "theme": ("auto", "light", "dark"),
    "season": ("summer", "autumn", "winter", "spring"),
    "motion": ("auto", "reduced"),
}


class Settings(NamedTuple):
    #: Empty to follow the browser.
    language: str = ""
    theme: str = "auto"
    season: str = "summer"
    contrast: bool = False
    motion: str = "auto"
    sound: bool = True
    #: Whether the landscape makes soft sounds of its own.
    ambience: bool = False
    odds: bool = False
    #: Whether every open territory is labelled with its size.
    sizes: bool = False
    #: Whether the cells are marked on which the tile would complete, grow or cancel a task.
    marks: bool = False
    #: Whether a challenge shows the running score of the game to beat.
    pace: bool = False
    #: The names last played under.
    players: tuple[str, ...] = ()
    #: The name that goes with a shared result, as it was typed.
    name: str = ""
    #: Whether challenges, daily deals and Duels begin as fair play.
    fair: bool = False
    #: The ids of the things that have been explained.
    seen: frozenset[str] = frozenset()
    #: The game and the campaign that were last open.
    game: str = ""
    campaign: str = ""
    #: When a backup was last made or put off, how many results there were, and whether any was a campaign's.
    backup_time: int = 0
    backup_results: int = 0
    backup_campaign: bool = False
    #: The half-filled forms by name, the last changed last. `game.ui.core.drafts` has the names.
    drafts: Mapping[str, Draft] = {}
    #: What `game.formats.puzzle_progress` writes. A change is merged with it, and so can only add.
    puzzles: str = ""
    #: The first release's one half-filled pad, each field as ``name=text``. Opening a pad makes it a draft.
    pad: tuple[str, ...] = ()


def write_settings(values: Mapping[str, object]) -> Document:
    """An entry with just these fields. Raises ValueError for a value that would not be read back."""
    fields = {name: _plain(value) for name, value in values.items()}
    for name, value in fields.items():
        if name not in Settings._fields or _checked(name, value) is None:
            raise ValueError(f"{value!r} is no value for the setting {name!r}")
    return entry("settings", fields)


def read_settings(value: object) -> Settings:
    """A field that is unknown or makes no sense costs only itself. Raises `Unreadable`."""
    document = open_entry(value, "settings", newest=1).document
    checked = {name: _checked(name, document[name]) for name in Settings._fields if name in document}
    return Settings(**{name: value for name, value in checked.items() if value is not None})


def _plain(value: object) -> object:
    if isinstance(value, set | frozenset):
        return sorted(value)
    return list(value) if isinstance(value, tuple) else value


def _checked(name: str, value: object) -> Any:
    """The setting that a JSON value stands for, or None."""
    default = Settings._field_defaults[name]
    if name == "drafts":
        return _drafts(value) if isinstance(value, dict) else None
    if isinstance(default, tuple | frozenset):
        if not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
            return None
        if name == "players":
            return tuple(map(clean_name, value)) if len(value) <= MAX_PLAYERS else None
        fits = len(value) <= MAX_SEEN and all(len(item) <= MAX_WORD for item in value)
        return type(default)(value) if fits else None
    if type(value) is not type(default):
        return None
    if isinstance(value, str):
        if name == "puzzles":
            return value if len(value) <= MAX_PUZZLES else None
        if name in ("game", "campaign"):
            return value if is_id(value) or not value else None
        return value if len(value) <= MAX_WORD and value in CHOICES.get(name, (value,)) else None
    return value if isinstance(value, int) and 0 <= value <= MAX_TIME else None


def _drafts(drafts: dict[str, object]) -> dict[str, Draft]:
    """A draft that makes no sense costs only itself."""
    sound = [
        (name, draft)
        for name, draft in drafts.items()
        if len(name) <= MAX_WORD
        and isinstance(draft, dict)
        and all(isinstance(text, str) for text in draft.values())
        and sum(len(field) + len(text) for field, text in draft.items()) <= MAX_DRAFT
    ]
    return dict(sound[-MAX_DRAFTS:])
