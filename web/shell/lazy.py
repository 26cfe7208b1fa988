"""Lazy loading, all of it: a module of ours is run when one of its names is first used.

So ``from package import module`` costs next to nothing until the module is needed, while
``from package.module import name`` loads it at once. Outside the browser everything loads at once.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(("game.", "shell.")) else None
        if spec and spec.loader and spec.submodule_search_locations is None:
            spec.loader = LazyLoader(spec.loader)
        return spec


def install() -> None:
    if _Finder not in sys.meta_path:  # A snapshot has it already.
        sys.meta_path.insert(0, _Finder)
