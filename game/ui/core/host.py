"""All that the app needs from the device that it runs on."""

from collections.abc import Callable
from typing import Literal, Protocol

from game.ui.core.markup import Action

Shared = Literal["shared", "copied", "cancelled", "failed"]
#: A browser never tells whether a download arrives, so that is only ever ``started``.
Delivery = Literal["started", "shared", "cancelled", "failed"]
DatePart = Literal["date", "month", "weekday"]
Sound = Literal["place", "turn", "refuse", "undo", "complete", "cancel", "flag", "finish", "cross", "open"]


class Host(Protocol):
    #: The page's address without its query and fragment. It starts with ``file:`` in the single file.
    address: str
    #: The address of the licence notices.
    licences: str
    single_file: bool

    @property
    def languages(self) -> tuple[str, ...]:
        """The browser's languages, the most wanted first."""

    def language(self, wanted: str) -> str:
        """The language to draw in. That is the last one until `wanted` has been fetched."""

    def wants(self, wish: Literal["dark", "contrast", "stillness", "room"]) -> bool:
        """Whether the device's own settings ask for this, or whether its screen has room."""

    def release(self) -> Literal["", "offline", "update"]:
        """Whether the whole game is cached, or even a newer release."""

    def now(self) -> int:
        """Seconds since 1970."""

    def day(self, time: int) -> str:
        """The local calendar date at that time, as YYYY-MM-DD."""

    def date_in_words(self, day: str, language: str, part: DatePart = "date") -> str:
        """The whole date, its month with the year, or its weekday in short."""

    def entropy(self) -> int:
        """64 fresh random bits."""

    def share(self, text: str, done: Callable[[Shared], None], *, sheet: bool = True) -> None:
        """Offer text to the system's share sheet if there is one and `sheet` is set, or else copy it."""

    def download(self, name: str, text: str, media_type: str, done: Callable[[Delivery], None]) -> None:
        """Hand the player a file: as a download, or through the share sheet where downloads get lost."""

    def download_png(self, name: str, svg: str, done: Callable[[bool], None]) -> None:
        """Like `download`, and as the SVG where no PNG can be made. `done` hears False if it failed."""

    def rasterise(self, svg: str, pixels: int, done: Callable[[str], None]) -> None:
        """Hand `done` the address of an image with this longest side, or of the SVG if none can be made."""

    def qr_code(self, text: str, done: Callable[[str], None]) -> None:
        """Hand `done` the rows of a QR code, with 1 for dark and spaces between them, or nothing."""

    def after(self, milliseconds: int, action: Action) -> None:
        """Run an action later."""

    def ask_to_persist(self) -> None:
        """Ask the browser not to clear our storage when it runs short of room."""

    def update(self) -> None:
        """Reload into the release that is waiting."""

    def play(self, sound: Sound) -> None: ...

    def zoom(self, factor: float) -> None: ...

    def pan(self, east: int, south: int) -> None:
        """Look a step further in that direction."""

    def fit(self) -> None:
        """Bring the whole map into view."""
