"""Results outside a campaign: keeping and sharing one, their list, and one that is opened again."""

from game.campaign.pad_result import PadResult
from game.formats.record import new_id
from game.storage.results import MAX_RESULTS
from game.text import message
from game.ui.core.actions import do
from game.ui.core.app import App, Ui
from game.ui.core.drafts import draft_name
from game.ui.core.markup import Node, h
from game.ui.core.names import dotted
from game.ui.core.widgets import actions, button, choice, page
from game.ui.pad import outcome, pad_form
from game.ui.pad.filling import NAME, PAD, PadForm, refused, take_up
from game.ui.pad.margins import boxes, clear_button, resumed, total_bar
from game.ui.pad.pad_form import ON, on_side
from game.ui.pad.paper import Paper
from game.ui.sharing import sending

#: The list grows by this many at a time.
PAGE = 5


class KeptPad(PadForm):
    """A kept result on its sheet, where it can be corrected."""

    def __init__(self, kept: PadResult) -> None:
        edition = kept.edition
        marks = pad_form.marks_of(*kept.pads)
        marks |= {on_side(side, NAME): name for side, name in enumerate(kept.names) if name}
        for box in edition.boxes.values():
            if kept.unlocks.intersection((box.id, *edition.cards_in(box.number))):
                marks[box.id] = ON
        super().__init__(draft_name(PAD, "kept", kept.id), {"id": kept.sheet, **marks}, edition)
        self.kept, self.entered = kept, marks

    def result(self, app: App) -> PadResult:
        return super().result(app).instead_of(self.kept)

    def draw(self, ui: Ui) -> Node:
        t, kept = ui.t, self.kept
        there = ui.app.saves.results.get(kept.id) is not None
        changed = self.marks(ui.app) != self.entered
        remove = button(t("Delete"), do(delete, self), "trash", off=not there)
        return page(
            ui,
            t("Kept result"),
            h("p.pad-for", dotted(t(kept.edition.name), ui.date(kept.time))),
            None if there else h("p.callout", t("This result has been corrected or deleted in another tab.")),
            actions(share_button(ui, self), remove),
            resumed(ui, self),
            Paper(ui, self).draw(),
            boxes(ui, self),
            actions(clear_button(ui, self, "quiet")),
            total_bar(ui, self, keep_button(ui, self, done=there and not changed)),
            cls="pad-page",
        )


def keep_button(ui: Ui, form: PadForm, *, done: bool = False) -> Node:
    label, off = ui.t("Kept") if done else ui.t("Keep"), done or form.blank(ui.app)
    return button(label, do(keep, form), "", "primary", off=off, data_testid="keep-pad")


def share_button(ui: Ui, form: PadForm) -> Node:
    return button(ui.t("Share the result"), do(share, form), "share", off=form.blank(ui.app))


def listing(ui: Ui, form: PadForm) -> Node | None:
    t, results = ui.t, ui.app.saves.results.newest_first()
    if not results:
        return None
    title, shown = t("Kept results ({n})", n=len(results)), bool(form.listed)
    toggle = button(title, do(list_up_to, form, 0 if shown else PAGE), "list", aria_expanded=shown)
    if not shown:
        return h("div.pad-kept", toggle)
    more = button(t("Show earlier games"), do(list_up_to, form, form.listed + PAGE))
    return h(
        "div.pad-kept",
        toggle,
        h("ul", [h("li", _listed(ui, result), key=result.id) for result in results[: form.listed]]),
        more if results[form.listed :] else None,
        h("p.tip", t("Up to {most} are kept in this browser. An export holds them all.", most=MAX_RESULTS)),
    )


def _listed(ui: Ui, result: PadResult) -> Node:
    t = ui.t
    lines = (*map(t, outcome.scores(result)), dotted(t(result.edition.name), ui.date(result.time)))
    return choice(t(outcome.verdict(result)), [h("span", line) for line in lines], do(reopen, result), "pad")


def list_up_to(_: App, form: PadForm, count: int) -> None:
    form.listed = count


def reopen(app: App, result: PadResult) -> None:
    take_up(app, KeptPad(result))


def keep(app: App, form: PadForm) -> None:
    """The result opens over its pad, which is left with a fresh sheet for the same players."""
    if form not in app.screens or form.blank(app) or refused(app, form):
        return
    kept = app.saves.results.keep(form.result(app))
    if form.correcting:
        form.done(app)
    else:
        heading = form.heading(app)
        form.write(app, {"id": new_id(), "campaign": "", **heading}, worth_keeping=bool(heading))
        form.resumed, form.listed = False, form.listed or PAGE
    reopen(app, kept)
    app.sound("finish")
    if app.saves.status == "saved":
        app.note(message("The result is kept. You will find it at the foot of the score pad."))


def share(app: App, form: PadForm) -> None:
    if not refused(app, form):
        ui, result = Ui.of(app), form.result(app)
        sending.share(app, outcome.to_paste(ui.t, result, ui.date(result.time)))


def delete(app: App, form: KeptPad) -> None:
    app.saves.results.delete(form.kept.id)
    form.done(app)
    app.close(form)
    app.note(message("The result is deleted."), (message("Bring it back"), do(bring_back, form.kept)))


def bring_back(app: App, result: PadResult) -> None:
    app.saves.results.put(result)
    app.note(message("The result is kept."))
