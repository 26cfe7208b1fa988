"""One module for each command, with ``add_arguments(parser)`` and ``run(args)``, which returns the status."""


class CommandError(Exception):
    """Ends a command with this message on standard error, and exit status 2."""
