"""The score pad."""

from tests.campaigns import CAMPAIGN, entered, fresh, nth_id, spent, stocked
from tests.games import EVERYTHING
from tests.pad_results import result
from tests.tour.stop import Stop

ANA, BO = "Maximiliane Sonnenschein", "Bartholomäus-Wolfgang II"
MARKERS = ["#marker-F5-1", "#marker-G6-2", "#marker-T4-1"]


def half_filled():
    """A late campaign, whose pad has every kind of field and of note."""
    storage, saves = stocked(fresh()._replace(unlocks=EVERYTHING - {"flag-festival", "harbor"}))
    marks = ("flags-F=142", "flags-G=1e9", "flags-V=", "longest-S=14", "circus=10", "hill=24", "signalman=7")
    saves.change_settings(pad=(f"id={nth_id(0)}", f"campaign={CAMPAIGN}", *marks))
    return storage.items


def duel():
    """A long name on each side, a fault and a doubt."""
    numbers = {"flags-F": "12", "2-longest-S": "9", "2-longest-T": "x", "old-oak": "11", "extra": "6"}
    draft = {"id": nth_id(0), "campaign": "", "name": ANA, "2-name": BO, **numbers}
    storage, saves = stocked()
    saves.change_settings(drafts={"pad:duel": draft})
    return storage.items


def with_results():
    storage, saves = stocked(fresh())
    for n, names in enumerate([("",), (f"{ANA}, {BO}",), ("", ""), (ANA, BO)]):
        saves.results.keep(result(n, *(110, 130)[: len(names)], names=names))
    return storage.items


DUEL = ["#marker-F5-1", "#2-marker-W3-1", "#marker-FG6-1"]
LIST = ["Score pad", ("Kept results ({n})", {"n": 4})]

SCREENS = {
    "pad-duel": lambda: Stop(duel(), "", ["Score pad", *DUEL]),
    "pad-results": lambda: Stop(with_results(), "", LIST),
    "pad-kept": lambda: Stop(with_results(), "", [*LIST, ("{name} wins!", {"name": f"\u2068{BO}\u2069"})]),
    "pad": lambda: Stop({}, "", ["Score pad", *MARKERS, "Choose the boxes"]),
    "pad-campaign": lambda: Stop(half_filled(), "", ["Score pad", *MARKERS, "#enter-pad"]),
    "pad-correction": lambda: Stop(
        stocked(entered(fresh(), 120))[0].items, "", ["Continue the campaign", "Correct the last score"]
    ),
    "pad-changes": lambda: Stop(
        stocked(spent(entered(spent(entered(fresh(), 200)), 100)))[0].items,
        "",
        [
            "Continue the campaign",
            ("Game {number}: {n} point", {"number": 1, "n": 200}),
            "Withdraw this entry",
        ],
    ),
}
