"""Which score reaches the next box or card."""

import pytest

from game.campaign.reach import Reach, next_reach
from game.editions.classic.ranks import RANKS
from game.editions.edition import Edition
from game.editions.registry import DEFAULT
from game.ui.campaign.reach import reach_in_a_game, reach_on_the_sheet
from tests.campaigns import entered, fresh, track
from tests.player import text_of
from tests.tour.campaign import far_along
from tests.ui.campaign.steps import at_sheet, t


@pytest.mark.parametrize(
    ("places", "reach"),
    [
        ((), Reach(True, 2, 100)),
        (("start/box-1/1",), Reach(True, 1, 0)),
        (("box-1",), Reach(True, 5, 150)),
        (("box-2",), Reach(False, 4, 130)),
        (("box-2/circus/1",), Reach(False, 3, 110)),
        (track.hexes, None),
    ],
)
def test_the_nearest_hex_takes_the_lowest_score_with_enough_circles(places, reach):
    assert next_reach(far_along(*places, achieved=())) == reach


def test_circles_in_hand_count():
    assert next_reach(entered(fresh(), 50)) == Reach(True, 1, 0)
    assert next_reach(entered(fresh(), 100)) is None


def test_a_hex_that_no_score_reaches_is_said_to_take_more_games():
    low = Edition("low", 1, DEFAULT.first_game, RANKS[:1], name=DEFAULT.name, put_away=0, track=track)
    assert "more than one game away" in text_of(reach_on_the_sheet(t, fresh()._replace(edition=low)))


def test_the_sheet_and_the_game_say_it_and_name_no_card():
    campaign = far_along("box-2", achieved=())
    player = at_sheet(campaign)
    assert "The next card: score 130 points" in player.text
    player.press("campaign-step")
    assert "The next card: score 130 points" in player.text
    lines = [text_of(reach_in_a_game(t, campaign, score)) for score in (129, 130)]
    assert lines == ["The next card: score 130 points", "The next card: you have the 130 points"]
