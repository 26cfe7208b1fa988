"""A second, naive referee to hold the engine against.

It shares no code with the engine, not even the notation, keeps nothing between questions, and finds every
territory afresh by flood fill. It is meant to be checked against the rules by eye.
"""

from collections import Counter
from itertools import count

STEPS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
BUILDINGS = {"forest-cabin": "F", "harvest-festival": "G", "watchtower": "V", "locomotive": "T", "ship": "S"}
SIGHTS = {"old-oak": "F", "granary": "G", "school": "V"}
PICKED_TILES = {"old-oak": "FFMMMM", "granary": "GGMMMM", "school": "VVMMMM", "photographer": "MMMMMM"}


def read_tile(text):
    edges, *words = text.split()
    return {"edges": edges, **dict(word.split("=") for word in words)}


def turned(tile, rotation):
    return {**tile, "edges": "".join(tile["edges"][(side - rotation) % 6] for side in range(6))}


def beside(cell, side):
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def steps_between(a, b):
    dq, dr = a[0] - b[0], a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def faced(tiles, cell, side):
    """The edge across one side of a cell, or None."""
    other = tiles.get(beside(cell, side))
    return other["edges"][(side + 3) % 6] if other else None


def flood(tiles, start, terrain):
    """The cells of a territory, and the number of its open edges."""
    if terrain not in tiles[start]["edges"]:
        return set(), 0
    cells, waiting, open_edges = {start}, [start], 0
    while waiting:
        cell = waiting.pop()
        for side in range(6):
            if tiles[cell]["edges"][side] != terrain:
                continue
            edge = faced(tiles, cell, side)
            if edge is None:
                open_edges += 1
            elif edge == terrain and beside(cell, side) not in cells:
                cells.add(beside(cell, side))
                waiting.append(beside(cell, side))
    return cells, open_edges


def judge(tiles, spot, value):
    """What becomes of the marker on a Task tile: "completed", the way in which it fails, or None."""
    kind = tiles[spot]["task"]
    if kind == "W":
        around = sum(beside(spot, side) in tiles for side in range(6))
        return "completed" if around == value else "task-too-large" if around > value else None
    territories = [flood(tiles, spot, terrain) for terrain in kind]
    if any(len(cells) == value for cells, _ in territories):
        return "completed"
    if any(len(cells) < value and open_edges for cells, open_edges in territories):
        return None
    return "task-too-large" if any(len(cells) > value for cells, _ in territories) else "task-closed-short"


class Oracle:
    """Plays the piles of a scenario, given as its JSON object."""

    def __init__(self, scenario):
        self.landscape = [read_tile(text) for text in scenario["landscape"]]
        self.tasks = [read_tile(text) for text in scenario["tasks"]]
        self.markers = {terrain: list(values) for terrain, values in scenario["markers"].items()}
        self.hearts = {"heart": scenario.get("red_hearts", 0), "gold": scenario.get("golden_hearts", 0)}
        self.warehouse = scenario.get("warehouse", False)
        self.stored = None
        self.swapped = False
        self.tiles = {}
        self.balloons = {}
        self.photographers, self.cameras = {}, Counter()
        self.active, self.completed, self.cancelled = [], [], []
        self.second_scoring = Counter()
        self.reveal()

    def reveal(self):
        while True:
            self.value = None
            if len(self.active) < 3 and self.tasks:
                self.hand = self.tasks.pop(0)
                self.value = self.markers[self.hand["task"]].pop(0)
            elif self.landscape:
                self.hand = self.landscape.pop(0)
            else:
                self.hand, self.stored = self.stored, None
            if self.hand is None or self.placements():
                return

    def placements(self):
        return self.places_for(self.hand, self.value) if self.hand else set()

    def places_for(self, tile, value):
        cells = {beside(cell, side) for cell in self.tiles for side in range(6)} or {(0, 0)}
        return {(cell, k) for cell in cells for k in range(6) if not self.misfit(tile, value, cell, k)}

    def misfit(self, tile, value, cell, rotation):
        if cell in self.tiles:
            return "occupied"
        touches = any(beside(cell, side) in self.tiles for side in range(6))
        if not (touches if self.tiles else cell == (0, 0)):
            return "detached"
        tile = turned(tile, rotation)
        for side in range(6):
            pair = {tile["edges"][side], faced(self.tiles, cell, side)}
            if len(pair) == 2 and pair & {"T", "S"} and not pair & {None, "C"}:
                return "line-cut"
        fate = judge({**self.tiles, cell: tile}, cell, value) if value else None
        return None if fate == "completed" else fate

    def trial(self, cell, rotation):
        """The size and open edges that a placement would give the territory of each marker, by its cell."""
        tiles = {**self.tiles, cell: turned(self.hand, rotation)}
        spots = [spot for _, _, spot in self.active] + ([cell] if self.value else [])
        floods = {spot: flood(tiles, spot, tiles[spot]["task"]) for spot in spots}
        return {spot: (len(cells), open_edges) for spot, (cells, open_edges) in floods.items()}

    def play(self, move):
        """Make a move, or return the reason for refusing it."""
        if self.hand is None:
            return "game-over"
        if move.startswith("pick="):
            return "no-pick"
        ordinary = "task" not in self.hand and "special" not in self.hand
        if move == "swap":
            return self.swap() if ordinary else "no-swap"
        place, _, heart = move.partition("+")
        q, r, rotation = map(int, place.split(","))
        if why := self.misfit(self.hand, self.value, (q, r), rotation):
            return why
        if heart:
            if not ordinary or not self.hearts[heart]:
                return "no-heart"
            self.hearts[heart] -= 1
        self.tiles[q, r] = {**turned(self.hand, rotation), "heart": heart}
        if self.value:
            self.active.append((self.hand["task"], self.value, (q, r)))
        self.fly((q, r))
        self.walk((q, r))
        self.settle()
        self.swapped = False
        return self.reveal()

    def swap(self):
        something_to_place = self.places_for(self.stored, None) if self.stored else self.landscape
        if not self.warehouse or self.swapped or not something_to_place:
            return "no-swap"
        self.swapped = True
        self.hand, self.stored = self.stored, self.hand
        return None if self.hand else self.reveal()

    def way(self, start, goal):
        """The fewest steps over laid tiles."""
        steps, reached = 0, {start}
        while goal not in reached:
            reached |= {beside(cell, side) for cell in reached for side in range(6)} & self.tiles.keys()
            steps += 1
        return steps

    def fly(self, cell):
        for site, balloon in self.balloons.items():
            if steps_between(cell, balloon) == 1 and self.way(site, cell) > self.way(site, balloon):
                self.balloons[site] = cell
        if self.tiles[cell].get("special") == "balloon-launch-site":
            self.balloons[cell] = cell

    def walk(self, cell):
        for start, photographer in self.photographers.items():
            if steps_between(cell, photographer) == 1 and self.cameras[start] < 9:
                self.photographers[start] = cell
                self.cameras[start] += 1
        if self.tiles[cell].get("special") == "photographer":
            self.photographers[cell] = cell

    def settle(self):
        for marker in list(self.active):
            kind, value, spot = marker
            fate = judge(self.tiles, spot, value)
            if fate == "completed":
                self.completed.append(marker)
                for cell in flood(self.tiles, spot, kind)[0]:
                    if BUILDINGS.get(self.tiles[cell].get("special")) == kind:
                        self.second_scoring[self.tiles[cell]["special"]] += value
            elif fate:
                self.cancelled.append(marker)
            else:
                continue
            self.active.remove(marker)

    def score(self):
        """The lines that are not zero, and the total."""
        lines = Counter(self.second_scoring)
        lines["tasks"] = sum(value for _, value, _ in self.completed)
        for cell, tile in self.tiles.items():
            for terrain in tile.get("flags", ""):
                cells, open_edges = flood(self.tiles, cell, terrain)
                lines["flags"] += 0 if open_edges else len(cells)
            for terrain, line in (("T", "longest-track"), ("S", "longest-stream")):
                lines[line] = max(lines[line], len(flood(self.tiles, cell, terrain)[0]))
            if tile["heart"] == "heart":
                lines["red-hearts"] += self.matching_sides(cell)
            if tile["heart"] == "gold":
                lines["golden-heart"] += 2 * self.matching_sides(cell)
            if "special" in tile:
                lines[tile["special"]] += self.special_points(tile["special"], cell)
        return {**+lines, "total": lines.total()}

    def matching_sides(self, cell):
        pairs = [(self.tiles[cell]["edges"][side], faced(self.tiles, cell, side)) for side in range(6)]
        return sum(theirs is not None and (mine == theirs or "C" in (mine, theirs)) for mine, theirs in pairs)

    def special_points(self, card, cell):
        tiles = self.tiles
        if card == "circus":
            return 10 * all(beside(cell, side) in tiles for side in range(6))
        if card == "signalman":
            return 2 * sum(int(tiles[other].get("crossings", 0)) for other in flood(tiles, cell, "T")[0])
        if card == "shepherdess":
            return sum(int(tiles[other].get("sheep", 0)) for other in flood(tiles, cell, "M")[0])
        if card == "hill":
            return 2 * sum("task" in tiles[other] and steps_between(cell, other) in (1, 2) for other in tiles)
        if card in ("train-station", "harbor"):
            cells, open_edges = flood(tiles, cell, "T" if card == "train-station" else "S")
            return 0 if open_edges else len(cells)
        if card == "balloon-launch-site":
            return 2 * self.way(cell, self.balloons[cell])
        if card == "construction-site":
            return 7 * sum(len(flood(tiles, cell, terrain)[0]) >= 7 for terrain in "FGV")
        if card in SIGHTS:
            near = [other for other in tiles if steps_between(cell, other) in (1, 2)]
            return sum(SIGHTS[card] in tiles[other]["edges"] for other in near)
        if card == "photographer":
            return self.cameras[cell]
        return 0

    def summary(self):
        """The position, in the words of the `referee` command."""
        names = {
            key: sorted(f"{terrain}{value}" for terrain, value, _ in getattr(self, key))
            for key in ("active", "completed", "cancelled")
        }
        return {"finished": self.hand is None, **names, "score": self.score()}


class Side(Oracle):
    """One map of a Duel. It is handed its tiles."""

    def __init__(self):
        super().__init__({"landscape": [], "tasks": [], "markers": {}})
        #: The round in which it made each pick.
        self.picks = {}

    def reveal(self):
        self.hand = self.value = None


class DuelOracle:
    """Plays a Duel's scenario. `turn` is the side to move, and whether it must pick; None at the end."""

    def __init__(self, scenario):
        self.sides = [Side(), Side()]
        self.went_without = self.lost_picks = 0
        self.script = self.rounds(scenario)
        self.turn = next(self.script, None)

    def rounds(self, scenario):
        landscape, tasks = list(scenario["landscape"]), list(scenario["tasks"])
        markers = {kind: list(values) for kind, values in scenario["markers"].items()}
        for self.round in count():
            if tasks and any(len(side.active) < 3 for side in self.sides):
                tile = read_tile(tasks.pop(0))
                value = markers[tile["task"]].pop(0)
            elif landscape:
                tile, value = read_tile(landscape.pop(0)), None
            else:
                return
            for side in self.sides:
                if side.places_for(tile, value):
                    side.hand, side.value = tile, value
                    yield side, False
                else:
                    self.went_without += 1
            for side in self.sides if scenario.get("points_of_interest") else ():
                yield from self.picks(side)

    def picks(self, side):
        while len(side.picks) < sum(len(side.completed) >= need for need in (4, 7, 10)):
            yield side, True
            pick = list(side.picks)[-1]
            if pick == "hearts":
                rounds = [other.picks.get("hearts", self.round) for other in self.sides]
                side.hearts["heart"] = 2 if min(rounds) < self.round else 3
            elif side.places_for(tile := read_tile(f"{PICKED_TILES[pick]} special={pick}"), None):
                side.hand = tile
                yield side, False
            else:
                self.lost_picks += 1

    def moves(self):
        """The legal moves in notation, without hearts."""
        if self.turn is None:
            return set()
        side, picking = self.turn
        if picking:
            return {f"pick={pick}" for pick in ("hearts", *PICKED_TILES) if pick not in side.picks}
        return {f"{q},{r},{k}" for (q, r), k in side.placements()}

    def play(self, move):
        """Make a move, or return the reason for refusing it."""
        if self.turn is None:
            return "game-over"
        side, picking = self.turn
        if picking:
            if move not in self.moves():
                return "no-pick" if move.startswith("pick=") else "pick-due"
            side.picks[move.removeprefix("pick=")] = self.round
        elif why := side.play(move):
            return why
        self.turn = next(self.script, None)
        return None

    def summary(self):
        sides = [side.summary() for side in self.sides]
        red, blue = (side["score"]["total"] for side in sides)
        winner = "red" if red > blue else "blue" if blue > red else "draw"
        return {
            "finished": self.turn is None,
            "winner": None if self.turn else winner,
            "sides": [{key: side[key] for key in side if key != "finished"} for side in sides],
        }
