"""Saves on their way out of this browser and into it."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from game.campaign.campaign import Campaign
from game.campaign.pad_result import PadResult
from game.formats.export import Export, write_export
from game.formats.friends import read_book
from game.formats.landscape import Landscape
from game.formats.record import Record, new_id
from game.formats.save import Document, Fields, Unreadable
from game.formats.settings import Settings, read_settings, write_settings
from game.formats.standings import read_standings
from game.storage.backend import Stale, Storage
from game.storage.copies import Copy, game_mark, games_of
from game.storage.entries import StoredEntries
from game.storage.friends import Friends
from game.storage.history import Histories, History, read_history, write_history
from game.storage.import_campaigns import CampaignImport
from game.storage.import_friends import plan_friends
from game.storage.import_games import GameImport
from game.storage.import_landscapes import PART, history_of, plan_landscapes
from game.storage.import_plan import Choice, Item, Plan
from game.storage.import_settings import plan_settings
from game.storage.preferences import Preferences
from game.storage.results import plan_results
from game.storage.sides import Meeting, Side
from game.storage.tab import ASIDE, TabStorage

T = TypeVar("T")
V = TypeVar("V", Record, Campaign, PadResult, Landscape)
Save = Record | Campaign | PadResult | Landscape


class Transfer:
    def __init__(
        self,
        storage: Storage,
        tab: TabStorage,
        preferences: Preferences,
        games: StoredEntries[Record],
        campaigns: StoredEntries[Campaign],
        results: StoredEntries[PadResult],
        landscapes: StoredEntries[Landscape],
        friends: Friends,
    ) -> None:
        self._tab, self._preferences, self._histories = tab, preferences, Histories(storage)
        self._games, self._campaigns, self._results = games, campaigns, results
        self._landscapes, self._friends = landscapes, friends

    def export(self, now: int) -> str:
        """The latest of every entry, from any tab. An unreadable one goes in raw, beside its copy."""
        self._preferences.sync()
        unreadable = {key: raw for key in self._tab.keys(ASIDE) if (raw := self._tab.peek(key)) is not None}
        if problem := self._preferences.problem:
            unreadable[problem.key] = problem.raw
        side = self._side(unreadable, latest=True)
        entries = [write_settings(self._preferences.settings._asdict())]
        histories = {name: marks for name, marks in side.histories.items() if name.startswith("taken:")}

        def add(id: str, document: Document, copy: Copy | None) -> None:
            own = side.histories_of(id, copy) if copy else {}
            histories.update({f"{part}:{id}": marks for part, marks in own.items()})
            entries.append(
                document | {"history": {p: write_history(m) for p, m in own.items()}} if own else document
            )

        for id, campaign in side.campaigns.items():
            add(id, self._campaigns.write(campaign), side.copy_of(campaign))
        for id, record in side.games.items():
            add(id, self._games.write(record), None if record.campaign else Copy(None, record))
        entries += map(self._results.write, side.results.values())
        for id, landscape in side.landscapes.items():
            histories[f"{PART}:{id}"] = marks = history_of(side, landscape)
            entries.append(self._landscapes.write(landscape) | {"history": {PART: write_history(marks)}})
        entries += self._friends.exported(unreadable)
        here = {*side.games, *side.campaigns, *side.landscapes}
        self._record({name: marks for name, marks in histories.items() if name.partition(":")[2] in here})
        return write_export(entries, unreadable, now)

    def plan(self, export: Export, choices: Mapping[str, Choice]) -> Plan:
        plan, ours = Plan(), self._side({})
        left_out = [Item(kind, "damaged") for kind in export.altered]
        histories: dict[str, History] = {}
        campaigns = _distinct(self._campaigns, export.campaigns, histories, left_out)
        games = _distinct(self._games, export.games, histories, left_out)
        # Only a game that could take another's place is replayed now. The rest are when they are opened.
        for id, theirs in list(games.items()):
            differs = id in ours.games and game_mark(ours.games[id]) != game_mark(theirs)
            if (differs or id in ours.unreadable) and not self._games.sound(id, self._games.text(theirs)):
                del games[id]
                left_out.append(Item("game", "damaged"))
        results = _distinct(self._results, export.results, {}, left_out)
        landscapes = _distinct(self._landscapes, export.landscapes, histories, left_out)
        in_file = Side(games, campaigns, histories, results=results, landscapes=landscapes)
        meeting = Meeting(ours, in_file, choices, plan, export.time, export.has_history)
        self._decide(meeting, _readable("settings", export.settings[:1], read_settings, left_out))
        books = _readable("friends", export.friends, read_book, left_out)
        plan_friends(
            plan, self._friends, books, _readable("standings", export.standings, read_standings, left_out)
        )
        plan.items += [*left_out, *[Item("raw", "missing")] * export.missing]
        plan.items += [Item("raw", "damaged")] * export.unreadable
        return plan

    def keep_both(self, mine: list[Save]) -> list[str]:
        """Bring in progress that another tab has overtaken, and give the keys that now hold it."""
        games = {save.id: save for save in mine if isinstance(save, Record)}
        campaigns = {save.id: save for save in mine if isinstance(save, Campaign)}
        ours = self._side({})._replace(histories={})
        used = (id for campaign in campaigns.values() for id in games_of(campaign))
        theirs = Side({id: ours.games[id] for id in used if id in ours.games} | games, campaigns)
        meeting = Meeting(ours, theirs, dict.fromkeys(games | campaigns, "beside"), plan := Plan())
        self._decide(meeting, [])
        plan.histories.clear()
        plan.moved += (save._replace(id=new_id()) for save in mine if isinstance(save, Landscape))
        self.apply(plan)
        return [
            self._key(save) for save in (*plan.moved, *plan.campaigns.values(), *plan.games.values()) if save
        ]

    def go_back_to(self, copy: Save) -> None:
        """Put a last good copy in its entry's place. It may be older than what other devices have seen."""
        self._put(copy)
        self._histories.forget(copy.id, copy.campaign if isinstance(copy, Record) else "")

    def apply(self, plan: Plan) -> None:
        """Nothing is written unless all that the plan would write over is still as the plan saw it."""
        for key, text in plan.basis.items():
            self._tab.require_fresh(key)
            if self._tab.read(key) != text:
                raise Stale(*key.split(":", 1))
        # Should storage run out on the way, nothing is written over before what it holds is safe elsewhere.
        safe = [
            self._tab.set_aside(self._games.key(r.id), "replaced", self._games.text(r)) for r in plan.aside
        ]
        for save in plan.moved:
            self._put(save)
            safe.append(self._key(save))
        # Campaigns matter more than the maps of old games, and so go first.
        for campaign in plan.campaigns.values():
            self._put(campaign, safe)
        for id, record in plan.games.items():
            if record:
                self._put(record, safe)
            else:
                self._games.delete(id, after=safe)
        for result in plan.results:
            self._put(result)
        for landscape in plan.landscapes:
            self._put(landscape, safe)
        self._tab.flush()
        if plan.settings:
            self._preferences.change(plan.settings)
        self.record(plan)
        if plan.book:
            self._friends.merge_book(plan.book)
        self._friends.merge(plan.standings)

    def record(self, plan: Plan) -> None:
        self._record(self._histories.read() | plan.histories)

    def _decide(self, meeting: Meeting, settings: list[Settings]) -> None:
        plan, ours = meeting.plan, meeting.ours
        (campaigns := CampaignImport(meeting)).run()
        (games := GameImport(meeting, campaigns)).run()
        plan_results(meeting)
        plan_landscapes(meeting)
        stored = self._preferences.status != "saved" or bool(self._tab.keys("settings"))
        plan_settings(meeting, campaigns, games, self._preferences.settings, settings, stored=stored)
        chosen = [item.value for item in plan.items if item.kind == "campaign" and item.writes]
        touched = (ours.campaigns.get(save.id) for save in chosen if save)
        keys = [self._campaigns.key(id) for id in (*plan.campaigns, *(save.id for save in chosen if save))]
        keys += map(self._games.key, (*plan.games, *(old.game for old in touched if old and old.game)))
        keys += (self._results.key(result.id) for result in plan.results)
        keys += map(self._key, plan.landscapes)
        plan.basis = {key: self._tab.read(key) for key in keys}

    def _put(self, save: Save, after: Iterable[str] = ()) -> None:
        if isinstance(save, Campaign):
            self._campaigns.put(save, repair=True, after=after)
        elif isinstance(save, PadResult):
            self._results.put(save, repair=True, after=after)
        elif isinstance(save, Landscape):
            self._landscapes.put(save, repair=True, after=after)
        else:
            self._games.put(save, repair=True, after=after)

    def _key(self, save: Record | Campaign | Landscape) -> str:
        if isinstance(save, Landscape):
            return self._landscapes.key(save.id)
        return (self._campaigns if isinstance(save, Campaign) else self._games).key(save.id)

    def _record(self, histories: Mapping[str, History]) -> None:
        if self._tab.status == "saved":
            self._histories.write(histories)

    def _side(self, unreadable: dict[str, str], *, latest: bool = False) -> Side:
        """This browser's saves, as this tab knows them or as any has stored them. It fills `unreadable`."""
        broken: set[str] = set()

        def values(entries: StoredEntries[V]) -> dict[str, V]:
            found = {}
            for id in sorted(entries.ids()):
                key = entries.key(id)
                if (text := self._tab.peek(key) if latest else self._tab.read(key)) is None:
                    continue
                if (value := entries.latest(id) if latest else entries.get(id)) is None:
                    unreadable[key], value = text, entries.last_good(id)
                    broken.add(id)
                if value is not None:
                    found[id] = value
            return found

        games, campaigns, results = values(self._games), values(self._campaigns), values(self._results)
        landscapes = values(self._landscapes)
        return Side(games, campaigns, self._histories.read(), frozenset(broken), results, landscapes)


def _readable(kind: str, entries: Iterable[object], read: Callable[[object], T], bad: list[Item]) -> list[T]:
    values = []
    for entry in entries:
        try:
            values.append(read(entry))
        except Unreadable as error:
            bad.append(Item(kind, error.cause))
    return values


def _distinct(
    stored: StoredEntries[V], entries: Iterable[object], histories: dict[str, History], bad: list[Item]
) -> dict[str, V]:
    """By id. No export of ours holds an id twice, so a second one is reported and left out."""

    def read(entry: object) -> tuple[V, Document]:
        return stored.read(entry), Fields(entry).get("history", Document())

    values: dict[str, V] = {}
    for value, history in _readable(stored.kind, entries, read, bad):
        if value.id in values:
            bad.append(Item(stored.kind, "same" if values[value.id] == value else "damaged"))
        else:
            values[value.id] = value
            histories.update({f"{part}:{value.id}": read_history(marks) for part, marks in history.items()})
    return values
