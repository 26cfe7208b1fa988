"""What the list of placements, the odds and the hint claim is true."""

import pytest

from game.adviser import odds
from game.editions.registry import deal
from game.engine.game import Game
from game.engine.moves import Move
from game.formats.record import Record
from game.ui.core.actions import do
from game.ui.core.table import Table
from game.ui.play import pointing
from game.ui.play.moves import play
from tests.games import EVERYTHING, random_moves, scenario, setup_of
from tests.player import Player, text_of, walk

HARMLESS = "Harms no task, flag or longest line"
SPARE = ["FFFFFF", "MMMMMM"]


class Unsaved(Table):
    kept = False


def seated(game):
    player = Player()
    player.app.saves.change_settings(odds=True)
    player.run(do(lambda app: app.sit(Unsaved(Record("0" * 12, "free", setup_of("")), [game]))))
    return player


def listed(player):
    """The list of placements: by heading, each entry's words and the move that it previews."""
    player.press("List of placements")
    groups = {}
    for section in [node for node in walk(player.tree) if node.tag == "section"]:
        if entries := [node for node in walk(section) if node.attributes.get("class") == "choice"]:
            groups[text_of(section.children[0])] = moves = {}
            for entry in entries:
                player.run(entry.action)
                moves[player.table.turn.move] = text_of(entry)
    return groups


def preview(player, move):
    player.run(do(pointing.preview, Move.parse(move)))
    return player.said


def late(seed, unlocks, wanted):
    game = Game.start(dealt := deal(seed, unlocks))
    for move in random_moves(dealt, seed):
        if wanted(game):
            return game
        game = game.play(move)
    raise AssertionError("the game has no such position")


def test_a_move_that_makes_a_task_hopeless_is_not_listed_as_harmless():
    player = Player("seed=c")
    for move in ("0,0,0", "-1,1,0", "1,0,0"):
        player.run(do(play, Move.parse(move)))
    game, groups = player.table.game, listed(player)
    assert groups[HARMLESS]
    assert not [move for move in groups[HARMLESS] if odds.newly_hopeless(game, move) or game.trial(move)]
    assert any("No unseen tile could finish" in words for words in groups["Does some harm"].values())


@pytest.mark.parametrize(
    ("fields", "move", "harm"),
    [
        (
            {"tasks": ["FMMMMM task=F"], "markers": {"F": [3]}, "landscape": ["TTTTTM", *SPARE]},
            "0,1,5",
            "No unseen tile could finish Forest 3 after this",
        ),
        (
            {"landscape": ["FMMMMM flags=F", "TTTTTM", *SPARE]},
            "0,1,5",
            "The flag’s territory (Forest) could not be closed after this",
        ),
        (
            {"landscape": ["SMMMMM", "TTTTTM", "SMMSMM"]},
            "0,1,5",
            "The longest line (Stream) could not grow after this",
        ),
        (
            {"landscape": ["TMMMMM", "TMMMMM", "TMMTMM"]},
            "1,0,3",
            "The longest line (Track) could not grow after this",
        ),
    ],
    ids=["task", "flag", "blocked line", "dead end"],
)
def test_a_lasting_harm_is_told_in_the_preview_and_in_the_list(fields, move, harm):
    player = seated(scenario(**fields, moves=["0,0,0"]))
    assert harm in preview(player, move)
    assert harm in player.text
    groups = listed(player)
    assert any(harm in words for words in groups["Does some harm"].values())
    assert not any("after this" in preview(player, str(move)) for move in groups[HARMLESS])


def test_to_take_an_open_edge_from_a_task_is_a_harm():
    game = scenario(
        tasks=["FFMMMM task=F"], markers={"F": [3]}, landscape=["MMMMMM", *SPARE], moves=["0,0,0"]
    )
    groups = listed(seated(game))
    assert {move.cell for move in groups[HARMLESS]} == {(-1, 1), (-1, 0), (0, -1), (1, -1)}
    assert [words[:27] for words in groups["Does some harm"].values()] == ["Forest 3 loses an open edge"]


def test_it_is_no_harm_to_lengthen_a_line_with_the_last_tile_that_could():
    player = seated(scenario(landscape=["TMMMMM", "TMMTMM", *SPARE], moves=["0,0,0"]))
    assert "could not grow" not in preview(player, "1,0,0")
    assert "could not grow" in preview(player, "-1,0,1")


def test_the_last_tile_ends_the_game_and_has_no_odds():
    player = seated(late("last", (), lambda game: not game.landscape and not game.hand.marker))
    game = player.table.game
    move = next(move for move in game.placements() if game.play(move).finished)
    assert "Ends the game" in preview(player, str(move))
    assert "unseen tile" not in player.said
    player = seated(scenario(landscape=["FFFFFF", "FFFFFF"], moves=["0,0,0"]))
    assert list(listed(player)) == ["Ends the game"]
    player.press("Hint")
    assert "Hint: No other move promises more." in player.text


@pytest.mark.parametrize(("unlocks", "specials"), [((), 0), (EVERYTHING, 1)])
def test_the_tiles_that_were_put_away_are_neither_counted_nor_shown_once_only_they_are_left(
    unlocks, specials
):
    def no_landscape_tile_left(game):
        return len(game.landscape) == specials and not any(tile.plain for tile in game.landscape)

    game = late("odds-3" if specials else "odds-1", unlocks, no_landscape_tile_left)
    assert odds.counted(game).landscape == specials
    player = seated(game)
    player.app.close_all()
    player.press("Menu", "Unseen tiles")
    assert (
        f"Landscape tiles ({specials}) The 3 tiles that were put away at the start will not come"
        in player.text
    )
    grids = [node for node in walk(player.tree) if node.attributes.get("class") == "tile-grid"]
    assert len(grids[-1].children) == specials
