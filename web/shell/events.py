"""One listener for each kind of event, which finds the intent and runs it."""

from collections.abc import Callable
from functools import partial
from math import atan2, pi
from typing import cast

from pyscript import document, window
from pyscript.ffi import create_proxy

from game.art.geometry import cell_at, centre
from game.ui.arriving import hear_of_other_tab, hear_of_release
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.markup import Action
from game.ui.core.status import all_saved
from game.ui.play import keys, pointing, turning
from game.ui.play.pointing import Pointer
from shell import scrolling
from shell.dom import Js, node_of
from shell.page import Page
from shell.timing import soon

_FIELDS = ("INPUT", "SELECT", "TEXTAREA")
#: No more of a chosen file is read. It is above every limit, so that the file's reader can say "too large".
_MOST_BYTES = 24 << 20
_DATE_MS = 10_000
#: By how many days a key moves the focus in a calendar.
_WEEK_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7, "Home": -31, "End": 31}


def listen(page: Page, wishes: list[Js]) -> None:
    def on(target: Js, kind: str, handler: Callable[[Page, Js], None]) -> None:
        target.addEventListener(kind, create_proxy(partial(handler, page)))

    on(page.element, "click", _Clicks())
    on(page.element, "input", _input)
    on(page.element, "submit", _submit)
    on(document, "keydown", _key)
    on(window, "popstate", _travel)
    on(window, "beforeunload", _leave)
    for kind in ("pointerup", "keydown", "input", "visibilitychange"):
        on(document, kind, _stir)
    on(window, "storage", _storage)
    on(document, "visibilitychange", _storage)
    on(window, "dorfromantik:release", _release)
    on(window, "languagechange", _redraw)
    for wish in wishes:
        on(wish, "change", _redraw)
    page.on_pointer = _Pointer(page)
    _watch_date(page, "")


def _watch_date(page: Page, shown: str) -> None:
    """A screen that is left in view over midnight shows the new day."""
    host = page.app.host
    today = host.day(host.now())
    if shown and today != shown:
        page.draw()
    soon(partial(_watch_date, page, today), _DATE_MS)


def _action(page: Page, element: Js) -> Action | None:
    """Extensions add elements of their own, which are in no tree."""
    return node_of(element, page.element, page.tree).action if element.hasAttribute("data-do") else None


class _Clicks:
    """Runs a button's action. A double click's second half never presses what the first uncovered."""

    def __init__(self) -> None:
        self._element: Js = None
        self._intent: object = None

    def __call__(self, page: Page, event: Js) -> None:
        element = event.target.closest("[data-do], [aria-disabled=true]")
        if not element or element.tagName in _FIELDS:
            return
        if element.getAttribute("aria-disabled") == "true":
            event.preventDefault()
        elif (action := _action(page, element)) and not (
            getattr(event, "detail", 0) > 1 and self._uncovered(element, action)
        ):
            self._element, self._intent = element, action.intent
            if element.tagName != "FORM":  # A form acts when it is submitted.
                page.run(action)

    def _uncovered(self, element: Js, action: Action) -> bool:
        last = self._element
        if not last or action.intent is self._intent:
            return False
        return bool(last == element or not last.isConnected or last.closest("[inert]"))


def _input(page: Page, event: Js) -> None:
    field = event.target
    if not (action := _action(page, field)):
        return
    if field.type != "file":
        page.run(action, field.checked if field.type == "checkbox" else field.value)
    elif field.files.length:
        # Not `if file`: to Pyodide, anything whose size is 0 is false, and an empty file needs an answer too.
        file = field.files.item(0)

        def read(promise: Js) -> None:
            field.value = ""
            page.run(
                action, b"" if promise.exception() else window.Uint8Array.new(promise.result()).to_bytes()
            )

        file.slice(0, _MOST_BYTES).arrayBuffer().add_done_callback(read)


def _submit(page: Page, event: Js) -> None:
    event.preventDefault()
    if action := _action(page, event.target):
        page.run(action, {entry[0]: entry[1] for entry in window.FormData.new(event.target).entries()})


def _key(page: Page, event: Js) -> None:
    # Autofill and extensions send bare events by this name.
    if not hasattr(event, "altKey") or event.altKey or event.isComposing:
        return
    app, target = page.app, document.body if event.target == document else event.target
    name = keys.key_name(event.key, event.code, shift=event.shiftKey, control=event.ctrlKey or event.metaKey)
    action = None
    if name == "Escape" and app.screens:
        action = do(App.close)
    elif name in keys.PRESSING and target.matches("[role=button], [role=checkbox]"):
        action = None if target.getAttribute("aria-disabled") == "true" else _action(page, target)
    elif name in _WEEK_STEPS and target.matches("[data-weeks] button"):
        event.preventDefault()
        days = list(target.closest("[data-weeks]").querySelectorAll("button"))
        days[max(0, min(days.index(target) + _WEEK_STEPS[name], len(days) - 1))].focus()
    elif _scrolls(app, target, name):
        if scrolling.scroll(page.element, target, name):
            event.preventDefault()
    elif app.table and not app.screens and target.tagName not in _FIELDS:
        on_control = target.closest("button, a, summary")
        in_a_list = name.removeprefix("Shift+").startswith(("Arrow", "Page")) and target.closest(
            "[tabindex='0']:not(.board)"
        )
        if not (in_a_list or (on_control and name in keys.PRESSING) or (event.repeat and name == "Enter")):
            action = keys.keys_of(app).get(name)
    if action:
        event.preventDefault()
        if name in keys.STEERING and app.table and app.table.playing:
            page.focus.to_map()
        page.run(action)


def _scrolls(app: App, target: Js, name: str) -> bool:
    """Whether the key is meant to scroll: neither a game, a field nor a button has a use for it."""
    steering = app.table and app.table.playing and not app.screens
    pressing = name in keys.PRESSING and target.closest("button, a, summary")
    return name in scrolling.STEPS and not (steering or pressing or target.tagName in _FIELDS)


def _travel(page: Page, _: Js) -> None:
    page.run(do(page.address.travel))


def _leave(page: Page, event: Js) -> None:
    """Have the browser ask first. The older ones look at `returnValue` alone."""
    if not all_saved(page.app):
        event.preventDefault()
        event.returnValue = True


def _stir(page: Page, _: Js) -> None:
    if not document.hidden:
        page.wake_lock.stir()


def _storage(page: Page, event: Js) -> None:
    key = getattr(event, "key", None)
    if not document.hidden or event.type == "storage":
        page.run(do(hear_of_other_tab, key or None))


def _release(page: Page, _: Js) -> None:
    page.run(do(hear_of_release))


def _redraw(page: Page, _: Js) -> None:
    page.draw()


class _Pointer:
    """Finds the cell and side under the pointer by arithmetic. A hover that stays on them draws nothing."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._last: object = None

    def __call__(self, map: int, kind: str, x: float, y: float) -> None:
        table = self._page.app.table
        if not table:
            return
        if kind == "room":
            self._page.run(do(turning.measure, x, y))
            return
        cell = cell_at(x, y)
        left, top = centre(cell)
        side = round(atan2(y - top, x - left) * 3 / pi) % 6
        placed = table.turns[map].game.board.tiles.get(cell)
        last, self._last = self._last, (cell, placed.edges[side] if placed else "")
        if kind == "leave":
            self._last = None
            self._page.run(do(pointing.look_away))
        elif kind == "turn":
            self._page.run(do(pointing.rotate, 1))
        elif kind != "hover" or self._last != last:
            self._page.run(do(pointing.point, cast(Pointer, kind), cell, side, map))
            if kind == "click":
                # The new tile is under the pointer now, and is not to be outlined at the first tremble.
                placed = table.turns[map].game.board.tiles.get(cell)
                self._last = (cell, placed.edges[side] if placed else "")
