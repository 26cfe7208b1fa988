"""What the table draws, read from its tree."""

import pytest

from game.app.table import Table
from game.engine.score import FLAGS
from game.text import LANGUAGES, Text
from game.view.art.palette import LIGHT
from game.view.markup import html
from game.view.table.flags import flags
from tests.player import Player
from tests.tour.table import well_played


def test_each_flag_is_drawn_once_and_waves_on_the_move_that_closes_it():
    record = well_played("tour")
    table = Table(record._replace(moves=(), score=None))
    closed = 0
    for move in record.moves:
        table.play(move)
        drawn = html(flags(table, LIGHT))
        standing = [
            (cell, terrain)
            for cell, placed in table.game.board.tiles.items()
            for terrain in placed.tile.flags
        ]
        lines = [line for line in table.turn.lines if line.id == FLAGS]
        before, closed = (
            closed,
            sum(
                line.terrain == terrain and cell in line.cells for cell, terrain in standing for line in lines
            ),
        )
        assert drawn.count('class="flag"') == len(standing)
        assert drawn.count("waving") == closed - before
    assert closed == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_caption_is_part_of_the_name_of_its_button(language):
    t = Text(language)
    for name, caption in (
        ("undo", "undo"),
        ("next-spot", "next-spot"),
        ("turn", "turn"),
        ("turn-back", "turn"),
    ):
        assert t(f"play.{caption}-caption").lower() in t(f"play.{name}").lower()


def test_the_guide_praises_only_once_the_player_has_done_something():
    player = Player()
    player.press("Learn to play")
    assert "Press Place to lay the first tile." in player.text and "That’s it!" not in player.text
    player.press("place", "Hint")
    assert "That’s it!" in player.text
