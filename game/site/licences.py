"""``licences.txt``: the notices of all that the site ships."""


def notices() -> bytes:
    return b""
