"""Duels and short games as they were first stored and linked. The samples are never made again."""

import json
from pathlib import Path

from game.formats.link import read_link
from tests.storage.test_frozen import opened

SAMPLES = Path(__file__).parents[1] / "frozen" / "editions-2"

#: Edition, players, seats, moves and the score of each map.
GAMES = [
    ("duel", ("Ana", "Zoë"), [], 143, [230, 174]),
    ("duel", ("", ""), ["here", "bot:casual"], 20, [17, 10]),
    ("duel", ("Ana", ""), ["here", "link"], 91, [138, 110]),
    ("short", ("Ana", "Zoë"), [], 39, [81]),
]

saves = opened(SAMPLES)


def told(record):
    seats = [":".join(filter(None, seat)) for seat in record.seats]
    scores = [side.score() for side in record.positions()[-1].sides]
    return record.edition.id, record.players, seats, len(record.moves), scores


def test_the_games_replay_to_their_scores(saves):
    games = saves.games()
    assert [*map(told, games)] == GAMES and saves.check() == []
    assert [games[0].score, games[0].blue_score] == GAMES[0][-1] and games[1].turned == (2, 0)


def test_the_links_open_the_same_games_and_deals():
    links = json.loads((SAMPLES / "links.json").read_bytes())
    games = [read_link(link).record for link in links["games"]]
    assert [*map(told, games)] == GAMES
    assert [read_link(link).setup for link in links["deals"]] == [games[0].setup, games[3].setup]
