"""What the rulebook is made of."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.palette import Palette
from game.editions.card import Card
from game.text import Message, Text
from game.ui.core.markup import Node


class Passage(NamedTuple):
    title: Message
    text: Message
    #: The ids of the examples under it.
    examples: tuple[str, ...] = ()
    #: A rule that we set, because no public source gives the printed one.
    house: Message | None = None
    plate: Callable[[Text, Palette], Node] | None = None
    cards: tuple[Card, ...] = ()


class Chapter(NamedTuple):
    title: Message
    about: Message
    #: The tile that stands for it in the contents.
    emblem: str
    passages: tuple[Passage, ...]
