import json
from string import Formatter

import pytest

from game.app.saves.import_plan import WRITING
from game.app.saves.library import Library
from game.app.saves.storage import Stale
from game.campaign.scoring import correct_pad
from game.formats.export import CAUSES, MAX_EXPORT
from game.formats.save import Unreadable
from game.formats.settings import Settings
from game.text import LANGUAGES, entries
from tests.campaigns import (
    CAMPAIGN,
    NOW,
    after,
    another_way,
    campaign_game,
    entered,
    finished,
    fresh,
    key_of,
    nth_id,
    pad_of,
    spent,
    stocked,
)

IDLE = ("same", "behind", "damaged", "newer")
NAMES = ("<script>", "Zoë 👩\u200d🌾", '李 "&" \\')
VALUES = (entered(fresh("</textarea> долина", NAMES), 130), after(9)._replace(players=NAMES, seed="TEST"))


def exported(*values):
    return stocked(*values)[1].export(NOW)


def imported(library, data):
    """Import, see that a second time adds nothing, and give the actions other than for the settings."""
    plan = library.plan_import(data)
    library.apply_import(plan)
    assert not library.plan_import(data).adds
    assert library.check() == [] or any(item.action == "repair" for item in plan.items)
    return [f"{item.kind} {item.action}" for item in plan.items if item.kind != "settings"]


@pytest.mark.parametrize(
    ("guest", "kept"),
    [(after(4), False), (after(6), False), (after(9), True), (another_way(after(6)), True)],
    ids=["behind", "same", "further", "diverged"],
)
def test_a_campaign_gets_its_game_back_from_a_copy_that_came_by_link(guest, kept):
    game = after(6)._replace(mode="campaign", campaign=CAMPAIGN)
    library = stocked(guest)[1]
    imported(library, exported(fresh()._replace(game=game.id), game))
    assert library.game(library.campaign(CAMPAIGN).game) == game
    assert [record.moves for record in library.games() if record.mode == "free"] == [guest.moves] * kept


AS_SAVED = {
    "text": lambda text: text,
    "pasted": lambda text: f"\ufeff \n{text}\n\n",
    "in a code fence": lambda text: f"```json\n{text}```\n",
    "wrapped by mail": lambda text: "\r\n".join(text[at : at + 72] for at in range(0, len(text), 72)),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "re-indented": lambda text: json.dumps(
        json.loads(text), indent=4, sort_keys=True, ensure_ascii=False
    ).encode(),
}


@pytest.mark.parametrize("save", AS_SAVED.values(), ids=AS_SAVED)
def test_an_export_gives_the_same_however_it_was_saved(save):
    storage, library = stocked()
    assert imported(library, save(exported(*VALUES))) == ["campaign add", "game add"]
    assert (*Library(storage).campaigns(), *Library(storage).games()) == VALUES


@pytest.mark.parametrize(
    ("cause", "data"),
    [
        ("empty", b" \r\n"),
        ("cut", exported(*VALUES)[:300]),
        ("not-text", b"\x89PNG\r\n\x1a\n"),
        ("not-json", "Dear Ana, here is my save"),
        ("not-ours", '{"landscape": [], "moves": []}'),
        ("not-ours", "[1, 2]"),
        ("too-large", b" " * (MAX_EXPORT + 1)),
        ("too-large", json.dumps({"format": "dorfromantik-export", "version": 1, "entries": [0] * 20_001})),
        ("too-deep", "[" * 500_000),
        ("long-number", f"[{'9' * 500_000}]"),
        ("newer", '{"format": "dorfromantik-export", "version": 2}'),
        ("damaged", '{"format": "dorfromantik-export", "version": 1, "entries": {}}'),
    ],
    ids=lambda value: value if value in CAUSES else "",
)
def test_a_wrong_file_is_refused_with_its_cause(cause, data):
    with pytest.raises(Unreadable) as error:
        stocked()[1].plan_import(data)
    assert error.value.cause == cause


def test_a_plan_changes_nothing_and_counts_what_it_will_do():
    storage, library = stocked(after(2))
    before = dict(storage.items)
    plan = library.plan_import(exported(after(3), *(after(1)._replace(id=nth_id(n)) for n in range(2))))
    assert plan.counts() == {("game", "extend"): 1, ("game", "add"): 2, ("settings", "same"): 1}
    assert storage.items == before


def test_a_bad_entry_in_a_file_costs_only_itself():
    file = json.loads(exported(*VALUES))
    file["entries"] += [7, {"kind": "campaign", "version": 2}, file["entries"][-1] | {"seed": "other"}]
    assert imported(stocked()[1], json.dumps(file)) == [
        *("campaign add", "game add"),
        *("campaign newer", "game damaged", "game damaged"),
    ]


@pytest.mark.parametrize(
    ("theirs", "action", "kept"),
    [
        (after(5)._replace(time=1), "same", [after(5)]),
        (after(3), "behind", [after(5)]),
        (finished(), "extend", [finished()]),
        (after(5)._replace(moves=after(5).moves * 2), "damaged", [after(5)]),
        (another_way(after(5)), "both", [after(5), another_way(after(5))]),
        (after(0)._replace(seed="other"), "both", [after(5), after(0)._replace(seed="other")]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_that_is_here_already_is_never_replaced(theirs, action, kept):
    _, library = stocked(after(5))
    assert imported(library, exported(theirs)) == [f"game {action}"]
    assert {record[1:] for record in library.games()} == {record[1:] for record in kept}


def test_a_campaign_that_is_further_along_extends_ours_and_keeps_our_name():
    first = spent(entered(fresh(), 100))
    second = entered(first, 150)
    _, library = stocked(first.renamed("Ours"))
    assert imported(library, exported(second)) == ["campaign extend"]
    assert imported(library, exported(first)) == ["campaign behind"]
    assert library.campaigns() == [second.renamed("Ours")]


def test_a_game_begun_elsewhere_becomes_the_campaigns_game_here():
    (_, here), (_, there) = stocked(fresh()), stocked(fresh())
    record = there.begin_campaign_game(CAMPAIGN, "seed", NOW)
    assert imported(here, there.export(NOW)) == ["campaign extend", "game add"]
    assert here.campaign(CAMPAIGN).game == record.id


def test_campaigns_that_went_different_ways_are_both_kept_each_with_its_games():
    _, here = stocked(fresh())
    here.put_campaign(spent(here.credit(shared := campaign_game(here), NOW)))
    _, there = stocked()
    imported(there, here.export(NOW))
    here.put_campaign(ours := entered(here.campaign(CAMPAIGN), 100))
    there.put_campaign(spent(there.credit(campaign_game(there), NOW)))
    campaign_game(there)
    assert sorted(imported(here, there.export(NOW))) == ["campaign both", "game add", "game add", "game same"]
    (fork,) = (campaign for campaign in here.campaigns() if campaign != ours)
    assert (fork.name, fork.entries[0].id) == ("Valley (2)", shared.id)
    assert here.game(fork.entries[1].id).campaign == fork.id
    assert len(here.credit(here.game(fork.game), NOW).entries) == 3
    assert here.campaign(CAMPAIGN) == ours
    assert not here.plan_import(there.export(NOW)).adds
    here.purge_campaign(CAMPAIGN)
    assert here.game(shared.id) == shared


def test_a_corrected_entry_is_another_way_too():
    _, library = stocked(ours := entered(fresh(), 100))
    assert imported(library, exported(correct_pad(ours, pad_of(140)))) == ["campaign both"]
    assert library.campaign(CAMPAIGN) == ours


def test_a_second_version_of_a_campaigns_game_counts_for_nothing():
    ours = after(5)._replace(mode="campaign", campaign=CAMPAIGN)
    _, library = stocked(fresh(), ours)
    assert imported(library, exported(fresh(), another_way(ours))) == ["campaign same", "game both"]
    assert sorted(record.mode for record in library.games()) == ["campaign", "practice"]


def test_a_backup_brings_back_a_deleted_campaign_and_repairs_a_damaged_game():
    storage, library = stocked(*VALUES)
    backup = library.export(NOW)
    library.delete_campaign(CAMPAIGN, NOW)
    storage.items[key_of(VALUES[1])] = "oops"
    library = Library(storage)
    assert imported(library, backup) == ["campaign revive", "game repair"]
    assert (*library.campaigns(), *library.games()) == VALUES
    assert [(problem.raw, problem.aside) for problem in library.problems] == [("oops", True)]


def test_settings_fill_in_only_what_was_not_chosen_here():
    (_, here), (_, there) = stocked(), stocked()
    here.change_settings(theme="light", seen={"flag"})
    there.change_settings(theme="dark", language="de", seen={"heart"}, backup_time=NOW)
    imported(here, there.export(NOW))
    assert here.settings == Settings(language="de", theme="light", seen=frozenset({"flag", "heart"}))


@pytest.mark.parametrize("same_tab", [True, False])
def test_a_plan_that_is_out_of_date_writes_nothing(same_tab):
    storage, library = stocked(after(2))
    plan = library.plan_import(exported(fresh(), after(4)))
    tab = library if same_tab else Library(storage)
    tab.put_game(tab.game(after(2).id)._replace(moves=after(9).moves))
    before = dict(storage.items)
    with pytest.raises(Stale):
        library.apply_import(plan)
    assert storage.items == before


def test_an_export_has_what_another_tab_saved_unnoticed():
    storage, library = stocked(after(2))
    other = Library(storage)
    other.game(after(2).id)
    other.put_game(after(3))
    assert stocked()[1].plan_import(library.export(NOW)).items[0].value == after(3)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_and_action_has_its_sentence(language):
    text = entries(language, "saves")
    plans = {f"plan-{kind}-{action}" for kind in ("game", "campaign") for action in WRITING + IDLE}
    assert {f"import-{cause}" for cause in CAUSES} | plans - {"plan-game-revive"} <= text.keys()
    assert {name for key in plans & text.keys() for _, name, _, _ in Formatter().parse(text[key][1])} == {
        "n",
        None,
    }
