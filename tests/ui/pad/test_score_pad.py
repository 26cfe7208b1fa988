import pytest

from game.campaign.pad import Pad
from game.campaign.paper import from_paper
from game.editions.registry import DEFAULT
from game.ui.core.actions import do
from game.ui.pad.screen import open_pad
from tests.campaign.test_pad import TILES
from tests.campaigns import CAMPAIGN, entered, fresh, markers, stocked, track
from tests.player import Player, text_of, walk

HEARTS = frozenset({"box-1", "red-hearts", "heart-1"})


def at_pad(campaign=None, **options):
    player = Player(storage=stocked(campaign or fresh())[0], **options)
    player.run(do(open_pad, CAMPAIGN))
    return player


def alone(*campaigns):
    player = Player(storage=stocked(*campaigns)[0])
    player.press("Score pad")
    return player


def write(player, name, text):
    player.run(player.find(name).action, text)


def total(player, hook="pad-total"):
    return int(next(text_of(n) for n in walk(player.tree) if n.attributes.get("data-testid") == hook))


def campaign_of(player):
    return player.reopened().app.saves.campaign(CAMPAIGN)


def test_markers_flags_and_lines_add_up_to_a_title_and_its_circles():
    player = at_pad()
    player.press("marker-F6-1", "marker-F6-2", "marker-S4-1", "Longest stream: more", "Longest stream: more")
    write(player, "flags-G", "112")
    assert total(player) == 6 + 6 + 4 + 2 + 112
    assert "130 Night Watchman 4 circles" in player.text
    assert player.said == "Total: 130."


def test_of_two_equal_markers_the_tapped_one_is_pressed_until_it_is_tapped_again():
    player = at_pad()
    player.press("marker-V5-2")
    pressed = [player.find(f"marker-V5-{n}").attributes["aria-pressed"] for n in (1, 2)]
    assert pressed == ["false", "true"]
    player.press("marker-V5-2")
    assert total(player) == 0


def test_all_fills_a_row_and_pressed_again_clears_only_that_row():
    player = at_pad()
    player.press("marker-F5-2", "marker-G4-1", "All: Forest")
    assert (total(player), player.find("All: Forest").attributes["aria-pressed"]) == (26 + 4, "true")
    player.press("marker-F4-1")
    assert player.find("All: Forest").attributes["aria-pressed"] == "false"
    player.press("All: Forest", "All: Forest")
    assert total(player) == 4


def test_the_free_line_counts_in_a_campaign_shows_in_its_history_and_can_be_corrected():
    player = at_pad()
    assert "up to 999. Promos and other boxes" in player.text
    write(player, "flags-F", "95")
    write(player, "extra", "1000")
    player.press("enter-pad")
    assert "Not entered yet. Promos and other boxes: Enter a whole number from 0 to 999." in player.text
    write(player, "extra", "7")
    player.press("enter-pad")
    assert (campaign_of(player).entries[0].score, campaign_of(player).circles) == (102, 2)
    assert "Includes 7 from promos and other boxes" in player.text
    player = player.reopened()
    player.press(
        "Continue the campaign", "Correct the last score", "Promos and other boxes: more", "enter-pad"
    )
    assert campaign_of(player).entries[0].pad == Pad(flags={"F": 95}, extra=8)


def test_a_campaign_s_pad_shows_only_what_it_has_unlocked():
    first, later = at_pad(), at_pad(fresh()._replace(unlocks=HEARTS | {"circus"}))
    assert "Bonuses" not in first.text
    assert "Conditions" not in first.text
    assert all(words in later.text for words in ("Red Hearts", "Circus", "One red heart alone"))
    assert "Signalman" not in later.text
    assert later.find("marker-T4-2")


def test_outside_a_campaign_bonuses_come_box_by_box_behind_a_warning():
    player = alone()
    assert "Spoilers!" in player.text
    assert "Box 1" not in player.text
    player.press("Choose the boxes")
    player.fill("Box 1", True)
    write(player, "red-hearts", "17")
    assert total(player) == 17
    assert "Circus" not in player.text
    player.fill("Box 1", False)
    assert total(player) == 0


def test_all_five_boxes_give_the_pad_of_a_finished_campaign():
    player = alone()
    player.press("Choose the boxes")
    for box in range(1, 6):
        player.fill(f"Box {box}", True)
    assert player.app.screens[-1].unlocks(player.app) == DEFAULT.unlocks.keys()


def test_steppers_keep_to_a_card_s_step_and_its_limit():
    player = at_pad(fresh()._replace(unlocks=frozenset({"circus", "signalman"})))
    player.press("Circus: more")
    assert player.said == "Circus: 10. Total: 10."
    assert player.find("Circus: more").attributes["aria-disabled"] == "true"
    for button, expected in (("Signalman: more", "8"), ("Signalman: less", "6")):
        write(player, "signalman", "7")
        player.press(button)
        assert player.find("signalman").attributes["value"] == expected


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        *((odd, "Use only the digits 0–9") for odd in ("-1", "1e9", "١٢", "1.5", "1_0", "²", "<b>")),
        (str(TILES + 1), f"from 0 to {TILES}"),
        ("9" * 5000, f"from 0 to {TILES}"),
    ],
    ids=lambda value: ascii(value[:8]),
)
def test_an_odd_number_is_explained_counts_nothing_and_is_not_entered(typed, says):
    player = at_pad()
    write(player, "longest-T", typed)
    assert says in player.text
    assert total(player) == 0
    assert player.find("longest-T").attributes["aria-invalid"] == "true"
    player.press("enter-pad")
    assert "Not entered yet. Longest track:" in player.text
    assert not campaign_of(player).entries
    write(player, "longest-T", " 012 ")
    assert (total(player), player.app.alert) == (12, None)


def test_of_several_faults_the_topmost_is_named():
    player = at_pad(fresh()._replace(unlocks=frozenset({"signalman"})))
    write(player, "signalman", "7")
    write(player, "flags-G", "x")
    player.press("enter-pad")
    assert "Not entered yet. Grain flags:" in player.text
    write(player, "flags-G", "1")
    assert "Not entered yet. Signalman: This card scores in steps of 2." in player.text


def test_an_emptied_field_says_that_it_counts_as_nothing():
    player = at_pad()
    player.press("marker-F4-1")
    write(player, "flags-F", "")
    assert "An empty field counts as 0." in player.text
    player.press("enter-pad")
    assert campaign_of(player).entries[0].score == 4


def test_a_tick_needs_the_points_behind_it_and_then_earns_its_card():
    player = at_pad(fresh()._replace(unlocks=HEARTS))
    player.fill("One red heart alone", True)
    player.press("enter-pad")
    assert "Not entered yet. Heart’s Desire: With this tick" in player.text
    write(player, "red-hearts", "7")
    assert "This game earns a card: Heart’s Desire." in player.text
    player.press("enter-pad")
    assert campaign_of(player).entries[0].earned == ("hearts-desire",)


def test_entering_twice_counts_once_and_leads_to_the_campaign_sheet():
    player = at_pad()
    player.press("marker-G5-2")
    write(player, "flags-V", "100")
    enter = player.find("enter-pad").action
    player.run(enter)
    player.run(enter)
    (entry,) = campaign_of(player).entries
    assert (entry.score, entry.circles, entry.pad) == (105, 2, Pad(markers("G5"), {"V": 100}))
    assert "ScorePad" not in player.screens
    assert "Valley" in player.text
    player.run(do(open_pad, CAMPAIGN))
    assert total(player) == 0


def test_the_pad_from_the_home_screen_feeds_the_campaign_that_is_chosen():
    player = alone(fresh())
    write(player, "flags-F", "30")
    player.fill("Enter it in a campaign?", CAMPAIGN)
    player.press("enter-pad")
    assert campaign_of(player).entries[0].score == 30


def test_a_half_filled_pad_survives_going_back_and_a_reload():
    player = at_pad()
    player.press("marker-T6-2")
    write(player, "flags-F", "a=b")
    player.press("Back")
    for visit in (player, player.reopened()):
        visit.run(do(open_pad, CAMPAIGN))
        assert total(visit) == 6
        assert visit.find("flags-F").attributes["value"] == "a=b"


def test_one_campaign_s_half_filled_pad_is_not_another_s():
    player = at_pad()
    player.press("marker-T6-2")
    player.app.saves.put_campaign(other := fresh()._replace(id="c0ffee000002"))
    player.run(do(open_pad, other.id))
    assert total(player) == 0


def test_a_fresh_sheet_can_be_taken_back():
    player = alone()
    player.press("marker-F5-1", "Fresh sheet")
    assert (total(player), player.app.saves.settings.drafts) == (0, {})
    player.press("Bring the old one back")
    assert total(player) == 5


def test_a_sheet_that_another_tab_has_entered_is_not_counted_again_unasked():
    player = at_pad()
    player.press("marker-F5-1")
    tab = player.reopened()
    tab.run(do(open_pad, CAMPAIGN))
    tab.press("enter-pad")
    player.app.saves.refresh()
    player.press("enter-pad")
    assert "Another tab has entered this sheet already." in player.text
    assert len(campaign_of(player).entries) == 1


def test_circles_that_are_left_are_mentioned_at_once_and_the_sheet_waits():
    player = at_pad(entered(fresh(), 100))
    assert "First cross the 2 circles that are left" in player.text
    player.press("marker-F5-1", "enter-pad", "To the campaign sheet")
    assert len(campaign_of(player).entries) == 1
    player.run(do(open_pad, CAMPAIGN))
    assert total(player) == 5


def test_a_pad_whose_campaign_is_deleted_says_so_and_still_adds_up():
    player = at_pad()
    player.app.saves.delete_campaign(CAMPAIGN, 1)
    player.press("marker-F5-1")
    assert "That campaign is in the bin." in player.text
    assert total(player) == 5
    player.press("Bring it back", "enter-pad")
    assert campaign_of(player).entries[0].score == 5


@pytest.mark.parametrize(("free", "says"), [(0, "For the high scores"), (1, "1 circle "), (9, "3 circles")])
def test_the_pad_promises_no_more_circles_than_the_track_has_left(free, says):
    player = at_pad(from_paper(fresh(), track.circles[: 123 - free], ()))
    write(player, "flags-F", "120")
    assert f"120 Coachman {says}" in player.text


@pytest.mark.parametrize(
    "words", [("id",), ("id=a00000000001", "campaign=?", "flags-F=-", "=", "marker-X9-1=x")]
)
def test_nonsense_kept_as_a_half_filled_pad_opens_as_one_worth_nothing(words):
    player = Player()
    player.app.saves.change_settings(pad=words)
    player.press("Score pad")
    assert total(player) == 0
