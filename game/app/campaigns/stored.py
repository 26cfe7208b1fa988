"""Reading a campaign afresh for each intent, since another tab may have changed or deleted it."""

from game.app.app import App
from game.campaign.campaign import Campaign
from game.campaign.refusal import Refused


def stored(app: App, id: str) -> Campaign:
    campaign = app.library.campaign(id)
    if campaign is None or campaign.deleted:
        raise Refused("no-campaign")
    return campaign
