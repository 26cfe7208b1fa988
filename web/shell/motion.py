"""Does what a style sheet cannot for elements that arrive with `data-enter`: mostly, starts animations."""

from functools import partial

from pyodide.ffi import create_once_callable
from pyscript import window

from shell import living
from shell.dom import Js, options
from shell.timing import AFTER_FRAME_MS, soon

#: How long a button that presses itself waits.
_LATER_MS = 4500
#: These look right in their first frame without the shell, so it need not wait for them.
_UNHURRIED = ("train", "boat", "fly")


def enter(root: Js) -> None:
    born = False
    for element in root.querySelectorAll("[data-enter]"):
        kind = element.getAttribute("data-enter")
        element.removeAttribute("data-enter")
        if kind == "focus":  # At once, since a phone brings up its keyboard only in answer to a tap.
            element.focus()
        # Measuring the page has to wait for the frame, or it would hold up the move.
        if kind in _UNHURRIED:
            soon(partial(_start, kind, element), AFTER_FRAME_MS)
        else:
            window.requestAnimationFrame(create_once_callable(partial(_start, kind, element)))
        born |= kind in ("stand", "train", "boat")
    if born:
        window.requestAnimationFrame(create_once_callable(lambda _: living.fall_into_step()))


def _start(kind: str, element: Js, _: float = 0) -> None:
    if not element.isConnected:
        return
    match kind:
        case "stand":
            element.style.translate = element.getAttribute("data-at")
        case "train" | "boat":
            living.set_off(element, kind)
        case "count":
            element.style.setProperty("--to", element.textContent)
            element.classList.add("counting")
        case "fly":
            _aim_at_score(element)
        case "show" | "focus":
            element.scrollIntoView(options(block="center", inline="center"))
        case "take-focus":
            element.focus()
        case "later":
            soon(lambda: element.isConnected and element.click(), _LATER_MS)
        case "select":
            element.select()


def _aim_at_score(marker: Js) -> None:
    """Tell the style sheet where the score is, in the marker's own units."""
    own = marker.closest(".side, .table").querySelector(".score")
    start, score = marker.getBoundingClientRect(), own.getBoundingClientRect()
    scale = start.width / marker.getBBox().width or 1
    marker.style.setProperty("--x", f"{(score.left + score.width / 2 - start.left) / scale}px")
    marker.style.setProperty("--y", f"{(score.bottom - start.bottom) / scale}px")
    marker.classList.add("flying")
