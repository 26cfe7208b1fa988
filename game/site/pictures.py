"""Pictures."""

from game.site.places import Files

_BLANK = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'


def landscape() -> bytes:
    return _BLANK


def for_site(quick: bool) -> Files:
    return {"icon.svg": _BLANK}


def manifest_icons(site: Files) -> list[dict[str, str]]:
    return [{"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}]
