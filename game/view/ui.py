"""What every view is handed: the app, and the language and colours to show it in."""

from functools import cache
from typing import NamedTuple

from game.app.app import App
from game.app.message import Message
from game.text import LANGUAGES, Text
from game.view.art.palette import PALETTES, Palette

_text = cache(Text)


class Ui(NamedTuple):
    app: App
    t: Text
    #: light or dark.
    theme: str
    contrast: bool
    #: Whether motion is turned off.
    still: bool

    @classmethod
    def of(cls, app: App) -> "Ui":
        """The player's settings, and the device's where the player has left the choice open."""
        settings, host = app.library.settings, app.host
        wanted = (settings.language, *(tag.lower().partition("-")[0] for tag in host.languages))
        dark = host.wants("dark") if settings.theme == "auto" else settings.theme == "dark"
        return cls(
            app,
            _text(next((language for language in wanted if language in LANGUAGES), "en")),
            "dark" if dark else "light",
            settings.contrast or host.wants("contrast"),
            settings.motion == "reduced" or host.wants("stillness"),
        )

    @property
    def palette(self) -> Palette:
        return PALETTES["contrast" if self.contrast else self.theme]

    def say(self, message: Message) -> str:
        values = {name: self.say(v) if isinstance(v, Message) else v for name, v in message.values.items()}
        return self.t(message.key, **values)

    def date(self, time: int) -> str:
        return self.app.host.date_in_words(self.app.host.day(time), self.t.language)
