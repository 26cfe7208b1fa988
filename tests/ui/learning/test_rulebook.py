import pytest

from game.editions.classic.tiles import LANDSCAPE, MARKER_VALUES, TASKS
from game.editions.registry import DEFAULT
from game.engine.contacts import rotations_that_fit
from game.engine.tiles import TASK_TYPES
from game.text import LANGUAGES
from game.ui.core.actions import do, go
from game.ui.core.routes import Route
from game.ui.learning.chapters import CHAPTERS
from game.ui.learning.examples import EXAMPLES, position
from game.ui.learning.figure import verdict
from game.ui.play import moves
from tests.campaigns import fresh, stocked
from tests.games import EVERYTHING
from tests.player import Player, text_of, walk
from tests.words import Text

#: What each caption and the passage over it rely on.
CLAIMS = {
    "joined": "Forest: 3 tiles, 2 open edges",
    "unmatched": "It fits here.",
    "line-joined": "It fits here.",
    "line-cut": "Not allowed: a line is cut off",
    "line-mixed": "Not allowed: a line is cut off",
    "own-too-large": "Not allowed: too large for its own marker",
    "own-closed": "Not allowed: closed and too small for its own marker",
    "grows": "Village 2 → 3 of 4",
    "completes": "Village 3 → 4: done, +4",
    "too-large": "This cancels Forest 4: 5 is too many",
    "closed-short": "This cancels Grain 4: closed at 2",
    "flag-open": "Grain: 2 tiles, 2 open edges, 1 flag",
    "flag-closed": "Closes the flag: +3",
    "longest": "Longest track: 3 points",
    "wide": "Forest: 2 tiles, 9 open edges",
    "narrow": "Forest: 3 tiles, closed",
    "any-neighbour": "Closes the flag: +2",
    "hole": "Forest: 3 tiles, 3 open edges, 1 flag",
    "just-closed": "Village 3 → 4: done, +4",
    "ruins": "This cancels Village 5: closed at 1; Forest 4 starts at 1 of 4",
    "hopeless": "Track: 1 tile, 1 open edge",
    "shared": "Village 4 → 5: done, +5; Village 4 → 5: done, +5",
    "at-once": "Forest 5: done at once, +5",
    "whole-game": "Tasks: 12 points; Flags: 3 points; Longest track: 3 points; Longest stream: 4 points; "
    "Total: 22 points",
    "wrap-completes": "Wraparound 3 → 4: done, +4",
    "wrap-too-many": "Not allowed: too many neighbours",
    "wrap-grows": "Wraparound 2 → 3 of 5",
    "double-one-left": "Forest or grain 6: Forest closed at 2, Grain at 3",
    "double-completes": "Forest or grain 6: done, +6",
}


def read_through(player):
    """The text of each chapter, by turning the pages from the first."""
    player.run(go(Route.RULES))
    player.press("chapter-goal")
    pages = {"goal": player.text}
    while any(node.attributes.get("data-testid") == "next-chapter" for node in walk(player.tree)):
        player.press("next-chapter")
        pages[player.app.screens[-1].id] = player.text
    return pages


def cards_named(pages):
    """The Duel has Red Hearts of its own, which are no secret."""
    book = " ".join(text for id, text in pages.items() if id != "duel")
    return {id for id, card in DEFAULT.cards.items() if f" {Text()(card.name)} " in book}


@pytest.mark.parametrize("id", EXAMPLES)
def test_the_engine_finds_what_a_figure_claims(id):
    assert "; ".join(remark.text for remark in verdict(Text(), EXAMPLES[id])) == CLAIMS[id]


def test_the_last_tile_closes_the_village_in_one_figure_and_not_in_the_other():
    trials = [
        game.trial(move)[0] for game, move in map(position, map(EXAMPLES.get, ("completes", "just-closed")))
    ]
    assert [trial.open_edges for trial in trials] == [2, 0]


def test_the_only_open_edges_of_the_ring_face_its_hole():
    board = position(EXAMPLES["hole"])[0].board
    assert board.frontier[-1, 0].count("F") == 3 and "." not in board.frontier[-1, 0]


def test_no_tile_fits_where_the_hopeless_marker_waits():
    game, _ = position(EXAMPLES["hopeless"])
    facing = game.board.frontier[1, 0]
    assert game.active and facing.count("T") == 3
    assert not any(rotations_that_fit(tile.edges, facing) for tile in LANDSCAPE + TASKS)


def test_every_example_is_in_the_book_once():
    used = [id for chapter in CHAPTERS.values() for passage in chapter.passages for id in passage.examples]
    assert sorted(used) == sorted(EXAMPLES)


def test_the_numbers_in_the_text_are_those_of_the_box():
    t = Text()
    assert f"{len(LANDSCAPE)} Landscape tiles, of which {DEFAULT.put_away} are" in t(
        "A first game has 48 Landscape…"
    )
    assert f"{len(TASKS)} Task tiles" in t("A first game has 48 Landscape…")
    assert f"{sum(MARKER_VALUES) * len(TASK_TYPES)} points" in t("The markers of a first game are…")
    assert f"{len(LANDSCAPE) - DEFAULT.put_away + len(TASKS)} tiles" in t("A whole game has up to 70 tiles,…")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_chapter_can_be_read(language):
    player = Player(language=language)
    player.run(do(moves.new_game, "all", EVERYTHING))
    assert list(read_through(player)) == list(CHAPTERS)


def test_a_figure_has_a_text_alternative_and_only_the_open_chapter_is_drawn():
    player = Player()
    player.press("Rules", "Flags and long lines")
    figures = [node for node in walk(player.tree) if node.tag == "figure"]
    assert [figure.children[0].attributes["aria-label"] for figure in figures] == [
        Text()(EXAMPLES[id].shows) for id in ("flag-open", "flag-closed", "longest")
    ]
    assert "Closes the flag: +3" in text_of(figures[1])
    counts = [text_of(figure.children[0]) for figure in figures]
    assert counts == ["1 2", "1 2 3", ""]
    player.press("Contents")
    assert player.find("A turn")


def test_house_rules_are_marked():
    pages = read_through(Player())
    assert [id for id, text in pages.items() if "House rule" in text] == [
        "pieces",
        "turn",
        "campaign",
        "duel",
        "short",
    ]


def test_a_new_player_is_told_of_no_card():
    pages = read_through(Player())
    assert "unlocked" not in pages and not cards_named(pages)


def test_the_book_shows_what_any_campaign_or_the_game_on_the_table_has_unlocked():
    storage, _ = stocked(fresh()._replace(unlocks=frozenset({"box-1", "red-hearts"})))
    player = Player(storage=storage)
    assert cards_named(read_through(player)) == {"red-hearts"}
    player.run(do(moves.new_game, "hill", ["hill"]))
    assert cards_named(read_through(player)) == {"red-hearts", "hill"}


def test_an_extra_heart_brings_the_rule_of_hearts():
    player = Player()
    player.run(do(moves.new_game, "heart", ["heart-2"]))
    assert cards_named(read_through(player)) == {"red-hearts"}
