"""The chapters of the Duel and the short game, which say only what differs from the base game."""

from functools import partial

from game.editions.edition import Edition
from game.editions.registry import named
from game.engine.game import TASKS_AT_ONCE
from game.engine.match import PICKS_AT
from game.engine.tiles import DOUBLES, WRAPAROUND
from game.text import message
from game.text.terms import TYPE_NAMES
from game.ui.learning import plates
from game.ui.learning.passage import Chapter, Passage

_DUEL, _SHORT = named("duel"), named("short")
_POINTS_OF_INTEREST = _DUEL.unlocks["points-of-interest"]


def _counts(edition: Edition) -> dict[str, int]:
    tiles, values = edition.first_game.tiles, [marker.value for marker in edition.first_game.markers]
    return {
        "landscape": sum(tile.plain for tile in tiles),
        "away": edition.put_away,
        "tasks": sum(bool(tile.task) for tile in tiles),
        "low": min(values),
        "high": max(values),
    }


_WRAPAROUND = Passage(
    TYPE_NAMES[WRAPAROUND],
    message(
        "This marker counts the tiles that touch its own, whatever they show. It is completed when there "
        "are exactly that many, and is never cancelled. You may not place it where it would have too many."
    ),
)

_DUEL_PASSAGES = (
    Passage(
        message("Two maps, the same tiles"),
        message(
            "Red and blue each build a map of their own, by the rules of the base game. In each round one "
            "tile is revealed, and both sides place a copy and check their tasks. There are {landscape} "
            "Landscape tiles, of which {away} are put away, and {tasks} Task tiles with markers from {low} "
            "to {high}.",
            **_counts(_DUEL),
        ),
        house=message("If a tile fits nowhere on your map, you go without it and its marker."),
        plate=plates.sides,
    ),
    Passage(
        message("Task tiles come for both"),
        message(
            "If either map has fewer than {markers} markers, both sides get a Task tile, as long as one is "
            "left. So the other side can bring you a task, and your map can hold more than {markers}.",
            markers=TASKS_AT_ONCE,
        ),
        plate=plates.shared_piles,
    ),
    _WRAPAROUND._replace(examples=("wrap-completes", "wrap-too-many")),
    Passage(
        message("Double tasks"),
        message(
            "A Double names two terrains, and its marker counts both territories. It is completed when "
            "either has exactly {value} tiles. You may not place it so that it is cancelled at once.",
            value=_DUEL.first_game.values(DOUBLES[0])[0],
        ),
        ("double-one-left", "double-completes"),
        house=message("It is cancelled only when neither territory can still reach the number."),
    ),
    Passage(
        _POINTS_OF_INTEREST.name,
        message(
            "You can switch these on before a Duel. At {first}, {second} and {third} completed tasks, you "
            "pick one of these cards at the end of the round. You can take each only once, but both sides "
            "may take the same.",
            **dict(zip(("first", "second", "third"), PICKS_AT, strict=True)),
        ),
        house=message(
            "You must pick. A picked tile is placed at once, as an extra move, and is lost if it fits "
            "nowhere. Task tiles and Special tiles count for the cards too. The tiles’ layouts and the "
            "limit on cameras are ours."
        ),
        cards=tuple(_DUEL.cards.values()),
    ),
    Passage(
        message("No copying"),
        message(
            "Both sides move at the same time. So a move stays hidden until the other side has made its "
            "own, and the computer never sees yours before it moves."
        ),
        house=message("Two people who share a screen take turns to lead a round."),
    ),
    Passage(
        message("Who wins"),
        message(
            "The Duel ends when a Landscape tile is due and none is left. Each map scores as in the base "
            "game, plus its Points of Interest. The higher total wins."
        ),
        house=message("Equal totals are a draw."),
    ),
)

_SHORT_PASSAGES = (
    Passage(
        message("A small land"),
        message(
            "Up to {players} players build one land together, by the rules of the base game, but with no "
            "tracks and no flags. This follows the public core of Dorfromantik: Light Luggage. The tiles, "
            "the counts and the titles are ours.",
            players=_SHORT.most_players,
        ),
        house=message(
            "There are {landscape} Landscape tiles, of which {away} are put away, and {tasks} Task tiles "
            "with markers from {low} to {high}.",
            **_counts(_SHORT),
        ),
        plate=partial(plates.task_types, _SHORT),
    ),
    _WRAPAROUND._replace(examples=("wrap-grows",)),
    Passage(
        message("Your title"),
        message("Add up your completed markers and your longest stream. Every score earns a title."),
        plate=partial(plates.titles, _SHORT),
    ),
)

#: By the id of the edition.
CHAPTERS = {
    _DUEL.id: Chapter(message("The Duel"), message("Red against blue"), "VVVFFF task=FV", _DUEL_PASSAGES),
    _SHORT.id: Chapter(
        message("The short game"), message("A land in ten minutes"), "VVMMFM task=W", _SHORT_PASSAGES
    ),
}
