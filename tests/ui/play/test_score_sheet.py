"""The score sheet says how each card scored, or why it did not."""

from types import SimpleNamespace

import pytest

from game.editions.card import Scoring
from game.editions.registry import DEFAULT, name_of
from game.text import LANGUAGES
from game.ui.core.turn import Turn
from game.ui.play.score_sheet import score_sheet
from tests.games import EVERYTHING, random_record, scenario
from tests.player import text_of, walk
from tests.tour.table import well_played
from tests.words import Text

MEADOW = "MMMMMM"
RING = ["1,0,0", "0,1,0", "-1,1,0", "-1,0,0", "0,-1,0", "1,-1,0"]


def card_rows(game, language="en"):
    table = SimpleNamespace(turn=Turn(game), record=random_record(limit=0))
    rows = [text_of(node) for node in walk(score_sheet(Text(language), table)) if node.tag == "tr"]
    return rows[4:-1]


def in_a_row(*tiles, **more):
    """The tiles laid from west to east, which ends the game."""
    moves = [f"{q},0,0" for q in range(len(tiles) + len(more.get("tasks", ())))]
    return scenario(landscape=list(tiles), moves=moves, **more)


@pytest.mark.parametrize(
    ("tiles", "row"),
    [
        ([f"{MEADOW} special=circus", MEADOW], "Circus Surrounded on 1 of 6 sides 0"),
        ([f"{MEADOW} special=shepherdess", f"{MEADOW} sheep=2"], "Shepherdess 2 sheep in her meadow 2"),
        (
            ["TMMTMM special=signalman", *["TMMTMM crossings=1"] * 2],
            "Signalman 2 grade crossings on his track, 2 each 4",
        ),
        (["TMMMMM special=train-station", "TMMTMM"], "Train Station Its line is not closed 0"),
        (["SMMMMM special=harbor", "MMMSMM"], "Harbor A closed line of 2 tiles 2"),
        (["SMMSMM special=ship"], "Ship No task completed in its territory 0"),
        (
            ["FFGGVV special=construction-site", *["FFFFFF"] * 6],
            "Construction Site 1 territory of 7 or more tiles, worth 7 7",
        ),
        (
            [f"{MEADOW} special=balloon-launch-site", *[MEADOW] * 3],
            "Balloon Launch Site The balloon is 3 steps away, 2 each 6",
        ),
        (
            [f"{MEADOW} special=balloon-launch-site", *[MEADOW] * 13],
            "Balloon Launch Site The balloon is 13 steps away, 2 each 26",
        ),
    ],
)
def test_a_special_tile_accounts_for_its_points(tiles, row):
    assert card_rows(in_a_row(*tiles)) == [row]


def test_cards_that_count_tasks_say_so():
    game = in_a_row(
        "FFFFMM special=forest-cabin", f"{MEADOW} special=hill", tasks=["FFFFFF task=F"], markers={"F": [2]}
    )
    assert card_rows(game) == [
        "Hill 1 Task tile in view, worth 2 2",
        "Forest Cabin Tasks worth 2 scored again in its territory 2",
    ]


def test_each_heart_is_counted():
    moves = ["0,0,0+heart", "1,0,0+heart", "0,1,0+gold", *RING[2:]]
    game = scenario(landscape=[MEADOW] * 7, moves=moves, red_hearts=2, golden_hearts=1)
    assert card_rows(game) == ["Red Hearts 6 + 3 matching sides 9", "Golden Heart 3 matching sides, 2 each 6"]


def test_a_piece_that_is_not_on_the_map_has_a_row_only_at_the_end():
    assert card_rows(scenario(landscape=[MEADOW], red_hearts=1)) == []
    assert card_rows(in_a_row(MEADOW, red_hearts=1)) == ["Red Hearts Not placed 0"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_that_can_score_has_a_row_and_they_add_up(language):
    game = well_played("tour", EVERYTHING).positions()[-1]
    scoring = [id for id, card in DEFAULT.cards.items() if isinstance(card, Scoring) and id in EVERYTHING]
    rows = card_rows(game, language)
    assert all(row.startswith(Text(language)(name_of(id))) for row, id in zip(rows, scoring, strict=True))
    points = sum(line.points for line in game.score_lines() if line.id in DEFAULT.cards)
    assert sum(int(row.split()[-1]) for row in rows) == points
