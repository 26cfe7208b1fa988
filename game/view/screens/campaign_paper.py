"""Copying a printed sheet. A slip of the finger must spoil nothing, so no hex shows its picture here."""

from game.app.actions import do, send
from game.app.campaigns.paper import Paper, cross, finish, go_to, take_back, tick
from game.content.track import CIRCLES
from game.view.campaign.branches import branch_buttons
from game.view.campaign.track_map import Marks, track_map
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import button, checkbox, field, icon_button, page, section


def draw(ui: Ui, paper: Paper) -> Node:
    t, crossed = ui.t, paper.crossed
    marks = Marks(
        (),
        crossed,
        (),
        lambda place: do(go_to, paper, place),
        lambda circle: do(take_back, paper, circle),
        more=True,
    )
    ticks = [
        checkbox(t(f"terms.{card}"), card in paper.ticked, send(tick, paper, card))._replace(key=card)
        for card in paper.cards
    ]
    rest = h(
        "div.saga-rest",
        section(
            t("campaign.paper-cards"),
            h("div.choices", ticks) if ticks else h("p.tip", t("campaign.paper-no-cards")),
        ),
        section(
            t("campaign.paper-more"),
            h(
                "div",
                field(t("campaign.paper-scores"), "scores"),
                h("small", t("campaign.paper-scores-detail")),
            ),
            field(t("campaign.paper-circles"), "circles", inputmode="numeric"),
        ),
        button(t("campaign.paper-done"), None, "check", "primary"),
    )
    bar = (
        h("p.words", h("strong", t("campaign.crossed", n=len(crossed), total=len(CIRCLES)))),
        icon_button(
            t("campaign.take-back"),
            do(take_back, paper, crossed[-1] if crossed else ""),
            "undo",
            off=not crossed,
        ),
    )
    form = h(
        "form.saga",
        h(
            "section.card.saga-step",
            h("h2", t("campaign.paper-track")),
            h("p", t("campaign.paper-tip")),
            branch_buttons(t, crossed, lambda circles: do(cross, paper, circles)),
        ),
        h("div.saga-bar", bar),
        h("div.saga-spread", track_map(ui, marks), rest),
        on=send(finish, paper),
    )
    return page(ui, t("campaign.paper-title"), form, cls="wide saga-page")
