"""What lies around every sheet of the score pad: the boxes in play, a fresh sheet, and the total."""

from game.text.terms import SIDE_NAMES
from game.ui.core.actions import do, send
from game.ui.core.app import Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.sides import SIDE_CLASSES, emblem
from game.ui.core.widgets import actions, button, checkbox, section
from game.ui.pad import filling, outcome
from game.ui.pad.filling import PadForm
from game.ui.pad.pad_form import on_side


def resumed(ui: Ui, form: PadForm) -> Node | None:
    if not form.resumed:
        return None
    return h(
        "div.callout.pad-aside",
        h("p", ui.t("Your sheet is as you left it.")),
        clear_button(ui, form),
    )


def boxes(ui: Ui, form: PadForm) -> Node | None:
    t = ui.t
    show = do(filling.spoil, form, not form.spoiled)
    ticks = [
        checkbox(t(box.name), box.id in form.marks(ui.app), send(filling.tick, form, (box.id,)))
        for box in form.edition(ui.app).boxes.values()
    ]
    if not ticks:
        return None
    return section(
        t("Have you opened any boxes?"),
        h("p.tip", t("Spoilers! Ticking a box puts the markers and bonuses of all its cards on the pad.")),
        actions(button(t("Choose the boxes"), show, "eye", aria_expanded=form.spoiled)),
        h("div.pad-boxes", ticks, data_enter="show") if form.spoiled else None,
    )


def clear_button(ui: Ui, form: PadForm, kind: str = "") -> Node:
    label = ui.t("Discard these changes") if form.correcting else ui.t("Fresh sheet")
    untouched = form.marks(ui.app) == (form.entered or {})
    return button(label, do(filling.clear, form), "pad", kind, off=untouched)


def total_bar(ui: Ui, form: PadForm, onward: Node, detail: Child = None) -> Node:
    """It stays in view, with the button that takes the sheet onward."""
    t, result = ui.t, form.result(ui.app)
    versus = len(result.pads) > 1
    totals = (
        h(
            "p",
            emblem(side) if versus else None,
            h("span.unseen", t(SIDE_NAMES[side]) if versus else t("Total")),
            h("strong", pad.total, data_testid=on_side(side, "pad-total")),
            cls=SIDE_CLASSES[side] if versus else None,
        )
        for side, pad in enumerate(result.pads)
    )
    verdict = t("The higher total wins.") if versus and form.blank(ui.app) else t(outcome.verdict(result))
    words = h("p.words", h("b", verdict), detail)
    return h("div.pad-total", totals, words, onward, cls="pad-versus" if versus else None)
