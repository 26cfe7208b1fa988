"""Reading a campaign and its games afresh for each intent, since another tab may have changed them."""

from game.campaign.campaign import Campaign, Entry
from game.campaign.refusal import Refused
from game.engine.game import Game
from game.storage.problems import Problem
from game.text import message
from game.ui.core.app import App
from game.ui.core.routes import ToCampaign


def in_use(app: App, id: str) -> Campaign | None:
    campaign = app.saves.campaign(id)
    return campaign if campaign and not campaign.deleted else None


def stored(app: App, id: str) -> Campaign:
    if (campaign := in_use(app, id)) is None:
        raise absence(app, id)
    return campaign


def absence(app: App, id: str) -> Refused:
    """Why a campaign is not in use."""
    if unreadable(app, id):
        return Refused(
            message("That campaign is still here, but its save is damaged or from a newer version.")
        )
    return (
        Refused(message("That campaign is in the bin."))
        if app.saves.campaign(id)
        else Refused(message("That campaign is no longer here."))
    )


def unreadable(app: App, id: str) -> Problem | None:
    """What is wrong with a game or a campaign that has been asked for, and is stored but cannot be read."""
    problems = (p for p in app.saves.problems if p.id == id and p.cause != "conflict" and not p.aside)
    return next(problems, None) if id else None


def final_position(app: App, entry: Entry) -> Game | None:
    """The end of a result's game, unless a restore or an import has put another version in its place."""
    positions = app.saves.positions(entry.id) if entry.source == "screen" else []
    end = positions[-1].sides[0] if positions else None
    return end if end and end.finished and end.score() == entry.score else None


def begin(app: App, campaign: Campaign) -> None:
    if app.saves.campaign(campaign.id) is None:
        app.saves.put_campaign(campaign)
    app.alert = None
    app.go(ToCampaign(campaign.id))


def bring_back(app: App, id: str) -> None:
    app.saves.undelete_campaign(id)
    app.note(message("The campaign is back."))
