"""What a finished map did not score: tasks that were lost, unfinished or never drawn, and open flags."""

from collections import Counter
from functools import lru_cache

from game.engine.game import Game
from game.text import Text
from game.ui.core import words
from game.ui.core.icons import terrain_badge
from game.ui.core.markup import Child, Node, h
from game.ui.core.turn import Turn
from game.ui.core.widgets import marker_chip, section
from game.ui.play import holdings


@lru_cache(maxsize=2)
def leftovers(t: Text, turn: Turn) -> Node:
    game = turn.game
    lost = [done.marker for done in game.settled if not done.completed]
    lost += (hand.marker for hand in game.discarded if hand.marker)
    flags = [held for held in holdings.listed(t, turn) if held.territory.flags and not held.territory.closed]
    groups = (
        _group(
            t.plural("{n} task lost", "{n} tasks lost", n=len(lost)),
            [marker_chip(marker, words.task_name(t, marker)) for marker in lost],
        ),
        _group(
            t.plural("{n} task unfinished", "{n} tasks unfinished", n=len(game.active)),
            [_chip(task.marker.type, words.task_in_words(t, game, task)) for task in game.active],
        ),
        _never_drawn(t, game),
        _group(
            t.plural(
                "{n} flag left open", "{n} flags left open", n=sum(len(f.territory.flags) for f in flags)
            ),
            [_chip(flag.territory.terrain, f"{flag.name} · {flag.state}") for flag in flags],
        ),
    )
    nothing = None if any(groups) else h("p", t("Nothing was left over."))
    return section(t("Left on the table"), groups, nothing)


def _never_drawn(t: Text, game: Game) -> Node | None:
    types = Counter(sorted(tile.task for tile in game.tasks))
    return _group(
        t.plural("{n} Task tile never drawn", "{n} Task tiles never drawn", n=len(game.tasks)),
        [_chip(type, f"{n} × {words.terrain_name(t, type)}") for type, n in types.items()],
        h("p.tip", t("Each task that is done brings the next, so quick tasks make for more of them.")),
    )


def _group(title: str, chips: list[Node], tip: Child = None) -> Node | None:
    return h("div.review-left", h("h3", title), h("div.chips", chips), tip) if chips else None


def _chip(type: str, text: str) -> Node:
    return h("span.chip", terrain_badge(type), text)
