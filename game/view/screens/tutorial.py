"""The tutorial's guide: what there is to learn, and the one thing to do next."""

from functools import lru_cache

from game.app.actions import do
from game.app.learning.lessons import LESSONS
from game.app.learning.tutorial import Cue, Tutorial, leave_tutorial
from game.text import Text
from game.view import words
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import button, tile_picture

#: Each cue is there in all three wordings. The style sheet shows the one for the device in use.
_DEVICES = ("touch", "mouse", "keys")


def draw(ui: Ui, table: Tutorial) -> Node | None:
    t, wanted, hand = ui.t, table.wanted, table.game.hand
    if not hand:
        return None
    where = None
    if wanted:
        edges = words.edges_in_words(t, hand.tile.turned(wanted.rotation))
        where = h("span.unseen", " ", t("tutorial.where", cell=words.cell_name(t, wanted.cell), edges=edges))
    done = len(table.record.moves)
    return h(
        "section.guide",
        h("progress", value=done, max=len(LESSONS), aria_label=t("tutorial.progress")),
        h("p.guide-says", h("span", t(table.says), key=table.says), where, role="status"),
        h("div.guide-goal", tile_picture(ui, hand.tile, wanted.rotation) if wanted else icon("undo")),
        _cue(t, table.cue, table.cue if done else "begin"),
        button(t("tutorial.skip"), do(leave_tutorial), kind="quiet"),
        aria_label=t("home.learn"),
    )


@lru_cache(maxsize=4)
def _cue(t: Text, cue: Cue, wording: str) -> Node:
    wordings = [h("span", t(f"tutorial.{wording}-by-{device}"), cls=f"by-{device}") for device in _DEVICES]
    return h("p.guide-cue", wordings, role="status", data_cue=cue)
