"""The rulebook: its contents, and one open chapter over them. No other is drawn, so that it opens quickly."""

from functools import lru_cache

from game.art.palette import Palette
from game.editions.registry import DEFAULT
from game.engine.tiles import Tile
from game.text import Text
from game.ui.cards import card_view
from game.ui.core.actions import do, go
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.routes import Route
from game.ui.core.widgets import actions, button, page, section, tile_picture
from game.ui.learning.chapters import CHAPTERS, UNLOCKED, contents
from game.ui.learning.figure import figure
from game.ui.learning.passage import Passage


class OpenChapter(Screen):
    def __init__(self, id: str) -> None:
        self.id = id

    def draw(self, ui: Ui) -> Node:
        t, id, unlocks = ui.t, self.id, unlocked(ui.app)
        body = _boxes(ui, unlocks) if id == UNLOCKED else [_passage(ui, p) for p in CHAPTERS[id].passages]
        order = list(CHAPTERS)
        following = next((other for other in contents(unlocks) if order.index(other) > order.index(id)), None)
        onward = None
        if following:
            label = t("Next: {title}", title=t(CHAPTERS[following].title))
            onward = button(
                label, do(open_chapter, following), "forward", "primary", data_testid="next-chapter"
            )
        way_on = actions(button(t("Contents"), do(_to_contents), "list"), onward)
        layer = page(ui, t(CHAPTERS[id].title), body, way_on, cls="rulebook")
        # Each chapter is a new page, which starts at its top and with the focus on its title.
        return layer._replace(children=(h("div.rule-leaf", layer.children, key=id),))


def open_chapter(app: App, id: str) -> None:
    """By its own id or by an edition's. The base game's rules are the book from its start."""
    app.show(OpenChapter(next(iter(CHAPTERS)) if id == DEFAULT.id else id))


def _to_contents(app: App) -> None:
    """They lie under the chapter, unless another screen led straight to it."""
    app.close()
    if not any(isinstance(screen, Contents) for screen in app.screens[-1:]):
        app.show(Contents())


def unlocked(app: App) -> frozenset[str]:
    """What is no secret any more: the unlocks of every campaign, and of the game on the table."""
    in_play = app.table.record.unlocks if app.table and app.table.record.edition.boxes else frozenset()
    return in_play.union(*(campaign.unlocks for campaign in app.saves.campaigns()))


def _passage(ui: Ui, passage: Passage) -> Node:
    cards = [card_view.card_view(ui, card, small=True) for card in passage.cards]
    held = card_view.card_list(cards) if cards else None
    return section(ui.t(passage.title), _body(ui.t, ui.palette, passage), held)


@lru_cache(maxsize=16)
def _body(t: Text, palette: Palette, passage: Passage) -> Child:
    _, text, examples, house, plate, _ = passage
    return (
        h("p", t(text)),
        h("p", h("span.learn-house", t("House rule")), " ", t(house)) if house else None,
        plate(t, palette) if plate else None,
        h("div.rule-figures", [figure(t, palette, example) for example in examples]) if examples else None,
    )


def _boxes(ui: Ui, unlocks: frozenset[str]) -> list[Node]:
    """As the game on the table plays them, which may be by older rules."""
    record = ui.app.table and ui.app.table.record
    edition = record.edition if record and record.unlocks and record.edition.boxes else DEFAULT
    known = {edition.unlocks[id].follows or id for id in unlocks & edition.unlocks.keys()}
    sections = []
    for box in edition.boxes.values():
        held = (edition.cards[id] for id in edition.cards_in(box.number) if id in known)
        cards = [card_view.card_view(ui, card, earned=True, small=True) for card in held]
        if cards or box.id in known:
            pieces = h("p", ui.t(box.rule)) if box.id in known else None
            sections.append(section(ui.t(box.name), pieces, card_view.card_list(cards) if cards else None))
    return sections


class Contents(Screen):
    def draw(self, ui: Ui) -> Node:
        t = ui.t
        entries = [_entry(ui, id) for id in contents(unlocked(ui.app))]
        return page(
            ui,
            t("Rules"),
            h("nav", h("ol.rule-contents", entries), aria_label=t("Contents")),
            h(
                "p.tip",
                t(
                    "Where no public source gives the printed rule, this edition sets its own and marks it "
                    "“House rule”."
                ),
            ),
            actions(button(t("Learn to play"), go(Route.TUTORIAL), "learn")),
            cls="rulebook",
        )


def _entry(ui: Ui, id: str) -> Node:
    emblem = tile_picture(ui, Tile.parse(CHAPTERS[id].emblem))
    label = h("span.words", h("strong", ui.t(CHAPTERS[id].title)), " ", h("small", ui.t(CHAPTERS[id].about)))
    entry = h(
        "button.choice", emblem, label, on=do(open_chapter, id), type="button", data_testid=f"chapter-{id}"
    )
    return h("li", entry, key=id)
