"""The numbers in a `Difference`, counted again by trying every unseen tile on every cell."""

from game.adviser.placing import placements, survey_of
from game.adviser.search import answer
from game.adviser.tuned import WEIGHTS
from game.adviser.unseen import unseen
from game.engine.board import lines_fit
from game.engine.hexes import neighbours
from game.engine.markers import Fate
from game.engine.match import step
from game.engine.moves import SWAP
from game.engine.tiles import CLOUD, LINES, WRAPAROUND
from tests.games import points

#: They state no fact about the map.
OPINIONS = ("vague", "best", "next-best", "card-later", "pick-later")


class Recount:
    """The map after a placement or, without one, as it lies."""

    def __init__(self, side, move):
        self.side, self.cell, self.after = side, move and move.cell, side.play(move) if move else side
        self.board, self.rest = self.after.board, unseen(side)
        self.tiles = self.rest.landscape + self.rest.tasks

    def ways(self, tile, cell):
        return {edges for k in range(6) if lines_fit(edges := tile.turned(k), self.board.frontier[cell])}

    def gaps(self, territory):
        return {neighbours(cell)[side] for cell, side in self.board.open_sides(territory)}

    def grown(self, territory, tile):
        """The size and the open edges that each placement which joins the territory gives it."""
        root = self.board.roots[min(territory.cells), territory.terrain]
        return [
            (change.size, change.open_edges)
            for cell in self.gaps(territory)
            for edges in self.ways(tile, cell)
            for change in self.board.changes(cell, edges)
            if change.joined and root in change.roots
        ]

    def adding(self, territories, least):
        return sum(
            any(size >= own.size + least for own in territories for size, _ in self.grown(own, tile))
            for tile in self.tiles
        )

    def helps(self, task, tile, *, finishing=False):
        (type, value), cell = task
        if type == WRAPAROUND:
            empty = [other for other in neighbours(cell) if other not in self.board.tiles]
            return any(self.ways(tile, other) for other in empty) and (
                not finishing or 7 - len(empty) == value
            )
        results = (one for terrain in type for one in self.grown(self.board.territory(cell, terrain), tile))
        return any(size == value or (size < value and edges and not finishing) for size, edges in results)

    def home(self, cell):
        return None if cell == self.cell else cell

    def tasks(self, marker):
        waiting = {self.home(task.cell): task for task in self.after.active if task.marker == marker}
        done = self.after.settled[len(self.side.settled) :]
        return waiting | {self.home(task.cell): task for task in done if task.marker == marker}

    def territories(self, terrain):
        return [own for own in self.board.territories.values() if own.terrain == terrain]

    def flags(self, terrain):
        return {self.home(cell): own for own in self.territories(terrain) for cell in own.flags}

    def leaders(self, terrain):
        rivals = [own for own in self.territories(terrain) if terrain in LINES or not own.closed]
        return [own for own in rivals if own.size == max(other.size for other in rivals)]

    def vacant(self, terrain):
        tiles = [tile for tile in self.rest.tasks if terrain in tile.task]
        return [
            own.size
            for own in self.territories(terrain)
            if not any(terrain in marker.type and cell in own.cells for marker, cell in self.after.active)
            and any(self.grown(own, tile) for tile in tiles)
        ]

    def hearts(self):
        return [
            sum(
                facing in (".", CLOUD, edge) or edge == CLOUD
                for edge, facing in zip(placed.edges, self.board.facing(cell), strict=True)
            )
            for cell, placed in self.board.tiles.items()
            if placed.heart
        ]

    def of_task(self, kind, task):
        if fate := getattr(task, "fate", None):
            return "done" if fate is Fate.COMPLETED else "lost"
        if kind == "nearer":
            return task.marker.value - self.after.standing(task).size
        return sum(self.helps(task, tile, finishing=kind == "finishing") for tile in self.tiles)

    def of_flag(self, kind, flag):
        if kind in ("flag-gaps", "flag-safe"):
            return len(self.gaps(flag))
        if kind == "flag-fit":
            return min(
                (sum(bool(self.ways(t, gap)) for t in self.tiles) for gap in self.gaps(flag)), default=0
            )
        return flag.size if kind == "flag-larger" else self.adding([flag], 2 if kind == "flag-joining" else 1)

    def of_map(self, difference):
        kind, _, _, terrain, value, _, card = difference
        frontier, wraps = self.board.frontier, [tile for tile in self.rest.tasks if tile.task == WRAPAROUND]
        match kind:
            case "line-longer" | "awaits-flag":
                return max((own.size for own in self.leaders(terrain)), default=0)
            case "line-growing" | "line-joining":
                return self.adding(self.leaders(terrain), 1 if kind == "line-growing" else 2)
            case "ends":
                return len(set().union(*map(self.gaps, self.territories(terrain))))
            case "pieces":
                return sum(not own.closed for own in self.territories(terrain))
            case "ready":
                assert (terrain, value) in self.rest.markers
                return max(
                    (size for part in terrain for size in self.vacant(part) if size < value), default=0
                )
            case "vacant":
                types = {tile.task for tile in self.rest.tasks if terrain in tile.task}
                most = max(marker.value for marker in self.rest.markers if marker.type in types)
                return sum(1 < size < most for size in self.vacant(terrain))
            case "nook":
                assert (terrain, value) in self.rest.markers
                fit = (cell for cell in frontier if any(self.ways(tile, cell) for tile in wraps))
                return max((n for cell in fit if (n := 6 - frontier[cell].count(".")) <= value), default=0)
            case "card" | "card-total":
                return points(self.after).get(card, 0)
            case "card-nearer":
                return self.board.facing(self.board.specials[card][0]).count(".")
            case "heart-sides":
                return sum(self.hearts())
            case "final" | "points":
                return self.after.score()
        raise AssertionError(f"no recount for {kind}")


def check(side, offers, better, other, differences):
    """Fails unless every difference is true."""
    if better.pick or (better.swap and not side.stored) or not other:
        for difference in differences:
            assert difference.kind in OPINIONS or _of_one_move(side, offers, better, difference), difference
        return
    ours, theirs = (_played(side, move) for move in (better, other))
    for difference in differences:
        assert difference.kind in OPINIONS or _of_two_moves(ours, theirs, difference), (
            difference,
            better,
            other,
        )


def _played(side, move):
    if move.swap and side.stored:
        side = side.play(SWAP)
        move = answer(placements(side, answer(survey_of(side, WEIGHTS))))[0].move
    return Recount(side, None if move.swap else move)


def _of_one_move(side, offers, move, difference):
    kind, n, _, _, _, also, _ = difference
    now = Recount(side, None)
    match kind:
        case "first":
            return not side.board.tiles
        case "store-idle":
            return not any(now.helps(task, side.hand.tile) for task in side.active)
        case "store":
            tiles = now.rest.landscape
            return (n, also) == (
                sum(any(now.helps(task, t) for task in side.active) for t in tiles),
                len(tiles),
            )
        case "pick-hearts":
            return (n, also) == (len(step(side, move, offers).hearts) - len(side.hearts), len(side.landscape))
    holding = step(side, move, offers)
    return n in {holding.play(placement).score() - side.score() for placement in holding.placements()}


def _of_two_moves(ours, theirs, difference):
    kind, n, other, terrain, value, also, _ = difference
    if kind.startswith("flag-"):
        own, rival = ours.flags(terrain), theirs.flags(terrain)
        return any(
            (ours.of_flag(kind, flag), theirs.of_flag(kind, rival[home])) == (n, other)
            and (kind != "flag-larger" or also == len(ours.gaps(flag)))
            for home, flag in own.items()
            if home in rival
        )
    own, rival = ours.tasks((terrain, value)), theirs.tasks((terrain, value))
    both = [(ours.of_task(kind, own[at]), theirs.of_task(kind, rival[at])) for at in own if at in rival]
    match kind:
        case "helpful" | "finishing":
            return (n, other) in both
        case "nearer":
            return (n, other) in both and also in {ours.of_task("helpful", task) for task in own.values()}
        case "completes":
            return any(a == "done" != b for a, b in both)
        case "spares" | "gives-up":
            return ("done" if kind == "spares" else "lost", other) in both
        case "rescues":
            return any(a == "done" and (b in ("lost", 0) or terrain == WRAPAROUND) for a, b in both)
        case "keeps-task":
            return any(a != "lost" == b for a, b in both)
        case "keeps-hope":
            return any(a != "lost" and (b == 0 or terrain == WRAPAROUND) for a, b in both)
        case "heart":
            return ours.board.tiles[ours.cell].heart and ours.hearts()[-1] == n
        case "keeps-heart":
            return theirs.board.tiles[theirs.cell].heart and theirs.hearts()[-1] == other
        case "fetch":
            return ours.side.swapped
        case "goes-on":
            return theirs.after.finished and (not ours.after.finished or ours.after.events.discarded)
        case "final-even":
            return ours.after.finished and ours.after.score() == n
        case "line-longer" if also != ours.adding(ours.leaders(terrain), 1):
            return False
    return (ours.of_map(difference), theirs.of_map(difference)) == (n, other)
