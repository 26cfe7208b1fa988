"""Years of play: many stored games of all kinds, made from a few real ones."""

import random
from functools import cache

from game.editions.registry import DEFAULT
from game.formats.daily import daily_setup, day_number, numbered_day
from game.formats.record import FAIR, LATE, Record
from game.storage.facts import facts_of
from tests.campaigns import NOW, after, finished, nth_id
from tests.duels import against, whole_duel
from tests.games import play, random_moves

TODAY = "2027-01-15"
_DAY = 24 * 60 * 60


def with_facts(record):
    return record._replace(facts=facts_of(record, record.positions()[-1]))


@cache
def daily(day, short=False, way=0):
    """A result of that date, finished on it."""
    setup, days = daily_setup(day, short), day_number(day) - day_number(TODAY)
    moves = random_moves(setup.deal(), f"{day} {way}")
    id = f"d{way:x}{short:d}{day_number(day):09}"
    score = play(setup.deal(), moves).score()
    return Record(id, "daily", setup, moves=moves, day=day, score=score, time=NOW + days * _DAY)


def years_of_play(count):
    """Newest first. The latest twenty can be replayed; the others have seeds, dates and scores made up."""
    chance, cards = random.Random(count), sorted(DEFAULT.all)
    stages = [with_facts(finished("stage", frozenset(cards[:n]))) for n in range(1, len(cards), 2)]
    first, long, short = map(with_facts, (finished(), daily(TODAY), daily(TODAY, True)))
    duel = with_facts(whole_duel("duel", against("casual"))[0])
    for n in range(count):
        theirs = finished()._replace(players=(chance.choice(("Jo", "Ana", "Bo", "Émile")),), time=0)
        record = (
            long._replace(remarks=frozenset(chance.choice(((), (), (FAIR,), (LATE,))))),
            short,
            first,
            first._replace(mode="challenge", rival=theirs),
            chance.choice(stages)._replace(mode="campaign", campaign=nth_id(n // 200), players=("Ana", "Bo")),
            chance.choice(stages),
            duel,
            after(30) if n % 5 == 0 else first._replace(exercises=(3, 17, 40)),
        )[n % 8]
        record = record._replace(id=nth_id(n), time=NOW - n * _DAY // 8, undos=chance.randrange(9))
        if n >= 20:
            day = record.day and numbered_day(day_number(TODAY) - n // 8)
            setup = (
                daily_setup(day, n % 8 == 1) if day else record.setup._replace(seed=f"a-seed-of-words-{n}")
            )
            record = record._replace(
                setup=setup, day=day, rival=record.rival and theirs._replace(setup=setup)
            )
            if record.score is not None:
                top = 85 if record.edition.id == "short" else 330 if record.unlocks else 170
                score = round(top * (0.9 - 0.3 * n / count) + chance.randrange(-top // 8, top // 8))
                record = record._replace(score=score, par=top - chance.randrange(20) if n % 3 else None)
        yield record
