"""What the campaign's screens remember, and their intents. The rules are in `game.campaign`."""

from game.app.campaigns.roster import open_campaigns
from game.app.campaigns.sheet import open_campaign

__all__ = ["open_campaign", "open_campaigns"]
