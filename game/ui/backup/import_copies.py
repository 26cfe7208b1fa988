"""Two copies of one save: what tells them apart, and the choice between them."""

from collections.abc import Callable
from itertools import zip_longest

from game.storage.copies import Copy
from game.storage.import_plan import Item, Plan
from game.text import message
from game.ui.backup.import_words import OUTCOMES
from game.ui.backup.save_names import game_title, standing
from game.ui.core.app import Ui
from game.ui.core.markup import Action, Child, Node, h
from game.ui.core.names import names
from game.ui.core.pictures import sketch_of
from game.ui.core.widgets import name, options

#: The heading of each side, and the start of its line.
_SIDES = {"ours": (message("Here"), message("Here:")), "theirs": (message("In the file"), message("File:"))}
_WAYS = {"ours": message("This one"), "theirs": message("The file’s"), "both": message("Both")}
_WHY = {
    "choose": message("This copy and the one in the file have gone different ways."),
    "choose-names": message("The file has another name or other players for it."),
}


def title(ui: Ui, plan: Plan, item: Item) -> Child:
    campaign, game = item.ours or item.theirs or (None, None)
    return name(campaign.name) if campaign else game and game_title(ui, game, plan.names)


def in_two_lines(ui: Ui, item: Item) -> list[Node]:
    return [
        h("small", ui.t(_SIDES[side][1]), " ", [(" · " if n else None, fact) for n, fact in enumerate(facts)])
        for side, _, facts in _sides(ui, item)
    ]


def choice(ui: Ui, plan: Plan, item: Item, choose: Callable[[str], Action]) -> Node:
    assert item.value
    t, id, chosen = ui.t, item.value.id, item.choice or "ours"
    cards = (
        h(
            "div.backup-copy",
            h("h3", t(_SIDES[side][0])),
            sketch_of(copy.game, ui.palette) if copy.game and item.action != "choose-names" else None,
            h("ul", [h("li", fact) for fact in facts]),
            h("small", t("Played {day}", day=ui.date(copy.time))) if copy.time else None,
            cls="chosen" if chosen in (side, "both") else None,
        )
        for side, copy, facts in _sides(ui, item)
    )
    ways = ("ours", "theirs") if item.action == "choose-names" else ("ours", "theirs", "both")
    labels = {way: t(_WAYS[way]) for way in ways}
    why = _WHY.get(item.action, message("The file has an earlier copy."))
    outcome = t(OUTCOMES[item.kind, chosen], name=names([item.second_name]))
    return h(
        "section.backup-choice",
        h("h2", title(ui, plan, item)),
        h("p", t(why)),
        h("div.backup-copies", cards),
        options(t("Which do you want to go on with?"), f"keep-{id}", labels, chosen, choose(id)),
        h("p.tip", outcome if item.action == "choose" else None, aria_live="polite"),
        key=id,
    )


def _sides(ui: Ui, item: Item) -> list[tuple[str, Copy, list[Child]]]:
    ours, theirs = item.ours, item.theirs
    assert ours and theirs
    return [("ours", ours, _facts(ui, ours, theirs)), ("theirs", theirs, _facts(ui, theirs, ours))]


def _facts(ui: Ui, copy: Copy, other: Copy) -> list[Child]:
    """How far one of two copies has come, with whatever else tells it from the other."""
    t, (campaign, game), rival = ui.t, copy, other.campaign
    if not (campaign and rival):
        assert game and other.game
        named = game.players and game.players != other.game.players
        return [standing(ui, game), *([names(game.players)] if named else [])]
    found: list[Child] = []
    if campaign.name != rival.name:
        found.append(name(campaign.name))
    if campaign.players != rival.players:
        found.append(names(campaign.players) or t("No names"))
    found.append(t.plural("{n} result", "{n} results", n=len(campaign.entries)))
    for number, (entry, theirs) in enumerate(zip_longest(campaign.entries, rival.entries), 1):
        if entry and theirs and (entry.id, entry.score) != (theirs.id, theirs.score):
            found.append(
                t.plural(
                    "Game {number}: {n} point", "Game {number}: {n} points", number=number, n=entry.score
                )
            )
            break
    if len(campaign.entries) == len(rival.entries) and campaign.crossed != rival.crossed:
        found.append(t.plural("{n} circle crossed", "{n} circles crossed", n=len(campaign.crossed)))
    if game:
        found.append(t("Open game: {standing}", standing=standing(ui, game)))
    return found
