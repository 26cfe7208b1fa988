"""The browser as the app's host."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Literal, TypeVar

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window

from game.text import message
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.host import DatePart, Delivery, Shared, Sound
from game.ui.core.markup import Action
from shell import files, pictures, sounds
from shell.catalogues import Catalogues
from shell.dom import Js, options
from shell.page import Page
from shell.timing import BREATH_MS, soon

Outcome = TypeVar("Outcome", Shared, Delivery, str)

_WISHES = {
    "dark": "(prefers-color-scheme: dark)",
    "contrast": "(prefers-contrast: more)",
    "stillness": "(prefers-reduced-motion: reduce)",
    "room": "(min-width: 1000px)",
}
_PNG_PIXELS = 2800


class Browser:
    page: Page

    def __init__(self) -> None:
        self.address: str = window.location.href.partition("#")[0].partition("?")[0]
        self.licences: str = window.dorfromantik.licences
        self.single_file: bool = window.dorfromantik.singleFile
        self.wishes = {wish: window.matchMedia(query) for wish, query in _WISHES.items()}
        self._catalogues = Catalogues(lambda instead: self.page.run(do(self._catalogue_settled, instead)))

    @property
    def languages(self) -> tuple[str, ...]:
        return (*window.navigator.languages.join(" ").split(), window.navigator.language)

    def language(self, wanted: str) -> str:
        return self._catalogues.language(wanted)

    @staticmethod
    def _catalogue_settled(app: App, instead: str) -> None:
        if instead:
            if app.saves.settings.language:
                app.saves.change_settings(language=instead)
            app.alert = message(
                "The language could not be downloaded. Check your connection and choose it again."
            )

    def wants(self, wish: str) -> bool:
        return bool(self.wishes[wish].matches)

    def release(self) -> Literal["", "offline", "update"]:
        has = document.documentElement.hasAttribute
        return "update" if has("data-update-ready") else "offline" if has("data-offline-ready") else ""

    def now(self) -> int:
        return int(window.Date.now() // 1000)

    def day(self, time: int) -> str:
        date = window.Date.new(time * 1000.0)
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def date_in_words(self, day: str, language: str, part: DatePart = "date") -> str:
        return str(_date_format(language, part).format(window.Date.new(f"{day}T12:00Z")))

    def entropy(self) -> int:
        high, low = window.crypto.getRandomValues(window.Uint32Array.new(2))
        return int(high) << 32 | int(low)

    def share(self, text: str, done: Callable[[Shared], None], *, sheet: bool = True) -> None:
        def settled(promise: Js) -> None:
            error = promise.exception()
            if error is None:
                self._answer(done, "shared" if by_sheet else "copied")
            elif not by_sheet:
                self._answer(done, "failed")
            elif error.name == "AbortError":
                self._answer(done, "cancelled")
            else:
                self.share(text, done, sheet=False)

        by_sheet = sheet and bool(getattr(window.navigator, "share", None))
        try:
            promise = (
                window.navigator.share(options(text=text))
                if by_sheet
                else window.navigator.clipboard.writeText(text)
            )
            promise.add_done_callback(settled)
        except (JsException, AttributeError):  # There is no clipboard on a page that is not secure.
            self._answer(done, "failed")

    def download(self, name: str, text: str, media_type: str, done: Callable[[Delivery], None]) -> None:
        self._deliver(name, text, media_type, done)

    def download_png(self, name: str, svg: str, done: Callable[[bool], None]) -> None:
        def delivered(outcome: Delivery) -> None:
            done(outcome != "failed")

        def replaced(outcome: Delivery) -> None:
            if outcome in ("started", "shared"):
                self.page.app.note(message("This browser cannot make a PNG, so the picture is an SVG."))
            delivered(outcome)

        def encoded(blob: Js) -> None:
            if blob:
                self._deliver(name, blob, "image/png", delivered)
            else:
                self._deliver(f"{name.removesuffix('.png')}.svg", svg, "image/svg+xml", replaced)

        pictures.paint(
            svg,
            _PNG_PIXELS,
            lambda canvas: canvas.toBlob(create_once_callable(encoded)) if canvas else encoded(None),
        )

    def rasterise(self, svg: str, pixels: int, done: Callable[[str], None]) -> None:
        def painted(canvas: Js) -> None:
            image = canvas.toDataURL() if canvas else f"data:image/svg+xml,{window.encodeURIComponent(svg)}"
            soon(lambda: self._answer(done, image), BREATH_MS)

        # Painting, encoding and showing it would together hold up a frame.
        pictures.paint(svg, pixels, lambda canvas: soon(lambda: painted(canvas), BREATH_MS))

    def qr_code(self, text: str, done: Callable[[str], None]) -> None:
        window.dorfromantik.qrCode(text).add_done_callback(
            lambda promise: self._answer(done, "" if promise.exception() else promise.result())
        )

    def after(self, milliseconds: int, action: Action) -> None:
        soon(lambda: self.page.run(action), milliseconds)

    def ask_to_persist(self) -> None:
        with suppress(JsException, AttributeError):
            window.navigator.storage.persist().add_done_callback(lambda promise: promise.exception())

    def update(self) -> None:
        window.dorfromantik.update()

    def play(self, sound: Sound) -> None:
        soon(lambda: sounds.play(sound))

    def zoom(self, factor: float) -> None:
        if self.page.camera:
            self.page.camera.zoom(factor)

    def pan(self, east: int, south: int) -> None:
        if self.page.camera:
            self.page.camera.pan(east, south)

    def fit(self) -> None:
        if self.page.camera:
            self.page.camera.fit()

    def _deliver(self, name: str, content: Js, media_type: str, done: Callable[[Delivery], None]) -> None:
        files.deliver(files.file_of(name, content, media_type), lambda outcome: self._answer(done, outcome))

    def _answer(self, done: Callable[[Outcome], None], outcome: Outcome) -> None:
        self.page.run(do(lambda _: done(outcome)))


@cache
def _date_format(language: str, part: DatePart) -> Js:
    """Making one takes far longer than using it, and a calendar has many dates."""
    parts = {
        "date": {"dateStyle": "medium"},
        "month": {"month": "long", "year": "numeric"},
        "weekday": {"weekday": "short"},
    }
    return window.Intl.DateTimeFormat.new(language, options(timeZone="UTC", **parts[part]))
