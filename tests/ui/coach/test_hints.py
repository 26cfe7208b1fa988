"""Stepping through a hint's ideas, and having one's own move rated."""

from game.ui.coach import hints
from game.ui.core.markup import html
from game.ui.core.turn import Turn
from game.ui.play.keys import KEYS
from tests.duels import red_picks
from tests.player import Player, walk
from tests.storages import MemoryStorage
from tests.tour.table import stored, well_played
from tests.ui.duel.steps import seated_at
from tests.ui.play.test_playing import at_table, point, previewed, remarks


def midgame():
    return Player(storage=MemoryStorage(stored(well_played("tour", limit=12))))


def forest_of_one(**more):
    tiles = ["FMMFMM", "FFFFFF", *["MMMMMM"] * 6]
    return at_table(tasks=["FMMFMM task=F"], markers={"F": [2]}, landscape=tiles, moves=["0,0,0"], **more)


def count(player, cls):
    return html(player.tree).count(f'class="{cls}"')


def test_the_first_press_shows_one_move_and_the_next_idea_numbers_them_all():
    player = midgame()
    assert not player.offers("Next idea") and not player.offers("Rate my move")
    player.press("Hint")
    assert (count(player, "idea"), count(player, "hinted")) == (0, 0)
    moves = [str(idea.move) for idea in player.table.turn.hint.ideas]
    for number in (2, 3, 1):
        player.press("Next idea")
        assert previewed(player) == moves[number - 1] and f"Idea {number}" in player.said
        assert (count(player, "idea"), count(player, "hinted")) == (3, 2)
    player.run(KEYS["Shift+i"])
    assert previewed(player) == moves[2]
    player.press("Hint")
    assert previewed(player) == moves[0]
    player.press("place")
    assert (count(player, "idea"), count(player, "hinted"), player.reopened().table.record.hints) == (0, 0, 1)


def test_a_numbered_cell_shows_its_idea_to_a_tap_and_to_the_mouse():
    player = midgame()
    player.press("Hint", "Next idea")
    for pointer, number in (("tap", 3), ("hover", 1)):
        move = player.table.turn.ideas[number - 1].move
        point(player, pointer, move.cell)
        assert previewed(player) == str(move) and remarks(player)[0].startswith(f"Idea {number}")


def test_the_ideas_outlast_a_menu_and_a_turn_of_the_map():
    player = midgame()
    player.press("Hint", "Next idea")
    moves, said = [idea.move for idea in player.table.turn.ideas], remarks(player)
    player.press("Menu", "Close")
    player.run(KEYS["o"])
    assert [idea.move for idea in player.table.turn.ideas] == [move.turned(1) for move in moves]
    assert (previewed(player), remarks(player)) == (str(moves[1].turned(1)), said)
    player.press("Hint", "place")
    assert (player.table.record.moves[-1], player.table.record.hints) == (moves[0], 1)


def test_a_hint_stays_marked_when_the_tile_is_turned_on_its_cell():
    player = forest_of_one()
    player.press("Hint", "rotate")
    assert count(player, "hinted") == 1 and remarks(player)[-1].endswith("but placed differently.)")


def test_rating_returns_to_the_player_s_own_move_and_follows_the_preview():
    player = forest_of_one()
    point(player, "tap", (0, 1))
    own = previewed(player)
    player.press("Hint", "Next idea", "Rate my move")
    assert previewed(player) == own
    assert "A good move. The hint is a little better: It completes Forest 2." in player.said
    point(player, "hover", player.table.turn.hint.move.cell)
    assert remarks(player)[0] == "Well seen: that is the adviser’s move too."
    player.press("Rate my move")
    assert remarks(player)[0].startswith("Idea 1")


def test_rating_asks_for_a_move_if_the_player_had_none():
    player = forest_of_one()
    player.press("Hint", "Rate my move")
    assert (player.table.turn.move, player.said) == (None, "Choose a move, and it will be rated.")


def test_the_key_rates_a_preview_without_a_hint_before_and_counts_as_one():
    player = midgame()
    player.press("next-spot")
    own = previewed(player)
    player.run(KEYS["c"])
    assert previewed(player) == own and "hint" in remarks(player)[0]
    assert player.reopened().table.record.hints == 1


def test_a_swap_has_its_number_on_the_warehouse():
    player = forest_of_one(warehouse=True)
    player.press("Hint", "Next idea")
    (number,) = (n for n, idea in enumerate(player.table.turn.ideas, 1) if idea.move.swap)
    while "warehouse" not in remarks(player)[0]:
        player.press("Next idea")
    assert remarks(player)[0].startswith(f"Idea {number}: ") and not player.table.turn.move
    assert f">{number}</b>" in html(player.find("Put this tile in the warehouse"))


def test_picks_are_numbered_and_rated():
    player = seated_at(red_picks)
    player.press("Hint", "Next idea")
    turn = player.table.turn
    assert turn.choice == turn.ideas[1].move and "Idea 2" in player.said
    assert sum("idea-number" in node.attributes.get("class", "") for node in walk(player.tree)) == 3
    player.press("Rate my move", "next-spot")
    assert "the hint" in player.said.lower() or "Well seen" in player.said


def test_only_a_campaigns_hint_plays_for_a_card_in_view_and_names_it():
    unlocks = frozenset({"box-1", "red-hearts", "hearts-desire"})
    record = well_played("aims", unlocks, limit=30)
    told = {None: [], record.setup: []}
    for game in record.positions()[10:]:
        for campaign_game, cards in told.items():
            turn = Turn(game)
            list(hints.think(turn, campaign_game))
            cards += (reason.card for reason in turn.idea.reasons if reason.kind == "aim")
        if told[record.setup]:
            break
    assert not told[None]
    assert told[record.setup][0] in record.edition.pending(unlocks)
