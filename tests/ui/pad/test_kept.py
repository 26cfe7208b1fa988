"""Keeping and sharing a result outside a campaign."""

import pytest

from game.storage.backend import PREFIX
from game.storage.results import MAX_RESULTS
from game.storage.store import SaveStore
from game.ui.arriving import hear_of_other_tab
from game.ui.backup.importing import offer
from game.ui.core.actions import do
from tests.campaigns import nth_id, stocked
from tests.monkey.ledger import check_page
from tests.pad_results import result, totals_in
from tests.player import Player
from tests.ui.pad.test_score_pad import alone, total, write


def stored(player):
    return totals_in(SaveStore(player.storage))


def at_pad(storage, *presses):
    player = Player(storage=storage)
    player.press("Score pad", *presses)
    return player


@pytest.fixture
def storage():
    """One kept result, of 120 points."""
    storage, saves = stocked()
    saves.results.keep(result(0, 120))
    return storage


def test_a_kept_sheet_opens_again_whole_and_leaves_a_fresh_one_for_the_same_players():
    player = alone()
    assert player.find("keep-pad").attributes["aria-disabled"] == "true"
    player.press("Choose the boxes", "marker-F6-1")
    player.fill("Box 4", True)
    for name, text in {"name": "Ana, Bo", "ship": "5", "extra": "100"}.items():
        write(player, name, text)
    keep = player.find("keep-pad").action
    player.run(keep)
    player.run(keep)
    check_page(player.tree)
    player.press("Back")
    assert (stored(player), total(player), player.find("name").attributes["value"]) == ([[111]], 0, "Ana, Bo")
    player = at_pad(player.storage, "Kept results (1)")
    assert "as you left it" not in player.text
    player.press("Fisherwoman \u2068Ana, Bo\u2069: 111 points Base game · 2027-01-15")
    assert (total(player), player.find("ship").attributes["value"]) == (111, "5")
    assert player.find("Kept").attributes["aria-disabled"] == "true"


def test_a_correction_waits_through_a_reload_and_then_takes_the_result_s_place_and_date(storage):
    write(at_pad(storage, "Kept results", "Coachman"), "flags-F", "130")
    player = at_pad(storage, "Kept results", "Coachman")
    assert (total(player), stored(player), "as you left it" in player.text) == (130, [[120]], True)
    player.device.time += 5 * 86400
    player.press("keep-pad")
    assert (stored(player), player.app.saves.settings.drafts) == ([[130]], {})
    assert "Base game · 2027-01-15" in player.text


def test_two_tabs_that_correct_one_result_lose_neither_version(storage):
    one, two = (at_pad(storage, "Kept results", "Coachman") for _ in range(2))
    one.press("marker-F4-1", "keep-pad")
    two.run(do(hear_of_other_tab, None))
    assert "corrected or deleted in another tab" in two.text
    two.press("marker-F5-1", "keep-pad")
    assert sorted(stored(two)) == [[124], [125]]


def test_a_sheet_that_two_tabs_keep_is_kept_once():
    one = alone()
    one.press("marker-F4-1")
    at_pad(one.storage, "keep-pad")
    one.run(do(hear_of_other_tab, None))
    assert "Kept results (1)" in one.text
    one.press("keep-pad")
    assert stored(one) == [[4]]


def test_a_deleted_result_goes_from_every_tab_and_can_be_brought_back(storage):
    other, player = at_pad(storage), at_pad(storage, "Kept results", "Coachman", "Delete")
    other.run(do(hear_of_other_tab, f"{PREFIX}result:{nth_id(0)}"))
    assert (stored(player), "Kept results" in other.text) == ([], False)
    player.press("Bring it back")
    assert stored(player) == [[120]]


def test_at_the_limit_a_new_sheet_waits_and_an_old_one_can_still_be_corrected(storage):
    saves = SaveStore(storage)
    for n in range(1, MAX_RESULTS):
        saves.results.put(result(n, 100))
    player = at_pad(storage, "marker-F4-1", "keep-pad")
    assert ("There is room for 200 kept results." in player.text, total(player)) == (True, 4)
    player.press("Kept results (200)", "Show earlier games")
    assert player.text.count("Newsboy") == 10
    player.press("Newsboy", "marker-F5-1", "keep-pad")
    assert stored(player)[0] == [105]
    player.press("Delete", "keep-pad")
    assert ([4] in stored(player), len(stored(player))) == (True, MAX_RESULTS)


def test_without_storage_a_result_is_not_called_kept_but_is_exported():
    player = alone()
    player.storage.blocked = True
    player.press("marker-F4-1", "keep-pad")
    assert ("Not saved" in player.text, "The result is kept" in player.text) == (True, False)
    other = Player()
    other.run(do(offer, player.app.saves.export(0)))
    assert "1 kept result will be added." in other.text
    other.press("import-now")
    assert stored(other) == [[4]]


def test_a_damaged_result_is_told_of_and_restored(storage):
    storage.items[f"{PREFIX}result:{nth_id(0)}"] = "{"
    player = at_pad(storage)
    assert "A result from the score pad is damaged." in player.text
    player.press("restore")
    assert stored(player) == [[120]]


@pytest.mark.parametrize(
    ("box", "lines"),
    [
        ("classic", ["Base game · 2027-01-15", "\u2068Ana\u2069: 4 points", "Vagabond"]),
        (
            "duel",
            ["Duel · 2027-01-15", "\u2068Ana\u2069: 4 points", "Blue: 0 points", "\u2068Ana\u2069 wins!"],
        ),
    ],
)
def test_a_sheet_is_shared_as_text_once_it_has_no_fault(box, lines):
    player = alone()
    player.fill("Duel", box)
    write(player, "name", "Ana")
    write(player, "extra", "4x")
    player.press("Share the result")
    assert "Check this first." in player.text
    write(player, "extra", "4")
    player.press("Share the result")
    shared = [call[1] for call in player.device.calls if call[0] == "share"]
    assert shared == ["Dorfromantik · " + "\n".join(lines)]
