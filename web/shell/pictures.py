"""Pictures and files for the player to keep."""

from collections.abc import Callable

from pyodide.ffi import create_once_callable, to_js

from js import URL, Blob, Image, document
from shell.dom import Js, options
from shell.timing import soon

_DOWNLOAD_MS = 60_000


def blob_of(text: str, media_type: str) -> Js:
    return Blob.new(to_js([text]), options(type=media_type))


def save(name: str, blob: Js) -> None:
    link = document.createElement("a")
    link.download, link.href = name, (url := URL.createObjectURL(blob))
    link.click()
    soon(lambda: URL.revokeObjectURL(url), _DOWNLOAD_MS)


def paint(svg: str, longest_side: int, done: Callable[[Js], None]) -> None:
    """Hands `done` a canvas with the picture on it, or None if the browser cannot draw it."""
    image = Image.new()

    def loaded(event: Js) -> None:
        URL.revokeObjectURL(image.src)
        if event.type == "error":
            done(None)
            return
        scale = longest_side / max(image.width, image.height)
        canvas = document.createElement("canvas")
        canvas.width, canvas.height = round(image.width * scale), round(image.height * scale)
        canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
        done(canvas)

    image.onload = image.onerror = create_once_callable(loaded)
    image.src = URL.createObjectURL(blob_of(svg, "image/svg+xml"))
