"""Everything that a player has saved. No method raises `StorageError`: `status` tells how things stand.

The first move needs neither campaigns nor exports, so their modules load when first used.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Concatenate, NamedTuple, ParamSpec

from game.campaign import scoring
from game.campaign.refusal import Refused
from game.editions.setup import Setup
from game.engine.match import Position
from game.formats import export, landscape, save_campaign
from game.formats.record import Record, new_id
from game.formats.save import Unreadable
from game.formats.save_game import replay
from game.formats.settings import Settings
from game.storage import friends, preferences, results, transfer
from game.storage.backend import PREFIX, Status, Storage
from game.storage.entries import GameEntries, StoredEntries
from game.storage.problems import Problem
from game.storage.tab import ASIDE, TabStorage
from game.text import message

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign
    from game.formats.export import Export
    from game.formats.landscape import Landscape
    from game.storage.friends import Friends
    from game.storage.import_plan import Choice, Plan
    from game.storage.results import ResultEntries
    from game.storage.transfer import Transfer

P = ParamSpec("P")

KINDS = ("game", "campaign", "result", "landscape")
#: A backup is offered again after this many results, or after this many seconds with any new result.
BACKUP_RESULTS = 10
BACKUP_SECONDS = 30 * 24 * 60 * 60


class Change(NamedTuple):
    """An entry that is no longer what this tab had read."""

    kind: str
    id: str


def _with_keywords_of(
    _: Callable[P, object],
) -> Callable[[Callable[..., None]], Callable[Concatenate["SaveStore", P], None]]:
    """Have the type checker hold a method's arguments to another signature."""
    return lambda method: method


class SaveStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._tab = TabStorage(storage)
        self._preferences = preferences.Preferences(storage)
        self._games = GameEntries(self._tab)
        self._campaigns_used = self._results_used = self._landscapes_used = self._friends_used = False
        #: The name of an export whose download has begun. Only the player can tell whether it arrived.
        self.unconfirmed_backup = ""
        self._aside: dict[str, Problem] = {}
        #: The record that was last played or replayed, and its positions if they are at hand.
        self._legal: tuple[Record | None, list[Position]] = (None, [])

    @cached_property
    def _campaigns(self) -> "StoredEntries[Campaign]":
        self._campaigns_used = True
        return StoredEntries(self._tab, "campaign", save_campaign.read_campaign, save_campaign.write_campaign)

    @cached_property
    def results(self) -> "ResultEntries":
        """Those of the score pad that are kept outside a campaign."""
        self._results_used = True
        return results.ResultEntries(self._tab)

    @cached_property
    def landscapes(self) -> "StoredEntries[Landscape]":
        """Those that are built on, outside any game."""
        self._landscapes_used = True
        return StoredEntries(self._tab, "landscape", landscape.read_landscape, landscape.write_landscape)

    @cached_property
    def friends(self) -> "Friends":
        """Their games, which are not among `games`, and their names."""
        self._friends_used = True
        return friends.Friends(self._storage)

    def has_looked(self, setup: Setup) -> bool:
        """Whether the player chose to see another game of this deal. As a rule this loads no format."""
        return bool(self._friends_used or self._tab.peek("friends")) and self.friends.has_looked(setup)

    def has_landscape(self, id: str) -> bool:
        """Whether one is there and whole. Only if it is there does this load its format."""
        return bool(id and self._tab.peek(f"landscape:{id}") and self.landscapes.get(id))

    @cached_property
    def _transfer(self) -> "Transfer":
        entries = self._games, self._campaigns, self.results, self.landscapes, self.friends
        return transfer.Transfer(self._storage, self._tab, self._preferences, *entries)

    # Storage

    @property
    def status(self) -> Status:
        """``saved`` only while storage holds all that this tab has been given."""
        return self._preferences.status if self._tab.status == "saved" else self._tab.status

    def retry(self) -> None:
        """Try again to store what could not be stored. Friends' games give way to it."""
        self._try_again()
        if self.status == "full":
            for _ in self.friends.giving_way():
                if self._try_again() != "full":
                    break

    def _try_again(self) -> Status:
        self._tab.flush()
        if self._preferences.status != "saved":
            self._preferences.sync()
        return self.status

    def refresh(self, key: str | None = None) -> list[Change]:
        """Catch up with another tab's write to this key or, without one, to any key."""
        if key is not None and not key.startswith(PREFIX):
            return []
        if self._friends_used:
            self.friends.refresh(key and key.removeprefix(PREFIX))
        names = self._tab.keys("") if key is None else [key.removeprefix(PREFIX)]
        entries = (name for name in names if name.startswith((*(f"{kind}:" for kind in KINDS), ASIDE)))
        news = [Change(*name.split(":", 1)) for name in entries if self._tab.catch_up(name)]
        changes = [change for change in news if change.kind in KINDS]
        if key is None or names[0].startswith(preferences.KEY):
            before = self.settings, self._preferences.problem
            self._preferences.sync()
            if before != (self.settings, self._preferences.problem):
                changes.append(Change("settings", ""))
        self._tab.flush()
        return changes

    # Settings

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @_with_keywords_of(Settings)
    def change_settings(self, **values: object) -> None:
        self._preferences.change(values)
        self._tab.flush()

    @property
    def current(self) -> str:
        """The id of the game or the landscape to resume, if any."""
        return self.settings.game

    def set_current(self, id: str) -> None:
        self.change_settings(game=id)

    # Games

    def games(self) -> list[Record]:
        """Newest first, and not replayed: open one with `game`."""
        return self._games.newest_first()

    def game(self, id: str) -> Record | None:
        """A game whose moves are legal. None if it is missing, or is among the `problems`."""
        record = self._games.get(id)
        return record if record and (record == self._legal[0] or self.positions(id)) else None

    def holds(self, record: Record) -> bool:
        """Whether the game is stored just so, as far as any tab has told."""
        return self._games.latest(record.id) == record

    def positions(self, id: str) -> list[Position]:
        """The game before its first move and after each move. Empty where `game` gives None."""
        if (record := self._games.get(id)) is None:
            return []
        if record != self._legal[0] or not self._legal[1]:
            try:
                self._legal = (record, replay(record))
            except Unreadable as error:
                self._games.condemn(id, error.cause)
                return []
        return list(self._legal[1])

    def put_game(self, record: Record) -> None:
        """Raises `Stale`, or `Refused` for other moves in a game whose result is confirmed."""
        self._tab.require_fresh(self._games.key(record.id))
        stored = self._games.get(record.id)
        if stored and stored.moves != record.moves and self.credited(stored):
            raise Refused(message("This game’s result is confirmed, so its moves can no longer change."))
        self._games.put(record)
        self._legal = (record, [])
        self.retry()

    def delete_game(self, id: str) -> None:
        self._games.delete(id)
        if self.current == id:
            self.set_current("")
        self.retry()

    # Campaigns

    def campaigns(self, *, deleted: bool = False) -> "list[Campaign]":
        """Newest first: those in use, or those in the bin."""
        if not (self._campaigns_used or self._tab.keys("campaign:")):
            return []
        return [campaign for campaign in self._campaigns.newest_first() if bool(campaign.deleted) == deleted]

    def campaign(self, id: str) -> "Campaign | None":
        return self._campaigns.get(id) if id else None

    def put_campaign(self, campaign: "Campaign") -> None:
        """Raises `Stale`."""
        self._campaigns.put(campaign)
        self.retry()

    def delete_campaign(self, id: str, now: int) -> None:
        """Move it to the bin, where it stays until it is brought back or purged."""
        self.put_campaign(self._existing(id)._replace(deleted=max(1, now)))

    def undelete_campaign(self, id: str) -> None:
        self.put_campaign(self._existing(id)._replace(deleted=0))

    def purge_campaign(self, id: str) -> None:
        """Remove it for good, with its games. They go first, so that an interruption leaves no orphans."""
        self._existing(id)
        self._tab.require_fresh(self._campaigns.key(id))
        self._campaigns.delete(id, after=self._disown(id, keep=False))
        self.retry()

    def _disown(self, id: str, *, keep: bool) -> list[str]:
        """Take a campaign's games from it, and give their keys. Another that lists one inherits it."""
        others = (other for other in self._campaigns.newest_first() if other.id != id)
        heirs = {entry.id: other.id for other in others for entry in other.entries}
        own = self._campaigns.get(id) or self._campaigns.last_good(id)
        listed = {own.game, *(entry.id for entry in own.entries)} if own else set()
        keys = []
        for game in self._games.ids():
            record = self._games.get(game)
            if not (record.campaign == id if record else game in listed):
                continue
            keys.append(self._games.key(game))
            if record and game in heirs:
                self._games.put(record._replace(campaign=heirs[game]))
            elif record and keep:
                self._games.put(record._replace(mode="practice", campaign=""))
            elif not keep and game not in heirs:
                self.delete_game(game)
        return keys

    def begin_campaign_game(self, id: str, seed: str, now: int, first: int = 0) -> Record:
        """Deal the campaign's next game and make it the current one. An earlier game is kept."""
        campaign = self._existing(id)
        self._tab.require_fresh(self._campaigns.key(id))
        campaign.require_spent()
        record = Record(
            new_id(), "campaign", Setup(campaign.edition, seed, campaign.unlocks), campaign.players, first
        )
        record = record._replace(campaign=id, time=now)
        self.put_game(record)
        self.put_campaign(campaign._replace(game=record.id, time=now))
        self.change_settings(game=record.id, campaign=id)
        return record

    def credit(self, record: Record, now: int) -> "Campaign":
        """Confirm a finished game's result, and give the campaign as it then stands.

        The one write of the campaign both credits the game and notes that it has been, so wherever this
        is interrupted, and however often it is repeated, the game counts once.
        """
        if record.mode != "campaign":
            raise Refused(
                message("This game was not dealt by a campaign in this browser, so it counts for none.")
            )
        end = record.positions()[-1]
        if not end.finished:
            raise Refused(message("The game is not over yet."))
        self.put_game(record.scored(end))
        self._tab.catch_up(self._campaigns.key(record.campaign))
        if (campaign := self.campaign(record.campaign)) is None:
            raise Refused(
                message("This game was not dealt by a campaign in this browser, so it counts for none.")
            )
        if not campaign.has(record.id):
            campaign = scoring.credit_game(
                campaign, record.id, record.edition.result(end.sides[0]), record.unlocks, now
            )
            self.put_campaign(campaign)
        return campaign

    def credited(self, record: Record) -> bool:
        """Whether any tab has confirmed this game's result."""
        if record.mode != "campaign" or record.score is None:
            return False
        campaign = self._campaigns.latest(record.campaign)
        return campaign is not None and campaign.has(record.id)

    def _existing(self, id: str) -> "Campaign":
        if (campaign := self.campaign(id)) is None:
            raise Refused(message("That campaign is no longer here."))
        return campaign

    # Problems

    @property
    def problems(self) -> list[Problem]:
        """Those met so far. `check` looks for the rest."""
        settings = [self._preferences.problem] if self._preferences.problem else []
        campaigns = self._campaigns.problems() if self._campaigns_used else []
        kept = self.results.problems() if self._results_used else []
        kept += self.landscapes.problems() if self._landscapes_used else []
        aside = [problem for key in self._tab.known(ASIDE) if (problem := self._set_aside(key))]
        return [*self._games.problems(), *campaigns, *kept, *settings, *aside]

    def check(self) -> list[Problem]:
        """Read every entry, replaying none."""
        for _ in self.checking():
            pass
        return self.problems

    def checking(self) -> Iterator[bool]:
        """`check` one entry at a time, to run between frames. It yields whether that one has a problem."""
        for key in self._tab.keys("campaign:"):
            yield self._campaigns.problem(key.partition(":")[2]) is not None
        for id in self._games.ids():
            yield self._games.problem(id) is not None
        for key in self._tab.keys("result:"):
            yield self.results.problem(key.partition(":")[2]) is not None
        for key in self._tab.keys("landscape:"):
            yield self.landscapes.problem(key.partition(":")[2]) is not None
        for key in self._tab.keys(ASIDE):
            yield self._set_aside(key) is not None

    def restore(self, problem: Problem) -> str:
        """Bring back the problem's copy, and give its id. Nothing is lost by it. Raises `Stale`."""
        id = problem.id
        if problem.copy is None or problem not in self.problems:
            return id
        if problem.cause == "conflict":
            # A campaign and its game are one piece of progress.
            conflicts = [other for other in self.problems if other.cause == "conflict" and other.copy]
            group = [other for other in conflicts if _campaign_of(other) == _campaign_of(problem)]
            group = list({other.id: other for other in (*group, problem)}.values())
            stored = self._transfer.keep_both([other.copy for other in group if other.copy])
            for other in group:
                self._tab.write(other.key, None, after=stored)
        elif problem.cause == "replaced":
            assert isinstance(problem.copy, Record)
            self._games.put(problem.copy._replace(id=(id := new_id())))
            self._tab.write(problem.key, None, after=[self._games.key(id)])
        else:
            self._transfer.go_back_to(problem.copy)
        self.retry()
        return id

    def discard(self, problem: Problem) -> None:
        """Throw the problem's text away for good. A campaign's games stay, as practice. Raises `Stale`."""
        if problem.kind == "settings":
            self._preferences.discard(problem)
        elif problem in self.problems:
            self._tab.require_fresh(problem.key)
            whole = problem.key == f"campaign:{problem.id}"
            self._tab.write(problem.key, None, after=self._disown(problem.id, keep=True) if whole else ())
        self.retry()

    def _set_aside(self, key: str) -> Problem | None:
        _, cause, kind, id, *_ = *key.split(":"), "", "", ""
        raw = self._tab.read(key)
        if raw is None or kind not in KINDS or cause not in ("damaged", "newer", "conflict", "replaced"):
            return None
        if key not in self._aside:
            entries = (
                self._games if kind == "game" else self.landscapes if kind == "landscape" else self._campaigns
            )
            copy = (
                entries.sound(id, raw)
                if cause == "conflict" or (cause, kind) == ("replaced", "game")
                else None
            )
            self._aside[key] = Problem(
                key, kind, id, cause, raw, copy, aside=not (copy and cause == "conflict")
            )
        return self._aside[key]

    # Export, import and backups

    def export(self, now: int) -> str:
        """Everything, whether or not it could be stored."""
        return self._transfer.export(now)

    def plan_import(
        self, data: "bytes | str | Export", choices: "Mapping[str, Choice] | None" = None
    ) -> "Plan":
        """What importing this would do, with these choices by id. It changes nothing. Raises `Unreadable`."""
        return self._transfer.plan(
            export.read_export(data) if isinstance(data, bytes | str) else data, choices or {}
        )

    def apply_import(self, plan: "Plan") -> None:
        """The game on the table may be among what changes. Raises `Stale` if the plan is out of date."""
        self._transfer.apply(plan)
        self.retry()

    def note_agreement(self, plan: "Plan") -> None:
        """Keep what a plan with nothing to add has learnt of the saves' history."""
        self._transfer.record(plan)

    def backup_due(self, now: int) -> bool:
        """After the first campaign game, and from then on now and then."""
        settings = self.settings
        if not settings.backup_campaign and self._has_campaign_result():
            return True
        long_ago = bool(settings.backup_time) and now - settings.backup_time >= BACKUP_SECONDS
        return self._results() - settings.backup_results >= (1 if long_ago else BACKUP_RESULTS)

    def note_backup(self, now: int) -> None:
        """The player has made a backup, or has put it off."""
        self.unconfirmed_backup = ""
        results, campaign = self._results(), self._has_campaign_result()
        self.change_settings(backup_time=now, backup_results=results, backup_campaign=campaign)

    def _has_campaign_result(self) -> bool:
        return any(campaign.entries for campaign in self.campaigns())

    def _results(self) -> int:
        listed = {entry.id for campaign in self.campaigns() for entry in campaign.entries}
        listed.update(filter(self._tab.read, self._tab.keys("result:")))
        return len(listed.union(record.id for record in self.games() if record.score is not None))


def _campaign_of(problem: Problem) -> str:
    """The id of the campaign that a problem's copy is or belongs to, or else its own."""
    return (problem.copy.campaign if isinstance(problem.copy, Record) else "") or problem.id
