"""The same game, saves, offline start and single file in every browser engine."""

import shutil
import time

import pytest

from game import Game, Move, deal
from tests.browser.hosting import Host
from tests.browser.seats import ENGINES

SEED = "three-engines"


def play_move(seat, game):
    """Make some move on the page, and the same one in CPython."""
    seat.click("next-spot")
    if len(game.board.tiles) % 3 == 1:
        seat.click("rotate")
    move = Move.parse(seat.read("place", "dataset.move"))
    seat.click("place")
    return game.play(move)


def assert_shows(seat, game):
    seat.wait_for("html[data-ready]")
    assert (int(seat.read("tiles-placed")), int(seat.read("score"))) == (len(game.board.tiles), game.score())


def slow_style_sheet(path):
    """WebKit does not hold scripts back for it."""
    time.sleep(2 * path.endswith(".css"))


@pytest.mark.parametrize("seat", ENGINES[1:], indirect=True)
def test_a_whole_game_with_a_reload_and_an_offline_start_scores_as_in_cpython(seat, site):
    game = Game.start(deal(SEED))
    with Host(site, max_age=0) as host:
        host.fault = slow_style_sheet
        seat.open(f"{host.url}#seed={SEED}")
        assert_shows(seat, game)
        for _ in range(10):
            game = play_move(seat, game)
        seat.reload()
        assert_shows(seat, game)
        for _ in range(10):
            game = play_move(seat, game)
        seat.wait_for("html[data-offline-ready]")

    seat.open("about:blank")
    seat.open(host.url)
    assert_shows(seat, game)
    while not game.finished:
        game = play_move(seat, game)
    seat.wait_for("[data-testid=final-score]")
    assert int(seat.read("final-score")) == game.score() > 0


@pytest.mark.parametrize("seat", ENGINES, indirect=True)
def test_the_single_file_plays_and_saves_with_no_server(seat, site, tmp_path):
    copy = tmp_path / "Spiele für #1 @ 100%" / "dorfromantik (1).html"
    copy.parent.mkdir()
    shutil.copy(site / "dorfromantik.html", copy)
    game = Game.start(deal(SEED))
    seat.open(f"{copy.as_uri()}#seed={SEED}")
    assert_shows(seat, game)
    for _ in range(3):
        game = play_move(seat, game)

    seat.open("about:blank")
    seat.open(copy.as_uri())
    assert_shows(seat, game)
    assert seat.ask("dorfromantik.singleFile")
    assert seat.ask("[...document.fonts].some((font) => font.status === 'loaded')")
    assert "Mozilla" in seat.ask("fetch(dorfromantik.licences).then((response) => response.text())")
