"""Something new: first wrapped, and then shown piece by piece."""

from game.app.actions import do
from game.app.app import App
from game.app.campaigns.opening import Opening, contents, turn_to
from game.campaign.campaign import Reveal
from game.content.boxes import CONDITIONS, OPENS
from game.engine.moves import RED_HEART
from game.view.art import drawing, pieces
from game.view.campaign.boxes import box_pieces, box_view
from game.view.campaign.cards import card_view
from game.view.icons import icon
from game.view.markup import Child, Node, h
from game.view.ui import Ui
from game.view.widgets import button, icon_button, page, picture

_SPARKS = h("span.unwrap-sparks", [h("i")] * 6, aria_hidden=True)


def draw(ui: Ui, opening: Opening) -> Node:
    t, campaign = ui.t, ui.app.library.campaign(opening.id)
    if campaign is None or campaign.deleted or not campaign.reveals:
        back = button(t("campaign.to-sheet"), do(App.close), "map", "primary", data_focus=True)
        return page(ui, t("campaign.new"), h("div.unwrap", h("p", t("campaign.nothing-new")), back))
    reveal = campaign.reveals[0]
    step = opening.steps.get(reveal, 0)
    scene = _unwrapped(ui, opening, reveal, step) if step else _wrapped(ui, opening, reveal)
    heading = h("h2", _heading(ui, reveal, step))
    return page(
        ui, t("campaign.new"), h("div.unwrap", heading, scene, key=f"{reveal.id} {step}"), cls="unwrap-page"
    )


def _heading(ui: Ui, reveal: Reveal, step: int) -> str:
    t = ui.t
    if reveal.kind == "box":
        return t("campaign.in-box" if step else "campaign.box-yours", box=t(f"terms.box-{reveal.id}"))
    if reveal.kind == "heart":
        return t("campaign.heart-found")
    return t("campaign.card-earned" if reveal.id in CONDITIONS else "campaign.card-found")


def _wrapped(ui: Ui, opening: Opening, reveal: Reveal) -> Child:
    if reveal.kind == "box":
        face = box_view(int(reveal.id), False, ui.palette)
    else:
        face = h("span.unwrap-back", icon("heart" if reveal.kind == "heart" else "tile"))
    label = h("span.button.primary", ui.t(f"campaign.open-{reveal.kind}"))
    on = do(turn_to, opening, reveal, 1)
    return h("button.unwrap-gift", face, label, on=on, type="button", data_focus=True, data_testid="unwrap")


def _unwrapped(ui: Ui, opening: Opening, reveal: Reveal, step: int) -> Child:
    t, things = ui.t, contents(reveal)
    thing = things[step - 1]
    scene: Child
    if reveal.kind == "heart":
        heart = picture(
            drawing.picture(pieces.heart(RED_HEART, ui.palette), (-16, -16, 32, 32)), "unwrap-heart"
        )
        scene = h("div.unwrap-prize", _SPARKS, heart), h("p", t(f"cards.{thing}"))
    elif thing.startswith("box-"):
        number = int(reveal.id)
        scene = h("div.unwrap-prize.box", _SPARKS, box_view(number, True, ui.palette)), box_pieces(ui, number)
    else:
        earned = reveal.kind == "card" or thing not in CONDITIONS
        scene = (
            h("div.unwrap-prize", _SPARKS if earned else None, card_view(ui, thing, earned=earned)),
            h("p", t("campaign.from-next-game")) if earned and thing not in OPENS else None,
        )
    last = step == len(things)
    onward = button(
        t("campaign.done" if last else "campaign.next-card"),
        do(turn_to, opening, reveal, step + 1),
        "check" if last else "cards",
        "primary",
        data_focus=True,
        data_testid="unwrap",
    )
    earlier = (
        icon_button(t("campaign.previous"), do(turn_to, opening, reveal, step - 1), "back")
        if step > 1
        else None
    )
    dots = [h("i", cls="lit" if n < step else None) for n in range(len(things))]
    return scene, h(
        "div.unwrap-foot",
        h("span.unwrap-dots", dots, aria_hidden=True) if dots[1:] else None,
        earlier,
        onward,
    )
