"""What the live region says: one brief announcement for each thing that happens."""

from game.editions.card import card_of_pick
from game.editions.registry import name_of
from game.engine.moves import GOLDEN_HEART
from game.engine.tasks import KINDS
from game.engine.tiles import TASK_TYPES
from game.text import Message, Text
from game.ui.core import words
from game.ui.core.app import News, Pastime, Ui
from game.ui.core.effects import effects_of
from game.ui.core.names import side_label, side_name, winner
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.play import by_turns, edges, holdings, rivalry
from game.ui.play.preview import discards, preview_remarks


def announcement(ui: Ui, news: News | Message) -> str:
    if isinstance(news, Message):
        return ui.t(news)
    t, table = ui.t, ui.app.table
    if not table:
        return ""
    own = table.say(ui, news) if isinstance(table, Pastime) else None
    match news:
        case _ if own is not None:
            parts = own
        case "began" | "hand":
            news_by_link = by_turns.report(t, table) if table.fresh else []
            parts = [*(remark.text for remark in news_by_link), *_hand(t, table)]
        case "moved":
            parts = [*_move(t, table), *_hand(t, table)]
        case "undone":
            parts = [
                t("Move taken back."),
                *_scores(t, table),
                *_hand(t, table),
            ]
        case "pointed" | "hinted":
            parts = [*_pick(t, table), *_spot(t, table), *_effects(ui, table)]
        case "turned":
            parts = [_tile(t, table), *_effects(ui, table)]
        case "asked":
            parts = _asked(t, table)
        case "standing":
            parts = _standing(t, table)
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)


def _tile(t: Text, table: Table) -> str:
    hand = table.game.hand
    return words.tile_in_words(t, hand.tile, table.turn.rotation) if hand else ""


def _hand(t: Text, table: Table) -> list[str]:
    record, hand = table.record, table.game.hand
    if record.is_match and not (table.saved or table.finished):
        return []  # In a replay nobody waits, and the next move may be either side's.
    if table.finished and record.is_match:
        return [t("The game is over."), winner(t, record), *_scores(t, table)]
    if table.finished:
        return [
            t.plural(
                "The game is over, with {n} point.", "The game is over, with {n} points.", n=table.turn.score
            )
        ]
    whose = t("{name}’s turn", name=table.player) if table.player else ""
    if record.by_turns and table.saved:
        if not table.playing:
            return [t("Waiting for {name}", name=table.player)]
        n, count = by_turns.tile_of_turn(table)
        whose += ", " + t("tile {n} of {count}", n=n, count=count) if count > 1 else ""
    if record.is_match:
        whose = rivalry.whose_turn(t, table)
        if table.turn.offers:
            offers = ", ".join(t(card_of_pick(pick).name) for pick in table.turn.offers)
            return [
                whose,
                t("Pick a Point of Interest"),
                offers,
                t("N reads the next one, and Enter takes it."),
            ]
        if not hand:
            return [t("Waiting for {name}", name=side_name(t, record, 1 - table.side))]
    assert hand is not None
    why = rivalry.why_this_tile(t, table) if record.is_match and hand.marker else ""
    return [whose, words.hand_name(t, hand), _tile(t, table), why]


def _scores(t: Text, table: Table) -> list[str]:
    points = [t.plural("{n} point.", "{n} points.", n=turn.score) for turn in table.turns]
    if not points[1:]:
        return points
    return [
        t("{name}: {deed}", name=side_label(t, table.record, n), deed=own) for n, own in enumerate(points)
    ]


def _move(t: Text, table: Table) -> list[str]:
    if not (before := table.before):
        return []
    side = table.record.mover(before) if table.turns[1:] else 0
    move = table.move_from(next(n for n, game in enumerate(table.games) if game is before))
    game, gone = before.sides[side], discards(t, table, side)
    if move.swap:
        return [t("Put in the warehouse."), *gone]
    if move.pick:
        said = [remark.text for remark in rivalry.deed(t, game, move)]
    else:
        said = [t("Placed."), *(remark.text for remark in words.remarks(t, effects_of(game, move)))]
    shown = table.seen(before)
    if table.record.own_side is not None and shown[1 - side] is not table.turns[1 - side].game:
        said += (remark.text for remark in rivalry.last_deeds(t, table, 1 - side))
    scored = any(old.score() != turn.score for old, turn in zip(shown, table.turns, strict=True))
    return [*said, *(_scores(t, table) if scored and not table.finished else ()), *gone]


def _pick(t: Text, table: Table) -> list[str]:
    cards = (card_of_pick(pick) for pick in table.turn.offers if pick.id == table.turn.pick)
    return [t(words) for card in cards for words in (card.name, card.rule)]


def _spot(t: Text, table: Table) -> list[str]:
    spot = table.turn.spot
    if spot is None:
        return []
    beside = words.edges_in_words(t, table.game.board.frontier[spot])
    return [words.cell_name(t, spot), t("Beside it: {edges}", edges=beside) if beside else ""]


def _effects(ui: Ui, table: Table) -> list[str]:
    return [*(remark.text for remark in preview_remarks(ui, table)), *_edges(ui.t, table.turn)]


def _edges(t: Text, turn: Turn) -> list[str]:
    """What the marks on the preview's edges show."""
    if not (turn.move and (marks := edges.marks(turn.game, turn.move))):
        return []
    closed = dict.fromkeys(mark.closes for mark in marks if mark.closes)
    return [
        t.plural("{n} side matches", "{n} sides match", n=sum(mark.matches for mark in marks)),
        *(t("Closes: {terrain}", terrain=words.terrain_name(t, terrain)) for terrain in closed),
    ]


def _asked(t: Text, table: Table) -> list[str]:
    turn = table.front_turn
    if turn.asked is None:
        return []
    placed = turn.game.board.tiles[turn.asked]
    parts = [words.cell_name(t, turn.asked)]
    if territory := turn.territory:
        parts.append(words.territory_in_words(t, territory))
        parts += (
            t("It holds the task {task}.", task=words.task_name(t, marker))
            for marker, cell in turn.game.active
            if territory.terrain in KINDS[marker.type].terrains and cell in territory.cells
        )
    # Neither a Wraparound nor a Double is told by one territory.
    parts += (
        words.task_in_words(t, turn.game, task)
        for task in turn.game.active
        if task.cell == turn.asked and task.marker.type not in TASK_TYPES
    )
    parts += [t(name_of(placed.tile.special))] if placed.tile.special else []
    parts += [t("Golden heart") if placed.heart == GOLDEN_HEART else t("Red heart")] if placed.heart else []
    return [*parts, t("The whole tile: {edges}", edges=words.tile_in_words(t, placed.tile, placed.rotation))]


def _standing(t: Text, table: Table) -> list[str]:
    game = table.front_turn.game
    return [
        *_scores(t, table),
        t("Map: {name}", name=side_label(t, table.record, table.front)) if table.turns[1:] else "",
        *(words.task_in_words(t, game, task) for task in game.active),
        *(f"{name}: {state}" for _, name, state in holdings.listed(t, table.front_turn)),
        t.plural("{n} Landscape tile left", "{n} Landscape tiles left", n=len(game.landscape)),
        t.plural("{n} Task tile left", "{n} Task tiles left", n=len(game.tasks)),
    ]
