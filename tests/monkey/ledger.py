"""What must hold of a drawn page, and of storage from one moment to the next."""

from collections import Counter

from game.formats.landscape import read_landscape
from game.formats.save import Unreadable, load
from game.formats.save_campaign import read_campaign
from game.formats.save_game import read_game, write_game
from game.storage.backend import PREFIX
from game.ui.core.markup import Node

_READERS = {"game": read_game, "campaign": read_campaign, "landscape": read_landscape}


def check_page(tree):
    """The shell finds a child by its key, and a label finds its field by id, so neither may be doubled."""
    ids, nodes = Counter(), [tree]
    while nodes:
        node = nodes.pop()
        ids[node.attributes.get("id")] += 1
        if isinstance(node.children, str):
            continue
        children = [child for child in node.children if isinstance(child, Node)]
        keys = [(child.key, child.tag) for child in children if child.key]
        assert len(set(keys)) == len(keys), keys
        nodes += children
    assert [id for id, times in ids.items() if id and times > 1] == []


class Ledger:
    """Reads storage by itself, and holds every change against what the player has asked for."""

    def __init__(self, storage):
        self._storage = storage
        self._texts = {}
        self.values = {}
        #: The texts that were damaged on purpose, and the ids that the player has chosen to cut back.
        self.damaged = set()
        self.released = set()
        #: The ids that an import has been told to give another copy.
        self.replaced = set()
        #: The campaigns whose copy of a paper sheet has been corrected.
        self.recopied = set()
        self.audit()

    def audit(self):
        items = self._storage.items
        starts = tuple(f"{PREFIX}{kind}:" for kind in _READERS)
        texts = {key: text for key, text in items.items() if key.startswith(starts)}
        for key in sorted({*texts, *self._texts}):
            if (text := texts.get(key)) != (before := self._texts.get(key)):
                _, kind, id = key.split(":")
                if before in self.damaged:
                    assert id in self.released or before in items.values(), f"{key} was written over"
                self._note(kind, id, text)
        self._texts = texts

    def _note(self, kind, id, text):
        old = self.values.pop((kind, id), None)
        if text is None:
            assert id in self.released | self.replaced, f"{kind} {id} is lost"
            return
        try:
            new = self.values[kind, id] = _READERS[kind](load(text))
        except Unreadable:
            assert text in self.damaged, text
        else:
            getattr(self, f"_{kind}")(None if id in self.replaced else old, new)
            self.replaced.discard(id)

    def _game(self, old, new):
        if old and new.campaign and not old.campaign:
            # A copy that came by link gives way to the campaign's own game, and is kept if it differs.
            moves = write_game(old)["moves"]
            games = (text for key, text in self._storage.items.items() if key.startswith(f"{PREFIX}game:"))
            assert self._storage.quota or any(f'"moves":"{moves}' in text for text in games), "a game is lost"
        elif old and new.id not in self.released:
            assert (new.seed, new.unlocks) == (old.seed, old.unlocks)
            assert new.moves[: len(old.moves)] == old.moves or new.undos > old.undos, "moves are lost"
            campaign = self.values.get(("campaign", old.campaign))
            if old.score is not None and campaign and campaign.has(old.id):
                assert new.moves == old.moves, "a confirmed game has changed"

    def _landscape(self, old, new):
        """A tile leaves the map only by being taken away, or by an undo."""
        if old and new.id not in self.released:
            lost = set(old.tiles) - set(new.tiles)
            assert lost <= {*new.changes, *old.changes}, "tiles are lost"

    def _campaign(self, old, new):
        games = [self.values.get(("game", entry.id)) for entry in new.entries if entry.source == "screen"]
        seeds = [game.seed for game in games if game]
        assert len(set(seeds)) == len(seeds), "one deal is credited twice"
        if old and new.id not in self.recopied:
            assert _unearned(new) == _unearned(old), "circles have come from nowhere, or are gone"
        if old and new.id not in self.released:
            assert new.entries[: len(old.entries)] == old.entries, "results are lost"
            assert new.crossed[: len(old.crossed)] == old.crossed, "circles are lost"
            assert new.unlocks >= old.unlocks, "unlocks are lost"


def _unearned(campaign):
    """The circles that no result gave: those that were copied from paper."""
    return len(campaign.crossed) + campaign.circles - sum(entry.circles for entry in campaign.entries)
