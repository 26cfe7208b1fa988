"""A player who does anything that the page allows, in two tabs, on storage that fails now and then."""

import random
import re
from collections import Counter, defaultdict
from itertools import islice

from game.engine.chance import Chance
from game.formats.link import daily_link, deal_link, game_link
from game.formats.record import Record
from game.storage.backend import PREFIX
from game.storage.store import SaveStore
from game.ui.arriving import arrive, bookmark, hear_of_other_tab
from game.ui.backup import importing, saving
from game.ui.building.plot import Plot
from game.ui.campaign import paper, roster
from game.ui.core import question
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.pad import entering
from game.ui.play import keys, moves, pointing
from game.ui.rehearsal import rehearse
from game.ui.sharing import my_games, my_landscapes
from tests.games import random_move, random_moves
from tests.monkey.ledger import Ledger, check_page
from tests.player import Device, Player, walk

WORDS = (
    *("", " ", "0", "6", "12", "40", "104", "-1", "1e3", "٣", "²", "9" * 30, "96, 140; 152"),
    *("Ana", "<b>&amp;\"'</b>", "{n} %s", "שרה\u202e", "👩\u200d🌾", "\ud83d", "a\0\nb", "x" * 300),
    *("#seed=", "#seed=a&unlock=all", "#game=1", "#daily=0001-01-01", "{}", "[" * 99),
)
#: The slices of its jobs that a tab gets through between two presses.
_SLICES = 12


class Tab(Player):
    def work(self):
        if self.app.jobs:
            name, job = next(reversed(self.app.jobs.items()))
            if len(list(islice(job, _SLICES))) < _SLICES:
                self.app.jobs.pop(name, None)

    def draw(self):
        super().draw()
        check_page(self.tree)
        rehearse(self.app)


class Monkey:
    def __init__(self, storage, language, seed):
        self.random = random.Random(seed)
        self.storage, self.device = storage, Device((language,), seed)
        self.ledger = Ledger(storage)
        self.tab, self.other = (Tab(storage=storage, device=self.device) for _ in range(2))
        self.links, self.exports, self.bookmarks = ["#seed=monkey"], [self.tab.app.saves.export(0)], [""]
        #: The screens that it has seen, and how often it has tried each intent.
        self.views, self.tried = set(), Counter()
        #: What it has done, to tell with a failure.
        self.trail = []

    def step(self):
        weights = {
            self.press: 70,
            self.play_on: 4,
            self.point: 3,
            self.type_key: 4,
            self.change_tab: 3,
            self.reload: 2,
            self.go_back: 1,
            self.open_link: 2,
            self.keep: 2,
            self.import_elsewhere: 0.3,
            self.change_storage: 1.5,
            self.damage: 0.3,
            self.change_device: 1,
        }
        (deed,) = self.random.choices(list(weights), list(weights.values()))
        self.device.time += self.random.choice((0, 1, 60, 20_000))
        self.trail.append(deed.__name__)
        try:
            deed()
            self.ledger.audit()
            self._check_table()
        except Exception as error:
            error.add_note("\n".join(self.trail[-25:]))
            raise
        self.views.update(self.tab.screens)

    def press(self):
        """An intent is chosen first, so that no screen is swamped by its many circles."""
        controls = defaultdict(list)
        for node in walk(self.tab.tree):
            if node.action and node.attributes.get("aria-disabled") != "true":
                controls[_name(node.action)].append(node)
        (name,) = self.random.choices(list(controls), [self._appeal(*pair) for pair in controls.items()])
        self.tried[name] += 1
        self.trail[-1] = name
        node = self.random.choice(controls[name])
        self._release(node.action)
        self.tab.run(node.action, *self._value(node))

    def play_on(self):
        """Play to the end, or nearly, without drawing each move."""
        app, chance = self.tab.app, Chance(str(self.random.random()))
        for _ in range(3 if isinstance(app.table, Plot) else self.random.choice((3, 30, 200, 200))):
            if app.table and app.table.playing and not app.screens:
                app.news.clear()
                app.run(do(moves.play, app.table.wanted or random_move(app.table.position, chance)))
        self.tab.draw()

    def point(self):
        if (table := self.tab.table) and not self.tab.app.screens:
            map = self.random.randrange(len(table.turns))
            board = table.turns[map].game.board
            cell = self.random.choice([*board.tiles, *board.frontier, (40, 40)])
            pointer = self.random.choice(("hover", "click", "tap"))
            for _ in range(2):
                self.tab.run(do(pointing.point, pointer, cell, self.random.randrange(6), map))

    def type_key(self):
        if self.tab.app.screens:
            self.tab.run(do(App.close))
        elif self.tab.table:
            self.tab.run(self.random.choice(list(keys.keys_of(self.tab.app).values())))

    def change_tab(self):
        """The news of the other tab's writes may not have come through yet."""
        self.tab, self.other = self.other, self.tab
        if self.random.random() < 0.6:
            self.trail[-1] += ", hearing"
            self.tab.run(do(hear_of_other_tab, None))

    def reload(self):
        self.tab.run(do(hear_of_other_tab, None))
        before, self.tab = self.tab, self.tab.reloaded()
        table, saves = before.table, before.app.saves
        stored = table and saves.status == "saved" and not before.fragment and saves.game(table.record.id)
        if stored:
            assert self.tab.table.record == table.record

    def go_back(self):
        self.tab.fragment = ""
        self.tab.run(do(arrive, "", self.random.choice(self.bookmarks)))

    def open_link(self):
        self.bookmarks.append(bookmark(self.tab.app))
        self.tab.fragment = self._link()[1:]
        self.tab.run(do(arrive, self.tab.fragment, ""))

    def keep(self):
        """Note an export, and links such as a friend would send back: further on, or gone another way."""
        self.exports.append(self.tab.app.saves.export(self.device.time))
        if not ((table := self.tab.table) and table.saved):
            return
        mine, chance = table.record, Chance(str(self.random.random()))
        moves = list(mine.moves[: self.random.choice((None, -2))])
        game = mine.positions()[len(moves)]
        for _ in range(self.random.choice((1, 5, 200))):
            if not game.finished:
                moves.append(random_move(game, chance))
                game = game.play(moves[-1])
        self.links += map(game_link, (mine, mine._replace(moves=tuple(moves))))
        if not mine.is_match:
            theirs = Record(self.random.randbytes(6).hex(), "free", mine.setup, ("Bo",))
            theirs = theirs._replace(moves=random_moves(mine.setup.deal(), mine.seed))
            self.links += map(
                game_link, (theirs, theirs._replace(mode="challenge", rival=mine._replace(rival=None)))
            )
        self.links += (
            deal_link(mine.seed, mine.unlocks, mine.edition),
            daily_link(self.device.day(self.device.time)),
        )

    def import_elsewhere(self):
        """An export holds every game and campaign that is stored."""
        there = SaveStore(type(self.storage)())
        there.apply_import(there.plan_import(self.tab.app.saves.export(0)))
        values = (*there.games(), *there.campaigns(), *there.campaigns(deleted=True))
        values += (*there.landscapes.newest_first(),)
        stored = {id for _, id in self.ledger.values} - self.ledger.released
        assert self.storage.blocked or stored <= {value.id for value in values}

    def change_storage(self):
        used = sum(len(key) + len(text) for key, text in self.storage.items.items())
        fault = self.random.choice(("none", "none", "none", "full", "full", "blocked"))
        self.trail[-1] += f" {fault}"
        self.storage.blocked = fault == "blocked"
        self.storage.quota = used + self.random.choice((0, 20, 300)) if fault == "full" else None

    def damage(self):
        items = self.storage.items
        whole = [f"{PREFIX}{kind}:{id}" for kind, id in self.ledger.values]
        if whole:
            key = self.random.choice(whole)
            newer = re.sub(r'"version":\d', '"version":99', items[key])
            items[key] = self.random.choice((items[key][:-9], newer))
            self.ledger.damaged.add(items[key])

    def change_device(self):
        self.device.wishes ^= {self.random.choice(("dark", "contrast", "stillness", "room"))}
        self.device.sharing = self.random.choice(("shared", "copied", "cancelled", "failed"))
        self.device.released = self.random.choice(("", "offline", "update"))
        self.tab.draw()

    def _appeal(self, name, nodes):
        """What is little tried appeals, and so does what leads deeper in or has more to lose."""
        main = any(node.tag == "form" or "primary" in node.attributes.get("class", "") for node in nodes)
        return (
            (3 if main else 1)
            * (8 if ".campaigns." in name or "importing" in name else 1)
            / (1 + self.tried[name])
        )

    def _check_table(self):
        """The game on the table is the one that this tab has saved, is waiting to save, or has set aside."""
        table, saves = self.tab.table, self.tab.app.saves
        if isinstance(table, Plot) and (landscape := saves.landscapes.get(table.record.id)):
            assert table.landscape in (landscape, *(problem.copy for problem in saves.problems))
        if table and table.saved and (record := saves.game(table.record.id)):
            aside = [problem.copy.moves for problem in saves.problems if isinstance(problem.copy, Record)]
            assert table.record.moves in (record.moves, *aside)

    def _release(self, action):
        """Tell the ledger what this press is allowed to delete or cut back."""
        intent, arguments, _ = action
        if intent is question.agree:
            intent, arguments, _ = arguments[0].action
        if intent in (my_games.delete, my_landscapes.delete, saving._discard):
            self.ledger.released.add(arguments[-1].id)
        elif intent is importing.accept:
            # What an import may replace is held by the test with two devices.
            plan = arguments[0].plan
            self.ledger.replaced.update(plan.games, plan.campaigns, (one.id for one in plan.landscapes))
        elif intent is roster.purge:
            games = [record.id for record in self.tab.app.saves.games() if record.campaign == arguments[0]]
            self.ledger.released.update(games, arguments)
        elif intent in (entering.correct, entering.withdraw):
            self.ledger.released.add(arguments[0].campaign_id(self.tab.app))
        elif intent is paper.finish:
            id = arguments[0].campaign_id or arguments[0].draft(self.tab.app).get("id")
            if self.tab.app.saves.campaign(id):
                self.ledger.released.add(id)
                self.ledger.recopied.add(id)

    def _value(self, node):
        """What a field or a form sends, as a list that is empty for a button."""
        kind = node.attributes.get("type")
        if node.tag == "form":
            fields = [field for field in walk(node) if "name" in field.attributes]
            return [{field.attributes["name"]: self._text(field) for field in fields}]
        if node.tag == "select":
            options = [option for option in walk(node) if option.tag == "option"]
            return [self.random.choice(options).attributes["value"]]
        if node.tag != "input":
            return []
        if kind == "checkbox":
            return ["checked" not in node.attributes]
        if kind == "radio":
            return [node.attributes["value"]]
        if kind == "range":
            return [str(self.random.randint(0, int(node.attributes["max"])))]
        return [self._export().encode()] if kind == "file" else [self.random.choice(WORDS)]

    def _text(self, field):
        if self.random.random() < 0.25:
            return self.random.choice(WORDS)
        fitting = {"link": self._link, "export": self._export}.get(field.attributes["name"])
        return fitting() if fitting else field.attributes.get("value", "")

    def _link(self):
        return self._perhaps_cut(self.random.choice(self.links[-12:]))

    def _export(self):
        return self._perhaps_cut(self.random.choice(self.exports))

    def _perhaps_cut(self, text):
        return text[: self.random.randrange(len(text))] if self.random.random() < 0.1 else text


def _name(action):
    words = [type(argument).__name__ for argument in action.arguments if action.intent is App.show]
    return " ".join((f"{action.intent.__module__}.{action.intent.__name__}", *words))
