"""The places that any feature may lead to, without knowing the feature that `game.ui.router` finds there."""

from enum import Enum, auto
from typing import NamedTuple

from game.editions.setup import Setup
from game.formats.record import Record


class Route(Enum):
    HOME = auto()
    MENU = auto()
    SETTINGS = auto()
    ABOUT = auto()
    BACKUP = auto()
    FREE_PLAY = auto()
    CAMPAIGNS = auto()
    DAILY = auto()
    PUZZLES = auto()
    BUILD = auto()
    MY_GAMES = auto()
    RECORDS = auto()
    OPEN_LINK = auto()
    FRIENDS = auto()
    TUTORIAL = auto()
    RULES = auto()
    SHARE = auto()
    SEATS = auto()
    STANDING = auto()
    PLACEMENTS = auto()
    UNSEEN = auto()
    KEYS = auto()
    MAP_AIDS = auto()
    #: No screen: the computer makes the moves that are due, and thinks about its next.
    COMPUTER = auto()


class ToCampaign(NamedTuple):
    id: str


class ToPad(NamedTuple):
    """The score pad: of a campaign if one is named, and to correct its entry if that is."""

    campaign: str = ""
    entry: str = ""


class ToSetup(NamedTuple):
    """A new game of the edition with this id, perhaps on a given deal."""

    edition: str
    seed: str = ""
    unlocks: frozenset[str] = frozenset()


class ToChapter(NamedTuple):
    """The rulebook's chapter on the edition with this id."""

    edition: str


class ToLandscape(NamedTuple):
    """The stored landscape with this id."""

    id: str


class ToPuzzle(NamedTuple):
    """The puzzle with this number or date, perhaps after some moves, in notation and joined by ``;``."""

    name: str
    moves: str = ""


class ToBuilding(NamedTuple):
    """Building on from one map of the finished game on the table."""

    side: int = 0


class ToReview(NamedTuple):
    """The review of a finished game."""

    record: Record


class ToStandings(NamedTuple):
    """Everyone's games of one deal."""

    setup: Setup


class ToChat(NamedTuple):
    """Taking in all the games that a text links to."""

    text: str


Place = (
    Route
    | ToCampaign
    | ToPad
    | ToSetup
    | ToChapter
    | ToLandscape
    | ToPuzzle
    | ToBuilding
    | ToReview
    | ToStandings
    | ToChat
)
