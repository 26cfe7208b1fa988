import pytest

from game.editions.registry import EDITIONS, named
from game.engine.hexes import SIDES
from game.ui.core.actions import do
from game.ui.core.markup import html
from game.ui.learning.chapters import CHAPTERS
from game.ui.learning.examples import EXAMPLES, position
from game.ui.learning.rulebook import Contents, open_chapter
from tests.player import Player, text_of, walk


def reading(id):
    player = Player()
    player.run(do(open_chapter, id))
    return player


def test_every_edition_leads_to_a_chapter():
    assert [reading(id).app.screens[-1].id for id in EDITIONS] == ["goal", "duel", "short"]


def test_a_chapter_that_was_opened_directly_still_leads_to_the_contents():
    player = reading("duel")
    player.press("Contents")
    assert isinstance(player.app.screens[-1], Contents)


def test_the_duels_chapter_has_its_counts_and_its_five_cards():
    player = reading("duel")
    assert (
        "42 Landscape tiles, of which 3 are put away, and 27 Task tiles with markers from 3 to 6"
        in player.text
    )
    assert "At 4, 7 and 10 completed tasks" in player.text
    cards = {text_of(node) for node in walk(player.tree) if node.tag == "h3"}
    assert cards == {"Red Hearts", "Old Oak", "Granary", "School", "The Photographer"}


def test_the_short_games_chapter_has_its_source_its_counts_and_its_titles_without_circles():
    text = reading("short").text
    assert "public core of Dorfromantik: Light Luggage" in text
    assert "House rule There are 27 Landscape tiles, of which 3 are put away, and 15 Task" in " ".join(
        text.split()
    )
    titles = [f"{rank.points} {rank.name.english}" for rank in named("short").ranks]
    assert " ".join(titles) in text and "Circles" not in text


def test_the_figures_number_the_tiles_that_count_and_show_both_parts_of_a_double():
    figures = [node.children[0] for node in walk(reading("duel").tree) if node.tag == "figure"]
    assert [text_of(figure).split() for figure in figures] == [
        list("1234"),
        list("1234"),
        list("123"),
        list("123456"),
    ]
    game, move = position(EXAMPLES["double-one-left"])
    assert [(part.size, part.fate) for part in game.gauges(game.active[0], move)] == [
        (2, "closed-short"),
        (3, "waiting"),
    ]
    assert all(f">{text}</text>" in html(figures[2]) for text in ("2", "3", "/6"))
    assert ['opacity=".6"' in html(figure) for figure in figures] == [False, False, True, True]


@pytest.mark.parametrize("id", ["duel", "short"])
def test_the_figures_use_the_editions_own_pieces(id):
    pieces = named(id).first_game
    real = {(tile.turned(rotation), tile.task) for tile in pieces.tiles for rotation in SIDES}
    for example in (name for passage in CHAPTERS[id].passages for name in passage.examples):
        game, _ = position(EXAMPLES[example])
        tiles = [game.hand.tile, *(placed.tile for placed in game.board.tiles.values())]
        assert {(tile.edges, tile.task) for tile in tiles} <= real
        assert {game.hand.marker, *(task.marker for task in game.active)} <= {None, *pieces.markers}
