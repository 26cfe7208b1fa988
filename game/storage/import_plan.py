"""What an import will do: told save by save for the player, and as the changes that carry it out."""

from typing import Literal, NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.pad_result import PadResult
from game.formats.friends import Book
from game.formats.landscape import Landscape
from game.formats.record import Record
from game.storage.copies import Copy
from game.storage.history import History

#: Which of two copies goes on. With ``both`` the file's keeps the id, so that the next file from its device
#: finds it again. ``beside`` keeps both too, and leaves the id with ours.
Choice = Literal["ours", "theirs", "both", "beside"]

#: New; new and in the bin; changed there alone; in place of an unreadable one; back out of the bin; kept as
#: a second version; changed on both sides; named anew on both sides.
WRITING = ("add", "binned", "update", "repair", "revive", "beside", "choose", "choose-names")


class Item(NamedTuple):
    """`kind` is that of an entry, or ``raw`` for what cannot be had."""

    kind: str
    action: str
    theirs: Copy | None = None
    #: Given where the player should see both. For ``behind``, that is where the file has what ours lacks.
    ours: Copy | None = None
    choice: Choice | None = None
    #: The name of the campaign that holds the other copy, once the choice is carried out.
    second_name: str = ""

    @property
    def value(self) -> Record | Campaign | None:
        return self.theirs and (self.theirs.campaign or self.theirs.game)

    @property
    def writes(self) -> bool:
        return self.action in WRITING


class Plan:
    def __init__(self) -> None:
        self.items: list[Item] = []
        #: Copies that move to new ids, and games that are set aside. They are stored before all else.
        self.moved: list[Record | Campaign | Landscape] = []
        self.aside: list[Record] = []
        #: By id. None removes a game.
        self.campaigns: dict[str, Campaign] = {}
        self.games: dict[str, Record | None] = {}
        self.results: list[PadResult] = []
        self.landscapes: list[Landscape] = []
        #: Friends' games by their deal's id, and the book of friends if it changes.
        self.standings: dict[str, tuple[Record, ...]] = {}
        self.book: Book | None = None
        self.settings: dict[str, object] = {}
        self.histories: dict[str, History] = {}
        #: The name of each campaign, to call its games by.
        self.names: dict[str, str] = {}
        #: The text of each key that the plan rests on.
        self.basis: dict[str, str | None] = {}

    @property
    def adds(self) -> bool:
        return any(item.writes for item in self.items)
