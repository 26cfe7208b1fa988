"""The picture of a title, or of whoever has won a Duel."""

from game.art import drawing, titles
from game.editions.edition import Edition
from game.formats.record import Record
from game.ui.core.markup import Node
from game.ui.core.widgets import picture


def title_art(edition: Edition, score: int) -> str:
    return titles.portrait(edition.rank(score).name.english)


def result_art(record: Record) -> str:
    """Of a finished game."""
    red, blue = record.score or 0, record.blue_score or 0
    if record.is_match:
        return titles.victor(None if red == blue else int(blue > red))
    return title_art(record.edition, red)


def portrait(art: str) -> Node:
    return picture(drawing.picture(art, (-32, -32, 64, 64)), "portrait")
