"""The steps that turn one tree into another. What has not changed is left alone, focus included."""

from collections.abc import Iterator
from itertools import takewhile
from operator import is_

from game.ui.core.markup import Node, html, inner_html

#: The name of a function in ``patch.js``, and its arguments.
Step = tuple[object, ...]

_Child = Node | str
#: Once a player has changed a field, these attributes no longer reach it unless they are set as properties.
_LIVE = ("value", "checked")


def changes(old: Node, new: Node) -> list[Step]:
    steps = [*_of_attributes(old.attributes, new.attributes)] if old.attributes != new.attributes else []
    if old.children == new.children:
        return steps
    if isinstance(old.children, str) or isinstance(new.children, str):
        steps.append(("fill", inner_html(new)))
    else:
        # Most of a map's children are the very nodes of last time.
        same = sum(takewhile(bool, map(is_, old.children, new.children)))
        first = same - old.children[:same].count(None)
        steps += _of_children(first, _by_key(old, same), _by_key(new, same))
    if new.tag == "textarea":
        steps.append(("reset",))
    return steps


def _by_key(node: Node, start: int) -> dict[object, _Child]:
    return {
        (child.key or index, child.tag) if isinstance(child, Node) else index: child
        for index, child in enumerate(node.children[start:], start)
        if child is not None
    }


def _of_attributes(old: dict[str, str], new: dict[str, str]) -> Iterator[Step]:
    for name in old.keys() - new.keys():
        yield "unset", name
    for name, value in new.items():
        if old.get(name) != value:
            yield "set", name, value
    for name in _LIVE:
        if old.get(name) != new.get(name):
            yield "assign", name, name in new if name == "checked" else new.get(name, "")


def _of_children(first: int, old: dict[object, _Child], new: dict[object, _Child]) -> Iterator[Step]:
    """Those from the number `first` on."""
    present: list[object] = [None] * first
    for key in old:
        if key in new:
            present.append(key)
        else:
            yield "remove", len(present)
    for index, (key, child) in enumerate(new.items(), first):
        if key not in old:
            yield ("insert", index, html(child)) if isinstance(child, Node) else ("insertText", index, child)
            present.insert(index, key)
            continue
        if present[index] != key:
            yield "move", present.index(key), index
            present.remove(key)
            present.insert(index, key)
        if (before := old[key]) != child:
            if isinstance(before, Node) and isinstance(child, Node):
                yield "enter", index, changes(before, child)
            else:
                yield "reword", index, child
