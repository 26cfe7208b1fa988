"""Focus stays where it is. It moves only into a screen that opens, back out of it, or off what has gone."""

from pyscript import document

from game.ui.core.app import App, Screen
from shell.dom import Js, options

_QUIETLY = options(preventScroll=True)
_FRONT_MAP = ".board[tabindex='0']"


class Focus:
    def __init__(self, element: Js) -> None:
        self._element = element
        #: For each open screen, its kind and what had focus before it opened.
        self._trail: list[tuple[type[Screen], Js]] = []
        self._before: Js = None

    def remember(self) -> None:
        self._before = document.activeElement

    def settle(self, app: App) -> None:
        views = [type(screen) for screen in app.screens]
        shared = 0
        while shared < min(len(views), len(self._trail)) and views[shared] == self._trail[shared][0]:
            shared += 1
        opener = self._trail[shared][1] if self._trail[shared:] else self._before
        closed, opened = len(self._trail) > shared, len(views) > shared
        self._trail[shared:] = [(view, opener) for view in views[shared:]]
        if opened:
            self._enter()
        elif closed and self._reachable(opener) and not (app.table and "pointed" in app.news):
            opener.focus(_QUIETLY)
        elif closed or (self._before != document.body and not self._reachable(document.activeElement)):
            self._enter()
        elif app.table and app.table.turns[1:] and document.activeElement.matches(".board[tabindex='-1']"):
            self.to_map()

    def to_map(self) -> None:
        if board := self._element.querySelector(_FRONT_MAP):
            board.focus(_QUIETLY)

    def _reachable(self, element: Js) -> bool:
        return bool(self._element.contains(element) and not element.closest("[inert]"))

    def _enter(self) -> None:
        top = self._element.querySelector(".layers > :last-child")
        if marked := top.querySelector("[data-focus]"):
            marked.focus()
        else:
            (top.querySelector(_FRONT_MAP) or top.querySelector("h1")).focus(_QUIETLY)
