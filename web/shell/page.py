"""The loop: run an intent, draw the app, and bring the page up to date."""

import sys
from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from game.text import message
from game.ui import rehearsal
from game.ui.core.app import App, Ui
from game.ui.core.markup import Action, Node, h, inner_html
from game.ui.play.speech import announcement
from game.ui.root import root
from shell import idle, motion
from shell.address import Address
from shell.dom import Js, patch
from shell.focus import Focus
from shell.presence import Presence
from shell.timing import AFTER_FRAME_MS, Jobs, Pause, soon
from shell.wake_lock import WakeLock

_IDLE_MS = 1500


class Page:
    def __init__(self, app: App) -> None:
        self.app, self.address = app, Address(self.run)
        self.element = document.getElementById("app")
        self.tree = h("div")
        self.focus = Focus(self.element)
        #: Hears what a camera reports of the pointer, after the number of its map.
        self.on_pointer: Callable[[int, str, float, float], None] = lambda *_: None
        self._reports = [
            create_proxy(lambda *report, map=map: self.on_pointer(map, *report)) for map in (0, 1)
        ]
        self._boards: list[Js] = []
        self._cameras: list[Js] = []
        self._live = document.getElementById("live")
        self._said = self._looks = ""
        self.jobs = Jobs(app.jobs, self.attempt, self.draw)
        self._idle = Pause(lambda: idle.do_idle_tasks(app, self.jobs), _IDLE_MS)
        self._drawn = Pause(lambda: self.attempt(self._after_frame), AFTER_FRAME_MS)
        self.wake_lock = WakeLock()
        self._presence = Presence()
        self._busy = False

    @property
    def camera(self) -> Js:
        """That of the map in front."""
        return self._cameras[self.app.table.front] if self.app.table and self._cameras else None

    def run(self, action: Action, *value: object) -> None:
        if self._busy:
            # Removing a field that has focus, for one, fires an event in the middle of drawing.
            soon(lambda: self.run(action, *value))
            return
        self.attempt(self._announce)  # Of the input before, if this one is quicker than that.
        self.attempt(lambda: self.app.run(action, *value))
        self.draw()

    def attempt(self, work: Callable[[], object]) -> bool:
        """Whether the work went well. If not, the player is told; no save is written on the way."""
        self._busy = True
        try:
            work()
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            self.app.alert = message(
                "Something went wrong ({error}). Your last save is untouched. If it happens again, "
                "reload the page.",
                error=type(error).__name__,
            )
            return False
        finally:
            self._busy = False
        return True

    def draw(self) -> None:
        app = self.app
        # Whatever cannot be drawn is put away, the topmost screen first, until the message can be shown.
        while not self.attempt(self._draw):
            self.element.replaceChildren()
            self.tree = h("div")
            app.news.clear()
            if app.screens:
                app.close()
            elif app.table:
                app.table = None
            else:
                raise RuntimeError("not even the home screen can be drawn")
        self.jobs.wake()
        self._idle.postpone()
        self._drawn.postpone()

    def _draw(self) -> None:
        ui = Ui.of(self.app)
        self._dress(ui)
        self.focus.remember()
        self._show(root(ui))
        self._aim_camera()
        self.focus.settle(self.app)
        motion.enter(self.element)
        if self.app.jobs:  # They might change the table before there is time to speak of it.
            self._announce()
        self.address.follow(self.app)
        self.wake_lock.need(self.app.needs_screen)
        self._presence.listen(self.app.saves.settings.ambience)

    def _show(self, tree: Node) -> None:
        try:
            patch(self.element, self.tree, tree)
        except JsException:
            # A translator or another extension has changed the page under us.
            self.element.innerHTML = inner_html(tree)
        self.tree = tree

    def _dress(self, ui: Ui) -> None:
        looks = {
            "lang": ui.t.language,
            "data-theme": ui.theme,
            "data-contrast": "high" if ui.contrast else "normal",
            "data-motion": "reduced" if ui.still else "full",
        }
        if str(looks) != self._looks:
            self._looks = str(looks)
            for name, value in looks.items():
                document.documentElement.setAttribute(name, value)

    def _aim_camera(self) -> None:
        boards = list(self.element.querySelectorAll(".board"))
        if boards != self._boards:
            self._boards = boards
            self._cameras = [*map(window.dorfromantik.createCamera, boards, self._reports)]
        for camera in self._cameras:
            camera.update()

    def _after_frame(self) -> None:
        self._announce()
        rehearsal.rehearse(self.app)

    def _announce(self) -> None:
        if news := [*self.app.news]:
            self.app.news.clear()
            said = " ".join(announcement(Ui.of(self.app), item) for item in news)
            # A screen reader passes over the same words twice, unless something about them differs.
            self._said = self._live.textContent = said + "\u00a0" * (said == self._said)
