from xml.etree import ElementTree

import pytest

from game.campaign.campaign import reveals_of
from game.editions.registry import DEFAULT
from game.engine.tiles import Tile
from game.formats.landscape import MAX_TILES
from game.storage.backend import PREFIX
from game.ui.arriving import hear_of_other_tab
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.play import keys, pointing
from tests.campaigns import after, entered, finished, fresh, key_of, spent, stocked
from tests.duels import whole_duel
from tests.games import EVERYTHING
from tests.landscapes import LANDSCAPE, building, grown, row
from tests.player import Player, walk


def builder(landscape, *others):
    return Player(storage=building(landscape, *others))


def at_the_end_of(record):
    player = Player(storage=stocked(record)[0])
    player.run(do(App.resume, record.id))
    return player


def tiles(player):
    return player.table.game.board.tiles


def point(player, pointer, cell):
    player.run(do(pointing.point, pointer, cell, 0))


def type_keys(player, *names):
    for name in names:
        player.run(keys.keys_of(player.app)[name])


def on_offer(player):
    player.press("Choose a tile")
    return {
        node.action.arguments[1] for node in walk(player.tree) if node.action and node.action.arguments[1:]
    }


def test_a_finished_game_is_built_on_stays_as_it_was_and_leads_back_to_its_landscape():
    player = at_the_end_of(game := finished("all", EVERYTHING))
    before, text = dict(tiles(player)), player.storage.items[key_of(game)]
    player.press("Build on")
    assert tiles(player) == before
    player.press("next-spot", "place", "next-spot", "place")
    assert (player.storage.items[key_of(game)], player.offers("Hint")) == (text, False)
    player.run(do(App.resume, game.id))
    player.press("Build on")
    assert len(tiles(player)) == len(before) + 2
    player.press("Start afresh")
    assert (tiles(player), len(player.app.saves.landscapes.ids())) == (before, 2)


@pytest.mark.parametrize("side", [0, 1])
def test_either_map_of_a_duel_is_built_on(side):
    record, positions = whole_duel("duel")
    player = at_the_end_of(record)
    player.press(f"Build on Map: {('Red', 'Blue')[side]}")
    assert tiles(player.reopened()) == positions[-1].sides[side].board.tiles


def test_from_home_tiles_come_without_end_and_the_next_visit_goes_on():
    player = Player()
    player.press("Build on", "place", *["next-spot", "place"] * 90)
    again = player.reopened()
    assert (len(tiles(again)), again.table.landscape, again.screens) == (91, player.table.landscape, [])
    again.press("undo", "Menu", "Home", "Continue your landscape")
    assert (len(tiles(again)), again.screens) == (90, [])


def test_an_empty_landscape_is_not_made_twice_and_a_game_in_progress_is_offered_back():
    player = Player(storage=stocked(after(3))[0])
    player.run(do(App.resume, after(3).id))
    player.press("Menu", "Home", "Build on", "My other game", "Menu", "Home", "Build on")
    assert len(player.app.saves.landscapes.ids()) == 1


def test_a_track_must_continue():
    player = builder(row("TMMTMM"))
    point(player, "tap", (1, 0))
    assert "a track or stream would be cut off" in player.said
    type_keys(player, "Enter")
    assert len(tiles(player)) == 1


def test_a_tile_goes_only_if_the_map_holds_together_and_undo_brings_it_back_after_a_reload():
    player = builder(three := row("FFFFFM", "GGGGGM", "VVVVVM"))
    player.press("Take away")
    assert "First choose the tile" in player.said
    point(player, "click", (1, 0))
    assert "holds the map together" in player.text
    player.press("Take away")
    assert ("holds the map together" in player.said, len(tiles(player))) == (True, 3)
    for cell in (0, 0), (1, 0), (2, 0):
        point(player, "click", cell)
        point(player, "hover", (2, 0))
        player.run(do(pointing.look_away))
        player.press("Take away")
        assert cell not in tiles(player)
    player = player.reloaded()
    player.press("undo", "undo", "undo")
    assert (tiles(player), player.table.can_undo) == (dict(three.tiles), False)


def test_keys_do_it_all_and_each_step_is_said():
    player = builder(row("FFFFFM", "GGGGGM"))
    type_keys(player, "ArrowLeft")
    assert player.said.startswith("Centre. Forest: 1 tile")
    type_keys(player, "x")
    assert (player.said, [*tiles(player)]) == ("Taken away. 1 tile placed.", [(1, 0)])
    type_keys(player, "d")
    held = player.table.landscape.hand
    assert (player.said.startswith("Tile in hand."), held == Tile("FFFFFM")) == (True, False)
    type_keys(player, "n", "Enter")
    assert player.said.startswith("Placed. 2 tiles placed. Tile in hand.")
    type_keys(player, "u")
    assert (player.table.landscape.hand, bool(player.table.turn.move)) == (held, True)


def test_the_picker_spoils_nothing():
    first = set(DEFAULT.first_game.tiles)
    assert on_offer(builder(row(), finished("all", EVERYTHING))) == first
    opened = spent(entered(fresh(), 200))
    box = set(DEFAULT.pieces(opened.unlocks).tiles)
    assert box > first
    assert on_offer(builder(row(), opened)) == box
    wrapped = fresh()._replace(unlocks=opened.unlocks, reveals=tuple(reveals_of(DEFAULT, opened.unlocks)))
    assert on_offer(builder(row(), wrapped)) == first
    player = at_the_end_of(finished("all", EVERYTHING))
    shown = {placed.tile for placed in tiles(player).values()}
    player.press("Build on")
    assert on_offer(player.reopened()) == first | shown != first


def test_a_chosen_tile_is_the_one_that_is_placed():
    player = builder(row())
    player.press("Choose a tile", "Forest. Forest: all sides.", "place")
    assert tiles(player)[0, 0].tile == Tile("FFFFFF", task="F")


def test_the_limit_is_said_and_taking_a_tile_away_makes_room():
    player = builder(grown(MAX_TILES - 1))
    player.press("next-spot", "place")
    assert "The landscape is full: it holds 500 tiles." in player.said
    last = [*tiles(player)][-1]
    type_keys(player, "n", "Enter")
    assert ("is full" in player.said, "is full" in player.text, len(tiles(player))) == (True, True, MAX_TILES)
    point(player, "tap", last)
    player.press("Take away", "next-spot", "place")
    assert len(tiles(player.reopened())) == MAX_TILES


def test_without_the_panel_nothing_can_change_and_there_is_a_way_back():
    player = builder(row("FFFFFM"))
    player.press("next-spot", "Hide the panel")
    for _ in range(2):
        point(player, "click", (0, 1))
    assert (len(tiles(player)), player.offers("place"), player.offers("Show the panel")) == (1, False, True)
    type_keys(player, "Escape")
    assert player.offers("place")


def test_two_tabs_follow_each_other_and_a_late_one_writes_over_nothing():
    one = builder(grown(5))
    two = one.reopened()
    one.press("next-spot", "place")
    two.press("next-spot", "next-spot", "place")
    assert ("caught up" in two.said, tiles(two)) == (True, tiles(one))
    two.press("undo")
    one.run(do(hear_of_other_tab, f"{PREFIX}landscape:{LANDSCAPE}"))
    assert len(tiles(one)) == 5


def test_what_a_tab_could_not_save_is_kept_beside_the_other_tabs():
    one = builder(grown(5))
    two = one.reopened()
    one.storage.quota = 0
    one.press("next-spot", "place", "next-spot", "place")
    one.storage.quota = None
    two.press("next-spot", "place")
    one.run(do(hear_of_other_tab, None))
    one.press("Keep both versions")
    assert sorted(len(kept.tiles) for kept in one.reopened().app.saves.landscapes.newest_first()) == [6, 7]


def test_a_damaged_landscape_is_restored_from_its_copy():
    storage = building(grown(5))
    storage.items[f"{PREFIX}landscape:{LANDSCAPE}"] = "{"
    player = Player(storage=storage)
    player.press("Restore the last good copy")
    assert len(tiles(player)) == 5


def test_my_games_opens_deletes_and_brings_back():
    player = builder(grown(5), finished())
    player.press("Menu", "My games", "Delete")
    assert (player.table, player.reopened().app.saves.landscapes.ids()) == (None, [])
    player.press("Bring it back", "Open")
    assert player.reopened().table.landscape == grown(5)


def test_the_picture_is_a_postcard():
    player = builder(grown(5))
    player.press("Menu", "Save as SVG")
    _, name, svg, _ = player.device.calls[-1]
    assert name == "dorfromantik-2023-11-14.svg"
    assert "5 tiles · 2023-11-14" in "".join(ElementTree.fromstring(svg).itertext())
