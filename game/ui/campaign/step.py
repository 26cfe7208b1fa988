"""The one thing that a campaign asks for next: to unwrap something, to cross circles, or to play."""

from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.editions.registry import name_of
from game.storage.problems import Problem
from game.text import plural
from game.ui.backup import saving
from game.ui.campaign import turns
from game.ui.campaign.branches import branch_buttons
from game.ui.campaign.opening import open_next
from game.ui.campaign.reach import reach_on_the_sheet
from game.ui.campaign.stored import unreadable
from game.ui.core.actions import do
from game.ui.core.app import Ui
from game.ui.core.markup import Action, Child, Node, h
from game.ui.core.names import title_of
from game.ui.core.portraits import portrait, title_art
from game.ui.core.widgets import actions, button, icon_button


class Step(NamedTuple):
    heading: str
    body: Child
    #: The buttons that stay in view while the sheet scrolls.
    bar: Child


def next_step(ui: Ui, campaign: Campaign) -> Step:
    return {"reveal": _unwrap, "cross": _cross, "play": _play}[campaign.step](ui, campaign)


def _main(label: str, on: Action, symbol: str, *, off: bool = False) -> Node:
    return button(
        label, on, symbol, "primary", off=off, data_testid="campaign-step", data_focus=not off, key=symbol
    )


def _unwrap(ui: Ui, campaign: Campaign) -> Step:
    t = ui.t
    main = _main(t("See what it is"), do(open_next, campaign.id), "star")
    return Step(
        t("Something new is waiting"),
        h("p", t("Gather everyone round before you open it.")),
        (None, None, main),
    )


def _cross(ui: Ui, campaign: Campaign) -> Step:
    t, id, draft = ui.t, campaign.id, campaign.draft
    last = campaign.entries[-1] if campaign.entries else None
    earned = None
    if last and last.circles == campaign.circles:
        earned = t.plural(
            "{n} point: {title}.",
            "{n} points: {title}.",
            n=last.score,
            title=title_of(t, campaign.edition, last.score),
        )
    brings = ", ".join(t(name_of(unlock)) for unlock in campaign.drafted_unlocks())
    body = (
        h(
            "div.campaign-earned",
            portrait(title_art(campaign.edition, last.score)) if last and earned else None,
            h("p", f"{earned} " if earned else None, t("Choose a way here, or a place on the map.")),
        ),
        branch_buttons(
            t,
            campaign.edition,
            campaign.crossed + draft,
            lambda circles: do(turns.cross, id, circles),
            off=not campaign.left,
        ),
    )
    bar = (
        h(
            "p.words",
            h("strong", ui.t(turns.circles_left(campaign))),
            h("small", t("Brings: {place}", place=brings)) if brings else None,
        ),
        icon_button(
            t("Take back the last circle"),
            do(turns.take_back, id, draft[-1] if draft else ""),
            "undo",
            off=not draft,
        ),
        _main(t("Confirm"), do(turns.confirm_circles, id), "check", off=bool(campaign.left)),
    )
    return Step(t.plural("Cross {n} circle", "Cross {n} circles", n=campaign.circles), body, bar)


def _play(ui: Ui, campaign: Campaign) -> Step:
    t, complete = ui.t, len(campaign.crossed) == len(campaign.edition.track.circles)
    # A sheet that was copied without its scores does not tell how many games there have been.
    counted = not campaign.copied or any(entry.source == "paper" for entry in campaign.entries)
    heading = t("Game {number}", number=len(campaign.entries) + 1) if counted else t("On with the campaign")
    record = ui.app.saves.game(campaign.game) if campaign.game else None
    if problem := unreadable(ui.app, campaign.game):
        return _restore(ui, campaign, heading, problem)
    if record and record.score is not None:
        key = (
            plural(
                "It ended with {n} point. Confirm the result for the high scores.",
                "It ended with {n} points. Confirm the result for the high scores.",
            )
            if complete
            else plural(
                "It ended with {n} point. Confirm the result to get your circles.",
                "It ended with {n} points. Confirm the result to get your circles.",
            )
        )
        label, detail = t("Go to the result"), t(key, n=record.score)
    elif record:
        label, detail = t("Continue the game"), t("This game is under way.")
    elif not (campaign.entries or campaign.crossed):
        label, detail = (
            t("Play the first game"),
            t("Your score will earn circles to cross on this map. Box 1 is only two circles away."),
        )
    else:
        label, detail = (
            t("Play the next game"),
            (
                t("You have crossed every circle. Play on for a new high score!")
                if complete
                else t("The more you score, the further you get.")
            ),
        )
    main = _main(label, do(turns.play, campaign.id), "play")
    ahead = None if record and record.score is not None else reach_on_the_sheet(t, campaign)
    return Step(heading, (h("p", detail), ahead), (None, None, main))


def _restore(ui: Ui, campaign: Campaign, heading: str, problem: Problem) -> Step:
    """The campaign's game cannot be read. Another is dealt only if the players ask for that."""
    t = ui.t
    words = (
        (
            t("This game was saved by a newer version. Update to open it.")
            if problem.cause == "newer"
            else t("This game has been begun, but its save is damaged.")
        ),
        " ",
        t("There is a good copy that you can restore.") if problem.copy else None,
    )
    instead = t("Deal a new game instead"), do(turns.deal_next, campaign.id), "play"
    if not problem.copy:
        return Step(heading, h("p", words), (None, None, _main(*instead)))
    main = _main(t("Restore the last good copy"), do(saving.restore_and_resume, problem), "undo")
    return Step(heading, (h("p", words), actions(button(*instead))), (None, None, main))
