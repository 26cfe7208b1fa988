"""The warning before a link shows what is in a box that the player has not opened."""

from collections.abc import Iterable

from game.art.boxes import box_picture
from game.editions.edition import Edition
from game.editions.setup import Setup
from game.storage.store import SaveStore
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Action, Node, h
from game.ui.core.widgets import actions, button, picture, sheet


class Spoiler(Screen):
    holds_link = True

    def __init__(self, box: int, onward: Action) -> None:
        #: The first box that has something new in the link.
        self.box = box
        self.onward = onward

    def draw(self, ui: Ui) -> Node:
        t = ui.t
        return sheet(
            ui,
            t("Spoiler warning"),
            picture(box_picture(self.box, False, ui.palette), "share-box"),
            h(
                "p",
                t(
                    "This link has pieces from campaign boxes that you have not opened yet. If you go on, "
                    "you will see them."
                ),
            ),
            h("p.tip", t("Your own campaigns and games stay as they are.")),
            actions(
                button(t("Not now"), do(App.close)),
                button(t("Open it anyway"), do(go_on, self), "eye", "primary"),
            ),
        )


def warn_first(app: App, setup: Setup, onward: Action) -> None:
    edition = setup.edition
    if edition.boxes and (new := _cards(edition, setup.unlocks) - _known(app.saves)):
        boxes = (edition.cards[id].box if id in edition.cards else edition.things[id].opens for id in new)
        app.show(Spoiler(min(boxes), onward))
    else:
        onward(app)


def go_on(app: App, spoiler: Spoiler) -> None:
    if spoiler in app.screens:
        app.close(spoiler)
        spoiler.onward(app)


def _known(saves: SaveStore) -> set[str]:
    """All that a campaign has shown or an earlier game was dealt with."""
    known = {id for record in saves.games() for id in _cards(record.edition, record.unlocks)}
    for campaign in (*saves.campaigns(), *saves.campaigns(deleted=True)):
        known.update(_cards(campaign.edition, campaign.unlocks), campaign.edition.in_view(campaign.unlocks))
    return known


def _cards(edition: Edition, unlocks: Iterable[str]) -> set[str]:
    """One more red heart is no news to someone who has had one."""
    return {edition.unlocks[id].follows or id for id in unlocks}
