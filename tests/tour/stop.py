"""How to reach a screen. Each other module here has `SCREENS`: names, and functions that return a `Stop`."""

from typing import NamedTuple


class Stop(NamedTuple):
    #: What localStorage holds beforehand.
    storage: dict
    fragment: str = ""
    #: The buttons to press: by a text key, a key with its values, or "#" and a test id.
    steps: list | tuple = ()
