"""The kept results of the score pad: in storage, and what an import does to them."""

from collections.abc import Iterable

from game.campaign.pad_result import PadResult
from game.campaign.refusal import Refused
from game.formats.record import new_id
from game.formats.save_result import read_result, write_result
from game.storage.entries import StoredEntries
from game.storage.import_plan import Item
from game.storage.sides import Meeting
from game.storage.tab import TabStorage
from game.text import message

#: With this many, no new one is kept. An import may bring more, since it leaves nothing out.
MAX_RESULTS = 200


class ResultEntries(StoredEntries[PadResult]):
    def __init__(self, tab: TabStorage) -> None:
        super().__init__(tab, "result", read_result, write_result)

    def keep(self, result: PadResult) -> PadResult:
        """Give it as it is kept, which it may have been already. Raises `Refused` at the limit."""
        kept = self.newest_first()
        if twin := next(filter(result.repeats, kept), None):
            return twin
        if len(kept) >= MAX_RESULTS and not result.replaces:
            raise Refused(
                message(
                    "There is room for {most} kept results. Delete an old one first: your sheet will wait.",
                    most=MAX_RESULTS,
                )
            )
        self.put(result)
        return result

    def put(self, value: PadResult, *, repair: bool = False, after: Iterable[str] = ()) -> None:
        """What it replaces goes only once it is stored itself."""
        super().put(value, repair=repair, after=after)
        for id in filter(self.get, value.replaces):
            self.delete(id, after=[self.key(value.id)])


def plan_results(meeting: Meeting) -> None:
    """A result that has been corrected on both sides is kept in both versions."""
    ours, plan = meeting.ours.results, meeting.plan
    replaced = {id for side in (ours, meeting.theirs.results) for r in side.values() for id in r.replaces}
    for id, theirs in meeting.theirs.results.items():
        if id in replaced:
            action = "behind"
        elif id in meeting.ours.unreadable:
            action = "repair"
        elif any(theirs.repeats(r) for r in ours.values() if r.id not in replaced):
            action = "same"
        else:
            action = "update" if ours.keys() & theirs.replaces else "add"
        plan.items.append(item := Item("result", action))
        if item.writes:
            plan.results.append(theirs._replace(id=new_id()) if id in ours and action != "repair" else theirs)
