"""Wraparound and Double tasks at the table: previews, highlights, speech and their first explanation."""

import pytest

from game.editions.registry import named
from game.editions.setup import Setup
from game.engine.moves import Move
from game.formats.record import Record
from game.formats.scenario import read_pieces
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.markup import html
from game.ui.play import pointing
from tests.player import Player


def table(tasks, markers, landscape, *moves):
    edition = named("short")
    piles = read_pieces({"tasks": tasks, "markers": markers, "landscape": landscape}, edition)
    player = Player()
    player.run(
        do(
            App.begin,
            Record("0123456789ab", "free", Setup(edition, piles=piles), moves=tuple(map(Move.parse, moves))),
        )
    )
    return player


def wraparound(value, *moves):
    return table(["MMMMMM task=W"], {"W": [value]}, ["FFFFFF"] * 4, *moves)


def double(*landscape, moves=()):
    return table(["FMMGMM task=FG"], {"FG": [3]}, [*landscape, "MMMMMM"], "0,0,0", *moves)


@pytest.mark.parametrize(
    ("player", "move", "words"),
    [
        (lambda: wraparound(2), "0,0,0", "Wraparound 2 starts at 0 of 2"),
        (lambda: wraparound(2, "0,0,0"), "1,0,0", "Wraparound 0 → 1 of 2"),
        (lambda: wraparound(2, "0,0,0", "1,0,0"), "0,1,0", "Wraparound 1 → 2: done, +2"),
        (lambda: double("GGGGGG"), "-1,0,0", "Forest or grain 3: Grain at 2"),
        (lambda: double("GGGGGG"), "1,0,0", "Forest or grain 3: Forest closed at 1"),
        (lambda: double("GGGGGG", "GGGGGG", moves=["-1,0,0"]), "-2,0,0", "Forest or grain 3: done, +3"),
        (
            lambda: double("VVVVVV", "VVVVVV", moves=["1,0,0"]),
            "-1,0,0",
            "This cancels Forest or grain 3: Grain closed at 1",
        ),
    ],
)
def test_a_preview_says_what_happens(player, move, words):
    player = player()
    player.run(do(pointing.preview, Move.parse(move)))
    assert words in player.text and words in player.said


def test_a_refusal_speaks_of_neighbours():
    player = table(["MMMMMM task=W"] * 3, {"W": [4, 4, 1]}, [], "0,0,0", "1,0,0")
    player.run(do(pointing.point, "tap", (0, 1), 0))
    assert "too many neighbours for Wraparound 1" in player.said


def test_a_wraparound_lights_its_neighbours_and_its_gaps():
    player = wraparound(4, "0,0,0", "1,0,0", "0,1,0")
    player.press("Wraparound 4 has 2 neighbours")
    page = html(player.tree)
    assert (page.count('class="outline of-W"'), page.count('class="gap"')) == (2, 4)
    assert "Wraparound 4 has 2 neighbours" in player.said


def test_a_double_lights_both_territories_and_strikes_out_a_lost_one():
    player = double("VVVVVV", moves=["1,0,0"])
    player.press("Forest or grain 3: Forest closed at 1, Grain at 1")
    page = html(player.tree)
    assert 'class="outline of-F"' in page and 'class="outline of-G"' in page and "<s>1</s>" in page


def test_each_kind_explains_itself_once():
    player = wraparound(4)
    assert "New: Wraparound task" in player.text
    player.press("Got it")
    assert "New: Short game" in player.text and "Light Luggage" in player.text
    player.press("place")
    assert "New:" not in player.reopened().text
    assert "New: Double task" in table(["FMMGMM task=FG"], {"FG": [3]}, []).text
