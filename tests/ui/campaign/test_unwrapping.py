"""Opening boxes, and meeting their cards."""

import pytest

from game.campaign.campaign import Reveal
from game.editions.registry import DEFAULT
from game.text import LANGUAGES
from game.ui.campaign.boxes import shown
from game.ui.core.markup import escape, html
from tests.campaigns import entered, fresh, track
from tests.tour.campaign import far_along
from tests.ui.campaign.steps import (
    at_sheet,
    back_again,
    double_click,
    spoiled,
    stored,
    t,
    unwrap_all,
)
from tests.words import Text


def test_a_box_is_opened_by_the_player_and_gives_up_its_cards_one_by_one():
    player = at_sheet(entered(fresh(), 100))
    player.press("Towards Box 1")
    assert not spoiled(player)
    player.press("Confirm")
    assert not spoiled(player)
    double_click(player, "Open the box")
    assert player.device.calls.count(("play", "open")) == 1
    assert html(player.tree).count('class="picture tile"') == 5
    assert not spoiled(player)
    player.press("Next card")
    assert spoiled(player) == {"red-hearts"}
    assert t(DEFAULT.cards["red-hearts"].rule) in player.said
    assert "House rule" not in player.text
    player.press("Next card", "Continue", "Play the next game")
    assert player.table.record.unlocks == {"box-1", "red-hearts"}


def test_a_reload_wraps_a_half_opened_box_up_again():
    player = at_sheet(entered(fresh(), 100))
    player.press("Towards Box 1", "Confirm", "Open the box", "Next card")
    player = back_again(player)
    player.press("See what it is")
    assert len(unwrap_all(player)) == 4
    assert stored(player).step == "play"


def test_a_double_click_on_the_last_step_does_not_skip_the_next_thing():
    player = at_sheet(far_along("box-2").unlock(["heart-1", "heart-2"]))
    player.press("See what it is", "Pick it up")
    double_click(player, "Continue")
    assert stored(player).reveals == (Reveal("heart", "heart-2"),)


def test_nothing_shows_before_its_time_and_everything_is_shown_once():
    campaign = fresh()
    for id in (
        "box-1",
        "hearts-desire",
        "box-2",
        "road-to-success",
        *DEFAULT.cards_in(3),
        "ship",
        "golden-heart",
    ):
        before, campaign = set(DEFAULT.in_view(campaign.unlocks)), campaign.unlock([id])
        player = at_sheet(campaign)
        assert spoiled(player) <= before
        player.press("See what it is")
        assert spoiled(player) <= before
        seen = " ".join(unwrap_all(player))
        campaign = stored(player)
        assert all(
            t(DEFAULT.cards[card].rule) in seen for card in set(DEFAULT.in_view(campaign.unlocks)) - before
        )
        assert shown(campaign).cards == DEFAULT.in_view(campaign.unlocks)


def test_an_open_box_3_shows_only_the_cards_that_were_reached():
    player = at_sheet(far_along("circus", achieved=()))
    player.press("Box 3")
    assert spoiled(player) == {"circus", "hearts-desire", "road-to-success"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_can_be_read_in_every_language(language):
    say, campaign = Text(language), far_along(*track.circles)
    player = at_sheet(campaign, language)
    assert say("You have crossed every circle.…") in html(player.tree)
    for number, box in DEFAULT.boxes.items():
        player.press(say(box.name))
        assert all(
            escape(say(DEFAULT.cards[id].rule)) in html(player.tree) for id in DEFAULT.cards_in(number)
        )
        player.press(say("Close"))


def test_the_cards_of_a_box_are_announced_and_can_be_skipped():
    player = at_sheet(entered(fresh(), 100).cross("box-1").confirm())
    player.press("campaign-step", "unwrap")
    assert "2 cards lie in it." in player.said
    player.press("Skip")
    assert player.screens[-1] == "Sheet"
    assert not stored(player).reveals
