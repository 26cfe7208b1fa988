"""A game that arrives by link: the next turn of one that is here, a branch of it, or a stranger.

When two links of one game diverge, the newcomer is kept under an id that differs in its first two digits.
The other digits still name the game, so later links find their branch, here and on the other player's device.
"""

from game.formats.link import Relation, relate
from game.formats.record import Record, Seat, new_id
from game.storage.store import SaveStore
from game.text import Message, message, plural
from game.text.terms import SIDE_NAMES
from game.ui.core.actions import do, go
from game.ui.core.app import App
from game.ui.core.names import names
from game.ui.core.routes import Route
from game.ui.sharing import seating
from game.ui.sharing.challenge import invite
from game.ui.sharing.switching import Offer, switch_game
from game.ui.sharing.whose_turn import BRANCH_DIGITS

_PARTED = message("This link and your copy went different ways. Both are kept under My games.")


def receive(app: App, theirs: Record, chosen: tuple[Seat, ...] = ()) -> None:
    """`chosen` are the seats of a newcomer to a game by turns, once asked."""
    saves = app.saves
    branches = [
        mine
        for mine in saves.games()
        if mine.id[BRANCH_DIGITS:] == theirs.id[BRANCH_DIGITS:] and saves.game(mine.id)
    ]
    # Of several branches that stand alike to the link, the one that has come furthest is kept.
    found: dict[Relation, Record] = {
        relate(mine, theirs._replace(id=mine.id)): mine
        for mine in sorted(branches, key=lambda mine: len(mine.moves))
        # Whoever has made no move in a game has only given or seen its start, and is not to be shown its end.
        if mine.played_here or mine.by_turns or theirs.score is None or theirs.is_match
    }
    if mine := found.get("same"):
        switch_game(
            app,
            do(App.resume, mine.id),
            message("This link has no new moves.") if mine.seats or mine.is_match else None,
        )
    elif mine := found.get("behind"):
        switch_game(
            app,
            do(App.resume, mine.id),
            message("That link is older than your copy, so your later moves stay."),
        )
    elif (mine := found.get("continues")) and mine.by_turns:
        start = mine.arrived[0] if mine.arrived[1] == len(mine.moves) else len(mine.moves)
        _deliver(app, _continued(mine, theirs), start)
    elif mine := found.get("continues"):
        news = plural(
            "The link brought {n} new move.",
            "The link brought {n} new moves.",
            n=len(theirs.moves) - len(mine.moves),
        )
        # In a match, their number would tell whether the hidden move has brought a pick.
        news = message("The link brought the other side’s move.") if mine.is_match else news
        switch_game(app, do(App.begin, _continued(mine, theirs)), news)
    elif (mine := found.get("diverged")) and mine.by_turns and mine.setup.key == theirs.setup.key:
        common = next(n for n, (a, b) in enumerate(zip(mine.moves, theirs.moves, strict=False)) if a != b)
        branch = _continued(mine, theirs)._replace(id=_free_id(saves, theirs.id), exercises=None)
        _deliver(app, branch._replace(received=min(branch.received, common)), common, _PARTED)
    elif theirs.by_turns:
        _join(app, theirs, chosen)
    elif theirs.score is None or theirs.is_match:
        parted = _PARTED if found else None
        seats = next((mine.seats for mine in branches if _same_table(mine, theirs)), _across(theirs.seats))
        guest = _guest(saves, theirs)._replace(seats=seats)
        switch_game(app, do(App.begin, guest), parted or _welcome(guest))
    else:
        if found and not any(kept.moves == theirs.moves for kept in branches):
            theirs = theirs._replace(id=_free_id(saves, theirs.id))
            saves.put_game(_guest(saves, theirs)._replace(time=app.host.now()))
            app.note(_PARTED)
        invite(app, theirs)


def _join(app: App, theirs: Record, chosen: tuple[Seat, ...]) -> None:
    """A newcomer to a game by turns is asked who they are, unless only one seat can be meant."""
    over, seats = theirs.score is not None, chosen or seating.likely_seats(theirs)
    if not chosen and (over or theirs.seats.count(Seat("link")) != 1):
        # Another tab may take the game in while the question stands, so the answer begins anew.
        question = seating.Seating(
            theirs,
            seats,
            lambda app, seats: receive(app, theirs, seats),
            do(invite, theirs.at_one_table()) if over else None,
        )
        question.holds_link = True
        app.show(question)
        return
    guest = _guest(app.saves, theirs)._replace(seats=seats)
    start = _after_own_turn(guest)
    if chosen:
        _deliver(app, guest, start)
    else:
        _deliver(app, guest, start, seating.you_play(guest), (message("That is not me"), go(Route.SEATS)))


def _after_own_turn(record: Record) -> int:
    """The place among the moves from which none is of a seat here. A second device may join late."""
    placements = [n for n, move in enumerate(record.moves) if move.places]
    own = (n + 1 for tiles, n in enumerate(placements) if record.seats[record.placer(tiles)] == Seat())
    return max(own, default=0)


def _deliver(app: App, record: Record, start: int, news: Message | None = None, *offers: Offer) -> None:
    """Sit down to a game by turns whose moves from `start` on have come by link."""
    switch_game(app, do(App.begin, record._replace(arrived=(start, len(record.moves)))), news, *offers)
    if app.table:
        app.table.delivered = True


def _welcome(guest: Record) -> Message | None:
    if guest.own_side is None or guest.has_bot or guest.score is not None:
        return None
    sender = 1 - guest.own_side
    return message(
        "{name} challenges you to a Duel. You play {side}, and see their move once you have made yours.",
        name=names([guest.players[sender]]) or SIDE_NAMES[sender],
        side=SIDE_NAMES[guest.own_side],
    )


def _continued(mine: Record, theirs: Record) -> Record:
    """Only the play is taken over. A campaign's game stays its campaign's, to be confirmed there once."""
    return mine._replace(
        moves=theirs.moves,
        score=theirs.score,
        blue_score=theirs.blue_score,
        due=theirs.due,
        undone=(),
        received=mine.received if mine.played_here else len(theirs.moves),
        undos=max(mine.undos, theirs.undos),
        hints=max(mine.hints, theirs.hints),
    )


def _guest(saves: SaveStore, theirs: Record) -> Record:
    """Someone else's game as it is kept here, where it is nobody's daily result."""
    plain = theirs.mode == "daily" or (theirs.mode == "challenge" and not theirs.rival)
    mode = "free" if plain else theirs.mode
    return theirs._replace(id=_free_id(saves, theirs.id), mode=mode, day="", received=len(theirs.moves))


def _same_table(mine: Record, theirs: Record) -> bool:
    """Whether a link is of a game in which this device has a seat already, whoever has sent it."""
    return mine.setup.key == theirs.setup.key and sorted(mine.seats) == sorted(theirs.seats)


def _across(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats as the other end of a link has them."""
    here, away = Seat("here"), Seat("link")
    return tuple({here: away, away: here}.get(seat, seat) for seat in seats) if away in seats else seats


def _free_id(saves: SaveStore, id: str) -> str:
    taken = {record.id for record in saves.games()} | {problem.id for problem in saves.problems}
    # A campaign would take a guest for its own game, if that has been deleted.
    for campaign in (*saves.campaigns(), *saves.campaigns(deleted=True)):
        taken.update((campaign.game, *(entry.id for entry in campaign.entries)))
    others = (f"{n:0{BRANCH_DIGITS}x}{id[BRANCH_DIGITS:]}" for n in range(16**BRANCH_DIGITS))
    return next((free for free in (id, *others) if free not in taken), new_id())
