"""The score pad with two columns."""

import pytest

from game.ui.core.actions import do
from game.ui.pad.screen import choose_edition
from tests.campaigns import fresh
from tests.player import Player, name_of, walk
from tests.ui.pad.test_score_pad import alone, total, write

ROWS = ("Forest", "Grain", "Village", "Track", "Stream", "Wraparound", "Doubles")


@pytest.fixture
def player():
    player = Player()
    player.run(do(choose_edition, "duel"))
    return player


def totals(player):
    return total(player), total(player, "2-pad-total")


def test_each_side_adds_up_alone_and_the_higher_wins(player):
    assert "The higher total wins." in player.text
    player.press(
        "Red: Wraparound 3", "Red: Forest or grain 6", "Blue: Wraparound 3", "Blue: Grain flags: more"
    )
    for name, points in {"longest-T": 7, "2-longest-S": 4, "old-oak": 9, "2-extra": 20}.items():
        write(player, name, str(points))
    assert totals(player) == (3 + 6 + 7 + 9, 3 + 1 + 4 + 20)
    assert player.said == "Red: 25. Blue: 28. Blue wins!"
    write(player, "2-name", " Bo ")
    assert ("\u2068Bo\u2069 wins!" in player.text, player.said) == (True, "")
    write(player, "extra", "3")
    assert "It is a draw (house rule)." in player.text


def test_all_27_markers_of_one_side_come_to_126(player):
    player.press(*(f"Blue: All: {row}" for row in ROWS))
    pressed = [node for node in walk(player.tree) if node.attributes.get("aria-pressed") == "true"]
    assert (totals(player), len(pressed)) == ((0, 6 * 18 + 3 * 6), 27 + len(ROWS))
    player.press("Blue: All: Doubles")
    assert totals(player) == (0, 6 * 18)


def test_no_two_controls_sound_alike(player):
    names = [name_of(node) for node in walk(player.tree) if node.action and name_of(node)]
    assert len(names) == len(set(names)) > 2 * 27


def test_a_fourth_point_of_interest_stops_the_sheet_and_names_its_side(player):
    for card in ("red-hearts", "old-oak", "granary", "school"):
        write(player, f"2-{card}", "5")
    player.press("keep-pad")
    assert "Check this first. Blue: School: A side can have only 3 Points of Interest." in player.text
    write(player, "2-granary", "0")
    player.press("keep-pad")
    assert player.screens[-1] == "KeptPad"


def test_each_box_has_its_own_sheet_and_the_one_changed_last_comes_back():
    player = alone(fresh())
    player.press("marker-F4-1")
    player.fill("Duel", "duel")
    assert (totals(player), "Enter it in a campaign?" in player.text) == ((0, 0), False)
    player.press("Blue: Forest 5")
    write(player, "name", "Maximiliane Sonnenschein!")
    player = player.reloaded()
    player.press("Score pad")
    assert (totals(player), player.find("name").attributes["value"]) == ((0, 5), "Maximiliane Sonnenschein")
    player.fill("Base game", "classic")
    assert total(player) == 4
