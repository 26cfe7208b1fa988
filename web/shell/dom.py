"""Brings elements up to date by comparing trees. What has not changed is left alone, focus included."""

from typing import Any

from pyscript import document
from pyscript.ffi import to_js

from game.ui.core.markup import Node, html, inner_html

#: A JavaScript object, which has no static type here.
Js = Any

_Child = Node | str
#: Once a player has changed a field, these attributes no longer reach it unless they are set as properties.
_LIVE = ("value", "checked")
_RANGE = document.createRange()


def options(**fields: object) -> Js:
    """A plain JavaScript object."""
    return to_js(fields)


def patch(element: Js, old: Node, new: Node) -> None:
    if old.attributes != new.attributes:
        _patch_attributes(element, old.attributes, new.attributes)
    if old.children == new.children:
        return
    if new.tag == "map-land":  # See land.js.
        element = element.shadowRoot
    if isinstance(old.children, str) or isinstance(new.children, str):
        _refill(element, inner_html(new))
    else:
        _patch_children(element, _by_key(old), _by_key(new))
    if new.tag == "textarea":
        element.value = element.textContent


def node_of(element: Js, root: Js, tree: Node) -> Node:
    """The node of `tree`, which is drawn in `root`, that an element was made from."""
    if element == root:
        return tree
    parent = node_of(element.parentElement, root, tree)
    index = list(element.parentElement.children).index(element)
    return [child for child in parent.children if isinstance(child, Node)][index]


def _refill(element: Js, markup: str) -> None:
    """Setting `innerHTML` would make Chromium try every `:has()` rule on the ancestors again."""
    _RANGE.selectNodeContents(element)
    _RANGE.deleteContents()
    element.insertAdjacentHTML("beforeend", markup)


def _by_key(node: Node) -> dict[object, _Child]:
    return {
        (child.key or index, child.tag) if isinstance(child, Node) else index: child
        for index, child in enumerate(node.children)
        if child is not None
    }


def _patch_attributes(element: Js, old: dict[str, str], new: dict[str, str]) -> None:
    for name in old.keys() - new.keys():
        element.removeAttribute(name)
    for name, value in new.items():
        if old.get(name) != value:
            element.setAttribute(name, value)
    for name in _LIVE:
        if old.get(name) != new.get(name):
            setattr(element, name, name in new if name == "checked" else new.get(name, ""))


def _patch_children(parent: Js, old: dict[object, _Child], new: dict[object, _Child]) -> None:
    nodes = parent.childNodes
    present: list[object] = []
    for key in old:
        if key in new:
            present.append(key)
        else:
            nodes.item(len(present)).remove()
    for index, (key, child) in enumerate(new.items()):
        if key not in old:
            _insert(parent, index if index < len(present) else None, child)
            present.insert(index, key)
            continue
        if present[index] != key:
            parent.insertBefore(nodes.item(present.index(key)), nodes.item(index))
            present.remove(key)
            present.insert(index, key)
        if (before := old[key]) != child:
            if isinstance(before, Node) and isinstance(child, Node):
                patch(nodes.item(index), before, child)
            else:
                nodes.item(index).nodeValue = child


def _insert(parent: Js, index: int | None, child: _Child) -> None:
    if isinstance(child, Node):
        parent.insertAdjacentHTML("beforeend", html(child))
    else:
        parent.append(child)
    if index is not None:
        parent.insertBefore(parent.lastChild, parent.childNodes.item(index))
