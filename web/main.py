"""What PyScript runs."""

import gc

from shell.main import start

start()

# The modules live as long as the page, so no later collection need pause the game to look through them.
gc.freeze()
gc.enable()
