"""The postcard and the thumbnails."""

from xml.etree import ElementTree

from game.art.palette import LIGHT
from game.landscape.map import map_art
from game.ui.core.app import Ui
from game.ui.core.markup import html
from game.ui.core.pictures import thumbnail
from game.ui.core.table import Table
from game.ui.sharing.keepsake import postcard_of
from tests.duels import BY_LINK, duel_until, is_over
from tests.games import random_record
from tests.player import Player


def written(record, language="en"):
    svg = ElementTree.fromstring(postcard_of(Ui.of(Player(language=language).app), record))
    return [element.text for element in svg if element.tag.endswith("text")]


def test_a_postcard_has_the_title_the_score_every_name_and_the_date():
    players = ("مريم", "<b>&", *(letter * 24 for letter in "WXYZ"))
    record = random_record("oak")._replace(players=players, time=86_400)
    heading, *rows, day = written(record, "de")
    assert heading.endswith(f"· {record.score} Punkte")
    assert ", ".join(rows) == ", ".join(f"\u2068{name}\u2069" for name in players)
    assert len(rows) == 3
    assert day == "Dorfromantik · 1970-01-02"


def test_the_postcard_of_a_duel_has_both_sides():
    record = duel_until(is_over)
    red, blue, heading, _ = written(record)
    assert (red, blue) == (f"Red · {record.score} points", f"Blue · {record.blue_score} points")
    assert heading.endswith("wins!")


def test_a_postcard_keeps_a_friends_move_hidden():
    record = duel_until(
        lambda match: [len(side.board.tiles) for side in match.sides] == [3, 4], seats=BY_LINK
    )
    table, svg = Table(record), postcard_of(Ui.of(Player().app), record)
    assert map_art(table.turns[1].game.board, LIGHT) in svg
    assert map_art(table.position.sides[1].board, LIGHT) not in svg


def test_a_thumbnail_is_a_sketch_until_it_has_been_painted_once():
    player, record = Player(), random_record("a thumbnail")
    ui = Ui.of(player.app)
    assert "<svg" in html(thumbnail(ui, record))
    player.work()
    assert "<img" in html(thumbnail(ui, record))
    assert not player.app.jobs
