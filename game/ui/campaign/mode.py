"""A game of a campaign. What only its end needs is loaded then, to keep a resumed game quick to start."""

from functools import lru_cache

from game.campaign import scoring
from game.campaign.progress import Attempt
from game.editions.registry import name_of
from game.text import Text
from game.ui.campaign import absence, stored, turns
from game.ui.campaign.reach import reach_in_a_game
from game.ui.cards.progress import conditions, goal_bar
from game.ui.core.actions import do, go
from game.ui.core.app import Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Child, Node, h
from game.ui.core.routes import Route, ToCampaign
from game.ui.core.table import Table
from game.ui.core.widgets import button
from game.ui.play.mode import Mode
from game.ui.sharing import afterwards

#: A wide screen lists this many cards beside the map, and a phone only the first.
_LISTED = 3


class CampaignMode(Mode):
    def during(self, ui: Ui, table: Table) -> Child:
        record, campaign = table.record, ui.app.saves.campaign(table.record.campaign)
        counts = campaign and not (campaign.deleted or campaign.has(record.id))
        return (
            reach_in_a_game(ui.t, campaign, table.turn.score) if campaign and counts else None,
            _goals(ui.t, conditions(ui.app, table)) if record.unlocks else None,
        )

    def next_step(self, ui: Ui, table: Table) -> Child:

        t, campaign = ui.t, ui.app.saves.campaign(table.record.campaign)
        if campaign is None or campaign.deleted:
            return absence.way_back(ui, table.record.campaign)
        if campaign.has(table.record.id):
            return button(t("To the campaign"), go(ToCampaign(campaign.id)), "map", "primary")
        return button(t("Confirm the result"), do(turns.confirm_result), "check", "primary")

    def afterwards(self, ui: Ui, table: Table) -> Child:

        return _earnings(ui, table), self.during(ui, table), afterwards.offers(ui, table)


def _earnings(ui: Ui, table: Table) -> Node:

    t, record = ui.t, table.record
    campaign = ui.app.saves.campaign(record.campaign)
    if stored.unreadable(ui.app, record.campaign):
        return h(
            "p.callout.campaign-earnings",
            t(
                "This game’s campaign cannot be read just now. The result is kept, and can count once the "
                "campaign is back."
            ),
        )
    if campaign is None or campaign.deleted:
        return h(
            "p.callout.campaign-earnings",
            (
                t("This game’s campaign is in the bin. Bring it back to go on with it.")
                if campaign
                else t("This game’s campaign is no longer here, so the game counts for none.")
            ),
        )
    # Crediting a copy tells exactly what confirming will bring, or has brought.
    credited = scoring.credit_game(campaign, record.id, record.edition.result(table.game), record.unlocks, 0)
    entry = next(entry for entry in credited.entries if entry.id == record.id)
    cards = [t(name_of(card)) for card in entry.earned]
    return h(
        "div.callout.campaign-earnings",
        h(
            "strong",
            icon("flag"),
            t.plural("{n} circle for your campaign", "{n} circles for your campaign", n=entry.circles)
            if entry.circles
            else t("No circle is left to earn. This game is for the high scores."),
        ),
        h(
            "strong",
            icon("star"),
            t.plural("Card earned: {card}", "Cards earned: {card}", n=len(cards), card=", ".join(cards)),
        )
        if cards
        else None,
        h(
            "small",
            (
                t("This result is confirmed.")
                if campaign.has(record.id)
                else t("You can undo moves until you confirm.")
            ),
        ),
    )


@lru_cache(maxsize=1)
def _goals(t: Text, earnable: tuple[Attempt, ...]) -> Node | None:
    """The cards that are nearest to being earned. The button opens all of them."""
    waiting = sorted(earnable, key=_distance)
    if not waiting:
        return None
    rows = (
        h(
            "span.campaign-goal",
            h("strong", icon("check") if condition.met else None, t(name_of(condition.card))),
            h("span", [goal_bar(t, goal) for goal in condition.goals]),
            cls="nearest" if condition is waiting[0] else None,
        )
        for condition in waiting[:_LISTED]
    )
    return h(
        "button.campaign-goals",
        h("span.campaign-goals-title", icon("cards"), h("span", t("Cards to earn"))),
        rows,
        h("span.campaign-others", f"+{len(waiting) - 1}") if waiting[1:] else None,
        h(
            "span.campaign-others.beyond",
            t.plural("and {n} more card", "and {n} more cards", n=len(waiting) - _LISTED),
        )
        if waiting[_LISTED:]
        else None,
        on=go(Route.STANDING),
        type="button",
    )


def _distance(condition: Attempt) -> tuple[bool, float]:
    """A condition that is met makes way for those that still need work."""
    return condition.met, -min(goal.have / goal.need for goal in condition.goals)
