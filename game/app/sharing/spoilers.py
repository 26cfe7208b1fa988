"""The warning before a link shows what is in a box that the player has not opened."""

from collections.abc import Iterable

from game.app.actions import Action
from game.app.app import App, Screen
from game.app.saves.library import Library
from game.content.boxes import OPENS, box_of, in_view
from game.content.unlocks import TRACK_HEARTS


class Spoiler(Screen):
    def __init__(self, box: int, onward: Action) -> None:
        super().__init__("spoiler")
        #: The first box that has something new in the link.
        self.box = box
        self.onward = onward


def warn_first(app: App, unlocks: frozenset[str], onward: Action) -> None:
    if new := _cards(unlocks) - _known(app.library):
        app.show(Spoiler(min(OPENS[id] if id.startswith("box-") else box_of(id) for id in new), onward))
    else:
        onward(app)


def go_on(app: App, spoiler: Spoiler) -> None:
    if spoiler in app.screens:
        app.screens.remove(spoiler)
        spoiler.onward(app)


def _known(library: Library) -> set[str]:
    """All that a campaign has shown or an earlier game was dealt with."""
    known = {id for record in library.games() for id in record.unlocks}
    for campaign in (*library.campaigns(), *library.campaigns(deleted=True)):
        known.update(campaign.unlocks, in_view(campaign.unlocks))
    return _cards(known)


def _cards(unlocks: Iterable[str]) -> set[str]:
    """One more red heart is no news to someone who has had one."""
    return {"red-hearts" if id in TRACK_HEARTS else id for id in unlocks}
