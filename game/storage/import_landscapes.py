"""What an import does to the landscapes that are built on. It never asks: if in doubt, it keeps both."""

from game.formats.landscape import Landscape
from game.formats.record import new_id
from game.storage.history import History, joined, relation, up_to
from game.storage.import_plan import Item
from game.storage.sides import Meeting, Side

PART = "landscape"


def history_of(side: Side, landscape: Landscape) -> History:
    known = () if landscape.id in side.unreadable else side.histories.get(f"{PART}:{landscape.id}", ())
    return up_to(known, landscape.mark)


def plan_landscapes(meeting: Meeting) -> None:
    here, there, plan = meeting.ours, meeting.theirs, meeting.plan
    displaced = []
    for id, theirs in there.landscapes.items():
        ours, history = here.landscapes.get(id), history_of(there, theirs)
        action = "add"
        if ours:
            own = history_of(here, ours)
            stands = relation(own, history)
            action = {"same": "same", "behind": "behind", "ahead": "update"}.get(stands, "beside")
            history = joined(own, history) if action in ("same", "behind") else joined(history, own)
            displaced += [ours] * (action == "beside")
        if id in here.unreadable:
            action = "repair"
        plan.items.append(item := Item("landscape", action))
        plan.histories[f"{PART}:{id}"] = history
        if item.writes:
            plan.landscapes.append(theirs)
    # The file's keeps the id, so that the next file from its device finds it again. Ours gets a new one,
    # unless its map will be here anyway.
    staying = {one.mark for one in {**here.landscapes, **{one.id: one for one in plan.landscapes}}.values()}
    plan.moved += (ours._replace(id=new_id()) for ours in displaced if ours.mark not in staying)
