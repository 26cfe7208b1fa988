"""The parts that screens are made of. Their looks are in widgets.css."""

from collections.abc import Mapping
from functools import lru_cache

from game.art.palette import Palette
from game.engine.markers import Marker
from game.engine.tiles import Tile
from game.landscape.tile import tile_svg
from game.ui.core.actions import do
from game.ui.core.app import App, Ui
from game.ui.core.icons import icon, terrain_badge
from game.ui.core.markup import Action, Child, Node, Value, h, raw


def button(
    label: Child, on: Action | None, symbol: str = "", kind: str = "", *, off: bool = False, **more: Value
) -> Node:
    """`kind` is a class, such as primary. If `off`, it keeps its focus. With no action it submits a form."""
    face = (icon(symbol) if symbol else None, h("span", label))
    role = "button" if on else "submit"
    return h("button.button", face, on=on, cls=kind, type=role, aria_disabled=off or None, **more)


def icon_button(
    label: str,
    on: Action,
    symbol: str,
    kind: str = "",
    *,
    off: bool = False,
    caption: str = "",
    **more: Value,
) -> Node:
    """`caption` is one word of the label, to be shown with the icon."""
    face = (icon(symbol), h("span.caption", caption) if caption else None)
    more |= {"aria_label": label, "title": label, "aria_disabled": off or None}
    return h("button.button.round", face, on=on, type="button", cls=kind, **more)


def choice(label: Child, detail: Child, on: Action, symbol: str, **more: Value) -> Node:
    """A wide button in a list of things to do, with a line about it."""
    words = h("span.words", h("strong", label), h("small", detail) if detail else None)
    return h("button.choice", icon(symbol), words, on=on, type="button", **more)


def actions(*buttons: Child) -> Node:
    return h("div.actions", buttons)


def section(title: str, *body: Child) -> Node:
    return h("section.card", h("h2", title), body)


def figures(numbers: Mapping[str, int | str]) -> Node:
    """A row of large numbers under their names."""
    return h("dl.figures", [h("div", h("dt", name), h("dd", number)) for name, number in numbers.items()])


def select(label: str, labels: Mapping[str, str], chosen: str, on: Action) -> Node:
    """For more choices than `options` has room for."""
    choices = (h("option", text, value=key, selected=key == chosen, key=key) for key, text in labels.items())
    return h("label.field", h("span", label), h("select", choices, on=on))


def field(label: Child, name: str, value: str = "", **more: Value) -> Node:
    more = {"type": "text", "autocomplete": "off", **more}
    return h("label.field", h("span", label), h("input", name=name, value=value, **more))


def checkbox(label: Child, checked: bool, on: Action, detail: Child = None) -> Node:
    words = h("span.words", h("span", label), h("small", detail) if detail else None)
    return h("label.check", h("input", type="checkbox", checked=checked, on=on), words)


def options(legend: str, name: str, labels: Mapping[str, str], chosen: str, on: Action) -> Node:
    """Radio buttons in a row. The intent is sent the chosen key of `labels`."""
    radios = (
        h(
            "label",
            h("input", type="radio", name=name, value=key, checked=key == chosen, on=on),
            h("span", label),
        )
        for key, label in labels.items()
    )
    return h("fieldset.options", h("legend", legend), h("div", radios))


def name(text: str) -> Node:
    """What a player wrote, kept from turning the sentence around it if it runs right to left."""
    return h("bdi", text)


def picture(svg: str, cls: str = "") -> Node:
    """A whole SVG from `game.art`, as wide as its box."""
    return raw("span.picture", svg, cls=cls, aria_hidden=True)


def tile_picture(ui: Ui, tile: Tile, rotation: int = 0) -> Node:
    return _tile_picture(tile, rotation, ui.palette)


@lru_cache(maxsize=8)
def _tile_picture(tile: Tile, rotation: int, palette: Palette) -> Node:
    return picture(tile_svg(tile, rotation, palette), "tile")


def marker_chip(marker: Marker, label: str, cls: str = "") -> Node:
    return h("span.chip", terrain_badge(marker.type), marker.value, cls=cls, role="img", aria_label=label)


def sheet(ui: Ui, title: str, *body: Child, cls: str = "") -> Node:
    """A dialog over whatever is under it. It rises from the bottom on a phone."""
    close = icon_button(ui.t("Close"), do(App.close), "close", "quiet")
    head = h("div.head", h("h1", title, tabindex=-1), close)
    dialog = h("div.sheet", head, _body(body), role="dialog", aria_label=title, cls=cls)
    return h("div.layer.over", h("div.shade", on=do(App.close)), dialog)


def page(ui: Ui, title: Child, *body: Child, cls: str = "", tools: Child = None) -> Node:
    """A screen of its own, with a way back."""
    back = icon_button(ui.t("Back"), do(App.close), "back", "quiet")
    head = h("div.head", back, h("h1", title, tabindex=-1), tools)
    return h("div.layer", h("main.page", head, _body(body), cls=cls))


def _body(body: Child) -> Node:
    # It may scroll and hold nothing else that takes focus, and a keyboard has to be able to scroll it.
    return h("div.body", h("div.flow", body), tabindex=0)


def dismiss(app: App, name: str) -> None:
    app.dismissed.add(name)
