"""A link as a QR code, for the person across the table."""

import re

from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.widgets import sheet

#: A scanner needs so many light modules all round.
_MARGIN = 4


class QrCode(Screen):
    keeps_awake = True

    def __init__(self) -> None:
        #: None while it is being made, and empty if it could not be.
        self.rows: list[str] | None = None

    def draw(self, ui: Ui) -> Node:
        t = ui.t
        body: Child = h("div.share-qr")
        if self.rows:
            body = _drawing(self.rows, t("QR code"))
        elif self.rows is not None:
            body = h("p.callout", t("The QR code could not be made. Send the link instead."), role="alert")
        return sheet(ui, t("QR code"), body, h("p.share-note", t("Point the other device’s camera at it.")))


def _drawing(rows: list[str], label: str) -> Node:
    runs = (
        f"M{run.start()} {y}.5H{run.end()}" for y, row in enumerate(rows) for run in re.finditer("1+", row)
    )
    side = len(rows) + 2 * _MARGIN
    box = f"{-_MARGIN} {-_MARGIN} {side} {side}"
    return h("svg.share-qr", h("path", d="".join(runs)), viewBox=box, role="img", aria_label=label)


def show(app: App, url: str) -> None:
    def made(code: str) -> None:
        screen.rows = code.split()

    app.show(screen := QrCode())
    app.host.qr_code(url, made)
