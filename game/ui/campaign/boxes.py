"""What the players have unwrapped, and the pictures of a box and its pieces."""

from functools import cache
from typing import NamedTuple

from game.art.boxes import box_picture
from game.art.palette import Palette
from game.campaign.campaign import Campaign, Reveal
from game.editions.edition import Box
from game.landscape.cards import tiles_in
from game.ui.core.app import Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.widgets import marker_chip, picture, tile_picture
from game.ui.core.words import task_name, tile_in_words


@cache
def box_view(box: Box, opened: bool, palette: Palette) -> Node:
    tiles = tiles_in(box, palette) if opened else ()
    return picture(box_picture(box.number, opened, palette, tiles), "campaign-box")


def box_pieces(ui: Ui, box: Box) -> Child:
    t, pieces = ui.t, box.pieces
    tiles = [
        h("span", tile_picture(ui, tile), role="img", aria_label=tile_in_words(t, tile, 0))
        for tile in pieces.tiles
    ]
    markers = [marker_chip(marker, task_name(t, marker)) for marker in pieces.markers]
    return (
        h("div.campaign-pieces", tiles) if tiles else None,
        h("div.campaign-pieces.markers", markers) if markers else None,
        h("p", t(box.rule)),
    )


class Shown(NamedTuple):
    """What the players have unwrapped, which lags behind what they have unlocked."""

    boxes: tuple[int, ...]
    cards: tuple[str, ...]


def shown(campaign: Campaign) -> Shown:
    edition, unlocks, wrapped = campaign.edition, campaign.unlocks, campaign.reveals
    opened = tuple(n for n in edition.open_boxes(unlocks) if Reveal("box", str(n)) not in wrapped)
    face_down = {card for card in edition.track.hexes if Reveal("card", card) in wrapped}
    cards = (card for card in edition.in_view(unlocks) if edition.cards[card].box in opened)
    return Shown(opened, tuple(card for card in cards if card not in face_down))
