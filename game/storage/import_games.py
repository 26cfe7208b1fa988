"""Deciding which copy of each game goes on, once it is known what becomes of the campaigns."""

from collections import defaultdict

from game.campaign.campaign import Campaign
from game.formats.record import Record
from game.storage.copies import Copy, game_leads_to, game_mark, games_of, gave_result
from game.storage.import_campaigns import CampaignImport
from game.storage.import_plan import Choice, Item
from game.storage.sides import Meeting


def as_practice(record: Record) -> Record:
    """A game that no campaign uses must not be able to count for one."""
    return record._replace(mode="practice", campaign="") if record.campaign else record


def _in_our_seats(ours: Record, theirs: Record) -> Record:
    """The file may be a fellow player's, and a device keeps its seats in a game by turns."""
    same_group = ours.by_turns and theirs.by_turns and ours.players == theirs.players
    if not same_group or ours.seats == theirs.seats:
        return theirs
    start = len(ours.moves) if game_leads_to(ours, theirs) else len(theirs.moves)
    return theirs._replace(seats=ours.seats, arrived=(start, len(theirs.moves)), undone=())


class GameImport:
    def __init__(self, meeting: Meeting, campaigns: CampaignImport) -> None:
        self._meeting, self._campaigns = meeting, campaigns
        self._ours, self._theirs, self._plan = meeting.ours, meeting.theirs, meeting.plan
        #: By a game's id, the campaigns that will use it.
        self._users: dict[str, list[Campaign]] = defaultdict(list)
        for campaign in campaigns.after.values():
            for id in games_of(campaign):
                self._users[id].append(campaign)
        #: For a game that now has a second version, the one that Continue should lead to.
        self.onward: dict[str, str] = {}

    def run(self) -> None:
        listed = {id for campaign in self._theirs.campaigns.values() for id in games_of(campaign)}
        # New games go first, since one of them may be the second version that another needs.
        for id, theirs in sorted(self._theirs.games.items(), key=lambda pair: pair[0] in self._ours.games):
            ours = self._ours.games.get(id)
            if id in listed and not self._users[id]:
                continue  # Its campaign has gone another way, and the plan tells of that.
            if ours is None:
                item = self._add(theirs)
            elif self._users[id]:
                item = self._meet_in_campaign(ours, theirs, settled=id in listed)
            else:
                item = self._meet(ours, theirs)
            if id in self._ours.unreadable and item.action in ("add", "same", "update"):
                self._plan.games.setdefault(id, theirs)
                item = Item("game", "repair", item.theirs)
            self._plan.items.append(item)
        for id in self._campaigns.taken.intersection(self._ours.campaigns):
            for game in games_of(self._ours.campaigns[id]):
                if game in self._ours.games and not self._users[game]:
                    self._release(self._ours.games[game])

    def _add(self, theirs: Record) -> Item:
        self._plan.games[theirs.id] = theirs
        if not theirs.campaign:
            self._meeting.record(theirs.id, None, Copy(None, theirs), {"game"})
        return Item("game", "add", Copy(None, theirs))

    def _meet(self, ours: Record, theirs: Record) -> Item:
        id, meeting, mine, other = ours.id, self._meeting, Copy(None, ours), Copy(None, theirs)
        relation, holds_all = meeting.relations(id, mine, other)["game"], game_leads_to(theirs, ours)
        if relation in ("apart", "strangers"):
            relation = "behind" if holds_all else "ahead" if game_leads_to(ours, theirs) else "apart"
        reopened = relation == "behind" and not holds_all and meeting.reopens(id)
        choice = meeting.choice(id, mine, other) if relation == "apart" or reopened else None
        take = choice in ("theirs", "both") if choice else relation == "ahead"
        meeting.record(id, mine, other, {"game"} if take or relation == "same" else set())
        if take:
            self._plan.games[id] = _in_our_seats(ours, theirs)
        if choice:
            self._keep_loser(*((ours, theirs) if take else (theirs, ours)), choice)
            return Item("game", "choose", other, mine, choice)
        if take:
            return Item("game", "update", other, mine)
        return Item("game", relation, other, None if holds_all else mine)

    def _keep_loser(self, loser: Record, winner: Record, choice: Choice) -> None:
        if choice in ("ours", "theirs"):
            self._plan.aside.append(as_practice(loser))
        elif (second := self._second(loser)) and loser.time > winner.time:
            self.onward[winner.id] = second.id

    def _meet_in_campaign(self, ours: Record, theirs: Record, *, settled: bool) -> Item:
        """`settled` is whether the game came with its campaign, whose history accounts for the loser."""
        id, users, mine, other = ours.id, self._users[ours.id], Copy(None, ours), Copy(None, theirs)
        ours_belongs, theirs_belongs = (any(c.id == r.campaign for c in users) for r in (ours, theirs))
        ours_counted, theirs_counted = (any(gave_result(r, c) for c in users) for r in (ours, theirs))
        same = game_mark(ours) == game_mark(theirs)
        if theirs_belongs and not ours_belongs:
            take = True  # Ours came by link, which tells nothing of a campaign.
        elif same or ours_counted != theirs_counted:
            take = not same and theirs_counted
        elif settled:
            take = all(campaign.id in self._campaigns.taken for campaign in users)
        else:
            take = game_leads_to(ours, theirs)
        loser, winner = (ours, theirs) if take else (theirs, ours)
        if take:
            self._plan.games[id] = (
                theirs if theirs_belongs else theirs._replace(mode=ours.mode, campaign=ours.campaign)
            )
        accounted = settled and ours.campaign == theirs.campaign and not (ours_counted and theirs_counted)
        if not (accounted or game_leads_to(loser, winner)) and self._second(loser):
            return Item("game", "beside", other, mine)
        return (
            Item("game", "update", other, mine) if take else Item("game", "same" if same else "behind", other)
        )

    def _second(self, record: Record) -> Record | None:
        """Keep a version under an id of its own, unless it has one already."""
        if self._has_twin(record):
            return None
        second = as_practice(record)._replace(id=self._meeting.second_id(record.id))
        self._plan.moved.append(second)
        return second

    def _release(self, record: Record) -> None:
        """A game that its campaign no longer uses goes, unless it has moves that no other game has."""
        needless = not record.moves or self._has_twin(record)
        self._plan.games[record.id] = None if needless else as_practice(record)

    def _has_twin(self, record: Record) -> bool:
        """Whether another version of the game, here or on its way, has all its moves."""
        games = (*(self._ours.games | self._plan.games).values(), *self._plan.moved)
        versions = (
            g for g in games if isinstance(g, Record) and g.id != record.id and g.id[2:] == record.id[2:]
        )
        return any(game_leads_to(record, version) for version in versions)
