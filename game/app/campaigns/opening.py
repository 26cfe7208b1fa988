"""Opening a box, or turning up a card or a heart.

A thing leaves the campaign's queue only once all of it has been seen, so a reload wraps it up again.
"""

from typing import NamedTuple

from game.app.app import App, Screen
from game.app.campaigns.stored import stored
from game.app.message import message
from game.campaign.campaign import Campaign, Reveal
from game.content import boxes


class Opening(Screen):
    def __init__(self, id: str) -> None:
        super().__init__("campaign_opening")
        self.id = id
        #: How many steps each thing has been taken past its wrapping.
        self.steps: dict[Reveal, int] = {}


class Shown(NamedTuple):
    """What the players have unwrapped, which lags behind what they have unlocked."""

    boxes: tuple[int, ...]
    cards: tuple[str, ...]


def shown(campaign: Campaign) -> Shown:
    unlocks, wrapped = campaign.unlocks, campaign.reveals
    opened = tuple(n for n in boxes.open_boxes(unlocks) if Reveal("box", str(n)) not in wrapped)
    face_down = {card for card in boxes.BOXES[3] if Reveal("card", card) in wrapped}
    cards = (card for card in boxes.in_view(unlocks) if boxes.box_of(card) in opened)
    return Shown(opened, tuple(card for card in cards if card not in face_down))


def contents(reveal: Reveal) -> tuple[str, ...]:
    """What is seen at each step, by id. The cards of box 3 wait for their own hexes."""
    if reveal.kind != "box":
        return (reveal.id,)
    return (f"box-{reveal.id}", *(() if reveal.id == "3" else boxes.BOXES[int(reveal.id)]))


def open_next(app: App, id: str) -> None:
    if stored(app, id).reveals:
        app.show(Opening(id))


def turn_to(app: App, opening: Opening, reveal: Reveal, step: int) -> None:
    """Show this step of a thing or, after its last, put the thing away."""
    things = contents(reveal)
    if step <= len(things):
        app.sound("turn" if opening.steps.get(reveal) else "open")
        opening.steps[reveal] = step
        thing = things[step - 1]
        app.news.append(
            message("campaign.shown", name=message(f"terms.{thing}"), rule=message(f"cards.{thing}"))
        )
        if thing in boxes.CONDITIONS and reveal.kind == "box":
            app.news.append(
                message(
                    "campaign.shown",
                    name=message("cards.condition"),
                    rule=message(f"cards.{thing}-condition"),
                )
            )
        return
    campaign = stored(app, opening.id).revealed(reveal)
    app.library.put_campaign(campaign)
    if not campaign.reveals and opening in app.screens:
        app.screens.remove(opening)
