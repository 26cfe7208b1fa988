"""Each language's catalogue is a file of its own, so that nobody waits for another's."""

from collections.abc import Callable

from pyodide.ffi import create_once_callable
from pyscript import window

from game import text
from shell.dom import Js


class Catalogues:
    def __init__(self, settled: Callable[[str], None]) -> None:
        """`settled` is called after each fetch: if it has failed, with the language that stays."""
        self._settled = settled
        self._here, self._shown, self._wanted = {"en"}, "en", ""
        if first := window.dorfromantik.catalogue:
            self._take(first.language, first.bytes)

    def language(self, wanted: str) -> str:
        if wanted in self._here:
            self._shown = wanted
        elif wanted != self._wanted:
            window.dorfromantik.fetchCatalogue(wanted, create_once_callable(self._arrived))
        self._wanted = wanted
        return self._shown

    def _arrived(self, language: str, content: Js = None) -> None:
        if content:
            self._take(language, content)
        self._settled("" if content or language != self._wanted else self._shown)

    def _take(self, language: str, content: Js) -> None:
        text.FETCHED[language] = content.to_bytes()
        self._here.add(language)
