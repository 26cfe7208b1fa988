"""A save or a link has version 2 only where the first release would misread it."""

import pytest

from game.editions.pieces import Pieces
from game.editions.registry import DEFAULT, ORIGINAL
from game.editions.setup import Setup
from game.engine.markers import Marker
from game.engine.moves import Move
from game.engine.tiles import Tile
from game.formats import link_fields
from game.formats.link import LinkError, deal_link, game_link, read_link, relate
from game.formats.link_code import Reader
from game.formats.record import Record, Seat
from game.formats.save import Unreadable, dump
from game.formats.save_game import read_game, write_game
from tests.campaigns import stocked
from tests.duels import BY_LINK, HOT_SEAT, against, duel_until, is_over, red_places
from tests.games import random_moves, setup_of

HILL = frozenset({"hill"})
PILES = Pieces(
    tuple(map(Tile.parse, ("FFMMMM flags=F", "MMMMMM special=hill", "FFFFFF task=F"))),
    (Marker("F", 3),),
    ("heart",),
    store=True,
)
SETUPS = {
    "a first game": (setup_of("oak"), 1),
    "cards that did not change": (setup_of("oak", {"circus", "red-hearts"}), 1),
    "the hill of rules 1": (Setup(ORIGINAL, "oak", HILL), 1),
    "the hill": (setup_of("oak", HILL), 2),
    "the balloon": (setup_of("oak", {"balloon-launch-site"}), 2),
    "piles": (Setup(DEFAULT, "puzzle", piles=PILES), 2),
}


def played(setup):
    record = Record("0123456789ab", "free", setup, moves=random_moves(setup.deal()))
    return record._replace(score=record.positions()[-1].score())


@pytest.mark.parametrize(("setup", "version"), SETUPS.values(), ids=SETUPS)
def test_a_game_comes_back_from_the_oldest_version_that_can_hold_it(setup, version):
    record = played(setup)
    record = record._replace(rival=record._replace(id="f" * 12))
    save, link = write_game(record), game_link(record)
    assert (save["version"], Reader(link.removeprefix("#game=")).version) == (version, version)
    assert read_game(save) == read_link(link).record == record


def test_the_same_moves_under_other_rules_are_another_game():
    old = played(Setup(ORIGINAL, "oak", HILL))
    assert relate(old, old._replace(setup=setup_of("oak", HILL))) == "diverged"


def test_a_deal_link_is_read_by_the_first_release_and_begins_a_game_under_the_newest_rules():
    link = deal_link("oak", HILL, ORIGINAL)
    assert Reader(link.removeprefix("#deal=")).version == 1
    assert read_link(link).setup == setup_of("oak", HILL)


def test_seats_are_saved_in_version_2():
    record = duel_until(is_over, seats=against("casual"), players=("Ada", ""))
    save = write_game(record)
    assert (save["version"], save["seats"], read_game(save)) == (2, ["here", "bot:casual"], record)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"edition": "chess"}, "newer"),
        ({"rules": 99}, "newer"),
        ({"players": ["Ada"], "seats": ["ghost"]}, "newer"),
        ({"players": ["Ada", ""], "seats": ["here", "bot:casual"]}, "newer"),
        ({"moves": "<fly=3>"}, "newer"),
        ({"blue": 3}, "damaged"),
        ({"rules": 0}, "damaged"),
        ({"edition": 7}, "damaged"),
        ({"players": ["Ada", "Bo"], "seats": ["here"]}, "damaged"),
        ({"piles": {"landscape": ["XXXXXX"], "tasks": [], "markers": {}}}, "damaged"),
    ],
    ids=str,
)
def test_what_a_save_of_version_2_cannot_mean_here_is_never_guessed(fields, cause):
    with pytest.raises(Unreadable) as raised:
        read_game(write_game(played(setup_of("oak"))) | {"version": 2} | fields)
    assert raised.value.cause == cause


@pytest.mark.parametrize(
    ("change", "in_a_save", "in_a_link"),
    [
        ({"seats": (Seat(), Seat("bot", "master"))}, "newer", "newer"),
        ({"seats": (Seat("link"), Seat("link"))}, "damaged", "altered"),
        ({"players": ("Ada",)}, "damaged", "altered"),
        ({"mode": "challenge"}, "damaged", "altered"),
    ],
    ids=str,
)
def test_a_duel_that_nobody_here_could_play_is_refused(change, in_a_save, in_a_link):
    record = duel_until(red_places(3))._replace(**change)
    with pytest.raises(Unreadable) as unreadable:
        read_game(write_game(record))
    with pytest.raises(LinkError) as refused:
        read_link(game_link(record))
    assert (unreadable.value.cause, refused.value.cause) == (in_a_save, in_a_link)


@pytest.mark.parametrize("seats", [HOT_SEAT, BY_LINK, against("casual")], ids=str)
def test_a_whole_duel_with_picks_comes_back_from_a_link_of_at_most_600_characters(seats):
    record = duel_until(is_over, seats=seats)
    assert any(move.pick for move in record.moves) and len(game_link(record)) <= 600
    assert read_link(game_link(record)).record == record == read_game(write_game(record))


def test_a_save_has_room_for_a_move_in_its_notation():
    save = write_game(played(setup_of("oak"))) | {"version": 2, "moves": "<0,0,3+heart>"}
    assert read_game(save).moves == (Move((0, 0), 3, "heart"),)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"edition": "chess"}, "newer"), ({"rules": 99}, "newer"), ({"piles": " " * 100_000}, "altered")],
    ids=["edition", "rules", "too large"],
)
def test_what_a_link_of_version_2_cannot_mean_here_is_never_guessed(fields, cause, monkeypatch):
    monkeypatch.setattr(link_fields, "write_later", lambda setup: fields)
    with pytest.raises(LinkError) as raised:
        read_link(game_link(played(setup_of("oak"))))
    assert raised.value.cause == cause


@pytest.mark.parametrize("setup", [setup for setup, _ in SETUPS.values()], ids=SETUPS)
def test_an_entry_that_was_downloaded_alone_can_be_imported(setup):
    _, saves = stocked()
    saves.apply_import(saves.plan_import(dump(write_game(played(setup)))))
    assert saves.games() == [played(setup)]
