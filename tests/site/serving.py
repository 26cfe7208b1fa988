"""Running a command that serves the game, and reading what it serves."""

import re
import subprocess
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

fetch = build_opener(ProxyHandler({})).open


@contextmanager
def serving(*command, **options):
    """Yields the address that the command prints."""
    command = [*command, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            assert address, "The command named no address."
            yield address[0]
        finally:
            process.terminate()
