"""A player of the app without a browser: reads the drawn tree, and presses what it offers."""

import random
from datetime import UTC, datetime

from game.storage.store import SaveStore
from game.ui.arriving import arrive, bookmark, needs_link
from game.ui.core.actions import do
from game.ui.core.app import App, Ui
from game.ui.core.markup import Node
from game.ui.play.speech import announcement
from game.ui.root import root
from game.ui.router import follow
from tests.storages import MemoryStorage


class Device:
    """A host that remembers what it was asked to do."""

    address = "https://example.org/game/"
    licences = "licences.txt"
    single_file = False

    def __init__(self, languages=("en",), seed=0):
        self.languages = languages
        self.time = 1_800_000_000
        self.wishes = set()
        self.released = ""
        self.sharing = "copied"
        self.delivery = "started"
        self.code = "101 011 000 "
        self.calls = []
        self._random = random.Random(seed)

    def language(self, wanted):
        return wanted

    def wants(self, wish):
        return wish in self.wishes

    def release(self):
        return self.released

    def now(self):
        return self.time

    def day(self, time):
        return datetime.fromtimestamp(time, UTC).date().isoformat()

    def date_in_words(self, day, language, part="date"):
        return {"date": day, "month": day[:7], "weekday": f"{datetime.fromisoformat(day):%a}"}[part]

    def entropy(self):
        return self._random.getrandbits(64)

    def share(self, text, done, *, sheet=True):
        self.calls.append(("share", text))
        done(self.sharing)

    def download(self, name, text, media_type, done):
        self.calls.append(("download", name, text, media_type))
        done(self.delivery)

    def download_png(self, name, svg, done):
        self.calls.append(("download_png", name, svg))
        done(True)

    def rasterise(self, svg, pixels, done):
        done(f"image:{hash(svg)}")

    def qr_code(self, text, done):
        self.calls.append(("qr_code", text))
        done(self.code)

    def __getattr__(self, name):
        if name not in ("after", "ask_to_persist", "update", "play", "zoom", "pan", "fit"):
            raise AttributeError(name)
        return lambda *arguments: self.calls.append((name, *arguments))


def walk(node):
    """Every element that can be reached, which leaves out the layers under a screen."""
    if "inert" not in node.attributes or node.attributes.get("class") == "pane":
        yield node
        for child in () if isinstance(node.children, str) else node.children:
            if isinstance(child, Node):
                yield from walk(child)


def text_of(node):
    if not isinstance(node, Node):
        return node or ""
    if isinstance(node.children, str) or "inert" in node.attributes:
        return ""
    return " ".join(" ".join(map(text_of, node.children)).split())


def name_of(node):
    return node.attributes.get("aria-label") or text_of(node)


class Player:
    def __init__(self, fragment="", *, storage=None, language="en", device=None, bookmarked=""):
        self.storage = MemoryStorage() if storage is None else storage
        self.device = device or Device((language,))
        self.app = App(self.device, SaveStore(self.storage), follow)
        #: What the address bar still holds of the link.
        self.fragment = fragment
        self.run(do(arrive, fragment, bookmarked))

    def run(self, action, *value):
        """Carry out an action and all jobs that it starts, then draw. `said` is the announcement."""
        self.app.run(action, *value)
        self.work()
        self.draw()

    def work(self):
        while self.app.jobs:
            name, job = next(reversed(self.app.jobs.items()))
            for _ in job:
                pass
            self.app.jobs.pop(name, None)

    def draw(self):
        ui = Ui.of(self.app)
        self.tree = root(ui)
        self.said = " ".join(announcement(ui, news) for news in self.app.news)
        self.app.news.clear()
        self.fragment = self.fragment if needs_link(self.app) else ""

    @property
    def text(self):
        return text_of(self.tree)

    @property
    def screens(self):
        return [type(screen).__name__ for screen in self.app.screens]

    @property
    def table(self):
        return self.app.table

    def find(self, name):
        """The control with this test id or name, or else the first whose name starts with it."""
        controls = self._controls()
        found = self.find_all(name) or [node for node in controls if name_of(node).startswith(name)]
        assert found, f"no {name!r} among {[name_of(node) for node in controls]}"
        return found[0]

    def find_all(self, name):
        """The controls with exactly this test id or name."""
        return [
            node for node in self._controls() if name in (node.attributes.get("data-testid"), name_of(node))
        ]

    def offers(self, name):
        return bool(self.find_all(name))

    def _controls(self):
        return [node for node in walk(self.tree) if node.action and node.tag != "form"]

    def press(self, *names):
        for name in names:
            control = self.find(name)
            assert control.attributes.get("aria-disabled") != "true", f"{name!r} is disabled"
            self.run(control.action)

    def fill(self, label, value):
        """Change the field with this label: to a string, a bool for a checkbox, or bytes for a file."""
        labels = [node for node in walk(self.tree) if node.tag == "label" and text_of(node).startswith(label)]
        assert labels, f"no field {label!r}"
        self.run(next(node.action for node in walk(labels[0]) if node.action), value)

    def submit(self, **values):
        self.run(next(node.action for node in walk(self.tree) if node.tag == "form"), values)

    def finish(self):
        while self.table.playing:
            self.press("next-spot", "place")

    def reopened(self, fragment=""):
        """The same device on its next visit, or another tab of it."""
        return Player(fragment, storage=self.storage, device=self.device)

    def reloaded(self):
        """This tab after a reload, which keeps its address and its entry in the history."""
        place = bookmark(self.app)
        return type(self)(self.fragment, storage=self.storage, device=self.device, bookmarked=place)
