"""What the map says by itself: flags, edges, hearts, sizes and marked cells."""

from game.engine.moves import Move
from game.text import Text
from game.ui.core.markup import html
from game.ui.core.turn import Turn
from game.ui.play import aids, edges, holdings, keys
from game.ui.play.edges import Mark
from game.ui.play.land import at
from tests.games import landscape, scenario
from tests.player import MemoryStorage, Player, walk
from tests.sharing import move
from tests.tour.table import stored, well_played


def midgame(limit=40, **settings):
    return Player(storage=MemoryStorage(stored(well_played("benchmark", limit=limit), **settings)))


def test_a_flag_is_listed_with_its_size_and_its_gaps_and_two_edges_may_share_a_gap():
    game = landscape(
        "0,0 FFMMMM flags=F",
        "1,0 MMFFMM",
        "-1,0 MMMTMM",
        "0,-1 MMMMGM flags=G",
        "0,-2 MMMMMM",
        "-1,-1 MMMMMM",
    )
    assert [(name, state) for _, name, state in holdings.listed(Text(), Turn(game))] == [
        ("Flag: Forest", "2 tiles, 1 gap"),
        ("Flag: Grain", "closed, +1"),
        ("Longest track", "1 tile"),
    ]


def test_a_closed_flag_looks_different_and_the_list_is_a_tap_away():
    player = midgame(60)
    page = html(player.tree)
    assert page.count('class="flag closed"') == page.count('class="glory"') == 1
    assert '<text x="-11" y="4.6">6</text>' in page and page.count('class="gaps"') == 1
    player.press("133", "Flag: Village 6 tiles, 1 gap")
    assert player.screens == [] and player.table.turn.territory.size == 6 and "1 flag" in player.said


def test_the_preview_marks_what_matches_and_what_closes():
    game = scenario(landscape=["FGGMMM", "MMMMVV", "MMMFGM"], moves=["0,0,0", "0,1,0"])
    # It joins the forest and leaves it no edge, and faces one of the village's two edges with grain.
    assert edges.marks(game, Move((1, 0))) == [Mark(2, False, "V"), Mark(3, True, "F")]
    # Its own forest edge faces the village, and the forest next door ends at a meadow.
    assert edges.marks(game, Move((1, 0), 5)) == [Mark(2, False, "V"), Mark(3, False, "F")]
    open_forest = scenario(landscape=["FGGMMM", "FMMFMM"], moves=["0,0,0"])
    assert edges.marks(open_forest, Move((1, 0))) == [Mark(3, True)]


def test_the_marks_are_spoken():
    player = Player("seed=oak")
    move(player)
    player.press("next-spot")
    (mark,) = edges.marks(player.table.game, player.table.turn.move)
    assert ("1 side matches." if mark.matches else "0 sides match.") in player.said


def test_a_heart_shows_each_side_that_it_scores():
    game = landscape("0,0+heart FGMMMM", "1,0 MMMFMM", "0,1 MMMMMM", "-1,0 MMMMMM", red_hearts=1)
    assert html(edges.heart_sides(game.board)).count('class="scored"') == game.score() == 2


def test_cells_are_marked_by_what_the_tile_can_do_there():
    def marks(value):
        game = scenario(
            tasks=["FMMMMM task=F"], markers={"F": [value]}, landscape=["FMMFMM"], moves=["0,0,0"]
        )
        return aids.cell_effects(game)

    assert marks(2) == {(1, 0): ("completes", "cancels")}
    assert marks(3) == {(1, 0): ("grows", "cancels")}


def test_the_aids_are_switches_that_last():
    player = midgame()
    assert "cell-marks" not in html(player.tree) and 'class="size' not in html(player.tree)
    player.press("Menu", "Map aids")
    player.fill("Mark the cells", True)
    player.press("Close")
    player.run(keys.KEYS["z"])
    page, board = html(player.reopened().tree), player.table.game.board
    wanted = [t for t in board.territories.values() if t.terrain != "M" and not (t.closed or t.flags)]
    assert "cell-marks" in page and page.count('class="size') == len(wanted) > 10


def test_counters_and_odds_open_the_unseen_tiles():
    player = midgame(odds=True)
    for cls in ("facts", "odds"):
        player.run(next(node.action for node in walk(player.tree) if node.attributes.get("class") == cls))
        assert player.screens == ["UnseenTiles"]
        player.press("Close")


def test_sentences_for_beginners_retire():
    player = Player("seed=oak")
    move(player, 5)
    assert "Choose a pale cell" in player.text and "on the map, so" in player.text
    move(player)
    assert "Choose a pale cell" not in player.text and "on the map, so" not in player.text


def test_the_last_tile_is_marked_after_a_reload_and_each_player_has_a_colour():
    record = well_played("benchmark", limit=40)._replace(players=("Ann", "Bo", "Cy"))
    player = Player(storage=MemoryStorage(stored(record)))
    (ring,) = (node for node in walk(player.tree) if node.attributes.get("class") == "last")
    assert ring.attributes["transform"].startswith(at(record.moves[-1].cell))
    assert 'class="player player-1"' in html(player.tree)
    move(player)
    assert 'class="player player-2"' in html(player.tree)


def test_shift_and_an_arrow_pan():
    player = midgame()
    player.run(keys.KEYS[keys.key_name("ArrowUp", "ArrowUp", shift=True, control=False)])
    assert player.device.calls[-1] == ("pan", 0, -1)
