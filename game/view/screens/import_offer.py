"""What an import will do, shown before it does anything."""

from game.app.actions import do
from game.app.app import App
from game.app.importing import ImportOffer, accept
from game.app.saves.import_plan import WRITING, Plan
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.save_names import save_name
from game.view.ui import Ui
from game.view.widgets import button, sheet

_MOST_NAMED = 5
_SYMBOLS = {"same": "check", "behind": "check", "damaged": "warning", "newer": "warning"}


def draw(ui: Ui, offered: ImportOffer) -> Node:
    t, plan = ui.t, offered.plan
    counts = sorted(plan.counts().items(), key=lambda count: count[0][1] not in WRITING)
    go = button(t("backup.import-now"), do(accept, offered), "upload", "primary", data_testid="import-now")
    return sheet(
        ui,
        t("backup.plan"),
        h("p.tip", t("backup.plan-detail")) if plan.adds else h("p.callout", t("saves.plan-nothing")),
        h("ul.backup-plan", (_line(ui, plan, kind, action, n) for (kind, action), n in counts))
        if counts
        else None,
        h(
            "div.actions.pinned",
            button(t("app.cancel" if plan.adds else "app.close"), do(App.close)),
            go if plan.adds else None,
        ),
    )


def _line(ui: Ui, plan: Plan, kind: str, action: str, n: int) -> Node:
    saves = [i.value for i in plan.items if (i.kind, i.action) == (kind, action) and i.writes and i.value]
    names = [h("small", save_name(ui, save)) for save in saves[:_MOST_NAMED]]
    more = h("small", ui.t("backup.more", n=len(saves) - _MOST_NAMED)) if saves[_MOST_NAMED:] else None
    symbol = _SYMBOLS.get(action, "plus")
    words = h("div.words", h("span", ui.t(f"saves.plan-{kind}-{action}", n=n)), names, more)
    return h("li", icon(symbol), words, data_sign=symbol)
