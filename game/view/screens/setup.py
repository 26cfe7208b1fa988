"""A new game of free play: who plays, on which deal, and with which pieces."""

from game.app.actions import do, send
from game.app.setup import Setup, include, spoil, start
from game.content.boxes import BOXES
from game.content.unlocks import EVERYTHING, TRACK_HEARTS, UNLOCKS
from game.view.markup import Child, Node, h
from game.view.players import player_fields
from game.view.ui import Ui
from game.view.widgets import actions, button, checkbox, field, section, sheet


def draw(ui: Ui, setup: Setup) -> Node:
    t, table = ui.t, ui.app.table
    form = h(
        "form",
        player_fields(ui, setup.players),
        h(
            "div",
            field(t("home.seed"), "seed", autocapitalize="none", dir="auto"),
            h("small", t("home.seed-detail")),
        ),
        section(t("home.extras"), _unlocks(ui, setup) if setup.spoiled else _warning(ui, setup)),
        h("p.tip", t("home.kept")) if table and table.kept and table.playing and table.record.moves else None,
        h("div.actions.pinned", button(t("home.start"), None, "play", "primary")),
        on=send(start, setup),
    )
    return sheet(ui, t("home.free"), form)


def _warning(ui: Ui, setup: Setup) -> Child:
    return h("p.tip", ui.t("home.spoiler")), actions(
        button(ui.t("home.show-extras"), do(spoil, setup), "eye")
    )


def _unlocks(ui: Ui, setup: Setup) -> Child:
    t = ui.t
    groups = {t(f"terms.box-{box}"): (f"box-{box}", *cards) for box, cards in BOXES.items()}
    groups[t("home.track-hearts")] = TRACK_HEARTS

    def label(id: str) -> str:
        return t("home.box-tiles") if id.startswith("box-") else t(f"terms.{id}")

    # The first row holds one button before and after the warning, so focus stays on it.
    every = button(t("home.all"), do(include, setup, EVERYTHING, True))
    return (
        None,
        actions(every, button(t("home.none"), do(include, setup, EVERYTHING, False))),
        [
            h(
                "fieldset.unlocks",
                h("legend", title),
                [
                    checkbox(label(id), id in setup.unlocks, send(include, setup, (id,)))
                    for id in ids
                    if any(UNLOCKS.get(id, ()))
                ],
            )
            for title, ids in groups.items()
        ],
    )
