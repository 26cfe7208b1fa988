from contextlib import suppress

import pytest

from game.app.saves.library import Library
from game.app.saves.storage import MemoryStorage, Stale, StorageError
from game.campaign.refusal import Refused
from tests.campaigns import CAMPAIGN, NOW, after, campaign_game, entered, finished, fresh, spent, stocked


class TabClosed(Exception):
    pass


class Failing(MemoryStorage):
    """Raises the error at every write after the first few."""

    def __init__(self, items, writes, error):
        super().__init__(items)
        self.writes, self.error = writes, error

    def set(self, key, value):
        self.writes -= 1
        if self.writes < 0:
            raise self.error
        super().set(key, value)


def test_a_campaign_deals_its_game_with_its_players_and_unlocks():
    storage, library = stocked(campaign := spent(entered(fresh(), 100)))
    record = library.begin_campaign_game(CAMPAIGN, "seed", NOW, first=1)
    library = Library(storage)
    assert (record.unlocks, record.players, record.first) == (campaign.unlocks, ("Ana", "Bo"), 1)
    assert library.current == library.campaign(CAMPAIGN).game == record.id
    assert library.game(record.id) == record


def test_no_game_begins_while_circles_are_unspent():
    _, library = stocked(entered(fresh(), 100))
    with pytest.raises(Refused, match="circles-left"):
        library.begin_campaign_game(CAMPAIGN, "seed", NOW)
    assert library.games() == []


def test_a_double_click_a_reload_and_a_second_tab_credit_once():
    storage, library = stocked(fresh())
    record = campaign_game(library)
    other = Library(storage)
    other.check()
    campaigns = [tab.credit(record, NOW + n) for n, tab in enumerate((library, library, other))]
    library = Library(storage)
    assert campaigns == [library.credit(library.game(record.id), NOW)] * 3
    assert [(entry.id, entry.score) for entry in campaigns[0].entries] == [(record.id, finished().score)]
    assert (campaigns[0].circles, campaigns[0].game) == (1, "")


@pytest.mark.parametrize("error", [TabClosed(), StorageError("full")], ids=repr)
@pytest.mark.parametrize("writes", range(5))
def test_crediting_counts_once_wherever_it_is_interrupted(writes, error):
    storage, library = stocked(fresh())
    record = campaign_game(library)
    storage = Failing(storage.items, writes, error)
    library = Library(storage)
    with suppress(TabClosed):
        library.credit(library.game(record.id), NOW)
    library = Library(MemoryStorage(storage.items))
    assert library.credited(record) == (writes >= 3)
    campaign = library.credit(library.game(record.id), NOW)
    assert (len(campaign.entries), campaign.circles, library.check()) == (1, 1, [])


def test_undo_is_free_until_any_tab_has_confirmed_the_result():
    storage, library = stocked(fresh())
    record = campaign_game(library)
    library.put_game(after(-1, record))
    library.put_game(record)
    other = Library(storage)
    other.check()
    library.credit(record, NOW)
    for tab in (library, other):
        with pytest.raises(Refused, match="credited"):
            tab.put_game(after(-1, record))
    library.put_game(record._replace(par=150))
    assert Library(storage).game(record.id).par == 150


def test_a_game_that_another_tab_has_taken_back_is_not_credited():
    storage, library = stocked(fresh())
    record = campaign_game(library)
    other = Library(storage)
    other.put_game(after(-1, other.game(record.id)))
    with pytest.raises(Stale):
        library.credit(record, NOW)
    assert Library(storage).campaign(CAMPAIGN).entries == ()


def test_the_score_is_worked_out_from_the_moves():
    _, library = stocked(fresh())
    assert (
        library.credit(campaign_game(library)._replace(score=400), NOW).entries[0].score == finished().score
    )


def test_only_a_finished_game_of_the_campaign_counts():
    _, library = stocked(fresh())
    record = campaign_game(library)
    for cause, other in (
        ("not-finished", after(-1, record)),
        ("not-of-campaign", record._replace(mode="practice")),
        ("not-of-campaign", record._replace(campaign="0" * 12)),
    ):
        with pytest.raises(Refused, match=cause):
            library.credit(other, NOW)
    assert library.campaign(CAMPAIGN).entries == ()


def test_a_reload_at_any_step_of_crossing_and_opening_loses_nothing():
    storage, _ = stocked(expected := entered(fresh(), 190))
    for step in (
        lambda c: c.cross("box-2"),
        lambda c: c.take_back(),
        lambda c: c.cross("box-2"),
        lambda c: c.confirm(),
        lambda c: c.revealed(c.reveals[0]),
    ):
        library = Library(storage)
        library.put_campaign(step(library.campaign(CAMPAIGN)))
        expected = step(expected)
    assert Library(storage).campaign(CAMPAIGN) == expected
    assert expected.reveals == (("box", "2"),)


def test_a_deleted_campaign_comes_back_whole_after_a_reload():
    storage, library = stocked(fresh())
    campaign = library.credit(campaign_game(library), NOW)
    library.delete_campaign(CAMPAIGN, NOW)
    library = Library(storage)
    assert (library.campaigns(), len(library.campaigns(deleted=True))) == ([], 1)
    library.undelete_campaign(CAMPAIGN)
    assert (library.campaigns(), len(library.games())) == ([campaign], 1)


def test_purging_a_campaign_takes_its_games_and_no_others():
    storage, library = stocked(fresh(), finished())
    library.credit(campaign_game(library), NOW)
    library.purge_campaign(CAMPAIGN)
    library = Library(storage)
    assert (library.campaigns(), library.campaigns(deleted=True), library.games()) == ([], [], [finished()])
    with pytest.raises(Refused, match="no-campaign"):
        library.undelete_campaign(CAMPAIGN)
