"""Between trees of values and the elements that show them."""

import json
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from game.ui.core.changes import changes
from game.ui.core.markup import Node

#: A JavaScript object, which has no static type here.
Js = Any


def options(**fields: object) -> Js:
    """A plain JavaScript object."""
    return to_js(fields)


def patch(element: Js, old: Node, new: Node) -> None:
    window.dorfromantik.patch(element, json.dumps(changes(old, new), check_circular=False).encode())


def node_of(element: Js, root: Js, tree: Node) -> Node:
    """The node of `tree`, which is drawn in `root`, that an element was made from."""
    if element == root:
        return tree
    parent = node_of(element.parentElement, root, tree)
    index = list(element.parentElement.children).index(element)
    return [child for child in parent.children if isinstance(child, Node)][index]
