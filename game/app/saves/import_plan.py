"""What an import would do. It adds, or carries on what is here; it never replaces anything.

Where both sides have gone their own way, the file's version is added under an id made from its content,
which is how a second import of the same file knows it again.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from game.app.saves.drawer import Drawer
from game.app.saves.shelf import Shelf
from game.campaign.campaign import Campaign
from game.content.chance import Chance
from game.content.names import MAX_TITLE
from game.formats.export import Export
from game.formats.link import relate
from game.formats.record import ID_DIGITS, Record
from game.formats.save import Unreadable
from game.formats.settings import MAX_SEEN, Settings, read_settings

T = TypeVar("T")
V = TypeVar("V", Record, Campaign)

#: New; further along than ours; gone another way; in place of an unreadable one; back out of the bin.
WRITING = ("add", "extend", "both", "repair", "revive")


class Item(NamedTuple):
    """`kind` is ``game``, ``campaign``, ``settings``, or ``raw`` for what was unreadable when exported."""

    kind: str
    #: One of `WRITING`, or ``same``, ``behind`` (it has nothing that ours lacks), ``damaged`` or ``newer``.
    action: str
    value: Record | Campaign | None = None

    @property
    def writes(self) -> bool:
        return self.action in WRITING


class Plan(NamedTuple):
    items: tuple[Item, ...]
    #: The settings that the file would fill in.
    settings: Mapping[str, object]
    #: The present text of each key that the plan writes.
    basis: Mapping[str, str | None]

    @property
    def adds(self) -> bool:
        return any(item.writes for item in self.items)

    def counts(self) -> dict[tuple[str, str], int]:
        counts: dict[tuple[str, str], int] = {}
        for kind, action, _ in self.items:
            counts[kind, action] = counts.get((kind, action), 0) + 1
        return counts


class Planner:
    def __init__(
        self, shelf: Shelf, games: Drawer[Record], campaigns: Drawer[Campaign], settings: Settings
    ) -> None:
        self._shelf = shelf
        self._games = games
        self._campaigns = campaigns
        self._settings = settings
        self._skipped: list[Item] = []

    def plan(self, export: Export) -> Plan:
        campaigns = self._distinct("campaign", export.campaigns, self._campaigns.read)
        games = self._distinct("game", export.games, self._games.read)
        actions = {id: self._game_action(record) for id, record in games.items()}
        items = []
        for campaign in campaigns.values():
            item = self._campaign_item(campaign, actions)
            if item is None:
                own = [record for record in games.values() if record.campaign == campaign.id]
                items += self._fork(campaign, own, actions)
            else:
                items.append(item)
        for id, action in actions.items():
            items += (*self._displaced(games[id], action), self._game_item(games[id], action))
        settings: dict[str, object] = {}
        for theirs in self._readable("settings", export.settings[:1], read_settings):
            settings = _filled_in(self._settings, theirs)
            items.append(Item("settings", "add" if settings else "same"))
        keys = [f"{item.kind}:{item.value.id}" for item in items if item.writes and item.value]
        items += [*self._skipped, *[Item("raw", "damaged")] * export.unreadable]
        return Plan(tuple(items), settings, {key: self._shelf.read(key) for key in keys})

    def _readable(self, kind: str, entries: Iterable[object], read: Callable[[object], T]) -> list[T]:
        values = []
        for entry in entries:
            try:
                values.append(read(entry))
            except Unreadable as error:
                self._skipped.append(Item(kind, error.cause))
        return values

    def _distinct(self, kind: str, entries: Iterable[object], read: Callable[[object], V]) -> dict[str, V]:
        """By id. No export of ours holds an id twice, so a second one is reported and left out."""
        values: dict[str, V] = {}
        for value in self._readable(kind, entries, read):
            if value.id in values:
                self._skipped.append(Item(kind, "same" if values[value.id] == value else "damaged"))
            values.setdefault(value.id, value)
        return values

    def _game_action(self, theirs: Record) -> str:
        ours = self._games.get(theirs.id)
        if ours is None:
            action = "repair" if self._games.problem(theirs.id) else "add"
        elif theirs.campaign and not ours.campaign:
            # Ours came by link, which tells nothing of a campaign. The campaign needs its game under this id.
            action = "extend"
        elif _deal(ours) != _deal(theirs):
            return "both"
        elif _begins(theirs.moves, ours.moves):
            return "same" if ours._replace(time=0) == theirs._replace(time=0) else "behind"
        else:
            action = "extend" if _begins(ours.moves, theirs.moves) else "both"
        # Only a game that would take another's place is replayed now. The rest are when they are opened.
        if action in ("repair", "extend") and not self._games.sound(theirs.id, self._games.text(theirs)):
            return "damaged"
        return action

    def _displaced(self, theirs: Record, action: str) -> list[Item]:
        """Our game under another id, if it has moves that the one which takes its place lacks."""
        ours = self._games.get(theirs.id)
        if action != "extend" or ours is None or relate(ours, theirs) in ("same", "continues"):
            return []
        return [self._game_item(ours, "both")]

    def _game_item(self, theirs: Record, action: str) -> Item:
        twin = theirs._replace(id=_twin_id(self._games.text(theirs._replace(time=0))))
        if action in ("both", "extend") and self._shelf.read(self._games.key(twin.id)) is not None:
            return Item("game", "same", twin)
        if action != "both":
            return Item("game", action, theirs)
        # One deal must not count for a campaign twice.
        return Item("game", action, twin._replace(mode="practice", campaign="") if twin.campaign else twin)

    def _campaign_item(self, theirs: Campaign, games: Mapping[str, str]) -> Item | None:
        """None if the two have gone different ways."""
        ours = self._campaigns.get(theirs.id)
        if ours is None:
            return Item("campaign", "repair" if self._campaigns.problem(theirs.id) else "add", theirs)
        if self._shelf.read(self._campaigns.key(self._fork_id(theirs))) is not None:
            return None
        if _leads_to(theirs, ours):
            # Beginning a game is progress too, though nothing on the sheet shows it.
            if _leads_to(ours, theirs) and not ours.game and theirs.game and not ours.deleted:
                return Item("campaign", "extend", ours._replace(game=theirs.game))
            if ours.deleted and not theirs.deleted:
                return Item("campaign", "revive", ours._replace(deleted=0))
            same = ours._replace(time=0) == theirs._replace(time=0)
            return Item("campaign", "same" if same else "behind", ours)
        later = theirs.entries[len(ours.entries) :]
        if not _leads_to(ours, theirs) or any(games.get(entry.id) == "both" for entry in later):
            return None
        game = ours.game if ours.game and not theirs.has(ours.game) else theirs.game
        deleted = min(ours.deleted, theirs.deleted)
        extended = theirs._replace(name=ours.name, players=ours.players, game=game, deleted=deleted)
        return Item("campaign", "extend", extended)

    def _fork_id(self, theirs: Campaign) -> str:
        return _twin_id(self._campaigns.text(theirs._replace(time=0)))

    def _fork(self, theirs: Campaign, games: Iterable[Record], actions: dict[str, str]) -> list[Item]:
        """A second campaign. It shares the finished games that are here already, and copies the rest."""
        id = self._fork_id(theirs)
        known = self._shelf.read(self._campaigns.key(id)) is not None
        items, moved = [], {}
        for record in games:
            if actions[record.id] != "same" or not theirs.has(record.id):
                moved[record.id] = twin = _twin_id(id, record.id)
                here = self._shelf.read(self._games.key(twin)) is not None
                action = "same" if here else "add" if actions[record.id] == "add" else "both"
                items.append(Item("game", action, record._replace(id=twin, campaign=id)))
                del actions[record.id]
        fork = theirs._replace(
            id=id,
            name=theirs.name[: MAX_TITLE - 4].rstrip() + " (2)",
            game=moved.get(theirs.game, ""),
            entries=tuple(entry._replace(id=moved.get(entry.id, entry.id)) for entry in theirs.entries),
        )
        return [Item("campaign", "same" if known else "both", fork), *items]


def _deal(record: Record) -> tuple[object, ...]:
    return record.seed, record.unlocks, record.mode, record.campaign, record.players, record.first


def _begins(start: Sequence[T], whole: Sequence[T]) -> bool:
    return whole[: len(start)] == start


def _leads_to(earlier: Campaign, later: Campaign) -> bool:
    """Whether playing on from one sheet could have given the other."""
    return (
        _begins(earlier.entries, later.entries)
        and _begins(earlier.crossed, later.crossed)
        and earlier.unlocks <= later.unlocks
    )


def _twin_id(*content: str) -> str:
    return f"{Chance('twin', *content).bits():016x}"[:ID_DIGITS]


def _filled_in(ours: Settings, theirs: Settings) -> dict[str, object]:
    """The file's settings where this browser has made no choice of its own."""
    fields = zip(Settings._fields, ours, theirs, Settings(), strict=True)
    values: dict[str, object] = {
        name: new
        for name, old, new, default in fields
        if old == default != new and name != "seen" and not name.startswith("backup_")
    }
    if not theirs.seen <= ours.seen and len(ours.seen | theirs.seen) <= MAX_SEEN:
        values["seen"] = theirs.seen
    return values
