"""What each of the adviser's weights means. Their values, all positive, are in `game.adviser.tuned`.

Many shape a fraction ``x / (x + weight)``, and so are the x at which something counts half.
"""

from typing import NamedTuple

from game.editions.estimates import Aim


class PaceWeights(NamedTuple):
    """Time, and what it is worth."""

    #: What a Task tile counts for, against a Landscape tile: as a turn for building, and as a help to others.
    task_turns: float
    task_share: float
    #: The cost of a turn that a marker waits: always, and for each Task tile per Landscape tile up to a cap.
    hurry: float
    hurry_pace: float
    pace_cap: float
    #: The cost of a marker's being on the map at all, and of its being cancelled.
    slot: float
    cancel: float
    #: The Task tiles left at which hurry counts half, and the turns left at which the future does.
    few_tasks: float
    fade: float
    #: The extra work of a gap that few tiles fit, and the fitting tiles at which it is filled half the time.
    hard_gap: float
    dead_gap: float
    #: How the chance of closing falls: with the work, with the work per turn left, and with the cube of that.
    close_cost: float
    close_late: float
    close_last: float
    #: How much it matters to be ready for a marker: always, and in a hurry.
    ready_base: float
    ready_hurry: float


class TerrainWeights(NamedTuple):
    """There is one set for the areas and one for the lines."""

    # A waiting marker
    #: Added to the chance of a helpful tile, so that no wait is endless.
    rare: float
    #: The length of each later step towards the marker, against the wait for a tile of its terrain.
    step: float
    #: The part of its value that counts at best, and how that shrinks as time runs out.
    sure: float
    late: float
    #: How soon a longer wait stops costing more, and the part of the cost if markers share a territory.
    patience: float
    shared: float
    #: The chance of a helpful tile at which it is half stuck, and the cost of each gap that then keeps it.
    stuck: float
    stuck_gap: float
    #: The worth of each of its first three gaps, and of gaps that many tiles could use.
    room: float
    outlet: float
    #: The cost of each missing tile.
    miss: float

    # A marker to come
    #: The worth of a home where its Task tile would leave 0, 1, 2 or 3 tiles missing.
    ready0: float
    ready1: float
    ready2: float
    ready3: float
    #: How much it matters that all the Task tiles of the type could join that home.
    attach: float
    #: The part that counts while the home holds a marker: as it is, and as it will be once that is done.
    held: float
    chain: float
    #: The extra need for each further Task tile of the type, and the worth of homes after the best.
    more: float
    spare: float

    # Flags and the longest line
    #: The part of the terrain's coming tiles that a territory will get, and the outlets for half of that.
    grow: float
    narrow: float
    #: The worth of a flag's expected points, and the cost of each turn of work that closing it takes.
    flag: float
    flag_gap: float
    #: The worth of a flag that is still to come, against one that stands.
    coming: float
    #: The worth of the expected growth of the longest line; for areas, the favour for the best flag.
    lead: float
    #: The worth of sheer size, and the cost of a gap (for lines, of one that few tiles could use).
    bulk: float
    gap: float

    # Joining others to the leading territory
    #: The chance of a link across one gap, and the tiles able to make it at which that is halved.
    bridge: float
    scarce: float
    #: The chance of a link across two gaps, and the part of any chance while a marker is in the way.
    near: float
    busy: float
    #: How many tiles smaller a territory counts for each extra gap that it would bring.
    ragged: float


class CardWeights(NamedTuple):
    #: The chance that an open side of a heart gets a match.
    heart_side: float
    #: The sides that a kept heart expects, and the tiles to come per heart at which it expects half.
    heart_keep: float
    heart_soon: float
    #: The part of a second scoring that counts, for a marker that waits and for one to come.
    repeat: float
    repeat_ready: float
    #: The hope for a territory that is still too small for its prize.
    prize: float
    #: The worth of a herd: to come, gathered for a keeper to come, and anywhere else.
    herd_grow: float
    herd_coming: float
    herd_stray: float
    #: The worth of each line and of each area on the tile in the store.
    store_line: float
    store_area: float
    #: A tile that would gain less than this goes into an empty store.
    store_first: float


class WraparoundWeights(NamedTuple):
    #: The turns that a missing neighbour takes if every tile fits, and what is added to the chance of a fit.
    step: float
    rare: float
    #: The part of its value that counts at best, and how that shrinks as time runs out.
    sure: float
    late: float
    #: The fitting tiles at which a neighbouring cell is filled half the time.
    dead: float
    #: The cost of each missing neighbour, and the wait that counts for a marker that is stuck for good.
    miss: float
    stuck: float
    #: For a marker to come, the worth of a gap with all its neighbours, and the part left per missing one.
    ready: float
    fall: float


class MatchWeights(NamedTuple):
    #: The part of the hurry that counts when the other map brings Task tiles too.
    hurry: float
    #: The sides that a picked heart expects, and the tiles to come per heart at which it expects half.
    heart: float
    heart_soon: float


class Weights(NamedTuple):
    pace: PaceWeights
    area: TerrainWeights
    line: TerrainWeights
    cards: CardWeights
    wraparound: WraparoundWeights
    match: MatchWeights
    #: What it plays for besides points, by the id of the card. `game.adviser.aims` fills this in.
    aims: tuple[tuple[str, Aim], ...] = ()
