"""Links: a deal, a day, a puzzle, a whole game or a deal's standings in the fragment of a URL.

The functions that make a link return its fragment, with the ``#``.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from game.editions.edition import Edition
from game.editions.registry import DEFAULT
from game.editions.setup import Setup
from game.engine.match import Position
from game.engine.moves import IllegalMove
from game.formats import link_keys, link_standings, link_text
from game.formats.daily import SHORT, is_day
from game.formats.link_code import LinkError as LinkError
from game.formats.link_code import Reader, Writer, utf8
from game.formats.link_fields import checked_seed, deal_code, game_code, read_deal, read_game
from game.formats.record import Record

#: The longest text in which a link is looked for.
MAX_LINK_TEXT = 20_000
#: The bases of a puzzle's code: its kind, its number, and a date's eight digits.
_PUZZLE_KINDS, _PUZZLES, _DATES = 8, 10_000, 10**8

Relation = Literal["unrelated", "same", "continues", "behind", "diverged"]


class DealLink(NamedTuple):
    seed: str
    unlocks: frozenset[str] = frozenset()
    edition: Edition = DEFAULT

    @classmethod
    def of(cls, setup: Setup) -> "DealLink":
        return cls(setup.seed, setup.unlocks, setup.edition)

    @property
    def setup(self) -> Setup:
        return Setup(self.edition, self.seed, self.unlocks)


class DailyLink(NamedTuple):
    day: str
    short: bool = False


class PuzzleLink(NamedTuple):
    """A number on the ladder or, with a date, in the daily pool."""

    number: int
    day: str = ""


class GameLink(NamedTuple):
    """A record whose moves are legal, and the position that they lead to."""

    record: Record
    game: Position


class StandingsLink(NamedTuple):
    """Finished games of one deal, whose moves are legal."""

    games: tuple[Record, ...]


def deal_link(seed: str, unlocks: Iterable[str] = (), edition: Edition = DEFAULT) -> str:
    """The code comes first, so that a link that is cut inside its seed cannot pass for another deal."""
    code = deal_code(Setup(edition, seed, frozenset(unlocks)))
    return f"#deal={code}" + (f"&seed={link_text.quote(seed)}" if seed else "")


def daily_link(day: str, short: bool = False) -> str:
    """The date comes last, so that neither a cut nor an earlier release can make it the other deal."""
    return f"#daily={SHORT}-{day}" if short else f"#daily={day}"


def puzzle_link(link: PuzzleLink) -> str:
    code = Writer()
    code.put(bool(link.day), _PUZZLE_KINDS)
    code.put(link.number, _PUZZLES)
    if link.day:
        code.put(int(link.day.replace("-", "")), _DATES)
    return f"#puzzle={code.code()}"


def game_link(record: Record) -> str:
    """A challenge brings its rival's game along, so a reply can be compared on any device."""
    return f"#game={game_code(record)}"


def standings_link(games: Sequence[Record]) -> str:
    return f"#standings={link_standings.standings_code(games)}"


def read_link(text: str) -> DealLink | DailyLink | PuzzleLink | GameLink | StandingsLink:
    """The first link in a URL, a fragment or a pasted message. Raises `LinkError`, and nothing else."""
    if len(text) > MAX_LINK_TEXT:
        raise LinkError("too-long")
    key, rest, parts = link_text.find(text, link_keys.OPENING)
    if key == "seed":
        return _seed_first(parts)
    # What we share says itself where it ends. A second link may run on to it, but no key may add to it.
    link_keys.values(_ahead_of_a_second_link(parts), ("deal", "seed") if key == "deal" else (key,))
    word = link_text.word(rest)
    if key == "deal":
        return DealLink.of(read_deal(word, link_text.seed_readings(rest)))
    if key == "daily":
        date = word.lower().removeprefix(f"{SHORT}-")
        return _daily(date[: len("YYYY-MM-DD")])._replace(short=len(date) < len(word))
    if key == "standings":
        return _standings(word)
    return _puzzle(Reader(word)) if key == "puzzle" else _replayed(read_game(word))


def relate(mine: Record, theirs: Record) -> Relation:
    """How a record that arrives stands to mine: it "continues" mine, is "behind" it, and so on."""
    if mine.id != theirs.id:
        return "unrelated"

    shared = min(len(mine.moves), len(theirs.moves))
    same_game = (mine.setup.key, mine.has_bot) == (theirs.setup.key, theirs.has_bot)
    if not same_game or mine.moves[:shared] != theirs.moves[:shared]:
        return "diverged"
    if len(mine.moves) == len(theirs.moves):
        return "same"
    return "continues" if len(theirs.moves) > shared else "behind"


def _seed_first(parts: list[link_text.Part]) -> DealLink:
    """A typed link, or a shared deal with its two keys the other way round."""
    values = link_keys.values(
        parts, ("seed", "deal") if "deal" in dict(parts) else ("seed", "unlock", "edition")
    )
    seed = link_keys.typed_seed(values["seed"])
    if "deal" in values:
        return DealLink.of(read_deal(link_text.word(values["deal"]), [utf8(seed)]))
    edition = link_keys.typed_edition(values["edition"]) if "edition" in values else DEFAULT
    return DealLink(checked_seed(seed), link_keys.typed_unlocks(values.get("unlock", ""), edition), edition)


def _ahead_of_a_second_link(parts: list[link_text.Part]) -> Iterator[link_text.Part]:
    for key, value in parts:
        yield key, value
        if "#" in value:
            break


def _daily(day: str) -> DailyLink:
    if not is_day(day):
        raise LinkError("cut" if len(day) < len("YYYY-MM-DD") else "altered")
    return DailyLink(day)


def _puzzle(code: Reader) -> PuzzleLink:
    if (kind := code.take(_PUZZLE_KINDS)) > 1:
        raise LinkError("newer")
    link = PuzzleLink(code.take(_PUZZLES))
    if kind:
        digits = f"{code.take(_DATES):08}"
        link = link._replace(day=_daily(f"{digits[:4]}-{digits[4:6]}-{digits[6:]}").day)
    code.close()
    return link


def _standings(word: str) -> StandingsLink:
    games = tuple(_replayed(game).record for game in link_standings.read_standings(word))
    if any(game.score is None or game.is_match for game in games):
        raise LinkError("altered")
    return StandingsLink(games)


def _replayed(record: Record) -> GameLink:
    """A link carries no score, so there is none to forge."""
    try:
        game = record.positions()[-1]
    except IllegalMove:
        raise LinkError("illegal") from None
    rival = _replayed(record.rival).record if record.rival else None
    if rival and rival.score is None:
        rival = None
    return GameLink(record.scored(game)._replace(rival=rival), game)
