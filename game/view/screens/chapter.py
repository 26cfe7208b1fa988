"""One chapter of the rulebook. No other is drawn, so that it opens quickly."""

from functools import lru_cache

from game.app.actions import do
from game.app.app import App
from game.app.learning.rulebook import OpenChapter, open_chapter, unlocked
from game.content.boxes import BOXES
from game.content.unlocks import TRACK_HEARTS
from game.text import Text
from game.view.art.palette import Palette
from game.view.learning.chapters import CHAPTERS, UNLOCKED, Passage, contents
from game.view.learning.figure import figure
from game.view.learning.plates import PLATES
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import actions, button, page, section


def draw(ui: Ui, screen: OpenChapter) -> Node:
    t, id, unlocks = ui.t, screen.id, unlocked(ui.app)
    body = _boxes(ui, unlocks) if id == UNLOCKED else _passages(t, ui.palette, id)
    order = list(CHAPTERS)
    following = next((other for other in contents(unlocks) if order.index(other) > order.index(id)), None)
    onward = None
    if following:
        label = t("rules.next", title=t(f"rules.{following}-title"))
        onward = button(label, do(open_chapter, following), "forward", "primary", data_testid="next-chapter")
    way_on = actions(button(t("rules.contents"), do(App.close), "list"), onward)
    layer = page(ui, t(f"rules.{id}-title"), body, way_on, cls="rulebook")
    # Each chapter is a new page, which starts at its top and with the focus on its title.
    return layer._replace(children=(h("div.rule-leaf", layer.children, key=id),))


@lru_cache(maxsize=2)
def _passages(t: Text, palette: Palette, chapter: str) -> list[Node]:
    return [_passage(t, palette, passage) for passage in CHAPTERS[chapter].passages]


def _passage(t: Text, palette: Palette, passage: Passage) -> Node:
    id, examples, house = passage
    return section(
        t(f"rules.{id}-title"),
        h("p", t(f"rules.{id}")),
        h("p", h("span.learn-house", t("app.house")), " ", t(f"rules.{id}-house")) if house else None,
        PLATES[id](t, palette) if id in PLATES else None,
        h("div.rule-figures", [figure(t, palette, example) for example in examples]) if examples else None,
    )


def _boxes(ui: Ui, unlocks: frozenset[str]) -> list[Node]:
    from game.view.campaign.cards import card_list, card_view

    t, sections = ui.t, []
    if not unlocks.isdisjoint(TRACK_HEARTS):
        unlocks |= {"red-hearts"}
    for number, ids in BOXES.items():
        box = f"box-{number}"
        cards = [card_view(ui, id, earned=True, small=True) for id in ids if id in unlocks]
        if cards or box in unlocks:
            pieces = h("p", t(f"cards.{box}")) if box in unlocks else None
            sections.append(section(t(f"terms.{box}"), pieces, card_list(cards) if cards else None))
    return sections
