"""Build the site: ``python build.py [--out DIR] [--serve]``."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (the message is for those with an older Python)
        sys.exit("Building needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

    from game.site.command import main

    sys.exit(main())
